package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// notes is where a template differs from its block.
type notes struct {
	omitted   []omission
	assumed   []message.Text
	unprinted []word   // fields that are left to the ruleset
	modelled  []string // the keys of abilities that carried over
}

// omission is what stands under one label and is not modelled.
type omission struct {
	label message.Text
	items []string
}

func (n *notes) omit(label string, items ...string) { n.omitUnder(message.Verbatim(label), items) }

func (n *notes) omitUnder(label message.Text, items []string) {
	for _, item := range items {
		if item == "" {
			continue
		}
		at := slices.IndexFunc(n.omitted, func(o omission) bool { return o.label == label })
		if at < 0 {
			at, n.omitted = len(n.omitted), append(n.omitted, omission{label: label})
		}
		if under := &n.omitted[at]; !slices.Contains(under.items, item) {
			under.items = append(under.items, item)
		}
	}
}

func (n *notes) sortAsPrinted(b *block) {
	position := func(o omission) int {
		return slices.IndexFunc(b.fields, func(f field) bool { return f.label == o.label.En })
	}
	slices.SortStableFunc(n.omitted, func(first, second omission) int { return position(first) - position(second) })
}

// model records that an ability carried over, and returns true.
func (n *notes) model(name string) bool {
	n.modelled = append(n.modelled, key(name))
	return true
}

// mentions reports whether an ability is modelled, or noted already.
func (n *notes) mentions(name string) bool {
	name = key(name)
	return slices.Contains(n.modelled, name) || slices.ContainsFunc(n.omitted, func(o omission) bool {
		return slices.ContainsFunc(o.items, func(item string) bool { return key(abilityName().FindString(item)) == name })
	})
}

// report returns one line for each note.
func (n *notes) report() []message.Text {
	var lines []message.Text
	for _, o := range n.omitted {
		lines = append(lines, message.New("%s: %s", "%s: %s", o.label, strings.Join(o.items, ", ")))
	}
	if n.unprinted != nil {
		lines = append(lines, message.New("Not found, so left to the rules: %s", "Nicht gefunden, daher nach den Regeln: %s",
			message.Join(n.unprinted, message.Verbatim(", "))))
	}
	return append(lines, n.assumed...)
}

// warning says all notes of a monster, or nothing.
func (m *monster) warning(at lang.Span) message.Text {
	lines := m.report()
	if lines == nil {
		return message.Text{}
	}
	line, _ := at.Position()
	headline := message.New("%s:%d: warning: %s: not modelled:", "%s:%d: Warnung: %s: nicht abgebildet:", at.Source.Name, line, m.name)
	return message.Join(append([]message.Text{headline}, lines...), message.Verbatim("\n  "))
}
