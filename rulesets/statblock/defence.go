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
	m.protection.readReduction(b.field(reduction), m.features.readList)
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
	m.features.readList(field{abilities, f.label, rest})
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
			m.notes.omit(f.label, part)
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

var saveBonus = pattern(`(?i)\(?([+-] ?\d{1,2})(?: [\pL ]{1,30}?)? (?:vs\.?|against|gegen) `)

// readSaveBonuses reads the `+2 vs. poison and spells` after a save. In brackets, a number above the save is the total.
func (m *monster) readSaveBonuses(label string, save int, text string) {
	found := saveBonus().FindAllStringSubmatchIndex(text, -1)
	lead := text
	if found != nil {
		lead = text[:found[0][0]]
	}
	if strings.ContainsAny(lead, "0123456789") {
		m.features.readList(field{abilities, label, lead})
	}
	for i, at := range found {
		end := len(text)
		if i+1 < len(found) {
			end = found[i+1][0]
		}
		n := integer(text[at[2]:at[3]])
		if text[at[0]] == '(' && n > save && save > 0 {
			n -= save
		}
		for _, danger := range parts(strings.Trim(text[at[1]:end], " ,;()")) {
			if danger = strings.TrimPrefix(danger, "and "); !m.protection.addSaveBonus(danger, n) {
				m.notes.omit(label, bonus(n).En+" vs. "+danger)
			}
		}
	}
}
