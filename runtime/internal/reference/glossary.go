package reference

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// term is a word of a game's rulebook, explained for a player.
type term struct {
	game            string
	english, german []string
	// parts are its text, example and lesson, by those keys.
	parts map[string]message.Text
}

// glossary reads the terms of a shipped game. The top of each file in rulesets/glossary describes the form.
func glossary(game string) []term {
	var terms []term
	for line := range strings.Lines(loader.Glossary(game)) {
		english, german, ok := strings.Cut(strings.TrimSpace(line), " | ")
		switch {
		case !ok:
		case line[0] != ' ':
			terms = append(terms, term{game, strings.Split(english, ", "), strings.Split(german, ", "), map[string]message.Text{}})
		default:
			key, english, _ := strings.Cut(english, ": ")
			terms[len(terms)-1].parts[key] = message.Text{En: english, De: german}
		}
	}
	return terms
}

// termsOf returns those of the game that is played, or before `rules` those of all.
func termsOf(declared *schema.Schema) []term {
	var terms []term
	for _, game := range slices.Backward(rulesets.Names()) {
		if declared == nil || declared.Name == game && declared.Revision != 0 {
			terms = append(terms, glossary(game)...)
		}
	}
	return terms
}

func (t term) name() message.Text { return message.Text{En: t.english[0], De: t.german[0]} }

func (t term) article() Article {
	return Article{
		Title: t.name(), Sort: message.New("term of %s", "Begriff aus %s", t.game),
		Paragraphs: []message.Text{t.parts["text"]},
		Entries: []Entry{
			{Term: message.New("Example", "Beispiel"), Text: t.parts["example"]},
			{Term: message.New("Lesson", "Lektion"), Text: message.New("`learn %s`", "`lerne %s`", t.parts["lesson"])},
		},
	}
}

// glossaryTopics are the terms, and the list of them.
func glossaryTopics(declared *schema.Schema) []Topic {
	terms := termsOf(declared)
	var topics []Topic
	for _, t := range terms {
		topics = append(topics, Topic{English: t.english, German: t.german, article: t.article})
	}
	if terms != nil {
		topics = append(topics, Topic{English: []string{"terms", "glossary"}, German: []string{"begriffe", "glossar"}, article: func() Article { return listTerms(terms) }})
	}
	return topics
}

func listTerms(terms []term) Article {
	article := Article{Title: message.New("Terms", "Begriffe")}
	article.add(message.New("`help TERM` explains each, with an example.", "`hilfe BEGRIFF` erklärt jeden, mit einem Beispiel."))
	names := map[string][]message.Text{}
	for _, t := range terms {
		if names[t.game] == nil {
			article.Entries = append(article.Entries, Entry{Term: message.Verbatim(t.game)})
		}
		names[t.game] = append(names[t.game], t.name())
	}
	for i, entry := range article.Entries {
		article.Entries[i].Text = message.Join(names[entry.Term.En], message.Verbatim(", "))
	}
	return article
}
