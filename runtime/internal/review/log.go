package review

import (
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// The most turns that a review takes: in all, and typed ones.
const mostTurns, mostTyped = 20_000, 500

// Log is the turns that an interpreter plays while it is followed.
type Log struct {
	in *interp.Interpreter
	// fights have their turns. The last is still open, and may have none.
	fights []played
	// steps counts the flushes of events, which are a replay's steps.
	steps, turns, typed int
	stop                func()
}

// played is one fight. Its end is nil while it runs.
type played struct {
	turns []moment
	end   *state.Snapshot
}

// moment is a turn as it waited for its line.
type moment struct {
	state *state.Snapshot
	step  int
	actor value.ID
	// parts are the typed line and those that went on with `then`; none for a tactic.
	parts [][]value.Value
}

// Follow returns the log of all that an interpreter plays from now until Stop.
func Follow(in *interp.Interpreter) *Log {
	l, delivered := &Log{in: in, fights: make([]played, 1)}, in.Events.Delivered
	in.Hooks.Turn = l.note
	in.Events.Delivered = func() {
		l.steps++
		if delivered != nil {
			delivered()
		}
	}
	l.stop = func() { in.Hooks.Turn, in.Events.Delivered = nil, delivered }
	return l
}

// Stop ends the log.
func (l *Log) Stop() { l.stop() }

func (l *Log) note(turn interp.Turn) {
	fight := &l.fights[len(l.fights)-1]
	switch last := len(fight.turns) - 1; {
	case turn.Actor == 0:
		fight.end, l.fights = turn.Before, append(l.fights, played{})
	case turn.Continued:
		if last >= 0 && fight.turns[last].parts != nil && fight.turns[last].actor == turn.Actor {
			fight.turns[last].parts = append(fight.turns[last].parts, turn.Actions)
		}
	case turn.Actions != nil && l.in.Engine.AllFree(turn.Actions), isDecided(turn.Before):
	default:
		next := moment{state: turn.Before, step: l.steps, actor: turn.Actor}
		if turn.Actions != nil {
			l.typed, next.parts = l.typed+1, [][]value.Value{turn.Actions}
		}
		if l.turns++; l.turns <= mostTurns {
			fight.turns = append(fight.turns, next)
		}
	}
}

func sceneOf(saved *state.Snapshot) *state.State {
	scene := state.New()
	scene.Restore(saved)
	return scene
}

// isDecided reports whether one side is left, and no block that could bring another.
func isDecided(saved *state.Snapshot) bool {
	scene := sceneOf(saved)
	decided, _ := scene.Outcome()
	return decided && len(scene.Triggers) == 0
}
