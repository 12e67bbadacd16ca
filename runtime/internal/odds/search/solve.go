// Package search finds how likely each answer to a question is, by playing a trial over every way that its dice can fall.
// It knows no scripts, and leaves the game as it found it. Start at Solve.
package search

import (
	"cmp"
	"context"
	"errors"

	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/odds/falls"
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
	// Step must be the engine's.
	Step() error
	Answer() (value.Value, error)
	// AppendNotes appends what the answer depends on beyond the state's fingerprint, which must all be of Interest.
	AppendNotes(key []byte) []byte
	Interest() falls.Interest
}

// Limits bound the work of a solution, and of the estimate that takes its place.
type Limits struct {
	falls.Limits
	Samples, Steps int
}

// Solve returns the odds of a trial's answers: solved if the limits allow, else estimated from a fixed seed.
// Fixed, if not nil, decides some of the dice. An error on any path is the error of the whole.
// Nobody may listen to the game.
func Solve(g *game.Game, finder *falls.Finder, fixed *fate.Fixed, trial Trial, limits Limits) (Odds, error) {
	p := stepper{game: g, fixed: fixed, trial: trial}
	return SolveOrSample(g, fixed, limits, func() (found Odds, err error) {
		err = finder.Explore(falls.Question{Fixed: fixed, Limits: limits.Limits, Interest: trial.Interest()}, func(walk *falls.Walk) (err error) {
			found, err = explore(p, walk)
			return err
		})
		return found, err
	}, p.playOut)
}

// SolveOrSample returns what solve does or, if that meets an obstacle, an estimate from draw, which returns an answer
// and the steps that it took. Both are called in the present state, which is put back afterwards.
func SolveOrSample(g *game.Game, fixed *fate.Fixed, limits Limits, solve func() (Odds, error), draw func() (value.Value, int, error)) (found Odds, err error) {
	start := falls.Here(g, fixed)
	defer start.Return(g, fixed)
	err = g.Host.Cache.Play(func() (err error) {
		start.Return(g, fixed)
		found, err = solve()
		if obstacle, met := errors.AsType[falls.Obstacle](err); met {
			found, err = sample(g, fixed, limits, func() (value.Value, int, error) {
				start.Return(g, fixed)
				return draw()
			})
			found.Obstacle = obstacle
		}
		return err
	})
	return found, err
}

// OfFormula returns the odds of a formula's totals: solved if convolution reaches them, else estimated from a fixed seed.
func OfFormula(ctx context.Context, formula *dice.Formula) (Odds, error) {
	distribution, work, err := formula.NearDistribution()
	if errors.Is(err, dice.ErrInexact) {
		estimate, err := sampleFormula(ctx, formula)
		estimate.Work += work
		return estimate, err
	}
	outcomes := make([]Outcome, len(distribution))
	for i, outcome := range distribution {
		outcomes[i] = Outcome{Value: totalOf(formula, outcome.Value), Chance: outcome.Chance}
	}
	return Odds{Outcomes: outcomes, Near: formula.Explodes(), Work: work}, err
}

// stepper moves through a trial, forward by steps and back by positions.
type stepper struct {
	game  *game.Game
	fixed *fate.Fixed
	trial Trial

	opened bool
	// answer is the trial's, once it is over.
	answer value.Value
	over   bool
}

// position is a point between two steps.
type position struct {
	falls.Position
	opened bool
}

func (p *stepper) save() position { return position{falls.Here(p.game, p.fixed), p.opened} }

func (p *stepper) restore(to position) {
	to.Return(p.game, p.fixed)
	p.opened, p.over = to.opened, false
}

// playOut plays the whole trial.
func (p stepper) playOut() (answer value.Value, steps int, err error) {
	const stepsBetweenPolls = 64
	for ; !p.over && err == nil; steps++ {
		err = p.step()
		if steps%stepsBetweenPolls == 0 {
			err = cmp.Or(p.game.Budget.Context.Err(), err)
		}
	}
	return p.answer, steps, err
}

// step plays the next part of the trial, and as many more as Lua needs to put its own variables back.
func (p *stepper) step() error {
	err := p.playPart()
	for err == nil && p.game.Host.HoldsState() && p.trial.Busy() {
		err = cmp.Or(p.game.Budget.Context.Err(), p.playPart())
	}
	return cmp.Or(err, p.game.Host.CheckStateless())
}

func (p *stepper) playPart() (err error) {
	switch {
	case !p.opened:
		p.opened = true
		return p.trial.Open()
	case p.trial.Busy():
		return p.trial.Step()
	}
	p.answer, err = p.trial.Answer()
	p.over = true
	return err
}
