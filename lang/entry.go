package lang

import (
	"cmp"

	"github.com/holmgang/holmgang/lang/message"
)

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
