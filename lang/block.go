package lang

import (
	"cmp"
)

// openBrace takes the brace that must follow a header.
func (p *parser) openBrace(f form) (Span, *Error) {
	if !p.next.is("{") {
		return Span{}, Errorf(p.last.after(), "a `{` is missing after `%s`", "nach `%s` fehlt eine `{`", p.last.shortExcerpt()).WithHint(f.hint)
	}
	return p.take().Span, nil
}

func (p *parser) closeBrace(opener Span) *Error {
	if !p.next.is("}") {
		p.incomplete = p.incomplete || p.next.kind == endToken
		return unclosed(opener)
	}
	p.take()
	return nil
}

// block reads statements in braces. Their own errors are reported, not returned.
func (p *parser) block(f form) ([]*Statement, *Error) {
	opener, err := p.openBrace(f)
	if err != nil {
		return nil, err
	}
	count := p.scanner.count
	p.blocks++
	body := p.statements()
	p.blocks--
	p.scanner.count = count
	return body, p.closeBrace(opener)
}

// compound reads a header and a block. The block is read after a faulty header too, for the errors in it.
func (p *parser) compound(keyword string, f form) (Node, *Error) {
	header, headerErr := p.takePhrase()
	body, bodyErr := p.block(f)
	if headerErr != nil {
		return nil, headerErr
	}
	node, headerErr := withBody(keyword, header, f, body)
	return node, cmp.Or(headerErr, bodyErr)
}

// withBody makes the statement of a header and its block.
func withBody(keyword string, header Phrase, f form, body []*Statement) (Node, *Error) {
	switch keyword {
	case "whatif":
		return &Whatif{Body: body}, f.needEmpty(header)
	case "test":
		return read(header, f, func(b *builder, r *nameRule) Node { return &Test{Name: b.token(r.Name).name(), Body: body} })
	case "for":
		return read(header, f, func(b *builder, r *forRule) Node {
			if len(header.tokens) == 3 && header.at(2).isName() {
				return &For{Variable: b.name(r.Variable), Group: b.name(r.List.First.Tokens[0]), Body: body}
			}
			return &For{Variable: b.name(r.Variable), List: b.logic(r.List), Body: body}
		})
	case "repeat":
		return read(header, f, func(b *builder, r *logicRule) Node { return &Repeat{Count: b.logic(r), Body: body} })
	case "while":
		return read(header, f, func(b *builder, r *logicRule) Node { return &While{Condition: b.logic(r), Body: body} })
	}
	return read(header, f, func(b *builder, r *logicRule) Node { return &On{Condition: b.logic(r), Body: body} })
}

// conditional reads an if with its chain of else. The chain does not count as nesting.
func (p *parser) conditional(f form) (Node, *Error) {
	condition, headerErr := readRest(p, f, (*builder).logic)
	body, bodyErr := p.block(f)
	otherwise, elseErr := p.alternative(f)
	return &If{Condition: condition, Body: body, Else: otherwise}, cmp.Or(headerErr, bodyErr, elseErr)
}

func (p *parser) alternative(f form) ([]*Statement, *Error) {
	if !p.next.means("else") {
		if p.next.kind == wordToken && !p.next.startsLine {
			return nil, unexpected(p.next).WithHint(cmp.Or(Suggest(p.next.Excerpt(), spellingsOf("else")), f.hint))
		}
		return nil, nil
	}
	p.take()
	if !p.next.means("if") || p.next.startsLine {
		return p.block(f)
	}
	first := p.take().Span
	node, err := p.conditional(f)
	span := first.through(p.last.Span)
	return []*Statement{{Span: span, Bare: span, Node: node}}, err
}
