package runtime

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// define plays let, param and measure.
func (s *Session) define(statement *lang.Statement, node *lang.Binding) error {
	var (
		bound value.Value
		err   error
	)
	text := statement.Bare.Excerpt()
	switch node.Keyword {
	case "measure":
		return s.addMeasure(statement, node)
	case "param":
		formula := node.Value
		if given := s.settings.take(func(key string) bool { return key == node.Name.Key }); given != nil {
			formula, text = given.value, "param "+node.Name.Excerpt()+" = "+given.value.Place().Source.Text
		}
		bound, err = s.eval(formula)
	default:
		bound, err = s.evalRolled(node.Value)
	}
	if err == nil {
		err = s.setVariable(node.Name, bound)
	}
	if err == nil {
		s.recordLine(s.noteLet(node.Name, text))
	}
	return err
}

func (s *Session) setVariable(name lang.Name, v value.Value) error {
	if err := checkUsable(name, lang.ReservedInExpressions); err != nil {
		return err
	}
	if s.combatantNamed(name.Key) != nil {
		return fault(name.Span, "`%s` is declared already, so it cannot name a value", "`%s` ist schon deklariert und kann keinen Wert benennen", name.Text)
	}
	s.state.Define(name.Text, func(meanings *state.Meanings) { meanings.Variable, meanings.Bound = v, true })
	return nil
}

func (s *Session) addMeasure(statement *lang.Statement, node *lang.Binding) error {
	if slices.ContainsFunc(s.state.Measures, func(other state.Measure) bool { return lang.Fold(other.Name) == node.Name.Key }) {
		return fault(node.Name.Span, "there is a measure `%s` already", "eine Messung `%s` gibt es schon", node.Name.Text)
	}
	if thrown := firstDice(node.Value); thrown != nil {
		return noDiceHere(thrown.Place())
	}
	kept := s.keptByFor()
	s.state.Measures = append(s.state.Measures, state.Measure{Name: node.Name.Text, Value: node.Value, Kept: kept})
	s.recordDeferred(statement, kept)
	return nil
}
