package host

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// leastWorthTrying is the work below which a call takes less time than a copy of its arguments.
const leastWorthTrying = 50

// trial caches the calls of a rule that takes tables, such as the bonus of an attack. The rule is tried on copies, with leave
// only to answer. Its results stand if it has left the copies alone and learnt nothing but shapes. Else Lua calls it as ever.
type trial struct {
	rules *Rules
	rule  *rule
	// op takes its arguments from Lua's stack, which follows from all that the caller was told. So when the caller
	// catches up with its cache lookup, nothing is copied. The answer is the list of results, or None.
	op       memo.Op
	onCopies memo.Func
	// futile holds once the rule has turned out to do more than answer, or next to nothing.
	futile bool
}

func newTrial(rules *Rules, r *rule) *trial {
	t := &trial{rules: rules, rule: r}
	t.op, t.onCopies = memo.Op{Invariant: true, Live: true, Run: t.try}, memo.Func{Run: t.run}
	return t
}

// call is tailCall for a rule. An explorer has its own way with copies, which may also throw dice.
func (t *trial) call(l *lua.LState) int {
	if t.rules.exploration.explorer == nil && hasTable(l) {
		if results := t.rules.ask(&t.op); !results.IsNone() {
			return t.rules.push(results.Items())
		}
	}
	return tailCall(l, t.rule.function)
}

func hasTable(l *lua.LState) bool {
	for i := range l.GetTop() {
		if _, ok := l.Get(i + 1).(*lua.LTable); ok {
			return true
		}
	}
	return false
}

func (t *trial) try([]value.Value) (value.Value, error) {
	rs := t.rules
	if t.futile {
		return value.Value{}, nil
	}
	args, plain := (&copier{vm: rs.vm}).copyAll(topOf(rs.vm.L, rs.vm.L.GetTop()))
	if !plain {
		return value.Value{}, nil
	}
	rs.pure, rs.trying = rs.pure+1, rs.trying+1
	results, constant, err := rs.memo.Constant(&t.onCopies, args...)
	rs.pure, rs.trying = rs.pure-1, rs.trying-1
	t.futile = t.futile || err != nil // a fault of the rule's own will show when Lua calls it
	if t.futile || !constant {
		return value.Value{}, nil
	}
	return results, nil
}

func (t *trial) run(args []value.Value) (value.Value, error) {
	rs := t.rules
	given := rs.luaArguments(args)
	spent := rs.vm.Budget.Spent()
	returned, err := rs.callAll(t.rule, given)
	if err != nil {
		return value.Value{}, err
	}
	t.futile = t.futile || rs.vm.Budget.Spent()-spent < leastWorthTrying
	c := copier{vm: rs.vm}
	after, plain := c.copyAll(given)
	results, plainToo := c.copyAll(returned)
	if !plain || !plainToo || !slices.EqualFunc(args, after, value.Identical) {
		return value.Value{}, errUncopyable
	}
	return value.OfList(results), nil
}
