package chronicle

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
)

// Layout is a screen's text for a page. Prose has line ends only between its paragraphs; anything else is in columns.
type Layout struct {
	Spans []Span `json:"spans,omitempty"`
	Prose bool   `json:"prose,omitempty"`
}

// Span is a run of text in one style.
type Span struct {
	Text  string `json:"text"`
	Style string `json:"style,omitempty"`
}

var styleNames = map[screen.Style]string{
	screen.Strong: "strong", screen.Faint: "faint", screen.Bad: "bad", screen.Good: "good", screen.Warn: "warn", screen.Accent: "accent",
}

// LayoutOf reads what was written to a screen of some width.
func LayoutOf(painted string, width int) Layout {
	lines := strings.Split(strings.Trim(painted, "\n"), "\n")
	plain := strings.Split(screen.Unpaint(strings.Trim(painted, "\n")), "\n")
	layout := Layout{Prose: !slices.ContainsFunc(plain, func(line string) bool { return strings.Contains(" "+line, "  ") })}
	for i, line := range lines {
		if i > 0 && layout.Prose && isWrapped(plain[i-1], plain[i], width) {
			layout.Spans[len(layout.Spans)-1].Text += " "
		} else if i > 0 {
			layout.add(Span{Text: "\n"})
		}
		for style, text := range screen.Runs(line) {
			layout.add(Span{Text: text, Style: styleNames[style]})
		}
	}
	return layout
}

// unwrapError joins the lines of an error that go on below with an indent, so that the page can wrap them to its own width.
func unwrapError(text string, width int) string {
	const indent = "  "
	var joined strings.Builder
	previous := ""
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(line, "\n")
		rest, indented := strings.CutPrefix(line, indent)
		isSource := strings.HasPrefix(strings.TrimLeft(line, " 0123456789"), "|")
		if indented && !isSource && isWrapped(previous, rest, width-len(indent)) {
			joined.WriteString(" " + rest)
		} else {
			joined.WriteString("\n" + line)
		}
		if previous = strings.TrimPrefix(line, indent); isSource {
			previous = ""
		}
	}
	return joined.String()
}

// isWrapped reports whether a line goes on in the next, since that one's first word had no room. What stands in backticks is one word.
func isWrapped(line, next string, width int) bool {
	word, _, _ := strings.Cut(next, " ")
	if quoted, rest, closed := strings.Cut(strings.TrimPrefix(next, "`"), "`"); closed && next[0] == '`' {
		tail, _, _ := strings.Cut(rest, " ")
		word = "`" + quoted + "`" + tail
	}
	return line != "" && word != "" && screen.Columns(line+" "+word) > width
}

func (l *Layout) add(span Span) {
	if last := len(l.Spans) - 1; last >= 0 && l.Spans[last].Style == span.Style {
		l.Spans[last].Text += span.Text
	} else {
		l.Spans = append(l.Spans, span)
	}
}
