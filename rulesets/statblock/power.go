package statblock

import (
	"regexp"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
)

// occasion is when an ability acts, by the ruleset's English word for it.
type occasion string

const (
	byAction   occasion = "action"
	onHit      occasion = "hit"
	whenStruck occasion = "struck"
	inHold     occasion = "hold"
	asAura     occasion = "aura"
	asGaze     occasion = "gaze"
	inDeath    occasion = "death"
)

// power is something that a monster can do besides its attacks. It becomes an ability.
type power struct {
	name      string // as printed
	like      universal
	occasions []occasion
	fields    entries
	also      []*power
	bearers   []*attack // the attacks that it rides on; none for all in melee
	inside    []string  // the monster's other abilities that it brings on those whom it engulfs
	partial   bool      // the block says more of it than the fields do
}

// universal is an entry of the ruleset's library, and what a block has to add to it.
type universal struct {
	name     string
	occasion occasion
	// needsEffect and needsArea say what the entry leaves open. An entry that is a mere guess gives way to any description.
	needsEffect, needsArea, guess bool
	// retold says that a description only repeats the rule.
	retold bool
	// printed, if not nil, matches further names for it.
	printed func() *regexp.Regexp
	// readBracket, if not nil, takes what only this one has from its bracket, and readDescription likewise.
	readBracket     func(*power, *passage)
	readDescription func(p *power, text string) (understood bool)
}

func universals() []universal {
	return []universal{
		{name: "aura_of_menace", occasion: asAura},
		{name: "blood_drain", occasion: inHold, needsEffect: true},
		{name: "breath_weapon", occasion: byAction, needsEffect: true, needsArea: true, printed: namesBreath},
		{name: "burn", occasion: whenStruck},
		{name: "crush", occasion: byAction},
		{name: "death_throes", occasion: inDeath, needsEffect: true, needsArea: true},
		{name: "distraction", occasion: onHit},
		{name: "energy_drain", occasion: onHit},
		{name: "engulf", occasion: byAction, readBracket: (*power).readInside, readDescription: (*power).readEngulfing},
		{name: "entrap", occasion: onHit, readBracket: func(_ *power, t *passage) { t.take(entrapping) }}, // nobody attacks the material
		{name: "fear", occasion: byAction, needsArea: true, guess: true, printed: namesFear},
		{name: "frightful_presence", occasion: asAura},
		{name: "gaze", occasion: asGaze, needsEffect: true, printed: namesGaze},
		{name: "paralysis", occasion: onHit},
		{name: "stench", occasion: asAura},
		{name: "swallow_whole", occasion: byAction, needsEffect: true, readBracket: (*power).readInnerArmor},
		{name: "tail_sweep", occasion: byAction},
		{name: "trample", occasion: byAction, needsEffect: true},
		{name: "unnatural_aura", occasion: asAura, retold: true},
		{name: "web", occasion: byAction, readBracket: (*power).readInnerArmor},
		{name: "whirlwind", occasion: byAction},
	}
}

var (
	namesBreath = pattern(`(?i)^br?\.? weapon$|^breath$`)
	namesGaze   = pattern(`(?i)\bgaze$|blick$`)
	namesFear   = pattern(`(?i)^(?:fear (?:aura|cone)|aura of fear|Furchtaura)$`)
)

// universalFor returns the entry that a printed name stands for, or the zero one.
func universalFor(printed string) universal {
	entry, _ := d20().library["ability"].find(printed)
	all := universals()
	at := slices.IndexFunc(all, func(u universal) bool { return u.printed != nil && u.printed().MatchString(printed) })
	if at < 0 {
		at = slices.IndexFunc(all, func(u universal) bool { return u.name == entry.En })
	}
	if at >= 0 {
		return all[at]
	}
	return universal{}
}

// newPower reads an ability from the bracket after its name and from its description, either of which may be empty.
// The place where it is printed may tell its occasion. It returns nil if they do not say enough.
func newPower(name, detail, description string, place occasion) *power {
	p := &power{name: name, like: universalFor(name)}
	if p.like.name == "fear" && place == onHit {
		p.like = universal{}
	}
	switch {
	case place != "" && (p.like.name == "" || p.like.guess):
		p.occasions = []occasion{place}
	case p.like.name != "":
		p.occasions = []occasion{p.like.occasion}
	}
	p.readBracket(detail)
	if description != "" && !p.like.retold {
		described := p.clone()
		switch {
		case p.like.readDescription != nil && p.like.readDescription(described, description),
			described.readAffliction(description) || described.readProse(description):
			p = described
		case detail == "" || p.like.guess || p.like.name == "" && place != onHit && place != asAura:
			return nil
		default:
			p.partial = true
		}
	}
	if !p.isPlayable() {
		return nil
	}
	return p
}

func (p *power) clone() *power {
	other := *p
	other.fields, other.also, other.occasions = slices.Clone(p.fields), slices.Clone(p.also), slices.Clone(p.occasions)
	return &other
}

func (p *power) actsOn(o occasion) bool { return slices.Contains(p.occasions, o) }

// set gives a field its value, unless that has been read before.
func (p *power) set(name string, value message.Text) {
	p.fields.set(term("ability", name), value)
}

func (p *power) flag(name string) { p.set(name, message.Text{}) }

// has reports whether any of some fields is set.
func (p *power) has(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return p.fields.has(term("ability", name)) })
}

func (p *power) hasEffect() bool {
	return p.has("damage", "applies", "saps", "drains", "negative_levels")
}

func (p *power) hasArea() bool { return p.has("cone", "line", "burst", "spread") }

// isPlayable reports whether it is known when it acts, on whom, what saves and what happens.
func (p *power) isPlayable() bool {
	if p.like.name != "" {
		return (p.hasEffect() || !p.like.needsEffect) && (p.hasArea() || !p.like.needsArea || p.actsOn(asAura))
	}
	aimed := !p.actsOn(byAction) && !p.actsOn(inDeath) || p.hasArea() || p.has("range", "touch")
	return p.occasions != nil && aimed && p.hasEffect() && (p.has("save") || !p.has("dc")) && (!p.actsOn(asAura) || p.has("range"))
}

// entries returns the fields of its declaration.
func (p *power) entries() entries {
	var e entries
	if usual := []occasion{p.like.occasion}; p.occasions != nil && !slices.Equal(p.occasions, usual) {
		var words []word
		for _, o := range p.occasions {
			words = append(words, term("occasion", string(o)))
		}
		e.addList(term("ability", "acts_on"), words)
	}
	return append(e, p.fields...)
}
