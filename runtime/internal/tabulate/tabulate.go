// Package tabulate plays a script once for each case of some sweeps, and gathers the answers to its odds lines.
// It takes part in play through the hooks of interpreters of its own. Start at Script.
package tabulate

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/settings"
)

// Report is the answers in all cases. It marshals to one JSON object.
type Report struct {
	Cases []Case         `json:"cases"`
	Rules schema.Credits `json:"rules"`
	// Seed is that of the first case. Picked says that nobody gave it, and dice outside the odds depended on it.
	Seed   uint64 `json:"-"`
	Picked bool   `json:"-"`
	// Interrupted says that there were to be more cases.
	Interrupted bool `json:"interrupted,omitempty"`
}

// Case is one play of the script.
type Case struct {
	// Params are the swept settings, as in the report of a simulation.
	Params map[string]any `json:"params"`
	Odds   []Answer       `json:"odds"`
}

// Answer is that to one odds line, at its place in the script. It marshals to the fields of the event "odds".
type Answer struct {
	*event.Odds
	At     lang.Span
	fields map[string]any
}

// MarshalJSON implements json.Marshaler.
func (a Answer) MarshalJSON() ([]byte, error) { return json.Marshal(a.fields) }

// maxAnswers bounds those of one case, each of which makes tables.
const maxAnswers = 100

// Script plays a script in each case, all by one seed. If the context ends, its error comes with the cases so far, if there are any.
func Script(ctx context.Context, source *lang.Source, config interp.Config, sweeps []string, onProgress func(done, total int64)) (*Report, error) {
	swept, err := settings.Cases(sweeps...)
	if err != nil {
		return nil, err
	}
	statements, err := loader.Parse(source)
	if err != nil {
		return nil, err
	}
	report, picked := &Report{}, interp.PickSeed()
	for i, texts := range swept {
		if onProgress != nil {
			onProgress(int64(i), int64(len(swept)))
		}
		p, err := newPlayer(config, texts, picked)
		if err != nil {
			return nil, err
		}
		switch err := p.play(ctx, source, statements); {
		case err != nil && ctx.Err() != nil && i > 0:
			report.Interrupted = true
			return report, ctx.Err()
		case err != nil:
			return nil, inCase(texts, err)
		}
		if p.in.Loaded != nil && i == 0 {
			report.Rules, report.Seed = p.in.Schema.Credits(), p.in.State.Seed
		}
		if p.usedPicked {
			report.Seed, report.Picked = picked, true
		}
		report.Cases = append(report.Cases, Case{Params: settings.Params(texts), Odds: p.answers})
	}
	if !slices.ContainsFunc(report.Cases, func(each Case) bool { return len(each.Odds) > 0 }) {
		return nil, &lang.Error{
			Message: message.New("`run --sweep` makes tables of a script's `odds` lines, and this one plays none",
				"`run --sweep` macht Tabellen aus den `chancen`-Zeilen eines Skripts, und dieses spielt keine"),
			Hint: message.New("Add one such as `odds Anna attack Orc`, or ask who wins with `sim --sweep`.",
				"Ergänze eine wie `chancen Anna angriff Ork`, oder frage mit `sim --sweep`, wer gewinnt."),
		}
	}
	return report, nil
}

// inCase says in an error of the script with which settings it was met.
func inCase(texts []string, err error) error {
	placed, ok := errors.AsType[*lang.Error](err)
	if !ok || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return &lang.Error{Span: placed.Span, Hint: placed.Hint, Message: message.New("with %s: %s", "bei %s: %s", strings.Join(texts, ", "), placed.Message)}
}

// player plays one case.
type player struct {
	in *interp.Interpreter
	// asked has the places of the odds lines whose answers are still to be heard.
	asked      []lang.Span
	answers    []Answer
	usedPicked bool
}

func newPlayer(given interp.Config, texts []string, picked uint64) (p *player, err error) {
	p = &player{answers: []Answer{}}
	config := interp.Config{
		Files: given.Files, Seed: given.Seed, Settings: slices.Concat(given.Settings, texts), Flags: map[string]string{}, Mods: given.Mods,
		Quiet: true, OnEvent: p.observe, OnPrint: given.OnPrint, OnWarning: given.OnWarning,
	}
	for _, text := range texts {
		config.Flags[text] = settings.SweepFlag
	}
	if p.in, err = interp.New(config); err != nil {
		return nil, err
	}
	p.in.Hooks.Statement = p.dispatch
	if given.Seed == nil {
		p.in.State.Seed = picked
	}
	return p, nil
}

func (p *player) play(ctx context.Context, source *lang.Source, statements []*lang.Statement) error {
	p.in.Begin(ctx, source)
	if err := p.in.ExecAll(statements); err != nil {
		return err
	}
	return p.in.UnusedSetting()
}

// dispatch skips what checks or tells something, as a simulation does: it was written for one case.
func (p *player) dispatch(statement *lang.Statement) error {
	switch statement.Node.(type) {
	case *lang.Expect, *lang.Refuse, *lang.Test, *lang.Say:
		return nil
	case *lang.Odds:
		if len(p.answers) >= maxAnswers {
			return lang.Errorf(statement.Bare, "a sweep takes at most %d answers of `odds` in each case", "eine Reihe nimmt je Fall höchstens %d Antworten von `chancen`", maxAnswers)
		}
		if p.in.Loaded != nil && p.in.Narrator.Listening() {
			p.asked = append(p.asked, statement.Bare)
		}
	}
	return p.in.Dispatch(statement)
}

func (p *player) observe(told event.Event) {
	if told.Odds != nil {
		p.answers, p.asked = append(p.answers, Answer{Odds: told.Odds, At: p.asked[0], fields: told.Fields}), p.asked[1:]
	}
	p.usedPicked = p.usedPicked || told.Type == "seed"
}
