package repl

import (
	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

const defaultRuns = 1000

// simulate shows the chances from here. After Ctrl-C it shows those of the runs so far.
func (r *REPL) simulate(node *lang.Table) error {
	runs, err := count(node, defaultRuns)
	if err != nil {
		return err
	}
	progress := summary.NewProgress(r.console.errs, r.config.Language)
	report, err := r.session.Simulate(r.ctx, runtime.SimOptions{Runs: int64(runs), OnProgress: progress.Update})
	progress.Clear()
	if report != nil {
		summary.Show(r.out, r.config.Language, "", report)
	}
	return err
}
