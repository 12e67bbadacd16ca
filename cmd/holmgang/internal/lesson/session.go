package lesson

import (
	"context"
	"errors"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

// session is the REPL in which a lesson is played.
type session struct{ *repl.REPL }

// newSession returns a session with a seed of its own, so that dice which a lesson leaves open are the same for all.
func newSession(ctx context.Context, config repl.Config) (session, error) {
	table, err := repl.New(config)
	if err != nil {
		return session{}, err
	}
	seeding, _ := lang.Parse(lang.NewSource("", "seed 1")) // it is well formed
	s := session{table}
	return s, s.playPassages(ctx, passage{statements: seeding})
}

// dryRun reports the first thing that fails if steps are played with their own solutions. It leaves no trace.
func (s session) dryRun(ctx context.Context, steps []*step) error {
	defer s.History().Return(s.History().Mark())
	for _, next := range steps {
		if err := s.playPassages(ctx, next.before...); err != nil {
			return err
		}
		if next.exercise != nil && next.exercise.isTask() {
			if _, err := s.solve(ctx, next.exercise); err != nil {
				return err
			}
		}
		if err := s.playPassages(ctx, next.after...); err != nil {
			return err
		}
	}
	return nil
}

func (s session) playPassages(ctx context.Context, passages ...passage) error {
	for _, next := range passages {
		for _, statement := range next.statements {
			if _, err := s.PlaySilently(ctx, statement); err != nil {
				return err
			}
		}
	}
	return nil
}

// solve plays a task's solution silently, which must be what makes its check hold, and returns the dice that fell.
func (s session) solve(ctx context.Context, task *exercise) ([]runtime.Cast, error) {
	at := task.check.Place()
	if s.passes(ctx, task) {
		return nil, lang.Errorf(at, "this holds before the task is done", "das gilt schon, bevor die Aufgabe gelöst ist")
	}
	dice, err := s.PlaySilently(ctx, task.solution)
	if err != nil {
		return nil, err
	}
	err = s.check(ctx, task)
	if failure := (*lang.Error)(nil); errors.Is(err, runtime.ErrFailed) && errors.As(err, &failure) {
		return nil, lang.Errorf(failure.Span, "the solution does not pass its check: %s", "die Lösung besteht ihre Prüfung nicht: %s", failure.Message)
	}
	return dice, err
}

// diceFor returns the dice of a task's solution. It leaves no trace.
func (s session) diceFor(ctx context.Context, task *exercise) ([]runtime.Cast, error) {
	defer s.History().Return(s.History().Mark())
	return s.solve(ctx, task)
}

// passes reports whether a task is done. A check that cannot be read yet, as of a roll that was not made, does not hold.
func (s session) passes(ctx context.Context, task *exercise) bool { return s.check(ctx, task) == nil }

func (s session) check(ctx context.Context, task *exercise) error {
	at := task.check.Place()
	_, err := s.PlaySilently(ctx, &lang.Statement{Span: at, Bare: at, Node: &lang.Expect{Condition: task.check}})
	return err
}
