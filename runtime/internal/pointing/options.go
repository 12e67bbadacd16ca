package pointing

import (
	"cmp"
	"context"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/moves"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Option is an argument that can be given or changed. Its fields, and those of Choice, mean what package runtime says.
type Option struct {
	Word    string   `json:"word"`
	Help    string   `json:"help,omitempty"`
	Several bool     `json:"several,omitempty"`
	Choices []Choice `json:"choices"`
}

// Choice is one value of an option.
type Choice struct {
	Label string `json:"label,omitempty"`
	Line  string `json:"line"`
	On    bool   `json:"on,omitempty"`
}

var errNotOne error = message.New("only a line of one action has options", "nur eine Zeile mit einer einzigen Handlung hat Optionen")

// Options returns the offer of a line of one action, which may lack its last cell, with the ways to change it.
func (p *Pointer) Options(ctx context.Context, line string) (offer Offer, err error) {
	lacksCell := false
	if _, err := moves.Read(p.Game, line); err != nil {
		line, lacksCell = line+anyCell, true
	}
	err = p.inTurnOf(line, func(t turn) error {
		actions, err := t.read(line)
		if err != nil || len(actions) != 1 {
			return cmp.Or(err, errNotOne)
		}
		d := draft{declared: t.Engine.Declared(actions[0]), action: actions[0]}
		for _, param := range slices.Backward(d.declared.Params()) {
			if lacksCell && d.cell == nil && d.action.Get(param.Name).Kind == value.Point {
				d = d.with(param, value.Value{})
				d.cell = param
			}
		}
		offer, _ = t.offer(d)
		offer.Options = t.options(ctx, d)
		return ctx.Err()
	})
	return offer, err
}

// options returns those of a draft that the rules allow and that make a difference. The game master's come last.
func (t turn) options(ctx context.Context, d draft) []Option {
	var own, rulings []Option
	sample := ""
	if d.cell != nil {
		_, sample = t.aimOf(t.line(d))
	}
	isAlike := t.inspector.Comparer(t.reading(t.line(d) + sample))
	for _, param := range d.declared.Params() {
		if param.Internal || param == d.cell || ctx.Err() != nil {
			continue
		}
		option := Option{Word: param.Shown().In(t.language), Help: param.Help.In(t.language), Several: param.Type.List}
		matters := false
		for _, choice := range t.choices(d, param) {
			if choice.On || t.check(choice.Line+sample) == nil {
				option.Choices = append(option.Choices, choice)
				matters = matters || choice.On || !isAlike(t.reading(choice.Line+sample))
			}
		}
		if d.cell == nil && !d.has(param) && param.Type.Takes(schema.Point) && t.State.OnGrid() {
			aimed := t.line(draft{d.declared, d.action, param})
			if aim, _ := t.aimOf(aimed); aim == aimMove {
				option.Choices, matters = append(option.Choices, Choice{Label: "…", Line: aimed}), true
			}
		}
		switch {
		case matters && param.Ruling:
			rulings = append(rulings, option)
		case matters:
			own = append(own, option)
		}
	}
	return append(own, rulings...)
}

// choices returns the values for one argument of a draft. There are none for what tells one offer from another:
// the target, and a positional word or thing.
func (t turn) choices(d draft, param *schema.Param) (found []Choice) {
	given, isTarget := d.action.Get(param.Name), param == targetParam(d.declared)
	if isTarget && (!param.Type.List || given.IsNone()) || !d.declared.HasOption(param) && !param.Type.List && !param.Type.IsNumeric() {
		return nil
	}
	for _, v := range t.filler().Values(d.declared, d.action, param) {
		item := value.AsList(v)[0]
		at := slices.IndexFunc(value.AsList(given), func(other value.Value) bool { return value.Identical(item, other) })
		switch items := slices.Clone(given.Items()); {
		case isTarget && (at == 0 || at < 0 && !t.areAllies(item, items[0])):
			continue
		case at < 0 && param.Type.List:
			v = value.OfList(append(items, item))
		case at >= 0 && len(items) > 1:
			v = value.OfList(slices.Delete(items, at, at+1))
		case at >= 0 && (param.Optional || d.declared.HasOption(param)):
			v = value.Value{}
		}
		choice := Choice{Line: t.line(d.with(param, v)), On: at >= 0}
		if item.Kind != value.Truth {
			choice.Label = t.show(param, item)
		}
		found = append(found, choice)
	}
	return found
}
