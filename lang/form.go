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
	sentence bool         // it may hold a colon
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
	case found.is("(") && previous.means("if"):
		return Errorf(previous.Span, "`%s` takes a condition and two values", "`%s` braucht eine Bedingung und zwei Werte", previous.shortExcerpt()).
			WithHint(usageHint("if(CONDITION, A, B)", "wenn(BEDINGUNG, A, B)"))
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
	if t.is(possessive) {
		return strayCharacter(t.Span)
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

// forms holds how each statement is written, by its English keyword.
var forms = map[string]form{
	"rules":   {hint: usageHint(`rules d20 [revision N], or rules "file.lua"`, `regeln d20 [fassung N], oder regeln "datei.lua"`), keywords: []string{"revision"}},
	"mod":     {hint: usageHint(`mod "file.lua"`, `hausregel "datei.lua"`)},
	"include": {hint: usageHint(`include "file.fight"`, `einbinden "datei.fight"`)},
	"option":  {hint: usageHint("option NAME VALUE", "einstellung NAME WERT"), named: true},
	"seed":    {hint: usageHint("seed NUMBER", "startwert ZAHL")},
	"let":     {hint: usageHint("let NAME = VALUE", "sei NAME = WERT"), named: true},
	"param":   {hint: usageHint("param NAME = VALUE", "parameter NAME = WERT"), named: true},
	"measure": {hint: usageHint("measure NAME = VALUE", "messe NAME = WERT"), named: true},
	"tactic": {
		hint:  usageHint("tactic NAME { when CONDITION: ACTION ... otherwise: ACTION }", "taktik NAME { wenn BEDINGUNG: AKTION ... sonst: AKTION }"),
		named: true,
	},
	"reaction":  {hint: usageHint("on QUESTION [when CONDITION]: ANSWER [with NAME]", "bei FRAGE [wenn BEDINGUNG]: ANTWORT [mit NAME]")},
	"wall":      {hint: usageHint("wall (X, Y) [to (X, Y)]", "mauer (X, Y) [bis (X, Y)]"), keywords: []string{"to"}},
	"difficult": {hint: usageHint("difficult (X, Y) [to (X, Y)]", "schwierig (X, Y) [bis (X, Y)]"), keywords: []string{"to"}},
	"terrain":   {hint: usageHint("remove terrain (X, Y) [to (X, Y)]", "entferne gelände (X, Y) [bis (X, Y)]"), keywords: []string{"to"}},
	"start":     {hint: usageHint("start [rolls NAME.initiative FACE, ...]", "start [würfe NAME.initiative AUGEN, ...]")},
	"next":      {hint: usageHint("next [rolls ...]", "weiter [würfe ...]")},
	"auto":      {hint: usageHint("auto [rolls ...]", "automatisch [würfe ...]")},
	"end":       {hint: usageHint("end", "ende")},
	"then":      {hint: usageHint("then ACTION [and ACTION ...]", "dann AKTION [und AKTION ...]")},
	"fight":     {hint: usageHint("fight [until CONDITION]", "kampf [bis BEDINGUNG]"), keywords: []string{"until"}},
	"set":       {hint: usageHint("set NAME.FIELD = VALUE", "setze NAME.FELD = WERT")},
	"apply": {
		hint: usageHint("apply CONDITION to NAME [for N rounds|ticks] [until start|end NAME]",
			"verhänge ZUSTAND auf NAME [für N runden|ticks] [bis beginn|ende NAME]"),
		keywords: []string{"until", "to", "for", "start", "end", "ticks", "tick", "rounds", "round"},
		named:    true,
	},
	"remove": {hint: usageHint("remove CONDITION from NAME", "entferne ZUSTAND von NAME"), keywords: []string{"from"}, named: true},
	"postpone": {
		hint:     usageHint("postpone NAME N ticks|rounds", "verschiebe NAME N ticks|runden"),
		keywords: []string{"ticks", "tick", "rounds", "round"},
	},
	"roll":   {hint: usageHint("roll 2d6+3", "wirf 2W6+3")},
	"say":    {hint: usageHint(`say "text with a {value}"`, `sag "Text mit einem {Wert}"`)},
	"expect": {hint: usageHint("expect CONDITION", "erwarte BEDINGUNG")},
	"refuse": {hint: usageHint("refuse LINE", "verweigere ZEILE")},
	"if":     {hint: usageHint("if CONDITION { ... } [else { ... }]", "wenn BEDINGUNG { ... } [sonst { ... }]")},
	"repeat": {hint: usageHint("repeat N { ... }", "wiederhole N { ... }")},
	"while":  {hint: usageHint("while CONDITION { ... }", "solange BEDINGUNG { ... }")},
	"on":     {hint: usageHint("on CONDITION { ... }", "sobald BEDINGUNG { ... }")},
	"for":    {hint: usageHint("for NAME in GROUP|LIST { ... }", "für NAME in GRUPPE|LISTE { ... }"), keywords: []string{"in"}, named: true},
	"test":   {hint: usageHint(`test "name" { ... }`, `test "Name" { ... }`), named: true},
	"whatif": {hint: usageHint("whatif { ... }", "angenommen { ... }")},
	"odds": {hint: usageHint("odds VALUE, odds NAME ACTION [for VALUE], or odds fight [until CONDITION] [for VALUE]",
		"chancen WERT, chancen NAME AKTION [für WERT] oder chancen kampf [bis BEDINGUNG] [für WERT]")},
	"amend": {hint: usageHint("amend NUMBER LINE", "ändere NUMMER ZEILE")},
	"rolls": {hint: usageHint("rolls attack 14 9, Orc.damage 4", "würfe angriff 14 9, Ork.schaden 4"), keywords: []string{"sum"}},
	"{":     {hint: usageHint("{ FIELD VALUE, FLAG, ... }", "{ FELD WERT, MERKMAL, ... }"), named: true},
}
