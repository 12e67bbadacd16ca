package rulesets_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime"
)

var addWords = flag.Bool("add-words", false, "add the games' present words to the released ones")

// A game's file has a line for each released word: its category and its spellings, parted by tabs.
func TestReleasedWordsAreStillThere(t *testing.T) {
	for _, game := range rulesets.Names() {
		session, err := load(t, game, "")
		if err != nil {
			t.Fatal(err)
		}
		path := "testdata/released/" + game + ".words"
		if *addWords {
			writeWords(t, session, path)
		}
		released, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(released)) {
			category, spellings, _ := strings.Cut(strings.TrimSpace(line), "\t")
			words := session.Words(category)
			for spelling := range strings.SplitSeq(spellings, "\t") {
				if !slices.ContainsFunc(words, func(word runtime.Word) bool { return slices.Contains(word.Spellings, spelling) }) {
					t.Errorf("%s has lost the %s `%s`", game, category, spelling)
				}
			}
		}
	}
}

func writeWords(t *testing.T, session *runtime.Session, path string) {
	t.Helper()
	categories := strings.Fields("action command condition feat item kind option purpose question rule")
	for _, kind := range session.Words("kind") {
		categories = append(categories, kind.Name.En, kind.Name.En+" library")
	}
	released, _ := os.ReadFile(path)
	lines := slices.Collect(strings.Lines(string(released)))
	for _, category := range categories {
		for _, word := range session.Words(category) {
			lines = append(lines, category+"\t"+strings.Join(word.Spellings, "\t")+"\n")
		}
	}
	slices.Sort(lines)
	if err := os.WriteFile(path, []byte(strings.Join(slices.Compact(lines), "")), 0o600); err != nil {
		t.Fatal(err)
	}
}
