// Package balance finds the value of a setting that brings a figure of a simulation nearest to what is wanted.
// Package nearest decides what to try, and sim plays it, always by the same seed. Start at Script.
package balance

import (
	"context"
	"errors"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/balance/nearest"
	"github.com/holmgang/holmgang/runtime/internal/settings"
	"github.com/holmgang/holmgang/runtime/internal/sim"
)

const (
	varyFlag  = "--vary"
	maxValues = 10_000
)

// Question says what to Vary, as a sweep does, and what one would Want: NAME=80% or NAME=2.5.
type Question struct {
	Vary, Want string
	// OnTry, if not nil, hears of each setting before it is simulated.
	OnTry func(setting string)
}

// Report is the answer. It marshals to one JSON object.
type Report struct {
	// Value is the nearest, as it stands in the params of its case.
	Value any `json:"value"`
	// Cases are the simulations of all values that were tried, in the order of the values.
	Cases []*sim.Report `json:"cases"`
	// OutOfRange says that the figure stays on one side of what is wanted, and NotMonotone that it has both a Rise and a Fall.
	OutOfRange  bool `json:"out_of_range,omitempty"`
	NotMonotone bool `json:"not_monotone,omitempty"`
	Interrupted bool `json:"interrupted,omitempty"`

	// Figure names what is wanted to be Target. Chance says that it lies between 0 and 1.
	Figure message.Text `json:"-"`
	Target float64      `json:"-"`
	Chance bool         `json:"-"`
	// Points has the figure in each of the Cases, with the Index of its value. Best, Rivals, Rise and Fall are positions in both.
	Points     []nearest.Point `json:"-"`
	Best       int             `json:"-"`
	Rivals     []int           `json:"-"`
	Rise, Fall *nearest.Change `json:"-"`
}

// Script answers a question about a script. No value gets more than the effort's runs.
// If the context ends, its error comes with the best so far, if there is one.
func Script(ctx context.Context, source *lang.Source, options sim.Options, effort sim.Effort, question Question) (*Report, error) {
	if err := effort.Check(); err != nil {
		return nil, err
	}
	sweep, err := settings.ParseSweep(question.Vary, varyFlag, maxValues)
	if err != nil {
		return nil, err
	}
	p := prober{question: question, effort: effort, sweep: sweep.Ascending(), cases: map[int]*sim.Report{}}
	if p.goal, err = parseGoal(question.Want); err != nil {
		return nil, err
	}
	if p.series, err = sim.NewSeries(source, options); err != nil {
		return nil, err
	}
	found, err := nearest.Search{
		Values: len(p.sweep.Values), Target: p.goal.target, MostRuns: effort.Runs,
		Probe: func(index int, runs int64) (nearest.Estimate, error) { return p.probe(ctx, index, runs) },
	}.Run()
	if len(found.Points) == 0 || err != nil && !errors.Is(err, ctx.Err()) {
		return nil, err
	}
	return p.report(found, err != nil), err
}

// prober simulates values, and keeps the latest report of each.
type prober struct {
	question Question
	effort   sim.Effort
	series   *sim.Series
	sweep    settings.Sweep
	goal     goal
	// figure is what the goal names; nil until there is a report to find it in.
	figure *figure
	cases  map[int]*sim.Report
}

func (p *prober) probe(ctx context.Context, index int, runs int64) (nearest.Estimate, error) {
	setting, effort := p.sweep.Setting(index), p.effort
	effort.Runs = runs
	if p.question.OnTry != nil {
		p.question.OnTry(setting)
	}
	report, err := p.series.With(ctx, effort, varyFlag, setting)
	if err != nil {
		return nearest.Estimate{}, err
	}
	if p.figure == nil {
		if p.figure, err = p.goal.figureIn(report); err != nil {
			return nearest.Estimate{}, err
		}
	}
	estimate, known := p.figure.read(report)
	if !known {
		return nearest.Estimate{}, message.New("--want: with %s, no run has `%s`", "--want: Bei %s hat kein Lauf `%s`", setting, p.goal.name)
	}
	p.cases[index] = report
	return nearest.Estimate(estimate), nil
}

func (p *prober) report(found nearest.Result, interrupted bool) *Report {
	report := &Report{
		Value:      settings.Plain(p.sweep.Values[found.Points[found.Best].Index]),
		OutOfRange: found.OutOfRange, NotMonotone: found.Rise != nil && found.Fall != nil, Interrupted: interrupted,
		Figure: p.figure.label, Target: p.goal.target, Chance: p.figure.chance,
		Points: found.Points, Best: found.Best, Rivals: found.Rivals, Rise: found.Rise, Fall: found.Fall,
	}
	for _, point := range found.Points {
		report.Cases = append(report.Cases, p.cases[point.Index])
	}
	return report
}
