package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// block is the text of one monster, cut at its labels.
type block struct {
	name   string
	place  lang.Span
	header string // from the name to the first number: the rating, size, type and subtypes
	fields []field
	prose  string
	text   string // all but the prose
}

// field is a label as printed, and the text after it.
type field struct {
	topic       topic
	label, text string
}

func (b *block) fault(problem message.Text) *lang.Error {
	return &lang.Error{Span: b.place, Message: problem}
}

// field returns the first field of a topic, or one without a label.
func (b *block) field(about topic) field {
	if i := slices.IndexFunc(b.fields, func(f field) bool { return f.topic == about }); i >= 0 {
		return b.fields[i]
	}
	return field{}
}

// check names what a block must have and lacks.
func (b *block) check() message.Text {
	var missing []message.Text
	if key(b.name) == "" {
		missing = append(missing, message.New("a title (`Ogre CR 3`)", "ein Titel (`Oger HG 3`)"))
	}
	if _, _, ok := number(b.field(armorClass).text); !ok {
		missing = append(missing, message.New("the armour class (`AC 17`)", "die Rüstungsklasse (`RK 17`)"))
	}
	if hp, _, _ := number(ungrouped(b.field(hitPoints).text)); hp < 1 {
		missing = append(missing, message.New("the hit points (`hp 30`)", "die Trefferpunkte (`TP 30`)"))
	}
	list := message.Join(missing, message.Verbatim(", "))
	switch long := slices.IndexFunc(b.fields, field.isTooLong); {
	case missing != nil && b.name == "":
		return message.New("this is no stat block; it lacks %s", "das ist kein Werteblock; es fehlt: %s", list)
	case missing != nil:
		return message.New("the stat block of %s lacks %s", "im Werteblock von %s fehlt: %s", b.name, list)
	case len(b.fields) > maxFields:
		return message.New("%s has more than the limit of %d labels", "%s hat mehr als die Grenze von %d Stichwörtern", b.name, maxFields)
	case long >= 0:
		return message.New("the text after `%s` is longer than the limit of %d bytes",
			"der Text nach `%s` ist länger als die Grenze von %d Bytes", b.fields[long].label, maxField)
	}
	return message.Text{}
}

func (f field) isTooLong() bool {
	return len(f.text) > maxField && !slices.Contains([]topic{ignored, challenge, experience, tacticsHeading}, f.topic)
}

// cut gives each mark of an outline the text up to the next one.
func (p *page) cut(o *outline, end int) *block {
	b := &block{name: o.name, place: p.place(o.start)}
	marks, proseAt := p.beforeProse(slices.DeleteFunc(o.marks, func(m mark) bool { return m.end > end }), end)
	b.prose, b.text, end = p.text[proseAt:p.proseEnd(proseAt, end)], p.text[min(o.start, proseAt):proseAt], proseAt
	for i, m := range slices.Backward(marks) {
		if m.topic == spells && i > 0 {
			m.start -= len(casterBefore().FindString(tail(p.text[marks[i-1].end:m.start], 40)))
		}
		if m.topic != spells { // whose levels are paragraphs of their own
			end = p.paragraphEnd(m.end, end)
		}
		text := strings.TrimRight(strings.TrimLeft(p.text[m.end:end], " :."), " ,;")
		b.fields = append(b.fields, field{m.topic, p.text[m.start:m.end], text})
		end = m.start
		if m.topic == initiative || m.topic == armorClass {
			b.header = tail(p.text[min(o.start, end):end], 2*headerSize)
		}
	}
	slices.Reverse(b.fields)
	return b
}

// beforeProse returns the marks that precede a block's descriptions, and where those begin: at their heading,
// or with the first sentence after the ability scores.
func (p *page) beforeProse(marks []mark, end int) ([]mark, int) {
	late := false
	for i, m := range marks {
		if m.topic == prose {
			return marks[:i], m.start
		}
		next := end
		if i+1 < len(marks) {
			next = marks[i+1].start
		}
		if late = late || m.topic == scores || next == end; late {
			if start := p.proseStart(m.end, next); start < next {
				return marks[:i+1], start
			}
		}
	}
	return marks, end
}

// proseEnd returns the end of the paragraph that describes the last ability, after which flavour text may follow.
func (p *page) proseEnd(start, end int) int {
	found := describedAbility().FindAllStringIndex(p.text[start:end], -1)
	if found == nil {
		return end
	}
	const firstWords = 10
	return p.paragraphEnd(min(end, start+found[len(found)-1][1]+firstWords), end)
}

// casterBefore is the class or source that English prints before a label of spells.
var casterBefore = pattern(`\b(?:Domain|Bloodline|Arcane School|Bard|Rogue|Monk|Gnome|Drow|Racial|[A-Z][a-z]+(?:er|ic|ard|id|ch|cle|tor|ist|in|us|an|ept)) $`)
