package runtime

import (
	"cmp"
	"context"
	"errors"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

func (s *Session) expect(node *lang.Expect) error {
	s.scope.expecting = true
	holds, err := s.holdsExactly(node.Condition)
	s.scope.expecting = false
	if err != nil || holds {
		return err
	}
	culprit := s.falsePart(node.Condition)
	failure := fault(culprit.Place(), "expected %s", "erwartet war %s", culprit.Place().Excerpt())
	if found := s.found(culprit); !found.IsZero() {
		failure.Message = message.New("%s, but %s", "%s, aber %s", failure.Message, found)
	}
	return marked{at: failure, sort: ErrFailed}
}

// checkSkipped finds the mistakes in an operand that `and` or `or` did not need, so that a typo cannot pass an expect.
func (s *Session) checkSkipped(operand lang.Expr) error {
	if !s.scope.expecting {
		return nil
	}
	c := checker{Session: s}
	if c.withoutDice(operand, sortTruth); len(c.Errors) > 0 {
		return c.Errors[0]
	}
	return nil
}

func (s *Session) holdsExactly(condition lang.Expr) (bool, error) {
	v, err := s.evalExact(condition)
	if err == nil && v.Kind != value.Truth {
		err = s.wrongKind(condition, v, message.New("true or false", "wahr oder falsch"))
	}
	return v.IsTrue(), err
}

// falsePart narrows a condition that does not hold to the first false operand of its `and`s.
func (s *Session) falsePart(condition lang.Expr) lang.Expr {
	for {
		both, ok := condition.(*lang.Binary)
		if !ok || both.Op != "and" {
			return condition
		}
		condition = both.Left
		if holds, _ := s.holdsExactly(both.Left); holds {
			condition = both.Right
		}
	}
}

// found gives the values that made a condition false.
func (s *Session) found(condition lang.Expr) message.Text {
	switch node := condition.(type) {
	case *lang.Is:
		subject, _ := s.evalCombatant(node.Subject)
		return s.conditionsOf(subject)
	case *lang.Binary:
		left, _ := s.evalExact(node.Left)
		right, _ := s.evalExact(node.Right)
		return message.New("the left side is %s and the right side is %s", "links steht %s und rechts %s", s.show(left), s.show(right))
	default:
		return message.Text{}
	}
}

func (s *Session) conditionsOf(id value.ID) message.Text {
	combatant := s.state.Entity(id)
	var names []message.Text
	for index := range combatant.Holds.All() {
		names = append(names, s.engine.Schema.Conditions.All[index].Typed())
	}
	if names == nil {
		return message.New("%s has no condition", "%s hat keinen Zustand", combatant.Name)
	}
	return message.New("%s is %s", "%s ist %s", combatant.Name, message.Join(names, message.Verbatim(", ")))
}

// refuse tries a line with the statement's rolls clause. A refused line throws no dice, so it may leave faces unused.
func (s *Session) refuse(node *lang.Refuse, clause []lang.Fix) error {
	line := *node.Line
	line.Rolls = clause
	before, told := s.Checkpoint(), s.options.OnEvent
	kept := len(s.pending)
	s.options.OnEvent = nil
	err := s.exec(&line)
	if errors.Is(err, ErrRefused) {
		err = cmp.Or(s.checkRollers(clause...), err)
	}
	s.options.OnEvent = told
	s.Rewind(before)
	s.discard(kept)

	var reason *lang.Error
	switch {
	case err == nil:
		return marked{at: fault(node.Line.Bare, "expected the rules to refuse this, but they allow it",
			"die Regeln sollten das ablehnen, aber sie erlauben es"), sort: ErrFailed}
	case errors.Is(err, ErrRefused) && errors.As(err, &reason):
		s.engine.Tell("refused", map[string]any{"line": node.Line.Bare.Excerpt(), "reason": reason.Message})
		return nil
	default:
		return err
	}
}

func (s *Session) test(node *lang.Test) error {
	before := s.Checkpoint()
	s.engine.Tell("test_start", map[string]any{"name": node.Name.Text})
	s.flush()
	err := s.execAll(node.Body)
	s.Rewind(before)
	if errors.Is(err, context.Canceled) {
		return err
	}
	if s.options.OnTest != nil {
		s.options.OnTest(node.Name.Text, err)
		return nil
	}
	if err == nil {
		s.engine.Tell("test_passed", map[string]any{"name": node.Name.Text})
	}
	return err
}
