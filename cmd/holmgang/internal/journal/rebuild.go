package journal

import (
	"context"
	"errors"
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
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
	r := rebuilder{session: session, history: into, warn: warn, noted: map[*history.Entry]notedLine{}}
	for i, next := range j.notes {
		err := errDamaged
		if !next.damaged {
			err = r.repeat(ctx, next.note)
		}
		if !next.warning.IsZero() {
			warn(next.warning)
		}
		switch {
		case errors.Is(err, errDamaged):
			r.reportChanges(nil)
			return j.damage(i)
		case err != nil:
			r.reportChanges(next.Lines)
			warn(err)
			return j.unplayable(i)
		}
	}
	r.reportChanges(nil)
	return nil
}

type rebuilder struct {
	session *runtime.Session
	history *history.History
	warn    func(error)
	// noted is what the journal says of each new entry.
	noted map[*history.Entry]notedLine
}

// repeat makes one change again.
func (r rebuilder) repeat(ctx context.Context, change note) error {
	h, last := r.history, r.history.Last()
	if change.Move < -len(h.Undoable()) || change.Move > len(h.Redoable()) || change.Keep < 0 || change.Keep > last.Depth {
		return errDamaged
	}
	if change.Move != 0 {
		h.Move(change.Move)
		return nil
	}
	for last.Depth > change.Keep {
		last = last.Previous
	}
	h.Rewind(last)
	for _, each := range change.Lines {
		next, err := each.parse()
		if err == nil {
			last, err = h.Play(ctx, last, next)
		}
		if err != nil {
			return err
		}
		r.noted[last] = each
	}
	h.Commit(last, change.Keep, change.Cause)
	return nil
}

// reportChanges names the files that have changed since the journal was written, and the first line that now goes
// otherwise. failed are the lines at which rebuilding stopped, if it did.
func (r rebuilder) reportChanges(failed []notedLine) {
	entries := r.history.Last().Since(0)
	var files []runtime.File
	for _, played := range entries {
		files = append(files, r.noted[played].Read...)
	}
	for _, each := range failed {
		files = append(files, each.Read...)
	}
	warnings := r.session.Changes(files)
	if warnings == nil {
		return
	}
	for _, warning := range warnings {
		r.warn(warning)
	}
	first := slices.IndexFunc(entries, func(played *history.Entry) bool { return r.noted[played].Trace != played.Trace })
	switch {
	case first >= 0 && history.RoleOf(entries[first].Statement) == history.Unnumbered:
		r.warn(message.New("The first line that now goes otherwise comes after line %d: %s",
			"Die erste Zeile, die nun anders verläuft, folgt auf Zeile %d: %s", entries[first].Number, history.Brief(entries[first].Statement.Excerpt())))
	case first >= 0:
		r.warn(message.New("Line %d is the first that now goes otherwise: %s",
			"Zeile %d ist die erste, die nun anders verläuft: %s", entries[first].Number, history.Brief(entries[first].Statement.Excerpt())))
	case failed == nil:
		r.warn(message.New("Every line goes as before.", "Jede Zeile verläuft wie zuvor."))
	}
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
