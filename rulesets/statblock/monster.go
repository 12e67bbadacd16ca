package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// monster is what a block says, in the ruleset's terms.
type monster struct {
	name, rating string
	header       string // as printed, with the name that an option may have replaced
	size, kind   word
	subtypes     []string
	// The template's entries, by the line on which they are written.
	body, nature, scores, armor, defence, saves, offence, skills, protection, powers, magic, leftOut entries

	ac                                int
	dexterity, castingModifier        int // modifiers: of Dex, and the best of the mental scores
	feats, immune, vulnerable, innate []word
	resist, reductions, saveBonuses   []message.Text // each with its amount after it
	melee, ranged                     []routine
	rake                              *attack
	described                         []description
	abilities                         []*power
	german                            bool // its block is, whose nouns keep their capitals
	printedRaging                     bool
	spellbook
	notes
}

// readMonster returns a monster, or what keeps the block from being one.
func readMonster(b *block) (*monster, message.Text) {
	if problem := b.check(); !problem.IsZero() {
		return nil, problem
	}
	m := &monster{name: b.name, header: b.header, described: descriptions(b.prose), german: germanArmor().MatchString(b.field(armorClass).label)}
	m.readHeader(b)
	m.readScores(b.field(scores))
	m.readFeats(b.field(feats))
	m.dropCountedFeats(b.text)
	m.readSkills(b.field(skills))
	m.readAttacks(b)
	if len(m.attacks()) > maxAttacks {
		return nil, message.New("%s has more than the limit of %d attacks", "%s hat mehr als die Grenze von %d Angriffen", b.name, maxAttacks)
	}
	m.readDefence(b)
	m.readOffence(b)
	m.readClass(b)
	m.readCaster(b)
	for _, f := range b.fields {
		m.readList(f)
	}
	m.readConversions(b)
	m.readRiders()
	m.omitted = slices.DeleteFunc(m.omitted, func(o omission) bool { return o.label.En == b.field(feats).label && m.isModelled(o.item) })
	m.readDescriptions()
	m.fillEngulfing()
	m.sortAsPrinted(b)
	m.leftOut.addList(stat("unmodelled"), m.unmodelled(b))
	return m, message.Text{}
}

var (
	sizeAndType = pattern(`(?i)\b(fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal|` +
		`(?:mini|winzig|sehr klein|klein|mittelgro(?:ß|ss)|gro(?:ß|ss)|riesig|gigantisch|kolossal)(?:e[rs]?)?)[ -]` +
		`(aberration|animal|construct|dragon|fey|humanoid(?:er)?|magical beast|monstrous humanoid|ooze|outsider|plant|undead|vermin|` +
		`tier|konstrukt|drache|feenwesen|fee|magische bestie|monströser humanoider|schlick|externar|pflanze|untoter|ungeziefer)\b` +
		`(?: ?\(([^)]*)\))?`)
	alignedSize = pattern(`\b(?:[LNC][GNE]|N) (Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)\b`)
	germanArmor = pattern(`(?i)^(?:RK|Rüstungsklasse)`)
	rank        = pattern(`^[\d/½⅓¼⅙⅛]+(?:MR \d+)?`)
)

func (m *monster) readHeader(b *block) {
	m.rating = rank().FindString(b.field(challenge).text)
	if found := sizeAndType().FindAllStringSubmatch(b.header, -1); found != nil {
		last := found[len(found)-1]
		m.size, _ = d20().sizes.find(last[1])
		m.kind, _ = d20().creatureTypes.find(last[2])
		m.subtypes = items(last[3])
	} else if match := alignedSize().FindStringSubmatch(b.header); match != nil {
		m.size, _ = d20().sizes.find(match[1])
	}
	m.declare(&m.body, stat("size"), m.size)
	m.declare(&m.body, stat("type"), m.kind)
	m.readNature(b.header)
	m.readRating(b)
}

// declare adds an entry that every block should print, or notes that this one does not.
func (m *monster) declare(line *entries, name word, value message.Text) {
	if value.IsZero() {
		m.unprinted = append(m.unprinted, name)
		return
	}
	line.add(name, value)
}

var score = pattern(`(?i)\b(Str|Dex|Con|Int|Wis|Cha|ST|GE|KO|IN|WE|CH):? ?(\d{1,3}|[-—])`)

func (m *monster) readScores(f field) {
	printed := map[string]string{}
	m.castingModifier = -5
	for _, match := range slices.Backward(score().FindAllStringSubmatch(mask(f.label+" "+f.text), -1)) {
		printed[strings.ToLower(match[1])] = match[2]
	}
	for _, name := range []word{stat("str"), stat("dex"), stat("con"), stat("int"), stat("wis"), stat("cha")} {
		text := printed[name.En] + printed[name.De]
		n, _, isNumber := number(text)
		var value message.Text
		if isNumber {
			value = count(n)
		} else if text != "" {
			value = message.New("none", "keine")
		}
		if m.declare(&m.scores, name, value); isNumber && name.En == "dex" {
			m.dexterity = n/2 - 5
		} else if isNumber && slices.Contains([]string{"int", "wis", "cha"}, name.En) {
			m.castingModifier = max(m.castingModifier, n/2-5)
		}
	}
}

// superscript marks a bonus feat, a mythic one or the book that holds it.
var superscript = pattern(`(\p{Ll}|\)) ?\p{Lu}{1,4}\d?( ?\(|$)`)

// shortenedRanks spells out what a crowded block abbreviates.
var shortenedRanks = strings.NewReplacer("Imp. ", "Improved ", "Impr. ", "Improved ", "Gr. ", "Greater ", "Grtr. ", "Greater ")

func (m *monster) readFeats(f field) {
	for _, item := range items(f.text) {
		item = superscript().ReplaceAllString(item, "$1$2")
		name, _, _ := bracket(shortenedRanks.Replace(item))
		if feat, ok := d20().feats.find(name); ok {
			m.feats = union(m.feats, feat)
		} else if _, counted := countedFeats().find(name); !counted && len(key(name)) > 2 {
			m.omit(f.label, item)
		}
	}
}

var skillTotal = pattern(`^([\pL -]+?) ?([+-] ?\d{1,3})`)

func (m *monster) readSkills(f field) {
	var seen []word
	for _, item := range items(f.text) {
		if match := skillTotal().FindStringSubmatch(item); match != nil {
			if skill, ok := d20().skills.find(match[1]); ok && !slices.Contains(seen, skill) {
				m.skills.add(skill, bonus(integer(match[2])))
				seen = append(seen, skill)
			}
		}
	}
}
