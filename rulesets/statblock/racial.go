package statblock

import (
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

var (
	hatedFoes = pattern(`(?i)\+1 (?:racial )?(?:bonus )?(?:on|to) attacks?(?: rolls?)? (?:against|vs\.?) (?:humanoid creatures of the )?` +
		`(\pL+)(?: (?:and|or) (\pL+))? (?:humanoids|subtypes?)\b`)
	asSubtype = strings.NewReplacer("dwarven", "dwarf", "elven", "elf")
)

// addHatred reads `+1 on attack rolls against goblinoid and orc humanoids`, as an item or in a description.
func (m *monster) addHatred(printed, text string) bool {
	match := hatedFoes().FindStringSubmatch(text)
	if match == nil {
		return false
	}
	var subtypes []message.Text
	for _, name := range strings.Fields(asSubtype.Replace(strings.ToLower(match[1] + " " + match[2]))) {
		subtypes = append(subtypes, message.Verbatim(lang.QuoteText(name)))
	}
	return m.addPower(printed, stat("hatred"), bracketed(subtypes))
}

var (
	spawning = pattern(`(?i)^(?:an?y?) humanoids?(?: creatures?)? [^.]{0,20}(?:slain|killed) by (?:an?|the) ([\pL -]+?)(?:'s [\pL ]+?)? ` +
		`becomes? (?:an? )?([\pL -]+?)(?: itself| themselves| under the control of its killer)? in (?:only )?(` + rolled + `) rounds\.`)
	lesserSpawn = pattern(`(?i)-2 penalty on all d20 rolls[^.]* -2 hp per HD([^.]*)\.`)
)

// addSpawn reads a description by which the slain soon rise as the like of their slayer.
func (m *monster) addSpawn(printed string) bool {
	text := m.describe(printed)
	match := spawning().FindStringSubmatch(text)
	if match == nil || !sameAbility(match[1], match[2]) {
		return false
	}
	m.addPower(printed, stat("create_spawn"), formula(match[3]))
	lesser := lesserSpawn().FindStringSubmatch(text)
	if lesser == nil {
		return len(sentences(text)) == 1
	}
	m.powers.set(stat("lesser_spawn"), message.Text{})
	return lesser[1] == ""
}
