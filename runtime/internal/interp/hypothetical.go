package interp

import (
	"cmp"
	"context"
	"errors"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// refuse tries a line with the statement's rolls clause. A refused line throws no dice, so it may leave faces unused.
func (in *Interpreter) refuse(node *lang.Refuse, clause []lang.Fix) error {
	line := *node.Line
	line.Rolls = clause
	before, told := in.Checkpoint(), in.Events.Deliver
	kept := in.Events.Len()
	in.Events.Deliver = nil
	err := in.Exec(&line)
	if errors.Is(err, diag.ErrRefused) {
		err = cmp.Or(in.Names.CheckRollers(clause...), err)
	}
	in.Events.Deliver = told
	in.Rewind(before)
	in.Events.Discard(kept)

	var reason *lang.Error
	switch {
	case err == nil:
		return diag.Mark(lang.Errorf(node.Line.Bare, "expected the rules to refuse this, but they allow it",
			"die Regeln sollten das ablehnen, aber sie erlauben es"), diag.ErrFailed)
	case errors.Is(err, diag.ErrRefused) && errors.As(err, &reason):
		in.Narrator.Tell("refused", map[string]any{"line": node.Line.Bare.Excerpt(), "reason": reason.Message})
		return nil
	default:
		return err
	}
}

func (in *Interpreter) test(node *lang.Test) error {
	before := in.Checkpoint()
	outer := in.Events.InTest
	in.Events.InTest = true
	defer func() { in.Events.InTest = outer }()
	in.Narrator.Tell("test_start", map[string]any{"name": node.Name.Text})
	in.Events.Flush()
	err := in.ExecAll(node.Body)
	in.Rewind(before)
	if errors.Is(err, context.Canceled) {
		return err
	}
	if in.config.OnTest != nil {
		in.config.OnTest(node.Name.Text, err)
		return nil
	}
	if err == nil {
		in.Narrator.Tell("test_passed", map[string]any{"name": node.Name.Text})
	}
	return err
}

// firstWhatifRun numbers the dice of a whatif, far from those of the fight and of any simulation's runs.
const firstWhatifRun = 1 << 62

// whatif narrates a block on a copy of the state. Each try has dice of its own.
func (in *Interpreter) whatif(node *lang.Whatif) error {
	before := in.Checkpoint()
	defer in.Rewind(before)
	in.State.Run, in.State.Seeded = firstWhatifRun+in.whatifs, true
	in.whatifs++
	in.Narrator.Tell("whatif_start", nil)
	in.Events.Flush()
	err := in.ExecAll(node.Body)
	if err == nil {
		in.Narrator.Tell("whatif_end", nil)
	}
	return err
}

// hypothetically plays something that will leave no trace, and for which the players are therefore not asked.
func (in *Interpreter) hypothetically(play func() error) error {
	in.Dice.Table.Hypothetical++
	defer func() { in.Dice.Table.Hypothetical-- }()
	return play()
}

func expect(e *eval.Evaluator, node *lang.Expect) error {
	e.Scope.Expecting = true
	holds, err := e.Holds(node.Condition)
	e.Scope.Expecting = false
	if err != nil || holds {
		return err
	}
	culprit := firstFalseOperand(e, node.Condition)
	failure := lang.Errorf(culprit.Place(), "expected %s", "erwartet war %s", culprit.Place().Excerpt())
	if values := found(e, culprit); !values.IsZero() {
		failure.Message = message.New("%s, but %s", "%s, aber %s", failure.Message, values)
	}
	return diag.Mark(failure, diag.ErrFailed)
}

// firstFalseOperand narrows a condition that does not hold to the first false operand of its `and`s.
func firstFalseOperand(e *eval.Evaluator, condition lang.Expr) lang.Expr {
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
