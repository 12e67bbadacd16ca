package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

var (
	classLevel = pattern(`(?i)\b(?:paladin|monk|bard|cleric|Mönch|Barde|Kleriker)(?:in)?(?: of [\pL ]{1,30})? (\d{1,2})\b`)
	notRaging  = pattern(`(?i)\b(?:when not raging|without rage|when not in a rage)`)
	perDay     = pattern(`(?i)(\d{1,3})(?: rounds?| Runden)?/(?:day|Tag)`)
	courage    = pattern(`(?i)(?:inspire courage|Lied des Mutes) \+(\d)`)
)

// readClass reads what class features depend on.
func (m *monster) readClass(b *block) {
	m.printedRaging = notRaging().MatchString(b.text)
	if match := classLevel().FindStringSubmatch(b.header); match != nil {
		level := count(max(1, integer(match[1])))
		m.magic.addIf(!slices.Contains(m.body, entry{stat("level"), level}), stat("class_level"), level)
	}
}

// addFeature reports whether the ruleset models all of a class feature.
func (m *monster) addFeature(name, detail string) bool {
	uses := perDay().FindStringSubmatch(detail)
	daily := func(field string) bool {
		if uses != nil {
			m.magic.set(stat(field), count(integer(uses[1])))
		}
		return uses != nil
	}
	switch feature := key(name); feature {
	case "channelpositiveenergy", "channelnegativeenergy", "positiveenergiefokussieren", "negativeenergiefokussieren":
		if !m.addFeatureDice("channel", detail) {
			return false
		}
		daily("channel_uses")
		if dc := savingThrow().FindStringSubmatch(detail); dc != nil {
			m.magic.set(stat("channel_dc"), count(integer(dc[2])))
		}
		if strings.Contains(feature, "negative") {
			m.magic.set(stat("channel_negative"), message.Text{})
		}
		return m.model(name)
	case "layonhands", "handauflegen":
		if !m.addFeatureDice("lay_on_hands", detail) {
			return false
		}
		daily("lay_on_hands_uses")
		return m.model(name)
	case "rage", "greaterrage", "mightyrage", "kampfrausch":
		if m.printedRaging {
			m.assume("Rage is in the printed numbers, so it lasts the whole fight.", "Der Kampfrausch ist in den Werten enthalten und hält den ganzen Kampf an.")
			return m.model(name)
		}
		if strength := map[string]int{"greaterrage": 6, "mightyrage": 8}[feature]; strength > 0 && uses != nil {
			m.magic.set(stat("rage_bonus"), count(strength))
		}
		return daily("rage_rounds") && m.model(name)
	case "smiteevil", "boesesniederstrecken":
		return daily("smite_evil") && m.model(name)
	case "smitegood", "gutesniederstrecken":
		if !daily("smite_evil") {
			return false
		}
		m.magic.set(stat("smites_good"), message.Text{})
		return m.model(name)
	case "stunningfist", "betaeubenderschlag":
		return daily("stunning_fist") && m.model(name)
	case "flurryofblows", "schlaghagel":
		printed := slices.ContainsFunc(m.attacks(), func(a *attack) bool { return flurry().MatchString(a.name) })
		return printed && m.model(name) || m.addPower(name, stat("flurry_of_blows"), message.Text{})
	case "bardicperformance", "bardenauftritt":
		if match := courage().FindStringSubmatch(detail); match != nil && match[1] != "0" {
			m.addPower(name, stat("inspire_courage"), count(integer(match[1])))
			daily("performance_rounds")
		}
		return false // every bard has other performances too
	case "favoredenemy", "favoredenemies", "erzfeind":
		return m.addFavoredEnemies(name, detail)
	default:
		return false
	}
}

func (m *monster) addFeatureDice(field, detail string) bool {
	dice := damageDice().FindString(detail)
	if match := fixedPoints().FindStringSubmatch(detail); match != nil {
		dice = match[1]
	}
	if dice != "" {
		m.magic.set(stat(field), formula(dice))
	}
	return dice != ""
}

var (
	fixedPoints = pattern(`(\d{1,3}) points`)
	favoredFoe  = pattern(`^(?:humanoids? \()?([\pL -]+?)\)? \+(\d{1,2})$`)
	peoples     = strings.NewReplacer("elves", "elf", "dwarves", "dwarf")
)

// addFavoredEnemies reads `(undead +4, elves +2)`. One word that is no type of creature is a subtype.
func (m *monster) addFavoredEnemies(printed, detail string) bool {
	_, foes, _ := bracket(detail)
	var pairs []message.Text
	for _, item := range items(foes) {
		match := favoredFoe().FindStringSubmatch(item)
		if match == nil {
			continue
		}
		if kind, ok := d20().creatureTypes.find(match[1]); ok {
			pairs = append(pairs, kind, count(integer(match[2])))
		} else if name := strings.TrimSuffix(match[1], " humanoids"); !strings.Contains(name, " ") {
			pairs = append(pairs, message.Verbatim(lang.QuoteText(singular(peoples.Replace(strings.ToLower(name))))), count(integer(match[2])))
		}
	}
	return pairs != nil && m.addPower(printed, stat("favored_enemy"), bracketed(pairs)) && len(pairs) == 2*len(items(foes))
}
