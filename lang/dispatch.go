package lang

import (
	"cmp"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// node reads what a statement says, by its first word. It takes at least one token.
func (p *parser) node() (Node, *Error) {
	keyword := p.statementKeyword()
	switch keyword {
	case "", "combatant", "template":
		return p.line()
	case "save", "load", "help", "learn":
		return p.verbatimTable(keyword), nil
	case "remove":
		if !p.lacksFrom() {
			break
		}
		if ahead := *p.scanner; ahead.scan().means("terrain") && startsOperand(ahead.scan()) {
			p.take()
			p.take()
			return p.terrain(keyword, forms["terrain"])
		}
		return p.line() // a game's command that removes a combatant
	}
	head, f := p.take(), forms[keyword]
	switch keyword {
	case "rules", "mod", "include":
		return p.file(head, keyword, f)
	case "start", "next", "auto", "end":
		phrase, err := p.takePhrase()
		return &Clock{Keyword: keyword}, cmp.Or(err, f.needEmpty(phrase))
	case "if":
		return p.conditional(f)
	case "repeat", "while", "on", "for", "test", "whatif":
		return p.compound(keyword, f)
	case "tactic":
		return p.tactic(f)
	case "then":
		return p.then(f)
	case "odds":
		return p.odds(f)
	case "refuse":
		return p.refuse(f)
	case "amend":
		return p.amend(f)
	}
	return p.simpleStatement(keyword, f)
}

// lacksFrom reports whether something follows the next token on its line, but no `from`.
func (p *parser) lacksFrom() bool {
	ahead := *p.scanner
	for words := 0; ; words++ {
		switch next := ahead.scan(); {
		case next.kind == endToken || next.startsLine || next.is("}") || ahead.fatal != nil:
			return words > 0
		case next.means("from"):
			return false
		}
	}
}

func (p *parser) statementKeyword() string {
	if p.next.kind != wordToken {
		return ""
	}
	if p.next.text == sayOrName {
		ahead := *p.scanner
		if second, third := ahead.scan(), ahead.scan(); second.kind == wordToken && !third.is(".") && !third.calls && (!second.means("if") || !third.is("(") || second.End < third.Start) {
			return ""
		}
	}
	return keywordAs(roleStatement, p.next.text)
}

// simpleStatement reads the statements that are one production each, and the views and words of the REPL.
func (p *parser) simpleStatement(keyword string, f form) (Node, *Error) {
	switch keyword {
	case "seed":
		return readRest(p, f, func(b *builder, r *logicRule) Node { return &Seed{Value: b.logic(r)} })
	case "roll":
		return readRest(p, f, func(b *builder, r *logicRule) Node { return &Roll{Value: b.logic(r)} })
	case "say":
		return readRest(p, f, func(b *builder, r *logicRule) Node { return &Say{Value: b.logic(r)} })
	case "expect":
		return readRest(p, f, func(b *builder, r *logicRule) Node { return &Expect{Condition: b.logic(r)} })
	case "option":
		return readRest(p, f, func(b *builder, r *entryRule) Node { return &Option{Name: b.name(r.Name), Value: b.logic(r.Value)} })
	case "let", "param", "measure":
		return readRest(p, f, func(b *builder, r *bindingRule) Node {
			return &Binding{Keyword: keyword, Name: b.name(r.Name), Value: b.logic(r.Value)}
		})
	case "wall", "difficult":
		return p.terrain(keyword, f)
	case "fight":
		return readRest(p, f, func(b *builder, r *fightRule) Node { return &Fight{Until: b.logic(r.Until)} })
	case "set":
		return readRest(p, f, (*builder).set)
	case "apply":
		return readRest(p, f, (*builder).apply)
	case "remove":
		return readRest(p, f, func(b *builder, r *removeRule) Node {
			return &Remove{Condition: b.name(r.Condition), Target: b.operand(r.Target)}
		})
	case "postpone":
		return p.postpone(f)
	}
	args, err := p.takePhrase()
	if err == nil && !args.Empty() && p.last.continuesLine() {
		err = unexpected(p.last)
	}
	return &Table{Keyword: keyword, Args: args, Rest: args.Excerpt()}, err
}

func (p *parser) terrain(keyword string, f form) (Node, *Error) {
	return readRest(p, f, func(b *builder, r *terrainRule) Node {
		return &Terrain{Keyword: keyword, From: b.operand(r.From), To: b.operand(r.To)}
	})
}

// startsOperand reports whether a token goes on with its line, as a point or a name would.
func startsOperand(next token) bool {
	return !next.startsLine && (next.is("(") || next.kind == wordToken && !next.means("rolls"))
}

func (p *parser) verbatimTable(keyword string) Node {
	text := p.scanner.verbatim(p.blocks > 0)
	p.take()
	if text.Start < text.End {
		if p.onTake != nil {
			p.onTake(text)
		}
		p.last = text
	}
	return &Table{Keyword: keyword, Args: Phrase{Span: p.last.after()}, Rest: text.Excerpt()}
}

func (p *parser) file(head token, keyword string, f form) (Node, *Error) {
	if keyword != "include" && p.blocks > 0 {
		_, _ = p.takePhrase()
		return nil, Errorf(head.Span, "`%s` cannot stand in a block", "`%s` darf in keinem Block stehen", head.shortExcerpt()).
			WithHint(message.New("It belongs at the top of the script.", "Es gehört an den Anfang des Skripts."))
	}
	if keyword == "rules" {
		return readRest(p, f, (*builder).rules)
	}
	path, err := readRest(p, f, func(b *builder, r *nameRule) Name { return asPath(b.name(r.Name)) })
	if keyword == "mod" {
		return &Mod{Path: path}, err
	}
	return &Include{Path: path}, err
}

func (b *builder) rules(rule *rulesRule) Node {
	node := &Rules{Name: asPath(b.name(rule.Name))}
	if rule.Revision.Type != 0 {
		number := b.token(rule.Revision)
		if node.Revision, _ = wholeNumber(number); node.Revision < 1 {
			b.fail(Errorf(number.Span, "a revision is a whole number from 1", "eine Revision ist eine ganze Zahl ab 1"))
		}
	}
	return node
}

// needEmpty returns the error for a phrase where the statement takes none, or nil.
func (f form) needEmpty(phrase Phrase) *Error {
	if phrase.Empty() {
		return nil
	}
	first := phrase.at(0)
	return unexpected(first).WithHint(cmp.Or(Suggest(first.Excerpt(), spellingsOf("rolls")), f.hint))
}

func (p *parser) refuse(f form) (Node, *Error) {
	if p.atLineEnd() {
		return nil, f.endsEarly(Phrase{Span: p.last.after()})
	}
	line, err := p.bareStatement()
	return &Refuse{Line: line}, err
}

func (p *parser) amend(f form) (Node, *Error) {
	if p.atLineEnd() {
		return nil, f.endsEarly(Phrase{Span: p.last.after()})
	}
	if p.next.is("rolls") {
		return &Amend{}, nil
	}
	number, ok := wholeNumber(p.next)
	if !ok {
		return nil, unexpected(p.next).WithHint(f.hint)
	}
	p.take()
	if p.atLineEnd() {
		return nil, f.endsEarly(Phrase{Span: p.last.after()})
	}
	if p.next.is("rolls") {
		return &Amend{Number: number}, nil
	}
	line, err := p.statement()
	return &Amend{Number: number, Line: line}, err
}

func (b *builder) set(rule *setRule) Node {
	target := b.operand(rule.Target)
	field, ok := target.(*Field)
	if !ok {
		at := target.Place()
		b.fail(Errorf(at, "`%s` is not a field of anything", "`%s` ist kein Feld von etwas", at.shortExcerpt()).
			WithHint(message.New("Write: set Orc.hp = 5, or for a variable: let n = 5",
				"Schreibe: setze Ork.leben = 5, oder für eine Variable: sei n = 5")))
	}
	return &Set{Target: field, Value: b.logic(rule.Value)}
}

func (b *builder) apply(rule *applyRule) Node {
	return &Apply{
		Condition: b.name(rule.Condition), Target: b.operand(rule.Target),
		For: b.duration(rule.For), Edge: rule.Edge, Until: b.operand(rule.Until),
	}
}

func (b *builder) duration(rule *durationRule) *Duration {
	if rule == nil {
		return nil
	}
	return &Duration{Span: b.span(rule.Tokens), Amount: b.arithmetic(rule.Amount), Unit: strings.TrimSuffix(rule.Unit, "s")}
}
