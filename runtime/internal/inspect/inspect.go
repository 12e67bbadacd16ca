// Package inspect answers what a table asks about the present: the scene, why a number is what it is, and what someone
// could do. It may play ahead to find out, but leaves everything as it was. Start at Inspector.Scene, Why and Actions,
// and at Players for the part of it that the players may know.
package inspect

import (
	"context"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/odds"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Inspector looks at one game.
type Inspector struct {
	*game.Game
	eval *eval.Evaluator
	odds *odds.Solver
}

// New returns an inspector for an evaluator's game.
func New(evaluator *eval.Evaluator, solver *odds.Solver) *Inspector {
	return &Inspector{Game: evaluator.Game, eval: evaluator, odds: solver}
}

// Combatant answers a word that takes one combatant, or none, for which it returns 0.
func (in *Inspector) Combatant(about lang.Phrase) (id value.ID, err error) {
	if about.Empty() {
		return 0, nil
	}
	expr, rest, err := about.Operand()
	if err == nil && !rest.Empty() {
		err = lang.Errorf(rest.Head(), "this is too much; one name belongs here, or none", "das ist zu viel; hierher gehört ein Name oder keiner")
	}
	if err != nil {
		return 0, err
	}
	err = in.Try(func() error {
		id, err = in.eval.Combatant(expr)
		return err
	})
	return id, err
}

// Try is DryRun for a view, which may be asked for between lines. No `on` block runs,
// what Lua prints is dropped, and modifiers know their source as if someone listened.
func (in *Inspector) Try(at func() error) (err error) {
	ctx, printLine := in.Budget.Context, in.Host.Print
	if ctx.Err() != nil { // that of a line long over
		in.Budget.Context = context.WithoutCancel(ctx)
	}
	in.Host.Print = func(string) {}
	in.eval.DryRun(func() {
		in.Narrator.Events, in.Budget.Steps, in.State.Triggers = &event.Queue{}, 0, nil
		err = at()
	})
	in.Budget.Context, in.Host.Print = ctx, printLine
	return err
}
