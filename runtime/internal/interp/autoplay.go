package interp

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// rehearsal is the odds.Script of an interpreter, and the policy and the observer of the fights that it plays.
type rehearsal struct {
	*tactics
	in *Interpreter
}

// Rehearse implements odds.Script.
func (r rehearsal) Rehearse(play func(engine.Policy)) {
	hooks, observer := r.in.Hooks, r.Engine.Observer
	r.in.Hooks, r.Engine.Observer = Hooks{Statement: r.dispatch, Slip: hooks.Slip}, r
	play(r)
	r.in.Hooks, r.Engine.Observer = hooks, observer
}

// dispatch skips the statements of an `on` block that change nothing, as a simulation does.
func (r rehearsal) dispatch(statement *lang.Statement) error {
	switch node := statement.Node.(type) {
	case *lang.Expect, *lang.Refuse, *lang.Test, *lang.Whatif, *lang.Say:
		return nil
	case *lang.Odds:
		return r.in.Odds.Postpone(statement)
	case *lang.Table:
		if Skippable(node) {
			return nil
		}
	}
	return r.in.Dispatch(statement)
}

// Plays implements engine.Policy.
func (rehearsal) Plays(value.ID) bool { return true }

// Played implements engine.Observer.
func (rehearsal) Played(value.ID, []value.Value) error { return nil }

// BeforeNext implements engine.Observer.
func (rehearsal) BeforeNext() {}

// AfterNext implements engine.Observer.
func (rehearsal) AfterNext() {}
