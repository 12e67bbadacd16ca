package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

var (
	movesOver  = pattern(`(?i)\bmove over\b`)
	subjectsTo = pattern(`(?i)\bsubject to (?:its|the [\pL -]{1,30}['’]s) (\pL+(?: and \pL+)?)`)
	alsoInside = pattern(`(?i)(?:,|\band|\bplus) (paralysis|poison|disease)\b`)
)

// readEngulfing reads a description that retells the universal rule: its save, and what awaits the engulfed.
func (p *power) readEngulfing(description string) bool {
	if p.like.name != "engulf" || !movesOver().MatchString(description) || !savingThrow().MatchString(description) {
		return false
	}
	p.readSave(&passage{description})
	if match := subjectsTo().FindStringSubmatch(description); match != nil {
		p.inside = strings.Split(match[1], " and ")
	}
	p.partial = true
	return true
}

// fillEngulfing gives an engulf the abilities and the energy that it names. Those must have been read.
func (m *monster) fillEngulfing() {
	for _, p := range m.abilities {
		for _, name := range p.inside {
			if other := m.powerNamed(name); other != nil && other.actsOn(onHit) {
				inner := other.clone()
				inner.name = p.name + " " + other.name
				p.also = append(p.also, inner)
			} else if dice := m.extraDice(name); dice != "" {
				p.setDamage(dice, name)
			} else {
				m.note(omission{label: message.New("Special Attacks", "Besondere Angriffe"), item: p.name, partial: true})
			}
		}
	}
}

// extraDice returns what an attack adds of an energy, or nothing.
func (m *monster) extraDice(energy string) string {
	for _, a := range m.attacks() {
		at := slices.IndexFunc(a.extra, func(extra message.Text) bool { return strings.HasSuffix(extra.En, " ["+strings.ToLower(energy)+"]") })
		if at >= 0 {
			dice, _, _ := strings.Cut(a.extra[at].En, " ")
			return dice
		}
	}
	return ""
}
