package statblock

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestEachReaderCanBeReached(t *testing.T) {
	printed := slices.Concat(slices.Collect(maps.Values(d20().abilities)), slices.Collect(maps.Values(d20().riders)))
	for _, r := range readers {
		if r.field != "" && !holds(printed, r.field) {
			t.Errorf("the ruleset declares no printed name for %s", r.field)
		}
		for name := range strings.FieldsSeq(r.names) {
			byType := slices.Contains([]string{"flag", "dice", "integer", "length"}, typeOf("combatant", d20().abilities[name]))
			if key(name) != name || byType || !d20().riders[name].IsZero() {
				t.Errorf("%s is no key, or is read by its field", name)
			}
		}
	}
}
