// Package wording turns events into prose, by filling in the texts that a ruleset declared. It reads the schema
// and the event, never the encounter's state, and runs no Lua. Start at [Narrate]; [Retell] words an event for the players.
package wording

import (
	"strings"
	"unicode"
	"unicode/utf8"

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
	// Terms are the lines of Why in pieces.
	Terms [][]Term
	// Rule is the rule behind it, sentence by sentence.
	Rule []string
	// Named lists the named rules that a mod would override to change it. Modded says that one has.
	Named  string
	Modded bool
}

// Narrate puts an event into words.
func Narrate(declared *schema.Schema, current event.Event, language message.Language) Narration {
	texts, hasText := declared.Texts[current.Type]
	w := renderer{declared: declared, language: language, fields: current.Fields, current: &current, shown: &shownDice{}}
	var narration Narration
	narration.Sentence, narration.Figures, _ = strings.Cut(w.balance(w.fill(texts.Text.In(language))), "\t")
	narration.Sentence = w.sentence(texts.Text, narration.Sentence)
	rule := w.sentence(texts.Why, w.balance(w.fill(texts.Why.In(language))))
	narration.Rule = sentences(rule)
	if !hasText && current.Source != "" {
		text := capitalize(w.balance(w.message(event.Message{Key: current.Type, Fields: current.Fields})))
		narration.Terms = append(narration.Terms, []Term{{Text: text}})
	}
	if current.Type != "roll" {
		narration.Terms = append(narration.Terms, w.breakdown(rule)...)
		for _, change := range w.shown.changes {
			narration.Terms = append(narration.Terms, []Term{{Text: change}})
		}
	}
	for _, line := range narration.Terms {
		narration.Why = append(narration.Why, joinTerms(line))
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
	return inBothLanguages(declared, func(w renderer) string { return w.words("", field) })
}

// Noun gives a declared word the capital letter that it takes in German, where it stands alone.
func Noun(word *schema.Word) message.Text { return word.Noun() }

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

// renderer fills in texts in one language.
type renderer struct {
	declared *schema.Schema
	language message.Language
	fields   map[string]any
	// current is nil outside an event, and so is shown.
	current *event.Event
	shown   *shownDice
	// guard is nil unless the text is for the players.
	guard *guard
}

// fill replaces a text's placeholders. A brace that is never closed stays as it is.
func (w renderer) fill(template string) string {
	var filled strings.Builder
	for {
		open := strings.IndexByte(template, '{')
		if open < 0 {
			break
		}
		length := indexOutsideBraces(template[open+1:], '}')
		if length < 0 {
			break
		}
		filled.WriteString(template[:open])
		filled.WriteString(w.placeholder(template[open+1 : open+1+length]))
		template = template[open+length+2:]
	}
	return filled.String() + template
}

// indexOutsideBraces returns the position of the first such byte outside braces, or -1.
func indexOutsideBraces(text string, wanted byte) int {
	depth := 0
	for i := range len(text) {
		switch {
		case text[i] == wanted && depth == 0:
			return i
		case text[i] == '{':
			depth++
		case text[i] == '}':
			depth--
		}
	}
	return -1
}

func (w renderer) placeholder(inside string) string {
	end := strings.IndexAny(inside, ":|?")
	if end < 0 {
		return w.show(w.fields[inside])
	}
	name, rest := inside[:end], inside[end+1:]
	field := w.fields[name]
	if name, wanted, compares := strings.Cut(name, "="); compares {
		field = w.fields[name] == wanted
	}
	switch inside[end] {
	case '?':
		return w.branch(rest, present(field))
	case '|':
		if !w.guard.admits(number(field)) {
			return withheld
		}
		return w.branch(rest, number(field) == 1)
	default:
		return w.format(name, rest)
	}
}

func (w renderer) branch(branches string, first bool) string {
	yes, no := branches, ""
	if bar := indexOutsideBraces(branches, '|'); bar >= 0 {
		yes, no = branches[:bar], branches[bar+1:]
	}
	if first {
		return w.fill(yes)
	}
	return w.fill(no)
}

func present(field any) bool {
	list, isList := field.([]any)
	return field != nil && field != false && (!isList || len(list) > 0)
}

func number(field any) int64 {
	if sum, ok := field.(event.Sum); ok {
		return sum.Total
	}
	n, _ := field.(int64)
	return n
}

// sentence gives a capital letter to a text that begins with a translated word, with a name of the game's own, or with
// gear that has lost its owner's name. Other names keep their spelling.
func (w renderer) sentence(template message.Text, filled string) string {
	opening, _, _ := strings.Cut(template.In(w.language), "}")
	placeholder, opens := strings.CutPrefix(opening, "{")
	key, format, _ := strings.Cut(placeholder, ":")
	name, isName := w.fields[key].(event.Name)
	if opens && (strings.HasSuffix(opening, ":word") || isName && (w.inLibrary(string(name)) || w.format(key, format) != oneLine.Replace(string(name)))) {
		return capitalize(filled)
	}
	return filled
}

func capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
