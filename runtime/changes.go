package runtime

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/record"
)

// File is a Lua file or an included script as a session read it: its Path, and a Sum of its text. It is plain data.
type File = record.File

// Files returns the files that the session has read to get where it is. Includes need Options.Record.
func (s *Session) Files() []File {
	if s.engine == nil {
		return nil
	}
	return slices.Concat(s.engine.Program().Files(), s.state.Record.Included())
}

// Trace returns a checksum of all that has happened. It needs Options.Record, and may differ between releases.
func (s *Session) Trace() string { return s.state.Record.Trace.String() }

// Changes returns a warning for each file whose text is no longer what it was. Another encoding, a byte order mark
// or other line ends are no change.
func Changes(files []File) []message.Text {
	var warnings []message.Text
	for _, file := range files {
		now, err := readFile(file.Path)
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

func readFile(path string) (File, error) {
	source, err := ReadScript(path)
	if err != nil {
		return File{}, err
	}
	return record.FileOf(source), nil
}

// Watch tells Options.OnWarning of the files that have changed since a record was saved. The function that it returns
// is to be called after each of the record's statements that plays; it tells of the first that now goes otherwise.
// PlayScript does both by itself.
func (s *Session) Watch(source *lang.Source) (played func(*lang.Statement)) {
	traces := warnOfChanges(source, s.options.OnWarning)
	s.tracing = s.tracing || len(traces) > 0
	return func(statement *lang.Statement) {
		if len(traces) == 0 {
			return
		}
		then := traces[0]
		if traces = traces[1:]; then != 0 && then != s.state.Record.Trace {
			traces = nil
			s.options.OnWarning(fault(statement.Bare, "warning: this is the first line that now goes otherwise",
				"Warnung: Dies ist die erste Zeile, die nun anders verläuft"))
		} else if len(traces) == 0 {
			s.options.OnWarning(message.New("Every line goes as before.", "Jede Zeile verläuft wie zuvor."))
		}
	}
}

// warnOfChanges names the changed files of a record and, if there are any, returns its traces.
func warnOfChanges(source *lang.Source, warn func(error)) []record.Trace {
	if origin, _ := OriginOf(source); origin == Written || warn == nil {
		return nil
	}
	notes := record.NotesOf(source)
	warnings := Changes(notes.Files)
	for _, warning := range warnings {
		warn(warning)
	}
	if warnings == nil {
		return nil
	}
	return notes.Traces
}
