package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// creature is what a monster is by nature.
type creature struct {
	size, kind word
	subtypes   []string
}

var traitsOf = pattern(`(?i)^(?:wie |merkmale (?:von|der|des) )|[- ]?(?:traits|merkmale|eigenschaften)$`)

// hasTraits reports whether an item such as `undead traits` says what the ruleset knows from the type or a subtype.
func (c *creature) hasTraits(item string) bool {
	name := traitsOf().ReplaceAllString(item, "")
	if kind, ok := d20().creatureTypes.find(name); ok && name != item {
		return kind == c.kind
	}
	known := slices.Contains([]string{"elemental", "elementar", "swarm", "schwarm", "incorporeal", "koerperlos"}, key(name))
	return known && slices.ContainsFunc(c.subtypes, func(subtype string) bool { return key(subtype) == key(name) })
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
		m.creature.size, _ = d20().sizes.find(last[1])
		m.creature.kind, _ = d20().creatureTypes.find(last[2])
		m.creature.subtypes = items(last[3])
	} else if match := alignedSize().FindStringSubmatch(b.header); match != nil {
		m.creature.size, _ = d20().sizes.find(match[1])
	}
	m.declare(&m.body, stat("size"), m.creature.size)
	m.declare(&m.body, stat("type"), m.creature.kind)
	m.readNature(b.header)
	m.readRating(b)
}

var alignment = pattern(`\b([LNC])([GNE]) (?:Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)\b|` +
	`\b([RNC])([GNB]) (?:Mini|Winzig|Sehr|Klein|Mittelgro|Gro|Riesig|Gigantisch|Kolossal)`)

// readNature reads the alignment and the subtypes.
func (m *monster) readNature(header string) {
	var leanings, subtypes []word
	if match := alignment().FindStringSubmatch(header); match != nil {
		names := map[rune]string{'L': "lawful", 'R': "lawful", 'C': "chaotic", 'G': "good", 'E': "evil", 'B': "evil"}
		for _, letter := range strings.Join(match[1:], "") {
			leanings = append(leanings, d20().damageTypes.all(names[letter])...)
		}
	}
	for _, printed := range m.creature.subtypes {
		name := strings.ToLower(printed)
		switch key(name) {
		case "elementar":
			name = "elemental"
		case "swarm", "schwarm":
			m.features.addFlag(printed, stat("swarm"))
		case "incorporeal", "koerperlos":
			m.features.addFlag(printed, stat("incorporeal"))
		}
		subtypes = append(subtypes, message.Verbatim(lang.QuoteText(name)))
	}
	m.nature.addList(stat("subtypes"), subtypes)
	m.nature.addList(stat("alignment"), leanings)
}

var (
	plainRating   = pattern(`^(?:1/[23468]\b|[1-9]\d?\b)`)
	groupedNumber = pattern(`^\d{1,3}(?:[,.]?\d{3}){0,2}\b`)
)

// readRating fills in what an encounter's challenge is worked out from.
func (m *monster) readRating(b *block) {
	fractions := strings.NewReplacer("½", "1/2", "⅓", "1/3", "¼", "1/4", "⅙", "1/6", "⅛", "1/8")
	if rating := plainRating().FindString(fractions.Replace(m.rating)); rating != "" {
		m.nature.add(stat("challenge"), message.Verbatim(rating))
	}
	if points := groupedNumber().FindString(b.field(experience).text); points != "" {
		m.nature.add(stat("xp"), count(integer(strings.NewReplacer(",", "", ".", "").Replace(points))))
	}
}

var classLevel = pattern(`(?i)\b(?:paladin|monk|bard|cleric|Mönch|Barde|Kleriker)(?:in)?(?: of [\pL ]{1,30})? (\d{1,2})\b`)

// readClassLevel reads the level on which class features depend, unless it is that of the monster.
func (m *monster) readClassLevel(header string) {
	if match := classLevel().FindStringSubmatch(header); match != nil {
		level := count(max(1, integer(match[1])))
		m.magic.addIf(!slices.Contains(m.body, entry{stat("level"), level}), stat("class_level"), level)
	}
}
