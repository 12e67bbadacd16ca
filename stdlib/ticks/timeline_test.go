package ticks

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// The timeline agrees with a plain list of the order and a map of who is due.
func TestAgainstAModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var timeline Timeline
		var order []Actor
		due := map[Actor]int64{}
		for range rapid.IntRange(1, 40).Draw(t, "changes") {
			actor := Actor(rapid.Int32Range(0, 5).Draw(t, "actor"))
			others := slices.DeleteFunc(slices.Clone(order), func(other Actor) bool { return other == actor })
			switch change := rapid.IntRange(0, 3).Draw(t, "change"); {
			case change == 0:
				timeline.Drop(actor)
				delete(due, actor)
			case change == 1 || len(others) == 0:
				due[actor] = rapid.Int64Range(0, 3).Draw(t, "time")
				timeline.Schedule(actor, due[actor])
				if !slices.Contains(order, actor) {
					order = append(order, actor)
				}
			default:
				i := rapid.IntRange(0, len(others)-1).Draw(t, "beside")
				if change == 2 {
					timeline.PlaceBefore(actor, others[i])
				} else {
					timeline.PlaceAfter(actor, others[i])
				}
				order = slices.Insert(others, i+change-2, actor)
			}
			if got := timeline.Order(); !slices.Equal(got, order) {
				t.Fatalf("order %v, want %v", got, order)
			}
			want := firstDue(order, due)
			if got, _, ok := timeline.Next(); ok != (want >= 0) || ok && got != want {
				t.Fatalf("next is %d (%t), want %d", got, ok, want)
			}
		}
	})
}

// firstDue returns -1 if nobody is due.
func firstDue(order []Actor, due map[Actor]int64) Actor {
	first := Actor(-1)
	for _, candidate := range order {
		if time, ok := due[candidate]; ok && (first < 0 || time < due[first]) {
			first = candidate
		}
	}
	return first
}

func TestAMomentStaysWhenItsActorMoves(t *testing.T) {
	var timeline Timeline
	timeline.Schedule(0, 1)
	timeline.Schedule(1, 1)
	began := Moment{Time: 1, Place: timeline.PlaceOf(0)}
	copied := timeline.Clone()
	timeline.PlaceLast(0)
	if next, moment, _ := timeline.Next(); next != 1 || timeline.Compare(began, moment) >= 0 {
		t.Errorf("next is %d at %v, which should come after %v", next, moment, began)
	}
	if next, _, _ := copied.Next(); next != 0 {
		t.Errorf("the clone changed too: next is %d", next)
	}
}
