package host

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// FoldableCall is a call of a rule that may be tried out, since its caller learns nothing from it but its results.
// Odds use that to merge falls of the dice within a step: the three rolls of a critical hit matter only as one total.
type FoldableCall interface {
	// Try makes the call, and returns its results with the steps that it would queue. The state is the caller's to restore.
	Try() (value.Value, error)
	// Perform makes the call for good.
	Perform() (value.Value, error)
}

// FoldCalls plays something once, to see which rules are worth a FoldableCall; throws counts the throws so far. From then
// until stop is called, calls of those rules go to direct. That may fail where a plain call would not. Nobody may listen.
func (h *Host) FoldCalls(play func(), throws func() int, direct func(FoldableCall) (value.Value, error)) (stop func()) {
	worthwhile, memoised := map[*rule]bool{}, h.memo.Enabled
	h.memo.Enabled = false
	h.intercept = func(r *rule, l *lua.LState) (int, bool) { return h.canFold(r, l, throws, worthwhile), true }
	play()

	ops := make([]*memo.Op, len(h.rules))
	for r, worth := range worthwhile {
		if worth {
			onCopies := &memo.Func{Run: func(args []value.Value) (value.Value, error) { return h.runOnCopies(r, args) }}
			ops[r.Index] = &memo.Op{Run: func(args []value.Value) (value.Value, error) {
				h.memo.Changed()
				return direct(foldableCall{h, onCopies, args})
			}}
		}
	}
	h.memo.Enabled = memoised
	h.intercept = func(r *rule, l *lua.LState) (int, bool) { return h.callByValue(ops[r.Index], l) }
	h.memo.Forget()
	return func() {
		h.intercept = nil
		h.memo.Forget()
	}
}

// canFold makes a call. A rule is worthwhile if it keeps to itself, and boils several throws down, or one to a verdict.
func (h *Host) canFold(r *rule, l *lua.LState, throws func() int, worthwhile map[*rule]bool) int {
	given, before := stackOf(l), throws()
	args, plain := h.copies(given)
	count := tailCall(l, r.function)
	results, kept := h.keptToItself(given, args, stackOf(l))
	if !plain || !kept {
		worthwhile[r] = false
	} else if _, judged := worthwhile[r]; !judged && count > 0 {
		if thrown := throws() - before; thrown > 1 || thrown == 1 && results[0].Kind != value.Int {
			worthwhile[r] = true
		}
	}
	return count
}

// keptToItself copies a call's results, if it has left its arguments as they were and returned no part of them.
// A table or a sum among the results would seldom be alike on two paths.
func (h *Host) keptToItself(given []lua.LValue, args []value.Value, returned []lua.LValue) (results []value.Value, kept bool) {
	c := copier{vm: h.vm}
	after, plain := c.copyAll(given)
	results, plainResults := c.copyAll(returned)
	return results, plain && plainResults && slices.EqualFunc(args, after, value.Identical) && !slices.ContainsFunc(results, func(result value.Value) bool {
		return result.Kind == value.List || result.Kind == value.Record || result.Kind == value.Sum
	})
}

func (h *Host) callByValue(op *memo.Op, l *lua.LState) (count int, done bool) {
	if op == nil {
		return 0, false
	}
	args, plain := h.copies(stackOf(l))
	if !plain {
		return 0, false
	}
	results := h.ask(op, args...).Items()
	for _, result := range results {
		l.Push(h.lua(result))
	}
	return len(results), true
}

func (h *Host) runOnCopies(r *rule, args []value.Value) (value.Value, error) {
	given := h.luaArguments(args)
	returned, err := h.callAll(r, given)
	if err != nil {
		return value.Value{}, err
	}
	results, kept := h.keptToItself(given, args, returned)
	if !kept {
		return value.Value{}, errUncopyable
	}
	return value.OfList(results), nil
}

func (h *Host) copies(originals []lua.LValue) (_ []value.Value, plain bool) {
	return (&copier{vm: h.vm}).copyAll(originals)
}

func stackOf(l *lua.LState) []lua.LValue {
	stack := make([]lua.LValue, l.GetTop())
	for i := range stack {
		stack[i] = l.Get(i + 1)
	}
	return stack
}

type foldableCall struct {
	host *Host
	rule *memo.Func
	args []value.Value
}

// Perform implements FoldableCall.
func (r foldableCall) Perform() (value.Value, error) { return r.host.memo.Call(r.rule, r.args...) }

// Try implements FoldableCall.
func (r foldableCall) Try() (value.Value, error) {
	h := r.host
	spent, queued := h.vm.Spent(), len(h.queued)
	outcome, err := r.Perform()
	for _, step := range h.queued[queued:] {
		outcome = value.OfList([]value.Value{outcome, value.OfInt(step.Rule), value.OfList(step.Args)})
	}
	h.queued = h.queued[:queued]
	h.vm.Refund(h.vm.Spent() - spent)
	return outcome, err
}
