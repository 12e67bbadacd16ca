package runtime

import (
	"context"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/balance"
	"github.com/holmgang/holmgang/runtime/internal/sim"
	"github.com/holmgang/holmgang/runtime/internal/tabulate"
)

// BalanceQuestion asks for the value of a setting that makes a fight as hard as wanted.
type BalanceQuestion struct {
	// Vary is a setting with several values, as in [SimCases].
	Vary string
	// Want is NAME=80% or NAME=2.5, for a side's chance, a measure, length, NAME.dies or NAME.drops.
	Want string
	// OnTry, if not nil, hears of each NAME=VALUE before it is simulated.
	OnTry func(setting string)
}

// BalanceReport is the answer to a [BalanceQuestion]. It is plain data, and marshals to one JSON object.
//
// Value is the nearest, and Cases has a [SimReport] for each value that was tried, in order. Points has for each of
// them the Mean, Low and High of the Figure, which was to be Target. Best is the position of Value in both, and Rivals
// are those of its neighbours that may be as near. OutOfRange says that no value reaches the target, and NotMonotone
// that the figure has both a Rise and a Fall, each From one position To another.
type BalanceReport = balance.Report

// Balance simulates a script with one value after another, and gives most runs to those near the answer: at most
// SimOptions.Runs to each. OnProgress hears of the value at hand. The answer depends on the seed, but not on the workers.
//
// Errors and callbacks are as for [Simulate]. If the context ends, its error comes with the best so far, if there is one.
func Balance(ctx context.Context, source *lang.Source, options Options, simOptions SimOptions, question BalanceQuestion) (*BalanceReport, error) {
	var report *BalanceReport
	tries := 0
	counted := balance.Question{Vary: question.Vary, Want: question.Want, OnTry: func(setting string) {
		tries++
		if question.OnTry != nil {
			question.OnTry(setting)
		}
	}}
	err := options.inCases(ctx, source, []string{question.Vary}, false, func(options sim.Options) (begun bool, err error) {
		report, err = balance.Script(ctx, source, options, sim.Effort(simOptions), counted)
		return tries > 1, err
	})
	return report, err
}

// OddsSweep is a script's odds in several Cases. It is plain data, and marshals to one JSON object.
//
// Each case has its Params, and its Odds in the order of play: an [EventOdds] for each, At its place in the script.
// Picked says that dice depended on a Seed which nobody gave, and Interrupted that there were to be more cases.
type OddsSweep = tabulate.Report

// SweepOdds plays a script once for each value of a sweep, or each pair of values of two, and gathers the answers to its
// `odds` lines. Sweeps are as in [SimCases]. It skips `expect`, `refuse`, `test` and `say`. Of the options' callbacks only
// OnWarning and OnPrint are called; onProgress may be nil. If the context ends, its error comes with the cases so far, if there are any.
func SweepOdds(ctx context.Context, source *lang.Source, options Options, sweeps []string, onProgress func(done, total int64)) (*OddsSweep, error) {
	var report *OddsSweep
	begun := false
	err := options.inCases(ctx, source, sweeps, false, func(options sim.Options) (_ bool, err error) {
		report, err = tabulate.Script(ctx, source, options.Config, sweeps, func(done, total int64) {
			begun = done > 0
			if onProgress != nil {
				onProgress(done, total)
			}
		})
		return begun, err
	})
	return report, err
}
