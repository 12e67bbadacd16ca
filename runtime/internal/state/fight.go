package state

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
	"github.com/holmgang/holmgang/stdlib/ticks"
)

// NoSide is the index of no side.
const NoSide = -1

// Outcome reports whether at most one side can still fight, now or later, and which side that is, or NoSide.
func (s *State) Outcome() (decided bool, winner int) {
	winner = NoSide
	for _, id := range s.Combatants {
		combatant := s.Entity(id)
		if combatant.Side == winner || combatant.Is(schema.CannotFight) && !combatant.Is(schema.Contending) {
			continue
		}
		if winner != NoSide {
			return false, NoSide
		}
		winner = combatant.Side
	}
	return true, winner
}

// OnGrid reports whether the combatants have positions.
func (s *State) OnGrid() bool {
	if len(s.Combatants) == 0 {
		return false
	}
	_, placed := s.Entity(s.Combatants[0]).Space()
	return placed
}

// ByActor returns the combatant who is an actor of the timeline.
func (s *State) ByActor(actor ticks.Actor) *Entity { return s.Entity(s.Combatants[actor]) }

// Schedule sets when a combatant is due, which is never in the past once the clock is set.
func (s *State) Schedule(id value.ID, time int64) {
	timeline := s.EditTimeline()
	earliest := timeline.Now
	if s.Opening {
		earliest = -MaxDuration
	}
	timeline.Schedule(s.Entity(id).Actor, max(time, earliest))
	if id == s.Turn.Actor {
		s.Turn.Rescheduled = true
	}
}

// Board returns the terrain and the bodies of all who block but one, appended to a buffer.
func (s *State) Board(except value.ID, buffer []grid.Body) grid.Board {
	figures := s.Figures()
	for i := range figures {
		if other := &figures[i]; other.Blocks() && other.ID != except {
			buffer = append(buffer, grid.Body{Space: other.Space})
		}
	}
	return grid.Board{Terrain: s.Terrain, Bodies: buffer}
}

// Members returns the combatants of a side.
func (s *State) Members(side int) []value.ID {
	return slices.DeleteFunc(slices.Clone(s.Combatants), func(id value.ID) bool { return s.Entity(id).Side != side })
}

// Everyone returns the list of all combatants.
func (s *State) Everyone() value.Value {
	refs := make([]value.Value, len(s.Combatants))
	for i, id := range s.Combatants {
		refs[i] = s.Ref(id)
	}
	return value.OfList(refs)
}

// MaxDuration bounds an action, a duration and a postponement, in units of the clock.
const MaxDuration = 1_000_000
