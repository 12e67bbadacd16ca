package host

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// An entity's shape, for the memo, is its conditions and its steady fields. A replay does not read those again.

// markSteady picks the fields that play is not expected to change: those that hold no entities or points and,
// of a combatant, those that scripts declare, apart from health.
func (h *Host) markSteady() {
	moving := []string{"side", h.Schema.Game.Health}
	for _, bar := range h.Schema.Game.Bars {
		moving = append(moving, bar.Field)
	}
	h.unsteadied = make([][]int, len(h.Schema.Kinds.All))
	for _, kind := range h.Schema.Kinds.All {
		kind.Steady = make([]bool, len(kind.Fields.All))
		for i, field := range kind.Fields.All {
			refers := slices.ContainsFunc([]schema.Base{schema.Any, schema.Point, schema.AnyCondition, schema.OfKind}, field.Type.Takes)
			written := field.Internal || field.ReadOnly && field.Derive == nil || field.Reset != schema.Never
			kind.Steady[i] = !refers && (kind.Index != schema.CombatantKind || !written && !slices.Contains(moving, field.Name))
		}
	}
}

func (h *Host) shape(id value.ID, kind int) uint64 {
	entity := h.State.Entity(id)
	shape := entity.Shape
	for _, field := range h.unsteadied[kind] {
		shape -= state.FieldShape(field, entity.Values[field])
	}
	return shape
}

// setting is what rules may ask that no rule can change: the options, and whether there is a grid and a fight.
// The ruleset's items belong to it as well.
func (h *Host) setting() uint64 {
	s := h.State
	setting := s.OptionsShape
	for _, item := range h.Schema.Items.All[:min(len(h.Schema.Items.All), s.Count())] {
		setting += h.shape(item.Value().ID(), item.Kind.Index)
	}
	setting <<= 2
	if s.Running {
		setting |= 1
	}
	if s.OnGrid() {
		setting |= 2
	}
	return setting
}

// unsteady takes a field out of all shapes, once a rule has been seen to change it.
func (h *Host) unsteady(kind *schema.Kind, field *schema.Field) {
	if read := &h.accessors[kind.Index][field.Index].read; read.Steady {
		read.Steady = false
		h.unsteadied[kind.Index] = append(h.unsteadied[kind.Index], field.Index)
		h.memo.Reshaped()
	}
}

// byConditions marks an operation whose answer follows from which conditions its first argument bears.
// With effects, it depends on more.
func (h *Host) byConditions(run operation) operation {
	return func(args []value.Value) (value.Value, error) {
		if slices.ContainsFunc(h.State.Entity(args[0].ID()).Applied, func(applied state.Application) bool { return applied.What.Kind != value.Int }) {
			h.memo.Unsteady()
		}
		return run(args)
	}
}
