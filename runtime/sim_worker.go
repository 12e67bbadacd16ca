package runtime

import (
	"context"

	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/sim"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// worker implements sim.Worker. It plays each run in one case, or in a baseline and then its variant.
type worker struct {
	runners  []*runner
	contrast sim.Contrast
}

// runner plays the runs of one case in a session of its own.
type runner struct {
	*Session
	outset *outset
	// loaded is the engine that each run begins with.
	loaded *engine.Engine
	result sim.Result
	tally  sim.Tally
}

// caseError says in which case of a comparison a run failed.
type caseError struct {
	error
	setup SimSetup
}

func newWorker(ctx context.Context, outsets []*outset) (*worker, error) {
	w := &worker{}
	for _, from := range outsets {
		r, err := newRunner(ctx, from)
		if err != nil {
			return nil, err
		}
		w.runners = append(w.runners, r)
	}
	return w, nil
}

func (w *worker) each(do func(*runner) error) error {
	for _, r := range w.runners {
		if err := do(r); err != nil {
			return caseError{error: err, setup: r.outset.setup}
		}
	}
	return nil
}

// Play implements sim.Worker.
func (w *worker) Play(run int64) error {
	if err := w.each(func(r *runner) error { return r.play(run) }); err != nil {
		return err
	}
	for _, r := range w.runners {
		r.tally.Add(&r.result)
	}
	if len(w.runners) > 1 {
		w.contrast.Add(&w.runners[0].result, &w.runners[1].result)
	}
	return nil
}

func (w *worker) merge(other *worker) {
	for i, r := range w.runners {
		r.tally.Merge(&other.runners[i].tally)
		r.trial.coverage.merge(other.runners[i].trial.coverage)
	}
	w.contrast.Merge(&other.contrast)
}

func (w *worker) reports(wanted int64) []*SimReport {
	reports := make([]*SimReport, len(w.runners))
	for i, r := range w.runners {
		report, declared := r.tally.Report(), r.loaded.Schema
		report.Params, report.Setup, report.Interrupted = r.outset.params, r.outset.setup, report.Runs < wanted
		report.Length.Unit = declared.Game.Clock
		report.NeverPlayed = r.trial.coverage.neverPlayed(r.outset.tactics, declared)
		report.Skipped = r.trial.coverage.omissions()
		reports[i] = report
	}
	if len(reports) > 1 {
		reports[1].Difference = w.contrast.Difference(reports[0], reports[1])
	}
	return reports
}

func newRunner(ctx context.Context, from *outset) (*runner, error) {
	s, err := New(Options{Seed: from.options.Seed, Mods: from.options.Mods, Without: from.options.Without})
	if err != nil {
		return nil, err
	}
	s.ctx, s.includes, s.settings = ctx, from.includes.clone(), from.settings.clone()
	s.trial = &trial{coverage: from.coverage.clone(), baseline: from.baseline.clone()}
	if err := s.start(from.program); err != nil {
		return nil, err
	}
	s.engine.Listen(nil)
	return &runner{Session: s, outset: from, loaded: s.engine}, nil
}

// play is playNumbered with the calls of rules cached.
func (r *runner) play(run int64) error {
	return r.loaded.Cached(func() error { return r.playNumbered(run) })
}

// playNumbered plays a run, and leaves how it ended in r.result.
func (r *runner) playNumbered(run int64) error {
	r.Rewind(Checkpoint{snapshot: r.outset.snapshot, engine: r.loaded, mods: r.outset.mods})
	r.state.Run, r.work = uint64(run), r.outset.work
	if err := r.playOut(r.outset.rest); err != nil {
		return err
	}
	ended := r.trial.verdict
	r.result = sim.Result{
		Run: run, Unfinished: !ended.over && !ended.stalled, Length: ended.length,
		Fighters: r.result.Fighters[:0], Answers: r.result.Answers[:0],
	}
	if ended.winner != state.NoSide {
		r.result.Winner = r.state.Sides[ended.winner].Name
	}
	for _, id := range r.state.Combatants {
		r.result.Fighters = append(r.result.Fighters, r.fighter(r.state.Entity(id)))
	}
	return r.answerMeasures()
}

func (r *runner) fighter(combatant *state.Entity) sim.Fighter {
	tally := &combatant.Tally
	return sim.Fighter{
		Name: combatant.Name, Side: r.state.Sides[combatant.Side].Name,
		Attacks: tally.Attacks, Hits: tally.Hits, Dealt: tally.Dealt, Taken: tally.Taken,
		Dropped: tally.Dropped, Dead: combatant.Is(schema.Dead),
	}
}

func (r *runner) answerMeasures() error {
	for _, measure := range r.state.Measures {
		v, err := r.readMeasure(measure)
		if err != nil {
			return err
		}
		answer := sim.Answer{Name: measure.Name, Number: sim.Number{Whole: v.N}, Truth: v.Kind == value.Truth}
		if v.Kind == value.Ratio {
			answer.Fraction = v.Rat()
		}
		r.result.Answers = append(r.result.Answers, answer)
	}
	return nil
}
