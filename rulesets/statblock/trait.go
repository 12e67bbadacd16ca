package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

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
	for _, printed := range m.subtypes {
		name := strings.ToLower(printed)
		switch key(name) {
		case "elementar":
			name = "elemental"
		case "swarm", "schwarm":
			m.addPower(printed, stat("swarm"), message.Text{})
		case "incorporeal", "koerperlos":
			m.addPower(printed, stat("incorporeal"), message.Text{})
		}
		subtypes = append(subtypes, message.Verbatim(lang.QuoteText(name)))
	}
	m.nature.addList(stat("subtypes"), subtypes)
	m.nature.addList(stat("alignment"), leanings)
}

var traitsOf = pattern(`(?i)^(?:wie |merkmale (?:von|der|des) )|[- ]?(?:traits|merkmale|eigenschaften)$`)

// hasTraits reports whether an item such as `undead traits` says what the ruleset knows from the type or a subtype.
func (m *monster) hasTraits(item string) bool {
	name := traitsOf().ReplaceAllString(item, "")
	if kind, ok := d20().creatureTypes.find(name); ok && name != item {
		return kind == m.kind
	}
	known := slices.Contains([]string{"elemental", "elementar", "swarm", "schwarm", "incorporeal", "koerperlos"}, key(name))
	return known && slices.ContainsFunc(m.subtypes, func(subtype string) bool { return key(subtype) == key(name) })
}

// readSenses takes those that the ruleset has. Nobody hides in its fights and it is never dark, so the others count for little.
func (m *monster) readSenses(f field) {
	for _, item := range items(f.text) {
		if key(item) == "allaroundvision" {
			m.immune = union(m.immune, term("immunity", "flanking"))
			m.model(item)
		} else if !m.addField(item) {
			m.omitMinor(f.label, item)
		}
	}
}

func (m *monster) readSpellResistance(f field) {
	n, rest, _ := number(f.text)
	if m.protection.has(stat("spell_resistance")) || key(rest) != "" && circumstantial().MatchString(rest) {
		m.omit(f.label, f.text)
		return
	}
	m.protection.add(stat("spell_resistance"), count(n))
}

var saveBonus = pattern(`(?i)\(?([+-] ?\d{1,2})(?: [\pL ]{1,30}?)? (?:vs\.?|against|gegen) `)

// readSaveBonuses reads the `+2 vs. poison and spells` after a save. In brackets, a number above the save is the total.
func (m *monster) readSaveBonuses(label string, save int, text string) {
	found := saveBonus().FindAllStringSubmatchIndex(text, -1)
	lead := text
	if found != nil {
		lead = text[:found[0][0]]
	}
	if strings.ContainsAny(lead, "0123456789") {
		m.readList(field{abilities, label, lead})
	}
	for i, at := range found {
		end := len(text)
		if i+1 < len(found) {
			end = found[i+1][0]
		}
		n := integer(text[at[2]:at[3]])
		if text[at[0]] == '(' && n > save && save > 0 {
			n -= save
		}
		for _, danger := range parts(strings.Trim(text[at[1]:end], " ,;()")) {
			if danger = strings.TrimPrefix(danger, "and "); !m.addSaveBonus(danger, n) {
				m.omit(label, bonus(n).En+" vs. "+danger)
			}
		}
	}
}

var dangerNoise = pattern(`(?i) (?:spells|effects|abilities)\b.*`)

func (m *monster) addSaveBonus(printed string, n int) bool {
	for _, g := range []glossary{d20().afflictions, d20().energies} {
		for _, name := range []string{printed, dangerNoise().ReplaceAllString(printed, "")} {
			if danger, ok := g.find(name); ok {
				if !slices.Contains(m.saveBonuses, danger) {
					m.saveBonuses = append(m.saveBonuses, danger, count(n))
				}
				return true
			}
		}
	}
	return false
}

var ward = pattern(`(?i)^(?:(magic circle against)|protection from) (evil|good|law|chaos) ?$`)

// addWard reads a lasting protection from an alignment. A magic circle shares it with the friends within 10 ft.
func (m *monster) addWard(name, detail string) bool {
	const radius = 10
	match := ward().FindStringSubmatch(name)
	if match == nil || detail != "" {
		return false
	}
	condition := term("condition", "warded_from_"+strings.ToLower(match[2]))
	m.innate = union(m.innate, condition)
	if match[1] != "" && m.powerNamed(name) == nil {
		p := &power{name: strings.TrimSpace(name), occasions: []occasion{asAura}}
		p.set("range", measure(radius))
		p.set("affects", term("audience", "friends"))
		p.flag("harmless")
		p.set("applies", condition)
		p.set("rounds", count(1))
		m.abilities = append(m.abilities, p)
	}
	// The lines of AC and saves have printed its bonuses before.
	m.omitted = slices.DeleteFunc(m.omitted, func(o omission) bool {
		return strings.HasPrefix(o.item, "+2 ") && strings.HasSuffix(o.item, "vs. "+match[2])
	})
	return m.model(name)
}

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

var (
	plainRating   = pattern(`^(?:1/[23468]\b|[1-9]\d?\b)`)
	groupedNumber = pattern(`^\d{1,3}(?:[,.]?\d{3}){0,2}\b`)
	counted       = pattern(`(?i)includ|reflect|factored|already|calculated|eingerechnet|enthalten`)
)

// dropCountedFeats takes away the feats that trade one number for another, where the block says that its numbers include them.
func (m *monster) dropCountedFeats(text string) {
	for _, sentence := range sentences(text) {
		for _, at := range counted().FindAllStringIndex(sentence, -1) {
			const near = 50
			around := key(tail(sentence[:at[0]], near) + head(sentence[at[0]:], near))
			m.feats = slices.DeleteFunc(m.feats, func(feat word) bool {
				trades := slices.Contains([]string{"power_attack", "deadly_aim", "combat_expertise", "rapid_shot"}, feat.En)
				if !trades || !strings.Contains(around, key(feat.En)) && !strings.Contains(around, key(feat.De)) {
					return false
				}
				m.assume("%s is in the printed numbers, so it is always on.", "%s ist in den Werten enthalten und gilt daher immer.", feat)
				return true
			})
		}
	}
}
