package host

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Explorer follows calls between rules while odds are worked out.
type Explorer interface {
	Roller
	// Enter and Leave surround a call that shares nothing with its caller but arguments, results and the state.
	// Not every such call is told. Queued counts the steps that the rules have queued so far, and results that
	// are Lua's own are not alike, whatever they hold.
	Enter(rule int, args []value.Value, queued int)
	Leave(results value.Value, mayBeAlike bool)
	// Fold makes a call of a rule that LearnFolds has picked.
	Fold(call FoldableCall) (value.Value, error)
	// Unfit says that the step in progress is invalid, since a rule could tell that it was given copies. See DropUnfit.
	Unfit()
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
	// watched and copied are by rule, and nil until they are needed. A rule is called on copies of its tables
	// to be folded, or just to be cached. One that is unfit has been seen to tell copies from originals.
	watched, copied []*memo.Op
	unfit           map[*rule]bool
	// tests is by rule, and holds for one that seems only to test a number. The explorer is not told of its calls.
	tests []bool
	// dispatchers has the index of each rule by the function that Lua calls for it, once that is needed.
	dispatchers map[lua.LValue]int
	// edition numbers the set of copied rules, since each has trees of its own in the memo.
	edition int
	// annotated holds once a rule has called fight.annotate.
	annotated bool
}

// Explore tells an explorer of cached calls, until stop is called. That may fail where a plain call would not.
// Nobody may listen. What the memo learns meanwhile is kept for the next time.
func (rs *Rules) Explore(explorer Explorer) (stop func()) {
	x := &rs.exploration
	if x.watched == nil {
		x.watched, x.copied, x.edition = make([]*memo.Op, len(rs.all)), make([]*memo.Op, len(rs.all)), 1
		x.unfit, x.tests = map[*rule]bool{}, make([]bool, len(rs.all))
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
	if op := x.copied[r.Index]; op != nil {
		if count, done := rs.callOnCopies(op, l); done {
			return count, nil
		}
	}
	if x.tests[r.Index] {
		return 0, &r.op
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

// Annotated reports whether a rule has ever called fight.annotate. Until then, no step depends on the results
// before it or on the steps after it.
func (rs *Rules) Annotated() bool { return rs.exploration.annotated }

// Again plays something that will be played again, and so is worth caching whatever came before.
func (rs *Rules) Again(play func() error) error {
	outer := rs.memo.Eager
	rs.memo.Eager = true
	defer func() { rs.memo.Eager = outer }()
	return play()
}
