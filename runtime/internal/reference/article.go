// Package reference is the help: on the language, and on whatever a ruleset and its mods have declared.
// It reads the schema and returns articles as data, which the caller lays out. Start at [Find].
package reference

import (
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// Article explains one thing. Any part may be empty.
type Article struct {
	// Title names the thing, and Sort says what sort of thing it is.
	Title, Sort message.Text
	// Usage shows how it is written.
	Usage      message.Text
	Paragraphs []message.Text
	Entries    []Entry
	// Listings are a named rule's definition, and then each override.
	Listings []Listing
}

// Entry is a row of an article's table: a term, perhaps a number, and a text about them.
type Entry struct{ Term, Figure, Text message.Text }

// Listing is a piece of Lua with the comment above it.
type Listing struct {
	// Origin says whose it is, and where it stands.
	Origin message.Text
	Lines  []string
}

func (a *Article) add(paragraphs ...message.Text) {
	for _, paragraph := range paragraphs {
		if !paragraph.IsZero() {
			a.Paragraphs = append(a.Paragraphs, paragraph)
		}
	}
}

// listing cuts a rule's version out of its file.
func listing(rule *schema.Rule, version int) Listing {
	code := rule.Versions[version]
	origin := message.New("%s, in %s:%d", "%s, in %s:%d", rule.Name, code.File, code.Line)
	if version > 0 || code.Source != rule.Source {
		origin = message.New("%s as %s overrides it, in %s:%d", "%s, wie %s sie überschreibt, in %s:%d", rule.Name, code.Source, code.File, code.Line)
	}
	lines := strings.Split(code.FileText, "\n")
	last := min(code.LastLine, len(lines))
	first := max(0, min(code.Line-1, last))
	for first > 0 && strings.HasPrefix(strings.TrimSpace(lines[first-1]), "--") {
		first--
	}
	return Listing{Origin: origin, Lines: lines[first:last]}
}

// entries lists words with their help.
func entries(words []*schema.Word) []Entry {
	rows := make([]Entry, len(words))
	for i, word := range words {
		rows[i] = Entry{Term: word.Typed(), Text: word.Help}
	}
	return rows
}
