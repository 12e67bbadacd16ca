package eval

import (
	"errors"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/lang/notation"
	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// selectOne picks a combatant for the actor, among those for whom a condition holds if that is not nil.
// Finding nobody is a refusal, so that a tactic goes on to its next line.
func (e *Evaluator) selectOne(selector *lang.Word, condition lang.Expr) (value.Value, error) {
	candidates, err := e.candidates(selector)
	if err != nil {
		return value.Value{}, err
	}
	if condition != nil {
		if candidates, err = e.filter(candidates, condition); err != nil {
			return value.Value{}, err
		}
	}
	switch {
	case len(candidates) == 0:
		return value.Value{}, diag.Refused(selector.Span, "`%s` finds nobody", "`%s` findet niemanden", selector.Text)
	case selector.Builtin != "random" || len(candidates) == 1:
		return candidates[0], nil
	case e.Scope.Exact:
		return value.Value{}, NoDiceHere(selector.Span)
	}
	die := dice.FromTerm(notation.Term{Count: 1, Sides: len(candidates)}, "")
	picked, _, err := e.Host.Dice.Roll(e.Scope.Self, schema.TargetPurpose, die)
	if err != nil {
		return picked, err
	}
	return candidates[picked.N-1], nil
}

// candidates returns whom a selector picks among, the best first.
func (e *Evaluator) candidates(selector *lang.Word) ([]value.Value, error) {
	switch {
	case selector.Builtin == "it":
		return []value.Value{e.State.Ref(e.Scope.It)}, nil
	case e.Scope.Self == 0:
		return nil, message.New("`%s` has a meaning only in a tactic or an action", "`%s` hat nur in einer Taktik oder Handlung eine Bedeutung", selector.Text)
	}
	query := host.Query{Side: host.Enemy, Without: schema.CannotFight}
	switch selector.Builtin {
	case "self":
		return []value.Value{e.State.Ref(e.Scope.Self)}, nil
	case "ally":
		query = host.Query{Side: host.Friend, Without: schema.GetsNoTurns, Order: host.Weakest}
	case "nearest":
		query.Order = host.Nearest
	case "weakest":
		query.Order = host.Weakest
	case "strongest":
		query.Order = host.Strongest
	}
	e.Budget.Add(len(e.State.Combatants), budget.PerLook)
	return e.Host.Entities.Find(e.Scope.Self, &query)
}

func (e *Evaluator) filter(candidates []value.Value, condition lang.Expr) (_ []value.Value, err error) {
	outer := e.Scope.It
	candidates = slices.DeleteFunc(candidates, func(candidate value.Value) bool {
		if err == nil {
			err = e.Budget.Step()
		}
		if err != nil {
			return true
		}
		e.Scope.It = candidate.ID()
		var holds bool
		if holds, err = e.Truth(condition); errors.Is(err, diag.ErrRefused) {
			err = nil
		}
		return !holds
	})
	e.Scope.It = outer
	return candidates, err
}
