package state

import (
	"hash/maphash"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

// shapeSeed need not be the same in each process: a shape only tells which entities are alike.
var shapeSeed = maphash.MakeSeed()

// noField stands for what is part of a shape, but no field.
const noField = -1

// FieldShape is what one field's value adds to an entity's Shape.
func FieldShape(field int, v value.Value) uint64 {
	if v.Kind == value.Int || v.Kind == value.None {
		return maphash.Comparable(shapeSeed, [2]int64{int64(field)<<8 | int64(v.Kind), v.N})
	}
	var buffer [32]byte
	return maphash.Bytes(shapeSeed, v.AppendKey(value.OfInt(field).AppendKey(buffer[:0])))
}

// SetApplied replaces what an entity bears, and keeps its Shape in step. All effects count alike there.
func (e *Entity) SetApplied(applied []Application) {
	e.Shape += appliedShape(applied) - appliedShape(e.Applied)
	e.Applied = applied
}

func appliedShape(applied []Application) (shape uint64) {
	for i := range applied {
		what := applied[i].What
		if what.Kind != value.Int {
			what = value.Value{}
		}
		shape += FieldShape(noField, what)
	}
	return shape
}

// SetOption changes one of the game's switches.
func (s *State) SetOption(index int, v value.Value) {
	s.OptionsShape += FieldShape(index, v) - FieldShape(index, s.Options[index])
	s.Options = slices.Clone(s.Options)
	s.Options[index] = v
}
