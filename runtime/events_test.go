package runtime

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
)

func eventsOf(t *testing.T, script string) (events []Event) {
	t.Helper()
	played(t, Options{OnEvent: func(told Event) { events = append(events, told) }}, `rules d20
		seed 1
		weapon Sword { attack +5, damage 4 }
		combatant Anna { hp 9, weapons Sword }
		combatant Bert { hp 3, ac 16 }
		`+script)
	return events
}

func TestEventsKnowThePhase(t *testing.T) {
	var got []string
	for _, told := range eventsOf(t, "say 1\nstart\nend\nsay 2\nstart") {
		if slices.Contains([]string{"say", "fight_start", "turn_start", "fight_end"}, told.Type) {
			got = append(got, told.Type+" "+map[Phase]string{PhaseNoFight: "none", PhaseOpening: "opening", PhaseTurns: "turns"}[told.Phase])
		} else if len(told.Rolls) > 0 && told.Phase != PhaseOpening {
			t.Errorf("%s rolls initiative in phase %d", told.Type, told.Phase)
		}
	}
	want := []string{"say none", "fight_start opening", "turn_start turns", "fight_end turns", "say none", "fight_start opening", "turn_start turns"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEventsKnowThatATestToldThem(t *testing.T) {
	var got []bool
	for _, told := range eventsOf(t, "say 1\ntest \"t\" { if true { say 2 } }\nsay 3\nwhatif { say 4 }") {
		if told.Type == "say" {
			got = append(got, told.InTest)
		}
	}
	if want := []bool{false, true, false, false}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOddsComeTyped(t *testing.T) {
	const start = "start rolls Anna.initiative 20, Bert.initiative 1\n"
	for script, want := range map[string]string{
		"odds 2d2":    "2:1/4 3:1/2 4:1/4 mean 3/1",
		"odds d4 > 1": "truth 0:1/4 truth 1:3/4 mean 3/4",
		start + "odds Anna attack Bert for last.success": "truth 0:1/2 truth 1:1/2 mean 1/2",
		start + "odds Anna attack Bert for winner":       "none:1/2 Anna:1/2 mean <nil>",
	} {
		events := eventsOf(t, script)
		told := events[len(events)-1]
		if told.Odds == nil || slices.IndexFunc(events, func(e Event) bool { return e.Odds != nil }) != len(events)-1 {
			t.Fatalf("%s: the last event, and no other, must have odds: %+v", script, events)
		}
		var got string
		for _, outcome := range told.Odds.Outcomes {
			if outcome.IsTruth {
				got += "truth "
			}
			if outcome.Number != nil {
				got += outcome.Number.RatString()
			} else {
				got += outcome.Text.En
			}
			got += ":" + outcome.Chance.RatString() + " "
		}
		if got += fmt.Sprint("mean ", told.Odds.Mean); got != want || told.Odds.Samples != 0 {
			t.Errorf("%s: got %s from %d samples, want exactly %s", script, got, told.Odds.Samples, want)
		}
	}
}

func TestAnEventsJSONHasOnlyTheReleasedFields(t *testing.T) {
	data, err := json.Marshal(Event{Type: "odds", Phase: PhaseTurns, InTest: true, First: true, Odds: &EventOdds{}})
	if got := string(data); err != nil || got != `{"type":"odds","time":0}` {
		t.Errorf("%s (%v)", got, err)
	}
}
