package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// readList reads a field that a block may print several times. What the ruleset lacks is noted.
func (m *monster) readList(f field) {
	switch f.topic {
	case abilities:
		m.omit(f.label, slices.DeleteFunc(items(f.text), m.addAbility)...)
	case immunities:
		m.omit(f.label, slices.DeleteFunc(parts(f.text), m.addImmunity)...)
	case weaknesses:
		m.readWeaknesses(f)
	case resistances:
		m.readResistances(f)
	case spells, gear, unmodelled:
		m.omit(f.label, f.text)
	default:
	}
}

var (
	abilityName = pattern(`^[\pL' -]*`)
	damageDice  = pattern(rolled + `(?: ?[+-] ?\d{1,4}\b)?`)
)

// addAbility reports whether the ruleset models all of an ability. Most are read by the type of their field.
func (m *monster) addAbility(item string) bool {
	name := abilityName().FindString(item)
	detail := strings.TrimSpace(item[len(name):])
	switch ability := d20().abilities[key(name)]; {
	case ability.En == "regeneration":
		return m.addRegeneration(name, detail)
	case d20().riders[key(name)].En == "rend":
		return m.addRend(name, detail)
	case typeOf("combatant", ability) == "flag":
		return m.addPower(name, ability, message.Text{}) && detail == ""
	case typeOf("combatant", ability) == "dice":
		return m.addDice(name, ability, detail)
	case typeOf("combatant", ability) == "integer":
		n, condition, ok := number(detail)
		return ok && n > 0 && condition == "" && m.addPower(name, ability, count(n))
	}
	switch key(name) {
	case "rockthrowing", "felsenwerfen", "steinewerfen":
		return m.addRockThrowing(name, detail)
	case "amorphous", "amorph", "formlos":
		m.immune = union(m.immune, d20().afflictions.all("criticals sneak")...)
		return m.model(name)
	}
	m.addTraits(traitsOf().ReplaceAllString(item, ""))
	return false
}

// addPower adds an entry, unless the block has printed that ability before.
func (m *monster) addPower(printed string, name word, value message.Text) bool {
	if !m.powers.has(name) {
		m.powers.add(name, value)
	}
	return m.model(printed)
}

func (m *monster) addDice(printed string, name word, detail string) bool {
	dice := damageDice().FindString(detail)
	before, after, _ := strings.Cut(detail, dice)
	if dice == "" || notHitPoints().MatchString(strings.TrimSpace(after)) {
		return false
	}
	return m.addPower(printed, name, formula(dice)) && key(before+after) == ""
}

func (m *monster) addRegeneration(printed, detail string) bool {
	name := stat("regeneration")
	n, rest, _ := number(detail)
	if n < 1 || m.powers.has(name) {
		return false
	}
	_, banes, _ := bracket(rest)
	types, unknown := typesOf(parts(banes))
	m.addPower(printed, name, count(n))
	m.powers.addList(stat("stopped_by"), types)
	return unknown == nil
}

// addRend gives `(2 claws, 1d6+7)` to the attack that it names, or else to the first that is made twice.
func (m *monster) addRend(printed, detail string) bool {
	dice := damageDice().FindString(detail)
	twice := slices.DeleteFunc(m.attacks(), func(a *attack) bool { return a.times*len(a.bonuses) < 2 || a.increment > 0 })
	_, after, _ := strings.Cut(detail, dice)
	if dice == "" || len(twice) == 0 || notHitPoints().MatchString(strings.TrimSpace(after)) {
		return false
	}
	named := slices.IndexFunc(twice, func(a *attack) bool { return strings.Contains(key(detail), key(a.name)) })
	twice[max(0, named)].rend = formula(dice)
	return m.model(printed) && key(after) == ""
}

func (m *monster) addRockThrowing(printed, detail string) bool {
	increment, _ := feet(detail)
	modelled := false
	for _, a := range m.attacks() {
		if a.rock && a.increment > 0 && increment > 0 {
			a.increment, modelled = increment, m.model(printed)
		}
	}
	return modelled
}

var describedAbility = pattern(`((?:\p{Lu}[\pL'-]* (?:(?:of|the|and|to|in|from|with|des|der) )*){1,4})\((?:Ex|Su|Sp|AF|ÜF|ZF)\)`)

var abilitiesHeading = pattern(`(?i)^.*(?:Special Abilities|Besondere Fähigkeiten) `)

// readProse notes the abilities that only the descriptions below a block mention.
func (m *monster) readProse(text string) {
	var described []string
	for _, match := range describedAbility().FindAllStringSubmatch(text, maxAttacks) {
		if name := strings.TrimSpace(abilitiesHeading().ReplaceAllString(match[1], "")); !m.mentions(name) {
			described = append(described, name)
		}
	}
	m.omitUnder(message.New("Special Abilities", "Besondere Fähigkeiten"), described)
}
