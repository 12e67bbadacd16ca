package host

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

var asOneWord = strings.NewReplacer(" ", "_", "-", "_", "/", "_", "'", "", ",", "")

// declareStock is rules.library. Its names may hold spaces, and each can be written as one word too.
func (d *declarations) declareStock(c call) {
	kind, s := need(d.bridge, &d.schema.Kinds, c.text(1)), c.spec(4)
	c.want(1, kind.Index == schema.CombatantKind || kind.Index > schema.FightKind, "a kind that scripts declare", "eine Art, die Skripte deklarieren")
	item := &schema.Item{Kind: kind, Fields: d.mustPlain(c.table(3)), Word: schema.Word{
		Name: c.text(2), German: s.texts("de"), Aliases: s.texts("aliases"), Printed: s.texts("printed_as"), Help: s.proseAt("help"), Source: d.unit,
	}}
	s.close()
	for _, spelling := range item.Spellings() {
		d.checkName(spelling)
		for _, variant := range []string{asOneWord.Replace(spelling), strings.ReplaceAll(spelling, "'", "’")} {
			if !slices.Contains(item.Spellings(), variant) {
				item.Variants = append(item.Variants, variant)
			}
		}
	}
	d.check(kind.Library.Add(item))
	d.later(func() error {
		for _, name := range item.Fields.Keys() {
			if _, err := kind.Fields.Need(name); err != nil {
				return message.New("%s has no such field: %s", "%s hat kein solches Feld: %s", item.Name, err)
			}
		}
		return nil
	})
}
