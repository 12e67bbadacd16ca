// Package fate is where every die and every choice comes from: the seed, a rolls clause, the players, or a search.
// Rules cannot tell one Source from another. Of the state it changes only whether the seed has been told. Start at Stack.
package fate

import (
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
	// Default is the rules' own answer, from 1.
	Default int
	// Words puts the question and each answer into prose.
	Words func() (question message.Text, answers []message.Text)
}

// Source answers throws and choices.
type Source interface {
	Throw(throw Throw, faces []int) error
	// Choose returns an answer, from 1.
	Choose(choice Choice) (int, error)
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
