package complete

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

func declared(words []*schema.Word) []offer {
	offers := make([]offer, len(words))
	for i, word := range words {
		offers[i] = offer{english: append([]string{word.Name}, word.Aliases...), german: word.German}
	}
	return offers
}

func names(all []string) []offer {
	offers := make([]offer, len(all))
	for i, name := range all {
		offers[i] = offer{english: []string{name}, isName: true}
	}
	return offers
}

func plain(words []string) []offer {
	offers := make([]offer, len(words))
	for i, word := range words {
		offers[i] = offer{english: []string{word}}
	}
	return offers
}

func keywordsWhere(wanted func(lang.Keyword) bool) []offer {
	var offers []offer
	for _, keyword := range lang.Keywords() {
		if wanted(keyword) {
			offers = append(offers, offer{english: []string{keyword.English}, german: keyword.German})
		}
	}
	return offers
}

func keywords(english ...string) []offer {
	return keywordsWhere(func(keyword lang.Keyword) bool { return slices.Contains(english, keyword.English) })
}

func role(roles ...string) []offer {
	return keywordsWhere(func(keyword lang.Keyword) bool { return slices.Contains(roles, keyword.Role) })
}

// selectors are the keywords that pick a combatant in a tactic.
var selectors = []string{"self", "nearest", "foe", "weakest", "strongest", "random", "ally"}

func (c completer) combatants() []offer {
	all := make([]string, len(c.state.Combatants))
	for i, id := range c.state.Combatants {
		all[i] = c.state.Entity(id).Name
	}
	return names(all)
}

func (c completer) sides() []offer {
	return names(c.state.Names(func(meanings state.Meanings) bool { return meanings.Side != 0 || meanings.IsGroup }))
}

func (c completer) entities(wanted func(*state.Entity) bool) []offer {
	return names(c.state.Names(func(meanings state.Meanings) bool { return c.state.Pick(meanings, wanted) != nil }))
}

func (c completer) conditions() []offer {
	effects := c.entities(func(entity *state.Entity) bool { return c.Kinds.All[entity.Kind].Effect })
	return append(declared(c.Conditions.Words()), effects...)
}

// combatant returns nil unless a token names one.
func (c completer) combatant(t lang.Token) *state.Entity {
	return c.state.Pick(c.state.Lookup(t.Key), (*state.Entity).IsCombatant)
}

// values offers what a type takes. Gear is that of the carrier, unless that is nil.
func (c completer) values(takes *schema.Type, carrier *state.Entity) []offer {
	var offers []offer
	for _, form := range takes.Forms {
		switch form.Base {
		case schema.OfSet:
			offers = append(offers, declared(form.Set.Words.Words())...)
		case schema.AnyCondition:
			offers = append(offers, c.conditions()...)
		case schema.Flag:
			offers = append(offers, keywords("true", "false")...)
		case schema.OfKind:
			offers = append(offers, c.ofKind(form.Kind, carrier)...)
		default:
		}
	}
	return offers
}

func (c completer) ofKind(kind *schema.Kind, carrier *state.Entity) []offer {
	if kind.Index == schema.CombatantKind {
		return c.combatants()
	}
	offers := c.entities(func(entity *state.Entity) bool {
		if entity.Kind != kind.Index || carrier == nil || !kind.Gear {
			return entity.Kind == kind.Index
		}
		_, carried := c.state.Carried(carrier.ID, entity)
		return carried
	})
	for _, item := range c.Items.All {
		if item.Kind == kind {
			offers = append(offers, declared([]*schema.Word{&item.Word})...)
		}
	}
	return offers
}
