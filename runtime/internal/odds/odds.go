// Package odds finds how likely each answer to a question is, by playing a trial over every way that its dice can fall.
// It knows neither games nor scripts. Start at Solve.
package odds

import (
	"context"
	"errors"

	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// Trial is something that is played in steps, and then answers a question. Any part of it may throw dice.
// All that it remembers between the steps must be in the state.
type Trial interface {
	// Open is the first step.
	Open() error
	// Busy reports whether a Step is left.
	Busy() bool
	Step() error
	Answer() (value.Value, error)
	// AppendNotes appends what the answer depends on beyond the state's fingerprint.
	AppendNotes(key []byte) []byte
}

// Table is where a trial is played.
type Table struct {
	State *state.State
	// Dice is where the trial looks for its source of dice.
	Dice *fate.Source
	// Fixed, if not nil, decides some of the dice.
	Fixed *fate.Fixed
}

// Limits bound the work. They count no time, so they fall the same on every machine.
type Limits struct {
	// Paths and States bound the exact search. A path is one way through one step.
	Paths, States int
	// Samples and Steps bound an estimate.
	Samples, Steps int
}

// Obstacle is why odds are not exact.
type Obstacle string

// The obstacles.
const (
	TooMany Obstacle = "too_many"
	Endless Obstacle = "endless"
)

func (o Obstacle) Error() string { return string(o) }

// Solve returns the odds of a trial's answers: exact if the limits allow, else estimated from a fixed seed.
// An error on any path is the error of the whole. It leaves the table as it was.
func Solve(ctx context.Context, table Table, trial Trial, limits Limits) (Odds, error) {
	p := player{ctx: ctx, Table: table, trial: trial}
	start, source := p.save(), *table.Dice
	defer func() {
		p.restore(start)
		*table.Dice = source
	}()

	exact, err := search(p, start, limits)
	var obstacle Obstacle
	if !errors.As(err, &obstacle) {
		return exact, err
	}
	estimate, err := sample(p, start, limits)
	estimate.Obstacle = obstacle
	return estimate, err
}

// OfFormula returns the odds of a formula's totals: exact if convolution reaches them, else estimated from a fixed seed.
func OfFormula(ctx context.Context, formula *dice.Formula) (Odds, error) {
	distribution, err := formula.Distribution()
	if errors.Is(err, dice.ErrInexact) {
		return sampleFormula(ctx, formula)
	}
	outcomes := make([]Outcome, len(distribution))
	for i, outcome := range distribution {
		outcomes[i] = Outcome{Value: totalOf(formula, outcome.Value), Chance: outcome.Chance}
	}
	return Odds{Outcomes: outcomes}, err
}
