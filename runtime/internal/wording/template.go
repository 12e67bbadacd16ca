package wording

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// renderer fills in texts in one language.
type renderer struct {
	declared *schema.Schema
	language message.Language
	fields   map[string]any
	// current is nil outside an event. shown collects the purposes of its rolls that were filled in.
	current *event.Event
	shown   map[string]bool
}

// fill replaces a text's placeholders. A brace that is never closed stays as it is.
func (w renderer) fill(template string) string {
	var filled strings.Builder
	for {
		open := strings.IndexByte(template, '{')
		if open < 0 {
			break
		}
		length := indexOutsideBraces(template[open+1:], '}')
		if length < 0 {
			break
		}
		filled.WriteString(template[:open])
		filled.WriteString(w.placeholder(template[open+1 : open+1+length]))
		template = template[open+length+2:]
	}
	return filled.String() + template
}

// indexOutsideBraces returns the position of the first such byte outside braces, or -1.
func indexOutsideBraces(text string, wanted byte) int {
	depth := 0
	for i := range len(text) {
		switch {
		case text[i] == wanted && depth == 0:
			return i
		case text[i] == '{':
			depth++
		case text[i] == '}':
			depth--
		}
	}
	return -1
}

func (w renderer) placeholder(inside string) string {
	end := strings.IndexAny(inside, ":|?")
	if end < 0 {
		return w.show(w.fields[inside])
	}
	name, rest := inside[:end], inside[end+1:]
	field := w.fields[name]
	switch inside[end] {
	case '?':
		return w.branch(rest, present(field))
	case '|':
		return w.branch(rest, number(field) == 1)
	default:
		return w.format(name, rest)
	}
}

func (w renderer) branch(branches string, first bool) string {
	yes, no := branches, ""
	if bar := indexOutsideBraces(branches, '|'); bar >= 0 {
		yes, no = branches[:bar], branches[bar+1:]
	}
	if first {
		return w.fill(yes)
	}
	return w.fill(no)
}

func present(field any) bool {
	list, isList := field.([]any)
	return field != nil && field != false && (!isList || len(list) > 0)
}

func number(field any) int64 {
	if sum, ok := field.(event.Sum); ok {
		return sum.Total
	}
	n, _ := field.(int64)
	return n
}

// sentence gives a capital letter to a text that begins with a translated word. Names keep their spelling.
func (w renderer) sentence(template message.Text, filled string) string {
	opening, _, _ := strings.Cut(template.In(w.language), "}")
	if !strings.HasPrefix(opening, "{") || !strings.HasSuffix(opening, ":word") {
		return filled
	}
	return capitalize(filled)
}

func capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
