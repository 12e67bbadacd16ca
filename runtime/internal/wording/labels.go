package wording

import (
	"strings"

	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/stdlib/modifiers"
)

// words is show for a field whose texts are declared words, which it translates. They are first looked for in the
// category that the field is named after, such as "condition".
func (w renderer) words(category string, field any) string {
	switch field := field.(type) {
	case string:
		if word, ok := w.declared.WordIn(category, field); ok {
			return w.declaredWord(word)
		}
		return w.word(field)
	case []any:
		return joinEach(field, func(item any) string { return w.words(category, item) })
	}
	return w.show(field)
}

// declaredWord shows a word by its own label. The game may have a text for one of its own.
func (w renderer) declaredWord(word *schema.Word) string {
	if text, ok := w.labelText(word.Name); ok && !w.declared.IsMod(word.Source) {
		return text.Text.In(w.language)
	}
	return word.Shown().In(w.language)
}

// labelText returns the text of a key, unless it has placeholders and so is an event's.
func (w renderer) labelText(key string) (schema.Wording, bool) {
	text, ok := w.declared.Texts[key]
	return text, ok && !strings.Contains(text.Text.En, "{")
}

// word translates a text's key or a declared word, as the teller of the event means it.
func (w renderer) word(name string) string {
	if w.current == nil {
		return w.wordOf("", name)
	}
	return w.wordOf(w.current.Source, name)
}

func (w renderer) label(part modifiers.Modifier) string { return w.wordOf(part.Source, part.Label) }

// wordOf translates a name as a ruleset or a mod means it.
func (w renderer) wordOf(source, name string) string {
	if condition, ok := w.declared.Conditions.Named(name); ok && condition.Source == source {
		return w.declaredWord(condition.AsWord())
	}
	if text, ok := w.labelText(name); ok {
		return text.Text.In(w.language)
	}
	if word, ok := w.declared.LabelledFor(source, name); ok {
		return word.Shown().In(w.language)
	}
	if !w.guard.admits(name) {
		return withheld
	}
	return oneLine.Replace(strings.ReplaceAll(name, "_", " "))
}
