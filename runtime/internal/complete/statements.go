package complete

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime/internal/reference"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

func (c completer) statement(line tokens) []candidate {
	for len(line) > 0 && line[0].Means("refuse") {
		line = line[1:]
	}
	if len(line) > 1 && line[0].Means("amend") {
		line = line[2:]
	}
	if len(line) == 0 {
		return slices.Concat(c.combatants(), role("statement", "view"), declared(c.Kinds.Words()...), declared(c.Commands.Words()...),
			inReserve(c.turn(nil, nil)))
	}
	head, rest := line[0], line[1:]
	if actor := c.combatant(head); actor != nil && (c.Kinds.Yields(head.Key) || c.Commands.Yields(head.Key)) {
		return c.turn(actor, rest)
	}
	if kind := c.kindOf(head); kind != nil {
		return c.declaration(kind, rest)
	}
	for _, keyword := range lang.Keywords() {
		if (keyword.Role == "statement" || keyword.Role == "view" && c.combatant(head) == nil) && head.Means(keyword.English) {
			return c.afterKeyword(keyword.English, rest)
		}
	}
	if command, ok := c.Commands.Find(head.Key); ok && !head.Quoted {
		return c.arguments(command, nil, rest)
	}
	return c.turnOf(line)
}

func (c completer) afterKeyword(keyword string, rest tokens) []candidate {
	operands, _ := rest.operands()
	switch keyword {
	case "rules":
		return byPosition(operands, shippedRulesets())
	case "help":
		return byPosition(operands, c.topics())
	case "option":
		return c.option(rest)
	case "then":
		return c.turn(c.currentActor(), rest)
	case "odds":
		return c.odds(rest)
	case "why":
		return byPosition(operands, slices.Concat(c.combatants(), c.entities(func(*state.Entity) bool { return true }), c.encounter()))
	case "actions":
		if len(rest) > 0 && rest[0].Means("all") && c.combatant(rest[0]) == nil {
			operands, _ = rest[1:].operands()
			return byPosition(operands, c.combatants(), c.combatants())
		}
		return byPosition(operands, append(c.combatants(), keywords("all")...), c.combatants())
	case "advise":
		return byPosition(operands, c.combatants())
	case "control":
		return append(c.sides(), c.combatants()...)
	case "dice":
		if len(rest) > 0 && rest[0].Means("ask") {
			return append(c.sides(), c.combatants()...)
		}
		return byPosition(operands, keywords("ask", "auto"))
	case "apply":
		return c.apply(operands)
	case "remove":
		if len(rest) > 1 && rest[0].Means("terrain") {
			return byPosition(operands, nil, nil, keywords("to"))
		}
		return byPosition(operands, append(c.conditions(), keywords("terrain")...), keywords("from"), append(c.combatants(), c.many()...))
	case "postpone":
		return byPosition(operands, c.combatants(), nil, c.unit())
	case "for":
		return byPosition(operands, nil, keywords("in"), c.many())
	case "wall", "difficult":
		return byPosition(operands, nil, keywords("to"))
	case "start", "next", "auto", "end":
		return byPosition(operands, keywords("rolls"))
	case "fight":
		if len(rest) == 0 {
			return keywords("until", "rolls")
		}
		return c.expression(rest[1:])
	case "let", "param", "measure":
		if value, ok := rest.afterSymbol("="); ok {
			return c.expression(value)
		}
	case "set", "expect", "say", "roll", "if", "while", "on", "repeat":
		return c.expression(rest)
	}
	return nil
}

// byPosition picks the candidates for the position after so many operands.
func byPosition(operands tokens, positions ...[]candidate) []candidate {
	if len(operands) >= len(positions) {
		return nil
	}
	return positions[len(operands)]
}

func shippedRulesets() (candidates []candidate) {
	for _, name := range rulesets.Names() {
		candidates = append(candidates, candidate{english: []string{name}})
	}
	return candidates
}

func (c completer) topics() []candidate {
	var known *schema.Schema
	if c.hasRules() {
		known = c.Schema
	}
	var candidates []candidate
	for _, topic := range reference.Topics(known) {
		candidates = append(candidates, candidate{english: topic.English, german: topic.German})
	}
	return candidates
}

func (c completer) option(rest tokens) []candidate {
	if len(rest) == 0 {
		return declared(c.Options.Words()...)
	}
	if option, ok := c.Options.Find(rest[0].Key); ok && len(rest) == 1 {
		return c.values(&option.Type, nil)
	}
	return nil
}

func (c completer) currentActor() *state.Entity {
	if !c.state.Turn.Open {
		return nil
	}
	return c.state.Entity(c.state.Turn.Actor)
}

func (c completer) odds(rest tokens) []candidate {
	if question, ok := rest.afterWord("for"); ok {
		return c.expression(question)
	}
	if len(rest) == 0 {
		return append(c.expression(rest), keywords("fight")...)
	}
	if after, ok := rest[:1].afterWord("fight"); ok && len(after) == 0 && c.combatant(rest[0]) == nil {
		if condition, ok := rest.afterWord("until"); ok {
			return append(c.expression(condition), keywords("for")...)
		} else if len(rest) == 1 {
			return keywords("until", "for")
		}
	}
	if c.combatant(rest[0]) == nil || len(rest) > 1 && rest[1].Symbol == "." {
		return c.expression(rest)
	}
	return c.turn(c.combatant(rest[0]), rest[1:])
}

func (c completer) unit() []candidate { return keywords(c.Game.Clock + "s") }

func (c completer) apply(operands tokens) []candidate {
	const firstClause = 3
	if len(operands) < firstClause {
		to := []candidate{{english: []string{"to"}, german: []string{"auf"}}}
		return byPosition(operands, c.conditions(), to, append(c.combatants(), c.many()...))
	}
	clauses := operands[firstClause:]
	if rest, ok := clauses.afterWord("until"); ok {
		return byPosition(rest, keywords("start", "end"), c.combatants())
	}
	if rest, ok := clauses.afterWord("for"); ok {
		return byPosition(rest, nil, c.unit(), keywords("until"))
	}
	return keywords("for", "until")
}

// kindOf returns the kind that a line's first word declares, or nil.
func (c completer) kindOf(head lang.Token) *schema.Kind {
	if head.Means("template") && c.hasRules() {
		return c.Combatant()
	}
	if kind, ok := c.Kinds.Find(head.Key); ok && !head.Quoted {
		return kind
	}
	return nil
}

func (c completer) declaration(kind *schema.Kind, rest tokens) []candidate {
	return byPosition(rest, nil, keywords("like"), c.entities(func(entity *state.Entity) bool { return entity.Kind == kind.Index }))
}

// entry completes inside a declaration's braces: a field that is not given yet, or its value.
func (c completer) entry(kind *schema.Kind, before tokens) []candidate {
	inside, _ := before.afterSymbol("{")
	entry, _ := inside.afterSymbol(",", "\n")
	if len(entry) > 0 {
		return c.fieldValue(kind, entry)
	}
	given := map[*schema.Field]bool{}
	for i, t := range inside {
		if field, ok := kind.Fields.Find(t.Key); ok && (i == 0 || inside[i-1].Symbol == "," || inside[i-1].Symbol == "\n") {
			given[field] = true
		}
	}
	var open []*schema.Word
	for _, field := range kind.Fields.All {
		if !field.Internal && !field.ReadOnly && !given[field] {
			open = append(open, &field.Word)
		}
	}
	return declared(open...)
}

func (c completer) fieldValue(kind *schema.Kind, entry tokens) []candidate {
	field, ok := kind.Fields.Find(entry[0].Key)
	operands, open := entry[1:].operands()
	switch {
	case !ok || len(operands) > 0 && !open:
		return nil
	case kind.Index == schema.CombatantKind && field.Index == schema.SideField:
		return names(c.state.Names(func(meanings state.Meanings) bool { return meanings.Side != 0 }))
	case kind.Index == schema.CombatantKind && field.Index == schema.TacticField:
		return names(c.state.Names(func(meanings state.Meanings) bool { return meanings.Tactic != nil }))
	default:
		return c.values(&field.Type, nil)
	}
}
