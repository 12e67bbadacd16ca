package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// harm is what the bracket after an attack says.
type harm struct {
	damage             message.Text
	energy             word
	extra              []message.Text
	threat, multiplier int // 0 for the usual ones
	nonlethal          bool
	riders             []word // the weapon's abilities that are flags
}

var (
	threatRange  = pattern(`(?:[/,;] ?| )(1\d|20) ?(?:- ?20)\b|/(1[5-9]|20)\b`)
	criticalRate = pattern(`(?:[/,;] ?|([\d ]))[xX] ?([2-9])\b|/([2-6])$`)
	addedDice    = pattern(` ?\+ ?(` + rolled + `)`)
	mixedDice    = pattern(`^(` + rolled + `) ?\+ ?(` + rolled + `)( ?[+-] ?\d{1,4}\b)?( nonlethal|$)`)
	gluedPlus    = pattern(`(\d)plus ?`)
	amount       = pattern(`^((?:` + rolled + `|d[1-9]\d{0,2}\b|\d{1,4}\b)(?: ?[+-] ?\d{1,4}\b){0,2})(.*)`)
	// otherAmount is a choice of damage, which adds nothing to the first.
	otherAmount = pattern(`,? (?:or|oder) ` + rolled + `[^;]*?( plus |;|$)`)
	// notHitPoints is what an amount is when it is no damage.
	notHitPoints = pattern(`(?i)^(?:points? (?:of )?)?(?:str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma|` +
		`ability|(?:negative )?levels?|rounds?|f(?:ee)?t|m|st|ge|ko|in|we|ch|(?:stärke|geschicklichkeit|konstitution|intelligenz|weisheit)\pL*)\b`)
	plainDamage = pattern(`(?i)^points? of |(?:^|[ -])damage$|-?schaden$`)
)

// readDamage reads `1d8+3/19-20 plus 1d6 fire and grab`, and returns the parts that the ruleset lacks.
func (h *harm) readDamage(text string) (unread []string) {
	h.damage = count(0)
	text = gluedPlus().ReplaceAllString(text, "$1 plus ")
	text = mixedDice().ReplaceAllString(h.readCritical(text), "$1$3$4 plus $2")
	text = addedDice().ReplaceAllString(text, " plus $1")
	if match := otherAmount().FindStringSubmatch(text); match != nil {
		unread, text = []string{strings.TrimLeft(strings.TrimSuffix(match[0], match[1]), ", ")}, strings.Replace(text, match[0], match[1], 1)
	}
	for i, part := range parts(text) {
		match := amount().FindStringSubmatch(part)
		understood := false
		if match == nil {
			understood = h.readRider(part)
		} else if kind := strings.Trim(match[2], " /-"); !notHitPoints().MatchString(kind) {
			understood = h.readAmount(formula(match[1]), plainDamage().ReplaceAllString(kind, ""), i == 0)
		}
		if !understood {
			unread = append(unread, part)
		}
	}
	return unread
}

// readCritical takes the threat range and the multiplier out of a text, wherever they stand.
func (h *harm) readCritical(text string) string {
	if match := criticalRate().FindStringSubmatch(text); match != nil {
		h.multiplier = integer(match[2] + match[3])
		text = strings.Replace(text, match[0], match[1], 1)
	}
	if match := threatRange().FindStringSubmatch(text); match != nil {
		h.threat = integer(match[1] + match[2])
		text = strings.Replace(text, match[0], "", 1)
	}
	return text
}

// readAmount reports whether it understood the kind of damage. One that leads the bracket counts whatever its kind.
func (h *harm) readAmount(dice message.Text, kind string, isFirst bool) bool {
	energy, isEnergy := d20().energies.find(kind)
	_, isType := d20().damageTypes.find(kind)
	switch {
	case isFirst, h.damage == count(0) && (isEnergy || kind == ""):
		h.damage, h.energy = dice, energy
		return isEnergy || isType || kind == "" || h.readRider(kind)
	case isEnergy:
		return h.addEnergy(dice.En, energy)
	case kind == "":
		h.extra = append(h.extra, dice)
	default:
		return false
	}
	return true
}

var diceAndBonus = pattern(`^(\d+d\d+)?\+?([1-9]\d{0,2})?$`)

// addEnergy adds extra damage of a type. Only dice take a label, so a fixed amount becomes dice of one side.
func (h *harm) addEnergy(amount string, energy word) bool {
	match := diceAndBonus().FindStringSubmatch(amount)
	if match == nil {
		return false
	}
	for _, dice := range []string{match[1], match[2] + "d1"} {
		if dice != "" && dice != "d1" {
			h.extra = append(h.extra, message.New("%s [%s]", "%s [%s]", formula(dice), energy))
		}
	}
	return true
}

func (h *harm) readRider(name string) bool {
	if rider := d20().riders[key(name)]; typeOf("weapon", rider) == "flag" {
		h.riders = union(h.riders, rider)
		return true
	}
	nonlethal := slices.Contains([]string{"nonlethal", "nichttoedlich", "nichttoedlicher"}, key(name))
	h.nonlethal = h.nonlethal || nonlethal
	return nonlethal
}
