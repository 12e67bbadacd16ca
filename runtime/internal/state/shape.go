package state

import (
	"hash/maphash"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

// shapeSeed need not be the same in each process: a shape only tells which entities are alike.
var shapeSeed = maphash.MakeSeed()

// FieldShape is what one field's value adds to an entity's Shape.
func FieldShape(field int, v value.Value) uint64 {
	var buffer [32]byte
	return maphash.Bytes(shapeSeed, v.AppendKey(value.OfInt(field).AppendKey(buffer[:0])))
}

// SetApplied replaces what an entity bears, and keeps its Shape in step. All effects count alike there.
func (e *Entity) SetApplied(applied []Application) {
	e.Shape += appliedShape(applied) - appliedShape(e.Applied)
	e.Applied = applied
}

func appliedShape(applied []Application) (shape uint64) {
	const noField = -1
	for i := range applied {
		what := applied[i].What
		if what.Kind != value.Int {
			what = value.Value{}
		}
		shape += FieldShape(noField, what)
	}
	return shape
}
