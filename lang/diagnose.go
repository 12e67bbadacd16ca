package lang

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
)

// form describes how a statement is written, for reading its phrase and for explaining why that does not fit.
type form struct {
	hint     message.Text // how it is written
	keywords []string     // the inner keywords, in English
	named    bool         // it starts with a name
}

func usageHint(english, german string) message.Text {
	return message.New("Write: %s", "Schreibe: %s", message.Text{En: english, De: german})
}

// diagnose explains why the grammar stopped at token i.
func (f form) diagnose(phrase Phrase, i int) *Error {
	previous, found := phrase.at(i-1), phrase.at(i)
	switch {
	case found.isDice() && i == 0 && f.named:
		return diceForName(found.Span)
	case previous.kind == symbolToken && !previous.closes() && found.kind != literalToken:
		return f.missingValue(previous, found)
	case found.kind == endToken:
		return f.endsEarly(phrase)
	case found.is("=") && i > 0 && (i > 1 || !f.named):
		return Errorf(found.Span, "a single `=` does not compare; write `==`", "ein einzelnes `=` vergleicht nicht; schreibe `==`")
	case found.isComparison() && slices.ContainsFunc(phrase.tokens[:i], token.isComparison):
		return Errorf(found.Span, "comparisons cannot be chained", "Vergleiche lassen sich nicht verketten").
			WithHint(usageHint("1 < n and n < 5", "1 < n und n < 5"))
	case found.is("(") && previous.kind == wordToken && previous.End == found.Start:
		return Errorf(previous.Span, "`%s` is not a function", "`%s` ist keine Funktion", previous.shortExcerpt()).
			WithHint(Suggest(previous.Excerpt(), spellingsAs(roleFunction)))
	case found.is("[") && slices.ContainsFunc(phrase.tokens[:i], token.isDice):
		return unexpected(found).WithHint(usageHint("1d6 [fire] + 2", "1W6 [Feuer] + 2"))
	}
	return f.extraToken(phrase, i)
}

func (f form) missingValue(operator, found token) *Error {
	what := message.New("a value", "ein Wert")
	if operator.is("is") {
		what = message.New("a condition", "ein Zustand")
	}
	return Errorf(found.Span, "%s is missing after `%s`", "nach `%[2]s` fehlt %[1]s", what, operator.shortExcerpt()).WithHint(f.hint)
}

func (f form) endsEarly(phrase Phrase) *Error {
	if phrase.Empty() {
		return Errorf(phrase.Span, "something is missing here", "hier fehlt etwas").WithHint(f.hint)
	}
	last := phrase.tokens[len(phrase.tokens)-1]
	return Errorf(last.after(), "something is missing after `%s`", "nach `%s` fehlt etwas", last.shortExcerpt()).WithHint(f.hint)
}

// extraToken explains a token after which all before it made sense.
func (f form) extraToken(phrase Phrase, i int) *Error {
	found := phrase.at(i)
	if found.kind == wordToken && i > 0 && !slices.ContainsFunc(f.keywords, found.means) {
		meant := spellingsOf(slices.Concat(f.keywords, []string{"and", "or", "is", "where", "rolls"})...)
		if suggestion := Suggest(found.Excerpt(), meant); !suggestion.IsZero() {
			return unexpected(found).WithHint(suggestion)
		}
	}
	if found.startsValue() && inBrackets(phrase, i) {
		return missingComma(found.Span)
	}
	if found.kind == wordToken && i == 0 {
		return unexpected(found).WithHint(cmp.Or(Suggest(found.Excerpt(), spellingsOf(f.keywords...)), f.hint))
	}
	return unexpected(found).WithHint(f.hint)
}

func inBrackets(phrase Phrase, i int) bool {
	for outside := range phrase.topLevel {
		if outside == i {
			return false
		}
	}
	return true
}

func unexpected(t token) *Error {
	if t.kind == brokenToken {
		return t.err
	}
	return Errorf(t.Span, "`%s` does not belong here", "`%s` gehört nicht hierher", t.shortExcerpt())
}

func unclosed(opener Span) *Error {
	return Errorf(opener, "this `%s` is not closed", "diese Klammer `%s` wird nicht geschlossen", opener.shortExcerpt())
}

func unopened(closer Span) *Error {
	return Errorf(closer, "this `%s` has no opening bracket to match", "zu dieser Klammer `%s` fehlt die passende öffnende", closer.shortExcerpt())
}

func missingComma(before Span) *Error {
	return Errorf(before, "a comma is missing before `%s`", "vor `%s` fehlt ein Komma", before.shortExcerpt())
}

func diceForName(dice Span) *Error {
	return Errorf(dice, "`%s` reads as dice, but a name belongs here", "`%s` sind Würfel, hierher gehört aber ein Name", dice.shortExcerpt()).
		WithHint(message.New("As a name it goes in quotes: %s", "Als Name steht es in Anführungszeichen: %s", QuoteText(dice.shortExcerpt())))
}
