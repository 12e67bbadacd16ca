package runtime

import (
	"errors"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/lang/notation"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// namesSide reports whether a built-in word can be a side's name: a selector is never a side itself.
func namesSide(word *lang.Word) bool {
	return slices.Contains([]string{"nearest", "weakest", "strongest", "random", "ally"}, word.Builtin)
}

// selectOne picks a combatant for the actor, among those for whom a condition holds if that is not nil.
// Finding nobody is a refusal, so that a tactic goes on to its next line.
func (s *Session) selectOne(selector *lang.Word, condition lang.Expr) (value.Value, error) {
	candidates, err := s.candidates(selector)
	if err != nil {
		return value.Value{}, err
	}
	if condition != nil {
		if candidates, err = s.filter(candidates, condition); err != nil {
			return value.Value{}, err
		}
	}
	switch {
	case len(candidates) == 0:
		return value.Value{}, refusal(selector.Span, "`%s` finds nobody", "`%s` findet niemanden", selector.Text)
	case selector.Builtin != "random" || len(candidates) == 1:
		return candidates[0], nil
	case s.scope.exact:
		return value.Value{}, noDiceHere(selector.Span)
	}
	die := dice.FromTerm(notation.Term{Count: 1, Sides: len(candidates)}, "")
	picked, _, err := s.engine.Roll(s.scope.self, schema.TargetPurpose, die)
	if err != nil {
		return picked, err
	}
	return candidates[picked.N-1], nil
}

// candidates returns whom a selector picks among, the best first.
func (s *Session) candidates(selector *lang.Word) ([]value.Value, error) {
	switch {
	case selector.Builtin == "it":
		return []value.Value{s.state.Ref(s.scope.it)}, nil
	case s.scope.self == 0:
		return nil, message.New("`%s` has a meaning only in a tactic or an action", "`%s` hat nur in einer Taktik oder Handlung eine Bedeutung", selector.Text)
	}
	query := host.Query{Side: host.Enemy, Without: schema.CannotFight}
	switch selector.Builtin {
	case "self":
		return []value.Value{s.state.Ref(s.scope.self)}, nil
	case "ally":
		query = host.Query{Side: host.Friend, Without: schema.GetsNoTurns, Order: host.Weakest}
	case "nearest":
		query.Order = host.Nearest
	case "weakest":
		query.Order = host.Weakest
	case "strongest":
		query.Order = host.Strongest
	}
	s.effort.add(len(s.state.Combatants), priceOfLook)
	return s.engine.Find(s.scope.self, &query)
}

func (s *Session) filter(candidates []value.Value, condition lang.Expr) (_ []value.Value, err error) {
	outer := s.scope.it
	candidates = slices.DeleteFunc(candidates, func(candidate value.Value) bool {
		if err == nil {
			err = s.spend()
		}
		if err != nil {
			return true
		}
		s.scope.it = candidate.ID()
		var holds bool
		if holds, err = s.evalTruth(condition); errors.Is(err, ErrRefused) {
			err = nil
		}
		return !holds
	})
	s.scope.it = outer
	return candidates, err
}
