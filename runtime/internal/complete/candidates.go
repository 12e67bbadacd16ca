package complete

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

func declared(words ...*schema.Word) []candidate {
	candidates := make([]candidate, len(words))
	for i, word := range words {
		candidates[i] = candidate{english: append([]string{word.Name}, word.Aliases...), german: word.German}
	}
	return candidates
}

func names(all []string) []candidate {
	candidates := make([]candidate, len(all))
	for i, name := range all {
		candidates[i] = candidate{english: []string{name}, isName: true}
	}
	return candidates
}

func keywordsWhere(wanted func(lang.Keyword) bool) []candidate {
	var candidates []candidate
	for _, keyword := range lang.Keywords() {
		if wanted(keyword) {
			candidates = append(candidates, candidate{english: []string{keyword.English}, german: keyword.German})
		}
	}
	return candidates
}

func keywords(english ...string) []candidate {
	return keywordsWhere(func(keyword lang.Keyword) bool { return slices.Contains(english, keyword.English) })
}

func role(roles ...string) []candidate {
	return keywordsWhere(func(keyword lang.Keyword) bool { return slices.Contains(roles, keyword.Role) })
}

// selectors are the keywords that pick a combatant in a tactic.
var selectors = []string{"self", "nearest", "foe", "weakest", "strongest", "random", "ally"}

func (c completer) combatants() []candidate { return names(c.resolver.Combatants()) }

func (c completer) sides() []candidate {
	return names(c.state.Names(func(meanings state.Meanings) bool { return meanings.Side != 0 || meanings.IsGroup }))
}

func (c completer) entities(wanted func(*state.Entity) bool) []candidate {
	return names(c.resolver.Entities(wanted))
}

func (c completer) conditions() []candidate {
	effects := c.entities(func(entity *state.Entity) bool { return c.Kinds.All[entity.Kind].Effect })
	return append(declared(c.Conditions.Words()...), effects...)
}

// combatant returns nil unless a token names one.
func (c completer) combatant(t lang.Token) *state.Entity {
	return c.state.Pick(c.state.Lookup(t.Key), (*state.Entity).IsCombatant)
}

// values offers what a type takes. Gear is that of the owner, unless that is nil.
func (c completer) values(takes *schema.Type, owner *state.Entity) []candidate {
	var candidates []candidate
	for _, form := range takes.Forms {
		switch form.Base {
		case schema.OfSet:
			candidates = append(candidates, declared(form.Set.Words.Words()...)...)
		case schema.AnyCondition:
			candidates = append(candidates, c.conditions()...)
		case schema.Flag:
			candidates = append(candidates, keywords("true", "false")...)
		case schema.OfKind:
			candidates = append(candidates, c.ofKind(form.Kind, owner)...)
		default:
		}
	}
	return candidates
}

func (c completer) ofKind(kind *schema.Kind, owner *state.Entity) []candidate {
	if kind.Index == schema.CombatantKind {
		return c.combatants()
	}
	candidates := c.entities(func(entity *state.Entity) bool {
		if entity.Kind != kind.Index || owner == nil || !kind.Gear {
			return entity.Kind == kind.Index
		}
		_, carried := c.state.Carried(owner.ID, entity)
		return carried
	})
	for _, item := range c.Items.All {
		if item.Kind == kind {
			candidates = append(candidates, declared(&item.Word)...)
		}
	}
	return candidates
}
