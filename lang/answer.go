package lang

// answerAt reads `NAME [with NAME]` from a token on, and counts the tokens that it takes: none if there is no name.
func (p Phrase) answerAt(i int) (answer *Answer, used int) {
	named := func(at int) bool { return p.at(at).isName() && p.at(at).name().Key != "" }
	switch first := p.at(i); {
	case !named(i):
		return nil, 0
	case p.at(i+1).means("with") && named(i+2):
		return &Answer{Span: first.through(p.at(i + 2).Span), Name: first.name(), With: p.at(i + 2).name()}, 3
	default:
		return &Answer{Span: first.Span, Name: first.name()}, 1
	}
}

// answersAsFaces makes one literal of each named answer in a rolls clause, so that the grammar takes it for a face.
// Answers follow the purpose choice, up to a name that starts another entry.
func answersAsFaces(clause Phrase) Phrase {
	var tokens []token
	choosing, first := false, false
	for i := 0; i < len(clause.tokens); i++ {
		t, next := clause.at(i), clause.at(i+1)
		hasFaces := next.kind == literalToken || next.isSign() || next.means("sum")
		answer, used := clause.answerAt(i)
		switch {
		case !t.isName() || t.means("sum") && hasFaces:
			first = false
		case choosing && used > 0 && !next.is(".") && (first || !hasFaces && !t.means("choice")):
			if last := len(tokens) - 1; tokens[last].is(",") {
				tokens = tokens[:last]
			}
			t, i, first = token{Span: answer.Span, kind: literalToken, value: answer}, i+used-1, false
		default:
			choosing = t.means("choice") && !next.is(".")
			first = choosing
		}
		tokens = append(tokens, t)
	}
	return Phrase{Span: clause.Span, tokens: tokens}
}
