package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

func (m *monster) readOffence(b *block) {
	m.readSpeed(b.field(speed))
	m.readReach(b.field(reach))
	if _, rest, ok := m.readBonus(&m.offence, stat("initiative"), b.field(initiative)); ok && strings.ContainsAny(rest, "0123456789") {
		m.notes.omitMinor(b.field(initiative).label, rest)
	}
	var base message.Text
	if n, _, ok := number(b.field(baseAttack).text); ok {
		base = bonus(max(0, n))
	}
	m.declare(&m.offence, stat("bab"), base)
	m.readManeuverBonus(b.field(maneuverBonus))
	m.readManeuverDefence(b.field(maneuverDefence))
}

var (
	flight           = pattern(`(?i)\b(?:fly|fliegen)\b`)
	unseparatedSpeed = pattern(`(ft\.) (fly|swim|climb|burrow)`)
)

// readSpeed takes the speeds on land and in the air. A creature that has none on land moves on the grid at its first other speed.
func (m *monster) readSpeed(f field) {
	var chosen message.Text
	for _, item := range items(unseparatedSpeed().ReplaceAllString(f.text, "$1, $2")) {
		plain, _, _ := bracket(item)
		distance, ok := feet(plain)
		n, _, onLand := number(plain)
		if !ok && onLand {
			distance, ok = max(0, n), true
		}
		takes := ok && (chosen.IsZero() || chosen == measure(0))
		if takes {
			chosen = measure(distance)
		}
		if ok && flight().MatchString(plain) && !m.body.has(stat("fly")) {
			m.body.add(stat("fly"), measure(distance))
		} else if !takes || !onLand {
			m.notes.omitMinor(f.label, item)
		}
	}
	m.declare(&m.body, stat("speed"), chosen)
}

// readReach reads `5 ft. (10 ft. with glaive)`. A polearm cannot strike close by, as other long attacks can.
func (m *monster) readReach(f field) {
	plain, exceptions, _ := bracket(f.text)
	distance, ok := feet(plain)
	if ok {
		m.body.add(stat("reach"), measure(distance))
	}
	for _, a := range m.arsenal.attacks() {
		// A long reach with no exception has counted the polearm already.
		a.polearm = a.polearm && (distance <= 5 || exceptions != "")
	}
	for _, item := range items(exceptions) {
		farther, ok := feet(item)
		named := slices.DeleteFunc(m.arsenal.named(item), func(a *attack) bool { return a.increment > 0 })
		if !ok || len(named) == 0 {
			m.notes.omit(f.label, item)
			continue
		}
		for _, a := range named {
			if !a.polearm {
				a.special.set(property("reaches"), measure(farther))
			}
		}
	}
}

func (m *monster) readManeuverBonus(f field) {
	n, rest, ok := number(f.text)
	if !ok {
		if f.label == "" {
			m.notes.unprinted = append(m.notes.unprinted, stat("cmb"))
		}
		return
	}
	m.offence.add(stat("cmb"), bonus(n))
	_, exceptions, _ := bracket(rest)
	grabs := slices.ContainsFunc(m.arsenal.attacks(), func(a *attack) bool { return holds(a.riders, "grab") })
	for _, item := range items(exceptions) {
		maneuver, beyond := m.exception(item, n)
		if maneuver.En == "grapple" && grabs {
			beyond -= 4
		}
		if maneuver.IsZero() || beyond != 0 {
			m.notes.omit(f.label, item)
		}
	}
}

var proofAgainst = pattern(`(?i)^(?:can'?t|can ?not) be |^kann nicht | werden$`)

func (m *monster) readManeuverDefence(f field) {
	n, rest, ok := number(f.text)
	switch {
	case ok:
		m.offence.add(stat("cmd"), count(n))
	case f.label == "":
		m.notes.unprinted = append(m.notes.unprinted, stat("cmd"))
	default:
		m.protection.immunize(d20().maneuvers.all("trip grapple bull_rush disarm sunder overrun")...)
	}
	_, exceptions, _ := bracket(rest)
	hasLegs := false
	for _, item := range items(exceptions) {
		maneuver, beyond := m.exception(item, n)
		switch {
		case proofAgainst().MatchString(item):
			m.readList(field{immunities, f.label, proofAgainst().ReplaceAllString(item, "")})
		case maneuver.En == "trip" && beyond > 0 && beyond%2 == 0 && !hasLegs:
			m.body.add(stat("legs"), count(2+beyond/2))
			hasLegs = true
		case maneuver.IsZero() || beyond != 0:
			m.notes.omit(f.label, item)
		}
	}
}

var versus = pattern(`^(?:vs\.?|gegen|bei|beim|im|für|to) `)

// exception reads `24 vs. trip`, and returns by how much that exceeds the plain number and the manoeuvre's feat.
func (m *monster) exception(item string, plain int) (maneuver word, beyond int) {
	n, rest, _ := number(item)
	maneuver, _ = d20().maneuvers.find(versus().ReplaceAllString(strings.ToLower(rest), ""))
	if holds(m.feats, "improved_"+maneuver.En) {
		plain += 2
	}
	return maneuver, n - plain
}
