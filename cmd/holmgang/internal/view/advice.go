package view

import (
	"context"
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Advise writes the advice for the turn at hand. If the context ends, it writes the best so far.
func (v *View) Advise(ctx context.Context, table *lang.Table) error {
	advice, err := v.advise(ctx, table)
	if advice != nil {
		v.showAdvice(advice, nil)
	}
	return err
}

func (v *View) advise(ctx context.Context, table *lang.Table) (*runtime.Advice, error) {
	progress := summary.NewProgress(v.out)
	defer progress.Clear()
	return v.session.Advise(ctx, table.Args, runtime.AdviceOptions{OnProgress: progress.Update})
}

func (v *View) adviseAsEvent(ctx context.Context, table *lang.Table, tell func(runtime.Event)) error {
	advice, err := v.advise(ctx, table)
	if advice != nil {
		tell(narrate.AdviceEvent(advice))
	}
	return err
}

// AdviseAnswer is Advise for a question. The answers are shown with their numbers, which are given by their positions.
func (v *View) AdviseAnswer(ctx context.Context, at runtime.Progress, numbers map[int]int) error {
	progress := summary.NewProgress(v.out)
	advice, err := v.session.AdviseAnswer(ctx, at, runtime.AdviceOptions{OnProgress: progress.Update})
	progress.Clear()
	if advice == nil {
		return err
	}
	v.showAdvice(advice, numbers)
	return err
}

func (v *View) showAdvice(advice *runtime.Advice, numbers map[int]int) {
	numbered := *advice
	numbered.Lines = slices.Clone(advice.Lines)
	for i, line := range advice.Lines {
		if numbers != nil {
			numbered.Lines[i].Text = message.New("%d: %s", "%d: %s", numbers[line.Answer], line.Text)
		}
	}
	if show := func() { narrate.Advice(v.out, &numbered) }; v.OnAdvice != nil {
		v.OnAdvice(advice, numbers, show)
	} else {
		show()
	}
}
