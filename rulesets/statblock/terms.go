package statblock

import (
	"regexp"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// passage is a text from which each reader takes what it understands, so that what remains is known to be unread.
type passage struct{ text string }

// take removes the first match, and returns its groups. It returns nil if there is none.
func (t *passage) take(expression func() *regexp.Regexp) []string {
	return t.takeIf(expression, func([]string) bool { return true })
}

// takeIf removes the first match that a reader accepts.
func (t *passage) takeIf(expression func() *regexp.Regexp, accept func(match []string) bool) []string {
	for _, at := range expression().FindAllStringIndex(t.text, -1) {
		if match := expression().FindStringSubmatch(t.text[at[0]:at[1]]); match != nil && accept(match) {
			t.text = t.text[:at[0]] + " ~ " + t.text[at[1]:]
			return match
		}
	}
	return nil
}

// Pieces of patterns.
const (
	quantity = `(?:` + rolled + `(?: ?[+-] ?\d{1,3})?|\d{1,3}|one|two|three|four)`
	period   = `(rounds?|minutes?|min\b|hours?|days?|Runden?|Minuten?|Stunden?|Tage?n?)`
	saveName = `(Fort(?:itude)?|Ref(?:lex)?|Will(?:en)?|Zähigkeit|ZÄH|WIL)\b\.?`
	saveWord = `(?: sav(?:e|ing throw))?`
	distant  = `(\d{1,4}(?:[.,]\d)?[- ]?(?:f(?:ee|oo)?t\b\.?|m\b|'))`
)

// spelled turns a small number that is written as a word into digits.
func spelled(printed string) string {
	words := map[string]string{
		"a": "1", "one": "1", "once": "1", "two": "2", "twice": "2", "other": "2", "three": "3", "four": "4", "five": "5", "six": "6", "eight": "8", "ten": "10",
	}
	if digits, ok := words[strings.ToLower(printed)]; ok {
		return digits
	}
	return printed
}

// interval returns the ruleset's word for a printed unit of time, and how many rounds it has.
func interval(printed string) (unit word, rounds int) {
	switch key(printed)[0] {
	case 'r':
		return term("interval", "round"), 1
	case 'm':
		return term("interval", "minute"), 10
	case 'h', 's':
		return term("interval", "hour"), 600
	default:
		return term("interval", "day"), 14400
	}
}

// inRounds writes a printed time as rounds.
func inRounds(amount, unit string) message.Text {
	_, rounds := interval(unit)
	dice := formula(spelled(amount))
	switch {
	case !damageDice().MatchString(amount):
		return count(max(1, rounds*integer(dice.En)))
	case rounds == 1:
		return dice
	case strings.ContainsAny(dice.En, "+-"):
		return message.New("(%s) * %d", "(%s) * %d", dice, rounds)
	default:
		return message.New("%s * %d", "%s * %d", dice, rounds)
	}
}

var (
	savingThrow = pattern(`(?i)(?:(?:unless|if) (?:it|he|she|they|the \pL+) (?:(?:succeeds?|makes?|fails?)(?: on| at)?|resists?[\pL ]{0,20} with) (?:an? )?)?` +
		`(?:` + saveName + saveWord + `(?: half)?,? \(?)?\b(?:DC|SG) ?(\d{1,3})(?:,? ` + saveName + `)?` + saveWord)
	halves  = pattern(`(?i)\b(?:(?:for )?half|halves|halbiert)(?: (?:the |this )?damage)?`)
	negates = pattern(`(?i)\b(?:negates|keine Wirkung)`)
)

// readSave reads `Reflex DC 17 half` and `a DC 15 Will save`.
func (p *power) readSave(t *passage) {
	match := t.take(savingThrow)
	if match == nil {
		return
	}
	// The DC of an energy drain is that of the next day's save.
	if save, ok := d20().saves.find(match[1] + match[3]); ok && p.like.name != "energy_drain" {
		p.set("save", save)
	}
	p.set("dc", count(integer(match[2])))
	if (t.take(halves) != nil || halves().MatchString(match[0])) && (p.like.name == "" || p.actsOn(inDeath)) {
		p.flag("half")
	}
	if t.take(negates) != nil && p.like.name == "breath_weapon" {
		p.set("half", message.New("false", "falsch"))
	}
}

var (
	shaped = pattern(`(?i)` + distant + `(?:[- ]long)?[- ](cone|line|Kegel|Linie|(?:radius[- ])?(?:spread|burst)|radius)\b|` +
		`\b(cone|line|Kegel|Linie|radius)(?: of| ?,)? ` + distant)
	within       = pattern(`(?i)(?:\bwithin |\brange(?: of)? |^ ?|, )` + distant)
	carries      = pattern(`(?i)\brange(?: of)? ` + distant + `|` + distant + ` (?:range|away)`)
	singleTarget = pattern(`(?i)\b(?:single|one|an?) (?:living )?(?:creature|target|opponent|foe)\b[^.]{0,12}within|\bsingle\b|ranged touch`)
	touchAttack  = pattern(`(?i)([+-]\d{1,3}) ranged(?: touch)?(?: attack)?|ranged touch attack`)
)

// readArea reads whom an ability reaches. An aura or a gaze has a range where an action has a radius.
func (p *power) readArea(t *passage) {
	radiates := p.actsOn(asAura) || p.actsOn(asGaze)
	single := singleTarget().MatchString(t.text) && !radiates
	if match := t.take(touchAttack); match != nil {
		if match[1] != "" {
			p.set("attack", bonus(integer(match[1])))
		}
		p.fields.addFlag(p.like.name == "" && !p.has("touch"), term("ability", "touch"))
	}
	size, shape := "", "burst"
	if match := t.take(shaped); match != nil {
		size = match[1] + match[4]
		switch printed := key(match[2] + match[3]); {
		case printed == "cone", printed == "kegel":
			shape = "cone"
		case printed == "line", printed == "linie":
			shape = "line"
		case strings.HasSuffix(printed, "spread"):
			shape = "spread"
		}
		if radius := shape == "burst" || shape == "spread"; radius && !radiates {
			p.readCarry(t)
		}
	} else if match := t.take(within); match != nil {
		size = match[1]
	}
	const cell, widest = 5, 500
	distance, _ := feet(size)
	switch {
	case distance < cell || p.hasArea():
	case radiates:
		p.set("range", measure(distance))
	case single && shape == "burst":
		p.set("range", measure(distance))
		p.set("targets", count(1))
	default:
		p.set(shape, measure(min(distance, widest)))
	}
}

// readCarry reads how far away the centre of a radius may lie.
func (p *power) readCarry(t *passage) {
	if match := t.take(carries); match != nil {
		distance, _ := feet(match[1] + match[2])
		p.set("range", measure(distance))
	}
}

var (
	recharges = pattern(`(?i)(?:usable )?(?:(?:once )?every|once per|alle|\b1/|(?:cannot|can't) (?:do so|use [\pL ]{1,30}) again for|must wait) ?` +
		`(` + quantity + ` |other )?(rounds?|minutes?|hours?|Runden?|Minuten?)`)
	daily     = pattern(`(?i)\b(\d{1,2}|once|twice|three|four|five|six)(?: times)?(?:/| per | a )(?:day|Tag)\b`)
	takesTime = pattern(`(?i)as an? (free|swift|move|standard|full)(?:-round)? action`)
)

// readLimits reads what an action costs, and how often it can be taken.
func (p *power) readLimits(t *passage) {
	if match := t.take(daily); match != nil {
		p.set("uses", count(integer(spelled(match[1]))))
	}
	if match := t.take(recharges); match != nil {
		amount := strings.TrimSpace(match[1])
		if amount == "" {
			amount = "1"
		}
		p.set("recharge", inRounds(amount, match[2]))
	}
	if match := t.take(takesTime); match != nil && p.actsOn(byAction) {
		effort := strings.ToLower(match[1])
		p.fields.addIf(effort != "standard" && !p.has("cost"), term("ability", "cost"), term("effort", effort))
		if effort == "free" {
			p.set("recharge", count(1))
		}
	}
}

var (
	innerArmor  = pattern(`(?i)\b(?:AC|RK) (\d{1,3})`)
	innerPoints = pattern(`(?i)\b(?:hp|TP) (\d{1,4})|(\d{1,4}) (?:hp|TP)\b`)
	entrapping  = pattern(`(?i)\b(?:hardness|Härte) \d{1,2}, (?:hp|TP) \d{1,3}`)
	lasts       = pattern(`(?i)(?:for )?\b(` + quantity + `) ` + period)
	sparesElves = pattern(`(?i)\belves are immune(?: to this effect)?|Elfen sind immun`)
	// saidByEntry is what a universal rule says itself.
	saidByEntry = pattern(`(?i)\d+-\d+ ft\.? (?:tall|high)|\pL+ (?:or smaller )?creatures|\b(?:use?able|einsetzbar)\b|\bsee (?:text|below)`)
	madeOf      = pattern(`(?i)\bof (acid|cold|electricity|fire)\b`)
	bracketWord = pattern(`(?i)\b(?:damage|Schaden|plus|and|und|for|save|radius)\b`)
)

// readBracket reads `30-ft. cone, 4d6 fire damage, Reflex DC 15 half`, in any order.
func (p *power) readBracket(detail string) {
	t := &passage{madeOf().ReplaceAllString(saidByEntry().ReplaceAllString(detail, ""), "")}
	p.readSave(t)
	p.readLimits(t)
	if p.like.readBracket != nil {
		p.like.readBracket(p, t)
	}
	if p.occasions == nil && shaped().MatchString(t.text) {
		p.occasions = []occasion{byAction}
	}
	p.readArea(t)
	p.readConditions(t)
	if match := t.take(lasts); match != nil && p.like.name == "breath_weapon" && !p.has("applies") {
		p.set("recharge", inRounds(match[1], match[2]))
	} else if match != nil {
		p.set("rounds", inRounds(match[1], match[2]))
	}
	p.readHarm(t, true)
	if match := madeOf().FindStringSubmatch(detail); match != nil && p.has("damage") {
		p.set("type", term("damage_type", strings.ToLower(match[1])))
	}
	p.readSpared(t)
	p.partial = p.partial || strings.ContainsFunc(bracketWord().ReplaceAllString(t.text, ""), isAlphanumeric)
}

// readInnerArmor reads the `AC 14, 6 hp` of what a victim must cut through.
func (p *power) readInnerArmor(t *passage) {
	if armor, points := t.take(innerArmor), t.take(innerPoints); armor != nil && points != nil {
		p.set("inner_ac", count(integer(armor[1])))
		p.set("inner_hp", count(integer(points[1]+points[2])))
	}
}

func (p *power) readSpared(t *passage) {
	if t.take(sparesElves) != nil {
		p.set("spares", message.Verbatim(`"elf"`))
	}
}
