package lang

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/holmgang/holmgang/lang/message"
)

// scanner cuts a source into tokens. Line breaks and comments are not tokens; they lie in the gaps.
type scanner struct {
	src      *Source
	offset   int
	previous token
	brackets int    // open ( and [, inside which a comma is never a decimal mark
	quotes   int    // open {expressions} in quotes, which end with their line
	count    int    // tokens of the current statement
	fatal    *Error // a limit that was passed; no token follows it
}

func (s *scanner) rest() string { return s.src.Text[s.offset:] }

// advance consumes bytes and returns their span.
func (s *scanner) advance(length int) Span {
	s.offset += length
	return s.src.span(s.offset-length, s.offset)
}

// abort ends the scanning for a reason, unless it has one already.
func (s *scanner) abort(err *Error) { s.fatal = cmp.Or(s.fatal, err) }

func (s *scanner) scan() token {
	startsLine := s.skipGap()
	// The parser looks one token past the statement's end.
	if s.count++; s.count > maxTokens+1 {
		s.abort(tooLong(s.previous.Span))
	}
	t := s.token()
	t.startsLine = startsLine
	s.previous = t
	return t
}

// skipGap passes spaces and comments, and reports whether a line ended among them.
func (s *scanner) skipGap() (lineEnded bool) {
	for {
		s.offset += spaceLength(s.rest())
		switch rest := s.rest(); {
		case rest == "" || s.quotes > 0:
			return lineEnded
		case rest[0] == '\n':
			s.offset++
			lineEnded = true
		case rest[0] == '#':
			s.offset = s.src.lineEnd(s.offset)
		default:
			return lineEnded
		}
	}
}

func isSpace(r rune) bool { return r != '\n' && unicode.IsSpace(r) || isInvisible(r) }

func spaceLength(text string) int { return len(text) - len(strings.TrimLeftFunc(text, isSpace)) }

func (s *scanner) token() token {
	rest := s.rest()
	switch {
	case rest == "" || rest[0] == '\n' || s.fatal != nil:
		return token{Span: s.advance(0)}
	case s.atMultiplier():
		return token{Span: s.advance(1), kind: symbolToken, text: "*"}
	case startsDigit(rest):
		if dice, ok := s.dice(); ok {
			return dice
		}
		return s.number()
	case startsWord(rest):
		return s.word()
	case s.possessiveLength() > 0:
		return token{Span: s.advance(s.possessiveLength()), kind: symbolToken, text: possessive}
	case closingQuotes(rest) != "":
		return s.quote()
	}
	return s.symbol()
}

func (s *scanner) word() token {
	isField := s.previous.is(".")
	if !isField && strings.ContainsRune("dDwW", rune(s.rest()[0])) && !s.previous.means("rules") {
		if dice, ok := s.dice(); ok {
			return dice
		}
	}
	span := s.advance(wordLength(s.rest()))
	key := Fold(span.Excerpt())
	if operator := operatorWord(key); operator != "" && !isField {
		return token{Span: span, kind: symbolToken, text: operator}
	}
	return token{Span: span, kind: wordToken, text: key}
}

func (s *scanner) symbol() token {
	text, length := symbolAt(s.rest())
	t := token{Span: s.advance(length), kind: symbolToken, text: text}
	switch text {
	case "":
		return broken(strayCharacter(t.Span))
	case ".":
		if !startsWord(s.rest()) && closingQuotes(s.rest()) == "" {
			return broken(Errorf(t.Span, "the name of a field must follow the `.`", "auf den `.` muss ein Feldname folgen").
				WithHint(usageHint("Orc.hp, 0.5", "Ork.leben, 0.5")))
		}
	case "(", "[":
		s.brackets++
		t.calls = text == "(" && s.previous.kind == wordToken && keywordAs(roleFunction, s.previous.text) != "" && !s.previous.means("if")
	case ")", "]":
		s.brackets = max(s.brackets-1, 0)
	}
	return t
}

// symbolAt returns the ASCII form of the sign that starts a text, or "", and the bytes that it takes there.
func symbolAt(text string) (symbol string, length int) {
	switch pair := text[:min(2, len(text))]; pair {
	case "==", "!=", "<=", ">=", "//":
		return pair, 2
	}
	r, length := utf8.DecodeRuneInString(text)
	if strings.ContainsRune("+-*/<>=()[]{},.:", r) {
		return text[:1], 1
	}
	return typographicSigns[r], length
}

var typographicSigns = map[rune]string{
	'−': "-", '–': "-", '—': "-", '‐': "-", '‑': "-", '‒': "-", '×': "*", '≤': "<=", '≥': ">=", '≠': "!=",
}

func strayCharacter(at Span) *Error {
	r, _ := utf8.DecodeRuneInString(at.Excerpt())
	if !unicode.IsGraphic(r) || r == utf8.RuneError {
		return Errorf(at, "the character %U has no meaning here", "das Zeichen %U hat hier keine Bedeutung", r)
	}
	err := Errorf(at, "the character `%c` has no meaning here", "das Zeichen `%c` hat hier keine Bedeutung", r)
	switch r {
	case ';':
		return err.WithHint(message.New("Each statement has a line of its own; commas separate entries.",
			"Jede Anweisung hat ihre eigene Zeile; Einträge trennt ein Komma."))
	case '&', '|', '!':
		return err.WithHint(usageHint("and, or, not", "und, oder, nicht"))
	}
	return err.WithHint(message.New(`Text, and a name with such a character, go in "double quotes".`,
		`Text und Namen mit solchen Zeichen stehen in "doppelten Anführungszeichen".`))
}

func broken(err *Error) token { return token{Span: err.Span, kind: brokenToken, err: err} }

// verbatim takes the rest of the line as one token, up to a comment or, inside a block, a closing brace.
func (s *scanner) verbatim(inBlock bool) token {
	s.offset += spaceLength(s.rest())
	rest := s.rest()
	length, quoted := 0, false
	for ; length < len(rest) && rest[length] != '\n'; length++ {
		c := rest[length]
		comment := c == '#' && (length == 0 || isSpace(rune(rest[length-1])))
		if !quoted && (comment || c == '}' && inBlock) {
			break
		}
		quoted = quoted != (c == '"')
	}
	s.previous = token{Span: s.advance(len(strings.TrimRightFunc(rest[:length], isSpace))), kind: verbatimToken}
	return s.previous
}

type tokenKind uint8

const (
	endToken      tokenKind = iota
	wordToken               // text is the folded word
	symbolToken             // text is the sign in ASCII, or the English operator word
	literalToken            // value is a *Number or *Dice
	quoteToken              // value is a *Quote
	verbatimToken           // the rest of a line, not split into words
	brokenToken             // err says why
)

type token struct {
	Span
	text  string
	value Expr
	err   *Error
	kind  tokenKind

	startsLine bool
	continues  bool // it starts a line, but belongs to what the line before began
	calls      bool // it is the bracket after the name of a function
	single     bool // it is a name, even if it spells all and another follows
	hyphen     bool // it is a minus sign between the words of a sentence
	finite     bool // it is the verb after which a sentence had its subject
}

func (t token) is(symbol string) bool { return t.kind == symbolToken && t.text == symbol }

func (t token) means(keyword string) bool { return t.kind == wordToken && spells(t.text, keyword) }

func (t token) isName() bool { return t.kind == wordToken || t.kind == quoteToken }

func (t token) isAtom() bool { return t.isName() || t.kind == literalToken }

func (t token) isSign() bool { return t.is("+") || t.is("-") }

func (t token) isProduct() bool { return t.is("*") || t.is("/") || t.is("//") }

func (t token) isComparison() bool {
	return t.is("==") || t.is("!=") || t.is("<") || t.is("<=") || t.is(">") || t.is(">=")
}

func (t token) isDice() bool {
	_, ok := t.value.(*Dice)
	return ok
}

func (t token) opens() bool { return t.is("(") || t.is("[") }

func (t token) closes() bool { return t.is(")") || t.is("]") }

func (t token) startsValue() bool { return t.isAtom() || t.opens() }

func (t token) endsValue() bool { return t.isAtom() || t.closes() }

// continuesLine reports whether a line that ends in the token goes on in the next.
func (t token) continuesLine() bool { return t.is(",") || t.is("and") || t.is("or") || t.is(":") }

// name returns a word or a quote as a Name.
func (t token) name() Name {
	if quote, ok := t.value.(*Quote); ok {
		return quote.Name
	}
	return Name{Span: t.Span, Text: t.Excerpt(), Key: t.text}
}

// atom returns a word, a quote or a literal as an expression.
func (t token) atom() Expr {
	if t.kind == wordToken {
		return &Word{Name: t.name(), Builtin: builtinValue(t.text)}
	}
	return t.value
}
