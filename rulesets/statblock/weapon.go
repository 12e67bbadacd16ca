package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// entries returns the fields of its declaration, as the attack of a creature.
func (a *attack) entries(of creature) entries {
	var bonuses []message.Text
	for _, n := range a.bonuses {
		bonuses = append(bonuses, bonus(n))
	}
	var e entries
	e.addList(property("attack"), bonuses)
	e.add(property("damage"), a.damage)
	e.addIf(a.times > 1, property("times"), count(a.times))
	e.addIf(a.threat != 0 && a.threat != 20, property("threat"), count(a.threat))
	e.addIf(a.multiplier != 0 && a.multiplier != 2, property("multiplier"), count(a.multiplier))
	e.addIf(a.extra != nil, property("extra"), message.Join(a.extra, message.Verbatim(" + ")))
	e.addIf(a.enhancement > 0, property("enhancement"), count(a.enhancement))
	e.addList(property("type"), a.damageTypes(of))
	e.addIf(a.natural && !a.secondary, property("natural"), term("natural_rank", "primary"))
	e.addIf(a.natural && a.secondary, property("natural"), term("natural_rank", "secondary"))
	e.addIf(a.twoHanded, property("grip"), term("grip", "two"))
	e.addIf(a.light, property("grip"), term("grip", "light"))
	e.addIf(a.nonlethal, property("deals"), term("lethality", "nonlethal"))
	e.addIf(a.increment > 0, property("range"), measure(a.increment))
	e.addFlag(a.thrown, property("thrown"))
	e.addFlag(a.crossbow, property("crossbow"))
	e.addFlag(a.polearm, property("reach"))
	e.addFlag(a.finesse, property("finesse"))
	e.addFlag(a.touch, property("touch"))
	for _, rider := range slices.SortedFunc(slices.Values(a.riders), func(a, b word) int { return strings.Compare(a.En, b.En) }) {
		e.add(rider, message.Text{})
	}
	e.addIf(!a.rend.IsZero(), property("rend"), a.rend)
	return append(e, a.special...)
}

// damageTypes adds what a monster lends its blows: the alignments among its subtypes.
func (a *attack) damageTypes(of creature) []word {
	if !a.energy.IsZero() {
		return []word{a.energy}
	}
	types := slices.Clone(a.types)
	for _, subtype := range of.subtypes {
		if alignment, ok := d20().damageTypes.find(subtype); ok {
			types = union(types, alignment)
		}
	}
	return types
}

// needsRoutines reports whether the full attack is other than the weapon in hand with all natural ones.
func (s *arsenal) needsRoutines() bool {
	holdsMore := func(r routine) bool {
		return slices.ContainsFunc(r[1:], func(a *attack) bool { return !a.natural || a.increment > 0 })
	}
	return len(s.melee) > 1 || slices.ContainsFunc(slices.Concat(s.melee, s.ranged), holdsMore)
}

// shootsFirst reports whether its first ranged attack is made with a bow or the like, and is clearly its best.
func (s *arsenal) shootsFirst(feats []word, ac int) bool {
	if s.melee == nil || s.ranged == nil || s.ranged[0][0].natural || s.ranged[0][0].thrown {
		return false
	}
	margin := 1.5
	if holds(feats, "point_blank_shot") {
		margin = 1
	}
	worth := s.ranged[0].worth(ac)
	return !slices.ContainsFunc(s.melee, func(r routine) bool { return margin*r.worth(ac) >= worth })
}

var diceSides = pattern(`^(\d*)d(\d+)(.*)`)

// worth is the mean damage of a routine against an armour class, roughly.
func (r routine) worth(ac int) float64 {
	const sides = 20
	total := 0.0
	for _, a := range r {
		mean := float64(integer(a.damage.En))
		if match := diceSides().FindStringSubmatch(a.damage.En); match != nil {
			mean = float64(max(1, integer(match[1]))*(integer(match[2])+1))/2 + float64(integer(match[3]))
		}
		for _, n := range a.bonuses {
			total += float64(a.times*min(sides-1, max(1, sides+1+n-ac))) / sides * max(1, mean)
		}
	}
	return total
}
