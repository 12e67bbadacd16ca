package host

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// FoldableCall is a call of a rule that may be tried out, since its caller learns nothing from it but its results.
// Odds use that to merge the ways that dice fall within a step: the three rolls of a critical hit matter only as one total.
type FoldableCall struct {
	rules *Rules
	rule  *memo.Func
	args  []value.Value
}

// FoldCalls plays something once, to see which rules are worth a FoldableCall; throws counts the throws so far. From then
// until stop is called, calls of those rules go to direct. That may fail where a plain call would not. Nobody may listen.
func (rs *Rules) FoldCalls(play func(), throws func() int, direct func(FoldableCall) (value.Value, error)) (stop func()) {
	worthwhile, cached := map[*rule]bool{}, rs.memo.Enabled
	rs.memo.Enabled = false
	rs.intercept = func(r *rule, l *lua.LState) (int, bool) { return rs.canFold(r, l, throws, worthwhile), true }
	play()

	ops := make([]*memo.Op, len(rs.all))
	for r, worth := range worthwhile {
		if worth {
			onCopies := &memo.Func{Run: func(args []value.Value) (value.Value, error) { return rs.runOnCopies(r, args) }}
			ops[r.Index] = &memo.Op{Run: func(args []value.Value) (value.Value, error) {
				rs.memo.Changed()
				return direct(FoldableCall{rs, onCopies, args})
			}}
		}
	}
	rs.memo.Enabled = cached
	rs.intercept = func(r *rule, l *lua.LState) (int, bool) {
		if op := ops[r.Index]; op != nil {
			if args, plain := (&copier{vm: rs.vm}).copyAll(topOf(l, l.GetTop())); plain {
				return rs.push(rs.ask(op, args...).Items()), true
			}
		}
		return 0, false
	}
	rs.memo.Forget()
	return func() {
		rs.intercept = nil
		rs.memo.Forget()
	}
}

// canFold makes a call, and notes whether its rule is worth folding: it passes only plain values, and reduces
// several throws to its results, or one throw to something other than a number.
func (rs *Rules) canFold(r *rule, l *lua.LState, throws func() int, worthwhile map[*rule]bool) int {
	given, before := topOf(l, l.GetTop()), throws()
	args, plain := (&copier{vm: rs.vm}).copyAll(given)
	count := tailCall(l, r.function)
	results, kept := rs.plainResults(given, args, topOf(l, l.GetTop()))
	if !plain || !kept {
		worthwhile[r] = false
	} else if _, judged := worthwhile[r]; !judged && count > 0 {
		if thrown := throws() - before; thrown > 1 || thrown == 1 && results[0].Kind != value.Int {
			worthwhile[r] = true
		}
	}
	return count
}

// plainResults copies a call's results, if it has left its arguments as they were and returned no part of them.
// A table or a sum among the results would seldom be alike on two paths.
func (rs *Rules) plainResults(given []lua.LValue, args []value.Value, returned []lua.LValue) (results []value.Value, kept bool) {
	c := copier{vm: rs.vm}
	after, plain := c.copyAll(given)
	results, plainToo := c.copyAll(returned)
	return results, plain && plainToo && slices.EqualFunc(args, after, value.Identical) && !slices.ContainsFunc(results, func(result value.Value) bool {
		return result.Kind == value.List || result.Kind == value.Record || result.Kind == value.Sum
	})
}

func (rs *Rules) runOnCopies(r *rule, args []value.Value) (value.Value, error) {
	given := rs.luaArguments(args)
	returned, err := rs.callAll(r, given)
	if err != nil {
		return value.Value{}, err
	}
	results, kept := rs.plainResults(given, args, returned)
	if !kept {
		return value.Value{}, errUncopyable
	}
	return value.OfList(results), nil
}

// Perform makes the call for good.
func (r FoldableCall) Perform() (value.Value, error) { return r.rules.memo.Call(r.rule, r.args...) }

// Try makes the call, and returns its results with the steps that it would queue. The state is the caller's to restore.
func (r FoldableCall) Try() (value.Value, error) {
	rs := r.rules
	spent, queued := rs.vm.Budget.Spent(), len(rs.queued)
	outcome, err := r.Perform()
	for _, step := range rs.queued[queued:] {
		outcome = value.OfList([]value.Value{outcome, value.OfInt(step.Rule), value.OfList(step.Args)})
	}
	rs.queued = rs.queued[:queued]
	rs.vm.Budget.Refund(rs.vm.Budget.Spent() - spent)
	return outcome, err
}
