package wording

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// Term is a piece of a line. If its number is a combatant's field, About is what `why` takes to explain that.
type Term struct{ Text, About string }

func joinTerms(terms []Term) string {
	var text strings.Builder
	for _, term := range terms {
		text.WriteString(term.Text)
	}
	return text.String()
}

// FieldOf returns the combatants' number that a modifier's label stands for: the one of that name, or else that is so worded.
func FieldOf(declared *schema.Schema, label string) (*schema.Field, bool) {
	fields := &declared.Combatant().Fields
	field, ok := fields.Named(label)
	if !ok {
		field, ok = fields.Named(declared.Texts[label].Text.En)
	}
	return field, ok && !field.Internal && field.Type.IsNumeric()
}

// About returns what `why` takes to explain a combatant's field: "Leif.melee".
func About(combatant string, field *schema.Field) message.Text {
	return message.New("%s.%s", "%s.%s", lang.QuoteName(combatant), field.Typed())
}

// term returns the text of a labelled number. The owner is empty if it is not known.
func (w renderer) term(text, owner, label string) Term {
	if owner != "" {
		if field, ok := FieldOf(w.declared, label); ok {
			return Term{Text: text, About: About(owner, field).In(w.language)}
		}
	}
	return Term{Text: text}
}

// onlyCombatant returns the one that the event has among its fields apart from another, or nothing if there are more or none.
func (w renderer) onlyCombatant(apartFrom string) string {
	var names []string
	for name, owner := range event.ContextOf(w.current).Owners {
		if string(name) == owner && owner != apartFrom {
			names = append(names, owner)
		}
	}
	if len(names) != 1 {
		return ""
	}
	return names[0]
}

// ownerOf returns whose numbers a sum holds that is no roll's bonus, or nothing if the event does not tell.
// Beside a roll with a bonus it is what that has to beat, and so the other one's. Otherwise it goes with the dice, as damage does.
func (w renderer) ownerOf(sum string, rolls []event.Roll) string {
	if len(rolls) == 0 {
		return w.onlyCombatant("")
	}
	last := rolls[len(rolls)-1]
	isBonus := func(name string) bool {
		other, _ := w.fields[name].(event.Sum)
		return w.addUpToTotal(last, other)
	}
	if _, isField := FieldOf(w.declared, sum); isField || slices.ContainsFunc(w.sums(), isBonus) {
		return w.onlyCombatant(last.Roller)
	}
	return last.Roller
}
