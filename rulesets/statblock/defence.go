package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

func (m *monster) readDefence(b *block) {
	m.readHitPoints(b.field(hitPoints))
	m.readArmorClass(b.field(armorClass))
	for i, name := range []string{"fort", "ref", "will"} {
		f := b.field(fortitude + topic(i))
		if n, rest, ok := m.readBonus(&m.saves, stat(name), f); ok {
			m.readSaveBonuses(f.label, n, rest)
		}
	}
	m.readReduction(b.field(reduction))
}

// readBonus reads a plain number, and returns it with what follows, which holds only in some circumstances.
func (m *monster) readBonus(line *entries, name word, f field) (n int, rest string, ok bool) {
	var value message.Text
	if n, rest, ok = number(f.text); ok {
		value = bonus(n)
	}
	m.declare(line, name, value)
	return n, strings.TrimLeft(rest, ",;/ "), ok
}

var (
	thousands  = pattern(`^(\d{1,3})[,.](\d{3})\b`)
	statedDice = pattern(`(\d{1,3}) (?:HD|TW)`)
	hitDice    = pattern(`(\d{1,3})[dDwW]\d`)
)

func ungrouped(text string) string { return thousands().ReplaceAllString(text, "$1$2") }

func (m *monster) readHitPoints(f field) {
	hp, rest, _ := number(ungrouped(f.text))
	_, dice, after := bracket(rest)
	counts := statedDice().FindAllStringSubmatch(dice, 1)
	if counts == nil {
		counts = hitDice().FindAllStringSubmatch(dice, -1)
	}
	level := 0
	for _, match := range counts {
		level += integer(match[1])
	}
	if level > 0 {
		m.body.add(stat("level"), count(level))
		rest = after
	}
	m.defence.add(stat("hp"), count(hp))
	m.readList(field{abilities, f.label, rest})
}

var (
	touchClass      = pattern(`(?i)(?:touch|Berührung)(?: AC)?:? ?(` + signed + `)`)
	flatFootedClass = pattern(`(?i)(?:f ?lat[- ]*foot\pL*(?: AC)?|Fu(?:ß|ss)(?: erwischt)?|\bFF):? ?(` + signed + `)`)
	circumstantial  = pattern(`(?i)\b(?:vs|against|with|when|while|gegen|mit|bei)\b`)
)

func (m *monster) readArmorClass(f field) {
	m.ac, _, _ = number(f.text)
	m.defence.add(stat("ac"), count(m.ac))
	m.declare(&m.defence, stat("touch"), captured(touchClass().FindStringSubmatch(f.text)))
	m.declare(&m.defence, stat("flat_footed_ac"), captured(flatFootedClass().FindStringSubmatch(f.text)))
	var seen []word
	for _, part := range items(strings.NewReplacer("(", ";", ")", ";").Replace(f.text)) {
		n, source, _ := number(part)
		name, isBonus := d20().armorBonuses.find(source)
		switch {
		case circumstantial().MatchString(part):
			m.omit(f.label, part)
		case isBonus && !slices.Contains(seen, name):
			m.armor.add(name, count(n))
			seen = append(seen, name)
		case (key(source) == "dex" || key(source) == "ge") && 0 <= n && n < m.dexterity && !holds(seen, "max_dex"):
			seen = append(seen, stat("max_dex"))
			m.armor.add(seen[len(seen)-1], count(n))
		}
	}
}

func captured(match []string) message.Text {
	if match == nil {
		return message.Text{}
	}
	return count(integer(match[1]))
}

var needsAll = pattern(` (?:and|und) `)

// readReduction reads `10/magic and silver`. No weapon has a type that the ruleset lacks, such as epic.
func (m *monster) readReduction(f field) {
	amount, rest, ok := number(f.text)
	if !ok || amount < 0 {
		return
	}
	m.protection.add(stat("dr"), count(amount))
	if further := strings.IndexAny(mask(rest), ";(0123456789"); further >= 0 {
		m.readList(field{abilities, f.label, strings.Join(slices.DeleteFunc(items(rest[further:]), m.addReduction), ", ")})
		rest = strings.TrimSuffix(rest[:further], f.label+" ")
	}
	types, unknown := typesOf(parts(rest))
	if unknown != nil {
		m.omit(f.label, unknown...)
	}
	if !needsAll().MatchString(rest) {
		m.protection.addList(stat("bypass"), types)
	} else if unknown == nil {
		m.protection.addList(stat("bypass_all"), types)
	}
}

// addReduction adds a further damage reduction, if one type overcomes it.
func (m *monster) addReduction(item string) bool {
	amount, rest, ok := number(strings.TrimPrefix(item, "DR "))
	types, unknown := typesOf(parts(rest))
	if !ok || amount < 0 || len(types) != 1 || unknown != nil {
		return false
	}
	m.reductions = append(m.reductions, types[0], count(amount))
	return true
}

var typeNoise = pattern(`(?i)^/ ?|^(?:to|gegen) |[- ]?(?:aligned )?(?:damage|weapons?|spells?|effects?|schaden|waffen|zauber)$`)

// typesOf sorts printed words into types of damage and the rest.
func typesOf(printed []string) (types []word, unknown []string) {
	for _, item := range printed {
		name := typeNoise().ReplaceAllString(item, "")
		if found, ok := d20().energies.find(name); ok {
			types = union(types, found)
		} else if found, ok := d20().damageTypes.find(name); ok {
			types = union(types, found)
		} else {
			unknown = append(unknown, strings.TrimLeft(item, "/ "))
		}
	}
	return types, unknown
}

var resistance = pattern(`^(.*\pL) ?(\d{1,4})$`)

// readResistances reads `acid 10, cold 10`, and `acid and cold 10` as the same.
func (m *monster) readResistances(f field) {
	var waiting []string
	for _, part := range parts(f.text) {
		match := resistance().FindStringSubmatch(part)
		if match == nil {
			waiting = append(waiting, part)
			continue
		}
		types, unknown := typesOf(append(waiting, match[1]))
		for _, resisted := range types {
			m.resist = append(m.resist, resisted, count(integer(match[2])))
		}
		m.omit(f.label, unknown...)
		waiting = nil
	}
	m.omit(f.label, waiting...)
}

// addImmunity reports whether the ruleset models all of an immunity.
func (m *monster) addImmunity(item string) bool {
	switch key(typeNoise().ReplaceAllString(item, "")) {
	case "fear", "furcht":
		m.immune = union(m.immune, d20().afflictions.all("fear shaken frightened panicked")...)
		return true
	case "weapon", "waffen":
		m.immune = union(m.immune, d20().damageTypes.all("bludgeoning piercing slashing")...)
		return true
	case "magic", "magie": // spells, not magic weapons
		m.immune = union(m.immune, term("immunity", "spells"))
		return true
	}
	if m.hasTraits(item) {
		return true
	}
	types, _ := typesOf([]string{item})
	for _, g := range []glossary{d20().afflictions, d20().maneuvers} {
		for _, name := range []string{item, typeNoise().ReplaceAllString(item, "")} {
			if found, ok := g.find(name); ok {
				types = append(types, found)
			}
		}
	}
	m.immune = union(m.immune, types...)
	return types != nil
}

var vulnerability = pattern(`(?i)^(?:vulnerab\pL+|verwundbar\pL*|empfindlich\pL*|anfällig\pL*)(?: (?:to|gegen|gegenüber|für))? | vulnerability$`)

// readWeaknesses reads `vulnerability to cold and fire, light blindness`.
func (m *monster) readWeaknesses(f field) {
	for _, part := range parts(f.text) {
		if energy, ok := d20().energies.find(typeNoise().ReplaceAllString(vulnerability().ReplaceAllString(part, ""), "")); ok {
			m.vulnerable = union(m.vulnerable, energy)
		} else {
			m.omit(f.label, part)
		}
	}
}
