package host

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// worthCopying is the instructions of a call from which copying its tables costs less than running it.
const worthCopying = 150

// Survey is one play, from which LearnFolds learns.
type Survey struct {
	Play func()
	// Progress counts its throws so far, which come to about Total, and its uses of cells.
	Progress func() (throws, uses int)
	Total    int
	// Open has the rules left alone that would decide rolls which can stay open.
	Open bool
}

// survey is what it has shown of the rules that pass only plain values.
type survey struct {
	Survey
	// tests has the rules that gave a truth for a combatant and a number, and whether always without using a cell.
	tests map[*rule]bool
	// folds reduce several throws to their results, or one throw to something other than a number.
	folds map[*rule]bool
	// costly take tables and much work. It has how many throws came before each one's first call.
	costly map[*rule]int
}

// LearnFolds plays something once, to see which rules are worth a FoldableCall, and which may be given symbols.
// It also has those cached that would otherwise run again for each fall of later dice. It reports whether there are any new ones.
func (rs *Rules) LearnFolds(once Survey) (learnt bool) {
	x, cached := &rs.exploration, rs.memo.Enabled
	seen := survey{Survey: once, tests: map[*rule]bool{}, folds: map[*rule]bool{}, costly: map[*rule]int{}}
	rs.memo.Enabled, rs.intercept = false, func(r *rule, l *lua.LState) int { return rs.surveyCall(r, l, &seen) }
	once.Play()
	rs.memo.Enabled, rs.intercept = cached, nil

	for _, r := range rs.all {
		before, costly := seen.costly[r]
		if !x.unfit[r] && x.copied[r.Index] == nil && (seen.folds[r] || costly && before < once.Total) {
			x.copied[r.Index], learnt = rs.onCopies(r, seen.folds[r]), true
		}
		if seen.tests[r] && !x.tests[r.Index] {
			x.tests[r.Index], learnt = true, true
		}
	}
	if learnt {
		x.edition++
		rs.noteEdition()
	}
	return learnt
}

func (rs *Rules) surveyCall(r *rule, l *lua.LState, seen *survey) int {
	given, spent := topOf(l, l.GetTop()), rs.vm.Budget.Spent()
	before, usesBefore := seen.Progress()
	args, plain := (&copier{vm: rs.vm}).copyAll(given)
	_, simple := simpleArguments(l, nil)
	count := tailCall(l, r.function)
	results, added, kept := rs.plainResults(given, args, topOf(l, l.GetTop()))
	_, known := seen.costly[r]
	after, uses := seen.Progress()
	if sofar, met := seen.tests[r]; simple && slices.ContainsFunc(args, value.Value.IsNumber) {
		seen.tests[r] = (sofar || !met) && uses == usesBefore && after == before && len(results) == 1 && results[0].Kind == value.Truth
	}
	switch thrown := after - before; {
	case !plain || !kept:
		rs.exploration.unfit[r] = true
	case seen.Open && thrown > 0 && (count == 0 || results[0].Kind == value.Int || added != nil || slices.ContainsFunc(results, isSeldomAlike)):
	case count > 0 && added == nil && (thrown > 1 || thrown == 1 && results[0].Kind != value.Int) && !slices.ContainsFunc(results, isSeldomAlike):
		seen.folds[r] = true
	case !known && !simple && rs.vm.Budget.Spent()-spent >= worthCopying && (thrown == 0 || thrown < seen.Total):
		seen.costly[r] = before
	}
	return count
}

// isSeldomAlike holds for a result that two paths would seldom share: a sum, or a table that does more than put entities in order.
func isSeldomAlike(result value.Value) bool {
	isNoEntity := func(v value.Value) bool { return v.Kind != value.Entity }
	return result.Kind == value.Record || result.Kind == value.Sum || result.Kind == value.List && slices.ContainsFunc(result.Items(), isNoEntity)
}

// onCopies returns the operation that calls a rule on copies of its arguments.
func (rs *Rules) onCopies(r *rule, folded bool) *memo.Op {
	called := &memo.Func{Run: func(args []value.Value) (value.Value, error) { return rs.runOnCopies(r, args, folded) }}
	if !folded {
		return &memo.Op{Invariant: true, Calls: called}
	}
	return &memo.Op{Run: func(args []value.Value) (value.Value, error) {
		rs.memo.Changed()
		return rs.exploration.explorer.Fold(FoldableCall{Rule: r.Index, Args: args, rules: rs, onCopies: called})
	}}
}

// runOnCopies returns a pair of lists: the results, and for each argument a record of the fields that the rule has added to it.
func (rs *Rules) runOnCopies(r *rule, args []value.Value, folded bool) (value.Value, error) {
	given := rs.luaArguments(args)
	returned, err := rs.callAll(r, given)
	if err == nil && folded {
		err = decideAll(returned)
	}
	if err != nil {
		return value.Value{}, err
	}
	results, added, kept := rs.plainResults(given, args, returned)
	if !kept || folded && added != nil {
		rs.exploration.unfit[r] = true
		rs.exploration.explorer.Unfit()
		return value.Value{}, errUncopyable
	}
	return value.OfList([]value.Value{value.OfList(results), value.OfList(added)}), nil
}

// callOnCopies makes a call with all that is on the stack through an operation of onCopies, unless that cannot be copied.
func (rs *Rules) callOnCopies(op *memo.Op, l *lua.LState) (count int, done bool) {
	given := topOf(l, l.GetTop())
	args, plain := (&copier{vm: rs.vm}).copyAll(given)
	if !plain {
		return 0, false
	}
	pair := rs.ask(op, args...).Items()
	for i, fields := range pair[1].Items() {
		for j, added := range rs.luaArguments(fields.Items()) {
			given[i].(*lua.LTable).RawSetString(fields.Keys()[j], added)
		}
	}
	return rs.push(pair[0].Items()), true
}

// plainResults copies a call's results, if it has returned no part of its arguments and has at most added fields to them.
// Those are by argument, or nil if there are none.
func (rs *Rules) plainResults(given []lua.LValue, args []value.Value, returned []lua.LValue) (results, added []value.Value, kept bool) {
	c := copier{vm: rs.vm}
	after, plain := c.copyAll(given)
	results, plainToo := c.copyAll(returned)
	if !plain || !plainToo || len(after) != len(args) {
		return nil, nil, false
	}
	for i, was := range args {
		is, known := after[i], len(was.Keys())
		if is.Kind == value.Record && len(is.Keys()) > known {
			if added == nil {
				added = make([]value.Value, len(args))
			}
			is, added[i] = value.OfRecord(is.Keys()[:known], is.Items()[:known]), value.OfRecord(is.Keys()[known:], is.Items()[known:])
		}
		if !value.Identical(was, is) {
			return nil, nil, false
		}
	}
	return results, added, true
}

// DropUnfit has the rules called plainly again that have shown themselves unfit for copies.
func (rs *Rules) DropUnfit() {
	for r := range rs.exploration.unfit {
		rs.exploration.copied[r.Index] = nil
	}
	rs.exploration.edition++
	rs.noteEdition()
}
