package sim

import (
	"cmp"
	"context"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/sim/baseline"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// simRun has an interpreter play statements as a run does, be it silently or narrated.
type simRun struct {
	in       *interp.Interpreter
	fresh    bool
	baseline *baseline.Baseline
	// shared holds while the part is played from which all runs branch.
	shared   bool
	fightEnd fightEnd
	coverage coverage
	// ledger is nil in a run that nobody sums up.
	ledger *ledger
}

// fightEnd is how the latest fight stood when it was decided or, failing that, left.
type fightEnd struct {
	over, stalled bool
	winner        int
	length        int64
}

// newRun hooks into an interpreter.
func newRun(in *interp.Interpreter, fresh bool, lacking *baseline.Baseline) *simRun {
	r := &simRun{in: in, fresh: fresh, baseline: lacking, coverage: newCoverage()}
	in.Hooks = interp.Hooks{Statement: r.dispatch, Actions: r.noteActions, TacticLine: func(line *lang.TacticLine) { r.coverage.lines[line.Span] = true }}
	return r
}

// PlayRun plays the numbered run of a script's simulation in an interpreter that has begun the script.
func PlayRun(in *interp.Interpreter, source *lang.Source, statements []*lang.Statement, options Options, number uint64) error {
	o, err := outlineOf(in, source, statements)
	if err != nil {
		return err
	}
	r := newRun(in, options.Fresh, baseline.New(in, options.Without))
	defer func() { in.Hooks = interp.Hooks{} }()
	rest, err := r.playShared(o)
	if err != nil {
		return err
	}
	in.State.Run = number
	if err := r.playOut(rest); err != nil {
		return err
	}
	if err := r.tellMeasures(); err != nil {
		return err
	}
	return o.unusedSetting(in)
}

// dispatch skips what changes nothing, and watches how fights end.
func (r *simRun) dispatch(statement *lang.Statement) error {
	statement, err := r.baseline.Adapt(statement)
	if statement == nil {
		return err
	}
	switch node := statement.Node.(type) {
	case *lang.Expect, *lang.Refuse, *lang.Test, *lang.Whatif:
		return nil
	case *lang.Odds:
		if r.in.Loaded == nil {
			return nil
		}
		return r.in.Odds.Defer(statement, r.in.Recorder.Recording())
	case *lang.Say:
		return r.playForListener(statement)
	case *lang.Table:
		if counts, _ := interp.CountsDice(node); counts {
			return nil // also where someone listens, or the run would have other dice
		}
		if interp.Skippable(node) {
			return r.playForListener(statement)
		}
	case *lang.Fight:
		r.openFight(statement)
	case *lang.Clock:
		if err := r.beforeClock(statement, node); err != nil {
			return err
		}
	}
	err = r.in.Dispatch(statement)
	if _, fought := statement.Node.(*lang.Fight); fought && err == nil && r.in.State.Running {
		r.noteOutcome()
	}
	return err
}

// playForListener plays a `say` or a view for whoever listens. The simulation skipped it, so it cannot fail the run.
func (r *simRun) playForListener(statement *lang.Statement) error {
	if r.in.Events.Deliver != nil && r.in.Dispatch(statement) != nil {
		return context.Cause(r.in.Budget.Context)
	}
	return nil
}

// noteActions notes only where there are mods, since only theirs are reported.
func (r *simRun) noteActions(actions []value.Value) {
	if len(r.in.Schema.Mods) > 0 {
		for _, action := range actions {
			r.coverage.actions[action.Get("name").Text()] = true
		}
	}
}

func (r *simRun) branches(o *outline) bool { return o.started && !r.fresh }

// playShared plays all before the first fight with the dice of run 0, if the runs branch from there. It returns the rest.
func (r *simRun) playShared(o *outline) ([]*lang.Statement, error) {
	r.in.State.Run = 0
	if !r.branches(o) {
		return o.statements, nil
	}
	r.shared = true
	err := r.in.ExecAll(o.statements[:o.fight])
	r.shared = false
	return o.statements[o.fight:], err
}

// playOut plays a run's own statements, and the aftermath.
func (r *simRun) playOut(statements []*lang.Statement) error {
	r.fightEnd = fightEnd{winner: state.NoSide}
	r.ledger.begin(statements[0])
	if err := r.in.ExecAll(statements); err != nil {
		return err
	}
	last := statements[len(statements)-1]
	return diag.Locate(r.in.Guarded(last, r.closeFight), last.Bare)
}

func (r *simRun) beforeClock(statement *lang.Statement, node *lang.Clock) error {
	switch {
	case r.in.Loaded == nil || r.shared:
	case node.Keyword == "start":
		r.openFight(statement)
	case node.Keyword == "end":
		return r.closeFight()
	}
	return nil
}

// noteOutcome notes how the fight stands.
func (r *simRun) noteOutcome() {
	over, winner := r.in.Engine.Outcome()
	r.fightEnd = fightEnd{over: over, stalled: !over && r.in.Engine.Stalled(), winner: winner, length: r.in.Engine.Length()}
}

// openFight comes before a statement that begins a fight unless one is running.
func (r *simRun) openFight(statement *lang.Statement) {
	if r.in.Loaded != nil && !r.in.State.Running {
		r.fightEnd = fightEnd{winner: state.NoSide}
		r.ledger.open(statement)
	}
}

// closeFight plays the aftermath of the running fight, and enters the fight in the ledger.
func (r *simRun) closeFight() error {
	if !r.in.State.Running {
		return nil
	}
	if err := r.playAftermath(); err != nil {
		return err
	}
	return r.ledger.close(r.fightEnd)
}

// playAftermath notes who has won the running fight and then, if it is over, plays on while the rules have something undecided.
func (r *simRun) playAftermath() error {
	over, winner := r.in.Engine.Outcome()
	if known := r.fightEnd; !known.over || over && winner != state.NoSide && winner != known.winner {
		r.noteOutcome()
	}
	undecided := r.in.Schema.Rule("undecided")
	if !over || r.in.InTrigger() {
		return nil
	}
	return r.in.PlayOn(func() (bool, error) {
		// The fallen may rise, or others arrive: then it is a fight again, and is judged again.
		was := over
		if over, _ = r.in.Engine.Outcome(); !over || !was {
			r.noteOutcome()
		}
		if !over {
			return false, nil
		}
		open, err := r.in.Host.Rules.Consult(undecided)
		return !open.IsTrue(), err
	})
}

// readMeasure returns a number or a truth.
func (r *simRun) readMeasure(measure state.Measure) (v value.Value, err error) {
	r.in.State.Shadow(measure.Kept, func() { v, err = r.in.Eval.Exact(measure.Value) })
	err = cmp.Or(err, diag.Locate(r.in.Host.CheckStateless(), measure.Value.Place()))
	switch {
	case err != nil || v.Kind == value.Truth || v.Kind == value.Int:
		return v, err
	case v.Kind != value.Ratio:
		return v, lang.Errorf(measure.Value.Place(), "a measure is a number, or true or false, but this is %s",
			"eine Messung ist eine Zahl oder wahr oder falsch, das hier ist aber %s", r.in.Eval.Show(v))
	}
	if size, _ := v.Rat().Float64(); max(size, -size) > value.MaxInt {
		return v, lang.Errorf(measure.Value.Place(), "a measure lies within ±%d", "eine Messung liegt innerhalb von ±%d", value.MaxInt)
	}
	return v, nil
}

func (r *simRun) tellMeasures() error {
	defer r.in.Events.Flush()
	for _, measure := range r.in.State.Measures {
		v, err := r.readMeasure(measure)
		if err != nil {
			return err
		}
		r.in.Narrator.Tell("measure", map[string]any{"name": measure.Name, "value": r.in.Narrator.Export(v)})
	}
	return nil
}
