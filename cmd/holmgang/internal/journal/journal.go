// Package journal writes down each change of a session's history as it happens, and rebuilds a history from that.
// It reaches its files only through a Store. Start at Writer, and at Open for resuming.
package journal

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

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
	Size     int64
}

func (f File) isEmpty() bool { return f.Size == 0 }

// When says when the journal was last written.
func (f File) When(language message.Language) string {
	return f.Modified.Format(language.Say("2 Jan 2006, 15:04", "2.1.2006, 15:04"))
}

// Resumable returns the journals that are not empty, the one of age 1 first.
func Resumable(store Store) []File {
	return slices.DeleteFunc(store.List(), File.isEmpty)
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
