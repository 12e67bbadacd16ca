package statblock_test

import (
	"testing"

	"github.com/holmgang/holmgang/rulesets/statblock"
)

func magicForms() []form {
	const (
		prepared = bite + "\nWizard Spells Prepared (CL 5th; concentration +7)\n"
		likes    = bite + "\nSpell-Like Abilities (CL 3rd)\n"
		carries  = lastLine + "\nCombat Gear"
	)
	return []form{
		{bite, prepared + "3rd—fireball (2, DC 13)\n1st—magic missileD, alarm\n0 (at will)—ray of frost\nOpposition Schools illusion",
			`caster_level 5, concentration +7 | spells [Fireball, Fireball, "Magic Missile", "Ray of Frost"] | no use in a fight: alarm` + allRead},
		{bite, prepared + "4th—fireball (DC 19), quickened shield, newt's own hex", `like Fireball { level 4, dc 19 } | "Newt quickened Shield" like Shield { level 4, cost swift | unmodelled "newt's own hex"`},
		{bite, prepared + "1st—mage armor, shield\nTactics\nBase Statistics Without mage armor, the newt's statistics are AC 8.",
			"spells Shield | not cast again: Mage Armor"},
		{bite, bite + "\nSorcerer Spells Known (CL 4th)\n2nd (3/day)—blur\n1st (6/day)—shield", "slots [6, 3] | spells [Blur, Shield]"},
		{bite, prepared + "5th—spell resistance\n3rd—fireball, spell resistance\n0 (at will)—daze", "spells [Fireball, Daze] | !spell_resistance"},
		{bite, likes + "At will—spell resistance\n3/day—sleep, burst of speed\n1/day—web", "like Sleep | like Web | !spell_resistance"},
		{bite, prepared + "2nd—Magic Aura, Resist Energy, Spell Immunity, Web\n0—Resistance, Daze", `spells ["Resist Energy", Web, Daze]`},
		{bite, prepared + "1st—shield\nSR 15", "spell_resistance 15"},
		{bite, prepared + "1st—shieldD\nD domain spell; Domains Luck", "spells Shield" + allRead},
		{bite, likes + "At will—blur2nd, web2nd (DC 19)", "like Blur | like Web { dc 19" + allRead},
		{bite, likes + "Constant—see invisibility, detect magic\nAt will—invisibility (self only)\n3/day—sleep (CL 9th), web (in ponds)",
			"see_invisibility | { personal, at_will } | { caster_level 9, uses 3 } | Abilities: part of web (in ponds)"},
		{bite, special + "channel negative energy 4/day (DC 12, 2d6)\nCleric Spells Prepared (CL 3rd)\n2nd—aid",
			`channel 2d6, channel_uses 4, channel_dc 12, channel_negative | converts ["Inflict Light Wounds", "Inflict Moderate Wounds"]`},
		{bite, special + "greater rage (9 rounds/day), smite evil 2/day (+1 attack), favored enemy (elves +4, undead +2)",
			`rage_bonus 6, rage_rounds 9, smite_evil 2 | favored_enemy ["elf", 4, undead, 2]` + allRead},
		{bite, special + "rage (9 rounds/day)\nTactics\nBase Statistics When not raging, it is calm.", "!rage_rounds | Rage is in the printed numbers"},
		{bite, special + "bardic performance 8 rounds/day (fascinate, inspire courage +1)", "inspire_courage 1 | performance_rounds 8 | part of bardic"},
		{bite, "kama flurry of blows +1/+1 (1d6)\nSpecial Attacks flurry of blows, stunning fist (2/day, DC 11)", "!natural primary | stunning_fist 2" + allRead},
		{lastLine, carries + "potions of blur (2), wand of web (7 charges), acid, scroll of knock, tin whistle; Other Gear bedroll",
			`like "Wand of Web" { uses 7 } | items ["Potion of Blur", "Potion of Blur", "Newt Wand of Web", "Acid Flask"] | unmodelled "tin whistle" }`},
	}
}

func TestASpellKeepsItsPrintedNumbers(t *testing.T) {
	text := newt(bite, bite+"\nSpell-Like Abilities (CL 4th)\n2/day—burning hands (DC 21)")
	play(t, mustImport(t, text, statblock.Options{}), `
combatant A like Newt { side a }
combatant B { side b, hp 50 }
A cast "Newt Burning Hands" B rolls damage 4 4 4 4, save 19
expect B.hp == 34 and uses(A, "Newt Burning Hands") == 1
`)
}
