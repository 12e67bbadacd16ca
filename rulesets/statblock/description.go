package statblock

import (
	"strings"
)

// description is an ability as the text below a block explains it.
type description struct{ name, text string }

// descriptions are all of one block.
type descriptions []description

var (
	describedAbility = pattern(`((?:\p{Lu}[\pL'-]* (?:(?:of|the|and|to|in|from|with|against|des|der) )*){1,4})\((?:Ex|Su|Sp|EX|SU|SP|AF|ÜF|ZF)\b[^()]{0,10}\):?`)
	// untypedEntry begins one of the entries that have no type after their name.
	untypedEntry     = pattern(` (?:Spells|Skills|Feats):? \p{Lu}`)
	abilitiesHeading = pattern(`(?i)^(?:.*(?:Special|Besondere) )?(?:Abilities|Fähigkeiten) `)
)

func descriptionsIn(prose string) descriptions {
	var all descriptions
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

// of returns the description of an ability, or nothing.
func (all descriptions) of(name string) string {
	for _, d := range all {
		if sameAbility(d.name, name) {
			return d.text
		}
	}
	// One who poisons its weapons has the poison at the end of its Poison Use.
	for _, d := range all {
		if at := afflictionSave().FindStringIndex(d.text); at != nil && sameAbility(d.name, name+" use") {
			return d.text[at[0]:]
		}
	}
	return ""
}

// sapName returns the name under which the books describe ability damage, such as `Wisdom drain`.
func (all descriptions) sapName(match []string) string {
	score, _ := d20().scores.find(match[3])
	manner := "damage"
	if key(match[5]) == "drain" {
		manner = "drain"
	}
	for _, d := range all {
		first, rest, _ := strings.Cut(d.name, " ")
		if named, _ := d20().scores.find(first); named == score && key(rest) == manner {
			return d.name
		}
	}
	return strings.TrimSpace(match[3] + " " + match[5])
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
