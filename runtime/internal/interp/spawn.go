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
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// spawn declares a combatant for a rule. It runs inside that rule's step.
func (d declarer) spawn(wanted host.Spawn) (value.Value, error) {
	model := d.State.Entity(wanted.Model)
	decl := &declaration{kind: d.Schema.Combatant(), values: maps.Clone(model.Declared), after: wanted.After}
	for _, index := range slices.Sorted(maps.Keys(wanted.Values)) {
		var err error
		if decl.values[index], err = d.fitSpawned(decl.kind.Fields.All[index], wanted.Values[index], model.Place); err != nil {
			return value.Value{}, asFault(err, model.Place)
		}
	}
	delete(decl.values, schema.CountField)
	if !d.State.OnGrid() {
		delete(decl.values, schema.AtField)
	} else if decl.values[schema.AtField].IsNone() {
		return value.Value{}, message.New("on a grid, a new combatant needs a cell: give `at`", "auf einem Raster braucht ein neuer Kämpfer ein Feld: gib `at` an")
	}
	stem := cmp.Or(wanted.Name, d.stemOf(model))
	decl.origin = state.Origin{Group: stem, Model: model.ID, Spawned: true}
	name := stem
	if wanted.Name == "" || d.State.Lookup(lang.Fold(stem)).Name != "" {
		name = d.numbered(stem)
	}
	decl.name = lang.Name{Span: model.Place, Text: name, Key: lang.Fold(name), Quoted: true}

	// The steps that wait are the line's, and not for the declaration to run.
	waiting, id := d.State.Line.Steps, value.ID(d.State.Count()+1)
	d.State.Line.Steps = nil
	err := d.declareCombatants(decl)
	d.State.Line.Steps = waiting
	if err != nil {
		return value.Value{}, asFault(err, model.Place)
	}
	if group := d.State.Lookup(lang.Fold(stem)); name != stem && !group.Bound && d.State.Combatant(lang.Fold(stem)) == nil {
		d.State.Define(stem, func(meanings *state.Meanings) {
			meanings.Group, meanings.IsGroup = append(slices.Clip(meanings.Group), id), true
		})
	}
	return d.State.Ref(id), nil
}

// fitSpawned takes a value from Lua as a declaration would take it from a script: a string may be a name, or dice for a number.
func (d declarer) fitSpawned(field *schema.Field, v value.Value, at lang.Span) (value.Value, error) {
	if formula, err := schema.ParseFormula(v.Text()); err == nil && field.Type.IsNumeric() {
		v = value.OfDice(formula)
	}
	if v.Kind == value.Dice && field.Type.IsNumeric() && !field.Type.List {
		return v, nil
	}
	items := slices.Clone(value.AsList(v))
	for i, item := range items {
		for _, form := range field.Type.Forms {
			if named, ok := d.Names.As(form, lang.Name{Text: item.Text(), Key: lang.Fold(item.Text())}, false); ok && form.Base == schema.OfKind {
				items[i] = named
			}
		}
	}
	if v.Kind == value.List {
		v = value.OfList(items)
	} else {
		v = items[0]
	}
	fitted, ok := d.Schema.Fit(&field.Type, v)
	if !ok {
		return v, message.New("`%s` takes %s, not %s", "`%s` erwartet: %s; nicht %s", field.Name, field.Type.Describe(), d.eval.Show(v))
	}
	return fitted, eval.CheckBounds(resolve.FieldSlot(field), fitted, at)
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
