package chain

import (
	"cmp"

	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/odds/falls"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Fight is the rest of a fight, from its start if it has not begun. Done and Answer may throw dice.
type Fight struct {
	*game.Game
	Policy engine.Policy
	// Done is asked before and after each turn.
	Done func() (bool, error)
	// Answer is asked at the end. Stopped says that Done has brought that on.
	Answer func(stopped bool) (value.Value, error)

	// walk is the one that its parts are played for.
	walk *falls.Walk
}

// Play plays the fight once, and leaves its steps in the budget.
func (f Fight) Play() (value.Value, error) {
	f.Budget.Steps = 0
	var err error
	if !f.State.Running {
		err = f.Engine.Start()
	}
	stopped := false
	if err == nil {
		err = f.Engine.Fight(f.Policy, func() (_ bool, err error) {
			stopped, err = f.Done()
			return stopped, err
		})
	}
	var answer value.Value
	if err == nil {
		answer, err = f.Answer(stopped)
	}
	return answer, cmp.Or(err, f.Host.CheckStateless(), f.Budget.Context.Err())
}

// phase says which part of a fight comes next. The parts together do what Fight.Play does.
type phase uint8

const (
	starting phase = iota
	// between is before and after each turn.
	between
	// playing is within a line.
	playing
	stopped
	ended
	answered
)

// part is how a part of a fight has left it.
type part struct {
	next   phase
	answer value.Value
}

// playPart plays one, and as many more as Lua needs to put its own variables back.
func (f Fight) playPart(at phase) (part, error) {
	f.Budget.Steps = 0
	played, err := f.playOne(at)
	for err == nil && played.next != answered && f.Host.HoldsState() {
		played, err = f.playOne(played.next)
	}
	return played, cmp.Or(err, f.Host.CheckStateless())
}

func (f Fight) playOne(at phase) (part, error) {
	switch at {
	case starting:
		return part{next: between}, f.Engine.Start()
	case between:
		return f.goOn()
	case playing:
		return f.afterStep(f.Engine.Step())
	default:
		answer, err := f.Answer(at == stopped)
		return part{next: answered, answer: answer}, err
	}
}

func (f Fight) goOn() (part, error) {
	if !f.State.Running {
		return part{next: ended}, nil
	}
	switch done, err := f.Done(); {
	case done || err != nil:
		return part{next: stopped}, err
	case f.Engine.Stalled():
		return part{next: ended}, nil
	case !f.Engine.Waiting():
		return part{next: between}, f.Engine.Next()
	default:
		return f.afterStep(f.Engine.BeginTurn(f.Policy))
	}
}

func (f Fight) afterStep(err error) (part, error) {
	if err != nil || f.Engine.Busy() {
		return part{next: playing}, err
	}
	if f.State.Line.Actor != 0 { // a recap may well name the time, but it only ever goes into the narration
		err = f.walk.Timeless(f.Engine.Recap)
		f.Engine.Finish()
		if err != nil {
			return part{}, err
		}
	}
	return part{next: between}, f.Engine.CompleteTurn()
}
