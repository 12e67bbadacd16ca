package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// features reads the abilities that fields of the ruleset model, and hands the others to the repertoire.
// It has all that the reader of a feature may see and change.
type features struct {
	// fields are the template's line for them, and innate the conditions that they give for good.
	fields entries
	innate []word
	// magic is the line for class features, which spells share.
	magic *entries
	// raging says that the printed numbers include a rage.
	raging bool

	creature   *creature
	arsenal    *arsenal
	protection *protection
	repertoire *repertoire
	notes      *notes
}

// feature is one ability as a block prints it: its name, and what follows that.
type feature struct {
	*features
	name, detail string
	// field is the one that the ruleset declares for the name, or zero.
	field word
}

// description returns the text that explains it, or nothing.
func (f feature) description() string { return f.repertoire.described.of(f.name) }

// grant gives a field of the monster its value, unless the block has printed that ability before.
func (f feature) grant(field string, value message.Text) extent {
	f.fields.set(stat(field), value)
	return wholly
}

// extent is how much of a feature has been modelled.
type extent int

const (
	notAtAll extent = iota
	partly
	wholly
)

// whollyIf is for a feature that is modelled at least in part, and onlyIf for one that is modelled wholly or not at all.
func whollyIf(complete bool) extent {
	if complete {
		return wholly
	}
	return partly
}

func onlyIf(modelled bool) extent {
	if modelled {
		return wholly
	}
	return notAtAll
}

// reader is the entry for one feature. It is for a field that the ruleset declares with its printed names, or else for
// the keys of names. With neither it is tried on any feature for which the ruleset has no field.
type reader struct {
	field, names string
	read         func(feature) extent
}

var readers = slices.Concat(universalFeatures, racialFeatures, classFeatures, unnamedFeatures)

// read reads a feature by the entry for its field, or by the type of that, or else by the entries for its name.
func (f feature) read() (best extent) {
	if at := slices.IndexFunc(readers, func(r reader) bool { return r.field != "" && r.field == f.field.En }); at >= 0 {
		return readers[at].read(f)
	}
	if rider := d20().riders[key(f.name)]; !rider.IsZero() {
		return f.readRider()
	}
	switch typeOf("combatant", f.field) {
	case "flag":
		return f.readFlag()
	case "dice":
		return f.readDice(func(rest string) string { return rest })
	case "integer":
		if n, condition, ok := number(f.detail); ok && n > 0 && condition == "" {
			return f.grant(f.field.En, count(n))
		}
		return notAtAll
	case "length":
		if distance, ok := feet(f.detail); ok {
			return f.grant(f.field.En, measure(distance))
		}
		return notAtAll
	}
	name := key(f.name)
	for _, r := range readers {
		if best < wholly && r.field == "" && (r.names == "" || slices.Contains(strings.Fields(r.names), name)) {
			best = max(best, r.read(f))
		}
	}
	return best
}

func (f feature) readFlag() extent {
	f.grant(f.field.En, message.Text{})
	return whollyIf(f.detail == "")
}

// readDice reads `(1d8+4)`. readRest takes what it understands of the words after the dice, and returns the others.
func (f feature) readDice(readRest func(string) string) extent {
	detail := f.detail
	// Its description may have the dice, unless that is about whoever strikes it.
	if text := f.description(); detail == "" && !strikesIt().MatchString(text) {
		detail = damageDice().FindString(text)
	}
	dice := damageDice().FindString(detail)
	before, after, _ := strings.Cut(detail, dice)
	if f.arsenal.named(before) != nil {
		before = ""
	}
	after = readRest(strings.NewReplacer("damage", "", "Schaden", "").Replace(after))
	if dice == "" || notHitPoints().MatchString(strings.TrimSpace(after)) {
		return notAtAll
	}
	f.grant(f.field.En, formula(dice))
	return whollyIf(key(before+after) == "")
}

// readRider reads a field of some attacks: a flag, which those must show themselves, or `pull (tongue, 5 feet)`.
func (f feature) readRider() extent {
	if typeOf("weapon", f.field) != "flag" {
		return f.giveTo(f.bearers())
	}
	return onlyIf(f.detail == "" && slices.ContainsFunc(f.arsenal.attacks(), func(a *attack) bool { return holds(a.riders, f.field.En) }))
}

// bearers returns the attacks that its bracket names, or else those that are printed with it.
func (f feature) bearers() []*attack {
	if named := f.arsenal.named(f.detail); named != nil {
		return named
	}
	return f.repertoire.bearersOf(f.name)
}

var lastAmount = pattern(`(?:^|[ (])(` + rolled + `(?: ?[+-] ?\d{1,4})?|\d{1,3})\)?$`)

// giveTo gives attacks its field, with the length or the dice of its bracket.
func (f feature) giveTo(bearers []*attack) extent {
	var value message.Text
	if distance, ok := feet(f.detail); ok && typeOf("weapon", f.field) == "length" {
		value = measure(distance)
	} else if match := lastAmount().FindStringSubmatch(f.detail); match != nil && typeOf("weapon", f.field) == "dice" {
		value = formula(match[1])
	}
	if bearers == nil || value.IsZero() {
		return notAtAll
	}
	for _, a := range bearers {
		a.special.set(f.field, value)
	}
	return wholly
}
