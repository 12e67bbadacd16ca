package check

import (
	"errors"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// simple checks a statement that holds no others.
func (c *checker) simple(statement *lang.Statement) {
	switch node := statement.Node.(type) {
	case *lang.Line:
		c.line(statement, node)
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
		c.exprs().Want(node.Until, eval.Logical)
		c.noteFight(statement.Bare)
	case *lang.Odds:
		if node.Line != nil && c.in.Names.Continues(node.Line) {
			c.phrases(node.Line.Phrases)
		} else if node.Line != nil {
			c.turnLine(node.Line)
		}
		if node.Fight != nil {
			c.exprs().Want(node.Fight.Until, eval.Logical)
		}
		c.exprs().Infer(node.Question)
	case *lang.Roll:
		c.exprs().Infer(node.Value)
	case *lang.Say:
		c.exprs().WithoutDice(node.Value, eval.Anything)
	case *lang.Expect:
		c.exprs().WithoutDice(node.Condition, eval.Logical)
	case *lang.Terrain:
		if c.exprs().Static(node.From) && c.exprs().Static(node.To) {
			c.execute(statement)
		}
	case *lang.Set:
		if kind := c.exprs().Infer(node.Target.Of).Kind; kind != nil {
			c.usage.mention(node.Value)
			field, err := resolve.WritableField(kind, node.Target.Name)
			c.report(err)
			if err == nil {
				c.argument(resolve.FieldSlot(field), node.Value, false)
				c.in.Names.AnnounceSide(field, node.Value)
			}
		}
	case *lang.Apply:
		c.report(c.in.DeclareFreeCondition(node.Condition))
		c.exprs().Condition(node.Condition)
		c.exprs().Combatants(node.Target)
		c.checkDuration(node.For)
		c.exprs().Combatant(node.Until)
	case *lang.Remove:
		c.exprs().Condition(node.Condition)
		c.exprs().Combatants(node.Target)
	case *lang.Postpone:
		c.exprs().Combatant(node.Target)
		c.checkDuration(&node.By)
	default:
		c.execute(statement)
	}
}

func (c *checker) checkDuration(duration *lang.Duration) {
	if duration != nil {
		c.report(diag.Locate(c.in.Names.CheckClock(duration.Unit), duration.Span))
		c.exprs().Want(duration.Amount, eval.Amount)
	}
}

func (c *checker) needsStart(at lang.Span) {
	if !c.started {
		c.report(diag.Locate(c.in.Engine.NeedFight(), at))
		c.started = true
	}
}

func (c *checker) line(statement *lang.Statement, node *lang.Line) {
	if kind, command := c.in.Names.Head(node); kind != nil {
		c.declaration(statement, node, kind)
	} else if command != nil {
		bound, err := c.in.Names.Command(node, command)
		c.report(err)
		if err == nil {
			c.arguments(bound)
		}
	} else if bound := c.turnLine(node); !resolve.AllFree(bound, c.started) {
		c.needsStart(node.Head.Span)
	}
}

func (c *checker) turnLine(node *lang.Line) []*resolve.Action {
	if node = c.in.Names.WithSubject(node); c.dynamic[node.Head.Key] {
		return c.phrases(node.Phrases)
	}
	if _, _, err := c.in.Names.Turn(node); err != nil && !errors.Is(err, diag.ErrRefused) {
		c.report(err)
		if _, known := c.in.Names.Combatant(node.Head); known != nil || node.Braced {
			return nil
		}
	}
	return c.phrases(node.Phrases)
}

func (c *checker) phrases(phrases []lang.Phrase) []*resolve.Action {
	if len(phrases) == 0 || phrases[0].Empty() {
		return nil
	}
	bound, err := c.in.Names.Actions(phrases)
	if c.conditional == 0 || !errors.Is(err, diag.ErrRefused) {
		c.report(err)
	}
	if err != nil {
		bound = c.plainPhrases(phrases)
	}
	for _, action := range bound {
		c.arguments(action)
	}
	return bound
}

// plainPhrases finds the further mistakes of a faulty line, in the phrases that start with an action's name.
func (c *checker) plainPhrases(phrases []lang.Phrase) (all []*resolve.Action) {
	for i, phrase := range phrases {
		name, _, _ := phrase.Name()
		if _, plain := c.in.Schema.Actions.Find(name.Key); plain && len(phrases) > 1 {
			bound, err := c.in.Names.Actions(phrases[i : i+1])
			c.report(err)
			all = append(all, bound...)
		}
	}
	return all
}

func (c *checker) arguments(bound *resolve.Action) {
	for _, arg := range bound.Args {
		if arg.Expr != nil {
			c.argument(resolve.ParamSlot(arg.Param), arg.Expr, c.conditional == 0)
		}
	}
}

// argument checks the value for a slot: fully if it is the same in any play, else its names.
func (c *checker) argument(to resolve.Slot, expr lang.Expr, bounded bool) {
	if call := resolve.Conditional(expr); call != nil {
		c.exprs().Want(call.Args[0], eval.Logical)
		c.argument(to, call.Args[1], false)
		c.argument(to, call.Args[2], false)
		return
	}
	if _, all := expr.(*lang.All); all && !to.Type.List && !to.Type.Takes(schema.Any) {
		c.report(lang.Errorf(expr.Place(), "`%s` takes one, and `all` gives a list", "`%s` nimmt nur einen, und `alle` ergibt eine Liste", to.Word.Typed()))
	}
	if !c.exprs().Static(expr) {
		c.exprs().Infer(expr)
		return
	}
	v, err := c.in.Eval.For(to, expr)
	if err == nil && bounded {
		err = eval.CheckBounds(to, v, expr.Place())
	}
	c.report(err)
}

func (c *checker) binding(statement *lang.Statement, node *lang.Binding) {
	if node.Keyword == "measure" {
		c.execute(statement)
		c.deferred = append(c.deferred, func() { c.exprs().WithoutDice(node.Value, eval.Anything) })
		return
	}
	before := len(c.errors)
	c.exprs().Infer(node.Value)
	if c.exprs().Static(node.Value) && c.conditional == 0 && len(c.errors) == before {
		c.dynamic[node.Name.Key] = !c.execute(statement)
		return
	}
	// Any value will do for one that only play can tell; the real one is better where there is one.
	v, err := c.in.Eval.Rolled(node.Value)
	if err != nil {
		v = value.OfInt(1)
	}
	c.report(c.in.Names.SetVariable(node.Name, v))
	c.dynamic[node.Name.Key] = true
}

func (c *checker) declaration(statement *lang.Statement, node *lang.Line, kind *schema.Kind) {
	name, _ := resolve.Heading(node)
	if len(node.Phrases) > 0 {
		c.usage.note(node, name)
	}
	before := len(c.errors)
	static := true
	for _, entry := range node.Entries {
		field, err := resolve.WritableField(kind, entry.Field)
		c.report(err)
		if err == nil && entry.Value != nil {
			c.argument(resolve.FieldSlot(field), entry.Value, c.conditional == 0)
			static = static && c.exprs().Static(entry.Value)
		}
	}
	switch meanings := c.in.State.Lookup(name.Key); {
	case c.conditional > 0 && (meanings.IsGroup || len(meanings.Entities) > 0):
	case len(c.errors) > before:
		c.broken[name.Key] = true
	case !static:
		if c.in.Play(&lang.Statement{Span: statement.Span, Bare: statement.Bare, Node: node}) != nil {
			c.broken[name.Key] = true
		}
	case c.execute(statement):
		c.checkTacticLater(c.in.State.Pick(c.in.State.Lookup(name.Key), func(e *state.Entity) bool { return e.Kind == schema.CombatantKind }), name)
	default:
		c.broken[name.Key] = true
	}
	if c.broken[name.Key] {
		c.in.Names.AnnounceSides([]*lang.Statement{statement})
	}
}

// noteBrokenLines takes the second word of each line with a syntax error for a name that it failed to declare.
func (c *checker) noteBrokenLines() {
	for _, err := range c.errors {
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
