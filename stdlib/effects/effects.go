// Package effects says when a lasting effect, such as a spell or a condition, ends. It reads a timeline and
// changes nothing. Start at [End].
package effects

import "github.com/holmgang/holmgang/stdlib/ticks"

// Edge is the start or the end of a turn.
type Edge uint8

// The edges of a turn. The zero Edge is none.
const (
	TurnStart Edge = iota + 1
	TurnEnd
)

// End is the sooner of a moment and an edge of someone's next turn. The zero End never comes.
type End struct {
	Timed bool
	At    ticks.Moment
	Edge  Edge
	Of    ticks.Actor
	// Begun says that the turn whose end is awaited is under way. An effect that starts
	// during a turn of Of waits for the following one.
	Begun bool
}

// Comes reports whether there is an end at all.
func (e End) Comes() bool { return e.Timed || e.Edge != 0 }

// Reached reports whether the time is up just before a moment.
func (e End) Reached(timeline *ticks.Timeline, moment ticks.Moment) bool {
	return e.Timed && timeline.Compare(e.At, moment) <= 0
}

// Awaits reports whether the end is tied to a turn of the actor.
func (e End) Awaits(actor ticks.Actor) bool { return e.Edge != 0 && e.Of == actor }

// Falls reports whether the end comes at this edge of the actor's turn.
func (e End) Falls(edge Edge, actor ticks.Actor) bool {
	return e.Awaits(actor) && e.Edge == edge && (edge == TurnStart || e.Begun)
}
