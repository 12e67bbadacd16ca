package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

const scoreName = `(?:Str(?:ength)?|Dex(?:terity)?|Con(?:stitution)?|Int(?:elligence)?|Wis(?:dom)?|Cha(?:risma)?|(?-i:ST|GE|KO|IN|WE|CH))\b`

var (
	sapping = pattern(`(?i)(drains )?\b(` + quantity + `) (?:points? (?:of )?)?(` + scoreName + `)((?:(?:,? and|,| und) ` + scoreName + `)*)` +
		`(?:[ -](damage|drain|Schaden|Entzug))?`)
	levels  = pattern(`(?i)\b(` + quantity + `) (?:negative )?(?:levels?|Stufen?)\b`)
	harming = pattern(`(?i)\b(damage )?(` + quantity + `)( points? of)?(?: additional| extra)?(?: (` + damageKinds + `)(?:s?schaden)?\b\.?)?` +
		`([ -]?(?:damage|schaden))?`)
	// inflicts finds a condition, with how long it lasts.
	inflicts = pattern(`(?i)\b(turn(?:s|ed)? to stone|\pL+)(?: (?:by|in|with) fear)?( permanently| (?:for|für) (` + quantity + `) ` + period + `)|` +
		`\b(turn(?:s|ed)? to stone|prone|fatigued|exhausted|petrified)\b`)
)

const damageKinds = `acid|cold|elect(?:ricity|rical)?|fire|sonic|force|negative energy|positive energy|bludgeoning|piercing|slashing|` +
	`Säure|Kälte|Elektrizität|Feuer|Schall|Wucht|Stich|Hieb`

// readHarm reads damage of all kinds. Where bare is set, dice need no word after them.
func (p *power) readHarm(t *passage, bare bool) {
	pairs := map[string][]message.Text{}
	for match := t.take(sapping); match != nil; match = t.take(sapping) {
		field := "saps"
		if manner := key(match[5]); match[1] != "" || manner == "drain" || manner == "entzug" {
			field = "drains"
		}
		for _, printed := range anyWord().FindAllString(match[3]+match[4], -1) {
			if score, ok := d20().scores.find(printed); ok {
				pairs[field] = append(pairs[field], score, formula(spelled(match[2])))
			}
		}
	}
	for _, field := range []string{"saps", "drains"} {
		if pairs[field] != nil {
			p.set(field, bracketed(pairs[field]))
		}
	}
	if match := t.take(levels); match != nil {
		p.set("negative_levels", formula(spelled(match[1])))
	}
	isDamage := func(match []string) bool {
		return match[1]+match[4]+match[5] != "" || bare && damageDice().MatchString(match[2])
	}
	if match := t.takeIf(harming, isDamage); match != nil {
		p.setDamage(match[2], match[4])
	}
	// What follows an ability does so only on a failed save, so it cannot be halved.
	if p.has("half") || slices.Contains([]string{"breath_weapon", "trample"}, p.like.name) {
		return
	}
	if match := t.takeIf(harming, isDamage); match != nil {
		p.follow(match[4]).setDamage(match[2], match[4])
	}
}

func (p *power) setDamage(amount, kind string) {
	p.set("damage", formula(spelled(amount)))
	if key(kind) == "elect" {
		kind = "electricity"
	}
	if types, _ := typesOf([]string{kind}); types != nil {
		p.set("type", list(types))
	}
}

// follow adds an ability that comes with this one.
func (p *power) follow(name string) *power {
	next := &power{name: strings.TrimSpace(p.name + " " + name)}
	p.also = append(p.also, next)
	return next
}

var (
	asIfSlowed = pattern(`(?i)affected (?:as (?:though |if )?)?by (?:a |the )?slow(?: spell)?\b`)
	asTheSpell = pattern(`(?i)\b(slowed|confused),? \(?as (?:per |if by )?(?:the |a )?(?:(?:slow|confusion)(?: spell)?|spell)[),]?`)
)

// readConditions reads `shaken for 1d4 rounds`.
func (p *power) readConditions(t *passage) {
	t.text = asTheSpell().ReplaceAllString(asIfSlowed().ReplaceAllString(t.text, "slowed"), "$1")
	var condition word
	isCondition := func(match []string) (ok bool) {
		condition, ok = conditionFor(match[1] + match[5])
		return ok
	}
	if match := t.takeIf(inflicts, isCondition); match != nil {
		p.set("applies", condition)
		if match[3] != "" {
			p.set("rounds", inRounds(match[3], match[4]))
		}
	}
}

func conditionFor(printed string) (word, bool) {
	switch name := key(printed); {
	case strings.HasSuffix(name, "tostone"):
		printed = "petrified"
	case name == "sleep", name == "schlaf":
		printed = "asleep"
	case name == "unconsciousness":
		printed = "unconscious"
	case name == "cower":
		printed = "cowering"
	}
	return d20().conditions.find(printed)
}
