package sim

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// gaps gathers the abilities that the runs did not play, by whose they are. The zero value is empty.
type gaps struct {
	owners sumsByName[sumsByName[struct{}]]
}

// goneFrom returns the combatants who are dead or have left.
func goneFrom(encounter *state.State) []value.ID {
	return slices.DeleteFunc(slices.Clone(encounter.Combatants), func(id value.ID) bool { return !encounter.Entity(id).Is(schema.Dead | schema.Absent) })
}

// add takes in the combatants at the end of a run, but for those who were gone before it and still are.
func (g *gaps) add(played *game.Game, gone []value.ID) {
	field := played.Schema.Game.Unmodelled
	if field == nil {
		return
	}
	for position, id := range played.State.Combatants {
		combatant := played.State.Entity(id)
		abilities := combatant.Values[field.Index].Items()
		if len(abilities) == 0 || combatant.Is(schema.Dead|schema.Absent) && slices.Contains(gone, id) {
			continue
		}
		known := g.owners.at(position, ownerOf(played.State, combatant, field))
		for i, ability := range abilities {
			known.at(i, ability.Text())
		}
	}
}

// ownerOf names the template or the group from which a combatant has a field's value, or else the combatant.
func ownerOf(encounter *state.State, combatant *state.Entity, field *schema.Field) string {
	held := combatant.Values[field.Index]
	if declared, given := combatant.Declared[field.Index]; given && !value.Equal(declared, held) {
		return combatant.Name
	}
	owner := combatant
	for !owner.Template && owner.Origin.Model != 0 {
		model := encounter.Entity(owner.Origin.Model)
		if !value.Equal(model.Declared[field.Index], held) {
			break
		}
		owner = model
	}
	return owner.Origin.Group
}

func (g *gaps) merge(other *gaps) {
	g.owners.merge(&other.owners, func(to, from *sumsByName[struct{}]) { to.merge(from, func(_, _ *struct{}) {}) })
}

func (g *gaps) report() (all Keyed[Gap]) {
	for _, owner := range g.owners.sorted() {
		gap := Gap{Name: owner.name}
		for _, ability := range owner.sums.sorted() {
			gap.Abilities = append(gap.Abilities, ability.name)
		}
		all = append(all, gap)
	}
	return all
}
