package runtime

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/complete"
	"github.com/holmgang/holmgang/runtime/internal/reference"
)

// Article explains one thing: a word, a value, a combatant, or what it may do. Any part may be empty.
//
// Title names the thing, Sort says what sort of thing it is, and Usage how it is written. After the Paragraphs come
// the Entries of a table, each a Term, a Figure and a Text, and the Listings, each Lines of Lua with their Origin.
type Article = reference.Article

// Help returns an article on each thing that a topic names, in either language: a word of the language, or
// anything that the ruleset and its mods declare. An empty topic gives an overview, and the ruleset's name its part of that.
func (s *Session) Help(topic string) ([]Article, error) {
	if topic == "" {
		return reference.Overview(s.schema()), nil
	}
	if s.schema() != nil && lang.Fold(topic) == lang.Fold(s.interp.Units[0].Name) {
		return reference.Overview(s.schema())[1:], nil
	}
	return reference.Find(s.schema(), topic)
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
