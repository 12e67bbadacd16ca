package lang

import (
	"cmp"

	"github.com/holmgang/holmgang/lang/message"
)

// line reads a statement that starts with no keyword of the grammar.
func (p *parser) line() (Node, *Error) {
	head := p.take()
	if !head.isName() || head.means("else") {
		if head.is("{") {
			p.skipBlock()
		}
		return nil, badStart(head)
	}
	phrase, err := p.takeSentence()
	if err != nil {
		return nil, err
	}
	line, err := newLine(head, phrase)
	if err != nil || !p.next.is("{") {
		return line, err
	}
	line.Braced = true
	line.Entries, err = p.entries(head)
	return line, err
}

func badStart(head token) *Error {
	switch {
	case head.kind == brokenToken:
		return head.err
	case head.is("}"), head.closes():
		return unopened(head.Span)
	case head.means("else"):
		return Errorf(head.Span, "`%s` must follow the `}` of an `if`", "`%s` muss auf die `}` eines `wenn` folgen", head.shortExcerpt())
	}
	err := Errorf(head.Span, "a line cannot start with `%s`", "eine Zeile kann nicht mit `%s` beginnen", head.shortExcerpt())
	switch {
	case head.isDice():
		return err.WithHint(message.New("To throw dice, write: roll %s. As a name it goes in quotes.",
			"Zum Würfeln schreibe: wirf %s. Als Name steht es in Anführungszeichen.", head.shortExcerpt()))
	case head.is("and"), head.is("rolls"):
		return err.WithHint(message.New("A line goes on only if it ends in a comma or `and`.",
			"Eine Zeile geht nur weiter, wenn sie mit einem Komma oder `und` endet."))
	}
	return err.WithHint(message.New("A line starts with a keyword or a name; `help` lists the keywords.",
		"Eine Zeile beginnt mit einem Schlüsselwort oder Namen; `hilfe` nennt die Schlüsselwörter."))
}

func newLine(head token, phrase Phrase) (*Line, *Error) {
	line := &Line{Head: head.name()}
	if line.Head.Key == "" {
		return nil, notAName(line.Head)
	}
	if phrase.Empty() {
		return line, nil
	}
	var err *Error
	if line.Phrases, err = actions(phrase, form{sentence: true}); err != nil && err.Excerpt() == "=" {
		return nil, err.WithHint(cmp.Or(Suggest(head.Excerpt(), spellingsOf("let", "set", "param", "measure")),
			usageHint("let NAME = VALUE, or set NAME.FIELD = VALUE", "sei NAME = WERT, oder setze NAME.FELD = WERT")))
	}
	return line, err
}

// actions splits a phrase at each "and" outside brackets. No part may be empty.
func actions(phrase Phrase, f form) ([]Phrase, *Error) {
	var parts []Phrase
	start := 0
	for i, t := range phrase.topLevel {
		switch {
		case t.is("="), t.is(":") && (!f.sentence || i == len(phrase.tokens)-1), i == start && (t.is("and") || t.is(",")), (t.is(",") || t.is("or")) && i == len(phrase.tokens)-1:
			return nil, unexpected(t).WithHint(f.hint)
		case t.is("and"):
			parts, start = append(parts, phrase.slice(start, i)), i+1
		}
	}
	if start == len(phrase.tokens) {
		return nil, Errorf(phrase.after(), "an action is missing here", "hier fehlt eine Aktion").WithHint(f.hint)
	}
	return append(parts, phrase.from(start)), nil
}

func (p *parser) then(f form) (Node, *Error) {
	phrase, err := p.takeSentence()
	if err != nil {
		return nil, err
	}
	f.sentence = true
	parts, err := actions(phrase, f)
	return &Then{Actions: parts}, err
}

// odds tells a line from an expression by its start, since no expression has two names in a row.
func (p *parser) odds(f form) (Node, *Error) {
	phrase, err := p.takePhrase()
	if err != nil {
		return nil, err
	}
	odds := &Odds{}
	ofFight := phrase.at(0).means("fight") && (len(phrase.tokens) == 1 || phrase.at(1).means("until") || phrase.at(1).means("for"))
	if !ofFight && (!phrase.at(0).isName() || !phrase.at(1).isName() || phrase.multipliesAt(1)) {
		odds.Question, err = readExpr(phrase, f)
		return odds, err
	}
	end := len(phrase.tokens)
	for i, t := range phrase.topLevel {
		if (i > 1 || ofFight) && t.means("for") && !phrase.at(i-1).is(".") {
			end = i
		}
	}
	if ofFight {
		odds.Fight, err = oddsFight(phrase.slice(0, end), f)
	} else {
		odds.Line, err = newLine(phrase.at(0), phrase.slice(1, end))
	}
	if err == nil && end < len(phrase.tokens) {
		odds.Question, err = readExpr(phrase.from(end+1), f)
	}
	return odds, err
}

func oddsFight(phrase Phrase, f form) (fight *OddsFight, err *Error) {
	fight = &OddsFight{Span: phrase.Span, Word: phrase.at(0).name()}
	if phrase.at(1).means("until") {
		fight.Until, err = readExpr(phrase.from(2), f)
	} else if len(phrase.tokens) > 1 {
		err = unexpected(phrase.at(1))
	}
	return fight, err
}

// entries reads a declaration's braces to their end, and returns the first error in them.
func (p *parser) entries(head token) ([]Entry, *Error) {
	opener := p.take().Span
	var (
		entries []Entry
		first   *Error
	)
	for p.next.kind != endToken && !p.next.is("}") && !p.next.is("{") {
		entry, err := p.entry()
		entries, first = append(entries, entry), cmp.Or(first, err)
	}
	nested := p.next.is("{")
	err := cmp.Or(p.closeBrace(opener), first)
	if nested {
		p.take()
		p.skipBlock()
	}
	if err == nil {
		return entries, nil
	}
	meant := Suggest(head.Excerpt(), spellingsOf("if", "repeat", "while", "for", "test", "tactic", "whatif"))
	if meant.IsZero() {
		return nil, err
	}
	if nested {
		p.skipBlock()
	}
	return nil, Errorf(head.Span, "`%s` does not start a block", "mit `%s` beginnt kein Block", head.shortExcerpt()).WithHint(meant)
}

// entry reads a field or flag with the comma after it. It takes at least one token.
func (p *parser) entry() (Entry, *Error) {
	switch {
	case p.next.is("rolls"):
		return Entry{}, unexpected(p.take()).WithHint(message.New("A rolls clause stands after the `}`.", "Die Würfe stehen nach der `}`."))
	case p.next.is(","):
		return Entry{}, unexpected(p.take())
	}
	phrase, err := p.takeTokens(true)
	if p.next.is(",") {
		p.take()
	}
	if err != nil {
		return Entry{}, err
	}
	entry, err := read(phrase, forms["{"], func(b *builder, r *entryRule) Entry {
		return Entry{Span: phrase.Span, Field: b.name(r.Name), Value: b.logic(r.Value)}
	})
	if err != nil {
		return Entry{}, cmp.Or(runTogether(phrase), err)
	}
	return entry, nil
}

// runTogether finds two entries without a comma between them. It returns nil for any other mistake.
func runTogether(phrase Phrase) *Error {
	_, next, ok := match[entryRule](phrase, nil)
	if !ok || !phrase.at(next).startsValue() {
		return nil
	}
	if next == 2 && phrase.at(1).kind == wordToken && phrase.at(2).kind == literalToken {
		next = 1 // A flag took the next field for its value.
	}
	if phrase.at(next).kind != wordToken {
		return nil
	}
	mended := phrase.slice(0, next).shortExcerpt() + ", " + phrase.from(next).shortExcerpt()
	return missingComma(phrase.at(next).Span).WithHint(usageHint(mended, mended))
}
