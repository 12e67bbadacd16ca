package state

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

// noField stands for what is part of a shape, but no field.
const noField = -1

// FieldShape is what one field's value adds to an entity's Shape.
func FieldShape(field int, v value.Value) uint64 {
	shape := v.MixInto(value.Mix(0, uint64(field)))
	for _, item := range v.Items() {
		shape = value.Mix(shape, FieldShape(field, item))
	}
	return shape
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
