package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// universalFeatures are those of the universal monster rules that the type of a field does not tell how to read.
var universalFeatures = []reader{
	{names: "amorphous amorph formlos", read: func(f feature) extent {
		f.protection.immunize(d20().afflictions.all("criticals sneak")...)
		return wholly
	}},
	{names: "bloodrage bloodfrenzy blutrausch rage", read: readBloodRage},
	{names: "channelresistance resistenzgegenfokussieren", read: bonusAgainst("channel")},
	{field: "constrict", read: readConstrict},
	{names: "createspawn", read: readSpawn},
	{field: "death_roll", read: diceAnd("plus trip")},
	{field: "grab", read: readGrab},
	{field: "heat", read: diceAnd("fire")},
	{field: "natural_invisibility", read: readInvisibility},
	{field: "powerful_charge", read: readPowerfulCharge},
	{names: "rake krallen", read: readRake},
	{field: "regeneration", read: readRegeneration},
	{field: "rend", read: readRend},
	{names: "rockthrowing felsenwerfen steinewerfen", read: readRockThrowing},
	{names: "staggered wankend", read: func(f feature) extent {
		f.innate = union(f.innate, term("condition", "staggered"))
		return wholly
	}},
	// The printed attacks have what these give: no penalty for further weapons, and more Strength in the damage.
	{names: "superiortwoweaponfighting multiweaponmastery powerfulblows", read: func(f feature) extent { return onlyIf(f.arsenal.melee != nil) }},
}

// bonusAgainst reads a number as a bonus on saves against a danger.
func bonusAgainst(danger string) func(feature) extent {
	return func(f feature) extent {
		n, _, isNumber := number(f.detail)
		return onlyIf(isNumber && f.protection.addSaveBonus(danger, n))
	}
}

// diceAnd reads dice, after which may stand words that the field implies.
func diceAnd(implied string) func(feature) extent {
	return func(f feature) extent {
		return f.readDice(func(rest string) string { return strings.Replace(rest, implied, "", 1) })
	}
}

var (
	woundEnrages = pattern(`(?i)takes damage[^.]* (?:rage|frenzy)\b`)
	rageStrength = pattern(`(?i)\+(\d) (?:to )?Strength`)
)

// readBloodRage reads the universal rule, or a rage by another name whose description says that a wound sets it off.
func readBloodRage(f feature) extent {
	text, strength := f.description(), 2
	if match := rageStrength().FindStringSubmatch(text); match != nil && woundEnrages().MatchString(text) {
		strength = integer(match[1])
	} else if text != "" || key(f.name) == "rage" {
		return notAtAll
	}
	if f.detail != "" {
		return notAtAll
	}
	return f.grant("blood_rage", count(strength))
}

// readConstrict also reads an energy after the dice, which comes once in each turn of a hold.
func readConstrict(f feature) extent {
	return f.readDice(func(rest string) string {
		if energy, ok := strings.CutPrefix(rest, " plus "); ok {
			if p := newPower(f.name, strings.TrimSuffix(energy, ")"), "", inHold); p != nil && !p.partial && p.has("type") {
				f.repertoire.add(p)
				return ""
			}
		}
		return rest
	})
}

var (
	spawning = pattern(`(?i)^(?:an?y?) humanoids?(?: creatures?)? [^.]{0,20}(?:slain|killed) by (?:an?|the) ([\pL -]+?)(?:'s [\pL ]+?)? ` +
		`becomes? (?:an? )?([\pL -]+?)(?: itself| themselves| under the control of its killer)? in (?:only )?(` + rolled + `) rounds\.`)
	lesserSpawn = pattern(`(?i)-2 penalty on all d20 rolls[^.]* -2 hp per HD([^.]*)\.`)
)

// readSpawn reads a description by which the slain soon rise as the like of their slayer.
func readSpawn(f feature) extent {
	text := f.description()
	match := spawning().FindStringSubmatch(text)
	if match == nil || !sameAbility(match[1], match[2]) {
		return notAtAll
	}
	f.grant("create_spawn", formula(match[3]))
	lesser := lesserSpawn().FindStringSubmatch(text)
	if lesser == nil {
		return whollyIf(len(sentences(text)) == 1)
	}
	f.grant("lesser_spawn", message.Text{})
	return whollyIf(lesser[1] == "")
}

// readGrab reads `(Large)`, the largest size that it grabs.
func readGrab(f feature) extent {
	if key(f.detail) == "anysize" {
		f.detail = "colossal"
	}
	if size, ok := d20().sizes.find(f.detail); ok {
		return f.grant("grabs_up_to", size)
	}
	return notAtAll
}

var constant = pattern(`(?i)constant|at all times|always|ständig|dauerhaft`)

// readInvisibility takes one that lasts. The books also use the name for one that ends with an attack, and then describe it.
// So an excerpt without any descriptions leaves open which is meant.
func readInvisibility(f feature) extent {
	if text := f.description(); text == "" && f.repertoire.described != nil || constant().MatchString(text) {
		return f.readFlag()
	}
	return notAtAll
}

// readPowerfulCharge takes the only attack in melee, or the gore, where the block does not say what it strikes with.
func readPowerfulCharge(f feature) extent {
	switch bearers, inMelee := f.bearers(), slices.Concat(f.arsenal.melee...); {
	case bearers != nil:
		return f.giveTo(bearers)
	case len(inMelee) == 1:
		return f.giveTo(inMelee)
	default:
		return f.giveTo(f.arsenal.named("gore"))
	}
}

var rakes = pattern(`^\((.*?[+-]\d{1,3}),? \(?(.*?)\)+$`)

// readRake reads `(2 claws +10, 1d8+6)`.
func readRake(f feature) extent {
	match := rakes().FindStringSubmatch(f.detail)
	if match == nil || f.arsenal.rake != nil {
		return notAtAll
	}
	found, _ := cutAttacks(match[1] + " (" + match[2] + ")")
	if len(found) != 1 {
		return notAtAll
	}
	rake := f.arsenal.readAttack(field{topic: melee}, found[0], 0)
	rake.name, rake.natural, f.arsenal.rake = strings.TrimSpace(f.name), true, rake
	return whollyIf(rake.unread == nil)
}

// readRegeneration reads `5 (acid or fire)`.
func readRegeneration(f feature) extent {
	n, rest, _ := number(f.detail)
	if n < 1 || f.fields.has(f.field) {
		return notAtAll
	}
	_, banes, _ := bracket(rest)
	types, unknown := typesOf(parts(banes))
	f.grant("regeneration", count(n))
	f.fields.addList(stat("stopped_by"), types)
	return whollyIf(unknown == nil)
}

// readRend gives `(2 claws, 1d6+7)` to the attack that it names, or else to the first that is made twice.
func readRend(f feature) extent {
	dice := damageDice().FindString(f.detail)
	twice := slices.DeleteFunc(f.arsenal.attacks(), func(a *attack) bool { return a.times*len(a.bonuses) < 2 || a.increment > 0 })
	_, after, _ := strings.Cut(f.detail, dice)
	if dice == "" || len(twice) == 0 || notHitPoints().MatchString(strings.TrimSpace(after)) {
		return notAtAll
	}
	named := slices.IndexFunc(twice, func(a *attack) bool { return strings.Contains(key(f.detail), key(a.name)) })
	twice[max(0, named)].rend = formula(dice)
	return whollyIf(key(after) == "")
}

// readRockThrowing reads `(120 ft.)`, the range increment of its rocks.
func readRockThrowing(f feature) (modelled extent) {
	increment, _ := feet(f.detail)
	for _, a := range f.arsenal.attacks() {
		if a.rock && a.increment > 0 && increment > 0 {
			a.increment, modelled = increment, wholly
		}
	}
	return modelled
}
