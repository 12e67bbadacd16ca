package eval

import (
	"maps"
	"math/big"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Applies reports whether the condition of a tactic's line holds for a combatant. The offer is nil for a line of actions.
func (e *Evaluator) Applies(line *lang.TacticLine, self value.ID, offer *host.Offer) (bool, error) {
	if line.When == nil {
		return true, nil
	}
	outer := e.Scope
	defer func() { e.Scope = outer }()
	e.Scope = Scope{Self: self, Tactic: true, Offer: offer}
	return e.Truth(line.When)
}

// asked reports whether an expression is a field of the question in hand, which hides any other meaning of its name.
func (e *Evaluator) asked(expr lang.Expr) bool {
	word, isWord := expr.(*lang.Word)
	if !isWord || e.Scope.Offer == nil {
		return false
	}
	_, found := e.Scope.Offer.Field(word.Key)
	return found
}

// fromLua returns a value of the rules as scripts have it: a sum is its total, and a message its key.
func fromLua(v value.Value) value.Value {
	switch v.Kind {
	case value.Sum:
		return value.OfInt(v.N)
	case value.Float:
		if exact := new(big.Rat).SetFloat64(v.Float()); exact != nil {
			return value.OfRat(exact)
		}
		return value.Value{}
	case value.Message:
		key, _ := v.Message()
		return value.OfText(key)
	case value.List, value.Record:
		converted, items := v.Blank()
		for i, item := range v.Items() {
			items[i] = fromLua(item)
		}
		return converted
	default:
		return v
	}
}

// TacticCondition checks the condition of a tactic's line.
func (c *Checker) TacticCondition(line *lang.TacticLine) {
	inner := *c
	inner.bareFields = true
	if line.Answer != nil {
		inner.Dynamic = map[string]bool{}
		maps.Copy(inner.Dynamic, c.Dynamic)
		inner.asked = c.eval.Questions().Fields(line.Question)
		for _, key := range inner.asked {
			inner.Dynamic[key] = true
		}
	}
	inner.Want(line.When, Logical)
}
