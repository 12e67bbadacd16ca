package statblock

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

var (
	abilityName = pattern(`^(?:br?\. )?[\pL' -]*`)
	damageDice  = pattern(rolled + `(?: ?[+-] ?\d{1,4}\b)?`)
)

// readList reads a list of abilities. What the ruleset lacks is noted.
func (all *features) readList(f field) {
	for _, item := range items(f.text) {
		all.readAbility(f, item)
	}
}

// readAbility reads one item of a list: as a field of the monster or of its weapons, or else as an ability of its own.
func (all *features) readAbility(f field, item string) {
	name := strings.TrimSpace(abilityName().FindString(item))
	if all.add(item) {
		return
	}
	if all.notes.isModelled(name) && all.repertoire.named(name) == nil {
		all.notes.omitInPart(f.label, item)
		return
	}
	var place occasion
	if f.topic == aura {
		place = asAura
	} else if all.repertoire.ridesAlready(name) {
		place = onHit
	}
	detail := strings.NewReplacer("(", ", ", ")", "").Replace(item[len(abilityName().FindString(item)):])
	if p := all.repertoire.gain(name, detail, place); p == nil {
		all.notes.omit(f.label, item)
	} else if p.partial {
		all.notes.omitInPart(f.label, item)
	}
}

// add reads an item as a feature, and reports whether that models all of it.
func (all *features) add(item string) bool {
	name := abilityName().FindString(item)
	f := feature{features: all, name: name, detail: strings.TrimSpace(item[len(name):])}
	f.field = cmp.Or(d20().riders[key(name)], d20().abilities[key(name)])
	modelled := notAtAll
	switch {
	case all.creature.hasTraits(item):
		modelled = wholly
	case name != "":
		modelled = f.read()
	case hatedFoes().FindString(item) == item: // the one feature that is printed without its name
		f.name = "hatred"
		modelled = f.readHatred(item)
	}
	if modelled > notAtAll {
		all.notes.model(f.name)
	}
	return modelled == wholly
}

// addFlag sets a flag that something other than a list stands for.
func (all *features) addFlag(printed string, field word) {
	all.fields.set(field, message.Text{})
	all.notes.model(printed)
}

// readSenses takes those that the ruleset has. Nobody hides in its fights and it is never dark, so the others count for little.
func (all *features) readSenses(f field) {
	for _, item := range items(f.text) {
		if key(item) == "allaroundvision" {
			all.protection.immunize(term("immunity", "flanking"))
			all.notes.model(item)
		} else if !all.add(item) {
			all.notes.omitMinor(f.label, item)
		}
	}
}

// readDescriptions reads the abilities that only the text below a block mentions.
func (all *features) readDescriptions() {
	label := message.New("Special Abilities", "Besondere Fähigkeiten")
	for _, d := range all.repertoire.described {
		if all.notes.isModelled(d.name) || all.notes.isNoted(d.name) || all.creature.hasTraits(d.name) || all.add(d.name) {
			continue
		}
		// What describes an attack must not become a second way to make it.
		var p *power
		if !slices.ContainsFunc(all.arsenal.attacks(), func(a *attack) bool { return sameAbility(a.name, d.name) }) {
			p = all.repertoire.gain(d.name, "", "")
		}
		if p == nil || p.partial {
			all.notes.note(omission{label: label, item: d.name, partial: p != nil, minor: p == nil && isMinor(d.name)})
		}
	}
}
