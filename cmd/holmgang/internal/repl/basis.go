package repl

import (
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// basis is what the history up to an entry rests on, and what came of it. The journal keeps that, to tell later
// whether the past is still the same.
type basis struct {
	files []runtime.File
	trace string
}

// basisAfter returns the session's present basis, which shares what it can with an earlier entry's.
func (r *REPL) basisAfter(previous *entry) basis {
	now := basis{files: r.session.Files(), trace: r.session.Trace()}
	if slices.Equal(now.files, previous.basis.files) {
		now.files = previous.basis.files
	}
	return now
}

func (b basis) readSince(earlier basis) []runtime.File {
	return slices.DeleteFunc(slices.Clone(b.files), func(file runtime.File) bool { return slices.Contains(earlier.files, file) })
}

// reportChanges names the changed files of a resumed history, and the first line that now goes otherwise.
// then has what the journal says of each entry, and failed are the lines at which resuming stopped, if it did.
func (r *REPL) reportChanges(then map[*entry]notedLine, failed []notedLine) {
	entries := r.history.last().since(0)
	var files []runtime.File
	for _, played := range entries {
		files = append(files, then[played].Read...)
	}
	for _, each := range failed {
		files = append(files, each.Read...)
	}
	warnings := runtime.Changes(files)
	if warnings == nil {
		return
	}
	for _, warning := range warnings {
		r.warn(warning)
	}
	first := slices.IndexFunc(entries, func(played *entry) bool { return then[played].Trace != played.basis.trace })
	switch {
	case first >= 0 && roleOf(entries[first].statement) == aside:
		r.warn(message.New("The first line that now goes otherwise comes after line %d: %s",
			"Die erste Zeile, die nun anders verläuft, folgt auf Zeile %d: %s", entries[first].number, brief(entries[first].statement.Excerpt())))
	case first >= 0:
		r.warn(message.New("Line %d is the first that now goes otherwise: %s",
			"Zeile %d ist die erste, die nun anders verläuft: %s", entries[first].number, brief(entries[first].statement.Excerpt())))
	case failed == nil:
		r.warn(message.New("Every line goes as before.", "Jede Zeile verläuft wie zuvor."))
	}
}
