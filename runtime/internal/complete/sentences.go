package complete

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// sentence offers what could follow the start of an action that is said as a sentence. The actor is nil if it is not known.
func (c completer) sentence(actor *state.Entity, said tokens) (candidates []candidate) {
	var phrase lang.Phrase
	if !c.hasRules() {
		return nil
	}
	if len(said) > 0 {
		text := lang.Span{Source: said[0].Source, Start: said[0].Start, End: said.last().End}.Excerpt()
		if said.last().Symbol == "," {
			text = text[:len(text)-1]
		}
		statements, err := lang.Parse(lang.NewSource("", "then "+text))
		if err != nil || len(statements) != 1 {
			return nil
		}
		phrase = statements[0].Node.(*lang.Then).Actions[0]
	}
	next := c.resolver.Grammar().Next(phrase, c.resolver)
	for _, param := range next.Params {
		candidates = append(candidates, c.argument(binding{}, param, actor)...)
	}
	for _, word := range next.Words {
		candidates = append(candidates, candidate{only: &word.Language, english: []string{word.Text}})
	}
	if next.Complete {
		candidates = append(candidates, keywords("and", "rolls")...)
	}
	return candidates
}

// inReserve marks candidates that are offered only for typed letters with which no other begins.
func inReserve(candidates ...[]candidate) []candidate {
	all := slices.Concat(candidates...)
	for i := range all {
		all[i].reserve = true
	}
	return all
}

// turnOf completes a line that starts with no keyword: after the actor's name, or after what is meant for whoever is next.
func (c completer) turnOf(line tokens) []candidate {
	if actor := c.combatant(line[0]); actor != nil {
		return c.turn(actor, line[1:])
	}
	if len(line) > 1 && c.combatant(line[1]) != nil && c.sentence(nil, line[:1]) == nil { // after an article
		return c.turn(c.combatant(line[1]), line[2:])
	}
	if unnamed := c.turn(nil, line); unnamed != nil {
		return unnamed
	}
	return c.turn(nil, line[1:])
}
