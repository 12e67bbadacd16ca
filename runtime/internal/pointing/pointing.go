// Package pointing turns what a person points at into ordinary lines: what a combatant can do and to whom, where it can
// go, and what would come of a line. It has package moves make the lines, reads them back as a script's, and tries them
// on a saved state, so it knows no game and changes nothing. Start at Pointer.Offers.
package pointing

import (
	"errors"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/inspect"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/moves"
	"github.com/holmgang/holmgang/runtime/internal/record"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Pointer answers for one game, in one language.
type Pointer struct {
	*game.Game
	eval      *eval.Evaluator
	recorder  *record.Recorder
	inspector *inspect.Inspector
	language  message.Language
}

// New returns a pointer for an interpreter that has its rules.
func New(in *interp.Interpreter, language message.Language) *Pointer {
	return &Pointer{Game: in.Game, eval: in.Eval, recorder: in.Recorder, inspector: inspect.New(in.Eval, in.Odds), language: language}
}

// turn is a combatant's turn on a saved state, waiting for a line.
type turn struct {
	*Pointer
	actor value.ID
	// continued says that it is the turn just played. One that is not due is only supposed.
	continued, due bool
	// present, unless it is nil, is the state from which the clock ran on to the turn. A line that needs no turn is played there.
	present *state.Snapshot
}

// inTurn does something in the turn that a combatant's next line would belong to, and leaves no trace.
func (p *Pointer) inTurn(actor value.ID, continued bool, do func(turn) error) error {
	t := turn{Pointer: p, actor: actor, continued: continued, due: true}
	return p.inspector.Try(func() error {
		if p.State.Running && !continued {
			t.present = p.State.Save()
			err := p.Engine.Reach(t.actor)
			t.due = err == nil
			if diag.AsRefusal(err) != nil {
				t.present, err = nil, p.Engine.GiveTurn(t.actor)
			}
			if err != nil {
				return err
			}
		}
		return do(t)
	})
}

// inTurnOf is inTurn for the turn that a line names.
func (p *Pointer) inTurnOf(line string, do func(turn) error) error {
	bound, err := moves.Read(p.Game, line)
	if err != nil {
		return err
	}
	return p.inTurn(bound.Actor, bound.Continued, do)
}

// read works out a line of the turn, as the interpreter would. It may change the state, so it belongs in a trial.
func (t turn) read(line string) ([]value.Value, error) {
	bound, err := moves.Read(t.Game, line)
	switch {
	case err != nil:
	case !resolve.AllFree(bound.Actions, t.State.Running):
		err = t.Engine.NeedFight()
	case t.present != nil:
		t.State.Restore(t.present)
	}
	if err != nil {
		return nil, err
	}
	return t.eval.Actions(t.actor, bound.Actions)
}

func (t turn) reading(line string) inspect.Line {
	return inspect.Line{Actor: t.actor, Continued: t.continued, Actions: func() ([]value.Value, error) { return t.read(line) }}
}

// try plays a line of the turn, and takes it back.
func (t turn) try(line string) (inspect.Trial, error) { return t.inspector.TryLine(t.reading(line)) }

// check returns why the rules would not let a line of one action begin, or nil. It is quicker than try.
func (t turn) check(line string) error {
	return t.inspector.Try(func() error {
		actions, err := t.read(line)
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
