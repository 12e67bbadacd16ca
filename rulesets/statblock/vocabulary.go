package statblock

import (
	"slices"
	"strings"
	"unicode"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// word is a word of the d20 ruleset, as a script spells it in each language.
type word = message.Text

func term(english, german string) word { return word{En: english, De: german} }

// key is the form in which printed words are compared: letters alone, since copies split and hyphenate at will.
func key(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, lang.Fold(text))
}

// glossary finds the ruleset's words by what a stat block prints.
type glossary map[string]word

// newGlossary reads rows of an English word, a German one and any further spellings.
func newGlossary(rows ...string) glossary {
	g := glossary{}
	for _, row := range rows {
		spellings := strings.Fields(row)
		for _, spelling := range spellings {
			g[key(spelling)] = term(spellings[0], spellings[1])
		}
	}
	return g
}

// find also knows a word by its plural, or by the ending of a German adjective.
func (g glossary) find(printed string) (word, bool) {
	printed = key(printed)
	for _, ending := range []string{"", "s", "e", "n", "er", "es", "en", "em"} {
		if found, ok := g[strings.TrimSuffix(printed, ending)]; ok {
			return found, true
		}
	}
	return word{}, false
}

// all returns the words for English names, which the glossary must hold.
func (g glossary) all(names string) []word {
	var words []word
	for name := range strings.FieldsSeq(names) {
		words = append(words, g[key(name)])
	}
	return words
}

// union adds the words that a list lacks.
func union(list []word, more ...word) []word {
	for _, w := range more {
		if !slices.Contains(list, w) {
			list = append(list, w)
		}
	}
	return list
}

func holds(list []word, english string) bool {
	return slices.ContainsFunc(list, func(w word) bool { return w.En == english })
}

var sizes = newGlossary(
	"fine mini", "diminutive winzig", "tiny sehr_klein", "small klein", "medium mittelgroß",
	"large groß", "huge riesig", "gargantuan gigantisch", "colossal kolossal")

var creatureTypes = newGlossary(
	"aberration Aberration", "animal Tier", "construct Konstrukt", "dragon Drache", "fey Feenwesen Fee",
	"humanoid Humanoider", "magical_beast magische_Bestie", "monstrous_humanoid monströser_Humanoider",
	"ooze Schlick", "outsider Externar", "plant Pflanze", "undead Untoter untot", "vermin Ungeziefer")

var damageTypes = newGlossary(
	"bludgeoning Wucht Wuchtwaffe", "piercing Stich Stichwaffe", "slashing Hieb Hiebwaffe",
	"silver Silber", "cold_iron Kaltes_Eisen Kalteisen", "adamantine Adamant", "magic Magie magisch",
	"good gut", "evil böse", "lawful rechtschaffen law Ordnung", "chaotic chaotisch chaos")

var energies = newGlossary(
	"acid Säure", "cold Kälte", "electricity Elektrizität electrical electric lightning", "fire Feuer", "sonic Schall")

var maneuvers = newGlossary(
	"trip zu_Fall_bringen tripped zu_Fall_gebracht", "disarm Entwaffnen disarmed entwaffnet",
	"sunder Zerschmettern Gegenstand_zerschmettern", "bull_rush Ansturm bull_rushed", "overrun Überrennen überrannt",
	"grapple Ringkampf grappled grappling")

// afflictions are what else a creature can be immune to.
var afflictions = newGlossary(
	"criticals kritische_Treffer critical_hit",
	"sneak hinterhältig sneak_attack precision precision_damage hinterhältiger_Angriff Präzisionsschaden",
	"paralyzed gelähmt paralysis Lähmung", "stunned betäubt stun stunning Betäubung", "dazed benommen daze Benommenheit",
	"bleed blutend bleeding Blutung", "fatigued erschöpft fatigue Erschöpfung", "exhausted entkräftet exhaustion Entkräftung",
	"nauseated Übelkeit nausea", "sickened kränkelnd", "staggered wankend", "blinded blind blindness Blindheit",
	"deafened taub deafness Taubheit", "dazzled geblendet", "entangled verstrickt",
	"shaken erschüttert", "frightened verängstigt", "panicked in_Panik")

var modelledFeats = newGlossary(
	"combat_reflexes Kampfreflexe", "improved_bull_rush verbesserter_Ansturm", "improved_disarm verbessertes_Entwaffnen",
	"improved_feint verbesserte_Finte", "improved_grapple verbesserter_Ringkampf", "improved_initiative verbesserte_Initiative",
	"improved_overrun verbessertes_Überrennen", "improved_trip verbessertes_Zu_Fall_bringen",
	"improved_sunder verbessertes_Zerschmettern verbessertes_Gegenstand_zerschmettern",
	"improved_two_weapon_fighting verbesserter_Kampf_mit_zwei_Waffen", "two_weapon_fighting Kampf_mit_zwei_Waffen",
	"improved_unarmed_strike verbesserter_waffenloser_Schlag", "multiattack Mehrfachangriff", "point_blank_shot Kernschuss",
	"power_attack heftiger_Angriff", "precise_shot Präzisionsschuss", "weapon_finesse Waffenfinesse")

// countedFeats do nothing but raise a printed number.
var countedFeats = newGlossary(
	"toughness Abhärtung", "dodge Ausweichen", "great_fortitude große_Zähigkeit", "iron_will eiserner_Wille",
	"lightning_reflexes Blitzschnelle_Reflexe", "alertness Wachsamkeit", "skill_focus Fertigkeitsfokus",
	"weapon_focus Waffenfokus greater_weapon_focus", "weapon_specialization Waffenspezialisierung greater_weapon_specialization",
	"improved_critical verbesserter_kritischer_Treffer", "improved_natural_attack verbesserter_natürlicher_Angriff",
	"improved_natural_armor verbesserte_natürliche_Rüstung", "martial_weapon_proficiency Umgang_mit_Kriegswaffen")

var modelledSkills = newGlossary(
	"bluff Bluffen", "escape_artist Entfesselungskunst", "heal Heilkunde", "sense_motive Motiv_erkennen")

var armorBonuses = newGlossary(
	"armor Rüstung armour", "shield Schild", "natural natürlich natural_armor natürliche_Rüstung",
	"deflection Ablenkung", "dodge Ausweichen")
