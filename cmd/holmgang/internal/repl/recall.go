package repl

import (
	"errors"
	"os"
	"path/filepath"
	goruntime "runtime"
	"strings"

	"github.com/peterh/liner"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/lang/message"
)

// stateFolder is where the typed lines and the journals are kept.
func stateFolder() (string, error) {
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
	return filepath.Join(base, "holmgang"), err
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

// recall is the file of typed lines that the arrow keys bring back.
type recall struct {
	// warn is told of the first failure to write.
	warn   func(message.Text)
	failed bool
}

func recallPath() (string, error) {
	folder, err := stateFolder()
	return filepath.Join(folder, "history"), err
}

// read returns the latest lines, and shortens the file once it holds twice as many.
func (r *recall) read() []string {
	path, err := recallPath()
	if err != nil {
		return nil
	}
	data, _ := os.ReadFile(path)
	all := strings.FieldsFunc(strings.ToValidUTF8(string(data), ""), func(r rune) bool { return r == '\n' })
	latest := all[max(0, len(all)-liner.HistoryLimit):]
	if len(all) > 2*len(latest) {
		_ = files.Write(path, []byte(strings.Join(latest, "\n")+"\n")) // it is only long
	}
	return latest
}

func (r *recall) add(line string) {
	path, err := recallPath()
	if err == nil {
		err = appendTo(path, []byte(line+"\n"))
	}
	if err != nil && !r.failed {
		r.failed = true
		r.warn(message.New("Warning: typed lines are not kept for next time: %v", "Warnung: Getippte Zeilen bleiben nicht für das nächste Mal erhalten: %v", err))
	}
}
