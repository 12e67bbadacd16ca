// Package prompt completes what a person types at a prompt to the line that a script would have: with the actor's name,
// `then`, `roll` or `rules` before it, or with a command first. So a history and a record hold only lines that mean the same anywhere.
// It changes nothing in the encounter. Start at [Expand].
package prompt

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime/internal/inspect"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/sentence"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Prompt is where a line was typed.
type Prompt struct {
	// Game is nil before the rules are named.
	Game *inspect.Inspector
	// Language is that of the words which are put in.
	Language message.Language
	// Seen says that a person sees the prompt, and with it what is left of a turn.
	Seen bool
}

// Expand returns the line that was meant, which is the typed one if that needs nothing or makes no sense.
func (p Prompt) Expand(typed string) string {
	line := strings.TrimSpace(typed)
	if _, isGame := rulesets.Find(lang.Fold(line)); isGame && p.Game == nil {
		return p.Language.Say("rules ", "regeln ") + line
	}
	switch node := parse(line).(type) {
	case nil:
		rolled := p.Language.Say("roll ", "wirf ") + line
		if roll, ok := parse(rolled).(*lang.Roll); ok && resolve.FirstDice(roll.Value) != nil {
			return rolled
		}
		if turn, ok := p.unnamed(line, nil); ok {
			return turn
		}
	case *lang.Line:
		if turn, ok := p.turn(line, node); ok {
			return turn
		}
	case *lang.Then:
		if turn, ok := p.afterThen(line, node); ok {
			return p.Expand(turn)
		}
	case *lang.Apply:
		if node.For != nil {
			if digits, ok := p.inDigits(node.For.Amount); ok {
				return line[:node.For.Amount.Place().Start] + digits + line[node.For.Amount.Place().End:]
			}
		}
	case *lang.Odds:
		if actor := p.asksAbout(line, node.Line); actor != nil {
			return line[:node.Line.Head.Start] + p.Name(actor) + " " + line[node.Line.Head.Start:]
		}
	}
	return typed
}

// parse returns nil unless a text is one statement.
func parse(text string) lang.Node {
	statements, err := lang.Parse(lang.NewSource("", text))
	if err != nil || len(statements) != 1 {
		return nil
	}
	return statements[0].Node
}

func (p Prompt) then(actions string) string { return p.Language.Say("then ", "dann ") + actions }

// turn completes a line that starts with no keyword, if it is a turn that needs it.
func (p Prompt) turn(text string, line *lang.Line) (string, bool) {
	if p.Game == nil || line.Braced {
		return "", false
	}
	names := p.Game.Names
	if kind, command := names.Head(line); kind != nil || command != nil {
		return "", false
	}
	if _, isWord := names.Meant(&lang.Statement{Node: line}).Node.(*lang.Table); isWord {
		if _, isAction := names.Schema.Actions.Find(line.Head.Key); !isAction {
			return "", false
		}
	}
	typed := line
	line = names.WithSubject(line)
	id, err := names.Combatant(line.Head)
	if err != nil {
		return p.unnamed(text, nil)
	}
	_, bound, err := names.Turn(line)
	if err != nil { // "Ork angreifen" starts with its target
		if turn, ok := p.unnamed(text, p.Game.State.Entity(id)); ok {
			return turn, true
		}
		return p.command(text, typed)
	}
	if resolve.AllFree(bound, p.Game.State.Running) || !p.goesOn(id, bound) {
		return "", false
	}
	if resolve.IsInverted(line) {
		return p.then(upright(text, line)), true
	}
	return p.then(text[line.Phrases[0].Start:]), true
}

// command returns the plain line of a command that is said with its combatant first: "The Orc takes 3 damage".
func (p Prompt) command(text string, line *lang.Line) (string, bool) {
	if len(line.Phrases) != 1 {
		return "", false
	}
	names, whole := p.Game.Names, line.Phrases[0].After(line.Head)
	readings, miss := sentence.New(names.Schema, names.Schema.Commands.All).Read([]lang.Phrase{whole}, names)
	if miss != nil || len(readings) > 1 || readings[0].Doubt > 0 || len(readings[0].Actions) > 1 {
		return "", false
	}
	return readings[0].Plain().In(p.Language) + strings.TrimLeft(text[whole.End:], ".!"), true
}

// inDigits spells out a number that is said as a word, unless the script has something of that name.
func (p Prompt) inDigits(amount lang.Expr) (string, bool) {
	word, ok := amount.(*lang.Word)
	if !ok || p.Game == nil || p.Game.Names.IsDeclared(word.Key) {
		return "", false
	}
	number, ok := sentence.Cardinal(word.Key)
	return strconv.FormatInt(number, 10), ok
}

// afterThen returns a line without the `then` that only means "next": "Then Mira shoots", "Dann schießt Mira".
func (p Prompt) afterThen(text string, then *lang.Then) (string, bool) {
	if p.Game == nil || len(then.Actions) == 0 {
		return "", false
	}
	names := p.Game.Names
	if bound, err := names.Actions(then.Actions); err == nil && !names.InDoubt(bound) {
		return "", false
	}
	rest := text[then.Actions[0].Start:]
	for _, turn := range []string{rest, "Danach " + rest} {
		if line, ok := parse(turn).(*lang.Line); ok && !line.Braced {
			if _, bound, err := names.Turn(names.WithSubject(line)); err == nil && !names.InDoubt(bound) {
				return turn, true
			}
		}
	}
	return "", false
}

// upright returns the actions of an inverted line with their verb first, and without the actor.
func upright(text string, line *lang.Line) string {
	tokens := line.Phrases[0].Tokens()
	verb := tokens[slices.IndexFunc(tokens, func(t lang.Token) bool { return t.BeforeSubject })]
	return verb.Excerpt() + strings.TrimRight(text[verb.End:line.Head.Start], " ") + " " + strings.TrimSpace(text[:verb.Start]) + text[line.Head.End:]
}

// goesOn reports whether a combatant's line belongs to the turn that it has just played. Where nobody else can act,
// the line could as well begin its next turn, which is what it means in a script.
func (p Prompt) goesOn(actor value.ID, bound []*resolve.Action) bool {
	if current := p.Game.Resumable(); current == nil || current.ID != actor {
		return false
	}
	alone := !slices.ContainsFunc(p.Game.State.Combatants, func(id value.ID) bool {
		return id != actor && !p.Game.State.Entity(id).Is(schema.CannotAct)
	})
	if p.Game.HasRoom(actor, bound) {
		return p.Seen && !p.Game.RestOfTurn().IsZero() || !alone
	}
	next := p.Game.NextActor()
	return !alone && (next == nil || next.ID != actor) && !p.Game.RestOfTurn().IsZero()
}

// unnamed gives an actor to a line of actions. Target is the combatant with whose name it starts, or nil.
func (p Prompt) unnamed(text string, target *state.Entity) (string, bool) {
	then, ok := parse(p.then(text)).(*lang.Then)
	if !ok || p.Game == nil || !p.Game.State.Running {
		return "", false
	}
	bound, err := p.Game.Names.Actions(then.Actions)
	if placed, ok := errors.AsType[*lang.Error](err); ok && (target != nil || resolve.StartsWithNoAction(then.Actions, placed)) {
		return "", false
	}
	current, next := p.Game.Resumable(), p.Game.NextActor()
	if !p.Game.RestOfTurn().IsZero() && (err != nil || next == nil || p.isStillFor(current, next, bound)) {
		return p.then(text), target == nil || target.ID != current.ID
	}
	if next == nil || target != nil && target.ID == next.ID {
		return "", false
	}
	return p.Name(next) + " " + text, true
}

// Name writes a combatant's name so that it can start a line.
func (p Prompt) Name(actor *state.Entity) string {
	if kind, command := p.Game.Names.Head(&lang.Line{Head: lang.Name{Key: actor.Key}}); kind != nil || command != nil {
		return lang.QuoteText(actor.Name)
	}
	return lang.QuoteName(actor.Name)
}

// asksAbout returns whom the prompt names first, if the line after `odds` is actions without a name. The line may be nil.
func (p Prompt) asksAbout(text string, line *lang.Line) *state.Entity {
	if line == nil || p.Game == nil || len(line.Phrases) == 0 || p.Game.Names.Continues(line) {
		return nil
	}
	if _, err := p.Game.Names.Combatant(p.Game.Names.WithSubject(line).Head); err == nil {
		return nil
	}
	then, ok := parse(p.then(text[line.Head.Start:line.Phrases[len(line.Phrases)-1].End])).(*lang.Then)
	if !ok {
		return nil
	}
	if _, err := p.Game.Names.Actions(then.Actions); err != nil {
		return nil
	}
	if !p.Game.RestOfTurn().IsZero() {
		return p.Game.Resumable()
	}
	return p.Game.NextActor()
}

// isStillFor reports whether actions without a name are meant for a turn that has something left, and not for the next.
// They are if they fit into it. They also are, and so will be refused, if they are aimed at the side that comes next.
func (p Prompt) isStillFor(current, next *state.Entity, bound []*resolve.Action) bool {
	if p.Game.HasRoom(current.ID, bound) {
		return true
	}
	named := p.Game.Named(bound)
	if current.Side == next.Side || len(named) == 0 {
		return current.ID != next.ID
	}
	return !slices.ContainsFunc(named, func(other *state.Entity) bool { return other.Side != next.Side })
}
