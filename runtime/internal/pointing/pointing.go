// Package pointing turns what a person points at into ordinary lines: what a combatant can do and to whom, where it can
// go, and what would come of a line. It makes lines from the declarations, reads them back as a script's, and tries them
// on a saved state, so it knows no game and changes nothing. Start at Pointer.Offers.
package pointing

import (
	"cmp"
	"errors"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/inspect"
	"github.com/holmgang/holmgang/runtime/internal/odds"
	"github.com/holmgang/holmgang/runtime/internal/prompt"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Pointer answers for one game, in one language.
type Pointer struct {
	*game.Game
	eval      *eval.Evaluator
	odds      *odds.Solver
	inspector *inspect.Inspector
	language  message.Language
}

// New returns a pointer for an evaluator's game.
func New(evaluator *eval.Evaluator, solver *odds.Solver, language message.Language) *Pointer {
	return &Pointer{Game: evaluator.Game, eval: evaluator, odds: solver, inspector: inspect.New(evaluator, solver), language: language}
}

// turn is a combatant's turn on a saved state, waiting for a line.
type turn struct {
	*Pointer
	actor value.ID
	// continued says that it is the turn just played. One that is not due is only supposed.
	continued, due bool
	// head is what its lines begin with.
	head string
}

// inTurn does something in the turn that a combatant's next line would belong to, and leaves no trace.
func (p *Pointer) inTurn(actor *state.Entity, continued bool, do func(turn) error) error {
	t := turn{Pointer: p, actor: actor.ID, continued: continued, due: true, head: p.spell("then")}
	if !continued {
		t.head = prompt.Prompt{Game: p.inspector}.Name(actor)
	}
	return p.inspector.Try(func() error {
		if p.State.Running && !continued {
			err := p.Engine.Reach(t.actor)
			if t.due = err == nil; diag.AsRefusal(err) != nil {
				err = p.Engine.GiveTurn(t.actor)
			}
			if err != nil {
				return err
			}
		}
		return do(t)
	})
}

// inTurnOf is inTurn for the turn that a line names. It passes on the line's actions, as they are written.
func (p *Pointer) inTurnOf(line string, do func(t turn, actions string) error) error {
	line = strings.TrimSpace(line)
	statement, err := parse(line)
	if err != nil {
		return err
	}
	var actor value.ID
	var phrases []lang.Phrase
	_, continued := statement.Node.(*lang.Then)
	switch node := statement.Node.(type) {
	case *lang.Then:
		actor, err = p.Engine.Resume()
		phrases = node.Actions
	case *lang.Line:
		actor, err = p.Names.Combatant(node.Head)
		phrases = node.Phrases
	}
	if err != nil || len(phrases) == 0 || phrases[0].Empty() {
		return cmp.Or(err, error(errNoTurn))
	}
	return p.inTurn(p.State.Entity(actor), continued, func(t turn) error { return do(t, line[phrases[0].Start:]) })
}

var errNoTurn = message.New("this line is nobody's turn", "diese Zeile ist kein Zug")

func parse(line string) (*lang.Statement, error) {
	statements, err := lang.Parse(lang.NewSource("", line))
	if err != nil || len(statements) != 1 {
		return nil, cmp.Or(err, error(errNoTurn))
	}
	return statements[0], nil
}

func (t turn) line(actions string) string { return t.head + " " + actions }

// read works out the turn's line of some actions, as the interpreter would.
func (t turn) read(actions string) ([]value.Value, error) {
	statement, err := parse(t.line(actions))
	if err != nil {
		return nil, err
	}
	var bound []*resolve.Action
	switch node := statement.Node.(type) {
	case *lang.Then:
		bound, err = t.Names.Actions(node.Actions)
	case *lang.Line:
		_, bound, err = t.Names.Turn(node)
	default:
		err = errNoTurn
	}
	if err != nil {
		return nil, err
	}
	if !resolve.AllFree(bound, t.State.Running) {
		if err := t.Engine.NeedFight(); err != nil {
			return nil, err
		}
	}
	return t.eval.Actions(t.actor, bound)
}

// check returns why the rules would not let the turn's line of one action begin, or nil.
func (t turn) check(action string) error {
	return t.inspector.Try(func() error {
		actions, err := t.read(action)
		if err == nil {
			err = t.Engine.Begin(t.actor, actions, t.continued)
		}
		if err == nil {
			err = t.Engine.Step()
		}
		return err
	})
}

// reason words why a line fails, without its place.
func (p *Pointer) reason(err error) string {
	if refusal := diag.AsRefusal(err); refusal != nil {
		return refusal.Message.In(p.language)
	}
	if placed, ok := errors.AsType[*lang.Error](diag.Locate(err, lang.Span{})); ok {
		return placed.Message.In(p.language)
	}
	return err.Error()
}

func (p *Pointer) spell(keyword string) string { return lang.Spell(keyword).In(p.language) }

func (p *Pointer) combatant(name string) (*state.Entity, error) {
	id, err := p.Names.Combatant(lang.Name{Text: name, Key: lang.Fold(name), Quoted: true})
	if err != nil {
		return nil, err
	}
	return p.State.Entity(id), nil
}
