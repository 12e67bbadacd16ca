// Package screen writes to a terminal or a pipe: buffered, in colour only where that is wanted,
// and without letting a user's text act on the terminal.
package screen

import (
	"bufio"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
	"golang.org/x/term"
)

const (
	defaultWidth = 80
	minWidth     = 40
	maxWidth     = 120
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

// Screen is an output. After a write has failed it drops the rest, and Flush returns the error.
type Screen struct {
	*bufio.Writer
	// Width is the number of columns to lay text out for.
	Width    int
	Terminal bool
	// OnFailure, if not nil, hears that a write has failed.
	OnFailure func()
	colour    bool
}

// New returns a screen that writes to out.
func New(out io.Writer) *Screen {
	s := &Screen{Width: defaultWidth}
	s.Writer = bufio.NewWriter(watched{out: out, screen: s})
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		s.Terminal = true
		s.colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableEscapes(file)
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			s.Width = min(max(width, minWidth), maxWidth)
		}
	}
	return s
}

type watched struct {
	out    io.Writer
	screen *Screen
}

func (w watched) Write(data []byte) (int, error) {
	n, err := w.out.Write(data)
	if err != nil && w.screen.OnFailure != nil {
		w.screen.OnFailure()
	}
	return n, err
}

// Line writes a line, which a terminal shows at once.
func (s *Screen) Line(text string) {
	_, _ = s.WriteString(text + "\n")
	if s.Terminal {
		_ = s.Flush()
	}
}

// Paint styles a text, if the screen has colour.
func (s *Screen) Paint(style Style, text string) string {
	if !s.colour || style == Plain || text == "" {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

// Harmless replaces the characters that would steer a terminal, apart from line ends and tabs.
func Harmless(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Columns returns how wide an unpainted text is.
func Columns(text string) int { return runewidth.StringWidth(text) }

// Pad fills an unpainted text with spaces up to a width.
func Pad(text string, width int) string { return runewidth.FillRight(text, width) }

// Wrap breaks an unpainted text between words into lines of at most a width. Only a longer word is broken itself.
func Wrap(text string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		var line strings.Builder
		used := 0
		for word := range strings.FieldsSeq(paragraph) {
			if used > 0 && used+1+Columns(word) > width {
				lines, used = append(lines, line.String()), 0
				line.Reset()
			}
			if used > 0 {
				line.WriteByte(' ')
				used++
			}
			if Columns(word) > width {
				pieces := strings.Split(runewidth.Wrap(word, max(width, 2)), "\n")
				lines, word = append(lines, pieces[:len(pieces)-1]...), pieces[len(pieces)-1]
			}
			line.WriteString(word)
			used += Columns(word)
		}
		lines = append(lines, line.String())
	}
	return lines
}
