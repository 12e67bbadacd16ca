package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// attacksIn returns the attacks that a text names, or nil.
func (m *monster) attacksIn(text string) []*attack {
	var words []string
	for _, w := range anyWord().FindAllString(text, -1) {
		words = append(words, key(singular(w)))
	}
	var named []*attack
	for _, a := range m.attacks() {
		own := anyWord().FindAllString(a.name, -1)
		if len(own) > 0 && (slices.Contains(words, key(singular(own[len(own)-1]))) || a.natural && slices.Contains(words, key(own[0]))) {
			named = append(named, a)
		}
	}
	return named
}

// ridesAlready reports whether any attack is printed with an ability.
func (m *monster) ridesAlready(name string) bool { return m.bearersOf(name) != nil }

func (m *monster) bearersOf(name string) []*attack {
	var bearers []*attack
	for _, a := range m.attacks() {
		if slices.ContainsFunc(a.unread, func(part string) bool { return sameAbility(m.riderName(part), name) }) {
			bearers = append(bearers, a)
		}
	}
	return bearers
}

// riderName returns the name of the ability that a part of an attack's bracket stands for.
func (m *monster) riderName(part string) string {
	if match := sapping().FindStringSubmatch(part); match != nil {
		return m.sapName(match)
	}
	return abilityName().FindString(part)
}

// readRiders gives each attack what its bracket names besides damage. The lists of abilities must have been read.
func (m *monster) readRiders() {
	for _, a := range m.attacks() {
		for _, part := range a.unread {
			item := part + " (" + a.name + ")"
			switch p, known := m.rider(a, part); {
			case p != nil && p.partial:
				m.omitInPart(a.label, item)
			case p == nil && !known:
				m.omit(a.label, item)
			}
		}
	}
}

var bleeds = pattern(`(?i)^(?:(` + quantity + `) (?:points? of )?(?:bleed|Blutung)(?: damage)?|(?:bleed|Blutung) \(?(` + quantity + `)\)?)$`)

// rider returns the ability that a part of an attack's bracket stands for, or whether it is modelled in another way.
func (m *monster) rider(a *attack, part string) (p *power, known bool) {
	if match := bleeds().FindStringSubmatch(part); match != nil {
		a.special.set(property("bleed"), formula(spelled(match[1]+match[2])))
		return nil, m.model("bleed")
	}
	if p = m.saveAgainstDamage(a, part); p != nil {
		return p, false
	}
	name, detail, _ := bracket(part)
	if match := sapping().FindStringSubmatch(part); match != nil {
		name, detail = m.sapName(match), part
		if m.describe(name) == "" {
			name = a.name + " " + name
		}
	} else if m.powerNamed(name) == nil && m.isModelled(name) {
		return nil, true
	}
	if p = m.gain(name, detail, onHit); p != nil && p.actsOn(onHit) && !slices.Contains(p.bearers, a) {
		p.bearers = append(p.bearers, a)
	}
	return p, false
}

var halvingSave = pattern(`(?i)^(?:` + saveName + ` (?:DC|SG) \d{1,3}|(?:DC|SG) \d{1,3} ` + saveName + `) (?:for )?(?:half|halves|halbiert)$`)

// saveAgainstDamage reads the `Fort DC 18 half` after a touch. A weapon allows no save, so its damage moves into an ability.
func (m *monster) saveAgainstDamage(a *attack, part string) *power {
	if !halvingSave().MatchString(part) || !a.touch || a.damage == count(0) || a.extra != nil {
		return nil
	}
	p := &power{name: a.name + " damage", occasions: []occasion{onHit}, bearers: []*attack{a}}
	p.readSave(&passage{part})
	p.set("damage", a.damage)
	p.fields.addIf(!a.energy.IsZero(), term("ability", "type"), a.energy)
	a.damage, m.abilities = count(0), append(m.abilities, p)
	return p
}

// sapName returns the name under which the books describe ability damage, such as `Wisdom drain`.
func (m *monster) sapName(match []string) string {
	score, _ := d20().scores.find(match[3])
	manner := "damage"
	if key(match[5]) == "drain" {
		manner = "drain"
	}
	for _, d := range m.described {
		first, rest, _ := strings.Cut(d.name, " ")
		if named, _ := d20().scores.find(first); named == score && key(rest) == manner {
			return d.name
		}
	}
	return strings.TrimSpace(match[3] + " " + match[5])
}

// addToWeapons reads an ability that is a field of some attacks, such as `pull (tongue, 5 feet)`.
func (m *monster) addToWeapons(printed string, field word, detail string) bool {
	bearers := m.attacksIn(detail)
	if bearers == nil {
		bearers = m.bearersOf(printed)
	}
	if bearers == nil && field.En == "powerful_charge" {
		bearers = m.rammingAttacks()
	}
	var value message.Text
	if distance, ok := feet(detail); ok && typeOf("weapon", field) == "length" {
		value = measure(distance)
	} else if match := lastAmount().FindStringSubmatch(detail); match != nil && typeOf("weapon", field) == "dice" {
		value = formula(match[1])
	}
	if bearers == nil || value.IsZero() {
		return false
	}
	for _, a := range bearers {
		a.special.set(field, value)
	}
	return m.model(printed)
}

// rammingAttacks returns what a charge strikes with where the block does not say: the gore, or the only attack in melee.
func (m *monster) rammingAttacks() []*attack {
	if all := slices.Concat(m.melee...); len(all) == 1 {
		return all
	}
	return m.attacksIn("gore")
}

var lastAmount = pattern(`(?:^|[ (])(` + rolled + `(?: ?[+-] ?\d{1,4})?|\d{1,3})\)?$`)

var rakes = pattern(`^\((.*?[+-]\d{1,3}),? \(?(.*?)\)+$`)

// addRake reads `(2 claws +10, 1d8+6)`.
func (m *monster) addRake(printed, detail string) bool {
	match := rakes().FindStringSubmatch(detail)
	if match == nil || m.rake != nil {
		return false
	}
	found, _ := cutAttacks(match[1] + " (" + match[2] + ")")
	if len(found) != 1 {
		return false
	}
	m.rake = m.readAttack(field{topic: melee}, found[0], 0)
	m.rake.name, m.rake.natural = strings.TrimSpace(printed), true
	return m.model(printed) && m.rake.unread == nil
}

// addGrab reads `(Large)`, the largest size that it grabs.
func (m *monster) addGrab(printed, detail string) bool {
	if key(detail) == "anysize" {
		detail = "colossal"
	}
	size, ok := d20().sizes.find(detail)
	return ok && m.addPower(printed, stat("grabs_up_to"), size)
}

var keepsBleeding = pattern(`(?i)^(?:any|a)(?: living)? creature (?:damaged|hit|wounded) by [^.]*bleed[^.]* (\d{1,2}) hit points? (?:per|each) round`)

// addWounding reads a description by which every wound bleeds.
func (m *monster) addWounding(name string) bool {
	match := keepsBleeding().FindStringSubmatch(m.describe(name))
	if match == nil {
		return false
	}
	for _, a := range m.attacks() {
		a.special.set(property("bleed"), formula(match[1]))
	}
	return m.model(name)
}
