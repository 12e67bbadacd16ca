package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// classFeatures are those of the classes.
var classFeatures = []reader{
	{names: "bardicperformance bardenauftritt", read: readPerformance},
	{names: "bravery tapferkeit", read: bonusAgainst("fear")},
	{names: "channelpositiveenergy channelnegativeenergy positiveenergiefokussieren negativeenergiefokussieren", read: readChannel},
	{names: "favoredenemy favoredenemies erzfeind", read: readFavoredEnemies},
	{names: "flurryofblows schlaghagel", read: func(f feature) extent {
		if slices.ContainsFunc(f.arsenal.attacks(), func(a *attack) bool { return flurry().MatchString(a.name) }) {
			return wholly
		}
		return f.grant("flurry_of_blows", message.Text{})
	}},
	{names: "layonhands handauflegen", read: func(f feature) extent {
		if !f.readAmount("lay_on_hands") {
			return notAtAll
		}
		f.readUses("lay_on_hands_uses")
		return wholly
	}},
	{names: "rage greaterrage mightyrage kampfrausch", read: readRage},
	{names: "smiteevil boesesniederstrecken", read: func(f feature) extent { return onlyIf(f.readUses("smite_evil")) }},
	{names: "smitegood gutesniederstrecken", read: func(f feature) extent {
		if !f.readUses("smite_evil") {
			return notAtAll
		}
		f.magic.set(stat("smites_good"), message.Text{})
		return wholly
	}},
	{names: "stunningfist betaeubenderschlag", read: func(f feature) extent { return onlyIf(f.readUses("stunning_fist")) }},
}

var (
	perDay      = pattern(`(?i)(\d{1,3})(?: rounds?| Runden)?/(?:day|Tag)`)
	fixedPoints = pattern(`(\d{1,3}) points`)
)

// readUses gives a field the number of `3/day`, and reports whether that is printed.
func (f feature) readUses(field string) bool {
	uses := perDay().FindStringSubmatch(f.detail)
	if uses != nil {
		f.magic.set(stat(field), count(integer(uses[1])))
	}
	return uses != nil
}

// readAmount gives a field its dice or its points, and reports whether they are printed.
func (f feature) readAmount(field string) bool {
	dice := damageDice().FindString(f.detail)
	if match := fixedPoints().FindStringSubmatch(f.detail); match != nil {
		dice = match[1]
	}
	if dice != "" {
		f.magic.set(stat(field), formula(dice))
	}
	return dice != ""
}

var courage = pattern(`(?i)(?:inspire courage|Lied des Mutes) \+(\d)`)

// readPerformance reads inspire courage. Every bard has other performances too.
func readPerformance(f feature) extent {
	match := courage().FindStringSubmatch(f.detail)
	if match == nil || match[1] == "0" {
		return notAtAll
	}
	f.grant("inspire_courage", count(integer(match[1])))
	f.readUses("performance_rounds")
	return partly
}

// readChannel reads `5/day (DC 14, 2d6)`.
func readChannel(f feature) extent {
	if !f.readAmount("channel") {
		return notAtAll
	}
	f.readUses("channel_uses")
	if dc := savingThrow().FindStringSubmatch(f.detail); dc != nil {
		f.magic.set(stat("channel_dc"), count(integer(dc[2])))
	}
	if strings.Contains(key(f.name), "negative") {
		f.magic.set(stat("channel_negative"), message.Text{})
	}
	return wholly
}

var (
	favoredFoe = pattern(`^(?:humanoids? \()?([\pL -]+?)\)? \+(\d{1,2})$`)
	peoples    = strings.NewReplacer("elves", "elf", "dwarves", "dwarf")
)

// readFavoredEnemies reads `(undead +4, elves +2)`. One word that is no type of creature is a subtype.
func readFavoredEnemies(f feature) extent {
	_, foes, _ := bracket(f.detail)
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
	if pairs == nil {
		return notAtAll
	}
	f.grant("favored_enemy", bracketed(pairs))
	return whollyIf(len(pairs) == 2*len(items(foes)))
}

// notRaging begins the other numbers of a block whose own include a rage.
var notRaging = pattern(`(?i)\b(?:when not raging|without rage|when not in a rage)`)

// readRage reads `(12 rounds/day)`.
func readRage(f feature) extent {
	if f.raging {
		f.notes.assume("Rage is in the printed numbers, so it lasts the whole fight.", "Der Kampfrausch ist in den Werten enthalten und hält den ganzen Kampf an.")
		return wholly
	}
	if strength := map[string]int{"greaterrage": 6, "mightyrage": 8}[key(f.name)]; strength > 0 && perDay().MatchString(f.detail) {
		f.magic.set(stat("rage_bonus"), count(strength))
	}
	return onlyIf(f.readUses("rage_rounds"))
}
