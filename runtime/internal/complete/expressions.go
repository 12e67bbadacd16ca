package complete

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// expression completes an operand, or the word that joins one to the next.
func (c completer) expression(before tokens) []candidate {
	last := before.last()
	switch {
	case last.Means("is"):
		return append(c.conditions(), keywords("not")...)
	case last.Means("not") && before[:len(before)-1].last().Means("is"):
		return c.conditions()
	case before.endsInValue():
		return keywords("and", "or", "is")
	}
	everything := names(c.state.Names(func(meanings state.Meanings) bool { return meanings.Tactic == nil || len(meanings.Entities) > 0 }))
	if last.Symbol == "," {
		everything = append(everything, c.conditions()...)
	}
	return slices.Concat(c.combatants(), everything, c.encounter(), role("value", "function"), keywords("not", "all"))
}

// fields completes after a dot.
func (c completer) fields(before tokens) []candidate {
	if before.last().Means("odds") {
		return keywords("mean", "min", "max")
	}
	if !c.hasRules() {
		return nil
	}
	if kind := c.kindAtEnd(before); kind != nil {
		return declared(kind.Fields.Words()...)
	}
	return nil
}

// kindAtEnd returns the kind of the chain of names and dots that ends the tokens, or nil.
func (c completer) kindAtEnd(before tokens) *schema.Kind {
	first := len(before) - 1
	for first >= 2 && before[first-1].Symbol == "." {
		first -= 2
	}
	if first < 0 {
		return nil
	}
	kind := c.kindNamed(before[first])
	for i := first + 2; i < len(before) && kind != nil; i += 2 {
		field, ok := kind.Fields.Find(before[i].Key)
		if !ok || field.Type.List || len(field.Type.Forms) == 0 {
			return nil
		}
		kind = field.Type.Forms[0].Kind
	}
	return kind
}

func (c completer) kindNamed(t lang.Token) *schema.Kind {
	meanings := c.state.Lookup(t.Key)
	switch {
	case t.Symbol == ")" || t.Means("last"):
		return c.Result()
	case c.resolver.IsEncounter(t.Name):
		return c.Kinds.All[schema.FightKind]
	case c.combatant(t) != nil:
		return c.Combatant()
	case len(meanings.Entities) > 0:
		return c.Kinds.All[c.state.Entity(meanings.Entities[0]).Kind]
	case meanings.Bound || t.Means("turn") || t.Means("it") || slices.ContainsFunc(selectors, t.Means):
		return c.Combatant()
	default:
		return nil
	}
}
