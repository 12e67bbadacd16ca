package schema

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// Word is what every declaration has: its names, and what is said about it.
type Word struct {
	Name    string
	German  []string
	Aliases []string
	// Printed are its spellings in stat blocks, which scripts do not know.
	Printed []string
	// Variants are further ways to write its names, which nothing needs to list.
	Variants []string
	Label    message.Text
	Help     message.Text
	// Source is the ruleset or mod that declared it.
	Source string
	// Index is its position in its Table.
	Index int
	// Internal hides it from scripts.
	Internal bool
}

// AsWord gives access to the Word inside any declaration.
func (w *Word) AsWord() *Word { return w }

// Spellings returns every name that the word was given.
func (w *Word) Spellings() []string { return slices.Concat([]string{w.Name}, w.Aliases, w.German) }

// Typed returns the word as a script would have it, in each language.
func (w *Word) Typed() message.Text {
	if len(w.German) == 0 {
		return message.Verbatim(w.Name)
	}
	return message.Text{En: w.Name, De: w.German[0]}
}

// JoinTyped lists words as a script would have them.
func JoinTyped(words []*Word, separator string) message.Text {
	texts := make([]message.Text, len(words))
	for i, word := range words {
		texts[i] = word.Typed()
	}
	return message.Join(texts, message.Verbatim(separator))
}

// Shown returns the word as narration calls it.
func (w *Word) Shown() message.Text {
	if !w.Label.IsZero() {
		return w.Label
	}
	typed := w.Typed()
	return message.Text{En: strings.ReplaceAll(typed.En, "_", " "), De: strings.ReplaceAll(typed.De, "_", " ")}
}

// Noun is Shown with the capital letter that a German noun takes.
func (w *Word) Noun() message.Text {
	shown := w.Shown()
	if first, size := utf8.DecodeRuneInString(shown.De); size > 0 {
		shown.De = string(unicode.ToUpper(first)) + shown.De[size:]
	}
	return shown
}

var british = strings.NewReplacer(
	"defense", "defence", "offense", "offence", "maneuver", "manoeuvre", "armor", "armour", "color", "colour",
	"honor", "honour", "valor", "valour", "favor", "favour", "vigor", "vigour", "center", "centre", "gray", "grey",
	"ize", "ise", "izi", "isi", "iza", "isa", "yze", "yse")

// British returns a folded word in the one spelling that stands for both the British and the American.
func British(key string) string { return british.Replace(key) }

// Suggesting adds "did you mean" to a complaint about a word, if one of the candidates is near.
func Suggesting(complaint message.Text, word string, candidates []string) message.Text {
	suggestion := lang.Suggest(word, candidates)
	if suggestion.IsZero() {
		return complaint
	}
	return message.New("%s; %s", "%s; %s", complaint, suggestion)
}

// SameName reports whether a folded name is a name of several words, however those are joined.
func SameName(name, key string) bool {
	letters := func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}
	return strings.Map(letters, lang.Fold(name)) == strings.Map(letters, key)
}
