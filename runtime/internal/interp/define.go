package interp

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// define plays let, param and measure.
func (in *Interpreter) define(statement *lang.Statement, node *lang.Binding) error {
	var (
		bound value.Value
		err   error
	)
	text := statement.Bare.Excerpt()
	switch node.Keyword {
	case "measure":
		return in.addMeasure(statement, node)
	case "param":
		formula := node.Value
		if given := in.Settings.ForParam(node.Name); given != nil {
			formula, text = given.Value, "param "+node.Name.Excerpt()+" = "+given.Text()
		}
		bound, err = in.Eval.Eval(formula)
	default:
		bound, err = in.Eval.Rolled(node.Value)
	}
	if err == nil {
		err = in.Names.SetVariable(node.Name, bound)
	}
	if err == nil {
		if in.loops.noteLet(node.Name, in.InTrigger()) && in.Recorder.Recording() {
			text = "repeat 1 { " + text + " }"
		}
		in.Recorder.Line(text)
	}
	return err
}

func (in *Interpreter) addMeasure(statement *lang.Statement, node *lang.Binding) error {
	if slices.ContainsFunc(in.State.Measures, func(other state.Measure) bool { return lang.Fold(other.Name) == node.Name.Key }) {
		return lang.Errorf(node.Name.Span, "there is a measure `%s` already", "eine Messung `%s` gibt es schon", node.Name.Text)
	}
	if thrown := resolve.FirstDice(node.Value); thrown != nil {
		return eval.NoDiceHere(thrown.Place())
	}
	kept := in.loops.keptByFor()
	in.State.Measures = append(in.State.Measures, state.Measure{Name: node.Name.Text, Value: node.Value, Kept: kept})
	in.Recorder.Deferred(statement, kept)
	return nil
}

func (in *Interpreter) declareTactic(statement *lang.Statement, node *lang.Tactic) error {
	if err := resolve.CheckUsable(node.Name, lang.ReservedInExpressions); err != nil {
		return err
	}
	if meanings := in.State.Lookup(node.Name.Key); meanings.Tactic != nil && !meanings.TacticShipped {
		return lang.Errorf(node.Name.Span, "`%s` is declared already", "`%s` ist schon deklariert", node.Name.Text)
	}
	for i := range node.Lines {
		if err := in.tactics.check(&node.Lines[i]); err != nil {
			return err
		}
	}
	kept := in.loops.keptByFor()
	in.State.Define(node.Name.Text, func(meanings *state.Meanings) {
		meanings.Tactic, meanings.TacticKept, meanings.TacticShipped = node, kept, false
	})
	in.Recorder.Deferred(statement, kept)
	return nil
}

func (d declarer) option(statement *lang.Statement, node *lang.Option) error {
	options := &d.Schema.Options
	option, ok := options.Find(node.Name.Key)
	if !ok {
		return diag.Unknown(node.Name, options.Spellings(), "these rules have no option `%s`", "diese Regeln haben keine Option `%s`", node.Name.Text)
	}
	if d.State.Running {
		return diag.Refused(node.Name.Span, "options are set before `start`", "Optionen werden vor `start` gesetzt")
	}
	if d.settings.ForGameOption(d.Schema, option, d.includes.HasParam) != nil {
		return nil
	}
	return d.recorder.Statement(statement, d.storeOption(option, node.Name.Span, node.Value))
}

func (d declarer) storeOption(option *schema.Field, at lang.Span, expr lang.Expr) error {
	v, err := d.eval.Entry(resolve.FieldSlot(option), at, expr)
	if err != nil {
		return err
	}
	d.State.SetOption(option.Index, v)
	return eval.CheckBounds(resolve.FieldSlot(option), v, at)
}

// applyOptions gives the options the values of their settings.
func (d declarer) applyOptions() error {
	if err := d.settings.ReconcileOptions(d.Schema); err != nil {
		return err
	}
	for _, option := range d.Schema.Options.All {
		if given := d.settings.ForGameOption(d.Schema, option, d.includes.HasParam); given != nil {
			if err := d.storeOption(option, given.Name.Span, given.Value); err != nil {
				return err
			}
		}
	}
	return nil
}
