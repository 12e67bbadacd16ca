package lines

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/moves"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// The most values that are tried for one argument.
const mostEnemies, mostFriends, mostThings, mostNumbers = 8, 4, 48, 4

// mostForms bounds the ways to fill in an action's positional arguments.
const mostForms = 600

// scene is who is worth a thought in the actor's turn.
type scene struct {
	// enemies and friends are the nearest, the weakest and the strongest. standing has all enemies who can fight, the nearest first.
	enemies, friends, standing []value.Value
	// health is each combatant's, in their order.
	health []int64
	// marksFriends has the rulesets and mods that say which of their arguments are friendly.
	marksFriends map[string]bool
}

func survey(g *game.Game, actor value.ID) (s scene, err error) {
	find := func(side host.Relation, without schema.Status, order host.Order, most int) []value.Value {
		var found []value.Value
		if err == nil {
			found, err = g.Host.Entities.Find(actor, &host.Query{Side: side, Without: without, Order: order})
		}
		return found[:min(most, len(found))]
	}
	const out, gone = schema.CannotFight, schema.Dead | schema.Absent
	s.standing = find(host.Enemy, out, host.Nearest, len(g.State.Combatants))
	fallen := slices.DeleteFunc(find(host.Enemy, gone, host.Nearest, mostEnemies), func(enemy value.Value) bool {
		return !g.State.Entity(enemy.ID()).Is(schema.Contending)
	})
	s.enemies = firstDistinct(mostEnemies, find(host.Enemy, out, host.Nearest, mostEnemies/2),
		find(host.Enemy, out, host.Weakest, 2), find(host.Enemy, out, host.Strongest, 1), fallen, s.standing)
	s.friends = firstDistinct(mostFriends, find(host.Friend, gone, host.Weakest, 2), find(host.Friend, gone, host.Strongest, 1),
		find(host.Friend, gone, host.Nearest, mostFriends))
	for _, id := range g.State.Combatants {
		s.health = append(s.health, g.Health(id))
	}
	s.marksFriends = map[string]bool{}
	for _, action := range g.Schema.Actions.All {
		if slices.ContainsFunc(action.Args, func(param *schema.Param) bool { return param.Friendly }) {
			s.marksFriends[action.Source] = true
		}
	}
	return s, err
}

func firstDistinct(most int, lists ...[]value.Value) (distinct []value.Value) {
	for _, v := range slices.Concat(lists...) {
		if len(distinct) < most && !slices.Contains(distinct, v) {
			distinct = append(distinct, v)
		}
	}
	return distinct
}

// numbers returns the lowest few of a range, and its highest if that is near. A number that may be left out is taken for the
// game master's modifier if it has no bounds, or may be negative.
func numbers(declared *schema.Action, param *schema.Param) (found []value.Value) {
	const widest = 20
	needed := !declared.HasOption(param) && !param.Optional
	low, high := param.Type.Min, param.Type.Max
	if !needed && (low.IsNone() || high.IsNone() || low.N < 0) {
		return nil
	}
	if low.IsNone() {
		low = value.OfInt(1)
		if !high.IsNone() && high.N < 1 {
			low = high
		}
	}
	for n := low.N; n < low.N+mostNumbers && (high.IsNone() || n <= high.N); n++ {
		found = append(found, value.OfInt(n))
	}
	if span := high.N - low.N; !high.IsNone() && span >= mostNumbers && span <= widest {
		found = append(found, high)
	}
	return found
}

// combatants returns the enemies and, unless an argument is known to be for those alone, the actor's own side.
func (f *Finder) combatants(declared *schema.Action, param *schema.Param) []value.Value {
	if !param.Friendly && f.marksFriends[declared.Source] && !declared.HasOption(param) {
		return f.enemies
	}
	return slices.Concat(f.enemies, f.friends, []value.Value{f.before.Ref(f.actor)})
}

// crowds returns an action with the longest list of enemies that is allowed, and with the longest of friends.
// Whoever it names already stays first.
func (f *Finder) crowds(declared *schema.Action, action value.Value, param *schema.Param, allowed func(value.Value) bool) {
	const longest = 12
	sides := [][]value.Value{f.standing}
	if param.Friendly || !f.marksFriends[declared.Source] {
		sides = append(sides, append(slices.Clone(f.friends), f.before.Ref(f.actor)), f.friends)
	}
	for _, side := range sides {
		named := action.Get(param.Name).Items()
		if len(named) > 0 && !slices.Contains(side, named[0]) {
			continue
		}
		all := firstDistinct(longest, named, side)
		for len(all) > 1 && !allowed(moves.With(declared, action, param, value.OfList(all))) {
			all = all[:len(all)-1]
		}
	}
}
