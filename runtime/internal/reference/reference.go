// Package reference is the help: on the language, and on whatever a ruleset and its mods have declared.
// It reads the schema and returns articles as data, which the caller lays out. Start at [Find].
package reference

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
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
	// Fields are those behind its numbers, for a reader who can follow a link. Each Text is what `why` takes.
	Fields []Entry
}

// Entry is a row of an article's table: a term, perhaps a number and a second one, and a text about them.
type Entry struct{ Term, Figure, Second, Text message.Text }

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

// entries lists words with their help.
func entries(words []*schema.Word) []Entry {
	rows := make([]Entry, len(words))
	for i, word := range words {
		rows[i] = Entry{Term: word.Typed(), Text: word.Help}
	}
	return rows
}

// Topic is something that help can be asked for.
type Topic struct {
	// English and German are its names, the usual one first. One without a German name has the English in both.
	English, German []string
	article         func() Article
	// stocked marks an entry of the library.
	stocked bool
}

// Topics lists the language's topics and, unless it is nil, those of what is declared.
func Topics(declared *schema.Schema) []Topic {
	if declared == nil {
		return languageTopics()
	}
	return slices.Concat(languageTopics(), declaredTopics(declared))
}

// Find returns an article on each thing that a name stands for, in either language.
// With hasSheet it leaves out the library's entries, which the caller shows in full.
func Find(declared *schema.Schema, name string, hasSheet bool) ([]Article, error) {
	name = strings.Join(strings.Fields(strings.Trim(name, "\"`?„“”")), " ")
	key := topicKey(name)
	var (
		articles []Article
		known    []string
	)
	for _, topic := range slices.Concat(glossaryTopics(declared), Topics(declared)) {
		names := slices.Concat(topic.English, topic.German)
		known = append(known, names...)
		if (!hasSheet || !topic.stocked) && slices.ContainsFunc(names, func(other string) bool { return topicKey(other) == key }) {
			articles = append(articles, topic.article())
		}
	}
	if articles != nil {
		return articles, nil
	}
	complaint := message.New("there is no help on `%s`", "zu `%s` gibt es keine Hilfe", name)
	if declared == nil {
		complaint = message.New("%s (a game's own words have some once `rules` has named it)",
			"%s (die Wörter eines Spiels haben eine, sobald `regeln` es genannt hat)", complaint)
	}
	return nil, schema.Suggesting(complaint, name, known)
}

// topicKey is the same for all ways to write a name of several words.
func topicKey(name string) string { return schema.British(lang.Fold(asWords.Replace(name))) }

var asWords = strings.NewReplacer("_", " ", "-", " ")

// Overview is the first page of help. declared may be nil.
func Overview(declared *schema.Schema) []Article {
	language := Article{
		Title: message.New("The language", "Die Sprache"),
		Paragraphs: []message.Text{message.New(
			"A line that starts with a name is that combatant's turn. `help WORD` explains any word below.",
			"Eine Zeile, die mit einem Namen beginnt, ist der Zug dieses Kämpfers. `hilfe WORT` erklärt jedes der folgenden Wörter."), message.New(
			"`help terms` lists the terms of the game, and `help NAME` shows a combatant or a weapon.",
			"`hilfe begriffe` nennt die Begriffe des Spiels, und `hilfe NAME` zeigt einen Kämpfer oder eine Waffe.")},
	}
	for _, chapter := range chapters() {
		language.Entries = append(language.Entries, Entry{Term: chapter.title, Text: chapter.words()})
	}
	if declared == nil {
		return []Article{language}
	}
	return []Article{language, game(declared)}
}

// Contents is the first page of a ruleset's reference: its words, and its named rules.
func Contents(declared *schema.Schema) []Article {
	var plain []Entry
	for _, rule := range declared.Rules.All {
		if !strings.Contains(rule.Name, ".") {
			plain = append(plain, Entry{Term: rule.Typed(), Text: ruleHelp(rule)})
		}
	}
	slices.SortFunc(plain, func(a, b Entry) int { return strings.Compare(a.Term.En, b.Term.En) })
	return []Article{game(declared), {
		Title: message.New("Named rules", "Benannte Regeln"),
		Paragraphs: []message.Text{message.New(
			"A mod can override each of these, and also ACTION.allowed, ACTION.perform and, for a computed field, KIND.FIELD.",
			"Ein Mod kann jede davon überschreiben, außerdem HANDLUNG.allowed, HANDLUNG.perform und für ein berechnetes Feld ART.FELD.")},
		Entries: plain,
	}}
}

// category is all the declarations of one sort.
type category struct {
	title message.Text
	words []*schema.Word
}

func categories(declared *schema.Schema) []category {
	return []category{
		{message.New("Actions", "Handlungen"), declared.Actions.Words()},
		{message.New("Commands", "Befehle"), declared.Commands.Words()},
		{message.New("Kinds", "Arten"), declared.Kinds.Words()},
		{message.New("Conditions", "Zustände"), declared.Conditions.Words()},
		{message.New("Options", "Optionen"), declared.Options.Words()},
		{message.New("Questions", "Fragen"), declared.Questions.Words()},
		{message.New("Purposes", "Wurfarten"), declared.Purposes.Words()},
	}
}

func (s category) topic() Topic {
	return Topic{
		English: []string{strings.ToLower(s.title.En)}, German: []string{strings.ToLower(s.title.De)},
		article: func() Article { return Article{Title: s.title, Entries: entries(s.words)} },
	}
}

func game(declared *schema.Schema) Article {
	article := Article{Title: declared.Game.Title, Sort: declared.Credits().Text()}
	article.add(declared.Game.Help)
	for _, category := range categories(declared) {
		if len(category.words) > 0 {
			article.Entries = append(article.Entries, Entry{Term: category.title, Text: schema.JoinTyped(category.words, ", ")})
		}
	}
	return article
}
