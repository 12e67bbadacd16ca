// Package screen lays out text for a reader: in the reader's language, wrapped to a width, in colour where that is wanted,
// and without letting a user's text act on a terminal. It touches only the writers and the Sink that it is given.
// Start at New.
package screen

import (
	"bufio"
	"io"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// Style is a look of text.
type Style string

// The styles.
const (
	Plain  Style = ""
	Strong Style = "strong"
	Faint  Style = "faint"
	Bad    Style = "bad"
	Good   Style = "good"
	Warn   Style = "warn"
	Accent Style = "accent"
)

// codes are the parameters of the styles' ANSI sequences.
var codes = map[Style]string{Strong: "1", Faint: "2", Bad: "31", Good: "32", Warn: "33", Accent: "36"}

// Screen is a buffered output. After a write has failed it drops the rest, and Flush returns the error.
type Screen struct {
	*bufio.Writer
	message.Language
	// Width is the number of columns to lay text out for.
	Width            int
	Terminal, Colour bool
	// Err takes notices and progress bars. It is the screen itself, unless another is set.
	Err *Screen
	// Sink may be nil. While replaced holds, it has had a row for the lines that are written.
	Sink     Sink
	replaced bool
}

// New returns a plain screen of 80 columns.
func New(out io.Writer, language message.Language) *Screen {
	s := &Screen{Writer: bufio.NewWriter(out), Language: language, Width: 80}
	s.Err = s
	return s
}

// SetLanguage switches the screen and its Err to a language.
func (s *Screen) SetLanguage(language message.Language) {
	s.Language, s.Err.Language = language, language
}

// Line writes a line, which a terminal shows at once. To a Sink it is columns.
func (s *Screen) Line(text string) {
	if s.Sink != nil && !s.replaced {
		for line := range strings.SplitSeq(text, "\n") {
			s.Sink.Row(Row{Columns: unpaint(line)})
		}
	}
	if s.Sink != nil && !s.Colour {
		text = painted().ReplaceAllString(text, "$2")
	}
	_, _ = s.WriteString(text + "\n")
	if s.Terminal {
		_ = s.Flush()
	}
}

// Paragraph writes an unpainted text, sanitized, wrapped and indented.
func (s *Screen) Paragraph(indent int, style Style, text string) {
	s.As(Row{Indent: indent, Prose: Spans(style, text)}, func() {
		for _, line := range Wrap(Sanitize(text), s.Width-indent) {
			s.Line(Spaces(indent) + s.Paint(style, line))
		}
	})
}

// Beside writes a lead that is so many columns wide, and an unpainted text that wraps in the room to its right.
func (s *Screen) Beside(lead string, width int, style Style, text string) {
	row := Row{Indent: width, Prose: Spans(style, text)}
	if s.Sink != nil && lead != Spaces(width) {
		row.Indent, row.Columns = 0, unpaint(lead)
	}
	s.As(row, func() {
		for _, line := range Wrap(Sanitize(text), s.Width-width) {
			s.Line(strings.TrimRight(lead+s.Paint(style, line), " "))
			lead = Spaces(width)
		}
	})
}

// Status writes a line over the one before it.
func (s *Screen) Status(text string) {
	if s.Sink != nil {
		s.Sink.Status(text)
	}
	_, _ = s.WriteString("\r" + text + "\r")
	_ = s.Flush()
}

// Notice writes a text or an explained error to Err at once, after all that has been written here.
func (s *Screen) Notice(text string) { s.notice(text, false) }

// FittedNotice is Notice, with prose that is too long going on below, indented.
func (s *Screen) FittedNotice(text string) { s.notice(text, true) }

func (s *Screen) notice(text string, fit bool) {
	_ = s.Flush()
	for line := range strings.SplitSeq(Sanitize(text), "\n") {
		row := explanationRow(line)
		if fit && row.Prose != nil && Columns(line) > s.Width {
			line = Spaces(min(row.Indent, len(explanationIndent))) + strings.Join(Wrap(line, s.Width-len(explanationIndent)), "\n"+explanationIndent)
		}
		s.Err.As(row, func() { s.Err.Line(line) })
	}
	_ = s.Err.Flush()
}

// Paint styles a part of a Line, if the screen has colour or a Sink.
func (s *Screen) Paint(style Style, text string) string {
	if !s.Colour && s.Sink == nil || style == Plain || text == "" {
		return text
	}
	return "\x1b[" + codes[style] + "m" + text + "\x1b[0m"
}
