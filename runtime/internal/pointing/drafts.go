package pointing

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/runtime/internal/moves"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// The most that is tried: of combatants, words or things, and numbers for one argument, and of forms for one action.
const mostCombatants, mostValues, mostNumbers, mostForms = 40, 200, 20, 2000

// draft is an action with some of its arguments, of which the rules have not been asked yet.
type draft struct {
	declared *schema.Action
	action   value.Value
	// cell, unless it is nil, is the argument for which a cell must follow the line.
	cell *schema.Param
}

func (d draft) with(param *schema.Param, v value.Value) draft {
	d.action = moves.With(d.declared, d.action, param, v)
	return d
}

func (d draft) has(param *schema.Param) bool {
	return param == d.cell || !d.action.Get(param.Name).IsNone()
}

// targetParam returns the argument for the one who is pointed at, or nil.
func targetParam(declared *schema.Action) *schema.Param {
	for _, param := range declared.Params() {
		if param.TakesCombatant() && !param.Internal && !param.Ruling {
			return param
		}
	}
	return nil
}

// filler returns one that knows all values from which a person may choose.
func (t turn) filler() moves.Filler {
	return moves.Filler{
		State: t.State, Actor: t.actor, Rulings: true, MostValues: mostValues, MostForms: mostForms, Numbers: t.numbers,
		Combatants: func(*schema.Action, *schema.Param) []value.Value { return t.nearest() },
	}
}

// drafts returns the plain ways to write an action on a target or, if that is None, on nobody.
// A number that is needed has one value here; the others are among the line's options.
func (t turn) drafts(declared *schema.Action, target value.Value) (drafts []draft) {
	aimed, fill := targetParam(declared), t.filler()
	if !target.IsNone() && (aimed == nil || target.ID() == t.actor && !aimed.Friendly) {
		return nil
	}
	fill.Combatants = func(_ *schema.Action, param *schema.Param) []value.Value {
		switch {
		case param != aimed:
			return t.nearest()
		case target.IsNone():
			return nil
		}
		return []value.Value{target}
	}
	fill.Numbers = func(_ *schema.Action, param *schema.Param) []value.Value {
		all := t.numbers(declared, param)
		if param.Optional || len(all) == 0 {
			return nil
		}
		return all[max(0, slices.Index(all, value.OfInt(1))):][:1]
	}
	for _, form := range fill.Forms(declared) {
		d := draft{declared: declared, action: form}
		if !target.IsNone() && declared.HasOption(aimed) {
			d = d.with(aimed, fill.Values(declared, form, aimed)[0])
		}
		if target.IsNone() || d.has(aimed) {
			drafts = append(drafts, t.withCells(d, target.IsNone())...)
		}
	}
	return drafts
}

// withCells returns a draft with the cell that it needs. If it needs none, it returns it as it is, and if asked with each that it may have.
func (t turn) withCells(d draft, optional bool) []draft {
	drafts := []draft{d}
	for _, param := range d.declared.Params() {
		if !param.Type.Takes(schema.Point) || param.Internal || d.has(param) {
			continue
		}
		aimed := draft{d.declared, d.action, param}
		if !param.Optional && !d.declared.HasOption(param) {
			return []draft{aimed}
		}
		if optional && t.State.OnGrid() {
			drafts = append(drafts, aimed)
		}
	}
	return drafts
}

// withGear returns a draft with each piece of gear as an option, if there is a choice.
func (t turn) withGear(d draft) (found []draft) {
	at := slices.IndexFunc(d.declared.Options.All, func(param *schema.Param) bool { return moves.OwnGear(param) != nil && !param.Ruling })
	if at < 0 || d.cell != nil {
		return nil
	}
	param := d.declared.Options.All[at]
	for _, piece := range t.filler().Values(d.declared, d.action, param) {
		if t.State.Entity(value.AsList(piece)[0].ID()).Kind == moves.OwnGear(param).Index {
			found = append(found, d.with(param, piece))
		}
	}
	if len(found) < 2 {
		return nil
	}
	return found
}

// numbers returns those of an argument's range that lie nearest to 0. Lengths are whole cells.
func (t turn) numbers(_ *schema.Action, param *schema.Param) (found []value.Value) {
	low, high, step := param.Type.Min, param.Type.Max, int64(1)
	first := int64(-mostNumbers / 2)
	switch {
	case param.Type.Takes(schema.Length):
		step = max(1, t.Schema.Game.Cell)
		first = max(step, low.N)
	case !low.IsNone() && (low.N > first || !high.IsNone() && high.N-low.N <= mostNumbers):
		first = low.N
	case !high.IsNone():
		first = min(first, high.N-mostNumbers)
	}
	for i := range int64(mostNumbers + 1) {
		if n := first + i*step; (low.IsNone() || n >= low.N) && (high.IsNone() || n <= high.N) {
			found = append(found, value.OfInt(n))
		}
	}
	return found
}

// nearest returns those who can be pointed at, from the actor outward.
func (t turn) nearest() (found []value.Value) {
	var present []*state.Entity
	for _, id := range t.State.Combatants {
		if other := t.State.Entity(id); !other.Is(schema.Absent | schema.Dead) {
			present = append(present, other)
		}
	}
	here := t.inspector.Position(t.actor)
	far := func(other *state.Entity) int {
		at := t.inspector.Position(other.ID)
		return max(at.X-here.X, here.X-at.X, at.Y-here.Y, here.Y-at.Y)
	}
	slices.SortStableFunc(present, func(a, b *state.Entity) int { return far(a) - far(b) })
	for _, other := range present[:min(len(present), mostCombatants)] {
		found = append(found, other.Ref())
	}
	return found
}

// foes returns those of the nearest who can fight the actor.
func (t turn) foes() []value.Value {
	return slices.DeleteFunc(t.nearest(), func(other value.Value) bool {
		return t.areAllies(other, t.State.Ref(t.actor)) || t.State.Entity(other.ID()).Is(schema.CannotFight)
	})
}

func (t turn) areAllies(a, b value.Value) bool {
	return t.State.Entity(a.ID()).Side == t.State.Entity(b.ID()).Side
}

// line writes a draft in the pointer's language. One that cannot be written is empty, and so is nobody's turn.
func (t turn) line(d draft) string {
	for _, param := range d.declared.Params() {
		if word := wordOf(param, d.action.Get(param.Name)); word != nil {
			d = d.with(param, value.OfText(word.Typed().In(t.language)))
		}
	}
	speaker := t.actor
	if t.continued {
		speaker = 0
	}
	text, err := moves.Spell(t.recorder, speaker, d.action)
	switch {
	case err != nil:
		return ""
	case d.declared.HasOption(d.cell):
		return text.In(t.language) + " " + d.cell.Typed().In(t.language)
	}
	return text.In(t.language)
}

// label names all of a draft but its target.
func (t turn) label(d draft) string {
	words := []string{d.declared.Shown().In(t.language)}
	for _, param := range d.declared.Params() {
		if d.has(param) && param != d.cell && d.declared.HasOption(param) {
			words = append(words, param.Shown().In(t.language))
		}
		for i, v := range value.AsList(d.action.Get(param.Name)) {
			switch {
			case v.IsNone() || v.Kind == value.Truth:
			case param != targetParam(d.declared):
				words = append(words, t.show(param, v))
			case i > 0:
				words = append(words, "+", t.show(param, v))
			}
		}
	}
	return strings.Join(words, " ")
}

// show names one value of an argument.
func (t turn) show(param *schema.Param, v value.Value) string {
	if word := wordOf(param, v); word != nil {
		return word.Shown().In(t.language)
	}
	shown := t.Narrator.Word(v).In(t.language)
	if v.Kind == value.Int && param.Type.Takes(schema.Length) {
		return shown + " " + t.Schema.Game.Unit
	}
	return shown
}

// wordOf returns the word of a set that an argument's value is, or nil.
func wordOf(param *schema.Param, v value.Value) *schema.Word {
	for _, form := range param.Type.Forms {
		if form.Base == schema.OfSet && v.Kind == value.Text {
			if word, ok := form.Set.Words.Named(v.Text()); ok {
				return word.AsWord()
			}
		}
	}
	return nil
}
