package interp

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Autoplay calls play with a policy that has everyone's tactics, whoever controls them. Nothing that is played meanwhile is
// recorded, shown or checked, and odds lines are postponed.
func (in *Interpreter) Autoplay(play func(engine.Policy)) {
	player := autoplayer{in.tactics, in}
	hooks, observer := in.Hooks, player.Engine.Observer
	in.Hooks, player.Engine.Observer = Hooks{Statement: player.dispatch, LuaWarning: hooks.LuaWarning}, player
	play(player)
	in.Hooks, player.Engine.Observer = hooks, observer
}

// autoplayer is the policy and the observer of Autoplay.
type autoplayer struct {
	*tactics
	in *Interpreter
}

// dispatch skips the statements of an `on` block that change nothing, as a simulation does.
func (a autoplayer) dispatch(statement *lang.Statement) error {
	switch node := statement.Node.(type) {
	case *lang.Expect, *lang.Refuse, *lang.Test, *lang.Whatif, *lang.Say:
		return nil
	case *lang.Odds:
		return a.in.Odds.Postpone(statement)
	case *lang.Table:
		if Skippable(node) {
			return nil
		}
	}
	return a.in.Dispatch(statement)
}

// Plays implements engine.Policy.
func (autoplayer) Plays(value.ID) bool { return true }

// Played implements engine.Observer.
func (autoplayer) Played(value.ID, []value.Value) error { return nil }

// BeforeNext implements engine.Observer.
func (autoplayer) BeforeNext() {}

// AfterNext implements engine.Observer.
func (autoplayer) AfterNext() {}
