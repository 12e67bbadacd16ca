package journal

import (
	"bytes"
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Writer writes the changes of one history to a journal of its own, which it makes when the first comes.
type Writer struct {
	// store is nil if there is to be no journal, or none any more.
	store   Store
	history *history.History
	warn    func(error)
	header  header
	file    File
	// sum is the checksum of what has been written.
	sum     string
	pending []history.Change
}

// NewWriter returns a writer for the history of a session that has these options and this seed. Without a store it
// drops all changes. So it does once the store has failed, of which it warns.
func NewWriter(store Store, of *history.History, options runtime.Options, seed uint64, warn func(error)) *Writer {
	w := &Writer{store: store, history: of, warn: warn}
	w.header = header{Format: format, Seed: seed, Forced: options.Seed != nil, Settings: options.Settings}
	for _, mod := range options.Mods {
		w.header.Mods = append(w.header.Mods, absolute(mod))
	}
	return w
}

// File returns the journal's path and size; zero before anything is written.
func (w *Writer) File() File { return w.file }

// Seed returns the one with which the session began.
func (w *Writer) Seed() uint64 { return w.header.Seed }

// Write appends the history's latest changes, if it has any, after those that are held.
func (w *Writer) Write() {
	held := len(w.pending)
	w.Hold()
	if len(w.pending) > held {
		w.WriteHeld()
	}
}

// Hold keeps the history's latest changes back. It is for those that are not worth a journal by themselves.
func (w *Writer) Hold() {
	if changes := w.history.TakeChanges(); w.store != nil {
		w.pending = append(w.pending, changes...)
	}
}

// WriteHeld appends the changes that are held.
func (w *Writer) WriteHeld() {
	if len(w.pending) == 0 {
		return
	}
	err := w.appendPending()
	w.pending = nil
	if err != nil {
		w.store = nil
		w.warn(message.New("Warning: `--resume` will not have this session, so use `save`: %v",
			"Warnung: `--resume` wird diese Sitzung nicht kennen, nutze also `speichere`: %v", err))
	}
}

func (w *Writer) appendPending() (err error) {
	var data bytes.Buffer
	lines := json.NewEncoder(&data) // plain data into a buffer cannot fail
	if w.file.Path == "" {
		if w.file.Path, err = w.store.NewPath(); err != nil {
			return err
		}
		w.sum = checksum("", w.header)
		_ = lines.Encode(w.header)
	}
	for _, change := range w.pending {
		noted := noteOf(change)
		noted.Sum = checksum(w.sum, noted)
		w.sum = noted.Sum
		_ = lines.Encode(noted)
	}
	w.file.Size += int64(data.Len())
	return w.store.Append(w.file.Path, data.Bytes())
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
