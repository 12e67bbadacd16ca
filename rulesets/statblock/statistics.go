package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

var score = pattern(`(?i)\b(Str|Dex|Con|Int|Wis|Cha|ST|GE|KO|IN|WE|CH):? ?(\d{1,3}|[-—])`)

func (m *monster) readScores(f field) {
	printed := map[string]string{}
	m.spellbook.modifier = -5
	for _, match := range slices.Backward(score().FindAllStringSubmatch(mask(f.label+" "+f.text), -1)) {
		printed[strings.ToLower(match[1])] = match[2]
	}
	for _, name := range []word{stat("str"), stat("dex"), stat("con"), stat("int"), stat("wis"), stat("cha")} {
		text := printed[name.En] + printed[name.De]
		n, _, isNumber := number(text)
		var value message.Text
		if isNumber {
			value = count(n)
		} else if text != "" {
			value = message.New("none", "keine")
		}
		m.declare(&m.scores, name, value)
		if isNumber && name.En == "dex" {
			m.dexterity = n/2 - 5
		} else if isNumber && slices.Contains([]string{"int", "wis", "cha"}, name.En) {
			m.spellbook.modifier = max(m.spellbook.modifier, n/2-5)
		}
	}
}

// superscript marks a bonus feat, a mythic one or the book that holds it.
var superscript = pattern(`(\p{Ll}|\)) ?\p{Lu}{1,4}\d?( ?\(|$)`)

// shortenedRanks spells out what a crowded block abbreviates.
var shortenedRanks = strings.NewReplacer("Imp. ", "Improved ", "Impr. ", "Improved ", "Gr. ", "Greater ", "Grtr. ", "Greater ")

func (m *monster) readFeats(f field) {
	for _, item := range items(f.text) {
		item = superscript().ReplaceAllString(item, "$1$2")
		name, _, _ := bracket(shortenedRanks.Replace(item))
		if feat, ok := d20().feats.find(name); ok {
			m.feats = union(m.feats, feat)
		} else if _, counted := countedFeats().find(name); !counted && len(key(name)) > 2 {
			m.notes.omit(f.label, item)
		}
	}
}

var skillTotal = pattern(`^([\pL -]+?) ?([+-] ?\d{1,3})`)

func (m *monster) readSkills(f field) {
	var seen []word
	for _, item := range items(f.text) {
		if match := skillTotal().FindStringSubmatch(item); match != nil {
			if skill, ok := d20().skills.find(match[1]); ok && !slices.Contains(seen, skill) {
				m.skills.add(skill, bonus(integer(match[2])))
				seen = append(seen, skill)
			}
		}
	}
}

var counted = pattern(`(?i)includ|reflect|factored|already|calculated|eingerechnet|enthalten`)

// dropCountedFeats takes away the feats that trade one number for another, where the block says that its numbers include them.
func (m *monster) dropCountedFeats(text string) {
	for _, sentence := range sentences(text) {
		for _, at := range counted().FindAllStringIndex(sentence, -1) {
			const near = 50
			around := key(tail(sentence[:at[0]], near) + head(sentence[at[0]:], near))
			m.feats = slices.DeleteFunc(m.feats, func(feat word) bool {
				trades := slices.Contains([]string{"power_attack", "deadly_aim", "combat_expertise", "rapid_shot"}, feat.En)
				if !trades || !strings.Contains(around, key(feat.En)) && !strings.Contains(around, key(feat.De)) {
					return false
				}
				m.notes.assume("%s is in the printed numbers, so it is always on.", "%s ist in den Werten enthalten und gilt daher immer.", feat)
				return true
			})
		}
	}
}
