package resolve

import (
	"iter"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/runtime/internal/wording"
)

// Gear that is named after its carrier or the carrier's template, as "Wolf bite" is, also answers to the rest of its name.
// All gear answers to the last part of a compound: a Longsword is "his sword".

// ByShortName finds such gear of a carrier for an argument. With carrier 0 it may be anyone's.
func (n *Names) ByShortName(carrier value.ID, to Slot, name lang.Name) (value.Value, bool) {
	for short, gear := range n.shortNames(n.carriers(carrier, to)) {
		if _, fits := n.Schema.Fit(to.Type, gear.Ref()); fits && lang.Fold(short) == name.Key {
			return gear.Ref(), true
		}
	}
	return value.Value{}, false
}

// LacksStock reports whether a value is gear from the library that a carrier does not have. A short name comes before that:
// an imp that has only "Imp Invisibility" means it by "Invisibility".
func (n *Names) LacksStock(carrier value.ID, v value.Value) bool {
	if carrier == 0 || v.Kind != value.Entity {
		return false
	}
	stock := n.State.Entity(v.ID())
	return stock.Stock && !slices.ContainsFunc(n.State.Entity(carrier).Gear, func(id value.ID) bool { return n.State.Entity(id).Key == stock.Key })
}

// ByEnding returns a carrier's sorts of gear for an argument whose name, in either language, ends in a word that means
// nothing else. With carrier 0 they may be anyone's.
func (n *Names) ByEnding(carrier value.ID, to Slot, name lang.Name) (found []*state.Entity) {
	const shortestWord, shortestStart = 3, 3
	if len(name.Key) < shortestWord || n.IsDeclared(name.Key) {
		return nil
	}
	ends := func(spelling string) bool {
		start, ok := strings.CutSuffix(lang.Fold(spelling), name.Key)
		return ok && len(start) >= shortestStart
	}
	for _, id := range n.carriers(carrier, to) {
		for _, carried := range n.State.Entity(id).Gear {
			gear := n.State.Entity(carried)
			spellings := []string{gear.Name}
			if entry, ok := n.Schema.Kinds.All[gear.Kind].Library.Find(gear.Key); ok {
				spellings = append(spellings, entry.Spellings()...)
			}
			_, fits := n.Schema.Fit(to.Type, gear.Ref())
			if fits && slices.ContainsFunc(spellings, ends) && !slices.ContainsFunc(found, func(other *state.Entity) bool { return other.Key == gear.Key }) {
				found = append(found, gear)
			}
		}
	}
	return found
}

// carriers returns whose gear an argument may name: one carrier's, or everyone's for 0.
func (n *Names) carriers(carrier value.ID, to Slot) []value.ID {
	switch {
	case !to.IsArgument || !slices.ContainsFunc(to.Type.Forms, func(form schema.Form) bool { return form.Base == schema.OfKind && form.Kind.Gear }):
		return nil
	case carrier == 0:
		return n.State.Combatants
	default:
		return []value.ID{carrier}
	}
}

func (n *Names) shortNames(carriers []value.ID) iter.Seq2[string, *state.Entity] {
	return func(yield func(string, *state.Entity) bool) {
		for _, id := range carriers {
			for _, owner := range n.State.Lineage(id) {
				for _, carried := range n.State.Entity(id).Gear {
					gear := n.State.Entity(carried)
					if short, ok := wording.WithoutOwner(gear.Name, owner); ok && !yield(short, gear) {
						return
					}
				}
			}
		}
	}
}
