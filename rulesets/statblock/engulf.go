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

// readInside reads the `plus paralysis` of an engulf.
func (p *power) readInside(t *passage) {
	for match := t.take(alsoInside); match != nil; match = t.take(alsoInside) {
		p.inside = append(p.inside, match[1])
	}
}

// readEngulfing reads a description that retells the universal rule: its save, and what awaits the engulfed.
func (p *power) readEngulfing(description string) bool {
	if !movesOver().MatchString(description) || !savingThrow().MatchString(description) {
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
func (r *repertoire) fillEngulfing() {
	for _, p := range r.powers {
		for _, name := range p.inside {
			if other := r.named(name); other != nil && other.actsOn(onHit) {
				inner := other.clone()
				inner.name = p.name + " " + other.name
				p.also = append(p.also, inner)
			} else if dice := r.arsenal.extraDice(name); dice != "" {
				p.setDamage(dice, name)
			} else {
				r.notes.note(omission{label: message.New("Special Attacks", "Besondere Angriffe"), item: p.name, partial: true})
			}
		}
	}
}

// extraDice returns what an attack adds of an energy, or nothing.
func (s *arsenal) extraDice(energy string) string {
	for _, a := range s.attacks() {
		at := slices.IndexFunc(a.extra, func(extra message.Text) bool { return strings.HasSuffix(extra.En, " ["+strings.ToLower(energy)+"]") })
		if at >= 0 {
			dice, _, _ := strings.Cut(a.extra[at].En, " ")
			return dice
		}
	}
	return ""
}
