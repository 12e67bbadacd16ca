package lesson

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
)

// A lesson's checks and its later steps count on its own dice. So a line with the learner's dice is judged with the
// lesson's, shown with the learner's, and then taken back and played for good with the lesson's.

// switchDice carries out `dice ask` and `dice auto`, and reports whether a statement is one of them.
func (a *attempt) switchDice(statement *lang.Statement) bool {
	word, ok := statement.Node.(*lang.Table)
	if !ok || word.Keyword != "dice" {
		return false
	}
	switch mode, _, _ := word.Args.Name(); {
	case lang.Means(mode, "ask"):
		a.ownDice = true
		a.tell(screen.Plain, "From now on you throw the dice of your lines. `dice auto` ends that.", "Ab jetzt wirfst du die Würfel deiner Zeilen selbst. `würfel automatisch` beendet das.")
	case lang.Means(mode, "auto"):
		a.ownDice = false
		a.tell(screen.Plain, "The lesson throws the dice again.", "Die Lektion würfelt wieder selbst.")
	default:
		return false
	}
	a.write(screen.Accent, a.prompt)
	return true
}

// wantsOwnDice reports whether lines are to be played with the learner's dice: those that are asked for, or a rolls clause
// that is not the lesson's. That is only for lines that solve the task and throw any. It leaves no trace.
func (a *attempt) wantsOwnDice(ctx context.Context, statements []*lang.Statement) bool {
	typedDice := slices.ContainsFunc(statements, func(statement *lang.Statement) bool { return len(statement.Rolls) > 0 })
	if typedDice && a.solves(ctx, statements) {
		return false
	}
	return (typedDice || a.ownDice) && len(a.dice) > 0 && a.solves(ctx, withoutDice(statements))
}

func (a *attempt) solves(ctx context.Context, statements []*lang.Statement) bool {
	defer a.session.History().Return(a.start)
	for _, statement := range statements {
		if _, err := a.session.PlaySilently(ctx, statement, a.dice...); err != nil {
			return false
		}
	}
	return a.session.passes(ctx, a.exercise)
}

func withoutDice(statements []*lang.Statement) []*lang.Statement {
	bare := make([]*lang.Statement, len(statements))
	for i, statement := range statements {
		bare[i] = &lang.Statement{Span: statement.Bare, Bare: statement.Bare, Node: statement.Node}
	}
	return bare
}

// throwOwn plays lines that solve the task, first with the learner's dice and then with the lesson's.
func (a *attempt) throwOwn(ctx context.Context, typed *lang.Source, statements []*lang.Statement) (done bool, err error) {
	if a.ownDice {
		asking, _ := lang.Parse(lang.NewSource(repl.SourceName, "dice ask")) // it is well formed
		_, err = a.session.PlaySilently(ctx, asking[0])
	}
	for i := 0; err == nil && i < len(statements); i++ {
		err = a.session.PlayWith(ctx, statements[i], nil)
	}
	a.session.History().Return(a.start)
	if errors.Is(err, io.EOF) || errors.Is(err, context.Canceled) && !a.Console.Interactive() {
		return false, err
	}
	if err != nil {
		a.session.ShowError(err)
		return false, nil
	}
	a.tell(screen.Good, "Right.", "Richtig.")
	a.tell(screen.Plain, "That is how it goes with your dice. The lesson goes on from its own:", "So geht es mit deinen Würfeln aus. Die Lektion rechnet mit ihren eigenen weiter:")
	for _, statement := range withoutDice(statements) {
		if err := a.session.PlayWith(ctx, statement, a.dice); err != nil {
			return false, err
		}
	}
	return true, a.accept(ctx, typed)
}
