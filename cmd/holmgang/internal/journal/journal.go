// Package journal writes down each change of a session's history as it happens, and rebuilds a history from that.
// It reaches its files only through a Store. Start at Writer, and at Open for resuming.
package journal

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"slices"
	"time"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Store keeps journals.
type Store interface {
	// List returns all journals, the one written last first.
	List() []File
	// Read returns all of a journal.
	Read(path string) ([]byte, error)
	// NewPath returns the path for a new journal, and may delete old ones.
	NewPath() (string, error)
	// Append adds to a journal in one step, and creates it if need be.
	Append(path string, data []byte) error
}

// File is a journal in a Store.
type File struct {
	Path     string
	Modified time.Time
	Empty    bool
}

// When says when the journal was last written.
func (f File) When(language message.Language) string {
	return f.Modified.Format(language.Say("2 Jan 2006, 15:04", "2.1.2006, 15:04"))
}

// Resumable returns the journals that are not empty, the one of age 1 first.
func Resumable(store Store) []File {
	return slices.DeleteFunc(store.List(), func(file File) bool { return file.Empty })
}

// format is the version of the journals that are written. Those of format 1 mean revision 1 of their rules.
const format = 2

// A journal is JSON lines: a header, then a note for each change of the history.
type (
	header struct {
		Format int    `json:"format"`
		Seed   uint64 `json:"seed"`
		// Forced says that the seed wins over a script's.
		Forced   bool     `json:"forced,omitempty"`
		Settings []string `json:"settings,omitempty"`
		Mods     []string `json:"mods,omitempty"`
	}
	note struct {
		Move  int         `json:"move,omitempty"`
		Keep  int         `json:"keep,omitempty"`
		Cause string      `json:"cause,omitempty"`
		Lines []notedLine `json:"lines,omitempty"`
		// Sum is a checksum of the note and all before it. Release 1.0.0 wrote none.
		Sum string `json:"sum,omitempty"`
	}
	notedLine struct {
		Text string `json:"text"`
		// File is absolute, since the paths that the line names are relative to it.
		File  string         `json:"file"`
		Line  int            `json:"line"`
		Casts []runtime.Cast `json:"casts,omitempty"`
		// Read are the files that this line was the first to read, and Trace is the session's after it.
		Read  []runtime.File `json:"read,omitempty"`
		Trace string         `json:"trace,omitempty"`
		// Revision is that of the rules which the line loaded, and Legacy marks one that release 1.0.0 played first.
		Revision int  `json:"revision,omitempty"`
		Legacy   bool `json:"legacy,omitempty"`
	}
)

// checksum extends a sum by a header, or by a note without its own Sum.
func checksum(before string, value any) string {
	data, _ := json.Marshal(value) // plain data
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(append([]byte(before), data...)))
}

// Writer writes one session's changes to a journal of its own, which it makes when the first comes.
type Writer struct {
	store  Store
	header header
	path   string
	// sum is the checksum of what has been written.
	sum  string
	held []history.Change
}

// NewWriter returns a writer for a session that has these options and this seed.
func NewWriter(store Store, options runtime.Options, seed uint64) *Writer {
	w := &Writer{store: store, header: header{Format: format, Seed: seed, Forced: options.Seed != nil, Settings: options.Settings}}
	for _, mod := range options.Mods {
		w.header.Mods = append(w.header.Mods, absolute(mod))
	}
	return w
}

// Hold keeps changes back until the next Write. It is for those that are not worth a journal by themselves.
func (w *Writer) Hold(changes []history.Change) { w.held = append(w.held, changes...) }

// Holding reports whether changes are kept back.
func (w *Writer) Holding() bool { return len(w.held) > 0 }

// Path returns that of the journal, or nothing before the first Write.
func (w *Writer) Path() string { return w.path }

// Write appends changes to the journal.
func (w *Writer) Write(changes []history.Change) (err error) {
	var data bytes.Buffer
	lines := json.NewEncoder(&data) // plain data into a buffer cannot fail
	if w.path == "" {
		if w.path, err = w.store.NewPath(); err != nil {
			return err
		}
		w.sum, _ = checksum("", w.header), lines.Encode(w.header)
	}
	for _, change := range append(w.held, changes...) {
		noted := noteOf(change)
		noted.Sum = checksum(w.sum, noted)
		w.sum, _ = noted.Sum, lines.Encode(noted)
	}
	w.held = nil
	return w.store.Append(w.path, data.Bytes())
}

func noteOf(change history.Change) note {
	noted := note{Move: change.Move, Keep: change.Keep, Cause: change.Cause}
	for _, played := range change.Entries {
		number, _ := played.Statement.Position()
		read := slices.DeleteFunc(slices.Clone(played.Files), func(file runtime.File) bool { return slices.Contains(played.Previous.Files, file) })
		noted.Lines = append(noted.Lines, notedLine{
			Text: played.Statement.Excerpt(), File: absolute(played.Statement.Source.Name), Line: number,
			Casts: played.Casts, Read: read, Trace: played.Trace, Revision: played.Revision, Legacy: played.Legacy,
		})
	}
	return noted
}

func absolute(path string) string {
	full, _ := filepath.Abs(path)
	return cmp.Or(full, path)
}
