// Package fate is where every die and every choice comes from: the seed, a rolls clause, the players, or a search.
// Rules cannot tell one Source from another. Of the state it changes only whether the seed has been told. Start at Stack.
package fate

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// Throw is a request for dice.
type Throw struct {
	// Roller is nil for a script's own dice.
	Roller  *state.Identity
	Purpose *schema.Purpose
	Die     dice.Die
	// Before is how many dice of this roller and purpose came before.
	Before uint64
	// Plain says that only the sum matters.
	Plain bool
	// Bonus is what the rules will add to the dice, or 0 if they have not said.
	Bonus int64
}

// Choice is a decision that a player might make.
type Choice struct {
	Chooser *state.Identity
	Count   int
	// Default is the answer, from 1, unless someone gives another: the rules' own, or that of the chooser's tactic.
	Default  int
	ByTactic bool
	Offer
}

// Offer is a question with its answers. It is valid until the choice is answered.
type Offer interface {
	// Words puts the question and each answer into prose.
	Words() (question message.Text, answers []message.Text)
	// Find returns the position of a named answer, from 1; 0 if it is not on offer.
	Find(*lang.Answer) int
	// Names returns what the answers are called.
	Names() []*schema.Word
	// Keys tell the question and each answer from others, and stay the same while their numbers change.
	Keys() (question string, answers []string)
}

// Source answers throws and choices.
type Source interface {
	Throw(throw Throw, faces []int) error
	// Choose returns an answer, from 1.
	Choose(choice Choice) (int, error)
}

// Summing is a Source that may decide the total of a term with modifiers, as dice.Summing does.
// The throw says whose it is.
type Summing interface {
	Sum(throw Throw, term *dice.Formula) (total int, decided bool, err error)
}

// Seeded throws dice by the state's seed and run, and leaves choices to the rules.
type Seeded struct{ State *state.State }

// Throw implements Source.
func (s Seeded) Throw(throw Throw, faces []int) error {
	var roller uint64
	if throw.Roller != nil {
		roller = throw.Roller.DiceKey
	} else {
		roller = dice.Key("")
	}
	for i := range faces {
		faces[i] = dice.Face(s.State.Seed, s.State.Run, roller, throw.Purpose.Key, throw.Before+uint64(i), throw.Die)
	}
	return nil
}

// Choose implements Source.
func (Seeded) Choose(choice Choice) (int, error) { return choice.Default, nil }

// Stack is all sources of one encounter. Each answers what it can and asks the one below for the rest. From the top:
// the castLog and the Log, which only take notes; any rolls clauses; the players; the seed.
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
	s.Log.Source = announcedSeed{Seeded: Seeded{State: encounter}, announce: announce}
	s.top, s.pushed = &s.Log, &s.Log.Source
	switch {
	case players != nil:
		s.Log.Source = playerSource{Source: s.Log.Source, table: &s.Table}
		s.top = castLogger{Source: s.top, table: &s.Table}
	case !logged:
		s.top, s.pushed = s.Log.Source, &s.top
	}
	return s
}

// Throw implements Source.
func (s *Stack) Throw(throw Throw, faces []int) error { return s.top.Throw(throw, faces) }

// Sum implements Summing.
func (s *Stack) Sum(throw Throw, term *dice.Formula) (int, bool, error) {
	return sumBy(s.top, throw, term)
}

func sumBy(source Source, throw Throw, term *dice.Formula) (int, bool, error) {
	if summing, ok := source.(Summing); ok {
		return summing.Sum(throw, term)
	}
	return 0, false, nil
}

// Choose implements Source.
func (s *Stack) Choose(choice Choice) (int, error) { return s.top.Choose(choice) }

// OnlySeed reports whether the seed answers all, with no notes taken.
func (s *Stack) OnlySeed() bool {
	_, only := s.top.(announcedSeed)
	return only
}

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

type announcedSeed struct {
	Seeded
	announce func()
}

func (a announcedSeed) Throw(throw Throw, faces []int) error {
	if !a.State.Seeded {
		a.State.Seeded = true
		a.announce()
	}
	return a.Seeded.Throw(throw, faces)
}
