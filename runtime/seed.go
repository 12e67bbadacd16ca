package runtime

import (
	"math/rand/v2"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/fate"
)

// Seed returns the seed of the dice: that of the options or the script, or else one picked at random.
func (s *Session) Seed() uint64 { return s.state.Seed }

func pickSeed() uint64 {
	const pickedSeeds = 1_000_000 // short enough to type
	return rand.Uint64N(pickedSeeds)
}

func (s *Session) setSeed(node *lang.Seed) error {
	number, ok := node.Value.(*lang.Number)
	if !ok && s.engine != nil {
		seed, err := s.evalExact(node.Value)
		if err != nil {
			return err
		}
		number, ok = &lang.Number{Value: seed.Rat()}, seed.IsNumber()
	}
	if !ok || !number.Value.IsInt() || !number.Value.Num().IsUint64() {
		return fault(node.Value.Place(), "a seed is a whole number from 0 to 2⁶⁴ - 1", "ein Startwert ist eine ganze Zahl von 0 bis 2⁶⁴ - 1")
	}
	if s.options.Seed == nil {
		s.state.Seed, s.state.Seeded = number.Value.Num().Uint64(), true
	}
	return nil
}

// announcing tells a seed that the program picked, as the first die depends on it.
type announcing struct {
	fate.Source
	session *Session
}

func (a announcing) Throw(throw fate.Throw, faces []int) error {
	if s := a.session; !s.state.Seeded {
		s.state.Seeded = true
		s.engine.Tell("seed", map[string]any{"seed": int64(s.state.Seed)})
	}
	return a.Source.Throw(throw, faces)
}
