package lang

// The words `all` and `if` are no reserved names in expressions. They count as the language's own only where
// a name could not stand: `all` before another name or a where, and `if` before a bracket of three values.

// quantifiesAt reports whether a token is an `all` before a name.
func (p Phrase) quantifiesAt(i int) bool {
	t := p.at(i)
	return t.means("all") && !t.single && !p.at(i-1).is(".") && !p.at(i-1).is("is") && p.at(i+1).isName() && !p.multipliesAt(i+1)
}

// All reads `all X [where EXPR]`, if the phrase starts so. Operand would take the first word for a name,
// and only the caller can know whether it is one.
func (p Phrase) All() (expr Expr, rest Phrase, err error) {
	if !p.quantifiesAt(0) {
		return p.Operand()
	}
	return readLeading(p, 1+p.from(1).valueLength(false), (*builder).operand)
}

// markConditionals finds the brackets of `if(CONDITION, A, B)`. With fewer values, one may be a group or a point.
func markConditionals(tokens []token) []token {
	type bracket struct{ at, commas int }
	var open []bracket
	for i, t := range tokens {
		switch last := len(open) - 1; {
		case t.opens():
			open = append(open, bracket{at: i})
		case last < 0:
		case t.is(",") && i+1 < len(tokens) && !tokens[i+1].closes():
			open[last].commas++
		case t.closes():
			if at := open[last].at; open[last].commas > 1 && at > 0 && tokens[at].is("(") && tokens[at-1].means("if") {
				tokens[at].calls = true
			}
			open = open[:last]
		}
	}
	return tokens
}

// narrow applies an operand's `all` and `where` to what stands between them.
func (b *builder) narrow(expr Expr, rule *operandRule) Expr {
	span := b.span(rule.Tokens[len(rule.Signs):])
	word, _ := expr.(*Word)
	b.filters++
	defer func() { b.filters-- }()
	switch {
	case rule.All:
		return &All{Span: span, Of: expr, Condition: b.logic(rule.Where)}
	case word != nil && Means(word.Name, "all"):
		return &All{Span: span, Condition: b.logic(rule.Where)}
	default:
		return &Where{Span: span, Selector: b.selector(expr), Condition: b.logic(rule.Where)}
	}
}

// postpone reads a statement whose target, which is one combatant, may be followed by a variable.
func (p *parser) postpone(f form) (Node, *Error) {
	p.next.single = true
	return readRest(p, f, func(b *builder, r *postponeRule) Node {
		return &Postpone{Target: b.operand(r.Target), By: *b.duration(r.By)}
	})
}
