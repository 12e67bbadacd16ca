package journal

import (
	"context"
	"errors"
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

// errDamaged is the failure of a note that no session could have written in its place.
var errDamaged = errors.New("the journal is damaged")

// Options returns the options that the journal's session had, with those given now on top.
func (j *Journal) Options(options runtime.Options) runtime.Options {
	if j.header.Forced && options.Seed == nil {
		options.Seed = &j.header.Seed
	}
	options.Settings, options.Mods = slices.Concat(j.header.Settings, options.Settings), slices.Concat(j.header.Mods, options.Mods)
	return options
}

// Seed returns the one with which the journal's session began.
func (j *Journal) Seed() uint64 { return j.header.Seed }

// Rebuild repeats the journal's changes in a session's empty history. If a note is damaged or no longer plays, the history has
// those before it, and the error says what is missing. All else that the user should know goes to warn.
func (j *Journal) Rebuild(ctx context.Context, session *runtime.Session, into *history.History, warn func(error)) error {
	defer into.Restore()
	then := comparison{}
	for i, next := range j.notes {
		err := errDamaged
		if !next.damaged {
			err = next.repeat(ctx, into, then)
		}
		if !next.warning.IsZero() {
			warn(next.warning)
		}
		switch {
		case errors.Is(err, errDamaged):
			then.report(session, into.Last(), nil, warn)
			return j.damage(i)
		case err != nil:
			then.report(session, into.Last(), next.Lines, warn)
			warn(err)
			return j.unplayable(i)
		}
	}
	then.report(session, into.Last(), nil, warn)
	return nil
}

// repeat makes its change again, and adds the new entries to a comparison.
func (n note) repeat(ctx context.Context, h *history.History, then comparison) error {
	last := h.Last()
	if n.Move < -len(h.Undoable()) || n.Move > len(h.Redoable()) || n.Keep < 0 || n.Keep > last.Depth {
		return errDamaged
	}
	if n.Move != 0 {
		h.Move(n.Move)
		return nil
	}
	for last.Depth > n.Keep {
		last = last.Previous
	}
	h.Rewind(last)
	for _, each := range n.Lines {
		next, err := each.parse()
		if err == nil {
			last, err = h.Play(ctx, last, next)
		}
		if err != nil {
			return err
		}
		then[last] = each
	}
	h.Commit(last, n.Keep, n.Cause)
	return nil
}

func (n notedLine) parse() (history.Line, error) {
	source := lang.NewSource(n.File, n.Text)
	source.Skipped = max(n.Line-1, 0)
	statements, err := lang.Parse(source)
	if err != nil || len(statements) != 1 {
		return history.Line{}, errDamaged
	}
	return history.Line{Statement: statements[0], Past: runtime.Past{Casts: n.Casts, Revision: n.Revision, Legacy: n.Legacy}}, nil
}
