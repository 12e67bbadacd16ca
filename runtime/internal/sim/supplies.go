package sim

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// supply is something that a combatant can use up, with the uses that it has left.
type supply struct {
	name string
	uses int64
}

// usesOf is 0 for a name that is not among the supplies.
func usesOf(supplies []supply, name string) int64 {
	if i := indexOfSupply(supplies, name); i >= 0 {
		return supplies[i].uses
	}
	return 0
}

func indexOfSupply(supplies []supply, name string) int {
	return slices.IndexFunc(supplies, func(each supply) bool { return each.name == name })
}

// appendSupplies appends what a combatant has left, each name once: what the game says, or else the uses of its gear.
func (l *ledger) appendSupplies(to []supply, id value.ID) []supply {
	first := len(to)
	add := func(name string, uses value.Value) {
		if uses.Kind != value.Int || uses.N <= 0 {
			return
		}
		if i := indexOfSupply(to[first:], name); i >= 0 {
			to[first+i].uses += uses.N
		} else {
			to = append(to, supply{name, uses.N})
		}
	}
	if l.game.Schema.Game.Supplies != nil {
		for _, item := range l.askSupplies(id) {
			add(item.Get("name").Text(), item.Get("left"))
		}
		return to
	}
	for _, gear := range l.game.State.Entity(id).Gear {
		if piece := l.game.State.Entity(gear); l.uses[piece.Kind] != nil {
			add(piece.Name, l.read(gear, l.uses[piece.Kind]))
		}
	}
	return to
}

// askSupplies returns the records that the game's rule lists for a combatant.
func (l *ledger) askSupplies(id value.ID) []value.Value {
	rule := l.game.Schema.Game.Supplies
	answer, err := l.game.Host.Rules.Consult(rule, l.game.State.Ref(id))
	if err != nil || answer.IsNone() {
		l.failure = cmp.Or(l.failure, err)
		return nil
	}
	malformed := func(item value.Value) bool { return item.Kind != value.Record || item.Get("name").Text() == "" }
	if answer.Kind != value.List || slices.ContainsFunc(answer.Items(), malformed) {
		l.failure = cmp.Or(l.failure, diag.Locate(diag.Blame(rule, message.New(
			`supplies are a list such as { { name = "arrows", left = 20 } }`,
			`Vorräte sind eine Liste wie { { name = "arrows", left = 20 } }`)), l.began))
		return nil
	}
	return answer.Items()
}
