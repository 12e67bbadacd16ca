package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// protection is what keeps harm from a monster, besides its armour class and its saves.
type protection struct {
	fields                          entries
	immune, vulnerable              []word
	resist, reductions, saveBonuses []message.Text // each with its amount after it

	creature *creature
	notes    *notes
}

func (p *protection) immunize(against ...word) { p.immune = union(p.immune, against...) }

// entries returns its line of the template. The bonuses on saves stand beside those.
func (p *protection) entries() entries {
	e := slices.Clone(p.fields)
	e.addList(stat("more_dr"), p.reductions)
	e.addList(stat("resist"), p.resist)
	e.addList(stat("immune"), p.immune)
	e.addList(stat("vulnerable"), p.vulnerable)
	return e
}

var needsAll = pattern(` (?:and|und) `)

// readReduction reads `10/magic and silver`. No weapon has a type that the ruleset lacks, such as epic.
// What follows it and is no further reduction goes to readOthers.
func (p *protection) readReduction(f field, readOthers func(field)) {
	amount, rest, ok := number(f.text)
	if !ok || amount < 0 {
		return
	}
	p.fields.add(stat("dr"), count(amount))
	if further := strings.IndexAny(mask(rest), ";(0123456789"); further >= 0 {
		readOthers(field{abilities, f.label, strings.Join(slices.DeleteFunc(items(rest[further:]), p.addReduction), ", ")})
		rest = strings.TrimSuffix(rest[:further], f.label+" ")
	}
	types, unknown := typesOf(parts(rest))
	if unknown != nil {
		p.notes.omit(f.label, unknown...)
	}
	if !needsAll().MatchString(rest) {
		p.fields.addList(stat("bypass"), types)
	} else if unknown == nil {
		p.fields.addList(stat("bypass_all"), types)
	}
}

// addReduction adds a further damage reduction, if one type overcomes it.
func (p *protection) addReduction(item string) bool {
	amount, rest, ok := number(strings.TrimPrefix(item, "DR "))
	types, unknown := typesOf(parts(rest))
	if !ok || amount < 0 || len(types) != 1 || unknown != nil {
		return false
	}
	p.reductions = append(p.reductions, types[0], count(amount))
	return true
}

var typeNoise = pattern(`(?i)^/ ?|^(?:to|gegen) |[- ]?(?:aligned )?(?:damage|weapons?|spells?|effects?|schaden|waffen|zauber)$`)

// typesOf sorts printed words into types of damage and the rest.
func typesOf(printed []string) (types []word, unknown []string) {
	for _, item := range printed {
		name := typeNoise().ReplaceAllString(item, "")
		if found, ok := d20().energies.find(name); ok {
			types = union(types, found)
		} else if found, ok := d20().damageTypes.find(name); ok {
			types = union(types, found)
		} else {
			unknown = append(unknown, strings.TrimLeft(item, "/ "))
		}
	}
	return types, unknown
}

var resistance = pattern(`^(.*\pL) ?(\d{1,4})$`)

// readResistances reads `acid 10, cold 10`, and `acid and cold 10` as the same.
func (p *protection) readResistances(f field) {
	var waiting []string
	for _, part := range parts(f.text) {
		match := resistance().FindStringSubmatch(part)
		if match == nil {
			waiting = append(waiting, part)
			continue
		}
		types, unknown := typesOf(append(waiting, match[1]))
		for _, resisted := range types {
			p.resist = append(p.resist, resisted, count(integer(match[2])))
		}
		p.notes.omit(f.label, unknown...)
		waiting = nil
	}
	p.notes.omit(f.label, waiting...)
}

// addImmunity reports whether the ruleset models all of an immunity.
func (p *protection) addImmunity(item string) bool {
	switch key(typeNoise().ReplaceAllString(item, "")) {
	case "fear", "furcht":
		p.immunize(d20().afflictions.all("fear shaken frightened panicked")...)
		return true
	case "weapon", "waffen":
		p.immunize(d20().damageTypes.all("bludgeoning piercing slashing")...)
		return true
	case "magic", "magie": // spells, not magic weapons
		p.immunize(term("immunity", "spells"))
		return true
	}
	if p.creature.hasTraits(item) {
		return true
	}
	types, _ := typesOf([]string{item})
	for _, g := range []glossary{d20().afflictions, d20().maneuvers} {
		for _, name := range []string{item, typeNoise().ReplaceAllString(item, "")} {
			if found, ok := g.find(name); ok {
				types = append(types, found)
			}
		}
	}
	p.immunize(types...)
	return types != nil
}

var vulnerability = pattern(`(?i)^(?:vulnerab\pL+|verwundbar\pL*|empfindlich\pL*|anfällig\pL*)(?: (?:to|gegen|gegenüber|für))? | vulnerability$`)

// readWeaknesses reads `vulnerability to cold and fire, light blindness`.
func (p *protection) readWeaknesses(f field) {
	for _, part := range parts(f.text) {
		if energy, ok := d20().energies.find(typeNoise().ReplaceAllString(vulnerability().ReplaceAllString(part, ""), "")); ok {
			p.vulnerable = union(p.vulnerable, energy)
		} else {
			p.notes.omit(f.label, part)
		}
	}
}

func (p *protection) readSpellResistance(f field) {
	n, rest, _ := number(f.text)
	if p.fields.has(stat("spell_resistance")) || key(rest) != "" && circumstantial().MatchString(rest) {
		p.notes.omit(f.label, f.text)
		return
	}
	p.fields.add(stat("spell_resistance"), count(n))
}

var dangerNoise = pattern(`(?i) (?:spells|effects|abilities)\b.*`)

func (p *protection) addSaveBonus(printed string, n int) bool {
	for _, g := range []glossary{d20().afflictions, d20().energies} {
		for _, name := range []string{printed, dangerNoise().ReplaceAllString(printed, "")} {
			if danger, ok := g.find(name); ok {
				if !slices.Contains(p.saveBonuses, danger) {
					p.saveBonuses = append(p.saveBonuses, danger, count(n))
				}
				return true
			}
		}
	}
	return false
}
