package advice

import (
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/advice/lines"
	"github.com/holmgang/holmgang/runtime/internal/advice/rollout"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// winning returns a line that has won its one fight at a cost.
func winning(text string, cost float64) *entry {
	actions := make([]value.Value, 1+strings.Count(text, " and "))
	return &entry{text: message.Verbatim(text), line: &lines.Line{Actions: actions}, outcomes: []rollout.Outcome{{Cost: cost}}}
}

func textsOf(entries []*entry) string {
	var texts []string
	for _, e := range entries {
		texts = append(texts, e.text.En)
	}
	return strings.Join(texts, ", ")
}

func TestADroppedLineKeepsItsPlaceByCost(t *testing.T) {
	field := []*entry{winning("dear", 0.9), winning("fair", 0.2), winning("cheap", 0.1)}
	field[1].dropped = true
	if byCost := rank(field); !byCost || textsOf(field) != "cheap, fair, dear" {
		t.Errorf("got %s; by cost: %t", textsOf(field), byCost)
	}
}

func TestAnActionThatAddsNothingIsNotShown(t *testing.T) {
	for ranked, want := range map[string]string{
		"cast, move and cast, attack":        "cast, attack",
		"move and cast, cast":                "move and cast, cast",
		"attack, attack power, pass":         "attack, attack power, pass",
		"cast, move and cast, step and cast": "cast, step and cast",
		"cast, tactic and cast, pass":        "cast, tactic and cast, pass",
	} {
		var field []*entry
		for text := range strings.SplitSeq(ranked, ", ") {
			e := winning(text, 0)
			e.tactic = slices.Contains(strings.Fields(text), "tactic")
			field = append(field, e)
		}
		if got := textsOf(withoutDetours(field)); got != want {
			t.Errorf("of %s: got %s, want %s", ranked, got, want)
		}
	}
}
