package complete

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
)

// tokens is what has been typed before the cursor, or a part of that.
type tokens []lang.Token

func opens(t lang.Token) bool { return t.Symbol == "(" || t.Symbol == "[" }

func closes(t lang.Token) bool { return t.Symbol == ")" || t.Symbol == "]" }

// last returns the zero token if there is none.
func (ts tokens) last() lang.Token {
	if len(ts) == 0 {
		return lang.Token{}
	}
	return ts[len(ts)-1]
}

// after returns what follows the last token outside brackets that passes a test, and whether there is one.
func (ts tokens) after(test func(lang.Token) bool) (tokens, bool) {
	from, depth := 0, 0
	for i, t := range ts {
		switch {
		case opens(t):
			depth++
		case closes(t):
			depth = max(0, depth-1)
		case depth == 0 && test(t):
			from = i + 1
		}
	}
	return ts[from:], from > 0
}

func (ts tokens) afterSymbol(symbols ...string) (tokens, bool) {
	return ts.after(func(t lang.Token) bool { return slices.Contains(symbols, t.Symbol) })
}

func (ts tokens) afterWord(keyword string) (tokens, bool) {
	return ts.after(func(t lang.Token) bool { return t.Means(keyword) })
}

// statement returns the last statement, or the last part of a block.
func (ts tokens) statement() tokens {
	rest, _ := ts.afterSymbol("\n", "{", "}")
	return rest
}

// heading returns what stands before the innermost open brace, if there is one.
func (ts tokens) heading() tokens {
	depth := 0
	for i, t := range slices.Backward(ts) {
		switch t.Symbol {
		case "}":
			depth++
		case "{":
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
		case closes(t):
			depth = max(0, depth-1)
		case depth > 0 && !opens(t) || t.Symbol == ",":
		case slices.Contains([]string{".", "+", "-", "*", "/", "//"}, t.Symbol):
			if !joined && t.Symbol != "." {
				firsts = append(firsts, t)
			}
			joined = true
		default:
			if depth == 0 && !joined {
				firsts = append(firsts, t)
			}
			joined = false
			if opens(t) {
				depth++
			}
		}
	}
	return firsts, depth > 0 || joined
}

// endsInValue reports whether an operator could come next.
func (ts tokens) endsInValue() bool {
	last := ts.last()
	return closes(last) || last.Key != "" && !slices.ContainsFunc([]string{"and", "or", "not", "where"}, last.Means)
}
