package record

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/transcript"
)

// Changes returns a warning for each file whose text is no longer what it was. Another encoding, a byte order mark
// or other line ends are no change.
func Changes(files loader.Files, noted []transcript.File) []message.Text {
	var warnings []message.Text
	for _, file := range noted {
		now, err := files.Describe(file.Path)
		warning := message.New("Warning: %s has changed since this session was played.",
			"Warnung: %s hat sich geändert, seit diese Sitzung gespielt wurde.", file.Path)
		if err != nil {
			warning = message.New("Warning: this session was played with %s, which can no longer be read.",
				"Warnung: Diese Sitzung wurde mit %s gespielt; die Datei lässt sich nicht mehr lesen.", file.Path)
		}
		if now.Sum != file.Sum && !slices.Contains(warnings, warning) {
			warnings = append(warnings, warning)
		}
	}
	return warnings
}

// Watcher compares a record, as it is played again, with how it went when it was saved.
type Watcher struct {
	// traces are those still to come.
	traces []transcript.Trace
	warn   func(error)
}

// Watch warns of each file that has changed since a record was saved. It returns nil if none has, or the script is no
// record, or warn is nil.
func Watch(files loader.Files, source *lang.Source, warn func(error)) *Watcher {
	if warn == nil {
		return nil
	}
	if isRecord, _, _ := transcript.Identify(source); !isRecord {
		return nil
	}
	notes := transcript.NotesOf(source)
	for i, file := range notes.Files {
		notes.Files[i].Path = files.Resolve(file.Path, source.Name)
	}
	warnings := Changes(files, notes.Files)
	for _, warning := range warnings {
		warn(warning)
	}
	if warnings == nil {
		return nil
	}
	return &Watcher{traces: notes.Traces, warn: warn}
}

// Played takes the trace after the record's next statement, and warns of the first that now goes otherwise.
func (w *Watcher) Played(statement *lang.Statement, now transcript.Trace) {
	if w == nil || len(w.traces) == 0 {
		return
	}
	then := w.traces[0]
	w.traces = w.traces[1:]
	if then != 0 && then != now {
		w.traces = nil
		w.warn(lang.Errorf(statement.Bare, "warning: this is the first line that now goes otherwise",
			"Warnung: Dies ist die erste Zeile, die nun anders verläuft"))
	} else if len(w.traces) == 0 {
		w.warn(message.New("Every line goes as before.", "Jede Zeile verläuft wie zuvor."))
	}
}
