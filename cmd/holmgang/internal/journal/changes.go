package journal

import (
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// comparison has what a journal says of each entry that has been rebuilt from it.
type comparison map[*history.Entry]notedLine

// report names the files that have changed since the journal was written, and the first line that now goes
// otherwise, up to the last. failed are the lines at which rebuilding stopped, if it did.
func (then comparison) report(session *runtime.Session, last *history.Entry, failed []notedLine, warn func(error)) {
	entries := last.Since(0)
	var files []runtime.File
	for _, played := range entries {
		files = append(files, then[played].Read...)
	}
	for _, each := range failed {
		files = append(files, each.Read...)
	}
	warnings := session.Changes(files)
	if warnings == nil {
		return
	}
	for _, warning := range warnings {
		warn(warning)
	}
	first := slices.IndexFunc(entries, func(played *history.Entry) bool { return then[played].Trace != played.Trace })
	switch {
	case first >= 0 && history.RoleOf(entries[first].Statement) == history.Unnumbered:
		warn(message.New("The first line that now goes otherwise comes after line %d: %s",
			"Die erste Zeile, die nun anders verläuft, folgt auf Zeile %d: %s", entries[first].Number, history.Brief(entries[first].Statement.Excerpt())))
	case first >= 0:
		warn(message.New("Line %d is the first that now goes otherwise: %s",
			"Zeile %d ist die erste, die nun anders verläuft: %s", entries[first].Number, history.Brief(entries[first].Statement.Excerpt())))
	case failed == nil:
		warn(message.New("Every line goes as before.", "Jede Zeile verläuft wie zuvor."))
	}
}
