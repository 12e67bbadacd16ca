package complete

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/holmgang/holmgang/lang"
)

// token is a name, a number or a mark. Unlike the language's own lexer, scan takes any unfinished text.
type token struct {
	// name has no Key if the token is a mark.
	name lang.Name
	mark rune
	// start and end are byte offsets.
	start, end int
}

type tokens []token

// scan cuts a text into tokens. It reports false if the text ends in a comment.
func scan(text string) (tokens, bool) {
	var all tokens
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		t := token{start: at, end: at + size}
		switch {
		case r == '#':
			length := strings.IndexByte(text[at:], '\n')
			if length < 0 {
				return nil, false
			}
			at += length
			continue
		case r == '"':
			inside, _, closed := strings.Cut(text[at+1:], `"`)
			if t.end += len(inside); closed {
				t.end++
			}
			t.name = lang.Name{Text: inside, Key: lang.Fold(inside), Quoted: true}
		case inWord(r):
			t.end = len(text) - len(strings.TrimLeftFunc(text[at:], inWord))
			t.name = lang.Name{Text: text[at:t.end], Key: lang.Fold(text[at:t.end])}
		default:
			t.mark = r
		}
		if at = t.end; r == '\n' && !all.goesOn() || !unicode.IsSpace(r) {
			all = append(all, t)
		}
	}
	return all, true
}

func inWord(r rune) bool { return r == '_' || unicode.In(r, unicode.L, unicode.N, unicode.M) }

func (t token) is(keyword string) bool { return lang.Means(t.name, keyword) }

// last returns the zero token if there is none.
func (ts tokens) last() token {
	if len(ts) == 0 {
		return token{}
	}
	return ts[len(ts)-1]
}

// goesOn reports whether a line end after the tokens ends nothing.
func (ts tokens) goesOn() bool { return ts.last().mark == ',' || ts.last().is("and") }

// after returns what follows the last token outside brackets that passes a test, and whether there is one.
func (ts tokens) after(test func(token) bool) (tokens, bool) {
	from, depth := 0, 0
	for i, t := range ts {
		switch {
		case t.mark == '(' || t.mark == '[':
			depth++
		case t.mark == ')' || t.mark == ']':
			depth = max(0, depth-1)
		case depth == 0 && test(t):
			from = i + 1
		}
	}
	return ts[from:], from > 0
}

func (ts tokens) afterMark(marks ...rune) (tokens, bool) {
	return ts.after(func(t token) bool { return slices.Contains(marks, t.mark) })
}

func (ts tokens) afterWord(keyword string) (tokens, bool) {
	return ts.after(func(t token) bool { return t.is(keyword) })
}

// statement returns the last statement, or the last part of a block.
func (ts tokens) statement() tokens {
	rest, _ := ts.afterMark('\n', '{', '}')
	return rest
}

// heading returns what stands before the innermost open brace, if there is one.
func (ts tokens) heading() tokens {
	depth := 0
	for i, t := range slices.Backward(ts) {
		switch t.mark {
		case '}':
			depth++
		case '{':
			if depth--; depth < 0 {
				return ts[:i].statement()
			}
		}
	}
	return nil
}

// operands returns the first token of each value: of a name with its fields, a bracket, or arithmetic.
// open reports that the last is unfinished.
func (ts tokens) operands() (firsts tokens, open bool) {
	depth, joined := 0, false
	for _, t := range ts {
		switch {
		case t.mark == ')' || t.mark == ']':
			depth = max(0, depth-1)
		case depth > 0 && t.mark != '(' && t.mark != '[' || t.mark == ',':
		case strings.ContainsRune(".+-*/", t.mark):
			if !joined && t.mark != '.' {
				firsts = append(firsts, t)
			}
			joined = true
		default:
			if depth == 0 && !joined {
				firsts = append(firsts, t)
			}
			if joined = false; t.mark == '(' || t.mark == '[' {
				depth++
			}
		}
	}
	return firsts, depth > 0 || joined
}
