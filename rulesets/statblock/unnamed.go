package statblock

import (
	"strings"
)

// unnamedFeatures have no one name, so their readers look at any feature.
var unnamedFeatures = []reader{{read: readWounding}, {read: readWard}}

var keepsBleeding = pattern(`(?i)^(?:any|a)(?: living)? creature (?:damaged|hit|wounded) by [^.]*bleed[^.]* (\d{1,2}) hit points? (?:per|each) round`)

// readWounding reads a description by which every wound bleeds.
func readWounding(f feature) extent {
	match := keepsBleeding().FindStringSubmatch(f.description())
	if match == nil {
		return notAtAll
	}
	for _, a := range f.arsenal.attacks() {
		a.special.set(property("bleed"), formula(match[1]))
	}
	return wholly
}

var ward = pattern(`(?i)^(?:(magic circle against)|protection from) (evil|good|law|chaos) ?$`)

// readWard reads a lasting protection from an alignment. A magic circle shares it with the friends within 10 ft.
func readWard(f feature) extent {
	const radius = 10
	match := ward().FindStringSubmatch(f.name)
	if match == nil || f.detail != "" {
		return notAtAll
	}
	condition := term("condition", "warded_from_"+strings.ToLower(match[2]))
	f.innate = union(f.innate, condition)
	if match[1] != "" && f.repertoire.named(f.name) == nil {
		p := &power{name: strings.TrimSpace(f.name), occasions: []occasion{asAura}}
		p.set("range", measure(radius))
		p.set("affects", term("audience", "friends"))
		p.flag("harmless")
		p.set("applies", condition)
		p.set("rounds", count(1))
		f.repertoire.add(p)
	}
	// The lines of AC and saves have printed its bonuses before.
	f.notes.retract(func(o omission) bool {
		return strings.HasPrefix(o.item, "+2 ") && strings.HasSuffix(o.item, "vs. "+match[2])
	})
	return wholly
}
