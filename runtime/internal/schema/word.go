package schema

import (
	"slices"
	"strings"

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
	Label   message.Text
	Help    message.Text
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

var british = strings.NewReplacer(
	"defense", "defence", "offense", "offence", "maneuver", "manoeuvre", "armor", "armour", "color", "colour",
	"honor", "honour", "valor", "valour", "favor", "favour", "vigor", "vigour", "center", "centre", "gray", "grey",
	"ize", "ise", "izi", "isi", "iza", "isa", "yze", "yse")

// British returns a folded word in the one spelling that stands for both the British and the American.
func British(key string) string { return british.Replace(key) }

// Declaration is anything that embeds a Word.
type Declaration interface{ AsWord() *Word }

// Table holds the declarations that can stand in one position of a line. The zero value is empty.
type Table[D Declaration] struct {
	All    []D
	byName map[string]D
	byKey  map[string]D
}

// Add enters a declaration, unless one of its names is taken.
func (t *Table[D]) Add(declared D) error {
	word := declared.AsWord()
	if _, taken := t.byName[word.Name]; taken {
		return message.New("`%s` is already declared", "`%s` ist schon deklariert", word.Name)
	}
	if t.byName == nil {
		t.byName, t.byKey = map[string]D{}, map[string]D{}
	}
	word.Index = len(t.All)
	t.All = append(t.All, declared)
	t.byName[word.Name] = declared
	if word.Internal {
		return nil
	}
	for _, spelling := range word.Spellings() {
		if err := t.addSpelling(declared, spelling); err != nil {
			return err
		}
	}
	return nil
}

// Alias gives a declaration one more name.
func (t *Table[D]) Alias(name, alias string) error {
	declared, err := t.Need(name)
	if err != nil {
		return err
	}
	word := declared.AsWord()
	word.Aliases = append(word.Aliases, alias)
	return t.addSpelling(declared, alias)
}

func (t *Table[D]) addSpelling(declared D, spelling string) error {
	key := lang.Fold(spelling)
	if other, taken := t.Find(key); taken && other.AsWord() != declared.AsWord() {
		return message.New("`%s` would mean both `%s` and `%s`", "`%s` würde sowohl `%s` als auch `%s` bedeuten",
			spelling, other.AsWord().Name, declared.AsWord().Name)
	}
	t.byKey[key], t.byKey[british.Replace(key)] = declared, declared
	return nil
}

// Find looks up a folded word of a script, in any language and spelling.
func (t *Table[D]) Find(key string) (D, bool) {
	declared, ok := t.byKey[key]
	if !ok {
		declared, ok = t.byKey[british.Replace(key)]
	}
	return declared, ok
}

// Named looks up a declaration by its own name, as Lua does.
func (t *Table[D]) Named(name string) (D, bool) {
	declared, ok := t.byName[name]
	return declared, ok
}

// Need is Named with an error that suggests a name.
func (t *Table[D]) Need(name string) (D, error) {
	declared, ok := t.byName[name]
	if ok {
		return declared, nil
	}
	names := make([]string, len(t.All))
	for i, other := range t.All {
		names[i] = other.AsWord().Name
	}
	return declared, Suggesting(message.New("`%s` is not declared", "`%s` ist nicht deklariert", name), name, names)
}

// WordOf is Need for a caller that wants only the Word.
func (t *Table[D]) WordOf(name string) (*Word, error) {
	declared, err := t.Need(name)
	if err != nil {
		return nil, err
	}
	return declared.AsWord(), nil
}

// Words returns the Word of each declaration that scripts can see.
func (t *Table[D]) Words() []*Word {
	var words []*Word
	for _, declared := range t.All {
		if word := declared.AsWord(); !word.Internal {
			words = append(words, word)
		}
	}
	return words
}

// Spellings returns every word that Find would take.
func (t *Table[D]) Spellings() []string {
	var spellings []string
	for _, word := range t.Words() {
		spellings = append(spellings, word.Spellings()...)
	}
	return spellings
}

// Suggesting adds "did you mean" to a complaint about a word, if one of the candidates is near.
func Suggesting(complaint message.Text, word string, candidates []string) message.Text {
	suggestion := lang.Suggest(word, candidates)
	if suggestion.IsZero() {
		return complaint
	}
	return message.New("%s; %s", "%s; %s", complaint, suggestion)
}
