// Package search finds how likely each answer to a question is, by playing a trial over every way that its dice can fall.
// It knows no scripts, and leaves the game as it found it. Start at Solve.
package search

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/game"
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

// Limits bound the work. They count no time, so they fall the same on every machine.
type Limits struct {
	// Paths and States bound the exact search. A path is one way through one step.
	Paths, States int
	// Samples and Steps bound an estimate.
	Samples, Steps int
	// Throws, unless 0, is how many throws of each step the search branches on; it draws the later ones.
	// The odds are then exact only for an answer that the first throws decide, although they claim to be.
	Throws int
	// Draw selects the dice that are drawn. Odds that change with it are not exact.
	Draw uint64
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
// Fixed, if not nil, decides some of the dice. An error on any path is the error of the whole.
// Nobody may listen to the game.
func Solve(g *game.Game, fixed *fate.Fixed, trial Trial, limits Limits) (found Odds, err error) {
	p := stepper{game: g, fixed: fixed, trial: trial}
	start := p.save()
	defer p.restore(start)
	err = g.Host.Cache.Play(func() (err error) {
		found, err = solve(p, start, limits)
		return err
	})
	return found, err
}

func solve(p stepper, start position, limits Limits) (Odds, error) {
	exact, err := explore(p, start, limits, limits.Paths > foldFrom && p.game.Host.Cache.Enabled())
	if errors.Is(err, errUnfoldable) {
		exact, err = explore(p, start, limits, false)
	}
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
	distribution, work, err := formula.DistributionWork()
	if errors.Is(err, dice.ErrInexact) {
		estimate, err := sampleFormula(ctx, formula)
		estimate.Work += work
		return estimate, err
	}
	outcomes := make([]Outcome, len(distribution))
	for i, outcome := range distribution {
		outcomes[i] = Outcome{Value: totalOf(formula, outcome.Value), Chance: outcome.Chance}
	}
	return Odds{Outcomes: outcomes, Work: work}, err
}

const stepsBetweenPolls = 64

// stepper moves through a trial, forward by steps and back by positions.
type stepper struct {
	game  *game.Game
	fixed *fate.Fixed
	trial Trial

	opened bool
	// played counts all steps, on whatever path.
	played int
	// answer is the trial's, once it is over.
	answer value.Value
	over   bool
}

// position is a point between two steps.
type position struct {
	snapshot *state.Snapshot
	used     []int
	opened   bool
}

// withDice finds odds with all dice that are not fixed taken from a source.
func (p *stepper) withDice(source fate.Source, find func() (Odds, error)) (found Odds, err error) {
	if p.fixed != nil {
		p.fixed.Rest, source = source, p.fixed
	}
	p.game.Dice.Only(source, func() { found, err = find() })
	return found, err
}

func (p *stepper) save() position {
	return position{snapshot: p.game.State.Save(), used: slices.Clone(p.used()), opened: p.opened}
}

func (p *stepper) restore(to position) {
	p.game.State.Restore(to.snapshot)
	copy(p.used(), to.used)
	p.opened, p.over = to.opened, false
}

// used says how far each list of fixed faces has been read.
func (p *stepper) used() []int {
	if p.fixed == nil {
		return nil
	}
	return p.fixed.Used
}

// count notes that a step is played.
func (p *stepper) count() error {
	if p.played++; p.played%stepsBetweenPolls == 0 {
		return p.game.Budget.Context.Err()
	}
	return nil
}

// step plays the next part of the trial, and as many more as Lua needs to put its own variables back.
func (p *stepper) step() error {
	err := p.playPart()
	for err == nil && p.game.Host.HoldsState() && p.trial.Busy() {
		err = p.playPart()
	}
	return cmp.Or(err, p.game.Host.CheckStateless())
}

func (p *stepper) playPart() error {
	err := p.count()
	switch {
	case err != nil:
		return err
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

// byDefault leaves every choice to the rules.
type byDefault struct{}

// Choose implements fate.Source.
func (byDefault) Choose(choice fate.Choice) (int, error) { return choice.Default, nil }
