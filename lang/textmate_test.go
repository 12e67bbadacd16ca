package lang

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The editor grammar has one pattern for each role of keyword, which lists its words in a group.
func TestTextMateGrammarHasTheLexersKeywords(t *testing.T) {
	data, err := os.ReadFile("fight.tmLanguage.json")
	if err != nil {
		t.Fatal(err)
	}
	var grammar struct {
		Repository map[string]struct{ Match string }
	}
	if err := json.Unmarshal(data, &grammar); err != nil {
		t.Fatal(err)
	}
	wordList := regexp.MustCompile(`\(([\pL|]+)\)`)
	for _, role := range []string{roleStatement, roleWord, roleValue, roleFunction} {
		var want []string
		for _, spelling := range spellingsAs(role) {
			want = append(want, spelling, Fold(spelling))
		}
		slices.Sort(want)
		match := wordList.FindStringSubmatch(grammar.Repository[role].Match)
		if match == nil {
			t.Fatalf("the grammar lists no words for %q", role)
		}
		if diff := cmp.Diff(slices.Compact(want), strings.Split(match[1], "|")); diff != "" {
			t.Errorf("%s keywords (-lexer +grammar):\n%s", role, diff)
		}
	}
}
