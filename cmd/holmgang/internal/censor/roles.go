package censor

import (
	"maps"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/runtime"
)

// role is what a combatant is to the players. Anything that is no combatant has none.
type role byte

const (
	hidden role = iota + 1
	seen
	controlled
)

// roles has those of all combatants, and finds their names in prose.
type roles struct {
	byName map[string]role
	// marker replaces each name by its role's byte.
	marker *strings.Replacer
}

func rolesOf(scene runtime.Scene, sights []runtime.Sight) roles {
	byName := map[string]role{}
	for i, figure := range scene.Combatants {
		switch {
		case sights[i].Controlled:
			byName[figure.Name] = controlled
		case IsHidden(scene, figure, sights[i]):
			byName[figure.Name] = hidden
		default:
			byName[figure.Name] = seen
		}
	}
	return newRoles(byName)
}

func newRoles(byName map[string]role) roles {
	var pairs []string
	// The longest first, so that Orc1 is not found in Orc10.
	for _, name := range slices.SortedFunc(maps.Keys(byName), func(a, b string) int { return len(b) - len(a) }) {
		pairs = append(pairs, screen.Squeeze(name), string(byName[name]))
	}
	return roles{byName: byName, marker: strings.NewReplacer(pairs...)}
}

// hiding returns the roles with some more who are hidden. The players' own never are.
func (r roles) hiding(names []string) roles {
	if len(names) == 0 {
		return r
	}
	byName := maps.Clone(r.byName)
	for _, name := range names {
		if byName[name] != controlled {
			byName[name] = hidden
		}
	}
	return newRoles(byName)
}

func (r roles) unlessHidden(name string) string {
	if r.byName[name] > hidden {
		return name
	}
	return ""
}

// mark returns a text with its role's byte in place of each name.
func (r roles) mark(text string) string { return r.marker.Replace(screen.Squeeze(text)) }

// namedIn says of each role whether a text names someone who has it.
func (r roles) namedIn(text string) (named [controlled + 1]bool) {
	marked := r.mark(text)
	for each := hidden; each <= controlled; each++ {
		named[each] = strings.IndexByte(marked, byte(each)) >= 0
	}
	return named
}

// holdsHidden reports whether an event's field names someone hidden, at any depth.
func (r roles) holdsHidden(field any) bool {
	switch field := field.(type) {
	case runtime.EventName:
		return r.byName[string(field)] == hidden
	case runtime.EventMessage:
		return r.holdsHidden(field.Fields)
	case map[string]any:
		return r.holdsHidden(slices.Collect(maps.Values(field)))
	case []any:
		return slices.ContainsFunc(field, r.holdsHidden)
	default:
		return false
	}
}
