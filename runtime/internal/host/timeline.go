package host

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/ticks"
)

func (h *Host) installTimeline() {
	module := h.module("timeline")
	h.primitive(module, "now", func([]value.Value) (value.Value, error) { return value.OfInt(h.State.Timeline().Now), nil })
	h.primitive(module, "current", func([]value.Value) (value.Value, error) { return h.State.Ref(h.State.Turn.Actor), nil })
	h.primitive(module, "due", h.due, call.combatant)
	h.primitive(module, "schedule", h.changing(h.schedule), call.combatant, call.integer)
	h.primitive(module, "place", h.changing(h.placeInOrder), call.combatant, call.value, optional(call.combatant))
	h.primitive(module, "precedes", h.precedes, call.combatant, call.combatant)
	h.primitive(module, "order", h.order)
	h.primitive(module, "defer", h.changing(func([]value.Value) (value.Value, error) {
		h.State.Turn.Deferred = h.State.Turn.Open
		return value.Value{}, nil
	}))
}

func (h *Host) actor(combatant value.Value) ticks.Actor { return h.State.Entity(combatant.ID()).Actor }

func (h *Host) due(args []value.Value) (value.Value, error) {
	if time, ok := h.State.Timeline().Due(h.actor(args[0])); ok {
		return value.OfInt(time), nil
	}
	return value.Value{}, nil
}

func (h *Host) schedule(args []value.Value) (value.Value, error) {
	if wait := args[1].N - h.State.Timeline().Now; wait > state.MaxDuration {
		return value.Value{}, message.New("the longest wait is %d, not %d", "die längste Wartezeit ist %d, nicht %d", state.MaxDuration, wait)
	}
	h.State.Schedule(args[0].ID(), args[1].N)
	return value.Value{}, nil
}

func (h *Host) placeInOrder(args []value.Value) (value.Value, error) {
	timeline, moved, where := h.State.EditTimeline(), h.actor(args[0]), args[1].Text()
	anchored := !args[2].IsNone() && timeline.PlaceOf(h.actor(args[2])) != 0
	switch {
	case where == "last":
		timeline.PlaceLast(moved)
	case where == "before" && anchored:
		timeline.PlaceBefore(moved, h.actor(args[2]))
	case where == "after" && anchored:
		timeline.PlaceAfter(moved, h.actor(args[2]))
	default:
		return value.Value{}, message.New(
			`a place is "last", or "before" or "after" a combatant who has one`,
			`ein Platz ist "last", oder "before" oder "after" einem Kämpfer, der einen hat`)
	}
	h.spend(int(timeline.PlaceOf(moved)) / 4) // each move shifts all places ever given, which are numbered
	return value.Value{}, nil
}

func (h *Host) precedes(args []value.Value) (value.Value, error) {
	timeline := h.State.Timeline()
	first, second := timeline.PlaceOf(h.actor(args[0])), timeline.PlaceOf(h.actor(args[1]))
	return value.OfTruth(timeline.Compare(ticks.Moment{Place: first}, ticks.Moment{Place: second}) < 0), nil
}

func (h *Host) order([]value.Value) (value.Value, error) {
	var refs []value.Value
	for _, actor := range h.State.Timeline().Order() {
		refs = append(refs, h.State.Fighter(actor).Ref())
	}
	return value.OfList(refs), nil
}
