// Package chronicle keeps the game master's log: what a REPL writes to its screen, as entries that a page can lay out,
// with the typed lines and the narration as data in between. It passes all text on to a terminal's screen, if there
// is one. Start at New.
package chronicle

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

// longestText is the size in bytes past which a text goes on in another entry.
const longestText = 16 << 10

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

// Chronicle is a log in the making. Take is for any goroutine, and all else for the one that writes to the Screen.
type Chronicle struct {
	// Screen is for the REPL.
	Screen *screen.Screen

	terminal *screen.Screen
	// text is what has been written for the next entry, which is of a kind.
	text strings.Builder
	kind string

	mu sync.Mutex
	// entries are those not taken yet, and count counts all.
	entries  []Entry
	count    int
	progress string
}

// New returns an empty log. The terminal may be nil.
func New(terminal *screen.Screen, language message.Language) *Chronicle {
	c := &Chronicle{terminal: terminal}
	open := func(kind string) *screen.Screen {
		s := screen.New(stream{c, kind}, language)
		if s.Terminal, s.Colour = true, true; terminal != nil {
			s.Width = min(s.Width, terminal.Width)
		}
		return s
	}
	c.Screen = open(Text)
	c.Screen.Err = open(Error)
	return c
}

// stream takes the text of one kind.
type stream struct {
	*Chronicle
	of string
}

func (s stream) Write(data []byte) (int, error) {
	text := string(data)
	s.Echo(text)
	if strings.HasPrefix(text, "\r") { // a bar that is drawn over itself
		s.mu.Lock()
		defer s.mu.Unlock()
		s.progress = strings.TrimSpace(screen.Unpaint(text))
		return len(data), nil
	}
	if s.kind != s.of || s.text.Len() > longestText {
		s.endText()
	}
	s.kind = s.of
	return s.text.WriteString(text)
}

// Echo writes to the terminal alone.
func (c *Chronicle) Echo(text string) {
	if c.terminal == nil {
		return
	}
	if !c.terminal.Colour {
		text = screen.Unpaint(text)
	}
	_, _ = c.terminal.WriteString(text)
	_ = c.terminal.Flush() // the screen keeps a failure
}

// Break ends the entry for the text so far.
func (c *Chronicle) Break() {
	_ = c.Screen.Flush() // a stream does not fail
	c.endText()
}

func (c *Chronicle) endText() {
	text := c.takeText()
	if c.kind == Error {
		text = unwrapError(text, c.Screen.Width)
	}
	if strings.TrimSpace(text) != "" {
		c.add(Entry{Kind: c.kind, Layout: LayoutOf(text, c.Screen.Width)})
	}
}

func (c *Chronicle) takeText() string {
	defer c.text.Reset()
	return c.text.String()
}

// Add adds an entry after the text so far.
func (c *Chronicle) Add(entry Entry) {
	c.Break()
	c.add(entry)
}

// Capture returns what a function writes to the Screen, which then reaches only the terminal.
func (c *Chronicle) Capture(write func()) string {
	c.Break()
	write()
	_ = c.Screen.Flush()
	return c.takeText()
}

// Before puts the entries that a function adds ahead of the text that is being written.
func (c *Chronicle) Before(add func()) {
	_ = c.Screen.Flush()
	text := c.takeText()
	add()
	c.text.WriteString(text)
}

func (c *Chronicle) add(entry Entry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.count++
	entry.ID = c.count
	c.entries = append(c.entries[max(0, len(c.entries)+1-feed.MostEntries):], entry)
}

// Take returns the entries since it was last called, each as JSON, and how far long work has come.
func (c *Chronicle) Take() (entries [][]byte, progress string) {
	c.mu.Lock()
	taken, progress := c.entries, c.progress
	c.entries = nil
	c.mu.Unlock()
	for _, entry := range taken {
		if data, err := json.Marshal(entry); err == nil {
			entries = append(entries, data)
		}
	}
	return entries, progress
}
