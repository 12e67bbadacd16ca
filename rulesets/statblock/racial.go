package statblock

import (
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// racialFeatures are those of the peoples.
var racialFeatures = []reader{
	{names: "hatred", read: func(f feature) extent { return f.readHatred(f.description()) }},
}

var (
	hatedFoes = pattern(`(?i)\+1 (?:racial )?(?:bonus )?(?:on|to) attacks?(?: rolls?)? (?:against|vs\.?) (?:humanoid creatures of the )?` +
		`(\pL+)(?: (?:and|or) (\pL+))? (?:humanoids|subtypes?)\b`)
	asSubtype = strings.NewReplacer("dwarven", "dwarf", "elven", "elf")
)

// readHatred reads `+1 on attack rolls against goblinoid and orc humanoids`, as an item or in a description.
func (f feature) readHatred(text string) extent {
	match := hatedFoes().FindStringSubmatch(text)
	if match == nil {
		return notAtAll
	}
	var subtypes []message.Text
	for _, name := range strings.Fields(asSubtype.Replace(strings.ToLower(match[1] + " " + match[2]))) {
		subtypes = append(subtypes, message.Verbatim(lang.QuoteText(name)))
	}
	return f.grant("hatred", bracketed(subtypes))
}
