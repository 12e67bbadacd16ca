package sim

import (
	"context"
	"maps"

	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// worker implements Worker. It plays each run in one case, or in a baseline and then its variant.
type worker struct {
	runners  []*runner
	contrast Contrast
}

// runner plays the runs of one case in an interpreter of its own.
type runner struct {
	*simRun
	start *startState
	// begun is the interpreter as each run finds it, with these rules.
	begun  interp.Checkpoint
	rules  *game.Game
	result Result
	tally  Tally
	fights fightTally
	gaps   gaps
}

func newWorker(ctx context.Context, starts []*startState) (*worker, error) {
	w := &worker{}
	for _, start := range starts {
		r, err := newRunner(ctx, start)
		if err != nil {
			return nil, err
		}
		w.runners = append(w.runners, r)
	}
	return w, nil
}

// Play implements Worker.
func (w *worker) Play(run int64) error {
	for _, r := range w.runners {
		if err := r.play(run); err != nil {
			return &RunError{Run: run, Setup: r.start.setup, Err: err}
		}
	}
	for _, r := range w.runners {
		r.tally.Add(&r.result)
		r.fights.add(run, r.ledger)
		r.gaps.add(r.rules, r.start.gone)
	}
	if len(w.runners) > 1 {
		w.contrast.Add(&w.runners[0].result, &w.runners[1].result)
	}
	return nil
}

func (w *worker) merge(other *worker) {
	for i, r := range w.runners {
		r.tally.Merge(&other.runners[i].tally)
		r.fights.merge(&other.runners[i].fights)
		r.gaps.merge(&other.runners[i].gaps)
		r.coverage.merge(other.runners[i].coverage)
		r.coverage.noteHandlers(other.runners[i].rules.Host.Rules)
		maps.Copy(r.baseline.Omitted, other.runners[i].baseline.Omitted)
	}
	w.contrast.Merge(&other.contrast)
}

func (w *worker) reports(wanted int64) ([]*Report, error) {
	reports := make([]*Report, len(w.runners))
	for i, r := range w.runners {
		report := r.tally.Report()
		report.Params, report.Setup, report.Interrupted = r.start.params, r.start.setup, report.Runs < wanted
		report.Rules, report.Length.Unit = r.rules.Schema.Credits(), r.rules.Schema.Game.Clock
		report.Unmodelled = r.gaps.report()
		if err := r.fights.report(report, r.rate); err != nil {
			return nil, err
		}
		report.Skipped = r.coverage.omissions(r.baseline.Omitted)
		report.NeverPlayed = append(r.coverage.neverPlayed(r.start.tactics, r.rules.Schema), r.coverage.neverRan(r.rules.Host)...)
		reports[i] = report
	}
	if len(reports) > 1 {
		reports[1].Difference = w.contrast.Difference(reports[0], reports[1])
	}
	return reports, nil
}

func newRunner(ctx context.Context, start *startState) (*runner, error) {
	options := start.options
	in, err := interp.New(interp.Config{Files: options.Files, Seed: options.Seed, Mods: options.Mods, Silent: true})
	if err != nil {
		return nil, err
	}
	in.Budget.Context, in.Includes, in.Settings = ctx, start.includes.Clone(), start.settings.Clone()
	if err := in.Start(start.program, start.units); err != nil {
		return nil, err
	}
	in.State.Restore(start.snapshot)
	r := &runner{simRun: newRun(in, options.Fresh, start.baseline.For(in)), start: start, begun: in.Checkpoint(), rules: in.Game}
	r.coverage.merge(start.coverage)
	r.ledger = newLedger(in.Game, start.ends)
	in.Hooks.Declared = r.ledger.admit
	return r, nil
}

// play is playNumbered with the calls of rules cached.
func (r *runner) play(run int64) error {
	return r.rules.Host.Cache.Play(func() error { return r.playNumbered(run) })
}

// playNumbered plays a run, and leaves how it ended in r.result.
func (r *runner) playNumbered(run int64) error {
	r.in.Rewind(r.begun)
	encounter := r.in.State
	encounter.Run, r.in.Budget.Steps = uint64(run), r.start.steps
	if err := r.playOut(r.start.rest); err != nil {
		return err
	}
	r.result = Result{
		Run: run, Unfinished: !r.fightEnd.over && !r.fightEnd.stalled, Length: r.fightEnd.length,
		Fighters: r.result.Fighters[:0], Answers: r.result.Answers[:0],
	}
	if r.fightEnd.winner != state.NoSide {
		r.result.Winner = encounter.Sides[r.fightEnd.winner].Name
	}
	for _, id := range encounter.Combatants {
		each := encounter.Entity(id)
		r.result.Fighters = append(r.result.Fighters, Fighter{each.Name, encounter.Sides[each.Side].Name, each.Tally, each.Is(schema.Dead)})
	}
	return r.answerMeasures()
}

func (r *runner) answerMeasures() error {
	for _, measure := range r.in.State.Measures {
		v, err := r.readMeasure(measure)
		if err != nil {
			return err
		}
		answer := Answer{Name: measure.Name, Number: Number{Whole: v.N}, Truth: v.Kind == value.Truth}
		if v.Kind == value.Ratio {
			answer.Fraction = v.Rat()
		}
		r.result.Answers = append(r.result.Answers, answer)
	}
	return nil
}
