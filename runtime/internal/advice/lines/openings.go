package lines

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/moves"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// sorter puts lines into groups, in the order in which it meets them.
type sorter struct {
	groups []group
	byName map[string]int
}

// add reports whether the line was allowed, which nil was not. One that is aimed at the wrong side is left out.
func (s *sorter) add(name string, line *Line) bool {
	if line == nil || slices.ContainsFunc(line.trials, func(tried effect) bool { return tried.misaimed }) && line.gain < 0 {
		return line != nil
	}
	index, known := s.byName[name]
	if !known {
		if s.byName == nil {
			s.byName = map[string]int{}
		}
		index, s.byName[name], s.groups = len(s.groups), len(s.groups), append(s.groups, nil)
	}
	if !slices.Contains(s.groups[index], line) {
		s.groups[index] = append(s.groups[index], line)
	}
	return true
}

// Openings hands out at most so many lines of all sorts. Each is one action, after another if it takes that to be allowed.
func (f *Finder) Openings(most int) []*Line {
	var singles, pairs sorter
	var refused []value.Value
	f.spent = 0
	for _, declared := range f.in.Schema.Actions.All {
		for _, form := range f.fill.Forms(declared) {
			refused = append(refused, f.complete(declared, form, &singles)...)
		}
	}
	f.singles, f.spent = singles.groups, 0
	ways := map[value.Value][]value.Value{}
	for _, action := range refused {
		target := moves.Target(f.before, action)
		if _, known := ways[target]; !known {
			ways[target] = f.preparations(target)
		}
		for _, first := range ways[target] {
			if pairs.add(f.sortOf(action), f.tryAfter(first, action)) {
				break
			}
		}
	}
	f.spent = 0
	return f.pick(f.turns(append(pairs.groups, singles.groups...)), most)
}

// tryAfter is try for two actions, of which the second must make a difference.
func (f *Finder) tryAfter(first, action value.Value) *Line {
	if line := f.try(first, action); line != nil && len(line.Actions) > 1 {
		return line
	}
	return nil
}

// turns leaves out the lines that use no turn.
func (f *Finder) turns(groups []group) []group {
	groups = slices.Clone(groups)
	f.in.State.Restore(f.root)
	for i, each := range groups {
		groups[i] = slices.DeleteFunc(slices.Clone(each), func(line *Line) bool { return f.in.Engine.AllFree(line.Actions) })
	}
	return groups
}

// complete tries a form as it is, with each option that names something, and with cells. It returns what was refused,
// but might not be after another action.
func (f *Finder) complete(declared *schema.Action, form value.Value, found *sorter) (refused []value.Value) {
	open := func(param *schema.Param) bool { return param.Type.Takes(schema.Point) && form.Get(param.Name).IsNone() }
	add := func(action value.Value) bool { return found.add(f.sortOf(action), f.try(action)) }
	target := moves.Target(f.before, form)
	if i := slices.IndexFunc(declared.Args, func(param *schema.Param) bool { return open(param) && !param.Optional }); i >= 0 {
		f.placeAll(declared, form, declared.Args[i], found)
		return nil
	}
	actions := []value.Value{form}
	for _, option := range declared.Options.All {
		if option.Type.Takes(schema.OfKind) || option.Type.Takes(schema.OfSet) {
			for _, v := range f.fill.Values(declared, form, option) {
				actions = append(actions, moves.With(declared, form, option, v))
			}
		}
	}
	nearest := target.IsNone() || len(f.enemies) > 0 && target == f.enemies[0]
	for _, action := range actions {
		if !add(action) && (!nearest || !f.flagged(declared, action, add)) && moves.Target(f.before, action) == target {
			refused = append(refused, action)
		}
	}
	for _, param := range declared.Params() {
		switch {
		case open(param) && (target.IsNone() || nearest && !slices.ContainsFunc(declared.Args, isOptional)):
			f.placeAll(declared, form, param, found)
		case param.Type.List && param.TakesCombatant() && (nearest || len(f.friends) > 0 && target == f.friends[0]):
			f.crowds(declared, form, param, add)
		}
	}
	return refused
}

func isOptional(param *schema.Param) bool { return param.Optional }

// flagged tries an action with each of its flags, and reports whether any was allowed.
func (f *Finder) flagged(declared *schema.Action, action value.Value, allowed func(value.Value) bool) (found bool) {
	for _, option := range declared.Options.All {
		if option.Type.IsFlag() && !option.Ruling && allowed(moves.With(declared, action, option, value.OfTruth(true))) {
			found = true
		}
	}
	return found
}

// sortOf names an action's group: all but whom it is aimed at, and where.
func (f *Finder) sortOf(action value.Value) string {
	declared := f.in.Engine.Declared(action)
	name := declared.Name
	for _, param := range declared.Params() {
		switch v := action.Get(param.Name); {
		case v.Kind == value.Point:
			name += " " + param.Name
		case v.Kind == value.Entity && !f.before.IsCombatant(v):
			name += " " + f.entity(v.ID()).Key
		case v.Kind == value.Text && !declared.HasOption(param):
			name += " " + v.Text()
		}
	}
	return name
}

// preparations returns the actions that may open the way for one at a target, which may be None:
// those that name just that target or nothing, and last a few cells beside it.
func (f *Finder) preparations(target value.Value) []value.Value {
	const mostCells = 3
	var toward, plain, cells []value.Value
	for _, declared := range f.in.Schema.Actions.All {
		if len(declared.Args) > 0 {
			continue
		}
		if line := f.try(moves.Bare(declared)); line != nil && !line.trials[0].moved {
			plain = append(plain, moves.Bare(declared))
		}
		for _, option := range declared.Options.All {
			if target.IsNone() || !option.TakesCombatant() || option.Type.List || option.Ruling {
				continue
			}
			action := moves.With(declared, moves.Bare(declared), option, target)
			if line := f.try(action); line != nil && line.trials[0].moved {
				toward = append(toward, action)
			}
		}
	}
	for _, each := range f.singles {
		if len(toward) > 0 || target.IsNone() || !each[0].trials[0].moved {
			continue
		}
		walks := f.nearestTo(each, target.ID())
		for _, line := range walks[:min(mostCells, len(walks))] {
			cells = append(cells, line.Actions[0])
		}
	}
	return slices.Concat(toward, plain, cells)
}
