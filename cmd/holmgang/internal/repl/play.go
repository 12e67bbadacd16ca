package repl

import (
	"context"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Play plays lines as if they were typed, up to the first error, which it does not show. That is io.EOF for `quit`.
func (r *REPL) Play(ctx context.Context, source *lang.Source) error {
	statements, err := lang.Parse(source)
	if err != nil {
		return err
	}
	defer r.begin(ctx)()
	for _, statement := range statements {
		if err := r.execute(statement); err != nil {
			return err
		}
	}
	return nil
}

// PlayWith plays a statement as if it were typed. Of the dice given, it takes those that it has a use for.
func (r *REPL) PlayWith(ctx context.Context, statement *lang.Statement, dice []runtime.Cast) error {
	defer r.begin(ctx)()
	if Changes(statement) {
		return r.enter(r.history.Last(), history.Line{Statement: statement, Casts: dice})
	}
	return r.execute(statement)
}

// PlaySilently plays a line of the fight without narration, and returns the dice that fell.
func (r *REPL) PlaySilently(ctx context.Context, statement *lang.Statement) ([]runtime.Cast, error) {
	defer r.begin(ctx)()
	before := r.history.Last()
	if err := r.history.Enter(r.ctx, before, history.Line{Statement: statement}); err != nil || r.history.Last() == before {
		return nil, err
	}
	return r.history.Last().Casts, nil
}

// Changes reports whether a statement is a line of the fight, and no mere look at it or word of the REPL.
func Changes(statement *lang.Statement) bool { return history.RoleOf(statement) == history.Numbered }

// History returns the lines that were played.
func (r *REPL) History() *history.History { return r.history }

// begin starts a command, and returns what ends it and writes its changes to the journal.
// If that fails, the session goes on without a journal.
func (r *REPL) begin(ctx context.Context) (end func()) {
	ctx, stop := r.console.Begin(ctx)
	r.ctx = ctx
	return func() {
		stop()
		changes := r.history.TakeChanges()
		if r.journal == nil || len(changes) == 0 {
			return
		}
		if err := r.journal.Write(changes); err != nil {
			r.journal = nil
			r.Complain(message.New("Warning: `--resume` will not have this session, so use `save`: %v",
				"Warnung: `--resume` wird diese Sitzung nicht kennen, nutze also `speichere`: %v", err))
		}
	}
}

// holdChanges keeps the latest changes out of the journal until there is another, since opening or resuming alone is not worth one.
func (r *REPL) holdChanges() {
	if changes := r.history.TakeChanges(); r.journal != nil {
		r.journal.Hold(changes)
	}
}

// enter plays and narrates a line in the state after an entry, which the session must be in, and adds it to the history.
func (r *REPL) enter(previous *history.Entry, next history.Line) error {
	r.narrator = narrate.New(r.session, r.out, false) // a new one starts with the clock, which undo may have moved
	err := r.history.Enter(r.ctx, previous, next)
	r.narrator = nil
	for _, played := range r.postponed {
		r.view.Why(r.history.Events(played))
	}
	r.postponed = nil
	return err
}

func (r *REPL) observe(event runtime.Event) {
	r.history.Observe(event)
	if r.narrator != nil {
		r.narrator.Show(event)
	}
}

// print passes on what Lua prints, but not a second time.
func (r *REPL) print(line string) {
	if !r.history.Rebuilding() {
		r.out.Notice(line)
	}
}
