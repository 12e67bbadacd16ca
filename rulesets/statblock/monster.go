package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// monster is what a block says, in the ruleset's terms. It reads the block's numbers itself, and hands each list to
// the part that it is about.
type monster struct {
	name, rating string
	german       bool // its block is, whose nouns keep their capitals
	creature     creature
	// The template's entries, by the line on which they are written.
	body, nature, scores, armor, defence, saves, offence, skills, magic, leftOut entries

	ac, dexterity int // the latter is a modifier
	feats         []word

	arsenal    arsenal
	protection protection
	repertoire repertoire
	features   features
	spellbook  spellbook
	notes      notes
}

// newMonster returns one of which nothing is read yet. Each part is given what it may see of the others.
func newMonster(b *block) *monster {
	m := &monster{name: b.name, german: germanArmor().MatchString(b.field(armorClass).label)}
	m.arsenal = arsenal{notes: &m.notes}
	m.protection = protection{creature: &m.creature, notes: &m.notes}
	m.repertoire = repertoire{header: b.header, described: descriptionsIn(b.prose), arsenal: &m.arsenal, notes: &m.notes}
	m.features = features{
		raging: notRaging().MatchString(b.text), magic: &m.magic, creature: &m.creature,
		arsenal: &m.arsenal, protection: &m.protection, repertoire: &m.repertoire, notes: &m.notes,
	}
	m.spellbook = spellbook{magic: &m.magic, readConstant: m.features.add, notes: &m.notes}
	return m
}

// readMonster returns a monster, or what keeps the block from being one.
func readMonster(b *block) (*monster, message.Text) {
	if problem := b.check(); !problem.IsZero() {
		return nil, problem
	}
	m := newMonster(b)
	m.readHeader(b)
	m.readScores(b.field(scores))
	m.readFeats(b.field(feats))
	m.dropCountedFeats(b.text)
	m.readSkills(b.field(skills))
	m.arsenal.swarm, m.arsenal.humanoid = m.features.fields.has(stat("swarm")), m.creature.kind.En == "humanoid"
	m.feats = union(m.feats, m.arsenal.read(b)...)
	if len(m.arsenal.attacks()) > maxAttacks {
		return nil, message.New("%s has more than the limit of %d attacks", "%s hat mehr als die Grenze von %d Angriffen", b.name, maxAttacks)
	}
	m.readDefence(b)
	m.readOffence(b)
	m.readClassLevel(b.header)
	m.spellbook.readCaster(b)
	for _, f := range b.fields {
		m.readList(f)
	}
	m.spellbook.readConversions(b)
	m.repertoire.readRiders()
	m.notes.retract(func(o omission) bool { return o.label.En == b.field(feats).label && m.notes.isModelled(o.item) })
	m.features.readDescriptions()
	m.repertoire.fillEngulfing()
	m.notes.sortAsPrinted(b)
	m.leftOut.addList(stat("unmodelled"), m.notes.unmodelled(b))
	return m, message.Text{}
}

var unlabelledWeakness = pattern(`(?i)\bvulnerab`)

// readList reads a field that a block may print several times. What the ruleset lacks is noted.
func (m *monster) readList(f field) {
	// A block without the label Weaknesses goes straight on: `Immune fire; Vulnerability cold`.
	if at := unlabelledWeakness().FindStringIndex(f.text); at != nil && (f.topic == immunities || f.topic == resistances) {
		m.protection.readWeaknesses(field{weaknesses, f.label, f.text[at[0]:]})
		f.text = strings.TrimRight(f.text[:at[0]], ",; ")
	}
	switch f.topic {
	case abilities, aura:
		m.features.readList(f)
	case senses:
		m.features.readSenses(f)
	case spellResistance:
		m.protection.readSpellResistance(f)
	case immunities:
		m.notes.omit(f.label, slices.DeleteFunc(parts(f.text), m.protection.addImmunity)...)
	case weaknesses:
		m.protection.readWeaknesses(f)
	case resistances:
		m.protection.readResistances(f)
	case spells:
		m.spellbook.readSpells(f)
	case combatGear:
		for _, item := range items(f.text) {
			m.spellbook.readItem(f.label, item)
		}
	case gear:
		m.notes.omitMinor(f.label, f.text)
	default:
	}
}

// declare adds an entry that every block should print, or notes that this one does not.
func (m *monster) declare(line *entries, name word, value message.Text) {
	if value.IsZero() {
		m.notes.unprinted = append(m.notes.unprinted, name)
		return
	}
	line.add(name, value)
}

// readBonus reads a plain number, and returns it with what follows, which holds only in some circumstances.
func (m *monster) readBonus(line *entries, name word, f field) (n int, rest string, ok bool) {
	var value message.Text
	if n, rest, ok = number(f.text); ok {
		value = bonus(n)
	}
	m.declare(line, name, value)
	return n, strings.TrimLeft(rest, ",;/ "), ok
}
