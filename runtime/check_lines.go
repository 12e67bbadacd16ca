package runtime

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// leaf checks a statement that holds no others.
func (c *checker) leaf(statement *lang.Statement) {
	switch node := statement.Node.(type) {
	case *lang.Line:
		c.headed(statement, node)
	case *lang.Binding:
		c.binding(statement, node)
	case *lang.Tactic:
		c.tactic(statement, node)
	case *lang.Then:
		c.phrases(node.Actions)
	case *lang.Clock:
		c.started = c.started || node.Keyword == "start"
		c.needsStart(statement.Bare)
	case *lang.Fight:
		c.started = true
		c.want(node.Until, sortTruth)
		c.noteFight(statement.Bare)
	case *lang.Odds:
		if node.Line != nil {
			c.turnLine(node.Line)
		}
		c.infer(node.Question)
	case *lang.Roll:
		c.infer(node.Value)
	case *lang.Say:
		c.withoutDice(node.Value, sortUnknown)
	case *lang.Expect:
		c.withoutDice(node.Condition, sortTruth)
	case *lang.Terrain:
		if c.certain(node.From) && c.certain(node.To) {
			c.carryOut(statement)
		}
	default:
		c.mastersWord(statement)
	}
}

func (c *checker) mastersWord(statement *lang.Statement) {
	switch node := statement.Node.(type) {
	case *lang.Set:
		if kind := c.infer(node.Target.Of).kind; kind != nil {
			c.usage.mention(node.Value)
			field, err := writableField(kind, node.Target.Name)
			if c.report(err); err == nil {
				c.argument(fieldSlot(field), node.Value, false)
				c.announceSide(field, node.Value)
			}
		}
	case *lang.Apply:
		c.conditionOn(node.Condition, node.Target)
		c.lasting(node.For)
		c.combatant(node.Until)
	case *lang.Remove:
		c.conditionOn(node.Condition, node.Target)
	case *lang.Postpone:
		c.combatant(node.Target)
		c.lasting(&node.By)
	default:
		c.carryOut(statement)
	}
}

func (c *checker) conditionOn(condition lang.Name, target lang.Expr) {
	if !c.unsure[condition.Key] {
		_, err := c.condition(condition)
		c.report(err)
	}
	c.combatant(target)
}

func (c *checker) lasting(duration *lang.Duration) {
	if duration != nil {
		c.report(locate(c.checkClock(duration.Unit), duration.Span))
		c.want(duration.Amount, sortNumber)
	}
}

func (c *checker) needsStart(at lang.Span) {
	if !c.started {
		c.report(locate(c.engine.NeedFight(), at))
		c.started = true
	}
}

func (c *checker) headed(statement *lang.Statement, node *lang.Line) {
	if kind, ok := c.kindOf(node.Head); ok {
		c.declaration(statement, node, kind)
	} else if command, ok := c.engine.Schema.Commands.Find(node.Head.Key); ok && !node.Head.Quoted {
		bound, err := bindCommand(node, command)
		if c.report(err); err == nil {
			c.arguments(bound)
		}
	} else if bound := c.turnLine(node); !allFree(bound) {
		c.needsStart(node.Head.Span)
	}
}

func (c *checker) turnLine(node *lang.Line) []*boundAction {
	if c.unsure[node.Head.Key] {
		return c.phrases(node.Phrases)
	}
	if _, _, err := c.bindTurn(node); err != nil {
		c.report(err)
		if _, known := c.resolveCombatant(node.Head); known != nil || node.Braced {
			return nil
		}
	}
	return c.phrases(node.Phrases)
}

func (c *checker) phrases(phrases []lang.Phrase) []*boundAction {
	var all []*boundAction
	for _, phrase := range phrases {
		if phrase.Empty() {
			continue
		}
		bound, err := c.bindActions([]lang.Phrase{phrase})
		if c.report(err); err == nil {
			c.arguments(bound[0])
			all = append(all, bound[0])
		}
	}
	return all
}

func (c *checker) arguments(bound *boundAction) {
	for _, arg := range bound.args {
		if arg.expr != nil {
			c.argument(paramSlot(arg.param), arg.expr, c.maybe == 0)
		}
	}
}

// argument checks the value for a slot: fully if it is the same in any play, else its names.
func (c *checker) argument(to slot, expr lang.Expr, bounded bool) {
	if !c.certain(expr) {
		c.infer(expr)
		return
	}
	v, err := c.evalFor(to, expr)
	if err == nil && bounded {
		err = checkBounds(to, v, expr.Place())
	}
	c.report(err)
}

func (c *checker) binding(statement *lang.Statement, node *lang.Binding) {
	if node.Keyword == "measure" {
		c.carryOut(statement)
		c.deferred = append(c.deferred, func() { c.withoutDice(node.Value, sortUnknown) })
		return
	}
	before := len(c.Errors)
	c.infer(node.Value)
	if c.certain(node.Value) && c.maybe == 0 && len(c.Errors) == before {
		c.unsure[node.Name.Key] = !c.carryOut(statement)
		return
	}
	// Any value will do for one that only play can tell; the real one is better where there is one.
	v, err := c.evalRolled(node.Value)
	if err != nil {
		v = value.OfInt(1)
	}
	c.report(c.setVariable(node.Name, v))
	c.unsure[node.Name.Key] = true
}

func (c *checker) tactic(statement *lang.Statement, node *lang.Tactic) {
	if c.maybe == 0 || c.state.Lookup(node.Name.Key).Tactic == nil {
		if !c.carryOut(statement) {
			c.broken[node.Name.Key] = true
		}
	}
	c.usage.declare(node.Name, false)
	c.deferred = append(c.deferred, func() {
		c.maybe++
		for _, line := range node.Lines {
			c.want(line.When, sortTruth)
			c.phrases(line.Actions)
		}
		c.maybe--
	})
}

func (c *checker) declaration(statement *lang.Statement, node *lang.Line, kind *schema.Kind) {
	var name lang.Name
	if len(node.Phrases) > 0 {
		name, _, _ = node.Phrases[0].Name()
		c.usage.note(node, name)
	}
	before := len(c.Errors)
	certain := true
	for _, entry := range node.Entries {
		field, err := writableField(kind, entry.Field)
		if c.report(err); err == nil && entry.Value != nil {
			c.argument(fieldSlot(field), entry.Value, c.maybe == 0)
			certain = certain && c.certain(entry.Value)
		}
	}
	switch meanings := c.state.Lookup(name.Key); {
	case c.maybe > 0 && (meanings.IsGroup || len(meanings.Entities) > 0):
	case len(c.Errors) > before:
		c.broken[name.Key] = true
	case !certain:
		if c.atomically(&lang.Statement{Span: statement.Span, Bare: statement.Bare, Node: node}) != nil {
			c.broken[name.Key] = true
		}
	case c.carryOut(statement):
		c.checkTacticLater(c.state.Pick(c.state.Lookup(name.Key), func(e *state.Entity) bool { return e.Kind == schema.CombatantKind }), name)
	default:
		c.broken[name.Key] = true
	}
	if c.broken[name.Key] {
		c.announceSides([]*lang.Statement{statement})
	}
}

func (c *checker) checkTacticLater(entity *state.Entity, name lang.Name) {
	if group := c.state.Lookup(name.Key).Group; len(group) > 0 {
		entity = c.state.Entity(group[0])
	}
	if entity == nil || !entity.IsCombatant() {
		return
	}
	c.deferred = append(c.deferred, func() {
		if named := entity.Values[schema.TacticField]; !c.broken[lang.Fold(named.Text())] {
			_, err := c.tacticOf(entity)
			c.report(err)
		}
	})
}

// noteBrokenLines takes the second word of each line with a syntax error for a name that it failed to declare.
func (c *checker) noteBrokenLines() {
	for _, err := range c.Errors {
		if err.Source == nil {
			continue
		}
		text := err.Source.Text[:min(err.Start, len(err.Source.Text))]
		if open := strings.LastIndexByte(text, '{'); open > strings.LastIndexByte(text, '}') {
			c.noteBroken(text[:open])
		}
		c.noteBroken(text)
	}
}

func (c *checker) noteBroken(before string) {
	if words := strings.Fields(before[strings.LastIndexByte(before, '\n')+1:]); len(words) > 1 && !takesExpression(words[0]) {
		c.broken[lang.Fold(strings.Trim(words[1], `"{`))] = true
	}
}

func takesExpression(firstWord string) bool {
	return slices.ContainsFunc([]string{"expect", "say", "roll", "if", "while"}, func(keyword string) bool {
		return lang.Means(lang.Name{Key: lang.Fold(firstWord)}, keyword)
	})
}

// followsFromBroken reports whether an error is about a name that failed to be declared, or about a member of such a group.
func (c *checker) followsFromBroken(err *lang.Error) bool {
	key := lang.Fold(strings.Trim(err.Excerpt(), `"`))
	return key != "" && (c.broken[key] || c.broken[strings.TrimRight(key, "0123456789")])
}
