package lang

import "github.com/holmgang/holmgang/lang/message"

// MaxSource is the size in bytes of the largest source that is read.
const MaxSource = 16 << 20

const (
	maxNesting    = 100
	maxTokens     = 100_000 // in one statement, apart from the statements of its blocks
	maxNumberBits = 4096
	maxErrors     = 100
)

func tooLarge(name string) *Error {
	return Errorf(NewSource(name, "").span(0, 0),
		"the text is larger than the limit of %d MB", "der Text ist größer als die Grenze von %d MB", MaxSource>>20)
}

func tooDeep(at Span) *Error {
	return Errorf(at, "this is nested deeper than the limit of %d levels",
		"das ist tiefer verschachtelt als die Grenze von %d Ebenen", maxNesting)
}

func tooLong(at Span) *Error {
	return Errorf(at, "this statement is longer than the limit of 100,000 words and signs",
		"diese Anweisung ist länger als die Grenze von 100.000 Wörtern und Zeichen").
		WithHint(message.New("Split it into several.", "Teile sie in mehrere auf."))
}

// nesting measures how deep an expression lies, token by token, before the recursive grammar sees it.
type nesting struct {
	brackets []token
	prefixes int // signs and nots in a row
	filters  int // each where holds all that follows it
}

func (n *nesting) depth() int { return len(n.brackets) + max(n.prefixes-1, 0) + n.filters }

// pass accounts for a token, and reports false for a bracket that closes none of its kind.
func (n *nesting) pass(t token) bool {
	if t.isSign() || t.is("not") {
		n.prefixes++
		return true
	}
	n.prefixes = 0
	switch {
	case t.is("where"):
		n.filters++
	case t.opens():
		n.brackets = append(n.brackets, t)
	case t.closes():
		last := len(n.brackets) - 1
		if last < 0 {
			return false
		}
		opener := n.brackets[last]
		n.brackets = n.brackets[:last]
		return opener.is("(") == t.is(")")
	}
	return true
}
