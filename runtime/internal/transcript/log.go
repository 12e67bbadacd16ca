// Package transcript is the text of a record: the lines of a script that plays a session again, its heading, and its
// notes on the files that it needs. It knows no rules and reads no file. Start at Log.
package transcript

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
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
	if l.included = with(l.included, file); inTrigger {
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

// lines returns those that are to be written, in order.
func (l *Log) lines(keepLast bool) []*Line {
	var lines []*Line
	cancelled, superseded := map[*Line]bool{}, !keepLast
	for line := l.last; line != nil; line = line.previous {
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
	for _, line := range l.lines(script.GoesOn) {
		for _, part := range line.parts {
			if text.WriteString(part.Text); part.Path != "" {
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
	return headed(cmp.Or(text.String()+notes.comments(script.Relative), "\n"))
}

// format is the version of the records that Write writes.
const format = 1

// heading starts a record's first line, and its format ends it. The second line holds a checksum of the rest.
const heading = "# holmgang record, format "

// Identify reports whether a script is a record, and whether that has been edited.
// It fails for a record in a format that this version cannot read.
func Identify(source *lang.Source) (isRecord, edited bool, err error) {
	first, rest, _ := strings.Cut(source.Text, "\n")
	version, isRecord := strings.CutPrefix(first, heading)
	if !isRecord {
		return false, false, nil
	}
	digits := version[:len(version)-len(strings.TrimLeft(version, "0123456789"))]
	// A number that is too long reads as the highest.
	if number, _ := strconv.Atoi(digits); number > format {
		return true, true, lang.Errorf(lang.Span{Source: source, Start: len(heading), End: len(first)},
			"a newer version of holmgang saved this session, in format %s; this version reads up to format %d",
			"eine neuere Version von holmgang hat diese Sitzung gespeichert, im Format %s; diese Version liest bis Format %d", digits, format).
			WithHint(message.New("Update holmgang to play it.", "Aktualisiere holmgang, um sie zu spielen."))
	}
	_, lines, _ := strings.Cut(rest, "\n")
	return true, source.Text != headed(lines), nil
}

func headed(lines string) string {
	return fmt.Sprintf("%s%d\n# checksum %08x\n%s", heading, format, crc32.ChecksumIEEE([]byte(lines)), lines)
}
