package pointing

import (
	"context"

	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/inspect"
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
}

// Preview tells what would come of a turn's line.
func (p *Pointer) Preview(ctx context.Context, line string) (preview Preview, err error) {
	err = p.inTurnOf(line, func(t turn) error {
		var tried inspect.Trial
		preview, tried = t.preview(line)
		t.price(&preview, tried)
		return ctx.Err()
	})
	return preview, err
}

// preview tries a line of the turn. It leaves out the cost and the chance.
func (t turn) preview(line string) (Preview, inspect.Trial) {
	preview := Preview{Line: line}
	tried, err := t.try(line)
	if err != nil {
		preview.Refusal = t.reason(err)
		return preview, tried
	}
	preview.Provokes, preview.Catches = tried.Provokes, tried.Catches
	for _, cell := range tried.Area {
		preview.Area = append(preview.Area, event.Point(cell))
	}
	return preview, tried
}

// price adds the cost and the chance, which takes long. What cannot be found is left out: the line may still be played.
func (t turn) price(preview *Preview, tried inspect.Trial) {
	if preview.Refusal != "" {
		return
	}
	_ = t.inspector.Try(func() error {
		actions, err := t.read(preview.Line)
		if err != nil {
			return err
		}
		if cost, err := t.Host.Rules.Consult(t.Schema.Rule("action_cost"), t.State.Ref(t.actor), actions[0]); err == nil && len(actions) == 1 {
			preview.Cost = t.Narrator.Word(cost).In(t.language)
		}
		if chance, estimated, known := t.inspector.Chance(t.reading(preview.Line), tried); known {
			preview.Chance = inspect.Percent(chance, estimated).In(t.language)
		}
		return nil
	})
}
