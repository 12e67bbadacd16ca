package statblock

import (
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

var (
	afflictionSave = pattern(`(?i)\b(?:save|Rettungswurf|RW|injury[;,]|contact[;,]):? (?:` + saveName + `,? )?(?:(?:DC|SG) ?)?(\d{1,3})(?: ` + saveName + `)?(?:[;,]| freq)`)
	onset          = pattern(`(?i)\b(?:onset|Inkubationszeit):? (` + quantity + `) ` + period)
	frequency      = pattern(`(?i)\b(?:freq(?:uency|\.)?|Frequenz):? (?:1/ ?(round|rd|minute|min|hour|day|Runde|Stunde|Tag)\pL*\.?(?: (?:for|für) (\d{1,3}(?:[dw]\d{1,2})?|\pL+))?)?`)
	consequence    = pattern(`(?i)\b(initial |secondary )?(?:effect|Effekt):? ([^;]*?)(?:;|, cure|\.$|\. |$)`)
	cure           = pattern(`(?i)\b(?:cure|Heilung):? (\d|one|two|three|four) `)
	venom          = pattern(`(?i)poison|venom|toxin|gift`)
	sickness       = pattern(`(?i)disease|fever|plague|krankheit|fieber`)
	bodily         = pattern(`(?i)\b(?:injury|contact)\b`)
	unbodily       = pattern(`(?i)\b(?:inhaled|ingested|breath|cloud)\b`)
)

// readAffliction reads `Bite—injury; save Fort DC 13; frequency 1/round for 6 rounds; effect 1d2 Con; cure 1 save`.
func (p *power) readAffliction(text string) bool {
	at := afflictionSave().FindStringSubmatchIndex(text)
	if at == nil {
		return false
	}
	course, effect := frequency().FindStringSubmatch(text[at[0]:]), consequence().FindStringSubmatch(text[at[0]:])
	if course == nil || effect == nil {
		return false
	}
	delivery := p.name + " " + text[:at[0]]
	conditional := len(sentences(text[:at[0]])) > 1 && qualified().MatchString(text[:at[0]])
	airborne := unbodily().MatchString(delivery)
	if airborne && !bodily().MatchString(text[:at[1]]) {
		return false
	}
	if conditional && afflictionKinds(p.name) == nil || p.like.name != "" && p.like.occasion != onHit || p.actsOn(asAura) {
		return false
	}
	p.like, p.occasions, p.fields, p.partial = universal{}, []occasion{onHit}, nil, false
	p.fields.addList(term("ability", "descriptors"), afflictionKinds(delivery))
	printed := afflictionSave().FindStringSubmatch(text)
	if save, ok := d20().saves.find(printed[1] + printed[3]); ok {
		p.set("save", save)
	}
	p.set("save", term("saving_throw", "fort"))
	p.set("dc", count(integer(printed[2])))
	outlastsFight := p.readCourse(text, course)

	t := &passage{effect[2]}
	p.readConditions(t)
	p.readHarm(t, false)
	unread := strings.ContainsFunc(bracketWord().ReplaceAllString(t.text, ""), isAlphanumeric) || effect[1] != "" ||
		course[2] != "" && (!p.has("times") || damageDice().MatchString(course[2]))
	if !outlastsFight {
		p.partial = unread || conditional || airborne
		p.readRest(sentences(text[at[0]:])[1:])
	}
	return p.hasEffect()
}

func afflictionKinds(delivery string) []word {
	var kinds []word
	if venom().MatchString(delivery) {
		kinds = append(kinds, term("immunity", "poison"))
	}
	if sickness().MatchString(delivery) {
		kinds = append(kinds, term("immunity", "disease"))
	}
	if strings.Contains(strings.ToLower(delivery), "curse") {
		kinds = append(kinds, term("immunity", "curse"))
	}
	return kinds
}

// readCourse reads an affliction's onset, frequency and cure. It reports whether the onset comes after any fight.
func (p *power) readCourse(text string, course []string) (late bool) {
	if match := onset().FindStringSubmatch(text); match != nil {
		unit, rounds := interval(match[2])
		p.set("onset", bracketed([]message.Text{unit, formula(spelled(match[1]))}))
		late = rounds > 10
	}
	if course[1] == "" {
		return late
	}
	unit, _ := interval(course[1])
	p.set("every", unit)
	times := integer(spelled(course[2]))
	if dice, sides, isRolled := strings.Cut(formula(course[2]).En, "d"); isRolled { // for which their mean stands in
		times = integer(dice) * (integer(sides) + 1) / 2
	}
	if times > 0 {
		p.set("times", count(times))
	}
	if match := cure().FindStringSubmatch(text); match != nil && match[1] != "0" {
		p.set("cure", count(integer(spelled(match[1]))))
	}
	return late
}
