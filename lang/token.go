package lang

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
