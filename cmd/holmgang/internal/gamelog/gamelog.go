// Package gamelog keeps the game master's log: what a REPL writes to its screen, as entries that a page can lay out,
// with the typed lines and the narration as data in between. It passes all text on to a terminal's screen, if there
// is one. Start at New.
package gamelog

import (
	"encoding/json"
	"strings"
	"sync"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/feed"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/picture"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
)

// The kinds of entry.
const (
	Line   = "line"
	Answer = "answer"
	Note   = "note"
	Text   = "text"
	Error  = "error"
)

// mostRows is the number past which a text goes on in another entry.
const mostRows = 200

// Entry is one thing in the log.
type Entry struct {
	ID   int    `json:"id"`
	Kind string `json:"kind"`
	// Text is a line or an answer, and Asked the answer's question.
	Text  string `json:"text,omitempty"`
	Asked string `json:"asked,omitempty"`
	*picture.Note
	Layout
	// Advice is the lines that `advise` has found, the best first.
	Advice []Advice `json:"advice,omitempty"`
	// Chances are those of a simulation's sides. A certainty has the length 1.
	Chances []narrate.Bar `json:"chances,omitempty"`
}

// Advice is a Line to send, with its Chance to win in words and as a Length from 0 to 1. An answer's line is its number,
// and its text the Label. Tactic marks what would be played by itself.
type Advice struct {
	Line   string  `json:"line"`
	Label  string  `json:"label,omitempty"`
	Chance string  `json:"chance"`
	Length float64 `json:"length"`
	Why    string  `json:"why,omitempty"`
	Tactic bool    `json:"tactic,omitempty"`
}

// Log is a log in the making. Take is for any goroutine, and all else for the one that writes to the Screen.
type Log struct {
	// Screen is for the REPL.
	Screen *screen.Screen

	terminal *screen.Screen
	// text is what has been written for the next entry, which is of a kind.
	text Layout
	kind string

	mu sync.Mutex
	// entries are those not taken yet, and count counts all.
	entries  []Entry
	count    int
	progress string
}

// New returns an empty log. The terminal may be nil.
func New(terminal *screen.Screen, language message.Language) *Log {
	l := &Log{terminal: terminal}
	open := func(kind string) *screen.Screen {
		s := screen.New(echo{l}, language)
		s.Terminal, s.Sink = true, sink{l, kind}
		if terminal != nil {
			s.Width, s.Colour = min(s.Width, terminal.Width), terminal.Colour
		}
		return s
	}
	l.Screen = open(Text)
	l.Screen.Err = open(Error)
	return l
}

// sink takes the text of one kind.
type sink struct {
	*Log
	of string
}

func (s sink) Row(row screen.Row) {
	if s.kind != s.of || len(s.text.Rows) >= mostRows {
		s.Break()
	}
	s.kind = s.of
	s.text.Row(row)
}

func (s sink) Status(text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.progress = strings.TrimSpace(text)
}

// echo is Echo as a writer.
type echo struct{ *Log }

func (e echo) Write(data []byte) (int, error) {
	e.Echo(string(data))
	return len(data), nil
}

// Echo writes to the terminal alone.
func (l *Log) Echo(text string) {
	if l.terminal != nil {
		_, _ = l.terminal.WriteString(text)
		_ = l.terminal.Flush() // the screen keeps a failure
	}
}

// Break ends the entry for the text so far.
func (l *Log) Break() {
	if text := l.takeText(); len(text.Rows) > 0 {
		l.add(Entry{Kind: l.kind, Layout: text})
	}
}

func (l *Log) takeText() Layout {
	text := l.text
	l.text = Layout{}
	return text
}

// Add adds an entry after the text so far.
func (l *Log) Add(entry Entry) {
	l.Break()
	l.add(entry)
}

// Capture returns what a function writes to the Screen, which then reaches only the terminal.
func (l *Log) Capture(write func()) (captured Layout) {
	l.Break()
	defer func(usual screen.Sink) { l.Screen.Sink = usual }(l.Screen.Sink)
	l.Screen.Sink = &captured
	write()
	return captured
}

// Before puts the entries that a function adds ahead of the text that is being written.
func (l *Log) Before(add func()) {
	text := l.takeText()
	add()
	l.text = text
}

func (l *Log) add(entry Entry) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.count++
	entry.ID = l.count
	l.entries = append(l.entries[max(0, len(l.entries)+1-feed.MostEntries):], entry)
}

// Take returns the entries since it was last called, each as JSON, and how far long work has come.
func (l *Log) Take() (entries [][]byte, progress string) {
	l.mu.Lock()
	taken, progress := l.entries, l.progress
	l.entries = nil
	l.mu.Unlock()
	for _, entry := range taken {
		if data, err := json.Marshal(entry); err == nil {
			entries = append(entries, data)
		}
	}
	return entries, progress
}
