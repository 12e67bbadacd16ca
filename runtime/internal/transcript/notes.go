package transcript

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/event"
)

const (
	fileComment   = "# read "
	traceComment  = "# trace "
	tracesPerLine = 12
)

// File is a script or a Lua file as it was when a session read it.
type File struct {
	Path string `json:"path"`
	// Sum is a checksum of its text, whatever the encoding and the line ends.
	Sum string `json:"sum"`
}

// FileOf returns the File at an absolute path, from which a source was decoded.
func FileOf(path string, source *lang.Source) File {
	sum := sha256.Sum256([]byte(strings.TrimRight(source.Text, "\n")))
	return File{Path: path, Sum: hex.EncodeToString(sum[:8])}
}

// Notes are what a record says of its session, so that playing it again can tell whether it goes the same way.
type Notes struct {
	Files []File
	// Traces are those after each of the record's first statements; zero where it is not known.
	Traces []Trace
}

func (n *Notes) addUnread(path string, read func(string) (File, error)) {
	if slices.ContainsFunc(n.Files, func(file File) bool { return file.Path == path }) {
		return
	}
	if file, err := read(path); err == nil {
		n.Files = append(n.Files, file)
	}
}

func (n *Notes) comments(relative func(string) string) string {
	if len(n.Files) == 0 {
		return ""
	}
	var text strings.Builder
	for _, file := range n.Files {
		fmt.Fprintf(&text, "%s%s %q\n", fileComment, file.Sum, relative(file.Path))
	}
	for traces := range slices.Chunk(n.Traces, tracesPerLine) {
		fmt.Fprintln(&text, traceComment+strings.Trim(fmt.Sprint(traces), "[]"))
	}
	return text.String()
}

// NotesOf reads a record's notes, with the paths as they are written.
// They are only comments, so one that is malformed says nothing.
func NotesOf(source *lang.Source) Notes {
	var notes Notes
	for line := range strings.Lines(source.Text) {
		if rest, ok := strings.CutPrefix(line, fileComment); ok {
			var sum, path string
			if _, err := fmt.Sscanf(rest, "%s %q", &sum, &path); err == nil {
				notes.Files = append(notes.Files, File{Path: path, Sum: sum})
			}
		} else if rest, ok := strings.CutPrefix(line, traceComment); ok {
			for digits := range strings.FieldsSeq(rest) {
				trace, _ := strconv.ParseUint(digits, 16, 32)
				notes.Traces = append(notes.Traces, Trace(trace))
			}
		}
	}
	return notes
}

// Trace is a checksum of a run of events. It serves to say where two runs part, and never decides a result.
type Trace uint32

// After returns the trace with one more event. It passes over those that a record need not repeat, and over which
// file a rule comes from.
func (t Trace) After(told event.Event) Trace {
	switch told.Type {
	case "seed", "roll", "odds", "measure", "draw", "fight_over", "your_turn", "controlled", "dice_asked", "dice_auto":
		return t
	}
	data, _ := json.Marshal([]any{told.Type, told.Time, told.Fields, told.Rolls}) // events are plain data
	return Trace(crc32.Update(uint32(t), crc32.IEEETable, data))
}

// String returns eight hexadecimal digits.
func (t Trace) String() string { return fmt.Sprintf("%08x", uint32(t)) }
