package statblock

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// topic is what the text after a label is about.
type topic int

const (
	ignored topic = iota // no part of a fight, such as languages
	challenge
	experience
	initiative
	perception
	defenceHeading
	armorClass
	hitPoints
	fortitude
	reflex
	will
	reduction
	immunities
	resistances
	weaknesses
	speed
	melee
	ranged
	reach
	abilities // a list, of which the ruleset models some
	spells
	senses
	aura
	spellResistance
	tacticsHeading
	statisticsHeading
	scores
	baseAttack
	maneuverBonus
	maneuverDefence
	feats
	skills
	combatGear
	gear
	prose // all from here to the end of the block
)

// label is the words that announce a topic.
type label struct {
	topic topic
	words string // in both languages, between bars; a longer one stands before its prefix
	// guard is what must follow. A label with one may stand in any case, others as written or in capitals.
	guard func() *regexp.Regexp
}

func before(expression string) func() *regexp.Regexp {
	return pattern(`(?i)^[.:]? ?(?:` + expression + `)`)
}

func labels() []label {
	value, valueOrDash := before(signed), before(signed+`|[-—]`)
	return []label{
		{challenge, "CR|HG", before(`[\d½⅓¼⅙⅛—-]`)},
		{experience, "XP|EP", value},
		{initiative, "Initiative|Init|INI", value},
		{defenceHeading, "Defenses|Defense|Defence|Verteidigung", before(`AC|RK`)},
		{armorClass, "AC|RK|Armor Class|Rüstungsklasse", value},
		{hitPoints, "hp|TP|Hit Points|Trefferpunkte", before(`\d`)},
		{fortitude, "Fortitude|Fort|Zähigkeit|ZÄH", valueOrDash},
		{reflex, "Reflex|Ref", valueOrDash},
		{will, "Willen|Will|WIL", before(signed + `|[-—](?:[ ,;]|$)`)},
		{reduction, "DR|SR|Schadensreduzierung", before(`\d+ ?/`)},
		{spellResistance, "SR|ZR|Spell Resistance|Zauberresistenz", before(`\d`)},
		{immunities, "Immune|Immunities|Immunity|Immunitäten|Immunität|Immun", nil},
		{resistances, "Resistances|Resistance|Resist|Resistenzen|Resistenz", nil},
		{weaknesses, "Weaknesses|Weakness|Schwächen|Schwäche", nil},
		{abilities, "Defensive Abilities|Defensive Ability|Verteidigungsfähigkeiten|Defensive Fähigkeiten|" +
			"Special Attacks|Special Attack|Offensive Abilities|Besondere Angriffe|Besonderer Angriff|Spezialangriffe|" +
			"SQ|Special Qualities|Besondere Eigenschaften", nil},
		{senses, "Senses|Sinne", nil},
		{aura, "Aura", nil},
		{perception, "Perception|Wahrnehmung", value},
		{ignored, "Offense|Offence|Angriff", before(`Speed|Spd|Melee|Bewegung|Nahkampf`)},
		{speed, "Speed|Spd|Bewegungsrate|Bewegung", before(`(?:\pL+ ){0,2}\d`)},
		{melee, "Melee|Nahkampf", nil},
		{ranged, "Ranged|Fernkampf", nil},
		{ignored, "Space|Angriffsfläche", before(`[\d½]`)},
		{reach, "Reach|Reichweite", before(`\d`)},
		{spells, "Spell-Like Abilities|Spell-like Abilities|Spell-Like Ability|Spells Known|Spells Prepared|Spells|" +
			"Extracts Prepared|Extracts Known|Psychic Magic|Zauberähnliche Fähigkeiten|Bekannte Zauber|Vorbereitete Zauber", nil},
		{spells, "Bekannte|Vorbereitete", before(`\pL+zauber \(`)},
		{tacticsHeading, "Tactics|Taktik", before(`Before|During|Morale|Base|Vor dem|Im Kampf|Moral`)},
		{tacticsHeading, "Before Combat|During Combat|Base Statistics|Vor dem Kampf|Grundwerte", nil},
		{statisticsHeading, "Statistics|Spielwerte|Werte", before(`(?:Attribute |Abilities )?(?:Str|ST)\b`)},
		{scores, "Str|ST", before(`(?:\d+|[-—])(?: ?\(_*\))?[^a-z]{0,12}(?:Dex|GE)`)},
		{baseAttack, "Base Attack Bonus|Base Attack|Base Atk|BAB|GAB|Grundangriffsbonus|Grundangriff", value},
		{maneuverBonus, "CMB|KMB", valueOrDash},
		{maneuverDefence, "CMD|KMV", valueOrDash},
		{feats, "Feats|Feat|Talente", nil},
		{skills, "Skills|Fertigkeiten", nil},
		{ignored, "Racial Modifiers|Racial Modifier|Volksmodifikatoren|Languages|Language|Sprachen", nil},
		{combatGear, "Combat Gear|Kampfausrüstung", nil},
		{gear, "Other Gear|Gear|Possessions|Sonstige Ausrüstung|Ausrüstung", nil},
		{prose, "Ecology|Environment|Special Abilities|Description|Lebensweise|Ökologie|Umgebung|Besondere Fähigkeiten", nil},
	}
}

// mark is a label as it stands in a page.
type mark struct {
	topic      topic
	start, end int
	guarded    bool
	capital    bool
}

// marks finds the labels of a page that stand outside brackets.
func (p *page) marks() iter.Seq[mark] {
	return func(yield func(mark) bool) {
		index, text := labelIndex(), mask(p.text)
		previous, resume := ' ', 0
		for at, r := range text {
			// A copy may glue a label to what precedes it, and a title in capitals shows no seam.
			starts := at == resume || !unicode.IsLetter(previous) || unicode.IsLower(previous) && unicode.IsUpper(r) ||
				strings.HasPrefix(text[at:], "CR ")
			previous = r
			if !starts || at < resume {
				continue
			}
			if found, ok := markAt(text, at, index[unicode.ToLower(r)]); ok && !p.lines[p.lineAt(at)].isFootnote {
				resume = found.end
				if !yield(found) {
					return
				}
			}
		}
	}
}

// labelIndex gives each spelling a label of its own, under its first letter.
func labelIndex() map[rune][]label {
	index := map[rune][]label{}
	for _, l := range labels() {
		for words := range strings.SplitSeq(l.words, "|") {
			first, _ := utf8.DecodeRuneInString(strings.ToLower(words))
			index[first] = append(index[first], label{l.topic, words, l.guard})
		}
	}
	return index
}

func markAt(text string, at int, candidates []label) (mark, bool) {
	const lookahead = 40
	for _, l := range candidates {
		end := at + len(l.words)
		if end <= len(text) && strings.EqualFold(text[at:end], l.words) && l.fits(text[at:end], head(text[end:], lookahead)) {
			return mark{l.topic, at, end, l.guard != nil, startsUpper(text[at:])}, true
		}
	}
	return mark{}, false
}

func (l label) fits(written, following string) bool {
	if l.guard != nil {
		return l.guard().MatchString(following)
	}
	next, _ := utf8.DecodeRuneInString(following)
	qualifiesAttack := (l.topic == melee || l.topic == ranged) && strings.HasPrefix(following, " (")
	namesAbility := l.topic == resistances && strings.HasPrefix(following, " gegen Fokussier")
	// A copy from the web glues a label to an item in italics after it.
	apart := !unicode.IsLetter(next) || strings.HasSuffix(l.words, " Gear") ||
		slices.Contains([]string{"Defensive Abilities", "Special Attacks"}, written)
	return (written == l.words || written == strings.ToUpper(l.words)) && apart && !qualifiesAttack && !namesAbility
}
