package advice

import (
	"context"
	"errors"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/advice/rollout"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/interp"
)

// Question gives each answer to a question its worth. A rule cannot be resumed, so each rollout plays the statement again,
// with the dice and the answers up to the question and its own from there on.
// If the context ends, its error comes with the best so far, if there is any.
func (a *Adviser) Question(ctx context.Context, asked *interp.Question, options Options) (found *Advice, err error) {
	if asked.Before.Rules() != a.in.Loaded || a.in.Loaded == nil {
		return nil, errNoFightAsked
	}
	err = a.pool.Use(ctx, func(in *interp.Interpreter) error {
		position, err := positionOf(in, asked)
		if err != nil {
			return err
		}
		field := make([]*entry, len(asked.Answers))
		for i, text := range asked.Answers {
			field[i] = &entry{text: text, answer: i + 1, tactic: i+1 == asked.Default, opening: answering(asked, i+1)}
		}
		r := a.newRace(ctx, position, options)
		r.plan(field, a.Work)
		r.compared = len(field)
		if r.err == nil {
			field = r.final(field, rollout.EndFacts)
		}
		found, err = r.conclude(asked.Chooser.Name, field)
		return err
	})
	return found, err
}

var errNoFightAsked = message.New("this question comes in no fight, so no answer has a chance to win",
	"diese Frage fällt in keinen Kampf, also hat keine Antwort eine Siegchance")

// positionOf returns the position before a question's statement, as the chooser's side sees it.
func positionOf(in *interp.Interpreter, asked *interp.Question) (*rollout.Position, error) {
	if !asked.InFight {
		return nil, errNoFightAsked
	}
	in.State.Restore(asked.Before.State())
	position := rollout.NewPosition(in.Game, in.State.Side(asked.Side))
	position.Replays = true
	return position, nil
}

// answering plays a question's statement with one answer. The statement's own rolls clause is left out: what it has fixed so far
// is among the casts, and the rest are dice still to come. A later part of it may well be refused after another answer.
func answering(asked *interp.Question, answer int) rollout.Opening {
	statement, casts := *asked.Statement, asked.Answered(answer)
	statement.Rolls = nil
	return func(in *interp.Interpreter) error {
		in.Dice.Table.PlayerControl = asked.Before.PlayerControl()
		_, err := in.Dice.Table.Rerun(casts, func() error { return in.Exec(&statement) })
		if errors.Is(err, diag.ErrRefused) {
			return nil
		}
		return err
	}
}
