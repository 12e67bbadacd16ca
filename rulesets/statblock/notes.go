package statblock

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// notes is where a template differs from its block.
type notes struct {
	omitted   []omission
	assumed   []message.Text
	unprinted []word   // fields that are left to the ruleset
	modelled  []string // the names of abilities that carried over
}

// omission is something that is printed under a label and is not modelled, or only in part.
type omission struct {
	label   message.Text
	item    string
	partial bool
	minor   bool // it counts for little or nothing in a fight
}

func (o omission) text() message.Text {
	if o.partial {
		return message.New("part of %s", "ein Teil von %s", o.item)
	}
	return message.Verbatim(o.item)
}

// omit notes items, which matter unless they are known not to.
func (n *notes) omit(label string, items ...string) {
	for _, item := range items {
		n.note(omission{label: message.Verbatim(label), item: item, minor: isMinor(item)})
	}
}

func (n *notes) omitMinor(label string, items ...string) {
	for _, item := range items {
		n.note(omission{label: message.Verbatim(label), item: item, minor: true})
	}
}

func (n *notes) omitInPart(label, item string) {
	n.note(omission{label: message.Verbatim(label), item: item, partial: true})
}

func (n *notes) note(o omission) {
	if o.item != "" && !slices.Contains(n.omitted, o) {
		n.omitted = append(n.omitted, o)
	}
}

func (n *notes) assume(english, german string, args ...any) {
	if text := message.New(english, german, args...); !slices.Contains(n.assumed, text) {
		n.assumed = append(n.assumed, text)
	}
}

// sortAsPrinted puts the omissions in the order of their labels. Those under a label of our own come last.
func (n *notes) sortAsPrinted(b *block) {
	rank := func(o omission) int {
		if at := slices.IndexFunc(b.fields, func(f field) bool { return f.label == o.label.En }); at >= 0 {
			return at
		}
		return len(b.fields)
	}
	slices.SortStableFunc(n.omitted, func(first, second omission) int { return rank(first) - rank(second) })
}

// model records that an ability carried over, at least in part.
func (n *notes) model(name string) { n.modelled = append(n.modelled, name) }

// retract drops omissions that have turned out to be modelled.
func (n *notes) retract(modelled func(omission) bool) {
	n.omitted = slices.DeleteFunc(n.omitted, modelled)
}

func (n *notes) isModelled(name string) bool {
	return slices.ContainsFunc(n.modelled, func(other string) bool { return sameAbility(other, name) })
}

// isNoted reports whether an ability is among the omissions.
func (n *notes) isNoted(name string) bool {
	return slices.ContainsFunc(n.omitted, func(o omission) bool { return sameAbility(abilityName().FindString(o.item), name) })
}

// byLabel returns a line for each label of the omissions that are kept.
func (n *notes) byLabel(keep func(omission) bool) []message.Text {
	var labels, lines []message.Text
	under := map[message.Text][]message.Text{}
	for _, o := range n.omitted {
		if keep(o) {
			labels, under[o.label] = union(labels, o.label), append(under[o.label], o.text())
		}
	}
	for _, label := range labels {
		lines = append(lines, message.New("%s: %s", "%s: %s", label, message.Join(under[label], message.Verbatim(", "))))
	}
	return lines
}

// guesses returns a line for each thing that the block leaves open.
func (n *notes) guesses() []message.Text {
	if n.unprinted == nil {
		return n.assumed
	}
	return append([]message.Text{message.New("Not found, so left to the rules: %s", "Nicht gefunden, daher nach den Regeln: %s",
		message.Join(n.unprinted, message.Verbatim(", ")))}, n.assumed...)
}

// report returns one line for each label and each guess.
func (n *notes) report() []message.Text {
	return append(n.byLabel(func(omission) bool { return true }), n.guesses()...)
}

// unmodelled names, once each, what matters in a fight. An item that says little without its label keeps that.
func (n *notes) unmodelled(b *block) []message.Text {
	var names []message.Text
	var seen []string
	for _, o := range n.omitted {
		at := slices.IndexFunc(b.fields, func(f field) bool { return f.label == o.label.En })
		if name, _, _ := bracket(o.item); at >= 0 && !slices.Contains([]topic{melee, ranged, abilities, aura, spells, feats, combatGear, weaknesses}, b.fields[at].topic) {
			o.item = o.label.En + " " + o.item
		} else if name != "" {
			o.item = name
		}
		if o.item = head(o.item, maxName); !o.minor && !slices.Contains(seen, lang.Fold(o.item)) {
			text := o.text()
			names, seen = append(names, message.Text{En: lang.QuoteText(text.En), De: lang.QuoteText(text.De)}), append(seen, lang.Fold(o.item))
		}
	}
	return names
}

// warning says what matters in a fight, then the guesses, and last the rest. It is zero if there is none of them.
func (n *notes) warning(name string, at lang.Span) message.Text {
	line, _ := at.Position()
	lines := slices.Concat(n.byLabel(func(o omission) bool { return !o.minor }), n.guesses())
	if minor := n.byLabel(func(o omission) bool { return o.minor }); minor != nil {
		lines = append(lines, message.New("Of little weight in a fight:\n    %s", "Im Kampf kaum von Gewicht:\n    %s",
			message.Join(minor, message.Verbatim("\n    "))))
	}
	if lines == nil {
		return message.Text{}
	}
	headline := message.New("%s:%d: warning: %s: not modelled:", "%s:%d: Warnung: %s: nicht abgebildet:", at.Source.Name, line, name)
	return message.Join(append([]message.Text{headline}, lines...), message.Verbatim("\n  "))
}
