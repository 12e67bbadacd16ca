package engine

import (
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Policy decides the turns that the engine plays by itself.
type Policy interface {
	// Plays reports whether a waiting turn is the policy's. If not, the engine stops there.
	Plays(actor value.ID) bool
	// Choose offers lines to Engine.Try until one is played. If none is, the ruleset's own tactic has its say.
	Choose(e *Engine, actor value.ID) (played bool, err error)
}

// Observer hears of what the engine does by itself, so that it can be written down.
type Observer interface {
	// Played follows a line that Try has played.
	Played(actor value.ID, actions []value.Value) error
	// BeforeNext and AfterNext surround each step on to the following turn.
	BeforeNext()
	AfterNext()
}

// Fight plays turns until it is done, which it asks before and after each, or the fight is a draw.
func (e *Engine) Fight(policy Policy, done func() (bool, error)) error {
	for e.State.Running {
		if stop, err := done(); stop || err != nil {
			return err
		}
		e.Narrator.Events.Flush()
		var err error
		switch {
		case e.Stalled():
			e.Narrator.Tell("draw", map[string]any{"turns": e.State.Turns})
			return nil
		case !e.Waiting():
			err = e.observedNext()
		case policy.Plays(e.State.Turn.Actor):
			err = e.playTurn(policy)
		default:
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Auto plays the next turn that waits for a line.
func (e *Engine) Auto(policy Policy) error {
	if err := e.proceedBy(e.observedNext); err != nil || !policy.Plays(e.State.Turn.Actor) {
		return err
	}
	return e.playTurn(policy)
}

// playTurn uses the turn that is waiting: by the policy, else by the ruleset's tactic, else by passing.
// A line of free actions is followed by passing.
func (e *Engine) playTurn(policy Policy) error {
	actor := e.State.Turn.Actor
	if err := e.choose(policy, actor); err != nil {
		return err
	}
	return e.passIfUnused(actor)
}

// BeginTurn plays the turn that is waiting as Fight does, but only until its line can no longer be refused.
// The rest is for Step, while the engine is Busy, and then for CompleteTurn.
func (e *Engine) BeginTurn(policy Policy) error {
	e.pausing = true
	defer func() { e.pausing = false }()
	return e.choose(policy, e.State.Turn.Actor)
}

// CompleteTurn follows the last Step of a turn that BeginTurn began.
func (e *Engine) CompleteTurn() error {
	if e.State.Line.Actor != 0 {
		err := e.Recap()
		e.Finish()
		if err != nil {
			return err
		}
	}
	return e.passIfUnused(e.State.Turn.Actor)
}

func (e *Engine) choose(policy Policy, actor value.ID) error {
	played, err := policy.Choose(e, actor)
	if err == nil && !played {
		var plan []value.Value
		if plan, err = e.Tactic(actor); err == nil && len(plan) > 0 {
			_, err = e.Try(actor, plan)
		}
	}
	return err
}

func (e *Engine) passIfUnused(actor value.ID) error {
	if !e.Waiting() {
		return nil
	}
	if _, err := e.Try(actor, e.pass); err != nil || !e.Waiting() {
		return err
	}
	return e.observedNext()
}

// Try is Attempt for the line that begins a turn, of which it tells the observer.
func (e *Engine) Try(actor value.ID, actions []value.Value) (bool, error) {
	if allowed, err := e.Attempt(actor, actions, false); !allowed {
		return false, err
	}
	return true, e.Observer.Played(actor, actions)
}

// Attempt plays a line and reports whether the rules allowed it. If they did not, nothing has changed.
func (e *Engine) Attempt(actor value.ID, actions []value.Value, continued bool) (bool, error) {
	var err error
	told := e.Narrator.Events.Len()
	play := func() (keep bool) {
		err = e.Play(actor, actions, continued)
		return err == nil || diag.AsRefusal(err) == nil
	}
	if len(actions) > 1 {
		e.State.Attempt(play)
	} else {
		play()
	}
	if err == nil || diag.AsRefusal(err) == nil {
		return err == nil, err
	}
	e.Narrator.Events.Discard(told)
	return false, nil
}

func (e *Engine) observedNext() error {
	e.Observer.BeforeNext()
	if err := e.Next(); err != nil {
		return err
	}
	e.Observer.AfterNext()
	return nil
}
