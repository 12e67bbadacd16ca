package statblock_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/rulesets/statblock"
)

// The parts of the newt's block that most forms replace.
const (
	bite     = "bite +2 (1d4+1)"
	defences = "Resist acid 5"
	lastLine = "Feats Run"
)

// newt returns a plain block, with some replacements.
func newt(oldAndNew ...string) string {
	return strings.NewReplacer(oldAndNew...).Replace(`Newt CR 1
XP 400
N Medium animal
Init +1; Senses scent; Perception +0
AC 12, touch 11, flat-footed 11 (+1 Dex, +1 natural)
hp 9 (2d8)
Fort +3, Ref +4, Will +0
` + defences + `
Speed 20 ft.
Melee ` + bite + `
Statistics
Str 12, Dex 12, Con 10, Int 1, Wis 10, Cha 2
Base Atk +1; CMB +2; CMD 13
` + lastLine + "\n")
}

// form is a way of printing something, with pieces of the script that it must give, between bars.
// A piece after `!` must not be there.
type form struct{ old, printed, want string }

// text returns the newt's block in this form. What follows a pilcrow becomes its special abilities.
func (f form) text() string {
	printed, described, hasProse := strings.Cut(f.printed, "¶")
	if hasProse {
		described = "Special Abilities\n" + described + "\n"
	}
	return newt(f.old, printed) + described
}

func forms() []form {
	return slices.Concat(numberForms(), abilityForms(), germanForms(), exportForms(), magicForms())
}

func numberForms() []form {
	return []form{
		{"Newt CR 1", "NEWTCR 1/8", "# Newt, CR 1/8"},
		{"Newt CR 1", "Newt Cr 11", "# Newt, CR 11"},
		{"Newt CR 1", "Newt\nCR 2", "template Newt {"},
		{"Newt CR 1", "Newt\n(Eft) CR 2", `template "Newt (Eft)" {`},
		{"Newt CR 1", "Newt (CR 2)", "template Newt {"},
		{"Newt CR 1", "It is shy. It bites. Newt CR —", "template Newt {"},
		{"Newt CR 1", "Home > Animals\nNewt\nNewt CR 1\nSource Pond Book pg. 3", "template Newt {"},
		{"N Medium animal", "Any alignment Huge outsider (evil, native)", "size huge, type outsider | slashing, evil]"},
		{"N Medium animal", "N Large beast", "size large | left to the rules: type"},
		{"Init +1", "Init +1M (+5 in ponds)", "initiative +1, | (+5 in ponds)"},
		{"AC 12, touch 11, flat-footed 11", "AC 12 touch 11, f lat-footed 10", "ac 12, touch 11, flat_footed_ac 10"},
		{"(+1 Dex, +1 natural)", "(+1 Dex, +1 natural", "natural 1 | hp 9"},
		{"hp 9 (2d8)", "hp 1,009 (2d8+3d6); fast healing 2 (in water)", "hp 1009 | level 5 | hp: fast healing 2 (in water)"},
		{"hp 9 (2d8)", "HP 9 (2d8) regeneration 5 (good weapons and spells)", "regeneration 5, stopped_by good"},
		{"Will +0", "Will", "fort +3, ref +4 | left to the rules: will"},
		{"Fort +3, Ref +4, Will +0", "Fort+3; Reflex – 4 (+1 vs. traps), Will 2", "fort +3, ref -4, will +2"},
		{defences, "DR 5/—", "dr 5 initiative"},
		{defences, "DR 15/cold iron and epic", "dr 15 initiative | DR: epic"},
		{defences, "DR 10/bludgeoning or law, DR 2/—", "dr 10, bypass [bludgeoning, lawful] | 2/—"},
		{defences, "Resist cold and fire 10, sunlight 5", "resist [cold, 10, fire, 10] | Resist: sunlight"},
		{defences, "Immune magic, fear effects, critical hits", "immune [spells, fear, shaken, frightened, panicked, criticals]"},
		{defences, "Weaknesses vulnerable to cold and fire, sunlight", "vulnerable [cold, fire] | Weaknesses: sunlight"},
		{"Speed 20 ft.", "Speed 0 ft., swim 60 ft.; jet 200 ft.", "speed 60 ft | jet 200 ft."},
		{"Speed 20 ft.", "Speed 30 feet (40 ft. base)", "speed 30 ft"},
		{"Con 10, Int 1", "Con –, Int —", "con none, int none"},
		{"CMD 13", "CMD 13 (cannot be grappled or tripped)", "immune [grapple, trip]"},
		{lastLine, "Feats Power AttackB, M, Ranged Study, Combat Ref lexes", "feats [power_attack, combat_reflexes] | Feats: Ranged Study weapon"},
		{lastLine, "SQ shy\nNewts avoid Melee, though they reach 10 feet.", "SQ: shy weapon | speed 20 ft challenge"},

		{"Melee " + bite, "", "fights unarmed"},
		{"Melee " + bite, "Ranged 2 light rays +3 ranged touch (1d6)", `"Newt light ray" { attack +3, damage 1d6, times 2 | range 30 ft, touch`},
		{"Melee " + bite, "Ranged +1 composite longbow (+2 Str) +4/–1 (1d8+3/×3)", "attack [+4, -1], damage 1d8+3, multiplier 3 | range 110 ft"},
		{bite, "bite +2 (1d4)\nMelee 2 hooves –3 (1d3–4)", `attack -3, damage 1d3-4, times 2 | routines [["Newt bite"], ["Newt hoof"]]`},
		{bite, "bite +2 (2d6 +5/19–20/×3) 2 claws +1 (1)", "damage 2d6+5, threat 19, multiplier 3 | attack +1, damage 1, times 2"},
		{bite, "bite+2 (1d6 plus poison/18-20)", "attack +2, damage 1d6, threat 18 | poison (bite)"},
		{bite, "bite + 2, (1d6+1, 19–20 x4)", "attack +2, damage 1d6+1, threat 19, multiplier 4"},
		{bite, "bite 2 (1d6x3)", "attack +2, damage 1d6, multiplier 3"},
		{bite, "bite +2 1d6+1, claw +1 (1d4", "attack +2, damage 1d6+1 | attack +1, damage 1d4"},
		{bite, "bite +2 (1d6) plus grab, claw +1 (1d4)", `primary, grab } weapon "Newt claw"`},
		{bite, "bite +2 (1d8+2+1d6 fire plus 2 cold plus 1d4 bleed)", "damage 1d8+2, extra 1d6 [fire] + 2d1 [cold] | bleed 1d4 }"},
		{bite, "bite +2 (1d6+1 plus poison [DC 12, see (a)] and 1d2 Con drain)", "damage 1d6+1, type | drains [con, 1d2] | Melee: poison [DC 12, see (a)] (bite)"},
		{bite, "incorporeal touch +4 (1d4 Wisdom drain)", "attack +4, damage 0, natural primary, touch, on_hit | drains [wis, 1d4]"},
		{bite, "2 wisps +4 melee touch (3d6 starlight)", "attack +4, damage 3d6, times 2, natural primary, touch | starlight"},
		{bite, "slam +2 (1d6 points of cold damage)", "damage 1d6, type cold"},
		{bite, "unarmed strike +2/+2/–3 (1d3 nonlethal)", "attack [+2, +2, -3] | deals nonlethal"},
		{bite, "tongue +3 touch, bite +2 (1d4) or web +1 or gore +0 (1d6)", `"Newt tongue" { attack +3, damage 0 | ["Newt web"], ["Newt gore"]]`},
		{bite, "troop (4d6+8)", "attack +50, damage 4d6+8, multiplier 1 | without a roll"},
		{bite, "bite +7 vs. foes in water (1d4)", "attack +7, damage 1d4 | vs. foes in water (bite)"},
		{bite, "sword, +11/+6+1 (1d8)", `sword" { attack [+11, +6, +1]`},
		{bite, "bite (1d4)", "attack +1, damage 1d4 | no bonus is printed"},
		{bite, "1d4+1 tentacles +2 (1d4)", `"Newt tentacles" { attack +2`},
		{bite, "claw +2 (1d4), claw +2 (1d4)", `weapons ["Newt claw", "Newt claw 2"]`},
		{bite, "Large +2 vorpal, keen ball and chain +9/+4 (2d6+5)", `ball and chain" { attack [+9, +4], damage 2d6+5, enhancement 2 | vorpal (`},
		{bite, "2 +1 silver short swords +5 (1d6+1), or mwk longspear +4 (1d8)", "times 2, enhancement 1, type [piercing, silver] | grip two, reach"},
		{bite, "bite +2 (1–2/19–20), claw +2 (d6+4+3)", "damage -1, threat 19 | damage d6+7,"},
		{bite, "spear +2 (1d8+3 or 1d6+2 in one hand plus 1d6 fire)", "damage 1d8+3, extra 1d6 [fire], type | or 1d6+2 in one hand (spear)"},
		{bite, "touch +2 (energy drain plus 1d6 cold)", "damage 1d6, type cold | on_hit energy_drain"},
		{bite, "tongue +2 (10-ft. reach, grab)", "damage 0, | 10-ft. reach (tongue)"},
		{bite, "2 claws +2 (1d4)\nSpecial Attacks constrict (1d6 Con damage), rend (2 claws, 1d4 Wis)", "primary } | cmd 13 weapons | constrict (1d6 Con"},
		{bite, bite + "\nSpell-Like Abilities\n1/day—summon one newt of CR 3", "newt of CR 3 | str 12"},
		{"Perception +0", "Perception +0\nAura gloom 30 ft., Will –2", "will +0 | Aura: gloom 30 ft., Will -2"},
		{bite, "bite +2 (1d4) or special", "Melee: special"},
	}
}

func TestForms(t *testing.T) {
	var all strings.Builder
	for _, f := range forms() {
		text := f.text()
		script := strings.Join(strings.Fields(strings.ReplaceAll(mustImport(t, text, statblock.Options{}), "#  ", "")), " ")
		for want := range strings.SplitSeq(f.want, " | ") {
			if piece, unwanted := strings.CutPrefix(want, "!"); strings.Contains(script, piece) == unwanted {
				t.Errorf("%q: %q does not hold of\n%s", f.printed, want, script)
			}
		}
		all.WriteString(text + "\n")
	}
	script := mustImport(t, all.String(), statblock.Options{})
	if got := strings.Count(script, "\ntemplate "); got != len(forms()) {
		t.Errorf("%d blocks in one text gave %d templates", len(forms()), got)
	}
	play(t, script, "")
}
