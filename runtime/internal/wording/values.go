package wording

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/lazy"
	"github.com/holmgang/holmgang/stdlib/modifiers"
)

// format shows a field in one of the named formats.
func (w renderer) format(name, format string) string {
	if !w.guard.admitsFormat(format) {
		return withheld
	}
	field := w.fields[name]
	if outcome, ok := strings.CutPrefix(format, "dice→"); ok {
		return w.diceWithOutcome(name, w.fields[outcome])
	}
	switch format {
	case "+":
		return fmt.Sprintf("%+d", number(field))
	case "add":
		return signed(number(field))
	case "dice":
		return w.dice(name)
	case "parts":
		if sum, ok := field.(event.Sum); ok {
			return joinTerms(w.parts(sum, false, ""))
		}
	case "sum":
		if sum, ok := field.(event.Sum); ok && len(sum.Parts) > 1 {
			return w.show(field) + " = " + joinTerms(w.parts(sum, false, ""))
		}
	case "own":
		return w.own(field)
	case "title":
		return w.title(field)
	case "noun":
		return w.noun(field)
	case "length":
		return Length(w.declared.Game, number(field)).In(w.language)
	case "word":
		return w.words(name, field)
	}
	return w.show(field)
}

func signed(n int64) string {
	if n < 0 {
		return fmt.Sprintf("- %d", -n)
	}
	return fmt.Sprintf("+ %d", n)
}

func joinEach(list []any, show func(any) string) string {
	items := make([]string, len(list))
	for i, item := range list {
		items[i] = show(item)
	}
	return strings.Join(items, ", ")
}

// oneLine keeps a name or a text from ending a sentence's line, or from passing for the tab before its figures.
var oneLine = strings.NewReplacer("\n", " ", "\t", " ", diceMark, "")

func (w renderer) show(field any) string {
	if !w.guard.admits(field) {
		return withheld
	}
	switch field := field.(type) {
	case nil:
		return ""
	case bool:
		if field {
			return w.language.Say("true", "wahr")
		}
		return w.language.Say("false", "falsch")
	case message.Text:
		return field.In(w.language)
	case event.Name:
		return w.guard.label(field, w.name(field))
	case event.Formula:
		return w.notation(string(field))
	case event.Point:
		return fmt.Sprintf("(%d, %d)", field.X, field.Y)
	case event.Sum:
		return fmt.Sprint(field.Total)
	case event.Message:
		return w.message(field)
	case []any:
		return joinEach(field, w.show)
	case map[string]any:
		var entries []string
		for _, key := range slices.Sorted(maps.Keys(field)) {
			entries = append(entries, key+" "+w.show(field[key]))
		}
		return strings.Join(entries, ", ")
	default:
		if w.current != nil {
			return oneLine.Replace(fmt.Sprint(field))
		}
		return fmt.Sprint(field)
	}
}

func (w renderer) name(name event.Name) string {
	if item, ok := w.declared.Items.Named(string(name)); ok {
		return item.Shown().In(w.language)
	}
	if strings.Contains(string(name), "_") && w.inLibrary(string(name)) {
		return strings.ReplaceAll(string(name), "_", " ")
	}
	return oneLine.Replace(string(name))
}

// message fills in a message's text. One that has none shows its key and fields, so a quick mod needs no texts.
func (w renderer) message(msg event.Message) string {
	if w.guard != nil {
		return w.retell(msg)
	}
	texts, ok := w.declared.Texts[msg.Key]
	if !ok {
		return strings.TrimSuffix(w.word(msg.Key)+": "+w.show(msg.Fields), ": ")
	}
	w.fields = msg.Fields
	return w.sentence(texts.Text, w.fill(texts.Text.In(w.language)))
}

// parts writes a sum as "melee 24 - 3 KWM". In full it adds those that do not count, the mod behind each, and its end.
// The owner is the combatant whose numbers they are, or empty.
func (w renderer) parts(sum event.Sum, full bool, owner string) []Term {
	var terms []Term
	for i, part := range sum.Parts {
		counts := sum.Parts.Counts(i)
		if !counts && !full {
			continue
		}
		sign, amount, _ := strings.Cut(signed(part.Amount), " ")
		text := amount + " " + w.label(part)
		switch {
		case len(terms) > 0:
			terms = append(terms, Term{Text: " " + sign + " "})
		case part.Amount < 0:
			terms = append(terms, Term{Text: sign})
		default:
			text = w.label(part) + " " + amount
		}
		terms = append(terms, w.term(text, owner, part.Label))
		if notes := w.notes(part, counts); full && len(notes) > 0 {
			terms = append(terms, Term{Text: " (" + strings.Join(notes, ", ") + ")"})
		}
	}
	if len(terms) == 0 {
		return []Term{{Text: "0"}}
	}
	return terms
}

func (w renderer) notes(part modifiers.Modifier, counts bool) []string {
	var notes []string
	if w.declared.IsMod(part.Source) {
		notes = append(notes, w.language.Say("mod %s", "Mod %s", part.Source))
	}
	if part.Mean {
		notes = append(notes, w.language.Say("%s on average", "%s im Schnitt", w.notation(part.Dice)))
	} else if part.Dice != "" {
		notes = append(notes, w.notation(part.Dice))
	}
	if !part.Ends.IsZero() {
		notes = append(notes, part.Ends.In(w.language))
	}
	if !counts {
		notes = append(notes, w.language.Say("does not stack: %s", "nicht kumulativ: %s", w.word(part.Type)))
	}
	return notes
}

// englishDie finds the letter of a term of dice, and passes over labels.
var englishDie = lazy.Regexp(`\[[^\]]*\]|\b\d*d[\d%F]`)

// notation writes a formula as the language does: d20 or W20.
func (w renderer) notation(formula string) string {
	if w.language != message.German {
		return formula
	}
	return englishDie().ReplaceAllStringFunc(formula, func(found string) string {
		if found[0] == '[' {
			return found
		}
		return strings.Replace(found, "d", "W", 1)
	})
}
