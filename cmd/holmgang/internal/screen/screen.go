// Package screen lays out text for a reader: in the reader's language, wrapped to a width, in colour where that is wanted,
// and without letting a user's text act on a terminal. It touches only the writers that it is given. Start at New.
package screen

import (
	"bufio"
	"io"
	"iter"
	"regexp"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// Style is a look of text, as the parameters of an ANSI sequence.
type Style string

// The styles.
const (
	Plain  Style = ""
	Strong Style = "1"
	Faint  Style = "2"
	Bad    Style = "31"
	Good   Style = "32"
	Warn   Style = "33"
	Accent Style = "36"
)

// Screen is a buffered output. After a write has failed it drops the rest, and Flush returns the error.
type Screen struct {
	*bufio.Writer
	message.Language
	// Width is the number of columns to lay text out for.
	Width            int
	Terminal, Colour bool
	// Err takes notices and progress bars. It is the screen itself, unless another is set.
	Err *Screen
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

// Line writes a line, which a terminal shows at once.
func (s *Screen) Line(text string) {
	_, _ = s.WriteString(text + "\n")
	if s.Terminal {
		_ = s.Flush()
	}
}

// Paragraph writes an unpainted text, sanitized, wrapped and indented.
func (s *Screen) Paragraph(indent int, style Style, text string) {
	for _, line := range Wrap(Sanitize(text), s.Width-indent) {
		s.Line(Spaces(indent) + s.Paint(style, line))
	}
}

// Beside writes a lead that is so many columns wide, and an unpainted text that wraps in the room to its right.
func (s *Screen) Beside(lead string, width int, style Style, text string) {
	for _, line := range Wrap(Sanitize(text), s.Width-width) {
		s.Line(strings.TrimRight(lead+s.Paint(style, line), " "))
		lead = Spaces(width)
	}
}

// Notice writes a line to Err at once, after all that has been written here.
func (s *Screen) Notice(text string) {
	_ = s.Flush()
	s.Err.Line(Sanitize(text))
	_ = s.Err.Flush()
}

// Paint styles a text, if the screen has colour.
func (s *Screen) Paint(style Style, text string) string {
	if !s.Colour || style == Plain || text == "" {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

var paint = regexp.MustCompile("\x1b\\[([0-9]+)m")

// Unpaint returns a text without its styles.
func Unpaint(painted string) string { return paint.ReplaceAllString(painted, "") }

// Runs yields the parts of a painted text, each with its style.
func Runs(painted string) iter.Seq2[Style, string] {
	return func(yield func(Style, string) bool) {
		style, codes := Plain, paint.FindAllStringSubmatch(painted, -1)
		for i, text := range paint.Split(painted, -1) {
			if text != "" && !yield(style, text) {
				return
			}
			if i < len(codes) {
				style = Style(strings.TrimPrefix(codes[i][1], "0"))
			}
		}
	}
}
