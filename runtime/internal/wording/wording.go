// Package wording turns events into prose, by filling in the texts that a ruleset declared.
package wording

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// Narration is an event in one language. An event that has no text has no Sentence.
type Narration struct {
	Sentence string
	// Figures are the numbers that stand beside the sentence.
	Figures string
	// Why explains it: the rule, each sum taken apart, and each roll.
	Why []string
}

// Narrate puts an event into words.
func Narrate(declared *schema.Schema, told event.Event, language message.Language) Narration {
	texts := declared.Texts[told.Type]
	w := writer{declared: declared, language: language, fields: told.Fields, told: &told}
	var narration Narration
	if line := w.fill(texts.Text.In(language)); line != "" {
		narration.Sentence, narration.Figures, _ = strings.Cut(line, "\t")
		narration.Sentence = w.sentence(texts.Text, narration.Sentence)
	}
	if why := w.fill(texts.Why.In(language)); why != "" {
		narration.Why = strings.Split(w.sentence(texts.Why, why), "\n")
	}
	for _, name := range slices.Sorted(maps.Keys(told.Fields)) {
		if sum, ok := told.Fields[name].(event.Sum); ok && len(sum.Parts) > 0 {
			narration.Why = append(narration.Why, fmt.Sprintf("%s: %d = %s", w.word(name), sum.Total, w.parts(sum, true)))
		}
	}
	for _, roll := range told.Rolls {
		if len(roll.Terms) > 0 && told.Type != "roll" {
			narration.Why = append(narration.Why, w.roll(roll))
		}
	}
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

func both(declared *schema.Schema, write func(writer) string) message.Text {
	return message.Text{
		En: write(writer{declared: declared, language: message.English}),
		De: write(writer{declared: declared, language: message.German}),
	}
}
