package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// repertoire is the powers of a monster.
type repertoire struct {
	powers []*power

	header    string // as printed, which tells a dragon's age
	described descriptions
	arsenal   *arsenal
	notes     *notes
}

func (r *repertoire) add(p *power) { r.powers = append(r.powers, p) }

// named returns an ability that has been read, or nil.
func (r *repertoire) named(name string) *power {
	if at := slices.IndexFunc(r.powers, func(p *power) bool { return sameAbility(p.name, name) }); at >= 0 {
		return r.powers[at]
	}
	return nil
}

// gain returns the monster's ability of a name, which it reads at its first mention. It is nil if that fails.
func (r *repertoire) gain(name, detail string, place occasion) *power {
	if p := r.named(name); p != nil {
		return p
	}
	description := r.described.of(name)
	p := newPower(name, detail, description, place)
	if p == nil && description == "" {
		p = r.secondBreath(name, detail)
	}
	if p == nil || len(r.powers) >= maxAttacks {
		return nil
	}
	if p.actsOn(onHit) && place != onHit && r.printsAsExtra(p) {
		p.occasions = slices.DeleteFunc(p.occasions, func(o occasion) bool { return o == onHit })
	}
	if p.actsOn(onHit) && place != onHit && !r.ridesAlready(name) {
		p.bearers = r.arsenal.named(firstSentences(description))
		if p.bearers == nil && p.like.name == "" && !anyHit().MatchString(description) {
			return nil
		}
	}
	if len(p.occasions) > 0 {
		r.add(p)
	}
	r.notes.model(name)
	return p
}

var anyHit = pattern(`(?i)\b(?:melee|natural) attacks?|hits in melee|damaged by`)

// printsAsExtra reports whether an ability is nothing but the extra damage that an attack shows already.
func (r *repertoire) printsAsExtra(p *power) bool {
	return !p.has("save") && p.like.name == "" && slices.ContainsFunc(r.arsenal.attacks(), func(a *attack) bool {
		return slices.ContainsFunc(a.extra, func(extra message.Text) bool {
			dice, _, _ := strings.Cut(extra.En, " ")
			return slices.Contains(p.fields, entry{term("ability", "damage"), formula(dice)})
		})
	})
}

// ridesAlready reports whether any attack is printed with an ability.
func (r *repertoire) ridesAlready(name string) bool { return r.bearersOf(name) != nil }

func (r *repertoire) bearersOf(name string) []*attack {
	var bearers []*attack
	for _, a := range r.arsenal.attacks() {
		if slices.ContainsFunc(a.unread, func(part string) bool { return sameAbility(r.riderName(part), name) }) {
			bearers = append(bearers, a)
		}
	}
	return bearers
}

// riderName returns the name of the ability that a part of an attack's bracket stands for.
func (r *repertoire) riderName(part string) string {
	if match := sapping().FindStringSubmatch(part); match != nil {
		return r.described.sapName(match)
	}
	return abilityName().FindString(part)
}

// readRiders gives each attack what its bracket names besides damage. The lists of abilities must have been read.
func (r *repertoire) readRiders() {
	for _, a := range r.arsenal.attacks() {
		for _, part := range a.unread {
			item := part + " (" + a.name + ")"
			switch p, known := r.rider(a, part); {
			case p != nil && p.partial:
				r.notes.omitInPart(a.label, item)
			case p == nil && !known:
				r.notes.omit(a.label, item)
			}
		}
	}
}

var bleeds = pattern(`(?i)^(?:(` + quantity + `) (?:points? of )?(?:bleed|Blutung)(?: damage)?|(?:bleed|Blutung) \(?(` + quantity + `)\)?)$`)

// rider returns the ability that a part of an attack's bracket stands for, or whether it is modelled in another way.
func (r *repertoire) rider(a *attack, part string) (p *power, known bool) {
	if match := bleeds().FindStringSubmatch(part); match != nil {
		a.special.set(property("bleed"), formula(spelled(match[1]+match[2])))
		r.notes.model("bleed")
		return nil, true
	}
	if p = r.saveAgainstDamage(a, part); p != nil {
		return p, false
	}
	name, detail, _ := bracket(part)
	if match := sapping().FindStringSubmatch(part); match != nil {
		name, detail = r.described.sapName(match), part
		if r.described.of(name) == "" {
			name = a.name + " " + name
		}
	} else if r.named(name) == nil && r.notes.isModelled(name) {
		return nil, true
	}
	if p = r.gain(name, detail, onHit); p != nil && p.actsOn(onHit) && !slices.Contains(p.bearers, a) {
		p.bearers = append(p.bearers, a)
	}
	return p, false
}

var halvingSave = pattern(`(?i)^(?:` + saveName + ` (?:DC|SG) \d{1,3}|(?:DC|SG) \d{1,3} ` + saveName + `) (?:for )?(?:half|halves|halbiert)$`)

// saveAgainstDamage reads the `Fort DC 18 half` after a touch. A weapon allows no save, so its damage moves into an ability.
func (r *repertoire) saveAgainstDamage(a *attack, part string) *power {
	if !halvingSave().MatchString(part) || !a.touch || a.damage == count(0) || a.extra != nil {
		return nil
	}
	p := &power{name: a.name + " damage", occasions: []occasion{onHit}, bearers: []*attack{a}}
	p.readSave(&passage{part})
	p.set("damage", a.damage)
	p.fields.addIf(!a.energy.IsZero(), term("ability", "type"), a.energy)
	a.damage, r.powers = count(0), append(r.powers, p)
	return p
}
