// Package terminal is the REPL's console on the standard streams: a terminal with line editing, on which Ctrl-C cancels
// work, or else a pipe. It alone touches the terminal's modes and keys, and it opens no file. Start at Open.
//
// The editor, liner, knows of keys only while it prompts. Between two prompts it would let Ctrl-C become a signal,
// which has no order among the other keys and makes the system discard them. So all keys and interrupts go into one
// queue, for as long as the terminal is open, and each prompt is handed one line of it.
package terminal

import (
	"io"
	"os"

	"golang.org/x/term"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
)

// Console is a repl.Console that must be closed, to leave a terminal as it was.
type Console interface {
	repl.Console
	Close()
}

// LineHistory keeps typed lines from one session to the next, for the arrow keys to bring back.
type LineHistory interface {
	Latest(count int) []string
	Add(line string) error
}

// Open returns the terminal if one is Attached, and else a pipe.
func Open(in *os.File, out *screen.Screen, history LineHistory) Console {
	if Attached(in, out) {
		t, err := openTTY(out, history)
		if err == nil {
			return t
		}
		out.Notice(out.Say("Warning: lines are read as from a pipe: %v", "Warnung: Die Zeilen werden wie aus einer Pipe gelesen: %v", err))
	}
	return OpenPipe(in, out)
}

// Attached reports whether both input and output are a terminal.
func Attached(in *os.File, out *screen.Screen) bool {
	return out.Terminal && term.IsTerminal(int(in.Fd()))
}

// NewScreen returns a screen on a file, with its width and colours if it is a terminal. A write that fails calls onFailure.
func NewScreen(file *os.File, language message.Language, onFailure func()) *screen.Screen {
	const minWidth, maxWidth = 40, 120
	s := screen.New(watchedWriter{file, onFailure}, language)
	if s.Terminal = term.IsTerminal(int(file.Fd())); s.Terminal {
		s.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableEscapes(file)
		if columns := width(file); columns > 0 {
			s.Width = min(max(columns, minWidth), maxWidth)
		}
	}
	return s
}

type watchedWriter struct {
	out       io.Writer
	onFailure func()
}

func (w watchedWriter) Write(data []byte) (int, error) {
	n, err := w.out.Write(data)
	if err != nil {
		w.onFailure()
	}
	return n, err
}
