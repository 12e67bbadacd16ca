package runtime

import (
	"context"
	"errors"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/sim"
)

// SimReport is what the runs of one case showed. It is plain data, and marshals to one JSON object.
//
// Of its Runs, Draws were won by no side. Sides, Measures and Combatants are slices in the order of declaration, with
// a method Find(name). A chance has a Rate and a mean a Mean, each with its 95% interval from Low to High. Length is
// how long the fights took, and Notable numbers the runs worth replaying with [Options.Run]. Rules names the game and
// its mods. Params tell the cases of a sweep or comparison apart, and a variant has its Difference from the baseline. It embeds its [SimSetup] as Setup.
//
// Unmodelled lists the Abilities that the rules did not play, by the Name of their template or group. A script with one
// fight has Ratings of its sides, and one with several has Fights.
type SimReport = sim.Report

// SimFight is one of a script's several fights, over the Runs that Reached it. Each of its Sides has its chance, and as means
// its HealthLost, Drops, Deaths and the Uses spent. It also has its Length, and the Ratings of its sides.
type SimFight = sim.Fight

// SimRating is what the game says of the strength of the side of a Name: Grades, each with a Label and a Value,
// such as a challenge rating. If it Varies, the side's members differ between runs.
type SimRating = sim.Rating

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

// SimCases asks a simulation for more than one case. The zero value asks for the script as it is.
type SimCases struct {
	// Sweep is a setting with several values, each a case: NAME=1..6, NAME=10..50:5 with a step, or NAME=a,b,c.
	Sweep string
	// Settings and Mods make a variant, which is compared with the baseline on the same dice.
	Settings, Mods []string
	// Across is a second sweep. Each value of the first is then played with each of these.
	Across string
}

// Simulate plays a script many times and returns a report for each case: one, or two for a comparison, and that for
// each value of a sweep or each pair of values of two. Of the options' callbacks only OnWarning is called, and OnPrint for what all runs share.
//
// If a run fails, the error is a *RunError. If the context ends, its error comes with the reports so far.
func Simulate(ctx context.Context, source *lang.Source, options Options, simOptions SimOptions, cases SimCases) ([]*SimReport, error) {
	var reports []*SimReport
	err := options.inCases(ctx, source, append([]string{cases.Sweep, cases.Across}, cases.Settings...), len(cases.Mods) > 0,
		func(options sim.Options) (begun bool, err error) {
			reports, err = sim.Script(ctx, source, options, sim.Effort(simOptions), sim.Cases(cases))
			return len(reports) > 0, err
		})
	return reports, err
}

// inCases has a script played in cases that add settings, and perhaps mods, to the options. Each warning is heard once.
// It loads only the parts of a game that are named; if that fails before it has begun, it tries again with all.
func (o Options) inCases(ctx context.Context, source *lang.Source, settings []string, addsMods bool, play func(sim.Options) (begun bool, err error)) error {
	whole := o.forSim()
	if heard := map[string]bool{}; o.OnWarning != nil {
		whole.OnWarning = func(warning error) {
			if text := Explain(warning, message.English); !heard[text] {
				heard[text] = true
				o.OnWarning(warning)
			}
		}
	}
	if files, may := o.onlyFor(source, settings...); may && !addsMods {
		lean := whole
		lean.Files = files
		begun, err := play(lean)
		if _, inRun := errors.AsType[*sim.RunError](err); err == nil || inRun || begun || ctx.Err() != nil {
			return asRunError(err)
		}
	}
	_, err := play(whole) // for an error whose hint knows every name
	return asRunError(err)
}

// Simulate plays the fight out many times from where it stands, as the function Simulate does.
// It changes nothing, and its dice are not those that the fight itself will throw.
func (s *Session) Simulate(ctx context.Context, options SimOptions) (*SimReport, error) {
	report, err := sim.From(ctx, s.interp, sim.Effort(options))
	return report, asRunError(err)
}

func asRunError(err error) error {
	failed, ok := errors.AsType[*sim.RunError](err)
	if !ok {
		return err
	}
	err = failed.Err
	if placed, ok := errors.AsType[*lang.Error](diag.Locate(err, lang.Span{})); ok {
		err = &lang.Error{Span: placed.Span, Hint: placed.Hint, Message: message.New("in run %d: %s", "in Lauf %d: %s", failed.Run, placed.Message)}
	}
	return &RunError{Run: failed.Run, Setup: failed.Setup, err: err}
}
