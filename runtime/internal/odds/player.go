package odds

import (
	"context"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

const (
	// maxSteps is far more than a turn's 1,000 actions take.
	maxSteps          = 1_000_000
	stepsBetweenPolls = 64
)

// player moves through a trial, forward by steps and back by positions.
type player struct {
	Table
	ctx   context.Context //nolint:containedctx // a player lasts for one call
	trial Trial

	// taken counts the steps from the start to here, and played all steps ever.
	taken, played int
	// answer is the trial's, once it is over.
	answer value.Value
	over   bool
}

// position is a point between two steps.
type position struct {
	snapshot *state.Snapshot
	used     []int
	taken    int
}

// throwWith takes all dice that are not fixed from a source.
func (p *player) throwWith(source fate.Source) {
	if p.Fixed != nil {
		p.Fixed.Rest, source = source, p.Fixed
	}
	*p.Dice = source
}

func (p *player) save() position {
	return position{snapshot: p.State.Save(), used: slices.Clone(p.used()), taken: p.taken}
}

func (p *player) restore(to position) {
	p.State.Restore(to.snapshot)
	copy(p.used(), to.used)
	p.taken, p.over = to.taken, false
}

// used says how far each list of fixed faces has been read.
func (p *player) used() []int {
	if p.Fixed == nil {
		return nil
	}
	return p.Fixed.Used
}

// step plays the next part of the trial.
func (p *player) step() (err error) {
	if p.played++; p.played%stepsBetweenPolls == 0 && p.ctx.Err() != nil {
		return p.ctx.Err()
	}
	switch p.taken++; {
	case p.taken > maxSteps:
		return message.New("this line is not over after %d steps; does a rule queue itself without end?",
			"diese Zeile ist nach %d Schritten nicht zu Ende; reiht sich eine Regel endlos selbst ein?", maxSteps)
	case p.taken == 1:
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
