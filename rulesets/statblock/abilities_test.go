package statblock_test

import (
	"strings"
	"testing"

	"github.com/holmgang/holmgang/rulesets/statblock"
)

const (
	special   = bite + "\nSpecial Attacks "
	croak     = special + "croak¶Croak (Su) Once per day, a newt can croak. "
	poisonous = "bite +2 (1d4 plus poison)¶"
	senses    = "Senses scent; Perception +0"
	auras     = senses + "\nAura "
	allRead   = " | !unmodelled"
)

func abilityForms() []form {
	return []form{
		{"N Medium animal", "LE Tiny undead (incorporeal, swarm)", `subtypes ["incorporeal", "swarm"], alignment [lawful, evil] | incorporeal, swarm`},
		{"Newt CR 1\nXP 400", "Newt CR ½\nXP 1,200", "challenge 1/2, xp 1200"},
		{senses, "Senses blindsight 30 ft., true seeing, all-around vision, scent", "blindsight 30 ft, see_invisibility | immune flanking" + allRead},
		{"Will +0", "Will +0; +2 vs. poison and spells, +4 vs. frogs", "save_bonuses [poison, 2, spells, 2] | Will: +4 vs. frogs"},
		{"Fort +3", "Fort +3 (+7 vs. disease)", "save_bonuses [disease, 4]"},
		{defences, "Defensive Abilities channel resistance +2; SR 14", "save_bonuses [channel, 2] | spell_resistance 14" + allRead},
		{defences, "Defensive Abilities natural invisibility¶Natural Invisibility (Ex) A newt can fade as a move action.", "!natural_invisibility"},
		{defences, "Defensive Abilities natural invisibility¶Natural Invisibility (Ex) A newt is always unseen.", "natural_invisibility" + allRead},
		{bite, special + "engulf (DC 12, 1d6 acid and paralysis), paralysis (3 rounds, DC 20)", `dc 12, damage 1d6, type acid, also "Newt engulf paralysis"` + allRead},
		{bite, special + "engulf (DC 12, 1d6 acid and poison)", `unmodelled "part of engulf"`},
		{bite, "bite +2 (1d4 plus 1d6 acid)\nSpecial Attacks engulf¶Engulf (Ex) A newt has only to move over its foes, who dodge with a DC 13 Reflex save. " +
			"They are subject to the newt's acid.", "like engulf { save ref, dc 13, damage 1d6, type acid }"},
		{bite, bite + "\nFeats Imp. Initiative, Imp. Critical (bite)", "feats improved_initiative" + allRead},
		{bite, bite + "¶Slick Pond Skin (Ex) A newt gains a +2 bonus on attacks in ponds.", `unmodelled "Slick Pond Skin"`},
		{defences, "Immune plant traits", `unmodelled "Immune plant traits"`},
		{"Speed 20 ft.", "Speed 20 ft., fly 60 ft. (poor), swim 9 ft.", "fly 60 ft, speed 20 ft | Speed: swim" + allRead},
		{bite, bite + "\nReach 5 ft. (15 ft. with bite)", "reaches 15 ft" + allRead},

		{bite, special + "breath weapon (2d6 cold damage, 15-foot cone, Reflex half DC 12, once every 2d4 rounds)",
			"like breath_weapon { save ref, dc 12, recharge 2d4, cone 15 ft, damage 2d6, type cold }" + allRead},
		{bite, special + "fast swallow, strangle, earth mastery, blood rage", "fast_swallow, strangle, earth_mastery, blood_rage 2" + allRead},
		{bite, special + "rage¶Rage (Ex) A newt that takes damage flies into a rage, for +4 to Strength.", "blood_rage 4" + allRead},
		{bite, special + "rage¶Rage (Ex) A newt is cross at dawn.", `!blood_rage | unmodelled "rage"`},
		{bite, special + "death roll (1d8+6 plus trip), air mastery, smite good 1/day", "death_roll 1d8+6, air_mastery | smite_evil 1, smites_good" + allRead},
		{bite, special + "+1 on attack rolls against goblinoid and orc humanoids", `hatred ["goblinoid", "orc"]` + allRead},
		{bite, special + "+1 on attack rolls against orc humanoids at night", "!hatred"},
		{bite, special + "hatred¶Hatred (Ex) Newts get a +1 bonus on attack rolls against humanoid creatures of the elf subtype.", `hatred ["elf"]` + allRead},
		{bite, special + "create spawn¶Create Spawn (Su) A humanoid slain by a newt becomes a newt in 1d6 rounds.", "create_spawn 1d6" + allRead},
		{bite, special + "create spawn¶Create Spawn (Su) A humanoid slain by a newt becomes a newt in 1d6 rounds. It explodes.", `create_spawn 1d6 | unmodelled "part of create spawn"`},
		{bite, special + "create spawn¶Create Spawn (Su) A humanoid slain by a newt becomes a zombie in 1d6 rounds.", `!create_spawn | unmodelled "create spawn"`},
		{defences, "Defensive Abilities hardness 5, negative energy affinity", "hardness 5, negative_energy_affinity" + allRead},
		{bite, "bite +2 (1d4 plus entrap)\nSpecial Attacks entrap (DC 13, 1d10 minutes, hardness 5, hp 10)",
			`like entrap { dc 13, rounds 1d10 * 10 } | on_hit "Newt entrap"` + allRead},
		{senses, auras + "aura of menace (DC 16), unnatural aura (20 ft.)", "like aura_of_menace { dc 16 } | like unnatural_aura { range 20 ft }" + allRead},
		{bite, special + "death throes¶Death Throes (Su) When killed, a newt pops, dealing 2d6 points of acid damage to all within 10 feet (Reflex DC 12 half).",
			"like death_throes { save ref, dc 12, half, burst 10 ft, damage 2d6, type acid }" + allRead},
		{bite, bite + "¶Last Gasp (Su) When a newt is slain, all within 5 feet must make a DC 12 Fortitude save or be sickened for 2 rounds.",
			"acts_on death, save fort, dc 12, burst 5 ft, applies sickened" + allRead},
		{bite, special + "death throes¶Death Throes (Su) When a newt is slain by fire, it deals 2d6 points of fire damage to all within 10 feet.", `unmodelled "death throes"`},
		{bite, special + "breath weapon (60-ft. line, DC 17, 6d4 fire), sleep breath", `unmodelled "sleep breath"`},
		{bite, special + "breath weapon (DC 12, 2d6 cold)", `!like breath_weapon | unmodelled "breath weapon"`},
		{bite, special + "breath weapon (20-ft. line, 1d6 acid plus rust, DC 12)", `line 20 ft | unmodelled "part of breath weapon"`},
		{bite, special + "swallow whole (1d6 plus 1d4 acid, AC 11, 3 hp), trample (1d8+1; DC 13), web (+2 ranged, DC 11, 2 hp)",
			`{ damage 1d4, type acid } | inner_ac 11, inner_hp 3, damage 1d6, also | { dc 13, damage 1d8+1 } | { dc 11, attack +2 }` + allRead},
		{bite, "bite +2 (1d4 plus grab and pull)\nSpecial Attacks grab (Large), pull (bite, 5 feet), powerful charge (bite +4, 2d4+2), rake (2 claws +1, 1d3)",
			`pull 5 ft | powerful_charge 2d4+2 | "Newt rake" { attack +1, damage 1d3, times 2 | grabs_up_to large, rake "Newt rake"` + allRead},
		{bite, "bite +2 (1d4 plus paralysis), claw +2 (1)\nSpecial Attacks paralysis (1d4+1 minutes, DC 11)",
			`{ dc 11, rounds (1d4+1) * 10 } | on_hit "Newt paralysis" } weapon "Newt claw" | !abilities` + allRead},
		{bite, "bite +2 (1d4 plus burn)\nSpecial Attacks burn (1d4, DC 11)", `abilities "Newt burn" | !on_hit`},
		{bite, special + "constrict (bite, 1d6+1 plus 1d4 acid)", `{ acts_on hold, damage 1d4, type acid } | constrict 1d6+1, abilities "Newt constrict"` + allRead},
		{senses, auras + "magic circle against evil", "range 10 ft, affects friends, harmless, applies warded_from_evil | innate warded_from_evil" + allRead},
		{"Speed 20 ft.", "Speed 20 ft., climb 10 ft. fly 40 ft.", "fly 40 ft"},
		{senses, auras + "cold (10 ft., 1d6 cold), stench (DC 12, 5 rounds)", "acts_on aura, range 10 ft, damage 1d6, type cold | like stench" + allRead},
		{senses, auras + "gloom (10 ft., DC 12)", `!ability | unmodelled "gloom"`},

		{bite, "bite +2 (1d4 plus poison)¶Poison (Ex) Bite—injury; save Fortitude DC 11; frequency 1/round for 4 rounds; " +
			"effect 1d2 Dex damage and 1 Con drain; cure 2 consecutive saves. The save DC is Constitution-based.",
			"descriptors poison, save fort, dc 11, every round, times 4, cure 2, saps [dex, 1d2] | drains [con, 1]" + allRead},
		{bite, "bite +2 (1d4 plus poison)¶Poison (Ex) Bite—injury; save Fort DC 11; frequency 1/round for 4 rounds; effect 1 Str and hiccups; cure 1 save.",
			"Melee: part of poison (bite)"},
		{bite, bite + "¶Disease (Ex) Pond fever: Bite—injury; save Fort DC 11; onset 1d3 days; frequency 1/day; effect 1 Cha damage; cure 2 saves.",
			`onset [day, 1d3], every day, cure 2 | on_hit "Newt disease"` + allRead},
		{bite, "bite +2 (1d4 plus dread)¶Dread (Su) A creature bitten by a newt must succeed on a DC 15 Will save or be shaken for 1d4 rounds. " +
			"This is a mind-affecting fear effect.", "save will, dc 15, applies shaken, rounds 1d4, descriptors [mind_affecting, fear]" + allRead},
		{bite, special + "croak¶Croak (Su) Three times per day as a move action, a newt can emit a croak. All creatures except newts within 20 feet " +
			"take 2d6 points of sonic damage (Fortitude DC 12 half). Frogs gain a +2 bonus.",
			"dc 12, half, uses 3, cost move, burst 20 ft, affects foes, damage 2d6 | Special Attacks: part of croak"},
		{bite, special + "dull gaze¶Dull Gaze (Su) Dazed for 1 round, 20 feet, Fortitude DC 12 negates.", "like gaze { save fort, dc 12, range 20 ft, applies dazed"},
		{bite, bite + "¶Barbs (Ex) Any creature that strikes a newt with a natural weapon or unarmed strike takes 1d4 points of piercing damage.",
			"acts_on struck, damage 1d4, type piercing" + allRead},
		{defences, "Defensive Abilities natural invisibility", `unmodelled "natural invisibility"`},
		{defences, "Defensive Abilities natural invisibility¶Hold Breath (Ex) It dives.", "natural_invisibility" + allRead},
		{defences, "Immune fire, ability damage; Vulnerability cold, sonic", "immune [fire, ability_damage] | vulnerable [cold, sonic]" + allRead},
		{bite, special + "powerful charge (2d4+2), powerful blows (bite)", "powerful_charge 2d4+2" + allRead},
		{bite, "bite +2 (1d4), claw +2 (1)\nSpecial Attacks powerful charge (2d4+2)", `unmodelled "powerful charge"`},
		{bite, "chill touch +2 (2d6 cold, Fort. DC 18 half)", "save fort, dc 18, half, damage 2d6, type cold | attack +2, damage 0 | on_hit" + allRead},
		{bite, special + "breath weapon (15-ft. cone, 1d6 fire, DC 12, usable every other round)", "recharge 2" + allRead},
		{bite, special + "ember¶Ember (Su) A newt can spit an ember as a standard action. It has a range of 90 feet and deals 2d6 points of fire " +
			"damage (DC 12 Reflex half) to all within a 10-foot-radius spread. Once it has spat, it cannot do so again for 1d6 rounds.",
			"range 90 ft, spread 10 ft, damage 2d6 | recharge 1d6" + allRead},
		{bite, "bite +2 (1d4 plus torpor)¶Torpor (Su) Whoever is bitten by a newt must succeed at a DC 12 Will save or be slowed (as the spell) for 2 rounds.",
			"applies slowed, rounds 2" + allRead},
		{bite, "bite +2 (1d4 plus newt chill)¶Newt Chill (Su) One bitten by a newt must make a DC 12 Will save or be affected as if by slow for 2 rounds. " +
			"Elves are immune.", `ability "Newt chill" | applies slowed, rounds 2, spares "elf"` + allRead},
		{bite, poisonous + "Venom (Ex) Bite—injury; Fort DC 11; frequency 1/round for six rounds; effect 1d2 Str, Dex, and Con; cure 1 save.",
			"dc 11, every round, times 6, cure 1 | saps [str, 1d2, dex, 1d2, con, 1d2]" + allRead},
		{bite, poisonous + "Poison (Ex) Bite—injury; save Fortitude 11; frequency 1/round for many rounds; effect 1 Str; cure 1 save.",
			"save fort, dc 11 | part of poison"},
		{bite, poisonous + "Poison (Ex) Bite or breath—injury or inhaled; save Fort DC 11; frequency 1/round; effect 1 Str; cure 1 save.",
			"saps [str, 1] | part of poison"},
		{bite, poisonous + "Poison (Ex) Cloud—inhaled; save Fort DC 11; frequency 1/round; effect 1 Str; cure 1 save.", "!ability"},
		{bite, special + "breath weapon (30' line of acid, 4d6 damage, DC 15, 1d6 rounds)", "line 30 ft, recharge 1d6, damage 4d6, type acid" + allRead},
		{bite, special + "breath weapon (cone of fire, 30 ft., 4d6 damage, DC 15)", "cone 30 ft, damage 4d6, type fire" + allRead},
		{bite, poisonous + "Poison (Ex) Bite—injury; save Fort DC 11 frequency 1/round for 2d4 rounds; effect 1 Str.", "times 5 | part of poison"},
		{bite, "bite +2 (1d4 plus jolt)¶Jolt (Ex) One bitten by a newt must make a DC 12 Will save or be dazed for 5 rounds. " +
			"It gets a new save at the end of each turn.", "rounds 5, shake_off" + allRead},
		{bite, croak + "All enemies within 30 feet must make a DC 12 Will save or be shaken for 1 minute.", "affects foes" + allRead},
		{bite, croak + "All allies within 30 feet heal 2d6 points of damage.", "!ability"},
		{bite, croak + "All undead within 30 feet take 2d6 points of sonic damage (Will DC 12 half).", "!ability"},
		{bite, croak + "It is heard within 30 feet, and leaves the newt fatigued for 2 rounds.", "!ability"},
		{bite, "bite +2 (1d4 plus sip)¶Sip (Su) Whenever a creature is bitten by a newt, the newt heals 1d6 points of damage.", "!ability"},
		{bite, special + "pop¶Pop (Su) When a newt is slain, all within a 10-foot burst take 1d6 points of fire damage (Reflex DC 12 half).", "acts_on death"},
		{bite, "bite +2 (1d4 plus jolt)¶Jolt (Ex) On a critical hit, the target must make a DC 12 Fortitude save or be stunned for 1 round.", "!ability"},
		{bite, "bite +2 (1d4 plus 1d6 cold)¶Cold (Su) A newt deals 1d6 points of cold damage whenever it hits.", "!ability" + allRead},
	}
}

func germanForms() []form {
	const attacks = bite + "\nBesondere Angriffe "
	return []form{
		{bite, attacks + "Odemwaffe (9 m-Kegel, 6W6 Elektrizitätsschaden, REF SG 17, halbiert, alle 1W4 Runden einsetzbar)",
			"save ref, dc 17, recharge 1d4, cone 30 ft, damage 6d6, type electricity" + allRead},
		{bite, attacks + "Verschlingen (2W6 Wuchtschaden, RK 12, 4 TP)", "damage 2d6, type bludgeoning" + allRead},
		{defences, "Verteidigungsfähigkeiten Resistenz gegen Fokussieren +2", "save_bonuses [channel, 2]" + allRead},
		{"AC 12, touch 11, flat-footed 11", "RK 12, Berührung 11, auf dem falschen Fuß 11¶Gift (AF) Bite – Verwundung; Rettungswurf ZÄH, SG 14; " +
			"Frequenz 1/Runde für 4 Runden; Effekt 1W2 ST-Schaden; Heilung 1 Rettungswurf.",
			`"Newt Gift" | save fort, dc 14, every round, times 4, cure 1, saps [str, 1d2]` + allRead},
		{bite, bite + "\nZauberähnliche Fähigkeiten (ZS 8)\nImmer – Unsichtbares sehen\n3/Tag – Unsichtbarkeit (nur selbst)\n" +
			"Bekannte Hexenmeisterzauber (ZS 5)\n1. (4/Tag) – Magisches Geschoss",
			`{ personal, caster_level 8, uses 3 } | see_invisibility | caster_level 5, slots [4] | "Magic Missile"]` + allRead},
	}
}

func exportForms() []form {
	return []form{
		{"hp 9 (2d8)", "[b]hp[/b] 9 ((2d8)+0)\n==========\n", "level 2 | hp 9"},
		{"Melee " + bite, "> <b>Melee</b> [bite](https://example.org/bite) +2 (1d4 plus [[Rules#Grab|grab]])", `"Newt bite" | primary, grab }`},
		{defences, "DR 10/good, 5/piercing", "dr 10, bypass good, more_dr [piercing, 5]" + allRead},
		{"Str 12,", "Str 12 (usually 16),", "str 12, dex 12"},
		{lastLine, "SQ staggered", "innate staggered"},
		{bite, bite + "\n*Feats are included\nRanged sling +2 (1d3)", `"Newt sling"` + allRead},
		{bite, "club +2 (1d6) orlight mace +2 (1d4) or orc axe +1 (1d8)", `[["Newt club"], ["Newt light mace"], ["Newt orc axe"]]`},
		{bite, "sap +2 (1d6+1d4+2 nonlethal)", "damage 1d6+2, extra 1d4 | deals nonlethal"},
		{bite, "gaff +7/+2 (1d6)", "!natural primary | gaff: unknown, so it counts as a one-handed weapon"},
		{bite, "staff of newts +2 (1d6)\nRanged blowgun +2 (1d2)", "type bludgeoning, grip two | range 20 ft | !unknown"},
		{bite, "frond +7 (1d6)", "natural primary | frond: unknown, so it counts as a natural attack"},
		{bite, "dagger +1 (1d4)\nRanged longbow +6 (1d8+2)", `weapons ["Newt longbow", "Newt dagger"]`},
		{bite, "greataxe +5 (1d12+3)\nRanged longbow +6 (1d8), within 30 ft. +7 (1d8+1)", `weapons ["Newt greataxe", "Newt longbow"] | point_blank_shot`},
		{lastLine, "Feats Power Attack\n*Includes Power Attack", "!feats power_attack | always on"},
	}
}

func TestObsidian(t *testing.T) {
	note := "---\ntags: [pond]\n---\nA shy one.\n```statblock\n" + `name: Newt
Monster_CR: 1/2
alignment: NE
size: Small
type: undead
INI: +1
AC: 13, touch 12, flat-footed 12 (dex +1, natural +1, size +1)
HP: 9
HD: 2d8
saves: Fort +0, Ref +1, Will +3
speed: 20 ft.
melee: bite +2 (1d4 plus poison)
pf1e_stats: [10, 12, null, 3, 10, 10]
BAB: 1
CMB: 0
CMD: 11
special_abilities:
  - name: Poison (Ex)
    desc: Bite-injury; save Fort DC 11; frequency 1/round for 2 rounds; effect 1 Str; cure 1 save.
` + "```\nMore about it.\n"
	result, err := importText(note, statblock.Options{})
	if err != nil || result.Warnings != nil || !strings.Contains(result.Script, "saps [str, 1]") {
		t.Fatalf("%v, %v\n%s", err, result.Warnings, result.Script)
	}
	play(t, result.Script, "combatant A like Newt\nexpect A.hp == 9 and A.natural == 1 and A.size == small and A.dex == 12 and A.level == 2\n")
}

func TestASecondBreathFollowsTheFirstAndTheAge(t *testing.T) {
	text := newt("Newt CR", "Young Adult Newt CR", bite, special+"breath weapon (60-ft. line, DC 17, 6d4 fire), sleep breath")
	script := mustImport(t, text, statblock.Options{Name: "Newt"})
	if want := "dc 17, cone 30 ft, save will, half false, applies asleep, rounds 1d6+5"; !strings.Contains(script, want) {
		t.Errorf("no %s in:\n%s", want, script)
	}
	play(t, script, `
combatant A like Newt { side a, initiative 50 }
combatant B { side b, hp 50 }
start
A use "Newt sleep breath" B rolls duration 1 1, save 16
expect B is asleep
`)
}
