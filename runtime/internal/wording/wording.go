// Package wording turns events into prose, by filling in the texts that a ruleset declared.
package wording

import (
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/stdlib/modifiers"
)

// Narration is an event in one language. An event that has no text has no Sentence.
type Narration struct {
	Sentence string
	// Figures are the numbers that stand beside the sentence.
	Figures string
	// Why takes its numbers apart: a line for each sum, and for each roll that would be missed otherwise.
	Why []string
	// Rule is the rule behind it, sentence by sentence.
	Rule []string
	// Named lists the named rules that a mod would override to change it. Modded says that one has.
	Named  string
	Modded bool
}

// Narrate puts an event into words.
func Narrate(declared *schema.Schema, told event.Event, language message.Language) Narration {
	texts, worded := declared.Texts[told.Type]
	w := writer{declared: declared, language: language, fields: told.Fields, told: &told, shown: map[string]bool{}}
	var narration Narration
	narration.Sentence, narration.Figures, _ = strings.Cut(w.fill(texts.Text.In(language)), "\t")
	narration.Sentence = w.sentence(texts.Text, narration.Sentence)
	rule := w.sentence(texts.Why, w.fill(texts.Why.In(language)))
	narration.Rule = sentences(rule)
	if !worded && told.Source != "" {
		narration.Why = append(narration.Why, capital(w.message(event.Message{Key: told.Type, Fields: told.Fields})))
	}
	if told.Type != "roll" {
		narration.Why = append(narration.Why, w.numbers(rule)...)
	}
	narration.Named, narration.Modded = w.namedRules()
	return narration
}

// Show puts any of an event's field values into words.
func Show(declared *schema.Schema, field any) message.Text {
	return both(declared, func(w writer) string { return w.show(field) })
}

// Hint returns what would work, if the value is a refusal that says so.
func Hint(declared *schema.Schema, refusal any) message.Text {
	said, _ := refusal.(event.Message)
	return both(declared, func(w writer) string {
		w.fields = said.Fields
		return w.fill(declared.Texts[said.Key].Hint.In(w.language))
	})
}

// Label translates a modifier's label or a declared word.
func Label(declared *schema.Schema, label string) message.Text {
	return both(declared, func(w writer) string { return w.word(label) })
}

// Words is Show for a value whose texts are declared words, which it translates.
func Words(declared *schema.Schema, field any) message.Text {
	return both(declared, func(w writer) string { return w.words(field) })
}

// Noun gives a declared word the capital letter that it takes in German, where it stands alone.
func Noun(word *schema.Word) message.Text {
	shown := word.Shown()
	return message.Text{En: shown.En, De: capital(shown.De)}
}

// Notes says of a modifier which mod gave it, when it ends, and whether another outdoes it.
func Notes(declared *schema.Schema, sum modifiers.Sum, i int) message.Text {
	return both(declared, func(w writer) string { return strings.Join(w.notes(sum[i], sum.Counts(i)), ", ") })
}

func both(declared *schema.Schema, write func(writer) string) message.Text {
	return message.Text{
		En: write(writer{declared: declared, language: message.English}),
		De: write(writer{declared: declared, language: message.German}),
	}
}
