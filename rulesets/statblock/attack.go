package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// attack is one entry after Melee or Ranged. It becomes a weapon.
type attack struct {
	name    string
	times   int
	bonuses []int
	touch   bool
	arm
	harm
	enhancement int
	secondary   bool
	rend        message.Text
	special     entries // what the lists of abilities add to it
	label       string
	unread      []string // the parts of its bracket that are no damage
}

// routine is the attacks of one full attack: what stands between two `or`.
type routine []*attack

// arsenal is a monster's attacks.
type arsenal struct {
	melee, ranged []routine
	rake          *attack
	// swarm and humanoid are what a missing bonus or an unknown name is judged by.
	swarm, humanoid bool
	notes           *notes
}

// attacks returns all attacks in their printed order, those in melee first.
func (s *arsenal) attacks() []*attack { return slices.Concat(slices.Concat(s.melee, s.ranged)...) }

// named returns the attacks that a text names, or nil.
func (s *arsenal) named(text string) []*attack {
	var words []string
	for _, w := range anyWord().FindAllString(text, -1) {
		words = append(words, key(singular(w)))
	}
	var named []*attack
	for _, a := range s.attacks() {
		own := anyWord().FindAllString(a.name, -1)
		if len(own) > 0 && (slices.Contains(words, key(singular(own[len(own)-1]))) || a.natural && slices.Contains(words, key(own[0]))) {
			named = append(named, a)
		}
	}
	return named
}

// read reads all attacks of a block, and returns the feats that they betray.
func (s *arsenal) read(b *block) (feats []word) {
	base, _, _ := number(b.field(baseAttack).text)
	for _, f := range b.fields {
		if f.topic != melee && f.topic != ranged {
			continue
		}
		routines, shown := s.readRoutines(f, base)
		feats = union(feats, shown...)
		if f.topic == melee {
			s.melee = append(s.melee, routines...)
		} else {
			s.ranged = append(s.ranged, routines...)
		}
	}
	if s.melee == nil && s.ranged == nil {
		s.notes.assume("No attack is printed, so it fights unarmed.", "Kein Angriff ist angegeben, daher kämpft es waffenlos.")
	}
	return feats
}

// printedAttack is an attack, cut into its pieces.
type printedAttack struct {
	alternative                   bool // it follows an `or`
	name, bonuses, manner, damage string
}

var (
	// attackEnd matches in masked text what ends an attack: its bonuses with any damage, or a bracket alone.
	attackEnd = pattern(`(?i)([+-] ?\d{1,3}(?:(?: ?/ ?[+-]? ?|[+-])\d{1,3})*|\b\d\d?(?:/\+\d\d?)*)` +
		`((?:,? ?(?:melee|ranged|touch|incorporeal|each|attacks?|Nahkampf|Fernkampf|Berührung\pL*))*)` +
		`(?:,? ?\((_*)\)| ?\(([^(,]*)| (` + rolled + `[^,;]*)| ?(?:[,;.]|$)|( (?:or|and|oder|und) ))|\((_*)\)`)
	joint           = pattern(`(?i)^(?:[ ,;.)]|(?:and|und|plus)\b)*((?:or|oder)\b)?[ ,]*`)
	gluedJoint      = pattern(`^ ?(or|and)`)
	startsLikeJoint = pattern(`^ ?(?:or(?:c|cish|b|bs|nate)\b|(?:or|and)\PL)`)
	strayRider      = pattern(`^ ?plus ([^,;]*?)([,;]| (?:or|oder) )`)
	startsBonus     = pattern(`^ ?[+-]\d`)
)

// cutAttacks finds each attack by its end, since a name may hold bonuses, brackets and conjunctions.
func cutAttacks(text string) (found []printedAttack, unread []string) {
	masked, start := mask(text), 0
	for _, at := range attackEnd().FindAllStringSubmatchIndex(masked, -1) {
		group := func(n int) string { return text[max(0, at[2*n]):max(0, at[2*n+1])] }
		lead := text[start:at[0]]
		if rider := strayRider().FindStringSubmatch(lead); rider != nil && found != nil {
			found[len(found)-1].damage += " plus " + rider[1]
			lead = lead[len(rider[0])-len(rider[2]):]
		}
		if glued := gluedJoint().FindStringSubmatch(lead); glued != nil && found != nil && !startsLikeJoint().MatchString(lead) {
			lead = glued[1] + " " + lead[len(glued[0]):]
		}
		link := joint().FindStringSubmatch(lead)
		p := printedAttack{link[1] != "", strings.Trim(lead[len(link[0]):], " ,"), group(1), group(2), group(3) + group(4) + group(5) + group(7)}
		switch {
		case p.bonuses == "" && startsBonus().MatchString(masked[at[1]:]):
			continue // the bracket belongs to the name
		case key(p.name) == "" && p.bonuses != "" && found != nil:
			p.name = found[len(found)-1].name
		}
		start = at[1] - len(group(6))
		if key(p.name) == "" {
			unread = append(unread, strings.Trim(text[at[0]:at[1]], " ,;"))
		} else {
			found = append(found, p)
		}
	}
	return found, append(unread, items(text[start+len(joint().FindString(text[start:])):])...)
}

func (s *arsenal) readRoutines(f field, baseAttack int) (routines []routine, feats []word) {
	found, unread := cutAttacks(f.text)
	for _, p := range found {
		// PCGen prints what Point-Blank Shot makes of a shot as if it were another.
		if pointBlank().MatchString(p.name) && routines != nil {
			feats = union(feats, term("feat", "point_blank_shot"))
			continue
		}
		if p.alternative || routines == nil {
			routines = append(routines, nil)
		}
		last := &routines[len(routines)-1]
		*last = append(*last, s.readAttack(f, p, baseAttack))
	}
	for _, r := range routines {
		r.rank()
	}
	s.notes.omit(f.label, unread...)
	return routines, feats
}

var (
	qualifiedBonus = pattern(`^(.*\pL) ([+-]\d{1,3}(?:/[+-]\d{1,3})*) (.*)`)
	pointBlank     = pattern(`(?i)^within 30 ?f`)
	eachBonus      = pattern(signed)
	touches        = pattern(`(?i)touch(?:es)?$|touch attack|Berührung`)
	swarms         = pattern(`(?i)^(?:swarm|troop|Schwarm|Trupp)`)
)

// sureHit is the bonus that stands in for an attack that needs no roll.
const sureHit = 50

func (s *arsenal) readAttack(f field, p printedAttack, baseAttack int) *attack {
	a := &attack{label: f.label}
	var unread []string
	if match := qualifiedBonus().FindStringSubmatch(p.name); match != nil && p.bonuses == "" {
		p.name, p.bonuses, unread = match[1], match[2], match[3:]
	}
	unread = append(unread, a.readName(p.name)...)
	for _, printed := range eachBonus().FindAllString(p.bonuses, -1) {
		a.bonuses = append(a.bonuses, integer(printed))
	}
	a.touch = touches().MatchString(a.name) || touches().MatchString(p.manner)
	a.unread = a.readDamage(p.damage)
	s.guessNature(a)
	switch {
	case p.bonuses == "" && s.swarm:
		a.bonuses, a.natural = []int{baseAttack}, true
	case p.bonuses == "" && swarms().MatchString(a.name):
		a.bonuses, a.touch, a.multiplier = []int{sureHit}, true, 1
		s.notes.assume("%s: it should hit without a roll; a touch attack at %+d stands in.",
			"%s: trifft eigentlich ohne Wurf; ersatzweise gilt ein Berührungsangriff mit %+d.", a.name, sureHit)
	case p.bonuses == "":
		a.bonuses = []int{baseAttack}
		s.notes.assume("%s: no bonus is printed, so the base attack stands in.", "%s: ohne Bonus angegeben; ersatzweise gilt der GAB.", a.name)
	}
	if f.topic == melee {
		a.increment, a.thrown = 0, false
	} else {
		unread, a.unread = nil, s.readRange(a, append(unread, a.unread...))
	}
	for _, item := range unread {
		s.notes.omit(f.label, item+" ("+a.name+")")
	}
	return a
}

// guessNature decides whether an attack of an unknown name is a weapon or a part of the body, and says so where it is in doubt.
func (s *arsenal) guessNature(a *attack) {
	switch {
	case !a.unknown, a.touch && len(a.bonuses) < 2:
		a.natural = a.natural || a.unknown
	case len(a.bonuses) > 1 || s.humanoid:
		s.notes.assume("%s: unknown, so it counts as a one-handed weapon of no type.", "%s: unbekannt; gilt daher als einhändige Waffe ohne Schadensart.", a.name)
	default:
		a.natural = true
		s.notes.assume("%s: unknown, so it counts as a natural attack of no type.", "%s: unbekannt; gilt daher als natürlicher Angriff ohne Schadensart.", a.name)
	}
}

var statedRange = pattern(`(?i)^(?:range(?: increment)? |Reichweite )?` + length + `(?: range(?: increment)?)?$`)

// readRange takes a ranged attack's increment from its printed remarks, and returns the others.
func (s *arsenal) readRange(a *attack, remarks []string) []string {
	const usualIncrement = 30
	a.polearm = false
	if at := slices.IndexFunc(remarks, statedRange().MatchString); at >= 0 {
		a.increment, _ = feet(remarks[at])
		remarks = slices.Delete(remarks, at, at+1)
	}
	if a.increment == 0 {
		a.increment = usualIncrement
		s.notes.assume("%s: no range is printed, so %s stands in.", "%s: ohne Reichweite angegeben; ersatzweise gelten %s.", a.name, measure(a.increment))
	}
	return remarks
}

// rank marks as secondary the natural attacks that lag behind the routine's best.
func (r routine) rank() {
	best := slices.MaxFunc(r, func(a, b *attack) int { return a.bonuses[0] - b.bonuses[0] })
	for _, a := range r {
		a.secondary = a.bonuses[0] <= best.bonuses[0]-2
	}
}
