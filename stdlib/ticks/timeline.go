// Package ticks is a timeline: actors are due at whole times, and an order among them decides within one time.
// Ticks use the times; rounds use the order, with everyone due once at each time. It knows actors only by
// their numbers. Start at [Timeline].
package ticks

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// Actor identifies someone on the timeline: a small number that is not negative.
type Actor int32

// Place is a position in the order. It outlives its actor's move to another, so that a Moment stays put.
// The zero Place comes before all others.
type Place int32

// Moment is a place in the order at a time.
type Moment struct {
	Time  int64
	Place Place
}

type slot struct {
	due    int64
	place  Place
	queued bool
}

// Timeline is the clock and who is due when. The zero value is empty, at time 0.
type Timeline struct {
	Now   int64
	slots []slot  // by actor
	ranks []int32 // by place - 1: its position in the order, from 1
	queue []Actor // soonest last
}

// Clone returns a timeline that shares no memory with this one.
func (t *Timeline) Clone() Timeline {
	return Timeline{Now: t.Now, slots: slices.Clone(t.slots), ranks: slices.Clone(t.ranks), queue: slices.Clone(t.queue)}
}

// Next returns who is due first, and when.
func (t *Timeline) Next() (Actor, Moment, bool) {
	if len(t.queue) == 0 {
		return 0, Moment{}, false
	}
	actor := t.queue[len(t.queue)-1]
	return actor, t.moment(actor), true
}

// Due returns the time at which an actor is due, if it is.
func (t *Timeline) Due(actor Actor) (int64, bool) {
	slot := t.slot(actor)
	return slot.due, slot.queued
}

// PlaceOf returns an actor's place, or zero if it has none.
func (t *Timeline) PlaceOf(actor Actor) Place { return t.slot(actor).place }

// Schedule sets when an actor is due. One without a place takes the last.
func (t *Timeline) Schedule(actor Actor, time int64) {
	if t.PlaceOf(actor) == 0 {
		t.PlaceLast(actor)
	}
	t.Drop(actor)
	t.slots[actor].due = time
	t.enqueue(actor)
}

// Drop leaves an actor its place, but it is no longer due.
func (t *Timeline) Drop(actor Actor) {
	if !t.slot(actor).queued {
		return
	}
	t.slots[actor].queued = false
	if last := len(t.queue) - 1; t.queue[last] == actor {
		t.queue = t.queue[:last]
	} else {
		i := t.position(actor)
		t.queue = slices.Delete(t.queue, i, i+1)
	}
}

// PlaceLast moves an actor to the end of the order.
func (t *Timeline) PlaceLast(actor Actor) { t.move(actor, int32(len(t.ranks))+1) }

// PlaceBefore moves an actor just ahead of another, who must have a place.
func (t *Timeline) PlaceBefore(actor, other Actor) { t.move(actor, t.rank(t.PlaceOf(other))) }

// PlaceAfter moves an actor just behind another, who must have a place.
func (t *Timeline) PlaceAfter(actor, other Actor) { t.move(actor, t.rank(t.PlaceOf(other))+1) }

// Compare orders two moments.
func (t *Timeline) Compare(a, b Moment) int {
	if a.Time != b.Time {
		return cmp.Compare(a.Time, b.Time)
	}
	return cmp.Compare(t.rank(a.Place), t.rank(b.Place))
}

// Order returns everyone who has a place, first to last.
func (t *Timeline) Order() []Actor {
	var actors []Actor
	for actor, slot := range t.slots {
		if slot.place != 0 {
			actors = append(actors, Actor(actor))
		}
	}
	slices.SortFunc(actors, func(a, b Actor) int { return cmp.Compare(t.rank(t.PlaceOf(a)), t.rank(t.PlaceOf(b))) })
	return actors
}

func (t *Timeline) move(actor Actor, rank int32) {
	if missing := int(actor) + 1 - len(t.slots); missing > 0 {
		t.slots = append(t.slots, make([]slot, missing)...)
	}
	queued := t.slots[actor].queued
	t.Drop(actor)
	if int(rank) <= len(t.ranks) {
		for i, other := range t.ranks {
			if other >= rank {
				t.ranks[i]++
			}
		}
	}
	t.ranks = append(t.ranks, rank)
	t.slots[actor].place = Place(len(t.ranks))
	if queued {
		t.enqueue(actor)
	}
}

func (t *Timeline) enqueue(actor Actor) {
	t.slots[actor].queued = true
	i := 0 // most are due after all others
	if len(t.queue) > 0 && t.Compare(t.moment(actor), t.moment(t.queue[0])) < 0 {
		i = t.position(actor)
	}
	t.queue = append(t.queue, actor)
	copy(t.queue[i+1:], t.queue[i:])
	t.queue[i] = actor
}

// position is where an actor stands in the queue, or would.
func (t *Timeline) position(actor Actor) int {
	i, _ := slices.BinarySearchFunc(t.queue, t.moment(actor), func(other Actor, moment Moment) int {
		return t.Compare(moment, t.moment(other))
	})
	return i
}

func (t *Timeline) slot(actor Actor) slot {
	if int(actor) >= len(t.slots) {
		return slot{}
	}
	return t.slots[actor]
}

func (t *Timeline) moment(actor Actor) Moment {
	return Moment{Time: t.slots[actor].due, Place: t.slots[actor].place}
}

func (t *Timeline) rank(place Place) int32 {
	if place == 0 {
		return 0
	}
	return t.ranks[place-1]
}

// AppendKey appends bytes that differ for any two timelines that could behave differently.
func (t *Timeline) AppendKey(key []byte) []byte {
	key = binary.AppendUvarint(binary.AppendVarint(key, t.Now), uint64(len(t.ranks)))
	for _, rank := range t.ranks {
		key = binary.AppendVarint(key, int64(rank))
	}
	for _, slot := range t.slots {
		place, due := int64(slot.place), slot.due
		if !slot.queued {
			place, due = -place, 0
		}
		key = binary.AppendVarint(binary.AppendVarint(append(key, 1), place), due)
	}
	return append(key, 0)
}

// Shift moves the clock, and everyone who is due, by so many units.
func (t *Timeline) Shift(units int64) {
	t.Now += units
	for _, actor := range t.queue {
		t.slots[actor].due += units
	}
}
