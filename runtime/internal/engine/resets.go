package engine

import (
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// resets puts fields back to their defaults when their time has come.
type resets struct {
	state  *state.State
	schema *schema.Schema
	// turn and round have the fields that go back then, by kind. Each is nil if no kind has any.
	turn, round [][]int
	// gear says that not only a combatant has fields that go back with a turn.
	gear bool
}

func newResets(declared *schema.Schema, encounter *state.State) resets {
	r := resets{state: encounter, schema: declared}
	for _, kind := range declared.Kinds.All {
		for _, field := range kind.Fields.All {
			byKind, ofCombatant := &r.round, kind.Index == schema.CombatantKind
			if field.Reset == schema.EachTurn && (ofCombatant || !declared.AsFirstReleased()) {
				byKind, r.gear = &r.turn, r.gear || !ofCombatant
			} else if field.Reset != schema.EachRound {
				continue
			}
			if *byKind == nil {
				*byKind = make([][]int, len(declared.Kinds.All))
			}
			(*byKind)[kind.Index] = append((*byKind)[kind.Index], field.Index)
		}
	}
	return r
}

// forTurn resets a combatant, its gear, and what belongs to all: the ruleset's items and the fight itself.
func (r *resets) forTurn(combatant value.ID) {
	if r.turn == nil {
		return
	}
	r.reset(combatant, r.turn)
	if !r.gear {
		return
	}
	for _, id := range r.state.Entity(combatant).Gear {
		r.reset(id, r.turn)
	}
	for _, item := range r.schema.Items.All {
		r.reset(item.Value().ID(), r.turn)
	}
}

func (r *resets) forRound() {
	for id := value.ID(1); r.round != nil && int(id) <= r.state.Count(); id++ {
		r.reset(id, r.round)
	}
}

func (r *resets) forEnd(id value.ID) {
	for _, field := range r.schema.Kinds.All[r.state.Entity(id).Kind].Fields.All {
		if field.Reset != schema.Never {
			r.state.Store(id, field.Index, field.Default)
		}
	}
}

func (r *resets) reset(id value.ID, byKind [][]int) {
	kind := r.state.Entity(id).Kind
	for _, field := range byKind[kind] {
		// What no combatant has touched is at its default still.
		if kind != schema.CombatantKind || r.state.Touched.Has(field) {
			r.state.Store(id, field, r.schema.Kinds.All[kind].Fields.All[field].Default)
		}
	}
}
