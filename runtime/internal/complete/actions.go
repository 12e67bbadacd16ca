package complete

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

func (c completer) tacticLine(line tokens) []candidate {
	actions, ok := line.afterSymbol(":")
	switch {
	case len(line) == 0:
		return keywordsWhere(func(keyword lang.Keyword) bool {
			return keyword.Role == "word" && slices.Contains([]string{"when", "otherwise", "on"}, keyword.English)
		})
	case line[0].Means("on"):
		return c.reaction(line[1:])
	case ok:
		return c.turn(nil, actions)
	default:
		return c.expression(line[1:])
	}
}

// reaction completes what follows a tactic's `on`.
func (c completer) reaction(rest tokens) []candidate {
	if len(rest) == 0 {
		return declared(c.Questions.Words()...)
	}
	question, known := c.Questions.Find(rest[0].Key)
	if !known {
		question = &schema.Question{}
	}
	if answer, ok := rest.afterSymbol(":"); ok {
		return byPosition(answer, declared(question.Answers.All...), keywords("with"), c.entities(func(*state.Entity) bool { return true }))
	}
	if len(rest) == 1 {
		return keywords("when")
	}
	if candidates := c.expression(rest[2:]); !rest[2:].endsInValue() && !rest.last().Means("is") {
		return append(declared(question.Fields.All...), candidates...)
	}
	return c.expression(rest[2:])
}

// turn completes the last of a line's actions. The actor is nil if it is not known.
func (c completer) turn(actor *state.Entity, actions tokens) []candidate {
	phrase, _ := actions.afterWord("and")
	if condition, ok := phrase.afterWord("where"); ok {
		return c.expression(condition)
	}
	if len(phrase) == 0 {
		return append(declared(c.Actions.Words()...), inReserve(c.sentence(actor, nil))...)
	}
	action, ok := c.Actions.Find(phrase[0].Key)
	if !ok {
		return c.sentence(actor, phrase)
	}
	return append(c.arguments(action, actor, phrase[1:]), inReserve(c.sentence(actor, phrase))...)
}

// binding is how far an action's arguments have got.
type binding struct {
	// args are the positional ones still to come, and options those not yet given.
	args, options []*schema.Param
	// awaited is the option whose value comes next, and latest what took the last value.
	awaited, latest *schema.Param
	given           map[string]lang.Token
}

func bind(action *schema.Action, operands tokens) binding {
	b := binding{args: action.Args, options: slices.Clone(action.Options.All), given: map[string]lang.Token{}}
	for _, operand := range operands {
		option, isOption := action.Options.Find(operand.Key)
		switch {
		case b.awaited != nil:
			b.given[b.awaited.Name], b.latest, b.awaited = operand, b.awaited, nil
		case isOption && !operand.Quoted && b.mayEnd():
			b.args, b.options = nil, slices.DeleteFunc(b.options, func(other *schema.Param) bool { return other == option })
			if !option.Type.IsFlag() {
				b.awaited = option
			}
		case len(b.args) > 0:
			if b.given[b.args[0].Name], b.latest = operand, b.args[0]; !b.latest.Type.List {
				b.args = b.args[1:]
			}
		}
	}
	return b
}

// mayEnd reports whether the positional arguments could end here.
func (b binding) mayEnd() bool {
	return !slices.ContainsFunc(b.args, func(arg *schema.Param) bool { return !arg.Optional && arg != b.latest })
}

func (c completer) arguments(action *schema.Action, actor *state.Entity, rest tokens) []candidate {
	operands, open := rest.operands()
	b := bind(action, operands)
	switch {
	case open && b.latest != nil:
		return c.argument(b, b.latest, actor)
	case b.awaited != nil:
		return c.argument(b, b.awaited, actor)
	}
	var candidates []candidate
	if len(b.args) > 0 {
		candidates = c.argument(b, b.args[0], actor)
	}
	if !b.mayEnd() {
		return candidates
	}
	for _, option := range b.options {
		candidates = append(candidates, declared(&option.Word)...)
	}
	if _, isAction := c.Actions.Named(action.Name); isAction {
		candidates = append(candidates, keywords("and")...)
	}
	return append(candidates, keywords("rolls")...)
}

func (c completer) argument(b binding, param *schema.Param, actor *state.Entity) []candidate {
	owner := actor
	if param.Unowned || param.Owner != "" {
		owner = c.combatant(b.given[param.Owner])
	}
	candidates := c.values(&param.Type, owner)
	if len(param.Type.Forms) > 0 && param.Type.Forms[0].Kind == c.Combatant() && actor == nil {
		candidates = append(candidates, keywords(selectors...)...)
	}
	return candidates
}

// rolls completes a rolls clause: a purpose, or its roller before it.
func (c completer) rolls(clause tokens) []candidate {
	switch entry, _ := clause.afterSymbol(","); {
	case len(entry) == 0:
		return append(declared(c.Purposes.Words()...), c.combatants()...)
	case entry.last().Symbol == ".":
		return declared(c.Purposes.Words()...)
	case slices.ContainsFunc(entry, func(t lang.Token) bool { return t.Means("choice") }):
		var answers []candidate
		for _, question := range c.Questions.All {
			answers = append(answers, declared(question.Answers.All...)...)
		}
		return answers
	default:
		return keywords("sum")
	}
}
