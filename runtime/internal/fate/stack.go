package fate

import (
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// Stack is all sources of one encounter. Each answers what it can and asks the one below for the rest. From the top:
// the tape and the log, which only take notes; any rolls clauses; the players; the seed.
type Stack struct {
	Log   Log
	Table Table

	top Source
	// pushed is where Push puts a source: below the log, or on top.
	pushed *Source
}

// NewStack returns the sources for a state. Players may be nil. With logged or with players, it keeps the Log.
// It calls announce as the first die falls from a seed that nobody chose.
func NewStack(encounter *state.State, players Players, logged bool, announce func()) *Stack {
	s := &Stack{Table: Table{players: players, state: encounter}}
	s.Log.Source = announcing{Seeded: Seeded{State: encounter}, announce: announce}
	switch s.top, s.pushed = &s.Log, &s.Log.Source; {
	case players != nil:
		s.Log.Source = asking{Source: s.Log.Source, table: &s.Table}
		s.top = taping{Source: s.top, table: &s.Table}
	case !logged:
		s.top, s.pushed = s.Log.Source, &s.top
	}
	return s
}

// Throw implements Source.
func (s *Stack) Throw(throw Throw, faces []int) error { return s.top.Throw(throw, faces) }

// Choose implements Source.
func (s *Stack) Choose(choice Choice) (int, error) { return s.top.Choose(choice) }

// Push puts a source above the others that answer, until pop is called.
func (s *Stack) Push(above func(below Source) Source) (pop func()) {
	place, below := s.pushed, *s.pushed
	*place = above(below)
	return func() { *place = below }
}

// Unlogged plays something during which the answers of any source that is pushed are not noted.
func (s *Stack) Unlogged(play func()) { s.Only(s.top, play) }

// Only plays something with one source in place of the whole stack.
func (s *Stack) Only(source Source, play func()) {
	top, pushed := s.top, s.pushed
	s.top, s.pushed = source, &s.top
	play()
	s.top, s.pushed = top, pushed
}

type announcing struct {
	Seeded
	announce func()
}

func (a announcing) Throw(throw Throw, faces []int) error {
	if !a.State.Seeded {
		a.State.Seeded = true
		a.announce()
	}
	return a.Seeded.Throw(throw, faces)
}
