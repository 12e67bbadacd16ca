// Package lang turns the text of an encounter into a syntax tree. It knows no game, evaluates nothing and
// opens no file.
//
// Start at [Parse], which gives the [Statement] and [Expr] trees of a [Source]; [Decode] makes a Source of a
// file's bytes, and [Walk] visits a tree. The scanner cuts the text into tokens, the parser finds where each
// statement and block ends, and the participle grammar (grammar.go) reads what lies between. What only a ruleset
// can interpret stays a flat [Phrase]. The same scanner serves [Format], which lays a script out, and [Tokens],
// which cuts an unfinished line for completion. Every failure is an [Error] with a position.
package lang

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// Source is a named text. It must not change or be copied once a Span points into it.
type Source struct {
	Name, Text string
	// Skipped is how many lines of the file came before the text.
	Skipped int

	indexed    sync.Once
	lineStarts []int
	shapes     *shapeCache
}

// NewSource wraps text that needs no decoding.
func NewSource(name, text string) *Source {
	return &Source{Name: name, Text: text, shapes: &shapeCache{}}
}

func (s *Source) span(start, end int) Span { return Span{Source: s, Start: start, End: end} }

// lineAt returns the number, from 1, and the first offset of the line that holds an offset.
func (s *Source) lineAt(offset int) (number, start int) {
	s.indexed.Do(func() {
		next := 0
		s.lineStarts = append(s.lineStarts, next)
		for line := range strings.Lines(s.Text) {
			next += len(line)
			if strings.HasSuffix(line, "\n") {
				s.lineStarts = append(s.lineStarts, next)
			}
		}
	})
	number, _ = slices.BinarySearch(s.lineStarts, offset+1)
	return s.Skipped + number, s.lineStarts[number-1]
}

// lineEnd returns the offset of the first line break at or after an offset, or that of the text's end.
func (s *Source) lineEnd(offset int) int {
	if length := strings.IndexByte(s.Text[offset:], '\n'); length >= 0 {
		return offset + length
	}
	return len(s.Text)
}

// Span is a stretch of a Source, in byte offsets. The zero Span is nowhere.
type Span struct {
	Source     *Source
	Start, End int
}

// Place returns the span, so that whatever embeds one can tell where it stands.
func (s Span) Place() Span { return s }

// Excerpt returns the text that the span covers.
func (s Span) Excerpt() string {
	if s.Source == nil {
		return ""
	}
	return s.Source.Text[s.Start:s.End]
}

// Position returns where the span starts, counting lines and runes from 1; the zero Span gives 0, 0.
func (s Span) Position() (line, column int) {
	if s.Source == nil {
		return 0, 0
	}
	line, start := s.Source.lineAt(s.Start)
	return line, utf8.RuneCountInString(s.Source.Text[start:s.Start]) + 1
}

func (s Span) through(last Span) Span { return s.Source.span(s.Start, last.End) }

func (s Span) after() Span { return s.Source.span(s.End, s.End) }
