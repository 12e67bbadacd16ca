package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

var (
	namesGas  = pattern(`(?i)^(sleep|slow|paraly|repul)\pL*\.? (?:breath|gas)$`)
	dragonAge = pattern(`(?i)\b(?:wyrmling|very young|young adult|young|juvenile|mature adult|adult|very old|old|ancient|great wyrm|wyrm)\b`)
)

// secondBreath returns the gas of a metallic dragon, which its block only names. The gas has the DC of the first breath and
// its cone, or one half as long as its line, and lasts 1d6 rounds and one for each age category. It is nil if either is unknown.
func (r *repertoire) secondBreath(name, detail string) *power {
	ages := strings.Split("wyrmling,very young,young,juvenile,young adult,adult,mature adult,old,very old,ancient,wyrm,great wyrm", ",")
	gas, age := namesGas().FindStringSubmatch(name), slices.Index(ages, strings.ToLower(dragonAge().FindString(r.header)))+1
	first := slices.IndexFunc(r.powers, func(p *power) bool { return p.like.name == "breath_weapon" })
	if gas == nil || age == 0 || first < 0 {
		return nil
	}
	p := &power{name: name, like: r.powers[first].like, occasions: []occasion{byAction}}
	p.readBracket(detail)
	for _, field := range r.powers[first].fields {
		switch length, _ := feet(field.value.En); field.name.En {
		case "dc", "cone":
			p.fields.set(field.name, field.value)
		case "line":
			p.set("cone", measure(max(5, length/2)))
		}
	}
	kind := map[string]struct{ save, condition string }{
		"sleep": {"will", "asleep"}, "slow": {"fort", "slowed"}, "paraly": {"fort", "paralyzed"}, "repul": {"will", "repelled"},
	}[strings.ToLower(gas[1])]
	p.set("save", term("saving_throw", kind.save))
	p.set("half", message.New("false", "falsch"))
	p.set("applies", term("condition", kind.condition))
	p.set("rounds", formula("1d6"+bonus(age).En))
	if !p.hasArea() {
		return nil
	}
	r.notes.assume("As is usual for a metallic dragon of its age: %s", "Wie bei einem metallischen Drachen dieses Alters üblich: %s", name)
	return p
}
