package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

var unlabelledWeakness = pattern(`(?i)\bvulnerab`)

// readList reads a field that a block may print several times. What the ruleset lacks is noted.
func (m *monster) readList(f field) {
	// A block without the label Weaknesses goes straight on: `Immune fire; Vulnerability cold`.
	if at := unlabelledWeakness().FindStringIndex(f.text); at != nil && (f.topic == immunities || f.topic == resistances) {
		m.readWeaknesses(field{weaknesses, f.label, f.text[at[0]:]})
		f.text = strings.TrimRight(f.text[:at[0]], ",; ")
	}
	switch f.topic {
	case abilities, aura:
		for _, item := range items(f.text) {
			m.readAbility(f, item)
		}
	case senses:
		m.readSenses(f)
	case spellResistance:
		m.readSpellResistance(f)
	case immunities:
		m.omit(f.label, slices.DeleteFunc(parts(f.text), m.addImmunity)...)
	case weaknesses:
		m.readWeaknesses(f)
	case resistances:
		m.readResistances(f)
	case spells:
		m.readSpells(f)
	case combatGear:
		for _, item := range items(f.text) {
			m.readItem(f.label, item)
		}
	case gear:
		m.omitMinor(f.label, f.text)
	default:
	}
}

var (
	abilityName = pattern(`^(?:br?\. )?[\pL' -]*`)
	constant    = pattern(`(?i)constant|at all times|always|ständig|dauerhaft`)
	damageDice  = pattern(rolled + `(?: ?[+-] ?\d{1,4}\b)?`)
)

// readAbility reads one item of a list: as a field of the monster or of its weapons, or else as an ability of its own.
func (m *monster) readAbility(f field, item string) {
	name := strings.TrimSpace(abilityName().FindString(item))
	if m.addField(item) {
		return
	}
	if m.isModelled(name) && m.powerNamed(name) == nil {
		m.omitInPart(f.label, item)
		return
	}
	var place occasion
	if f.topic == aura {
		place = asAura
	} else if m.ridesAlready(name) {
		place = onHit
	}
	detail := strings.NewReplacer("(", ", ", ")", "").Replace(item[len(abilityName().FindString(item)):])
	if p := m.gain(name, detail, place); p == nil {
		m.omit(f.label, item)
	} else if p.partial {
		m.omitInPart(f.label, item)
	}
}

// addField reports whether fields model all of an ability. Most are read by the type of their field.
func (m *monster) addField(item string) bool {
	name := abilityName().FindString(item)
	detail := strings.TrimSpace(item[len(name):])
	ability, rider := d20().abilities[key(name)], d20().riders[key(name)]
	switch {
	case m.hasTraits(item):
		return m.model(name)
	case name == "":
		return hatedFoes().FindString(item) == item && m.addHatred("hatred", item)
	case ability.En == "regeneration":
		return m.addRegeneration(name, detail)
	case rider.En == "rend":
		return m.addRend(name, detail)
	case rider.En == "grab":
		return m.addGrab(name, detail)
	case typeOf("weapon", rider) == "flag":
		return detail == "" && slices.ContainsFunc(m.attacks(), func(a *attack) bool { return holds(a.riders, rider.En) }) && m.model(name)
	case !rider.IsZero():
		return m.addToWeapons(name, rider, detail)
	}
	switch typeOf("combatant", ability) {
	case "flag":
		// The books also use this name for an invisibility that ends with an attack, and then describe it.
		// So an excerpt without any descriptions leaves open which is meant.
		text := m.describe(name)
		always := ability.En != "natural_invisibility" || text == "" && m.described != nil || constant().MatchString(text)
		return always && m.addPower(name, ability, message.Text{}) && detail == ""
	case "dice":
		return m.addDice(name, ability, detail)
	case "integer":
		n, condition, ok := number(detail)
		return ok && n > 0 && condition == "" && m.addPower(name, ability, count(n))
	case "length":
		distance, ok := feet(detail)
		return ok && m.addPower(name, ability, measure(distance))
	default:
		return m.addPeculiar(name, detail)
	}
}

// addPeculiar reads the abilities that the ruleset has under no name of their own, or in a form of their own.
func (m *monster) addPeculiar(name, detail string) bool {
	n, _, isNumber := number(detail)
	switch key(name) {
	case "rake", "krallen":
		return m.addRake(name, detail)
	case "rockthrowing", "felsenwerfen", "steinewerfen":
		return m.addRockThrowing(name, detail)
	case "amorphous", "amorph", "formlos":
		m.immune = union(m.immune, d20().afflictions.all("criticals sneak")...)
		return m.model(name)
	case "bloodrage", "bloodfrenzy", "blutrausch", "rage":
		return m.addBloodRage(name, detail) || m.addFeature(name, detail)
	case "hatred":
		return m.addHatred(name, m.describe(name))
	case "createspawn":
		return m.addSpawn(name)
	case "staggered", "wankend":
		m.innate = union(m.innate, term("condition", "staggered"))
		return m.model(name)
	case "channelresistance", "resistenzgegenfokussieren":
		return isNumber && m.addSaveBonus("channel", n) && m.model(name)
	case "superiortwoweaponfighting", "multiweaponmastery": // which spare it penalties that the printed attacks do not show
		return m.melee != nil && m.model(name)
	case "powerfulblows": // whose Strength is in the printed damage
		return m.melee != nil && m.model(name)
	case "bravery", "tapferkeit":
		return isNumber && m.addSaveBonus("fear", n) && m.model(name)
	default:
		return m.addFeature(name, detail) || m.addWounding(name) || m.addWard(name, detail)
	}
}

var (
	woundEnrages = pattern(`(?i)takes damage[^.]* (?:rage|frenzy)\b`)
	rageStrength = pattern(`(?i)\+(\d) (?:to )?Strength`)
)

// addBloodRage reads the universal rule, or a rage by another name whose description says that a wound sets it off.
func (m *monster) addBloodRage(printed, detail string) bool {
	text, strength := m.describe(printed), 2
	if match := rageStrength().FindStringSubmatch(text); match != nil && woundEnrages().MatchString(text) {
		strength = integer(match[1])
	} else if text != "" || key(printed) == "rage" {
		return false
	}
	return detail == "" && m.addPower(printed, stat("blood_rage"), count(strength))
}

// addPower adds an entry, unless the block has printed that ability before.
func (m *monster) addPower(printed string, name word, value message.Text) bool {
	m.powers.set(name, value)
	return m.model(printed)
}

func (m *monster) addDice(printed string, name word, detail string) bool {
	// Its description may have the dice, unless that is about whoever strikes it.
	if text := m.describe(printed); detail == "" && !strikesIt().MatchString(text) {
		detail = damageDice().FindString(text)
	}
	dice := damageDice().FindString(detail)
	before, after, _ := strings.Cut(detail, dice)
	if m.attacksIn(before) != nil {
		before = ""
	}
	after = strings.NewReplacer("damage", "", "Schaden", "").Replace(after)
	// The energy of a constriction comes once in each turn of a hold.
	if energy, ok := strings.CutPrefix(after, " plus "); ok && name.En == "constrict" {
		if p := newPower(printed, strings.TrimSuffix(energy, ")"), "", inHold); p != nil && !p.partial && p.has("type") {
			m.abilities, after = append(m.abilities, p), ""
		}
	}
	if name.En == "death_roll" {
		after = strings.Replace(after, "plus trip", "", 1)
	}
	if name.En == "heat" {
		after = strings.Replace(after, "fire", "", 1)
	}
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

// readDescriptions reads the abilities that only the text below a block mentions.
func (m *monster) readDescriptions() {
	label := message.New("Special Abilities", "Besondere Fähigkeiten")
	for _, d := range m.described {
		if m.isModelled(d.name) || m.isNoted(d.name) || m.hasTraits(d.name) || m.addField(d.name) {
			continue
		}
		// What describes an attack must not become a second way to make it.
		var p *power
		if !slices.ContainsFunc(m.attacks(), func(a *attack) bool { return sameAbility(a.name, d.name) }) {
			p = m.gain(d.name, "", "")
		}
		if p == nil || p.partial {
			m.note(omission{label: label, item: d.name, partial: p != nil, minor: p == nil && isMinor(d.name)})
		}
	}
}
