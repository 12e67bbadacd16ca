package pointing

import (
	"context"

	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/inspect"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Preview is what would come of a line. Its fields mean what package runtime says.
type Preview struct {
	Line     string        `json:"line"`
	Refusal  string        `json:"refusal,omitempty"`
	Chance   string        `json:"chance,omitempty"`
	Cost     string        `json:"cost,omitempty"`
	Provokes []string      `json:"provokes,omitempty"`
	Catches  []string      `json:"catches,omitempty"`
	Area     []event.Point `json:"area,omitempty"`
	Options  []Option      `json:"options,omitempty"`
}

// Option is a word that may follow a line.
type Option struct {
	Word string `json:"word"`
	Help string `json:"help,omitempty"`
}

// Preview tells what would come of a turn's line.
func (p *Pointer) Preview(ctx context.Context, line string) (preview Preview, err error) {
	err = p.inTurnOf(line, func(t turn, actions string) error {
		if preview, _ = t.preview(actions); preview.Refusal == "" {
			preview.Options = t.options(actions)
		}
		return ctx.Err()
	})
	return preview, err
}

// preview tries the turn's line of some actions.
func (t turn) preview(written string) (Preview, inspect.Trial) {
	preview := Preview{Line: t.line(written)}
	tried, err := t.try(written)
	if err != nil {
		preview.Refusal = t.reason(err)
		return preview, tried
	}
	preview.Provokes, preview.Catches = tried.Provokes, tried.Catches
	for _, cell := range tried.Area {
		preview.Area = append(preview.Area, event.Point(cell))
	}
	// A cost or a chance that cannot be found is left out: the line may still be played.
	_ = t.inspector.Try(func() error {
		actions, err := t.read(written)
		if err != nil {
			return err
		}
		if cost, err := t.Host.Rules.Consult(t.Schema.Rule("action_cost"), t.State.Ref(t.actor), actions[0]); err == nil && len(actions) == 1 {
			preview.Cost = t.Narrator.Word(cost).In(t.language)
		}
		if chance, estimated, known := t.inspector.Chance(t.reading(written), tried); known {
			preview.Chance = inspect.Percent(chance, estimated).In(t.language)
		}
		return nil
	})
	return preview, tried
}

// try plays the turn's line of some actions, and takes it back.
func (t turn) try(written string) (inspect.Trial, error) {
	return t.inspector.TryLine(t.reading(written))
}

func (t turn) reading(written string) inspect.Line {
	return inspect.Line{Actor: t.actor, Continued: t.continued, Actions: func() ([]value.Value, error) { return t.read(written) }}
}

// options returns the flags that the rules allow after a line of one action.
func (t turn) options(written string) (allowed []Option) {
	var actions []value.Value
	if t.inspector.Try(func() (err error) { actions, err = t.read(written); return err }) != nil || len(actions) != 1 {
		return nil
	}
	for _, param := range t.Engine.Declared(actions[0]).Options.All {
		word := param.Typed().In(t.language)
		if !param.Type.IsFlag() || param.Internal || actions[0].Get(param.Name).IsTrue() {
			continue
		}
		if _, err := t.try(written + " " + word); err == nil {
			allowed = append(allowed, Option{Word: word, Help: param.Help.In(t.language)})
		}
	}
	return allowed
}
