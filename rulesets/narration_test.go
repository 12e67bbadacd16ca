package rulesets_test

import (
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang/message"
)

func TestWhatMonstersAndFeatsNarrate(t *testing.T) {
	const others = `end
		spell "Mage Magic Missile" like "Magic Missile" { uses 2 }
		ability Chill { acts_on hit, saps [str, 1] }
		ability "Mage hex" { range 30 ft, damage 2 }
		weapon Sucker { damage 0, attack +9, touch, attach }
		weapon Touch { damage 0, touch, on_hit Chill }
		combatant Mage {
			side a, hp 9, caster_level 1, spells ["Mage Armor", "Mage Magic Missile"], weapons [Sword, Touch, Sucker], feats [cleave, spring_attack]
			level 5, abilities ["Mage hex", frightful_presence], channel 1d6
		}
		combatant C { side b, hp 60 }
		start rolls Mage.initiative 20, A.initiative 1, B.initiative 2, C.initiative 3
		`
	for _, c := range []struct{ script, want, unwanted string }{
		{`Mage cast "Mage Magic Missile" B`, "Mage casts Magic Missile on B", "Mage Magic Missile"},
		{`Mage cast "Mage Armor" Mage`, "Mage casts Mage Armor", "casts Armor"},
		{"Mage cleave B, C rolls attack 11 11", "Mage cleaves on into C", "into B"},
		{"Mage spring_attack B rolls attack 11", "Mage springs at B", "swoops"},
		{"Mage attack B with Touch rolls attack 15", "B takes 1 Str damage", "Damage\t"},
		{"Mage attack B with Sucker rolls attack 15", "Mage is now attached", "Damage\t"},
		{`Mage use "Mage hex" B`, "\nHex deals 2 damage", "Mage hex"},
		{"hurt Mage 2\nMage channel heal", "\nChannelled energy heals", "channelled"},
		{"Mage pass\nC pass", "C is exposed to frightful presence", "frightful_presence"},
	} {
		told := strings.Join(narrated(t, "d20", "", others+c.script, message.English), "\n")
		if !strings.Contains(told, c.want) || strings.Contains(told, c.unwanted) {
			t.Errorf("%s: want %q and no %q in\n%s", c.script, c.want, c.unwanted, told)
		}
	}
}
