package lang

import (
	"cmp"
	"slices"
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
			return &For{Variable: b.name(r.Variable), Group: b.name(r.Group), Body: body}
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
	if p.take(); !p.next.means("if") || p.next.startsLine {
		return p.block(f)
	}
	first := p.take().Span
	node, err := p.conditional(f)
	span := first.through(p.last.Span)
	return []*Statement{{Span: span, Bare: span, Node: node}}, err
}

func (p *parser) tactic(f form) (Node, *Error) {
	name, headerErr := readRest(p, f, func(b *builder, r *nameRule) Name { return b.name(r.Name) })
	opener, err := p.openBrace(f)
	if err != nil {
		return nil, cmp.Or(headerErr, err)
	}
	tactic := &Tactic{Name: name}
	for p.next.kind != endToken && !p.next.is("}") {
		lines, err := p.tacticLines(form{hint: f.hint})
		if err != nil {
			p.report(err)
			p.skipStatement()
		}
		tactic.Lines = append(tactic.Lines, lines...)
	}
	return tactic, cmp.Or(headerErr, p.closeBrace(opener))
}

// tacticLines reads one line of text. It may hold several choices, each known by its colon.
func (p *parser) tacticLines(f form) ([]TacticLine, *Error) {
	if !startsChoice(p.next) {
		head := p.take()
		if head.is("{") {
			p.skipBlock()
		}
		return nil, Errorf(head.Span, "a tactic's line starts with `when` or `otherwise`",
			"die Zeile einer Taktik beginnt mit `wenn` oder `sonst`").
			WithHint(cmp.Or(Suggest(head.Excerpt(), spellingsOf("when", "otherwise")), f.hint))
	}
	head := p.take()
	phrase, err := p.takePhrase()
	if err == nil && !p.atLineEnd() {
		err = unexpected(p.next).WithHint(f.hint)
	}
	var lines []TacticLine
	for err == nil && head.kind != endToken {
		var line TacticLine
		end := choiceLength(phrase)
		line, err = choice(head, phrase.slice(0, end), f)
		lines = append(lines, line)
		head, phrase = phrase.at(end), phrase.from(min(end+1, len(phrase.tokens)))
	}
	if err != nil {
		return nil, err
	}
	return lines, nil
}

func startsChoice(t token) bool { return t.means("when") || t.means("otherwise") }

// choiceLength counts the tokens before the when or otherwise that the second colon belongs to.
func choiceLength(phrase Phrase) int {
	colons, next := 0, len(phrase.tokens)
	for i, t := range phrase.topLevel {
		if t.is(":") {
			if colons++; colons == 2 {
				return next
			}
		} else if colons == 1 && startsChoice(t) && !phrase.at(i-1).is(".") {
			next = i
		}
	}
	return len(phrase.tokens)
}

// choice reads what follows a when or an otherwise.
func choice(head token, phrase Phrase, f form) (line TacticLine, err *Error) {
	if last := len(phrase.tokens) - 1; phrase.at(last).is(",") {
		phrase = phrase.slice(0, last)
	}
	colon := slices.IndexFunc(phrase.tokens, func(t token) bool { return t.is(":") })
	if colon < 0 || colon > 0 && !head.means("when") {
		at := phrase.Head()
		if _, used, ok := match[logicRule](phrase, nil); ok && head.means("when") {
			at = phrase.at(used).Span
		}
		return line, Errorf(at, "a `:` is missing before the action", "vor der Aktion fehlt ein `:`").WithHint(f.hint)
	}
	if head.means("when") {
		if line.When, err = readExpr(phrase.slice(0, colon), f); err != nil {
			return line, err
		}
	}
	line.Span = head.through(phrase.Span)
	line.Actions, err = actions(phrase.from(colon+1), f)
	return line, err
}
