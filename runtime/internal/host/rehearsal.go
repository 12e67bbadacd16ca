package host

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// mostCopied is how many items the arguments of a Rehearsal may hold.
const mostCopied = 200

// Rehearsal is a call of a rule that may be tried out, since its caller learns nothing from it but its results.
// Odds use that to merge falls of the dice within a step: the three rolls of a critical hit matter only as one total.
type Rehearsal interface {
	// Try makes the call, and returns its results with the steps that it would queue. The state is the caller's to restore.
	Try() (value.Value, error)
	// Perform makes the call for good.
	Perform() (value.Value, error)
}

// Rehearse plays something once, to see which rules are worth a Rehearsal; throws counts the throws so far. From then
// until stop is called, calls of those rules go to direct. That may fail where a plain call would not. Nobody may listen.
func (h *Host) Rehearse(play func(), throws func() int, direct func(Rehearsal) (value.Value, error)) (stop func()) {
	worthwhile, memoised := map[*rule]bool{}, h.memo.Enabled
	h.memo.Enabled = false
	h.intercept = func(r *rule, l *lua.LState) (int, bool) { return h.audition(r, l, throws, worthwhile), true }
	play()

	ops := make([]*memo.Op, len(h.rules))
	for r, worth := range worthwhile {
		if worth {
			onCopies := &memo.Func{Run: func(args []value.Value) (value.Value, error) { return h.runOnCopies(r, args) }}
			ops[r.Index] = &memo.Op{Run: func(args []value.Value) (value.Value, error) {
				h.memo.Changed()
				return direct(rehearsal{h, onCopies, args})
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

// audition makes a call. A rule is worthwhile if it keeps to itself, and boils several throws down, or one to a verdict.
func (h *Host) audition(r *rule, l *lua.LState, throws func() int, worthwhile map[*rule]bool) int {
	given, before := stackOf(l), throws()
	args, plain := h.copies(given)
	count := tailCall(l, r.function)
	results, plainResults := h.copies(stackOf(l))
	if !plain || !plainResults || !h.keptToItself(given, args, results) {
		worthwhile[r] = false
	} else if _, judged := worthwhile[r]; !judged && count > 0 {
		if thrown := throws() - before; thrown > 1 || thrown == 1 && results[0].Kind != value.Int {
			worthwhile[r] = true
		}
	}
	return count
}

// keptToItself reports whether a call has left its arguments as they were, and has returned no table that could be one of them.
func (h *Host) keptToItself(given []lua.LValue, args, results []value.Value) bool {
	after, plain := h.copies(given)
	return plain && slices.EqualFunc(args, after, value.Equal) && !slices.ContainsFunc(results, func(result value.Value) bool {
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
	results, err := h.runForLua(r, given)
	if err == nil && (results.Kind != value.List || !h.keptToItself(given, args, results.Items())) {
		err = message.New("the rule `%s` shares a table with its caller", "die Regel `%s` teilt eine Tabelle mit ihrem Aufrufer", r.Name)
	}
	return results, err
}

// copies converts values, if nothing is lost by it.
func (h *Host) copies(originals []lua.LValue) (_ []value.Value, plain bool) {
	c := converter{host: h, exact: true}
	copied := make([]value.Value, len(originals))
	for i, original := range originals {
		var err error
		if copied[i], err = c.convert(original, 0); err != nil {
			return nil, false
		}
	}
	var met []*lua.LTable
	return copied, c.items <= mostCopied && !slices.ContainsFunc(originals, func(v lua.LValue) bool { return h.meetsAgain(v, &met) })
}

// meetsAgain reports whether a value holds a table twice, or one that was met before. Copies would be two tables.
func (h *Host) meetsAgain(v lua.LValue, met *[]*lua.LTable) (again bool) {
	table, ok := v.(*lua.LTable)
	if !ok || h.vm.IsSealed(table) {
		return false
	}
	again, *met = slices.Contains(*met, table), append(*met, table)
	table.ForEach(func(_, item lua.LValue) { again = again || h.meetsAgain(item, met) })
	return again
}

func stackOf(l *lua.LState) []lua.LValue {
	stack := make([]lua.LValue, l.GetTop())
	for i := range stack {
		stack[i] = l.Get(i + 1)
	}
	return stack
}

type rehearsal struct {
	host *Host
	rule *memo.Func
	args []value.Value
}

// Perform implements Rehearsal.
func (r rehearsal) Perform() (value.Value, error) { return r.host.memo.Call(r.rule, r.args...) }

// Try implements Rehearsal.
func (r rehearsal) Try() (value.Value, error) {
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
