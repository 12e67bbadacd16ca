package gamelog

import (
	"io"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
)

// Layout is a screen's text for a page. As a screen.Sink it gathers rows, without blank ones at either end.
type Layout struct {
	Rows []screen.Row `json:"rows,omitempty"`
	// blanks counts the blank rows that wait for another to follow.
	blanks int
}

// LayoutOf returns what a function writes to a screen.
func LayoutOf(language message.Language, write func(*screen.Screen) error) (layout Layout, err error) {
	out := screen.New(io.Discard, language)
	out.Sink = &layout
	err = write(out)
	return layout, err
}

// Row implements screen.Sink.
func (l *Layout) Row(row screen.Row) {
	if !row.IsBlank() {
		l.Rows, l.blanks = append(append(l.Rows, make([]screen.Row, l.blanks)...), row), 0
	} else if len(l.Rows) > 0 {
		l.blanks++
	}
}

// Status implements screen.Sink, and drops the text.
func (*Layout) Status(string) {}
