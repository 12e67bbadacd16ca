package runtime

import (
	"errors"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

func (s *Session) declareTactic(statement *lang.Statement, node *lang.Tactic) error {
	if err := checkUsable(node.Name, lang.ReservedInExpressions); err != nil {
		return err
	}
	if s.state.Lookup(node.Name.Key).Tactic != nil {
		return fault(node.Name.Span, "`%s` is declared already", "`%s` ist schon deklariert", node.Name.Text)
	}
	for _, line := range node.Lines {
		if _, err := s.bindActions(line.Actions); err != nil {
			return err
		}
	}
	kept := s.keptByFor()
	s.state.Define(node.Name.Text, func(meanings *state.Meanings) { meanings.Tactic, meanings.TacticKept = node, kept })
	s.recordDeferred(statement, kept)
	return nil
}

// tacticOf returns a combatant's tactic, or nil. It may be declared after the combatant.
func (s *Session) tacticOf(combatant *state.Entity) (*lang.Tactic, error) {
	named := combatant.Values[schema.TacticField]
	if named.IsNone() {
		return nil, nil
	}
	if tactic := s.state.Lookup(lang.Fold(named.Text())).Tactic; tactic != nil {
		return tactic, nil
	}
	candidates := s.state.Names(func(meanings state.Meanings) bool { return meanings.Tactic != nil })
	return nil, unknown(lang.Name{Span: combatant.Place, Text: named.Text()}, candidates,
		"%s has the tactic `%s`, which nothing declares", "%s hat die Taktik `%s`, die nirgends deklariert ist", combatant.Name, named.Text())
}

// playByTactic uses the turn that is waiting: with the combatant's own tactic, else the ruleset's, else by passing.
// A line of free actions is followed by passing.
func (s *Session) playByTactic() error {
	actor := s.state.Turn.Actor
	tactic, err := s.tacticOf(s.state.Entity(actor))
	played := false
	for i := 0; err == nil && tactic != nil && i < len(tactic.Lines) && !played; i++ {
		played, err = s.tryTacticLine(actor, &tactic.Lines[i], s.state.Lookup(tactic.Name.Key).TacticKept)
	}
	if err == nil && !played {
		var plan []value.Value
		if plan, err = s.engine.Tactic(actor); err == nil && len(plan) > 0 {
			_, err = s.try(actor, plan)
		}
	}
	if err == nil && s.engine.Waiting() {
		_, err = s.try(actor, s.engine.Pass())
		if err == nil && s.engine.Waiting() {
			return s.next()
		}
	}
	return err
}

func (s *Session) tryTacticLine(actor value.ID, line *lang.TacticLine, kept state.Kept) (played bool, err error) {
	var actions []value.Value
	s.state.Shadow(kept, func() { actions, err = s.chooseLine(actor, line) })
	// A record spells out what was chosen, so it has no use for the dice that chose it.
	s.log.Take()
	if errors.Is(err, ErrRefused) || err == nil && actions == nil {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	played, err = s.try(actor, actions)
	if played {
		s.noteTacticLine(line)
	}
	return played, locate(err, line.Span)
}

// chooseLine returns a tactic line's actions if its condition holds.
func (s *Session) chooseLine(actor value.ID, line *lang.TacticLine) ([]value.Value, error) {
	if line.When != nil {
		outer := s.scope.self
		s.scope.self = actor
		holds, err := s.evalTruth(line.When)
		s.scope.self = outer
		if err != nil || !holds {
			return nil, err
		}
	}
	bound, err := s.bindActions(line.Actions)
	if err != nil {
		return nil, err
	}
	return s.evalActions(actor, bound)
}

// try plays a line and reports whether the rules allowed it. If they did not, nothing has changed.
func (s *Session) try(actor value.ID, actions []value.Value) (bool, error) {
	var before *state.Snapshot
	if len(actions) > 1 {
		before = s.state.Save()
	}
	kept := len(s.pending)
	err := s.engine.Play(actor, actions, false)
	if err == nil {
		s.noteActions(actions)
		return true, s.recordTurn(actor, actions)
	}
	if refused := (*engine.Refusal)(nil); !errors.As(err, &refused) {
		return false, err
	}
	if before != nil {
		s.state.Restore(before)
	}
	s.discard(kept)
	return false, nil
}
