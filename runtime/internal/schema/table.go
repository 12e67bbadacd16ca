package schema

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// Declaration is anything that embeds a Word.
type Declaration interface{ AsWord() *Word }

// Table holds the declarations that can stand in one position of a line. The zero value is empty.
type Table[D Declaration] struct {
	All    []D
	byName map[string]D
	byKey  map[string]D
	newer  newer[D]
}

// Add enters a declaration, unless one of its names is taken.
func (t *Table[D]) Add(declared D) error {
	word := declared.AsWord()
	if other, taken := t.byName[word.Name]; taken && !t.displace(other, lang.Fold(word.Name)) {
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
	for _, spelling := range append(word.Spellings(), word.Variants...) {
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
	if other, taken := t.Find(key); taken && other.AsWord() != declared.AsWord() && !t.displace(other, key) {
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
