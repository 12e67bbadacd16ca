package disk

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	goruntime "runtime"
	"slices"
	"strings"
	"time"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/journal"
)

const (
	journalExtension = ".jsonl"
	// A journal is pruned once there are so many newer ones, and it has lain untouched for so long.
	journalsKept  = 20
	journalsGrace = 24 * time.Hour
)

// Journals implements journal.Store.
type Journals struct{}

// List returns all journals, the one written last first.
func (Journals) List() []journal.File {
	folder, _ := statePath("journals")
	entries, _ := os.ReadDir(folder) // none, if it cannot be read
	var found []journal.File
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == journalExtension {
			found = append(found, journal.File{Path: filepath.Join(folder, entry.Name()), Modified: info.ModTime(), Size: info.Size()})
		}
	}
	slices.SortFunc(found, func(a, b journal.File) int {
		return cmp.Or(b.Modified.Compare(a.Modified), cmp.Compare(b.Path, a.Path))
	})
	return found
}

// Read returns all of a journal.
func (Journals) Read(path string) ([]byte, error) { return os.ReadFile(path) }

// Append adds to a journal.
func (Journals) Append(path string, data []byte) error { return appendTo(path, data) }

// NewPath prunes old journals, and names a new one by the time and the process.
func (j Journals) NewPath() (string, error) {
	folder, err := statePath("journals")
	if err != nil {
		return "", err
	}
	for i, old := range journal.Resumable(j) {
		if i >= journalsKept && time.Since(old.Modified) > journalsGrace {
			_ = os.Remove(old.Path) // the next session tries again
		}
	}
	return filepath.Join(folder, fmt.Sprintf("%s-%d%s", time.Now().Format("20060102-150405.000000"), os.Getpid(), journalExtension)), nil
}

// LineHistory implements terminal.LineHistory.
type LineHistory struct{}

// Latest returns the last so many lines, and shortens the file once it holds twice as many.
func (LineHistory) Latest(count int) []string {
	path, err := statePath("history")
	if err != nil {
		return nil
	}
	data, _ := os.ReadFile(path)
	all := strings.FieldsFunc(strings.ToValidUTF8(string(data), ""), func(r rune) bool { return r == '\n' })
	latest := all[max(0, len(all)-count):]
	if len(all) > 2*len(latest) {
		_ = files.Write(path, []byte(strings.Join(latest, "\n")+"\n")) // it is only long
	}
	return latest
}

// Add appends a line.
func (LineHistory) Add(line string) error {
	path, err := statePath("history")
	if err != nil {
		return err
	}
	return appendTo(path, []byte(line+"\n"))
}

// Lessons implements lesson.Progress, with a name on each line of a file.
type Lessons struct{}

// Done returns the names of the finished lessons; none if they cannot be read.
func (Lessons) Done() []string {
	path, err := statePath("lessons")
	if err != nil {
		return nil
	}
	data, _ := os.ReadFile(path)
	return strings.Fields(string(data))
}

// Add notes a finished lesson.
func (Lessons) Add(name string) error {
	path, err := statePath("lessons")
	if err != nil {
		return err
	}
	return appendTo(path, []byte(name+"\n"))
}

// statePath returns the path of a name in the user's state folder.
func statePath(name string) (string, error) {
	base := os.Getenv("XDG_STATE_HOME")
	var err error
	switch {
	case filepath.IsAbs(base):
	case goruntime.GOOS == "windows":
		base, err = os.UserCacheDir() // %LocalAppData%
	case goruntime.GOOS == "darwin":
		base, err = os.UserConfigDir() // ~/Library/Application Support
	default:
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "state")
	}
	return filepath.Join(base, "holmgang", name), err
}

// appendTo adds to a private file in one write, so that two programs never mix their lines.
func appendTo(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}
