package reference

import (
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// forEachRuleset runs a subtest on what each shipped ruleset declares.
func forEachRuleset(t *testing.T, test func(t *testing.T, name string, declared *schema.Schema)) {
	t.Helper()
	for _, name := range rulesets.Names() {
		t.Run(name, func(t *testing.T) {
			program, err := loader.Files{}.Compile([]loader.Unit{{Name: name}})
			if err != nil {
				t.Fatal(err)
			}
			loaded, err := host.Load(program, state.New(), func(string) {})
			if err != nil {
				t.Fatal(err)
			}
			test(t, name, loaded.Schema)
		})
	}
}

func TestEveryKeywordHasHelp(t *testing.T) {
	roles := map[[2]string]int{}
	for _, keyword := range lang.Keywords() {
		for _, spelling := range slices.Compact(append([]string{keyword.English}, keyword.German...)) {
			roles[[2]string{keyword.English, spelling}]++
		}
	}
	for _, keyword := range lang.Keywords() {
		for _, spelling := range append([]string{keyword.English}, keyword.German...) {
			articles, _ := Find(nil, spelling, false)
			own := slices.DeleteFunc(articles, func(article Article) bool { return article.Title.En != keyword.English })
			if want := roles[[2]string{keyword.English, spelling}]; len(own) < want {
				t.Errorf("help %s has %d articles on %s, want %d", spelling, len(own), keyword.English, want)
			}
		}
	}
}

func TestEveryTopicHasSomethingToSay(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, _ string, declared *schema.Schema) {
		for _, topic := range Topics(declared) {
			article := topic.article()
			partOfAnother := strings.Contains(article.Title.En, ".")
			if len(article.Paragraphs)+len(article.Entries) == 0 && !partOfAnother {
				t.Errorf("%s (%s) has no help", article.Title.En, article.Sort.En)
			}
		}
	})
}

func TestImportHasHelpAlthoughItIsNoKeyword(t *testing.T) {
	for _, spelling := range []string{"import", "importiere"} {
		if articles, _ := Find(nil, spelling, false); len(articles) != 1 || articles[0].Title.En != "import" {
			t.Errorf("help %s gives %v", spelling, articles)
		}
	}
}

func TestEverySetOfWordsHasAGermanName(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, _ string, declared *schema.Schema) {
		for _, set := range declared.Sets.All {
			if name := setName(declared, set); name.De == name.En {
				t.Errorf("help calls the set %s `%s` in German", set.Name, name.De)
			}
		}
	})
}
