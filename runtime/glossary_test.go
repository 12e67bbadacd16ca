package runtime

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// openExample plays a shipped example.
func openExample(t *testing.T, name string) *Session {
	t.Helper()
	session, _ := New(Options{Seed: new(uint64(1)), OnTable: func(*lang.Statement) error { return nil }})
	if err := session.PlayFile(t.Context(), filepath.Join("..", "examples", name+".fight")); err != nil {
		t.Fatal(err)
	}
	return session
}

// Each term has its parts and a lesson that exists. The lines in its example are understood after the game's first example.
func TestGlossary(t *testing.T) {
	typed := regexp.MustCompile("`([^`]+)`")
	for example, language := range map[string]message.Language{
		"goetterdaemmerung/bridge": message.English, "goetterdaemmerung/bruecke": message.German, "d20/crypt": message.English, "d20/gruft": message.German,
	} {
		session := openExample(t, example)
		list, _ := session.Help("terms")
		for name := range strings.SplitSeq(list[0].Entries[0].Text.In(language), ", ") {
			articles, _ := session.Help(name)
			term := articles[max(0, slices.IndexFunc(articles, func(a Article) bool { return strings.HasPrefix(a.Sort.En, "term of") }))]
			if len(term.Entries) != 2 || term.Title.In(language) != name || term.Paragraphs[0].In(language) == "" || term.Entries[0].Text.In(language) == "" {
				t.Fatalf("%s: %+v", name, articles)
			}
			lesson := strings.Trim(strings.Fields(term.Entries[1].Text.In(language))[1], "`")
			if found, _ := filepath.Glob("../cmd/holmgang/internal/lesson/" + language.Say("en", "de") + "/*-" + lesson + ".lesson"); len(found) != 1 {
				t.Errorf("%s: no lesson %s", name, lesson)
			}
			for _, line := range typed.FindAllStringSubmatch(term.Entries[0].Text.In(language), -1) {
				if !strings.Contains(line[1], " ") {
					continue
				}
				before := session.Checkpoint()
				if err := session.PlayScript(t.Context(), lang.NewSource(os.DevNull, line[1])); err != nil && !errors.Is(err, ErrRefused) {
					t.Errorf("%s: %s", name, Explain(err, language))
				}
				session.Rewind(before)
			}
		}
	}
}

func TestATermIsFoundByItsOtherNames(t *testing.T) {
	for example, names := range map[string]map[string]string{
		"d20/crypt":                {"Rettungswürfe": "saving throw", "Fortitude": "saving throw", "negative TP": "dying", "W20": "twenty-sided die"},
		"goetterdaemmerung/bridge": {"Heimlichkeitswurf": "stealth", "deklarieren": "multiple action"},
	} {
		session := openExample(t, example)
		for name, want := range names {
			articles, _ := session.Help(name)
			if !slices.ContainsFunc(articles, func(a Article) bool { return a.Title.En == want && strings.HasPrefix(a.Sort.En, "term of") }) {
				t.Errorf("help %s does not explain %s", name, want)
			}
		}
	}
}

func TestHelpShowsWhatAScriptHasDeclared(t *testing.T) {
	session := openExample(t, "goetterdaemmerung/bridge")
	if err := session.PlayScript(t.Context(), lang.NewSource("", "hurt Mira 3")); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string][]string{"mira": {"Archery: 19", "HP: 25", "Bow: Damage 1d6, Ticks 6"}, "Cudgel": {"Deals: stamina"}, "Troll": {"HP: 90"}} {
		articles, err := session.Help(name)
		if err != nil {
			t.Fatal(err)
		}
		var sheet strings.Builder
		for _, entry := range articles[0].Entries {
			sheet.WriteString(entry.Term.En + ": " + entry.Text.En + "\n")
		}
		for _, row := range want {
			if !strings.Contains(sheet.String(), row) {
				t.Errorf("%q is missing from the sheet of %s:\n%s", row, name, &sheet)
			}
		}
	}
}
