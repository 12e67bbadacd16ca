// Package transcript is the text of a record: the lines of a script that plays a session again, its heading, and its
// notes on the files that it needs. It knows no rules and reads no file. Start at Log.
package transcript

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
)

// Part is a piece of a line: literal Text, or else the absolute Path of a file, which is written in quotes.
type Part struct{ Text, Path string }

// Line is one statement of a Log.
type Line struct {
	previous *Line
	parts    []Part
	// trace is the log's after the line, or zero if that is not known.
	trace Trace
	// optional lines are left out unless they are needed.
	optional, needed bool
	// cancels, if not nil, makes this no statement but the removal of an earlier one.
	cancels *Line
}

// Need makes an optional line stay. It holds for every copy of the log.
func (l *Line) Need() { l.needed = true }

// Log is the lines so far. The zero Log is empty, and a copy is not affected by what is added to the original.
type Log struct {
	// Trace stands for all that has happened so far.
	Trace Trace

	last *Line
	// included are all scripts that were included. The lines hold what those played, except for those
	// that ran inside an `on` block.
	included, triggered []File
}

// Add appends a line that has just been played.
func (l *Log) Add(parts ...Part) *Line {
	l.last = &Line{previous: l.last, parts: parts, trace: l.Trace}
	return l.last
}

// AddLate appends a line after which more has happened already.
func (l *Log) AddLate(text string) { l.Add(Part{Text: text}).trace = 0 }

// AddOptional appends a line whose only effect lasts until the next optional one.
func (l *Log) AddOptional(text string) *Line {
	line := l.Add(Part{Text: text})
	line.optional = true
	return line
}

// Cancel takes an earlier line out.
func (l *Log) Cancel(line *Line) { l.last = &Line{previous: l.last, cancels: line} }

// Include notes that a script is played, and whether inside an `on` block.
func (l *Log) Include(file File, inTrigger bool) {
	l.included = with(l.included, file)
	if inTrigger {
		l.triggered = with(l.triggered, file)
	}
}

// Included returns the scripts that were played. The caller must not change the slice.
func (l *Log) Included() []File { return l.included }

func with(files []File, file File) []File {
	if slices.Contains(files, file) {
		return files
	}
	return append(slices.Clip(files), file)
}

// Since returns the statements that were added after an earlier copy of the log, with their paths absolute.
func (l *Log) Since(earlier Log) []string {
	var texts []string
	for _, line := range l.lines(earlier.last, false) {
		var text strings.Builder
		for _, part := range line.parts {
			text.WriteString(part.Text)
			if part.Path != "" {
				text.WriteString(lang.QuoteText(part.Path))
			}
		}
		texts = append(texts, text.String())
	}
	return texts
}

// lines returns those after a line that are to be written, in order.
func (l *Log) lines(after *Line, keepLast bool) []*Line {
	var lines []*Line
	cancelled, superseded := map[*Line]bool{}, !keepLast
	for line := l.last; line != nil && line != after; line = line.previous {
		switch {
		case line.cancels != nil:
			cancelled[line.cancels] = true
		case cancelled[line], line.optional && superseded && !line.needed:
		default:
			lines, superseded = append(lines, line), superseded || line.optional
		}
	}
	slices.Reverse(lines)
	return lines
}

// Script is what surrounds a log's lines when they are written out.
type Script struct {
	// Relative turns an absolute path into the one by which the saved script finds the file.
	Relative func(path string) string
	// Opening and Closing are the statements before and after the log's.
	Opening, Closing []string
	// GoesOn says that what follows the script may yet need the last optional line.
	GoesOn bool
	// Lua are the files of the rules.
	Lua []File
	// Read returns a file as it is now. It is asked for those that a line names, but that nothing has read.
	Read func(path string) (File, error)
}

// Write returns the script's text, with its heading. If that needs any file, it ends in comments that hold its Notes.
func (l *Log) Write(script Script) string {
	var text strings.Builder
	notes := Notes{Files: slices.Concat(script.Lua, l.triggered), Traces: make([]Trace, len(script.Opening))}
	for _, line := range script.Opening {
		text.WriteString(line + "\n")
	}
	for _, line := range l.lines(nil, script.GoesOn) {
		for _, part := range line.parts {
			text.WriteString(part.Text)
			if part.Path != "" {
				text.WriteString(lang.QuoteText(script.Relative(part.Path)))
				notes.addUnread(part.Path, script.Read)
			}
		}
		text.WriteByte('\n')
		notes.Traces = append(notes.Traces, line.trace)
	}
	for _, line := range script.Closing {
		text.WriteString(line + "\n")
	}
	return headed(format, cmp.Or(text.String()+notes.comments(script.Relative), "\n"))
}
