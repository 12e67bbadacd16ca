package runtime

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/complete"
	"github.com/holmgang/holmgang/runtime/internal/reference"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Article explains one thing: a word, a value, a combatant, or what it may do. Any part may be empty.
//
// Title names the thing, Sort says what sort of thing it is, and Usage how it is written. After the Paragraphs come
// the Entries of a table, each a Term, a Figure and a Text, and the Listings, each Lines of Lua with their Origin.
// An article of [Session.Why] also lists the Fields behind its numbers, each with the Text that Why takes to explain it.
type Article = reference.Article

// ArticleEntry is a row of an article's table: a Term, perhaps a Figure and a Second one, and a Text about them.
type ArticleEntry = reference.Entry

// Help returns an article on each thing that a topic names, in either language: a combatant or a weapon of the script,
// a term of a shipped game, a word of the language, or anything that the ruleset and its mods declare.
// An empty topic gives an overview, and the ruleset's name its part of that.
func (s *Session) Help(topic string) ([]Article, error) {
	if topic == "" {
		return reference.Overview(s.schema()), nil
	}
	if s.schema() != nil && lang.Fold(topic) == lang.Fold(s.interp.Units[0].Name) {
		return reference.Overview(s.schema())[1:], nil
	}
	if s.schema() == nil {
		return reference.Find(nil, topic, false)
	}
	sheets, err := s.inspector().Sheets(topic)
	if err != nil {
		return nil, err
	}
	articles, err := reference.Find(s.schema(), topic, sheets != nil)
	if sheets != nil {
		return append(sheets, articles...), nil
	}
	return articles, err
}

// Reference returns the contents of the ruleset for a modder: its words and its named rules. It is nil before `rules`.
func (s *Session) Reference() []Article {
	if s.schema() == nil {
		return nil
	}
	return reference.Contents(s.schema())
}

// Complete returns the words that could finish the one being typed at the end of a text, which may have several lines.
// Each is to follow head, which is the text without that word. They are in the given language unless only
// the other has any that fit. File names are not among them.
func (s *Session) Complete(text string, language message.Language) (head string, words []string) {
	start, words := complete.Words(s.schema(), s.interp.State, text, language)
	return text[:start], words
}

// Word is something that the ruleset or a mod has declared.
type Word struct {
	// Name is how a script writes it in each language, and Spellings are all the ways in which it may.
	Name      message.Text
	Spellings []string
	// Printed are further spellings that stat blocks use.
	Printed []string
	// Type is that of a field, such as "flag" or "dice": the first if it has several.
	Type string
	// Numbers are the fields of a library's entry that are whole numbers, such as a spell's level.
	Numbers map[string]int
}

// Words lists the words of a category that scripts can see, as declared. A category is "action", "command",
// "condition", "option", "purpose", "kind", "item" or "rule", a set of words, a kind for its fields, or a kind and
// "library", as in "spell library", for what needs no declaration. There are none before `rules`, or for anything else.
func (s *Session) Words(category string) []Word {
	if s.schema() == nil {
		return nil
	}
	table, err := s.schema().Category(category)
	if name, ok := strings.CutSuffix(category, " library"); ok {
		if kind, declared := s.schema().Kinds.Named(name); declared {
			table, err = &kind.Library, nil
		}
	}
	if err != nil {
		return nil
	}
	var words []Word
	for _, declared := range table.Words() {
		word := Word{Name: declared.Typed(), Spellings: declared.Spellings(), Printed: slices.Clone(declared.Printed)}
		if fields, ok := table.(*schema.Table[*schema.Field]); ok {
			word.Type = fields.All[declared.Index].Type.Names[0]
		}
		if library, ok := table.(*schema.Table[*schema.Item]); ok {
			word.Numbers = numbersOf(library.All[declared.Index].Fields)
		}
		words = append(words, word)
	}
	return words
}

func numbersOf(fields value.Value) map[string]int {
	numbers := map[string]int{}
	for i, name := range fields.Keys() {
		if field := fields.Items()[i]; field.Kind == value.Int {
			numbers[name] = int(field.N)
		}
	}
	return numbers
}

// Rules names an encounter's Game, its Revision and its Mods, each with a Name and a Version. Its method Text words that.
type Rules = schema.Credits

// Rules returns those that the session plays by; the zero Rules before `rules`.
func (s *Session) Rules() Rules {
	if s.schema() == nil {
		return Rules{}
	}
	return s.schema().Credits()
}
