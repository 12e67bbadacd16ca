package interp

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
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
	if in.State.Lookup(node.Name.Key).Tactic != nil {
		return lang.Errorf(node.Name.Span, "`%s` is declared already", "`%s` ist schon deklariert", node.Name.Text)
	}
	for _, line := range node.Lines {
		if _, err := in.Names.Actions(line.Actions); err != nil {
			return err
		}
	}
	kept := in.loops.keptByFor()
	in.State.Define(node.Name.Text, func(meanings *state.Meanings) { meanings.Tactic, meanings.TacticKept = node, kept })
	in.Recorder.Deferred(statement, kept)
	return nil
}
