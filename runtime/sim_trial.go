package runtime

import (
	"cmp"
	"context"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// trial is what a session keeps while it plays a run of a simulation, be it silently or narrated.
type trial struct {
	// shared holds while the part is played from which all runs branch.
	shared   bool
	verdict  verdict
	coverage coverage
	baseline baseline
}

// verdict is how the latest fight stood when it was decided or, failing that, left.
type verdict struct {
	over, stalled bool
	winner        int
	length        int64
}

// playRun plays a script as the run of a simulation that the options name.
func (s *Session) playRun(statements []*lang.Statement) error {
	o, err := s.sketch(statements)
	if err != nil {
		return err
	}
	s.trial = &trial{}
	defer func() { s.trial = nil }()
	s.adoptSeed(o)
	rest, err := s.playShared(o)
	if err != nil {
		return err
	}
	s.state.Run = s.options.Run
	if err := s.playOut(rest); err != nil {
		return err
	}
	if err := s.tellMeasures(); err != nil {
		return err
	}
	return s.unusedInRuns(o)
}

func (s *Session) branches(o *outline) bool { return o.started && !s.options.Fresh }

// playShared plays all before the first fight with the dice of run 0, if the runs branch from there. It returns the rest.
func (s *Session) playShared(o *outline) ([]*lang.Statement, error) {
	s.state.Run = 0
	if !s.branches(o) {
		return o.statements, nil
	}
	s.trial.shared = true
	err := s.execAll(o.statements[:o.fight])
	s.trial.shared = false
	return o.statements[o.fight:], err
}

// playOut plays a run's own statements, and the aftermath.
func (s *Session) playOut(statements []*lang.Statement) error {
	s.trial.verdict = verdict{winner: state.NoSide}
	if err := s.execAll(statements); err != nil {
		return err
	}
	last := statements[len(statements)-1]
	return locate(s.guarded(last, s.closeFight), last.Bare)
}

// dispatchInRun is withRolls and dispatch for a run, which skips what changes nothing and watches how fights end.
func (s *Session) dispatchInRun(statement *lang.Statement) error {
	statement, err := s.withoutMods(statement)
	if statement == nil {
		return err
	}
	switch node := statement.Node.(type) {
	case *lang.Expect, *lang.Refuse, *lang.Test, *lang.Whatif:
		return nil
	case *lang.Odds:
		return s.deferOdds(statement)
	case *lang.Say:
		return s.aside(statement)
	case *lang.Table:
		if mode, _, _ := node.Args.Name(); node.Keyword == "dice" && lang.Means(mode, "used") {
			return nil // also where someone listens, or the run would have other dice
		}
		if passedOver(node) {
			return s.aside(statement)
		}
	case *lang.Clock:
		if err := s.beforeClock(node); err != nil {
			return err
		}
	}
	err = s.withRolls(statement, s.dispatch)
	if _, fought := statement.Node.(*lang.Fight); fought && err == nil && s.state.Running {
		s.judge()
	}
	return err
}

// aside plays a `say` or a view for whoever listens. The simulation skipped it, so it cannot fail the run.
func (s *Session) aside(statement *lang.Statement) error {
	if s.options.OnEvent == nil {
		return nil
	}
	if s.dispatch(statement) != nil {
		return context.Cause(s.ctx)
	}
	return nil
}

func (s *Session) beforeClock(node *lang.Clock) error {
	switch {
	case s.engine == nil || s.trial.shared:
	case node.Keyword == "start":
		s.trial.verdict = verdict{winner: state.NoSide}
	case node.Keyword == "end":
		return s.closeFight()
	}
	return nil
}

// judge notes how the fight stands.
func (s *Session) judge() {
	over, winner := s.engine.Outcome()
	s.trial.verdict = verdict{over: over, stalled: !over && s.engine.Stalled(), winner: winner, length: s.engine.Length()}
}

// closeFight settles who has won the running fight and then, if it is over, plays on while the rules have something undecided.
func (s *Session) closeFight() error {
	if !s.state.Running {
		return nil
	}
	over, winner := s.engine.Outcome()
	if known := s.trial.verdict; !known.over || over && winner != state.NoSide && winner != known.winner {
		s.judge()
	}
	undecided := s.engine.Rule("undecided")
	if !over || s.staging {
		return nil
	}
	err := s.playOn(func() (bool, error) {
		// The fallen may rise, or others arrive: then it is a fight again, and is judged again.
		was := over
		if over, _ = s.engine.Outcome(); !over || !was {
			s.judge()
		}
		if !over {
			return false, nil
		}
		open, err := s.engine.Consult(undecided)
		return !open.IsTrue(), err
	})
	s.recordOwedNext()
	return err
}

// readMeasure returns a number or a truth.
func (s *Session) readMeasure(measure state.Measure) (v value.Value, err error) {
	s.state.Shadow(measure.Kept, func() { v, err = s.evalExact(measure.Value) })
	err = cmp.Or(err, locate(s.engine.CheckStateless(), measure.Value.Place()))
	switch {
	case err != nil || v.Kind == value.Truth || v.Kind == value.Int:
		return v, err
	case v.Kind != value.Ratio:
		return v, fault(measure.Value.Place(), "a measure is a number, or true or false, but this is %s",
			"eine Messung ist eine Zahl oder wahr oder falsch, das hier ist aber %s", s.show(v))
	}
	if size, _ := v.Rat().Float64(); max(size, -size) > value.MaxInt {
		return v, fault(measure.Value.Place(), "a measure lies within ±%d", "eine Messung liegt innerhalb von ±%d", value.MaxInt)
	}
	return v, nil
}

func (s *Session) tellMeasures() error {
	defer s.flush()
	for _, measure := range s.state.Measures {
		v, err := s.readMeasure(measure)
		if err != nil {
			return err
		}
		s.engine.Tell("measure", map[string]any{"name": measure.Name, "value": s.engine.Export(v)})
	}
	return nil
}
