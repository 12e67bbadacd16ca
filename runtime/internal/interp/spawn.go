package interp

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// spawn declares a combatant for a rule. It runs inside that rule's step.
func (d declarer) spawn(wanted host.Spawn) (value.Value, error) {
	model := d.State.Entity(wanted.Model)
	decl := &declaration{kind: d.Schema.Combatant(), values: maps.Clone(model.Declared)}
	maps.Copy(decl.values, wanted.Values)
	if delete(decl.values, schema.CountField); !d.State.OnGrid() {
		delete(decl.values, schema.AtField)
	} else if decl.values[schema.AtField].IsNone() {
		return value.Value{}, message.New("on a grid, a new combatant needs a cell: give `at`", "auf einem Raster braucht ein neuer Kämpfer ein Feld: gib `at` an")
	}
	stem := cmp.Or(wanted.Name, d.stemOf(model))
	name := stem
	if wanted.Name == "" || d.State.Lookup(lang.Fold(stem)).Name != "" {
		name = d.numbered(stem)
	}
	decl.name = lang.Name{Span: model.Place, Text: name, Key: lang.Fold(name), Quoted: true}

	// The steps that wait are the line's, and not for the declaration to run.
	waiting, id := d.State.Line.Steps, value.ID(d.State.Count()+1)
	d.State.Line.Steps = nil
	err := d.declareCombatants(decl)
	if d.State.Line.Steps = waiting; err != nil {
		return value.Value{}, asFault(err, model.Place)
	}
	if group := d.State.Lookup(lang.Fold(stem)); name != stem && !group.Bound && d.State.Combatant(lang.Fold(stem)) == nil {
		d.State.Define(stem, func(meanings *state.Meanings) {
			meanings.Group, meanings.IsGroup = append(slices.Clip(meanings.Group), id), true
		})
	}
	return d.State.Ref(id), nil
}

// stemOf returns a model's name or, for a member of a group, the group's.
func (d declarer) stemOf(model *state.Entity) string {
	stem := strings.TrimRight(model.Name, "0123456789")
	if slices.Contains(d.State.Lookup(lang.Fold(stem)).Group, model.ID) {
		return stem
	}
	return model.Name
}

// numbered returns a name that means nothing yet: the stem with the next number.
func (d declarer) numbered(stem string) string {
	for number := len(d.State.Lookup(lang.Fold(stem)).Group) + 1; ; number++ {
		if name := stem + strconv.Itoa(number); d.State.Lookup(lang.Fold(name)).Name == "" {
			return name
		}
	}
}

// asFault makes what would refuse a script's declaration a fault of the Lua that asked for it.
func asFault(err error, declared lang.Span) error {
	if refusal := diag.AsRefusal(err); refusal != nil {
		return refusal.Message
	}
	if placed, ok := errors.AsType[*lang.Error](err); ok && placed.Span == declared {
		return placed.Message
	}
	return err
}
