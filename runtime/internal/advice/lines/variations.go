package lines

import (
	"fmt"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/moves"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

const (
	mostActions = 4
	// Of the actions of one sort, so many are tried beside another, until so many were allowed.
	mostTriedBeside, mostFoundBeside = 40, 4
)

// Variations hands out at most so many lines that differ from one of those given in one respect: in an argument or
// a flag, or by an action more, less or in another's place. The earlier lines get the larger share.
func (f *Finder) Variations(of []*Line, most int) (picked []*Line) {
	for i, line := range of {
		var found sorter
		f.spent = allowance / 2
		for at := range line.Actions {
			f.varyArguments(line.Actions, at, &found)
		}
		f.varyActions(line.Actions, &found)
		f.spent = 0
		share := 2 * (most - len(picked)) / (len(of) - i + 1)
		picked = append(picked, f.pick(f.turns(found.groups), share)...)
	}
	return picked
}

func (f *Finder) varyArguments(actions []value.Value, at int, found *sorter) {
	action := actions[at]
	declared := f.in.Engine.Declared(action)
	for _, param := range declared.Params() {
		add := func(changed value.Value) bool {
			return found.add(fmt.Sprint(at, param.Name), f.try(slices.Replace(slices.Clone(actions), at, at+1, changed)...))
		}
		present := action.Get(param.Name)
		if !present.IsNone() && (param.Optional || declared.HasOption(param)) {
			add(moves.With(declared, action, param, value.Value{}))
		}
		if present.Kind == value.Point {
			for _, other := range f.singlesLike(action) {
				add(moves.With(declared, action, param, other.Actions[0].Get(param.Name)))
			}
		}
		for _, v := range f.fill.Values(declared, action, param) {
			if old, aimed := value.AsList(present), value.AsList(v)[0]; len(old) == 1 && f.before.IsCombatant(old[0]) && f.before.IsCombatant(aimed) {
				found.add("target", f.try(replaced(value.OfList(actions), old[0], aimed).Items()...))
			} else {
				add(moves.With(declared, action, param, v))
			}
		}
		if param.Type.List && param.TakesCombatant() && !present.IsNone() {
			f.crowds(declared, action, param, add)
		}
	}
}

// singlesLike returns the first few lines of an action's group.
func (f *Finder) singlesLike(action value.Value) group {
	const most = 10
	sort := f.sortOf(action)
	for _, each := range f.singles {
		if f.sortOf(each[0].Actions[0]) == sort {
			return each[:min(most, len(each))]
		}
	}
	return nil
}

// replaced returns a value with one entity in the place of another, wherever that stands.
func replaced(v, old, next value.Value) value.Value {
	if v.Kind == value.Entity && v.ID() == old.ID() {
		return next
	}
	items := slices.Clone(v.Items())
	for i, item := range items {
		items[i] = replaced(item, old, next)
	}
	return v.WithItems(items)
}

// varyActions leaves out each action, and puts each of the singles first, last, and in the place of the first.
func (f *Finder) varyActions(actions []value.Value, found *sorter) {
	for at := 0; at < len(actions) && len(actions) > 1; at++ {
		found.add("less", f.try(slices.Delete(slices.Clone(actions), at, at+1)...))
	}
	pass, _ := f.in.Schema.Actions.Find("pass")
	for i, each := range f.singles {
		if f.in.Engine.Declared(each[0].Actions[0]) == pass {
			continue
		}
		beside := func(place string, before, after []value.Value) {
			without, allowed := f.try(slices.Concat(before, after)...), 0
			for _, single := range each[:min(len(each), mostTriedBeside)] {
				line := f.try(slices.Concat(before, single.Actions, after)...)
				if line != nil && line != without && len(line.Actions) > len(before)+len(after) && found.add(fmt.Sprint(place, i), line) {
					allowed++
				}
				if allowed == mostFoundBeside {
					break
				}
			}
		}
		if len(actions) > 1 {
			beside("instead", nil, actions[1:])
		}
		if len(actions) < mostActions {
			beside("first", nil, actions)
			beside("last", actions, nil)
		}
	}
}
