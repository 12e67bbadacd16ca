package statblock

import (
	"slices"

	"github.com/holmgang/holmgang/lang/message"
)

// weapon returns the entries of an attack's declaration.
func (m *monster) weapon(a *attack) entries {
	var bonuses []message.Text
	for _, n := range a.bonuses {
		bonuses = append(bonuses, bonus(n))
	}
	var e entries
	e.addList(term("attack", "Angriff"), bonuses)
	e.add(term("damage", "Schaden"), a.damage)
	e.addIf(a.times > 1, term("times", "Anzahl"), count(a.times))
	e.addIf(a.threat != 0 && a.threat != 20, term("threat", "Bedrohung"), count(a.threat))
	e.addIf(a.multiplier != 0 && a.multiplier != 2, term("multiplier", "Multiplikator"), count(a.multiplier))
	e.addIf(a.extra != nil, term("extra", "Zusatzschaden"), message.Join(a.extra, message.Verbatim(" + ")))
	e.addIf(a.enhancement > 0, term("enhancement", "Verbesserung"), count(a.enhancement))
	e.addList(term("type", "Art"), m.damageTypes(a))
	e.addIf(a.natural && !a.secondary, term("natural", "natürlich"), term("primary", "primär"))
	e.addIf(a.natural && a.secondary, term("natural", "natürlich"), term("secondary", "sekundär"))
	e.addIf(a.twoHanded, term("grip", "Griff"), term("two", "zweihändig"))
	e.addIf(a.light, term("grip", "Griff"), term("light", "leicht"))
	e.addIf(a.nonlethal, term("deals", "verursacht"), term("nonlethal", "nichttödlich"))
	e.addIf(a.increment > 0, term("range", "Grundreichweite"), measure(a.increment))
	e.addFlag(a.thrown, term("thrown", "geworfen"))
	e.addFlag(a.crossbow, term("crossbow", "Armbrust"))
	e.addFlag(a.polearm, term("reach", "Reichweite"))
	e.addFlag(a.finesse, term("finesse", "Finesse"))
	e.addFlag(a.touch, term("touch", "Berührung"))
	e.addFlag(a.grab, term("grab", "ergreifen"))
	e.addFlag(a.trip, term("trip", "zu_Fall_bringen"))
	e.addIf(!a.rend.IsZero(), term("rend", "zerreißen"), a.rend)
	return e
}

// damageTypes adds what a monster lends its blows: the alignments among its subtypes, and magic.
func (m *monster) damageTypes(a *attack) []word {
	if !a.energy.IsZero() {
		return []word{a.energy}
	}
	types := slices.Clone(a.types)
	for _, subtype := range m.subtypes {
		if alignment, ok := damageTypes.find(subtype); ok {
			types = union(types, alignment)
		}
	}
	if m.magical && a.natural && !a.rock {
		types = union(types, damageTypes.all("magic")...)
	}
	return types
}

// needsRoutines reports whether the full attack is other than the weapon in hand with all natural ones.
func (m *monster) needsRoutines() bool {
	holdsMore := func(r routine) bool {
		return slices.ContainsFunc(r[1:], func(a *attack) bool { return !a.natural || a.increment > 0 })
	}
	return len(m.melee) > 1 || slices.ContainsFunc(slices.Concat(m.melee, m.ranged), holdsMore)
}
