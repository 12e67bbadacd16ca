package rollout

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// turnDice gives each turn dice of its own: those of the ogre's third turn are the same in a run, however many fell before.
// So two lines that differ by an attack still meet the same luck afterwards, and fewer runs tell them apart.
type turnDice struct {
	state *state.State
	// turn is the state's count of turns when it was last looked at, and key stands for that turn.
	turn int64
	key  uint64
	// had counts the turns of each actor of the timeline, and thrown the dice of the present turn.
	had    []uint64
	thrown []thrown
}

type thrown struct{ roller, purpose, count uint64 }

func (d *turnDice) reset(s *state.State) {
	*d = turnDice{state: s, turn: s.Turns, had: d.had[:0], thrown: d.thrown[:0]}
}

// follow must be called in each turn.
func (d *turnDice) follow() {
	s := d.state
	if s.Turns == d.turn || s.Turn.Actor == 0 {
		return
	}
	actor := int(s.Entity(s.Turn.Actor).Actor)
	for len(d.had) <= actor {
		d.had = append(d.had, 0)
	}
	d.had[actor]++
	d.turn, d.key, d.thrown = s.Turns, uint64(actor)<<32|d.had[actor], d.thrown[:0]
}

// Throw implements fate.Source.
func (d *turnDice) Throw(throw fate.Throw, faces []int) error {
	d.follow()
	var roller uint64
	if throw.Roller != nil {
		roller = throw.Roller.DiceKey
	}
	at := slices.IndexFunc(d.thrown, func(t thrown) bool { return t.roller == roller && t.purpose == throw.Purpose.Key })
	if at < 0 {
		at, d.thrown = len(d.thrown), append(d.thrown, thrown{roller: roller, purpose: throw.Purpose.Key})
	}
	for i := range faces {
		faces[i] = dice.Face(d.key+1, d.state.Run, roller, throw.Purpose.Key, d.thrown[at].count, throw.Die)
		d.thrown[at].count++
	}
	return nil
}

// Choose implements fate.Source.
func (*turnDice) Choose(choice fate.Choice) (int, error) { return choice.Default, nil }
