package statblock

import (
	"slices"
	"strings"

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
}

func universals() []universal {
	return []universal{
		{name: "aura_of_menace", occasion: asAura},
		{name: "blood_drain", occasion: inHold, needsEffect: true},
		{name: "breath_weapon", occasion: byAction, needsEffect: true, needsArea: true},
		{name: "burn", occasion: whenStruck},
		{name: "crush", occasion: byAction},
		{name: "death_throes", occasion: inDeath, needsEffect: true, needsArea: true},
		{name: "distraction", occasion: onHit},
		{name: "energy_drain", occasion: onHit},
		{name: "engulf", occasion: byAction},
		{name: "entrap", occasion: onHit},
		{name: "fear", occasion: byAction, needsArea: true, guess: true},
		{name: "frightful_presence", occasion: asAura},
		{name: "gaze", occasion: asGaze, needsEffect: true},
		{name: "paralysis", occasion: onHit},
		{name: "stench", occasion: asAura},
		{name: "swallow_whole", occasion: byAction, needsEffect: true},
		{name: "tail_sweep", occasion: byAction},
		{name: "trample", occasion: byAction, needsEffect: true},
		{name: "unnatural_aura", occasion: asAura, retold: true},
		{name: "web", occasion: byAction},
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
	name := entry.En
	switch {
	case namesBreath().MatchString(printed):
		name = "breath_weapon"
	case namesGaze().MatchString(printed):
		name = "gaze"
	case namesFear().MatchString(printed):
		name = "fear"
	}
	all := universals()
	if at := slices.IndexFunc(all, func(u universal) bool { return u.name == name }); at >= 0 {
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
		case described.readEngulfing(description) || described.readAffliction(description) || described.readProse(description):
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

// description is an ability as the text below a block explains it.
type description struct{ name, text string }

var (
	describedAbility = pattern(`((?:\p{Lu}[\pL'-]* (?:(?:of|the|and|to|in|from|with|against|des|der) )*){1,4})\((?:Ex|Su|Sp|EX|SU|SP|AF|ÜF|ZF)\b[^()]{0,10}\):?`)
	// untypedEntry begins one of the entries that have no type after their name.
	untypedEntry     = pattern(` (?:Spells|Skills|Feats):? \p{Lu}`)
	abilitiesHeading = pattern(`(?i)^(?:.*(?:Special|Besondere) )?(?:Abilities|Fähigkeiten) `)
)

func descriptions(prose string) []description {
	var all []description
	found := describedAbility().FindAllStringSubmatchIndex(prose, maxAttacks)
	for i, at := range found {
		end := len(prose)
		if i+1 < len(found) {
			end = found[i+1][0]
		}
		name := abilitiesHeading().ReplaceAllString(prose[at[2]:at[3]], "")
		text := untypedEntry().Split(head(prose[at[1]:end], maxField), 2)[0]
		all = append(all, description{strings.TrimSpace(name), strings.TrimSpace(text)})
	}
	return all
}

// describe returns the description of an ability, or nothing.
func (m *monster) describe(name string) string {
	for _, d := range m.described {
		if sameAbility(d.name, name) {
			return d.text
		}
	}
	// One who poisons its weapons has the poison at the end of its Poison Use.
	for _, d := range m.described {
		if at := afflictionSave().FindStringIndex(d.text); at != nil && sameAbility(d.name, name+" use") {
			return d.text[at[0]:]
		}
	}
	return ""
}

var abilityNoise = pattern(`(?i)^aura of | aura$| attack$|s$`)

// sameAbility reports whether two names differ at most as `fire` and `Fire Aura` do.
func sameAbility(a, b string) bool {
	bare := func(name string) string {
		name = strings.TrimSpace(name)
		return strings.ReplaceAll(key(abilityNoise().ReplaceAllString(name, "")), "venom", "poison")
	}
	return bare(a) == bare(b) && bare(a) != ""
}

// powerNamed returns an ability that has been read, or nil.
func (m *monster) powerNamed(name string) *power {
	if at := slices.IndexFunc(m.abilities, func(p *power) bool { return sameAbility(p.name, name) }); at >= 0 {
		return m.abilities[at]
	}
	return nil
}

// gain returns the monster's ability of a name, which it reads at its first mention. It is nil if that fails.
func (m *monster) gain(name, detail string, place occasion) *power {
	if p := m.powerNamed(name); p != nil {
		return p
	}
	description := m.describe(name)
	p := newPower(name, detail, description, place)
	if p == nil && description == "" {
		p = m.secondBreath(name, detail)
	}
	if p == nil || len(m.abilities) >= maxAttacks {
		return nil
	}
	if p.actsOn(onHit) && place != onHit && m.printsAsExtra(p) {
		p.occasions = slices.DeleteFunc(p.occasions, func(o occasion) bool { return o == onHit })
	}
	if p.actsOn(onHit) && place != onHit && !m.ridesAlready(name) {
		p.bearers = m.attacksIn(firstSentences(description))
		if p.bearers == nil && p.like.name == "" && !anyHit().MatchString(description) {
			return nil
		}
	}
	if len(p.occasions) > 0 {
		m.abilities = append(m.abilities, p)
	}
	m.model(name)
	return p
}

var anyHit = pattern(`(?i)\b(?:melee|natural) attacks?|hits in melee|damaged by`)

// printsAsExtra reports whether an ability is nothing but the extra damage that an attack shows already.
func (m *monster) printsAsExtra(p *power) bool {
	return !p.has("save") && p.like.name == "" && slices.ContainsFunc(m.attacks(), func(a *attack) bool {
		return slices.ContainsFunc(a.extra, func(extra message.Text) bool {
			dice, _, _ := strings.Cut(extra.En, " ")
			return slices.Contains(p.fields, entry{term("ability", "damage"), formula(dice)})
		})
	})
}
