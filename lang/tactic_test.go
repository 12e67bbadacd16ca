package lang_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/holmgang/holmgang/lang"
)

func TestChoicesOnOneLineAreToldApart(t *testing.T) {
	for text, want := range map[string][]string{
		"on a: yes on b when x: no when y: pass":     {"a=yes", "b=no", "pass"},
		"when x: attack foe, on a when y: parry Axe": {"attack foe", "a=parry Axe"},
		"when x: pass on a: yes":                     {"pass", "a=yes"},
		"when x: pass when wenn(a, b, c): flee":      {"pass", "flee"},
		// An action or an argument may be called on.
		"when x: on Lamp when y: switch on Lamp when z: pass": {"on Lamp", "switch on Lamp", "pass"},
		"when x:\n on Lamp\n otherwise: pass and\n on Lamp":   {"on Lamp", "pass"},
		"when x: pass when on: flee":                          {"pass", "flee"},
	} {
		statements, err := lang.Parse(lang.NewSource("", "tactic t { "+text+" }"))
		if err != nil {
			t.Errorf("%s: %v", text, err)
			continue
		}
		var got []string
		for _, line := range statements[0].Node.(*lang.Tactic).Lines {
			if line.Answer != nil {
				got = append(got, line.Question.Text+"="+line.Answer.Excerpt())
			} else {
				got = append(got, line.Actions[0].Excerpt())
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestAnswersInARollsClauseEndAtTheNextEntry(t *testing.T) {
	statements, err := lang.Parse(lang.NewSource("", "next rolls choice 2 yes, parry with Axe attack 14, Wahl.wahl nein damage sum 5"))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, fix := range statements[0].Rolls {
		got = append(got, fmt.Sprint(fix.Purpose.Text, len(fix.Faces)))
	}
	if want := []string{"choice3", "attack1", "wahl1", "damage1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
