package lang

import (
	"cmp"
	"slices"
)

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
	if !startsChoice(p.next) && !p.next.means("on") {
		head := p.take()
		if head.is("{") {
			p.skipBlock()
		}
		return nil, Errorf(head.Span, "a tactic's line starts with `when` or `otherwise`, or with `on` for an answer",
			"die Zeile einer Taktik beginnt mit `wenn` oder `sonst`, oder für eine Antwort mit `bei`").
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
		end := choiceLength(phrase, head.means("on"))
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

// choiceLength counts the tokens before the when, otherwise or on that the second colon belongs to.
// Among actions, `on NAME when` may also be an argument and the next choice, so there it needs a comma before it.
func choiceLength(phrase Phrase, answers bool) int {
	colons, next := 0, len(phrase.tokens)
	for i, t := range phrase.topLevel {
		before := phrase.at(i - 1)
		switch {
		case t.is(":"):
			if colons++; colons == 2 {
				return next
			}
		case colons != 1 || before.is(".") || phrase.at(i+1).calls:
		case startsChoice(t) && (next != i-2 || !phrase.at(next).means("on")):
			next = i
		case t.means("on") && phrase.at(i+1).isName() && !startsChoice(phrase.at(i+1)) && !before.is(":"):
			if after := phrase.at(i + 2); after.is(":") && next == len(phrase.tokens) || after.means("when") && (answers || before.is(",")) {
				next = i
			}
		}
	}
	return len(phrase.tokens)
}

// choice reads what follows a when, an otherwise or an on.
func choice(head token, phrase Phrase, f form) (line TacticLine, err *Error) {
	if last := len(phrase.tokens) - 1; phrase.at(last).is(",") {
		phrase = phrase.slice(0, last)
	}
	if head.means("on") {
		return reaction(head, phrase)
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

// reaction reads what follows an on: a question, perhaps a condition, and an answer.
func reaction(head token, phrase Phrase) (line TacticLine, err *Error) {
	f := forms["reaction"]
	line.Span = head.through(phrase.Span)
	colon := slices.IndexFunc(phrase.tokens, func(t token) bool { return t.is(":") })
	if !phrase.at(0).isName() {
		return line, Errorf(phrase.Head(), "the name of a question belongs here", "hierher gehört der Name einer Frage").WithHint(f.hint)
	}
	if line.Question = phrase.at(0).name(); line.Question.Key == "" {
		return line, notAName(line.Question)
	}
	switch second := phrase.at(1); {
	case colon < 0:
		return line, Errorf(phrase.after(), "a `:` and an answer are missing", "ein `:` und eine Antwort fehlen").WithHint(f.hint)
	case second.means("when"):
		if line.When, err = readExpr(phrase.slice(2, colon), f); err != nil {
			return line, err
		}
	case colon > 1:
		return line, unexpected(second).WithHint(cmp.Or(Suggest(second.Excerpt(), spellingsOf("when")), f.hint))
	}
	rest := phrase.from(colon + 1)
	answer, used := rest.answerAt(0)
	if used == 1 && rest.at(1).isName() && !rest.at(1).means("with") {
		answer.Span, answer.With, used = answer.through(rest.at(1).Span), rest.at(1).name(), 2
	}
	switch {
	case used == 0:
		return line, Errorf(rest.Head(), "the name of an answer belongs here", "hierher gehört der Name einer Antwort").WithHint(f.hint)
	case used < len(rest.tokens):
		return line, unexpected(rest.at(used)).WithHint(f.hint)
	}
	line.Answer = answer
	return line, nil
}
