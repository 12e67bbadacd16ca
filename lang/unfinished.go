package lang

import (
	"cmp"
	"strings"
	"unicode/utf8"
)

// Token is a piece of a text that may be unfinished, for tools such as completion.
type Token struct {
	// Name holds a word, a quote, a number or dice. Of a symbol it has only the Span.
	Name
	// Symbol is an operator or a punctuation mark in its ASCII form, or "\n" for a line break that ends something.
	Symbol string
	// BeforeSubject marks the verb of a phrase that [Phrase.WithoutSubject] has made.
	BeforeSubject bool
}

// Means reports whether the token is a word that spells the English keyword in either language.
func (t Token) Means(keyword string) bool { return Means(t.Name, keyword) }

// Tokens cuts a text as [Parse] does, but takes whatever someone has typed so far. A quote that is not closed
// runs to the end of its line, and a character without a meaning is a Symbol. A unit after a space is a token
// of its own, since it may be the start of a longer word. inComment reports that the text ends in a comment.
func Tokens(src *Source) (tokens []Token, inComment bool) {
	s := scanner{src: src}
	for {
		gap := s.offset
		if s.skipGap() && !s.previous.continuesLine() {
			tokens = append(tokens, Token{Name: Name{Span: src.span(gap, s.offset)}, Symbol: "\n"})
		}
		if s.rest() == "" || s.fatal != nil {
			skipped := src.Text[gap:s.offset]
			return tokens, strings.LastIndexByte(skipped, '#') > strings.LastIndexByte(skipped, '\n')
		}
		tokens = append(tokens, s.scanUnfinished())
	}
}

// scanUnfinished scans the token at which the scanner stands, and makes the best of a broken one.
func (s *scanner) scanUnfinished() Token {
	start, rest := s.offset, s.rest()
	s.count = 0 // The limit on a statement's length is the parser's concern.
	t := s.scan()
	t.Start = start
	switch {
	case t.kind == quoteToken:
		return Token{Name: t.name()}
	case closingQuotes(rest) != "" && !t.is(possessive):
		_, opener := utf8.DecodeRuneInString(rest)
		s.offset = s.src.lineEnd(start)
		text := s.src.Text[start+opener : s.offset]
		return Token{Name: Name{Span: s.src.span(start, s.offset), Text: text, Key: Fold(text), Quoted: true}}
	case !startsWord(rest) && !startsDigit(rest):
		return Token{Name: Name{Span: t.Span}, Symbol: cmp.Or(t.text, t.Excerpt())}
	}
	if space := strings.IndexFunc(t.Excerpt(), isSpace); space > 0 && t.kind == literalToken && !t.isDice() {
		s.offset, t.End = start+space, start+space
	}
	return Token{Name: Name{Span: t.Span, Text: t.Excerpt(), Key: Fold(t.Excerpt())}}
}
