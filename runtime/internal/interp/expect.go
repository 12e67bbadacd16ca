package interp

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

func expect(e *eval.Evaluator, node *lang.Expect) error {
	e.Scope.Expecting = true
	holds, err := e.Holds(node.Condition)
	e.Scope.Expecting = false
	if err != nil || holds {
		return err
	}
	culprit := falsePart(e, node.Condition)
	failure := lang.Errorf(culprit.Place(), "expected %s", "erwartet war %s", culprit.Place().Excerpt())
	if values := found(e, culprit); !values.IsZero() {
		failure.Message = message.New("%s, but %s", "%s, aber %s", failure.Message, values)
	}
	return diag.Mark(failure, diag.ErrFailed)
}

// falsePart narrows a condition that does not hold to the first false operand of its `and`s.
func falsePart(e *eval.Evaluator, condition lang.Expr) lang.Expr {
	for {
		both, ok := condition.(*lang.Binary)
		if !ok || both.Op != "and" {
			return condition
		}
		condition = both.Left
		if holds, _ := e.Holds(both.Left); holds {
			condition = both.Right
		}
	}
}

// found gives the values that made a condition false.
func found(e *eval.Evaluator, condition lang.Expr) message.Text {
	switch node := condition.(type) {
	case *lang.Is:
		subject, _ := e.Combatant(node.Subject)
		return conditionsOf(e, subject)
	case *lang.Binary:
		left, _ := e.Exact(node.Left)
		right, _ := e.Exact(node.Right)
		return message.New("the left side is %s and the right side is %s", "links steht %s und rechts %s", e.Show(left), e.Show(right))
	default:
		return message.Text{}
	}
}

func conditionsOf(e *eval.Evaluator, id value.ID) message.Text {
	combatant := e.State.Entity(id)
	var names []message.Text
	for index := range combatant.Holds.All() {
		names = append(names, e.Schema.Conditions.All[index].Typed())
	}
	if names == nil {
		return message.New("%s has no condition", "%s hat keinen Zustand", combatant.Name)
	}
	return message.New("%s is %s", "%s ist %s", combatant.Name, message.Join(names, message.Verbatim(", ")))
}
