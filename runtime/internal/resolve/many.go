package resolve

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Members returns the combatants of a group or a side, or one alone. A variable may name either.
func (n *Names) Members(name lang.Name) ([]value.ID, error) {
	meanings := n.State.Lookup(name.Key)
	if meanings.Bound && meanings.Variable.Kind == value.Text {
		meanings = n.State.Lookup(lang.Fold(meanings.Variable.Text()))
	}
	switch {
	case meanings.IsGroup:
		return meanings.Group, nil
	case meanings.Side != 0:
		return n.State.Members(meanings.Side - 1), nil
	}
	if combatant := n.State.Pick(meanings, (*state.Entity).IsCombatant); combatant != nil {
		return []value.ID{combatant.ID}, nil
	}
	if meanings.Bound && n.State.IsCombatant(meanings.Variable) {
		return []value.ID{meanings.Variable.ID()}, nil
	}
	if n.IsEveryone(name) {
		return slices.DeleteFunc(slices.Clone(n.State.Combatants), func(id value.ID) bool { return n.State.Entity(id).Is(schema.Absent) }), nil
	}
	candidates := n.State.Names(func(other state.Meanings) bool { return other.IsGroup || other.Side != 0 })
	return nil, diag.Unknown(name, candidates, "there is no side or group `%s`", "es gibt keine Seite oder Gruppe `%s`", name.Text)
}

// IsEveryone reports whether a name is `all`, with no other meaning.
func (n *Names) IsEveryone(name lang.Name) bool { return n.isFree(name, "all") }

// IsEncounter reports whether a name is `fight`, with no other meaning.
func (n *Names) IsEncounter(name lang.Name) bool { return n.isFree(name, "fight") }

func (n *Names) isFree(name lang.Name, keyword string) bool {
	if !lang.Means(name, keyword) {
		return false
	}
	_, named := n.Named(name.Key)
	return !named
}

// NamesMany reports whether a name is that of a side or a group, and not also that of one combatant.
func (n *Names) NamesMany(name lang.Name) bool {
	meanings := n.State.Lookup(name.Key)
	return (meanings.IsGroup || meanings.Side != 0) && n.State.Combatant(name.Key) == nil && !n.State.IsCombatant(meanings.Variable) || n.IsEveryone(name)
}

// Party reads names. While no combatant is declared, it takes any on trust.
func (n *Names) Party(args lang.Phrase) (fate.Party, error) {
	var names fate.Party
	for !args.Empty() {
		name, rest, ok := args.Name()
		if !ok {
			return nil, lang.Errorf(args.Head(), "the name of a combatant or a side belongs here", "hierher gehört der Name eines Kämpfers oder einer Seite")
		}
		if len(n.State.Combatants) > 0 && !n.namesFighters(n.State.Lookup(name.Key)) {
			return nil, diag.Unknown(name, n.State.Names(n.namesFighters), "there is no combatant or side `%s`", "es gibt weder Kämpfer noch Seite `%s`", name.Text)
		}
		names, args = append(names, name), rest
	}
	return names, nil
}

func (n *Names) namesFighters(meanings state.Meanings) bool {
	return meanings.IsGroup || meanings.Side != 0 || n.State.Pick(meanings, (*state.Entity).IsCombatant) != nil
}
