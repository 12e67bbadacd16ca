package screen

import (
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
)

// Sanitize replaces the characters that would steer a terminal, apart from line ends and tabs.
func Sanitize(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

var lineBreaks = strings.NewReplacer("\n", " ", "\t", " ", "\u2028", " ", "\u2029", " ")

// OneLine is Sanitize for a name, in which line ends and tabs become spaces.
func OneLine(text string) string { return lineBreaks.Replace(Sanitize(text)) }

// Squeeze is OneLine with single spaces between the words, and none around them.
func Squeeze(text string) string { return strings.Join(strings.Fields(Sanitize(text)), " ") }

// Columns returns how wide an unpainted text is.
func Columns(text string) int { return runewidth.StringWidth(text) }

// Pad fills an unpainted text with spaces up to a width.
func Pad(text string, width int) string { return runewidth.FillRight(text, width) }

// PadLeft is Pad with the spaces first.
func PadLeft(text string, width int) string { return runewidth.FillLeft(text, width) }

// Spaces returns so many spaces, or none for a negative count.
func Spaces(count int) string { return strings.Repeat(" ", max(0, count)) }

// Shorten cuts a text down to a width, keeping so many columns of its end, where the members of a group differ.
func Shorten(text string, width, end int) string {
	if columns := Columns(text); columns > width {
		return runewidth.Truncate(text, width-end, "…") + runewidth.TruncateLeft(text, columns-end, "")
	}
	return text
}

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
