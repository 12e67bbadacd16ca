package wording

import (
	"maps"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/lazy"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// Audience is the players, by what they know of the combatants.
type Audience struct {
	// Own are theirs, Hidden are out of their sight, and Emerged came into it during the event's turn.
	Own, Hidden, Emerged []string
	// Sides are those of which they see someone.
	Sides []string
	// OnlyOfOwn says that they learn of the event only if the first whom its sentence names is theirs.
	OnlyOfOwn bool
}

// withheld stands in a filled text for what the players may not read. No name or text can hold it.
const withheld = diceMark

// Retell returns an event's sentence for the players, or nothing. It is decided by the values that fill its placeholders:
//
//   - It names nobody who is hidden, and no gear of theirs. They are taken out of lists.
//   - It holds numbers only if all whom the event concerns are the players' own, and never dice or a sum's parts.
//   - It holds no free text, since nobody can tell what that gives away.
//   - Of one who has just emerged it tells only what concerns their own.
//
// Where a text has a Seen form, that is told of all others, and of their own if the full form cannot be.
func Retell(declared *schema.Schema, told event.Event, language message.Language, audience Audience) string {
	if _, hasText := declared.Texts[told.Type]; !hasText {
		return ""
	}
	g := &guard{Audience: audience, owners: event.ContextOf(&told).Owners}
	fields := g.withoutHidden(told.Fields)
	concerned := g.concerned(fields)
	g.numbers = len(concerned) > 0 && !slices.ContainsFunc(concerned, g.isOther)
	w := renderer{declared: declared, language: language, current: &told, guard: g}
	sentence := w.retell(event.Message{Key: told.Type, Fields: fields})
	switch {
	case strings.Contains(sentence, withheld),
		len(g.named) == 0 && meet(concerned, g.Hidden),
		meet(concerned, g.Emerged) && !meet(concerned, g.Own),
		g.OnlyOfOwn && (len(g.named) == 0 || g.isOther(g.named[0])):
		return ""
	default:
		return sentence
	}
}

// RetellOwn is Show for a value that describes one of the players' own, with its numbers and their parts.
// It is zero if it names someone hidden or holds free text.
func RetellOwn(declared *schema.Schema, field any, owners event.Owners, audience Audience) message.Text {
	return inBothLanguages(declared, func(w renderer) string {
		w.current, w.guard = &event.Event{}, &guard{Audience: audience, owners: owners, numbers: true, parts: true}
		if text := w.show(field); !strings.Contains(text, withheld) {
			return text
		}
		return ""
	})
}

func meet(a, b []string) bool {
	return slices.ContainsFunc(a, func(name string) bool { return slices.Contains(b, name) })
}

// guard judges each value before a renderer writes it for the players.
type guard struct {
	Audience
	owners event.Owners
	// numbers says that the numbers at hand are the players' own, and parts that so is all that they are made of.
	numbers, parts bool
	// named are the combatants that have been written so far, by name or by their gear.
	named []string
}

func (g *guard) isOther(combatant string) bool { return !slices.Contains(g.Own, combatant) }

// withoutHidden returns fields whose lists lack the hidden, so that a spell reads the same whether or not it has caught one.
func (g *guard) withoutHidden(fields map[string]any) map[string]any {
	fields = maps.Clone(fields)
	for key, field := range fields {
		if list, isList := field.([]any); isList {
			fields[key] = slices.DeleteFunc(slices.Clone(list), func(item any) bool {
				name, _ := item.(event.Name)
				return slices.Contains(g.Hidden, g.owners[name])
			})
		}
	}
	return fields
}

// concerned returns the combatants that a field holds at any depth, or whose gear it does.
func (g *guard) concerned(field any) (combatants []string) {
	switch field := field.(type) {
	case event.Name:
		if owner := g.owners[field]; owner != "" {
			return []string{owner}
		}
	case event.Message:
		return g.concerned(field.Fields)
	case map[string]any:
		return g.concerned(slices.Collect(maps.Values(field)))
	case []any:
		for _, item := range field {
			combatants = append(combatants, g.concerned(item)...)
		}
	}
	return combatants
}

// admits reports whether a value may be written. What holds other values is judged by those. A nil guard admits all.
func (g *guard) admits(field any) bool {
	if g == nil {
		return true
	}
	switch field := field.(type) {
	case nil, event.Message, []any:
		return true
	case event.Name:
		owner, known := g.owners[field]
		if owner != "" {
			g.named = append(g.named, owner)
		}
		return known && !slices.Contains(g.Hidden, owner)
	case string:
		return slices.Contains(g.Sides, field)
	default:
		return g.numbers && isNumeric(field)
	}
}

func isNumeric(field any) bool {
	switch field.(type) {
	case bool, int64, event.Sum, event.Point, event.Formula:
		return true
	default:
		return false
	}
}

// admitsFormat is admits for a placeholder with a format.
func (g *guard) admitsFormat(format string) bool {
	switch {
	case g == nil:
		return true
	case format == "parts" || format == "sum":
		return g.parts
	case strings.HasPrefix(format, "dice"):
		return false
	default:
		return g.numbers || format != "+" && format != "add" && format != "length"
	}
}

// enhancement is the bonus in a name such as "Longsword +1" or "+1 Longsword".
var enhancement = lazy.Regexp(`^[-+]\d+ +| *\+\d+| -\d+\b`)

// label returns the words for an entity, which for a thing that is not the players' lack its bonus.
func (g *guard) label(name event.Name, words string) string {
	if g == nil || g.owners[name] == string(name) || !g.isOther(g.owners[name]) {
		return words
	}
	return enhancement().ReplaceAllString(words, "")
}

// retell is message for the players, without the figures.
func (w renderer) retell(msg event.Message) string {
	g, texts := w.guard, w.declared.Texts[msg.Key]
	w.fields = msg.Fields
	if texts.Text.IsZero() {
		return withheld
	}
	write := func(template message.Text) string {
		sentence, _, _ := strings.Cut(w.fill(template.In(w.language)), "\t")
		return w.sentence(template, sentence)
	}
	before := len(g.named)
	full := write(texts.Text)
	ofOwn := g.numbers || len(g.named) > before && !g.isOther(g.named[before])
	if texts.Seen.IsZero() || ofOwn && !strings.Contains(full, withheld) {
		return full
	}

	// The game vouches that the numbers of this form belong to whom the sentence names first. Another's count as absent.
	defer func(numbers bool) { g.numbers = numbers }(g.numbers)
	g.named, g.numbers = g.named[:before], ofOwn
	if !ofOwn {
		w.fields = maps.Clone(w.fields)
		maps.DeleteFunc(w.fields, func(_ string, field any) bool { return field != true && isNumeric(field) })
	}
	return write(texts.Seen)
}
