// Package sim plays a script many times, on several workers, and sums up how its fights end. It takes part in play through
// the hooks of interpreters of its own. Start at Script; PlayRun plays one of those runs for someone to watch.
package sim

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/record"
)

const maxWorkers = 256

// Effort says how much to simulate: so many Runs of each case, by so many Workers or, for 0, one on each core.
type Effort struct {
	Runs       int64
	Workers    int
	OnProgress func(done, total int64)
}

// RunError is the failure of one run.
type RunError struct {
	Run   int64
	Setup Setup
	Err   error
}

func (e *RunError) Error() string { return e.Err.Error() }

// Script returns a report for each case of a script. If the context ends, its error comes with the reports so far.
func Script(ctx context.Context, source *lang.Source, options Options, effort Effort, cases Cases) ([]*Report, error) {
	if err := effort.Check(); err != nil {
		return nil, err
	}
	groups, err := cases.expand(options)
	if err != nil {
		return nil, err
	}
	series, err := NewSeries(source, options)
	if err != nil {
		return nil, err
	}
	var reports []*Report
	for i, group := range groups {
		more, err := series.play(ctx, effort.part(i, len(groups)), group)
		reports = append(reports, more...)
		if err != nil {
			return reports, err
		}
	}
	return reports, nil
}

// Series simulates one script in case after case. If that has no seed, all get the same.
type Series struct {
	source     *lang.Source
	statements []*lang.Statement
	options    Options
	pickedSeed uint64
}

// NewSeries parses a script.
func NewSeries(source *lang.Source, options Options) (*Series, error) {
	statements, err := loader.Parse(source)
	if err != nil {
		return nil, err
	}
	record.Watch(options.Files, source, options.OnWarning)
	return &Series{source: source, statements: statements, options: options, pickedSeed: interp.PickSeed()}, nil
}

// With returns the report of the script with one more setting, which came from a flag; nil unless all runs were played.
func (s *Series) With(ctx context.Context, effort Effort, flag, setting string) (*Report, error) {
	reports, err := s.play(ctx, effort, []simCase{plainCase(s.options).with(flag, setting)})
	if err != nil {
		return nil, err
	}
	return reports[0], nil
}

func (s *Series) play(ctx context.Context, effort Effort, group []simCase) (_ []*Report, err error) {
	starts := make([]*startState, len(group))
	// The variant first: a fault in its mod is better told where the rules are loaded.
	for i, each := range slices.Backward(group) {
		if starts[i], err = findStart(ctx, s.source, s.statements, each, s.pickedSeed); err != nil {
			return nil, err
		}
	}
	if effort.OnProgress != nil {
		effort.OnProgress(0, effort.Runs) // many quick cases are long work too
	}
	return effort.simulate(ctx, starts)
}

// From plays an interpreter's fight out from where it stands, and changes nothing.
func From(ctx context.Context, in *interp.Interpreter, effort Effort) (*Report, error) {
	if err := effort.Check(); err != nil {
		return nil, err
	}
	if in.Loaded == nil {
		return nil, diag.NoRules(lang.Span{})
	}
	reports, err := effort.simulate(ctx, []*startState{startHere(in)})
	if len(reports) == 0 {
		return nil, err
	}
	return reports[0], err
}

// Check fails for an effort that is out of bounds.
func (e Effort) Check() error {
	if e.Runs < 1 || e.Runs > MaxRuns {
		return message.New("a simulation has 1 to %d runs, not %d", "eine Simulation hat 1 bis %d Läufe, nicht %d", MaxRuns, e.Runs)
	}
	if e.Workers < 0 || e.Workers > maxWorkers {
		return message.New("a simulation has 1 to %d workers, or 0 for one on each core, not %d",
			"eine Simulation hat 1 bis %d Arbeiter, oder 0 für einen je Kern, nicht %d", maxWorkers, e.Workers)
	}
	return nil
}

// part returns the effort of one of several simulations that show their progress as one.
func (e Effort) part(index, count int) Effort {
	if tell := e.OnProgress; tell != nil {
		e.OnProgress = func(done, total int64) { tell(int64(index)*total+done, int64(count)*total) }
	}
	return e
}

// simulate plays the runs of one case, or of a baseline and its variant.
func (e Effort) simulate(ctx context.Context, starts []*startState) ([]*Report, error) {
	pool := Pool{
		Runs: e.Runs, Workers: cmp.Or(e.Workers, min(runtime.GOMAXPROCS(0), maxWorkers)),
		NewWorker: func(ctx context.Context) (Worker, error) { return newWorker(ctx, starts) },
	}
	if e.OnProgress != nil {
		pool.OnProgress = func(done int64) { e.OnProgress(done, e.Runs) }
	}
	workers, failure := pool.Play(ctx)
	if failure != nil {
		return nil, failure.Err
	}
	if len(workers) == 0 {
		return nil, ctx.Err()
	}
	all := workers[0].(*worker)
	for _, other := range workers[1:] {
		all.merge(other.(*worker))
	}
	reports, err := all.reports(e.Runs)
	switch {
	case err != nil:
		return nil, err
	case reports[0].Runs == 0:
		return nil, ctx.Err()
	case reports[0].Interrupted:
		return reports, ctx.Err()
	}
	return reports, nil
}
