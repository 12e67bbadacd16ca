package repl

import (
	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
	"github.com/holmgang/holmgang/runtime"
)

// review plays the history again to judge its turns. After Ctrl-C it shows those so far.
func (r *REPL) review() error {
	defer r.history.Restore()
	var options runtime.ReviewOptions
	progress := summary.NewProgress(r.out)
	options.OnProgress = progress.Update
	fights, err := r.session.Review(r.ctx, func() error { return r.history.PlayAgain(r.ctx) }, options)
	if progress.Clear(); err == nil || len(fights) > 0 && r.ctx.Err() != nil {
		narrate.Review(r.out, r.session.Clock(), fights)
	}
	return err
}
