package lesson

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// keys are the words that begin an entry. The English one is the key's name.
var keys = []message.Text{
	{En: "lesson", De: "lektion"}, {En: "step", De: "schritt"},
	{En: "text", De: "text"}, {En: "setup", De: "aufbau"}, {En: "show", De: "zeige"},
	{En: "task", De: "aufgabe"}, {En: "question", De: "frage"},
	{En: "solution", De: "lösung"}, {En: "check", De: "prüfe"},
	{En: "hint", De: "tipp"}, {En: "wrong", De: "falsch"},
}

// entry is a line `key argument: value`, with the indented lines below it.
type entry struct {
	key, argument string
	// head is what stands before the colon, and body all after it.
	head, body lang.Span
	// skipped is the number of lines before it.
	skipped int
}

// entriesOf cuts a file into entries. A line that begins with # is a comment.
func entriesOf(source *lang.Source) ([]entry, error) {
	var entries []entry
	start, skipped := 0, 0
	for line := range strings.Lines(source.Text) {
		span := lang.Span{Source: source, Start: start, End: start + len(strings.TrimRightFunc(line, unicode.IsSpace))}
		first, _ := utf8.DecodeRuneInString(line)
		switch {
		case span.End == span.Start, first == '#':
		case unicode.IsSpace(first) && len(entries) > 0:
			entries[len(entries)-1].body.End = span.End
		default:
			next, err := entryAt(span, skipped)
			if err != nil {
				return nil, err
			}
			entries = append(entries, next)
		}
		start, skipped = start+len(line), skipped+1
	}
	return entries, nil
}

func entryAt(line lang.Span, skipped int) (entry, error) {
	head, _, hasColon := strings.Cut(line.Excerpt(), ":")
	if !hasColon {
		return entry{}, lang.Errorf(line, "a line of a lesson begins with a key and a colon, such as `text:`",
			"eine Zeile einer Lektion beginnt mit einem Schlüssel und einem Doppelpunkt, etwa `text:`").
			WithHint(message.New("Indent a line that goes on with the one above.", "Rücke eine Zeile ein, die die vorige fortsetzt."))
	}
	e := entry{head: line, body: line, skipped: skipped}
	e.head.End, e.body.Start = line.Start+len(head), line.Start+len(head)+1
	word, argument, _ := strings.Cut(strings.TrimSpace(head), " ")
	at := slices.IndexFunc(keys, func(key message.Text) bool { return spells(word, key) })
	if at < 0 || argument != "" && keys[at].En != "wrong" {
		return entry{}, unknownKey(e.head)
	}
	e.key, e.argument = keys[at].En, strings.TrimSpace(argument)
	return e, nil
}

// spells reports whether a word is one of a text's two.
func spells(word string, text message.Text) bool {
	folded := lang.Fold(word)
	return folded == lang.Fold(text.En) || folded == lang.Fold(text.De)
}

func unknownKey(head lang.Span) error {
	var spellings []string
	for _, key := range keys {
		spellings = append(spellings, key.En, key.De)
	}
	all := message.New("Indent a line that goes on with the one above. The keys are: %s.",
		"Rücke eine Zeile ein, die die vorige fortsetzt. Die Schlüssel sind: %s.", message.Join(keys, message.Verbatim(", ")))
	return lang.Errorf(head, "a lesson has no such key", "diesen Schlüssel gibt es in einer Lektion nicht").
		WithHint(cmp.Or(lang.Suggest(head.Excerpt(), spellings), all))
}

// prose returns the value with each paragraph on one line.
func (e entry) prose() string {
	var paragraphs, words []string
	for line := range strings.Lines(" " + e.body.Excerpt() + "\n\n") {
		switch more := strings.Fields(line); {
		case line[0] == '#':
		case len(more) > 0:
			words = append(words, more...)
		case words != nil:
			paragraphs, words = append(paragraphs, strings.Join(words, " ")), nil
		}
	}
	return strings.Join(paragraphs, "\n\n")
}

// code returns the value as a source in which all is at its line and column of the file.
func (e entry) code() *lang.Source {
	indent := strings.Repeat(" ", utf8.RuneCountInString(e.head.Excerpt())+1)
	source := lang.NewSource(e.head.Source.Name, indent+e.body.Excerpt())
	source.Skipped = e.skipped
	return source
}
