package search

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

const stepsBetweenPolls = 64

// player moves through a trial, forward by steps and back by positions.
type player struct {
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

// throwing finds odds with all dice that are not fixed taken from a source.
func (p *player) throwing(source fate.Source, find func() (Odds, error)) (found Odds, err error) {
	if p.fixed != nil {
		p.fixed.Rest, source = source, p.fixed
	}
	p.game.Dice.Only(source, func() { found, err = find() })
	return found, err
}

func (p *player) save() position {
	return position{snapshot: p.game.State.Save(), used: slices.Clone(p.used()), opened: p.opened}
}

func (p *player) restore(to position) {
	p.game.State.Restore(to.snapshot)
	copy(p.used(), to.used)
	p.opened, p.over = to.opened, false
}

// used says how far each list of fixed faces has been read.
func (p *player) used() []int {
	if p.fixed == nil {
		return nil
	}
	return p.fixed.Used
}

// count notes that a step is played.
func (p *player) count() error {
	if p.played++; p.played%stepsBetweenPolls == 0 {
		return p.game.Budget.Context.Err()
	}
	return nil
}

// step plays the next part of the trial, and as many more as Lua needs to put its own variables back.
func (p *player) step() error {
	err := p.playPart()
	for err == nil && p.game.Host.HoldsState() && p.trial.Busy() {
		err = p.playPart()
	}
	return cmp.Or(err, p.game.Host.CheckStateless())
}

func (p *player) playPart() error {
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
