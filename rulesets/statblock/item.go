package statblock

import (
	"slices"
	"strings"
)

var (
	vessel  = pattern(`(?i)^(potion|wand|scroll|oil)s? of (.*)`)
	charges = pattern(`(?i)\b(\d{1,2}) (?:charges?|Ladung(?:en)?)\b`)
)

// readItem reads `potions of blur (2)` or `wand of web (12 charges, CL 5th)`.
func (book *spellbook) readItem(label, item string) {
	name, remarks, _ := bracket(item)
	held := name
	if match := vessel().FindStringSubmatch(name); match != nil {
		name, held = strings.Replace(strings.ToLower(match[1]), "oil", "potion", 1)+" of "+match[2], match[2]
	} else if key(name) == "acid" {
		name = "acid flask"
	}
	entry, known := d20().library["item"].find(strings.Replace(name, "flasks ", "flask ", 1))
	if !known {
		book.omitSpell(label, held, item)
		return
	}
	if spell, ok := spellFor(held); ok && slices.Contains(book.active, spell) {
		return
	}
	s, t := stock{entry: entry, mentions: 1}, &passage{remarks}
	if match := t.take(charges); match != nil {
		s.fields.add(term("spell", "uses"), count(integer(match[1])))
	}
	if !s.readRemarks(t.text, 0) {
		book.notes.omitInPart(label, item)
	}
	book.items = append(book.items, s)
}
