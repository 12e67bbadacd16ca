package repl

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

const (
	journalFormat    = 1
	journalExtension = ".jsonl"
	// A journal is pruned once there are so many newer ones, and it has lain untouched for so long.
	journalsKept  = 20
	journalsGrace = 24 * time.Hour
)

// A journal is a file of JSON lines: an opening, then a note for each change of the history.
type (
	opening struct {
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
		// Legacy marks a line that release 1.0.0 played first. In that release's own journals, no line has a Trace.
		Legacy bool `json:"legacy,omitempty"`
	}
)

// journal writes one REPL's changes to a file of its own, which it makes when the first comes.
type journal struct {
	opening opening
	path    string
	// sum is the checksum of what has been written.
	sum string
	// waiting are changes that are not worth a file by themselves: those of a file that was opened or a journal resumed.
	waiting []change
}

func newJournal(options runtime.Options, seed uint64) *journal {
	j := &journal{opening: opening{Format: journalFormat, Seed: seed, Forced: options.Seed != nil, Settings: options.Settings}}
	for _, mod := range options.Mods {
		j.opening.Mods = append(j.opening.Mods, absolute(mod))
	}
	return j
}

func absolute(path string) string {
	full, _ := filepath.Abs(path)
	return cmp.Or(full, path)
}

// writeJournal hands the latest changes to the journal. If that fails, the session goes on without one.
func (r *REPL) writeJournal() {
	changes := r.history.unwritten
	r.history.unwritten = nil
	if r.journal == nil || len(changes) == 0 {
		return
	}
	if err := r.journal.write(changes); err != nil {
		r.journal = nil
		r.Complain(message.New("Warning: `--resume` will not have this session, so use `save`: %v",
			"Warnung: `--resume` wird diese Sitzung nicht kennen, nutze also `speichere`: %v", err))
	}
}

// deferJournal keeps the latest changes back until there is another.
func (r *REPL) deferJournal() {
	if r.journal != nil {
		r.journal.waiting = append(r.journal.waiting, r.history.unwritten...)
	}
	r.history.unwritten = nil
}

func (j *journal) write(changes []change) error {
	var values []any
	if j.path == "" {
		folder, err := journalFolder()
		if err != nil {
			return err
		}
		prune(folder)
		j.path = filepath.Join(folder, fmt.Sprintf("%s-%d%s", time.Now().Format("20060102-150405.000000"), os.Getpid(), journalExtension))
		values, j.sum = append(values, j.opening), checksum("", j.opening)
	}
	for _, each := range append(j.waiting, changes...) {
		noted := noteOf(each)
		noted.Sum = checksum(j.sum, noted)
		values, j.sum = append(values, noted), noted.Sum
	}
	j.waiting = nil
	var data bytes.Buffer
	for _, value := range values {
		if err := json.NewEncoder(&data).Encode(value); err != nil {
			return err
		}
	}
	return appendTo(j.path, data.Bytes())
}

// checksum extends a sum by an opening, or by a note without its own Sum.
func checksum(before string, value any) string {
	data, _ := json.Marshal(value) // plain data
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(append([]byte(before), data...)))
}

func noteOf(c change) note {
	noted := note{Move: c.move, Keep: c.keep, Cause: c.cause}
	for _, played := range c.entries {
		number, _ := played.statement.Position()
		noted.Lines = append(noted.Lines, notedLine{
			Text: played.statement.Excerpt(), File: absolute(played.statement.Source.Name), Line: number, Casts: played.casts,
			Read: played.basis.readSince(played.previous.basis), Trace: played.basis.trace, Legacy: played.legacy,
		})
	}
	return noted
}

func journalFolder() (string, error) {
	folder, err := stateFolder()
	return filepath.Join(folder, "journals"), err
}

// journalsIn returns the journals of a folder, the one written last first. An empty file is none.
func journalsIn(folder string) []os.FileInfo {
	return slices.DeleteFunc(journalFiles(folder), func(file os.FileInfo) bool { return file.Size() == 0 })
}

func journalFiles(folder string) []os.FileInfo {
	entries, _ := os.ReadDir(folder) // none, if it cannot be read
	var journals []os.FileInfo
	for _, file := range entries {
		if info, err := file.Info(); err == nil && filepath.Ext(file.Name()) == journalExtension {
			journals = append(journals, info)
		}
	}
	slices.SortFunc(journals, func(a, b os.FileInfo) int {
		return cmp.Or(b.ModTime().Compare(a.ModTime()), cmp.Compare(b.Name(), a.Name()))
	})
	return journals
}

func prune(folder string) {
	for i, old := range journalsIn(folder) {
		if i >= journalsKept && time.Since(old.ModTime()) > journalsGrace {
			_ = os.Remove(filepath.Join(folder, old.Name())) // the next REPL tries again
		}
	}
}
