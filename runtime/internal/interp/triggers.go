package interp

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/record"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// lookAhead is how many units of the clock a waiting block may lie ahead and still keep a decided fight open.
const lookAhead = 10_000

// triggers is the engine.Director of a script: it runs each `on` block when its time has come.
type triggers struct {
	*game.Game
	eval     *eval.Evaluator
	recorder *record.Recorder
	events   *event.Queue
	loops    *loops
	play     func([]*lang.Statement) error

	running   bool
	forecasts map[forecastKey]forecast
}

func (t *triggers) add(statement *lang.Statement, node *lang.On) error {
	readsClock, readsMore := false, false
	resolve.Each(node.Condition, func(expr lang.Expr) {
		switch part := expr.(type) {
		case *lang.Word:
			clock := part.Builtin == "tick" || part.Builtin == "round"
			readsClock = readsClock || clock
			readsMore = readsMore || !clock && !t.State.Lookup(part.Key).Variable.IsNumber()
		case *lang.Number, *lang.Binary, *lang.Unary:
		case *lang.Call:
			readsMore = readsMore || !resolve.IsArithmetic(part)
		default:
			readsMore = true
		}
	})
	trigger := &state.Trigger{On: node, ByClock: readsClock && !readsMore, Kept: t.loops.keptBy(statement), Legacy: t.loops.legacy}
	if trigger.ByClock {
		if _, err := t.eval.Holds(node.Condition); err != nil {
			return err
		}
	}
	t.Names.AnnounceSides(node.Body)
	trigger.Recorded = t.recorder.Deferred(statement, trigger.Kept)
	t.State.Triggers = append(t.State.Triggers, trigger)
	return nil
}

// Work implements engine.Director.
func (t *triggers) Work() error { return t.Budget.Step() }

// RunTriggers implements engine.Director.
func (t *triggers) RunTriggers(clockOnly bool) (ran bool, err error) {
	if len(t.State.Triggers) == 0 {
		return false, nil
	}
	scope, loop := t.eval.Scope, t.loops.current
	t.eval.Scope, t.loops.current = eval.Scope{}, nil
	running, paused, held := t.running, t.recorder.Paused, t.events.Held
	t.running, t.recorder.Paused, t.events.Held = true, true, true
	// The line that moves the clock records all dice thrown on the way, but those that a block fixes itself.
	t.Dice.Unlogged(func() { ran, err = t.runDue(clockOnly) })
	t.running, t.recorder.Paused, t.events.Held = running, paused, held
	t.eval.Scope, t.loops.current = scope, loop
	return ran, err
}

func (t *triggers) runDue(clockOnly bool) (ran bool, err error) {
	var twins []*state.Trigger
	for _, trigger := range t.State.Triggers {
		if clockOnly && !trigger.ByClock || !t.State.Running {
			continue
		}
		var holds bool
		t.State.Shadow(trigger.Kept, func() { holds, err = t.eval.Truth(trigger.Condition) })
		if err == nil {
			err = t.Budget.Step()
		}
		if err == nil && holds {
			twins = slices.DeleteFunc(append(twins, t.remove(trigger)...), func(twin *state.Trigger) bool { return twin == trigger })
			ran, err = true, t.run(trigger)
		}
		if err != nil {
			return ran, diag.NotRefused(err)
		}
	}
	// The record would run the twins that are gone without having run.
	for _, twin := range twins {
		if twin.Recorded != nil {
			t.State.Record.Cancel(twin.Recorded)
		}
	}
	return ran, nil
}

// remove removes a trigger and, if it is a legacy one, its twins. It returns all that it removed.
func (t *triggers) remove(trigger *state.Trigger) (removed []*state.Trigger) {
	t.State.Triggers = slices.DeleteFunc(slices.Clone(t.State.Triggers), func(other *state.Trigger) bool {
		gone := other == trigger || trigger.Legacy && other.On == trigger.On
		if gone {
			removed = append(removed, other)
		}
		return gone
	})
	return removed
}

// run plays a block as part of the loop that made it, so that the blocks which it makes keep the same values.
func (t *triggers) run(trigger *state.Trigger) (err error) {
	legacy := t.loops.legacy
	t.loops.legacy = trigger.Legacy
	if len(trigger.Kept) > 0 {
		t.loops.current = &loop{body: trigger.Body, set: slices.Clone(trigger.Kept)}
	}
	t.State.Shadow(trigger.Kept, func() { err = t.play(trigger.Body) })
	t.loops.legacy, t.loops.current = legacy, nil
	return err
}

// Awaits implements engine.Director.
func (t *triggers) Awaits() bool {
	return slices.ContainsFunc(t.State.Triggers, func(trigger *state.Trigger) bool { return trigger.ByClock && t.willHold(trigger) })
}

// willHold tries a condition that reads only the clock at the times to come.
func (t *triggers) willHold(trigger *state.Trigger) bool {
	now, key := t.State.Now(), forecastKey{block: trigger.On, kept: trigger.Kept.Key()}
	known, ok := t.forecasts[key]
	if !ok || now < known.from || now > known.until || known.names != t.State.NamesVersion() {
		known = forecast{from: now, until: now, names: t.State.NamesVersion()}
	}
	outer := t.eval.Scope
	t.State.Shadow(trigger.Kept, func() {
		for !known.holds && known.until <= now+lookAhead {
			t.eval.Scope.Ahead = known.until - now
			if known.holds, _ = t.eval.Holds(trigger.Condition); !known.holds {
				known.until++
			}
		}
	})
	t.eval.Scope, t.forecasts[key] = outer, known
	return known.holds && known.until <= now+lookAhead
}

// forecastKey is the same for the triggers of all runs that ask the same of the clock.
type forecastKey struct {
	block *lang.On
	kept  string
}

// forecast is a stretch of time in which a condition is false, as long as no name changes its meaning.
// It holds at until, or has not been tried there yet.
type forecast struct {
	from, until int64
	names       any
	holds       bool
}
