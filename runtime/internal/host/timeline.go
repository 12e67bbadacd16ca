package host

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/ticks"
)

// timelineLib is the library `timeline`.
type timelineLib struct{ *bridge }

func (t *timelineLib) install() {
	module := t.module("timeline")
	module.reads("now", func([]value.Value) (value.Value, error) { return value.OfInt(t.state.Now()), nil })
	module.reads("current", func([]value.Value) (value.Value, error) { return t.state.Ref(t.state.Turn.Actor), nil })
	module.reads("due", func(args []value.Value) (value.Value, error) {
		if time, ok := t.state.Timeline().Due(t.actor(args[0])); ok {
			t.state.Now() // the answer depends on it
			return value.OfInt(time), nil
		}
		return value.Value{}, nil
	}, call.combatant)
	module.changes("schedule", func(args []value.Value) (value.Value, error) {
		if wait := args[1].N - t.state.Now(); wait > state.MaxDuration {
			return value.Value{}, message.New("the longest wait is %d, not %d", "die längste Wartezeit ist %d, nicht %d", state.MaxDuration, wait)
		}
		t.state.Schedule(args[0].ID(), args[1].N)
		return value.Value{}, nil
	}, call.combatant, call.integer)
	module.changes("place", t.placeInOrder, call.combatant, call.value, optional(call.combatant))
	module.reads("precedes", func(args []value.Value) (value.Value, error) {
		timeline := t.state.Timeline()
		first, second := timeline.PlaceOf(t.actor(args[0])), timeline.PlaceOf(t.actor(args[1]))
		return value.OfTruth(timeline.Compare(ticks.Moment{Place: first}, ticks.Moment{Place: second}) < 0), nil
	}, call.combatant, call.combatant)
	module.reads("order", func([]value.Value) (value.Value, error) {
		var refs []value.Value
		for _, actor := range t.state.Timeline().Order() {
			refs = append(refs, t.state.ByActor(actor).Ref())
		}
		return value.OfList(refs), nil
	})
	module.reads("remaining", t.remaining, call.combatant, call.condition)
	module.changes("defer", func([]value.Value) (value.Value, error) {
		t.state.Turn.Deferred = t.state.Turn.Open
		return value.Value{}, nil
	})
}

func (t *timelineLib) actor(combatant value.Value) ticks.Actor {
	return t.state.Entity(combatant.ID()).Actor
}

func (t *timelineLib) placeInOrder(args []value.Value) (value.Value, error) {
	timeline, moved, where := t.state.EditTimeline(), t.actor(args[0]), args[1].Text()
	anchored := !args[2].IsNone() && timeline.PlaceOf(t.actor(args[2])) != 0
	switch {
	case where == "last":
		timeline.PlaceLast(moved)
	case where == "before" && anchored:
		timeline.PlaceBefore(moved, t.actor(args[2]))
	case where == "after" && anchored:
		timeline.PlaceAfter(moved, t.actor(args[2]))
	default:
		return value.Value{}, message.New(
			`a place is "last", or "before" or "after" a combatant who has one`,
			`ein Platz ist "last", oder "before" oder "after" einem Kämpfer, der einen hat`)
	}
	t.spend(int(timeline.PlaceOf(moved)) / 4) // each move shifts all places ever given, which are numbered
	return value.Value{}, nil
}

// remaining returns for how many more units of the clock a condition or an effect holds, or None if that has no end.
// One that ends with a turn counts as 1.
func (t *timelineLib) remaining(args []value.Value) (value.Value, error) {
	applied, wanted, longest := t.state.Entity(args[0].ID()).Applied, args[1], int64(0)
	t.spend(len(applied))
	for _, application := range applied {
		what := application.What
		implies := what.Kind == value.Int && wanted.Kind == value.Int && t.schema.Conditions.All[what.N].Closure.Has(int(wanted.N))
		switch {
		case what != wanted && !implies:
		case !application.End.Comes():
			return value.Value{}, nil
		case application.End.Timed:
			longest = max(longest, 1, application.End.At.Time-t.state.Timeline().Now)
		default:
			longest = max(longest, 1)
		}
	}
	return value.OfInt(longest), nil
}
