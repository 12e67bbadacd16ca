package effects

import (
	"testing"

	"github.com/holmgang/holmgang/stdlib/ticks"
)

func TestATimedEndComesJustBeforeItsPlace(t *testing.T) {
	var timeline ticks.Timeline
	timeline.Schedule(0, 1)
	timeline.Schedule(1, 1)
	end := End{Timed: true, At: ticks.Moment{Time: 2, Place: timeline.PlaceOf(1)}}
	for moment, want := range map[ticks.Moment]bool{
		{Time: 1, Place: timeline.PlaceOf(1)}: false,
		{Time: 2, Place: timeline.PlaceOf(0)}: false,
		{Time: 2, Place: timeline.PlaceOf(1)}: true,
		{Time: 3}:                             true,
	} {
		if got := end.Reached(&timeline, moment); got != want {
			t.Errorf("at %v: %t", moment, got)
		}
	}
}

func TestTheEndOfATurnWaitsForOneThatBeginsLater(t *testing.T) {
	end := End{Edge: TurnEnd, Of: 1}
	if end.Falls(TurnEnd, 1) {
		t.Error("fell with the turn in which it began")
	}
	end.Begun = true
	if !end.Falls(TurnEnd, 1) || end.Falls(TurnEnd, 0) || end.Falls(TurnStart, 1) {
		t.Error("should fall at the end of that actor's turn, and only then")
	}
}
