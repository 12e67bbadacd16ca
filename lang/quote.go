package lang

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/holmgang/holmgang/lang/message"
)

// QuoteText returns text in quotes, escaped so that it reads back as the same literal text.
func QuoteText(text string) string {
	var quoted strings.Builder
	quoted.WriteByte('"')
	for _, r := range text {
		switch {
		case strings.ContainsRune(`"\{}`, r):
			quoted.WriteString(`\` + string(r))
		case r == '\n':
			quoted.WriteString(`\n`)
		case r == '\t':
			quoted.WriteString(`\t`)
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			fmt.Fprintf(&quoted, `\u{%x}`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	quoted.WriteByte('"')
	return quoted.String()
}

// quotePairs has, for each mark that opens a quote, those that can close it.
var quotePairs = map[rune]string{'"': `"`, '„': `“”"`, '“': `“”"`, '”': `“”"`, '»': "«", '«': "»", '‚': "‘’", '‘': "‘’"}

// closingQuotes returns the marks that can end a quote which starts the text, or "" if none does.
func closingQuotes(text string) string {
	r, _ := utf8.DecodeRuneInString(text)
	return quotePairs[r]
}

// quote scans text in quotes. A broken one takes the rest of its line, apart from a final brace.
func (s *scanner) quote() token {
	start := s.offset
	quote, err := s.quoted()
	if err == nil {
		return token{Span: quote.Span, kind: quoteToken, value: quote}
	}
	line := strings.TrimRightFunc(s.src.Text[start:s.src.lineEnd(s.offset)], isSpace)
	s.offset = start + len(strings.TrimSuffix(strings.TrimSuffix(line, " {"), " }"))
	return token{Span: s.src.span(start, s.offset), kind: brokenToken, err: err}
}

func (s *scanner) quoted() (*Quote, *Error) {
	closers := closingQuotes(s.rest())
	_, size := utf8.DecodeRuneInString(s.rest())
	opener := s.advance(size)
	var parts []QuotePart
	for {
		if literal := s.literalText(closers); literal != "" {
			parts = append(parts, QuotePart{Literal: literal})
		}
		switch r, size := utf8.DecodeRuneInString(s.rest()); {
		case size == 0 || r == '\n':
			return nil, Errorf(opener, "this quote is not closed on its line", "dieses Anführungszeichen wird in seiner Zeile nicht geschlossen")
		case r != '{':
			return newQuote(opener, s.advance(size), parts), nil
		}
		expr, err := s.interpolation()
		if err != nil {
			return nil, err
		}
		parts = append(parts, QuotePart{Expr: expr})
	}
}

// newQuote names a quote by its literal text. One with expressions keeps its source text, and has no Key.
func newQuote(opener, closer Span, parts []QuotePart) *Quote {
	name := Name{Span: opener.through(closer), Text: opener.Source.Text[opener.End:closer.Start], Quoted: true}
	if len(parts) == 1 && parts[0].Expr == nil {
		name.Text, name.Key = parts[0].Literal, Fold(parts[0].Literal)
	}
	return &Quote{Span: name.Span, Name: name, Parts: parts}
}

// literalText scans up to an opening brace or the end of the quote or line.
func (s *scanner) literalText(closers string) string {
	var text strings.Builder
	for {
		r, size := utf8.DecodeRuneInString(s.rest())
		if size == 0 || r == '\n' || r == '{' || strings.ContainsRune(closers, r) {
			return text.String()
		}
		if r == '\\' {
			r, size = unescape(s.rest())
		}
		text.WriteRune(r)
		s.advance(size)
	}
}

// unescape reads the escape that starts a text. A backslash that starts none stands for itself.
func unescape(text string) (r rune, length int) {
	switch text[:min(2, len(text))] {
	case `\"`, `\\`, `\{`, `\}`:
		return rune(text[1]), 2
	case `\n`:
		return '\n', 2
	case `\t`:
		return '\t', 2
	}
	if code, ok := strings.CutPrefix(text[:min(len(`\u{10ffff}`), len(text))], `\u{`); ok {
		digits, _, closed := strings.Cut(code, "}")
		if value, err := strconv.ParseUint(digits, 16, 21); closed && err == nil {
			return rune(value), len(`\u{}`) + len(digits)
		}
	}
	return '\\', 1
}

// asPath undoes the escapes that a Windows path forms by accident, as "rules\new\traps.lua" does.
func asPath(name Name) Name {
	name.Text = strings.NewReplacer("\n", `\n`, "\t", `\t`).Replace(name.Text)
	name.Key = Fold(name.Text)
	return name
}

// interpolation parses the {expression} at which the scanner stands.
func (s *scanner) interpolation() (Expr, *Error) {
	brace := s.advance(1)
	if s.quotes == maxNesting {
		s.abort(tooDeep(brace))
		return nil, s.fatal
	}
	outer := s.brackets
	s.previous, s.brackets = token{Span: brace}, 0
	s.quotes++
	defer func() { s.brackets, s.quotes = outer, s.quotes-1 }()

	inner := parser{scanner: s, last: s.previous}
	inner.next = s.scan()
	phrase, err := inner.takePhrase()
	literalBrace := message.New(`Braces in a text hold an expression; write \{ for the brace itself.`,
		`Geschweifte Klammern in einem Text enthalten einen Ausdruck; für die Klammer selbst schreibe \{.`)
	switch {
	case !inner.next.is("}"):
		return nil, unclosed(brace).WithHint(literalBrace)
	case err != nil:
		return nil, err
	}
	return readExpr(phrase, form{hint: literalBrace})
}
