// Package wording turns events into prose, by filling in the texts that a ruleset declared. It reads the schema
// and the event, never the encounter's state, and runs no Lua. Start at [Narrate].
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
func Narrate(declared *schema.Schema, current event.Event, language message.Language) Narration {
	texts, hasText := declared.Texts[current.Type]
	w := renderer{declared: declared, language: language, fields: current.Fields, current: &current, shown: map[string]bool{}}
	var narration Narration
	narration.Sentence, narration.Figures, _ = strings.Cut(w.fill(texts.Text.In(language)), "\t")
	narration.Sentence = w.sentence(texts.Text, narration.Sentence)
	rule := w.sentence(texts.Why, w.fill(texts.Why.In(language)))
	narration.Rule = sentences(rule)
	if !hasText && current.Source != "" {
		narration.Why = append(narration.Why, capitalize(w.message(event.Message{Key: current.Type, Fields: current.Fields})))
	}
	if current.Type != "roll" {
		narration.Why = append(narration.Why, w.breakdown(rule)...)
	}
	narration.Named, narration.Modded = w.namedRules()
	return narration
}

// Show puts any of an event's field values into words.
func Show(declared *schema.Schema, field any) message.Text {
	return inBothLanguages(declared, func(w renderer) string { return w.show(field) })
}

// Hint returns what would work, if the value is a refusal that says so.
func Hint(declared *schema.Schema, refusal any) message.Text {
	msg, _ := refusal.(event.Message)
	return inBothLanguages(declared, func(w renderer) string {
		w.fields = msg.Fields
		return w.fill(declared.Texts[msg.Key].Hint.In(w.language))
	})
}

// Label translates a modifier's label or a declared word.
func Label(declared *schema.Schema, label string) message.Text {
	return inBothLanguages(declared, func(w renderer) string { return w.word(label) })
}

// Words is Show for a value whose texts are declared words, which it translates.
func Words(declared *schema.Schema, field any) message.Text {
	return inBothLanguages(declared, func(w renderer) string { return w.words(field) })
}

// Noun gives a declared word the capital letter that it takes in German, where it stands alone.
func Noun(word *schema.Word) message.Text {
	shown := word.Shown()
	return message.Text{En: shown.En, De: capitalize(shown.De)}
}

// Notes says of a modifier which mod gave it, when it ends, and whether it fails to stack.
func Notes(declared *schema.Schema, sum modifiers.Sum, i int) message.Text {
	return inBothLanguages(declared, func(w renderer) string { return strings.Join(w.notes(sum[i], sum.Counts(i)), ", ") })
}

func inBothLanguages(declared *schema.Schema, write func(renderer) string) message.Text {
	return message.Text{
		En: write(renderer{declared: declared, language: message.English}),
		De: write(renderer{declared: declared, language: message.German}),
	}
}
