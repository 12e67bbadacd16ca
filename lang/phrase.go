package lang

// Phrase is a flat run of tokens that only a ruleset's declarations can give a structure, such as an action with
// its arguments. It is immutable: each method returns what it read and the phrase that remains, less a comma
// between the two. The errors are *Error.
type Phrase struct {
	Span
	tokens []token
}

// Empty reports whether nothing is left.
func (p Phrase) Empty() bool { return len(p.tokens) == 0 }

// Head returns the span of the first token, or the end of the phrase if it is empty.
func (p Phrase) Head() Span {
	if p.Empty() {
		return p.after()
	}
	return p.tokens[0].Span
}

// Name reads a word or a quoted name, if one comes first.
func (p Phrase) Name() (Name, Phrase, bool) {
	if first := p.at(0); first.isName() {
		if name := first.name(); name.Key != "" {
			return name, p.remainder(1), true
		}
	}
	return Name{}, p, false
}

// Operand reads one value with its sign, fields and where clause, but no operator: of "Orc -2" it reads "Orc".
func (p Phrase) Operand() (Expr, Phrase, error) {
	return readLeading(p, p.valueLength(false), (*builder).operand)
}

// Arithmetic reads the longest expression of operands and + - * / //.
func (p Phrase) Arithmetic() (Expr, Phrase, error) {
	return readLeading(p, p.valueLength(true), (*builder).arithmetic)
}

func readLeading[G any](p Phrase, length int, build func(*builder, *G) Expr) (Expr, Phrase, error) {
	if length == 1 && p.tokens[0].isAtom() {
		return p.tokens[0].atom(), p.remainder(1), nil
	}
	tree, used, ok := match[G](p.slice(0, length), nil)
	if !ok {
		return nil, p, form{}.diagnose(p, used)
	}
	b := builder{phrase: p}
	expr := build(&b, tree)
	if b.err != nil {
		return nil, p, b.err
	}
	return expr, p.remainder(used), nil
}

// valueLength bounds the tokens that a leading value can take, so that reading a phrase value by value stays linear.
func (p Phrase) valueLength(operators bool) int {
	complete := false
	for i, t := range p.topLevel {
		operators = operators || t.is("where")
		switch {
		case complete && operators && p.multipliesAt(i):
			complete = false
		case !complete, t.calls, t.is("."), operators && !t.startsValue() && !t.is(","):
			complete = t.startsValue()
		default:
			return i
		}
	}
	return len(p.tokens)
}

// topLevel yields the tokens outside brackets; an opening bracket stands for its whole group.
func (p Phrase) topLevel(yield func(int, token) bool) {
	depth := 0
	for i, t := range p.tokens {
		if depth == 0 && !yield(i, t) {
			return
		}
		if t.opens() {
			depth++
		} else if t.closes() {
			depth--
		}
	}
}

// multipliesAt reports whether a token is an x that multiplies, should it stand where an operator can.
func (p Phrase) multipliesAt(i int) bool {
	return p.at(i).text == "x" && p.at(i).Excerpt() == "x" && (p.at(i+1).startsValue() || p.at(i+1).isSign())
}

// at returns a token; outside the phrase, that is an end token.
func (p Phrase) at(i int) token {
	if i < 0 || i >= len(p.tokens) {
		return token{Span: p.after()}
	}
	return p.tokens[i]
}

func (p Phrase) slice(from, to int) Phrase {
	if from == to {
		start := p.at(from).Start
		return Phrase{Span: p.Source.span(start, start)}
	}
	return Phrase{Span: p.tokens[from].through(p.tokens[to-1].Span), tokens: p.tokens[from:to]}
}

func (p Phrase) from(i int) Phrase { return p.slice(i, len(p.tokens)) }

func (p Phrase) remainder(used int) Phrase {
	if p.at(used).is(",") {
		used++
	}
	return p.from(used)
}
