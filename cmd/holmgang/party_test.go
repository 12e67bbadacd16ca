package main

import (
	"encoding/json"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// partyWins simulates a script with the seed 1, and returns how many runs the side `party` won.
func partyWins(t *testing.T, script string, runs int, flags ...string) int {
	t.Helper()
	args := append([]string{"sim", script, "--json", "--seed", "1", "-n", strconv.Itoa(runs)}, flags...)
	output, err := holmgang(t, ".", "", args...)
	_, object, found := strings.Cut(output, `{"runs"`) // warnings may come first
	if err != nil || !found {
		t.Fatalf("%v\n%s", err, output)
	}
	var report struct {
		Sides map[string]struct {
			Wins int `json:"wins"`
		} `json:"sides"`
	}
	if err := json.NewDecoder(strings.NewReader(`{"runs"` + object)).Decode(&report); err != nil {
		t.Fatal(err)
	}
	return report.Sides["party"].Wins
}

// TestPartyTactic wants the ruleset's tactic to win as often as one that a player wrote for the same party.
func TestPartyTactic(t *testing.T) {
	for name, runs := range map[string]int{"street": 16, "ford": 8} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			script := filepath.Join("testdata", "party", name+".fight")
			own, byHand := partyWins(t, script, runs), partyWins(t, script, runs, "--set", "by_hand=true")
			t.Logf("of %d runs the ruleset's tactic won %d, and the player's %d", runs, own, byHand)
			if own == 0 || own < byHand {
				t.Error("the ruleset's tactic plays worse")
			}
		})
	}
}
