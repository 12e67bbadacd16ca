package runtime

import (
	"cmp"
	"context"
	"errors"
	goruntime "runtime"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/sim"
)

const maxWorkers = 256

// SimReport is what the runs of one case showed. It is plain data, and marshals to one JSON object.
//
// Of its Runs, Draws were won by no side. Sides, Measures and Combatants are slices in the order of declaration, with
// a method Find(name). A chance has a Rate and a mean a Mean, each with its 95% interval from Low to High. Length is
// how long the fights took, and Notable numbers the runs worth replaying with [Options.Run]. Params tell the cases
// of a sweep or comparison apart, and a variant has its Difference from the baseline. It embeds its [SimSetup] as Setup.
type SimReport = sim.Report

// SimSetup is what it takes, beside the script, to play a case's runs again: the Seed, Fresh, Settings, Mods
// and Without of [Options]. If Reseeded holds, the script changes its seed on the way, and Seed must not be given.
type SimSetup = sim.Setup

// SimOptions say how much to simulate.
type SimOptions struct {
	// Runs is how often each case is played.
	Runs int64
	// Workers is how many runs are played at a time; 0 uses all cores. It has no bearing on the result.
	Workers int
	// OnProgress, if not nil, is told now and then how many runs are done, on the goroutine that simulates.
	OnProgress func(done, total int64)
}

// RunError is the failure of a simulation's lowest failing run. Its Run and Setup are what it takes to play that again.
type RunError struct {
	Run   int64
	Setup SimSetup
	err   error
}

// Error returns the run's own error, in English.
func (e *RunError) Error() string { return e.err.Error() }

// Unwrap returns that error, for [Explain] and errors.As.
func (e *RunError) Unwrap() error { return e.err }

func newRunError(run int64, setup SimSetup, err error) *RunError {
	if placed := (*lang.Error)(nil); errors.As(locate(err, lang.Span{}), &placed) {
		err = &lang.Error{Span: placed.Span, Hint: placed.Hint, Message: message.New("in run %d: %s", "in Lauf %d: %s", run, placed.Message)}
	}
	return &RunError{Run: run, Setup: setup, err: err}
}

// Simulate plays a script many times and returns a report for each case: one, or two for a comparison, and that for
// each value of a sweep. Of the options' callbacks only OnWarning is called, and OnPrint for what all runs share.
//
// If a run fails, the error is a *RunError. If the context ends, its error comes with the reports so far.
func Simulate(ctx context.Context, source *lang.Source, options Options, simOptions SimOptions, cases SimCases) ([]*SimReport, error) {
	if err := simOptions.check(); err != nil {
		return nil, err
	}
	groups, err := cases.expand(options)
	if err != nil {
		return nil, err
	}
	if _, err := OriginOf(source); err != nil {
		return nil, err
	}
	statements, err := lang.Parse(source)
	if err != nil {
		return nil, err
	}
	warnOfChanges(source, options.OnWarning)
	seed := pickSeed()
	var reports []*SimReport
	for i, group := range groups {
		outsets := make([]*outset, len(group))
		// The variant first: a fault in its mod is better told where the rules are loaded.
		for j, each := range slices.Backward(group) {
			if outsets[j], err = findOutset(ctx, source, statements, each, seed); err != nil {
				return reports, err
			}
		}
		more, err := simOptions.part(i, len(groups)).simulate(ctx, outsets)
		if reports = append(reports, more...); err != nil {
			return reports, err
		}
	}
	return reports, nil
}

// Simulate plays the fight out many times from where it stands, as the function Simulate does.
// It changes nothing, and its dice are not those that the fight itself will throw.
func (s *Session) Simulate(ctx context.Context, options SimOptions) (*SimReport, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	if s.engine == nil {
		return nil, needRules(lang.Span{})
	}
	reports, err := options.simulate(ctx, []*outset{s.outsetHere()})
	if len(reports) == 0 {
		return nil, err
	}
	return reports[0], err
}

func (o SimOptions) check() error {
	if o.Runs < 1 || o.Runs > sim.MaxRuns {
		return message.New("a simulation has 1 to %d runs, not %d", "eine Simulation hat 1 bis %d Läufe, nicht %d", sim.MaxRuns, o.Runs)
	}
	if o.Workers < 0 || o.Workers > maxWorkers {
		return message.New("a simulation has 1 to %d workers, or 0 for one on each core, not %d",
			"eine Simulation hat 1 bis %d Arbeiter, oder 0 für einen je Kern, nicht %d", maxWorkers, o.Workers)
	}
	return nil
}

// part returns the options for one of several simulations that show their progress as one.
func (o SimOptions) part(index, count int) SimOptions {
	if tell := o.OnProgress; tell != nil {
		o.OnProgress = func(done, total int64) { tell(int64(index)*total+done, int64(count)*total) }
	}
	return o
}

// simulate plays the runs of one case, or of a baseline and its variant.
func (o SimOptions) simulate(ctx context.Context, outsets []*outset) ([]*SimReport, error) {
	pool := sim.Pool{
		Runs: o.Runs, Workers: cmp.Or(o.Workers, min(goruntime.GOMAXPROCS(0), maxWorkers)),
		Hire: func(ctx context.Context) (sim.Worker, error) { return newWorker(ctx, outsets) },
	}
	if o.OnProgress != nil {
		pool.OnProgress = func(done int64) { o.OnProgress(done, o.Runs) }
	}
	hired, failure := pool.Play(ctx)
	if failure != nil {
		return nil, blameRun(failure)
	}
	if len(hired) == 0 {
		return nil, ctx.Err()
	}
	all := hired[0].(*worker)
	for _, other := range hired[1:] {
		all.merge(other.(*worker))
	}
	reports := all.reports(o.Runs)
	switch {
	case reports[0].Runs == 0:
		return nil, ctx.Err()
	case reports[0].Interrupted:
		return reports, ctx.Err()
	}
	return reports, nil
}

func blameRun(failure *sim.Failure) error {
	if inCase := (caseError{}); errors.As(failure.Err, &inCase) {
		return newRunError(failure.Run, inCase.setup, inCase.error)
	}
	return failure.Err
}
