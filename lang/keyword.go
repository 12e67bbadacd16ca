package lang

import (
	"slices"
	"sync"

	"github.com/holmgang/holmgang/lang/message"
)

// Keyword is a word of the language with its German aliases, the usual one first.
// Role is "statement", "word" (operators, and keywords inside a statement), "value", "function" or "view".
// A view starts a statement that came after release 1.0.0. It is parsed as a name, since a script may have one so called.
type Keyword struct {
	English string
	German  []string
	Role    string
}

const (
	roleStatement = "statement"
	roleWord      = "word"
	roleValue     = "value"
	roleFunction  = "function"
	roleView      = "view"
)

// sayOrName is German for say, but also an English name. What follows it decides, so it is not reserved.
const sayOrName = "sage"

// keywordIndex finds the keywords that a folded word can stand for.
var keywordIndex = sync.OnceValue(func() map[string][]Keyword {
	index := map[string][]Keyword{}
	for _, keyword := range Keywords() {
		for _, spelling := range keyword.spellings() {
			key := Fold(spelling)
			index[key] = append(index[key], keyword)
		}
	}
	return index
})

func (k Keyword) spellings() []string { return append([]string{k.English}, k.German...) }

// Means reports whether a name is unquoted and spells the English keyword in either language.
func Means(name Name, keyword string) bool { return !name.Quoted && spells(name.Key, keyword) }

// Spell returns an English keyword as each language usually writes it. Any other word stays as it is.
func Spell(keyword string) message.Text {
	for _, known := range keywordIndex()[keyword] {
		if known.English == keyword && len(known.German) > 0 {
			return message.Text{En: keyword, De: known.German[0]}
		}
	}
	return message.Verbatim(keyword)
}

// Reserved reports whether a name cannot be used without quotes: it would be read as the first word of
// a statement, as an operator or as a built-in value.
func Reserved(name Name) bool {
	if name.Quoted || name.Key == sayOrName {
		return false
	}
	return StartsStatement(name.Key) || spells(name.Key, "else") || ReservedInExpressions(name)
}

// ReservedInExpressions is Reserved for a name that never starts a line.
func ReservedInExpressions(name Name) bool {
	return !name.Quoted && (builtinValue(name.Key) != "" || operatorWord(name.Key) != "")
}

// StartsStatement reports whether a line that begins with a folded word is one of the language's own statements.
func StartsStatement(key string) bool { return keywordAs(roleStatement, key) != "" }

// isKeyword passes over the words that are keywords only where no name could stand.
func isKeyword(key string) bool {
	return slices.ContainsFunc(keywordIndex()[key], func(k Keyword) bool {
		return k.Role != roleView && (k.Role != roleWord || !slices.Contains([]string{"all", "choice", "on", "with"}, k.English))
	})
}

func spells(key, english string) bool {
	return slices.ContainsFunc(keywordIndex()[key], func(k Keyword) bool { return k.English == english })
}

// keywordAs returns the English keyword that a folded word spells in a role, or "".
func keywordAs(role, key string) string {
	for _, keyword := range keywordIndex()[key] {
		if keyword.Role == role {
			return keyword.English
		}
	}
	return ""
}

// operatorWord is keywordAs for the words that are never names, except after a dot.
func operatorWord(key string) string {
	switch english := keywordAs(roleWord, key); english {
	case "and", "or", "not", "is", "where", "rolls":
		return english
	}
	return ""
}

// builtinValue returns the value that a folded word stands for anywhere. `it` is one only after `where`.
func builtinValue(key string) string {
	switch english := keywordAs(roleValue, key); english {
	case "foe":
		return "nearest"
	case "it":
		return ""
	default:
		return english
	}
}

// spellingsOf lists every way to write the given English keywords.
func spellingsOf(english ...string) []string {
	var spellings []string
	for _, word := range english {
		for _, keyword := range keywordIndex()[word] {
			spellings = append(spellings, keyword.spellings()...)
		}
	}
	return spellings
}

// spellingsAs lists every way to write the keywords of a role.
func spellingsAs(role string) []string {
	var spellings []string
	for _, keyword := range Keywords() {
		if keyword.Role == role {
			spellings = append(spellings, keyword.spellings()...)
		}
	}
	return spellings
}

// Keywords lists the words of the language. One that has two roles is listed for each.
func Keywords() []Keyword {
	return []Keyword{
		{"rules", []string{"regeln", "regelwerk"}, roleStatement},
		{"mod", []string{"hausregel"}, roleStatement},
		{"option", []string{"einstellung"}, roleStatement},
		{"seed", []string{"startwert", "saat"}, roleStatement},
		{"include", []string{"einbinden", "einfügen"}, roleStatement},
		{"param", []string{"parameter"}, roleStatement},
		{"let", []string{"sei"}, roleStatement},
		{"measure", []string{"messe", "messung"}, roleStatement},
		{"combatant", []string{"kämpfer", "kämpferin"}, roleStatement},
		{"template", []string{"vorlage"}, roleStatement},
		{"tactic", []string{"taktik"}, roleStatement},
		{"wall", []string{"mauer"}, roleStatement},
		{"difficult", []string{"schwierig"}, roleStatement},
		{"start", []string{"beginn", "beginne", "starte", "anfang"}, roleStatement},
		{"then", []string{"dann"}, roleStatement},
		{"next", []string{"weiter"}, roleStatement},
		{"auto", []string{"automatisch"}, roleStatement},
		{"fight", []string{"kampf", "kämpfe"}, roleStatement},
		{"end", []string{"ende"}, roleStatement},
		{"set", []string{"setze", "setzen"}, roleStatement},
		{"apply", []string{"verhänge", "anwenden"}, roleStatement},
		{"remove", []string{"entferne", "entfernen"}, roleStatement},
		{"postpone", []string{"verschiebe", "verschieben"}, roleStatement},
		{"roll", []string{"wirf", "würfle", "würfeln"}, roleStatement},
		{"say", []string{"sag", "sage"}, roleStatement},
		{"if", []string{"wenn", "falls"}, roleStatement},
		{"repeat", []string{"wiederhole"}, roleStatement},
		{"while", []string{"solange", "während"}, roleStatement},
		{"for", []string{"für"}, roleStatement},
		{"on", []string{"sobald"}, roleStatement},
		{"expect", []string{"erwarte"}, roleStatement},
		{"refuse", []string{"verweigere", "ablehnen"}, roleStatement},
		{"test", []string{"teste"}, roleStatement},
		{"odds", []string{"chancen", "wahrscheinlichkeit"}, roleStatement},
		{"status", []string{"übersicht"}, roleStatement},
		{"timeline", []string{"zeitleiste", "tickleiste"}, roleStatement},
		{"map", []string{"karte"}, roleStatement},
		{"why", []string{"warum", "wieso"}, roleStatement},
		{"actions", []string{"aktionen"}, roleStatement},
		{"dice", []string{"würfel"}, roleStatement},
		{"control", []string{"steuere", "steuern"}, roleStatement},
		{"history", []string{"verlauf"}, roleStatement},
		{"undo", []string{"rückgängig", "zurück"}, roleStatement},
		{"redo", []string{"wiederherstellen"}, roleStatement},
		{"amend", []string{"ändere", "korrigiere"}, roleStatement},
		{"whatif", []string{"angenommen", "waswenn"}, roleStatement},
		{"sim", []string{"simuliere"}, roleStatement},
		{"save", []string{"speichere", "speichern"}, roleStatement},
		{"load", []string{"lade", "laden"}, roleStatement},
		{"reload", []string{"neuladen"}, roleStatement},
		{"help", []string{"hilfe"}, roleStatement},
		{"learn", []string{"lerne", "lernen"}, roleStatement},
		{"quit", []string{"beenden", "verlassen"}, roleStatement},

		{"advise", []string{"berate", "ratschlag"}, roleView},
		{"review", []string{"rückblick", "analysiere"}, roleView},

		{"and", []string{"und"}, roleWord},
		{"or", []string{"oder"}, roleWord},
		{"not", []string{"nicht"}, roleWord},
		{"is", []string{"ist"}, roleWord},
		{"where", []string{"wobei", "wo"}, roleWord},
		{"rolls", []string{"würfe"}, roleWord},
		{"sum", []string{"summe"}, roleWord},
		{"like", []string{"wie"}, roleWord},
		{"else", []string{"sonst"}, roleWord},
		{"when", []string{"wenn", "falls"}, roleWord},
		{"otherwise", []string{"sonst", "ansonsten"}, roleWord},
		{"on", []string{"bei", "sobald"}, roleWord},
		{"choice", []string{"wahl"}, roleWord},
		{"with", []string{"mit"}, roleWord},
		{"all", []string{"alle", "allen"}, roleWord},
		{"until", []string{"bis"}, roleWord},
		{"to", []string{"bis", "zu", "nach", "auf", "an"}, roleWord},
		{"from", []string{"von"}, roleWord},
		{"terrain", []string{"gelände"}, roleWord},
		{"in", []string{"aus"}, roleWord},
		{"revision", []string{"fassung"}, roleWord},
		{"ticks", []string{"ticks"}, roleWord},
		{"rounds", []string{"runden"}, roleWord},
		{"ask", []string{"frage", "fragen"}, roleWord},
		{"used", []string{"verbraucht"}, roleWord},
		{"mean", []string{"mittel", "mittelwert", "durchschnitt"}, roleWord},

		{"true", []string{"wahr"}, roleValue},
		{"false", []string{"falsch"}, roleValue},
		{"none", []string{"keiner", "keine", "niemand", "nichts"}, roleValue},
		{"turn", []string{"zug"}, roleValue},
		{"tick", []string{"tick"}, roleValue},
		{"round", []string{"runde"}, roleValue},
		{"over", []string{"vorbei"}, roleValue},
		{"winner", []string{"sieger", "gewinner"}, roleValue},
		{"last", []string{"letzter", "letzte", "letztes", "zuletzt"}, roleValue},
		{"odds", []string{"chancen", "wahrscheinlichkeit"}, roleValue},
		{"self", []string{"selbst", "ich"}, roleValue},
		{"it", []string{"es"}, roleValue},
		{"nearest", []string{"nächster", "nächsten"}, roleValue},
		{"foe", []string{"widersacher"}, roleValue},
		{"weakest", []string{"schwächster", "schwächsten"}, roleValue},
		{"strongest", []string{"stärkster", "stärksten"}, roleValue},
		{"random", []string{"zufällig", "zufälliger", "zufälligen"}, roleValue},
		{"ally", []string{"verbündeter", "verbündeten", "verbündete"}, roleValue},

		{"min", []string{"minimum"}, roleFunction},
		{"max", []string{"maximum"}, roleFunction},
		{"floor", []string{"abrunden"}, roleFunction},
		{"ceil", []string{"aufrunden"}, roleFunction},
		{"abs", []string{"betrag"}, roleFunction},
		{"distance", []string{"abstand", "entfernung", "distanz"}, roleFunction},
		{"standing", []string{"kampffähig", "stehend"}, roleFunction},
		{"count", []string{"anzahl"}, roleFunction},
		{"uses", []string{"anwendungen"}, roleFunction},
		{"result", []string{"ergebnis"}, roleFunction},
		{"if", []string{"wenn", "falls"}, roleFunction},
	}
}
