package host

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Explorer follows calls between rules while odds are worked out.
type Explorer interface {
	// Enter and Leave surround a call that shares nothing with its caller but arguments, results and the state.
	// Not every such call is told. Queued counts the steps that the rules have queued so far, and results that
	// are Lua's own are not alike, whatever they hold.
	Enter(rule int, args []value.Value, queued int)
	Leave(results value.Value, mayBeAlike bool)
	// Fold makes a call of a rule that LearnFolds has picked.
	Fold(call FoldableCall) (value.Value, error)
}

// FoldableCall is a call of a rule that may be tried out, since its caller learns nothing from it but its results.
// Odds use that to merge the ways that dice fall within a step: the three rolls of a critical hit matter only as one total.
type FoldableCall struct {
	Rule int
	Args []value.Value

	rules    *Rules
	onCopies *memo.Func
}

// exploration is how rules call each other for an Explorer.
type exploration struct {
	shapes   *shapes
	explorer Explorer
	// watched and folded are by rule, and nil until they are needed.
	watched, folded []*memo.Op
	// edition numbers the set of folded rules, since each has trees of its own in the memo.
	edition int
}

// Explore tells an explorer of cached calls, until stop is called. That may fail where a plain call would not.
// Nobody may listen. What the memo learns meanwhile is kept for the next time.
func (rs *Rules) Explore(explorer Explorer) (stop func()) {
	x := &rs.exploration
	if x.watched == nil {
		x.watched, x.folded, x.edition = make([]*memo.Op, len(rs.all)), make([]*memo.Op, len(rs.all)), 1
	}
	outer := x.explorer
	set := func(explorer Explorer) {
		x.explorer = explorer
		rs.noteEdition()
	}
	set(explorer)
	return func() { set(outer) }
}

func (rs *Rules) noteEdition() {
	if rs.exploration.explorer == nil {
		rs.exploration.shapes.setEdition(0)
	} else {
		rs.exploration.shapes.setEdition(rs.exploration.edition)
	}
}

// explored is dispatch for an explorer.
func (rs *Rules) explored(r *rule, l *lua.LState) (results int, op *memo.Op) {
	x := &rs.exploration
	if op := x.folded[r.Index]; op != nil {
		if args, plain := (&copier{vm: rs.vm}).copyAll(topOf(l, l.GetTop())); plain {
			return rs.push(rs.ask(op, args...).Items()), nil
		}
	}
	if x.watched[r.Index] == nil {
		x.watched[r.Index] = &memo.Op{Invariant: true, Run: func(args []value.Value) (value.Value, error) {
			x.explorer.Enter(r.Index, args, len(rs.queued))
			results, err := rs.memo.Call(&r.inner, args...)
			_, unique := results.Opaque().(*memo.Unique)
			x.explorer.Leave(results, !unique)
			return results, err
		}}
	}
	return 0, x.watched[r.Index]
}

// LearnFolds plays something once, to see which rules are worth a FoldableCall; throws counts the throws so far.
// It reports whether there are any new ones.
func (rs *Rules) LearnFolds(play func(), throws func() int) (learnt bool) {
	x, worthwhile, cached := &rs.exploration, map[*rule]bool{}, rs.memo.Enabled
	rs.memo.Enabled = false
	rs.intercept = func(r *rule, l *lua.LState) int { return rs.canFold(r, l, throws, worthwhile) }
	play()
	rs.memo.Enabled, rs.intercept = cached, nil

	for r, worth := range worthwhile {
		if worth && x.folded[r.Index] == nil {
			onCopies := &memo.Func{Run: func(args []value.Value) (value.Value, error) { return rs.runOnCopies(r, args) }}
			x.folded[r.Index], learnt = &memo.Op{Run: func(args []value.Value) (value.Value, error) {
				rs.memo.Changed()
				return x.explorer.Fold(FoldableCall{Rule: r.Index, Args: args, rules: rs, onCopies: onCopies})
			}}, true
		}
	}
	if learnt {
		x.edition++
		rs.noteEdition()
	}
	return learnt
}

// ForgetFolds has all rules called plainly again.
func (rs *Rules) ForgetFolds() {
	clear(rs.exploration.folded)
	rs.exploration.edition++
	rs.noteEdition()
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
// A sum or a table among the results would seldom be alike on two paths, unless it just puts entities in order.
func (rs *Rules) plainResults(given []lua.LValue, args []value.Value, returned []lua.LValue) (results []value.Value, kept bool) {
	c := copier{vm: rs.vm}
	after, plain := c.copyAll(given)
	results, plainToo := c.copyAll(returned)
	return results, plain && plainToo && slices.EqualFunc(args, after, value.Identical) && !slices.ContainsFunc(results, func(result value.Value) bool {
		return result.Kind == value.List && slices.ContainsFunc(result.Items(), isNoEntity) || result.Kind == value.Record || result.Kind == value.Sum
	})
}

func isNoEntity(v value.Value) bool { return v.Kind != value.Entity }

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
func (r FoldableCall) Perform() (value.Value, error) { return r.rules.memo.Call(r.onCopies, r.Args...) }

// Try makes the call, and returns its results with the steps that it would queue. The state is the caller's to restore.
func (r FoldableCall) Try() (value.Value, error) {
	rs := r.rules
	spent, queued, modifying := rs.vm.Budget.Spent(), len(rs.queued), rs.modifying
	outcome, err := r.Perform()
	for _, step := range rs.queued[queued:] {
		outcome = value.OfList([]value.Value{outcome, value.OfInt(step.Rule), value.OfList(step.Args)})
	}
	rs.queued, rs.modifying = rs.queued[:queued], modifying
	rs.vm.Budget.Refund(rs.vm.Budget.Spent() - spent)
	return outcome, err
}
