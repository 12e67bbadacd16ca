package resolve

import (
	"iter"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/runtime/internal/wording"
)

// Gear that is named after its carrier, as "Wolf bite" is, also answers to the rest of its name.

// ByShortName finds such gear of a carrier for an argument. With carrier 0 it may be anyone's.
func (n *Names) ByShortName(carrier value.ID, to Slot, name lang.Name) (value.Value, bool) {
	if !to.IsArgument || !slices.ContainsFunc(to.Type.Forms, func(form schema.Form) bool { return form.Base == schema.OfKind && form.Kind.Gear }) {
		return value.Value{}, false
	}
	carriers := n.State.Combatants
	if carrier != 0 {
		carriers = []value.ID{carrier}
	}
	for short, gear := range n.shortNames(carriers) {
		if _, fits := n.Schema.Fit(to.Type, gear.Ref()); fits && lang.Fold(short) == name.Key {
			return gear.Ref(), true
		}
	}
	return value.Value{}, false
}

func (n *Names) shortNames(carriers []value.ID) iter.Seq2[string, *state.Entity] {
	return func(yield func(string, *state.Entity) bool) {
		for _, id := range carriers {
			carrier := n.State.Entity(id)
			for _, carried := range carrier.Gear {
				gear := n.State.Entity(carried)
				if short, ok := wording.WithoutOwner(gear.Name, carrier.Name); ok && !yield(short, gear) {
					return
				}
			}
		}
	}
}
