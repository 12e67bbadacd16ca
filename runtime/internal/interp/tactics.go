package interp

import (
	"errors"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/record"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// tactics is the engine.Policy of a script: each combatant's own tactic, unless the players control it.
type tactics struct {
	*game.Game
	eval  *eval.Evaluator
	hooks *Hooks
}

// Plays implements engine.Policy.
func (t *tactics) Plays(actor value.ID) bool {
	if !t.Dice.Table.Controls(t.State.Entity(actor).Identity) {
		return true
	}
	t.Narrator.TellOf("your_turn", actor)
	return false
}

// Choose implements engine.Policy.
func (t *tactics) Choose(e *engine.Engine, actor value.ID) (played bool, err error) {
	tactic, err := t.Names.TacticOf(t.State.Entity(actor))
	for i := 0; err == nil && tactic != nil && i < len(tactic.Lines) && !played; i++ {
		played, err = t.try(e, actor, &tactic.Lines[i], t.State.Lookup(tactic.Name.Key).TacticKept)
	}
	return played, err
}

func (t *tactics) try(e *engine.Engine, actor value.ID, line *lang.TacticLine, kept state.Kept) (played bool, err error) {
	var actions []value.Value
	t.State.Shadow(kept, func() { actions, err = t.chooseLine(actor, line) })
	// A record spells out what was chosen, so it has no use for the dice that chose it.
	t.Dice.Log.Take()
	if errors.Is(err, diag.ErrRefused) || err == nil && actions == nil {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	if played, err = e.Try(actor, actions); played && t.hooks.TacticLine != nil {
		t.hooks.TacticLine(line)
	}
	return played, diag.Locate(err, line.Span)
}

// chooseLine returns a tactic line's actions if its condition holds.
func (t *tactics) chooseLine(actor value.ID, line *lang.TacticLine) ([]value.Value, error) {
	if line.When != nil {
		outer := t.eval.Scope.Self
		t.eval.Scope.Self = actor
		holds, err := t.eval.Truth(line.When)
		t.eval.Scope.Self = outer
		if err != nil || !holds {
			return nil, err
		}
	}
	bound, err := t.Names.Actions(line.Actions)
	if err != nil {
		return nil, err
	}
	return t.eval.Actions(actor, bound)
}

// observer is the engine.Observer of a script.
type observer struct {
	*record.Recorder
	hooks *Hooks
}

func (o observer) Played(actor value.ID, actions []value.Value) error {
	o.hooks.played(actions)
	return o.Recorder.Played(actor, actions)
}
