package lang

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"

	"github.com/holmgang/holmgang/lang/message"
)

// Error is a problem at a place in a source, with an optional hint at what would work.
type Error struct {
	Span
	Message, Hint message.Text
}

// Errors is several problems, in the order of the source.
type Errors []*Error

// Errorf returns an Error whose message is formatted in both languages, as by message.New.
func Errorf(at Span, english, german string, args ...any) *Error {
	return &Error{Span: at, Message: message.New(english, german, args...)}
}

// WithHint sets the hint, and returns the error.
func (e *Error) WithHint(hint message.Text) *Error {
	e.Hint = hint
	return e
}

// Error returns "file:line:column: message" in English.
func (e *Error) Error() string { return e.headline(message.English) }

// Render returns the headline, the source line with a caret and the hint, safe to print on a terminal.
// It does not end in a line break.
func (e *Error) Render(language message.Language) string {
	lines := []string{e.headline(language)}
	if e.Source != nil && e.Source.Text != "" {
		lines = append(lines, e.pointer()...)
	}
	if !e.Hint.IsZero() {
		lines = append(lines, "  "+indented(e.Hint.In(language)))
	}
	return strings.Join(lines, "\n")
}

func (e *Error) headline(language message.Language) string {
	text := indented(e.Message.In(language))
	if e.Source == nil {
		return text
	}
	line, column := e.Position()
	return fmt.Sprintf("%s:%d:%d: %s", sanitize(e.Source.Name), line, column, text)
}

// pointer returns the source line, cut to a window around the error, and the line with the caret.
func (e *Error) pointer() []string {
	const window = 100
	number, start := e.Source.lineAt(e.Start)
	before := sanitize(lastRunes(e.Source.Text[start:e.Start], window))
	after := sanitize(firstRunes(e.Source.Text[e.Start:e.Source.lineEnd(e.Start)], window))
	label := strconv.Itoa(number)
	width := (&runewidth.Condition{StrictEmojiNeutral: true}).StringWidth(before)
	return []string{
		strings.TrimRight("  "+label+" | "+before+after, " "),
		"  " + strings.Repeat(" ", len(label)) + " | " + strings.Repeat(" ", width) + "^",
	}
}

// Error returns one line for each problem.
func (e Errors) Error() string {
	lines := make([]string, len(e))
	for i, err := range e {
		lines[i] = err.Error()
	}
	return strings.Join(lines, "\n")
}

// Unwrap lets errors.As find the first problem.
func (e Errors) Unwrap() []error {
	errs := make([]error, len(e))
	for i, err := range e {
		errs[i] = err
	}
	return errs
}

func indented(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = sanitize(line)
	}
	return strings.Join(lines, "\n  ")
}

// sanitize replaces whatever would steer a terminal or turn the direction of writing.
func sanitize(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return utf8.RuneError
		}
		return r
	}, text)
}

func firstRunes(text string, count int) string {
	for offset := range text {
		if count--; count < 0 {
			return text[:offset] + "…"
		}
	}
	return text
}

func lastRunes(text string, count int) string {
	offset := len(text)
	for ; offset > 0; count-- {
		if count == 0 {
			return "…" + text[offset:]
		}
		_, size := utf8.DecodeLastRuneInString(text[:offset])
		offset -= size
	}
	return text
}

// shortExcerpt returns the text of a span, short enough for a message.
func (s Span) shortExcerpt() string { return sanitize(firstRunes(s.Excerpt(), 40)) }
