package screen

import (
	"regexp"
	"strings"
	"sync"
)

// Sink is given all that a screen writes, for a reader who has a width of its own.
type Sink interface {
	Row(Row)
	// Status takes a line that replaces the one before it, such as a progress bar.
	Status(text string)
}

// Row is a line or a whole paragraph. After so many spaces come its Columns, which must stay aligned with those of
// other rows, and then its Prose, which is not wrapped yet. Either may be missing.
type Row struct {
	Indent  int    `json:"indent,omitempty"`
	Columns []Span `json:"columns,omitempty"`
	Prose   []Span `json:"prose,omitempty"`
}

// Span is a run of text in one style.
type Span struct {
	Text  string `json:"text"`
	Style Style  `json:"style,omitempty"`
}

// IsBlank reports whether a row has no text.
func (r Row) IsBlank() bool { return len(r.Columns)+len(r.Prose) == 0 }

// Spans returns a sanitized text as a Row's, of which an empty text has none.
func Spans(style Style, text string) []Span {
	if text == "" {
		return nil
	}
	return []Span{{Text: Sanitize(text), Style: style}}
}

// As gives the Sink a row in place of the lines that a function writes, which break it up for the screen's width.
func (s *Screen) As(row Row, write func()) {
	if s.Sink == nil || s.replaced {
		write()
		return
	}
	s.Sink.Row(row)
	s.replaced = true
	defer func() { s.replaced = false }()
	write()
}

// painted matches what Paint returns. A sanitized text cannot hold its escapes.
var painted = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("(?s)\x1b\\[([0-9]+)m(.*?)\x1b\\[0m") })

// unpaint undoes Paint for a line that was put together from painted parts.
func unpaint(line string) []Span {
	var spans []Span
	done := 0
	for _, at := range painted().FindAllStringSubmatchIndex(line, -1) {
		spans = append(spans, Spans(Plain, line[done:at[0]])...)
		for style, code := range codes {
			if code == line[at[2]:at[3]] {
				spans = append(spans, Spans(style, line[at[4]:at[5]])...)
			}
		}
		done = at[1]
	}
	return append(spans, Spans(Plain, line[done:])...)
}

// explanationIndent stands before the later lines of an explained error.
const explanationIndent = "  "

// explanationRow returns a line of what runtime.Explain words. An excerpt of a script and the carets below it are columns.
func explanationRow(line string) Row {
	if strings.HasPrefix(strings.TrimLeft(line, " 0123456789"), "|") {
		return Row{Columns: Spans(Plain, line)}
	}
	text := strings.TrimLeft(line, " ")
	return Row{Indent: len(line) - len(text), Prose: Spans(Plain, text)}
}
