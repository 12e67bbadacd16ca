package host

import (
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Rules calls a game's named rules and its handlers of events, for the engine and for each other.
type Rules struct {
	*bridge

	all   []*rule
	table *lua.LTable // has them by name, as Lua calls them
	// handlers are by type of event.
	handlers  map[string][]*Handler
	notifiers [len(schema.Notices)]*memo.Func
	overrides []*Handler
	// intercept, if not nil, makes each call of one rule by another; see LearnFolds.
	intercept   func(*rule, *lua.LState) (results int)
	exploration exploration
	openRolls   *openRolls

	// The step in progress.
	depth    int
	queued   []state.Step
	reported stepResults
	trace    trace
}

// rule is a named rule as the mods left it.
type rule struct {
	*schema.Rule
	// function is nil for a rule that does nothing until it is overridden.
	function *lua.LFunction
	written  []lua.LValue
	// entry is the rule as the engine calls it, and inner as another rule does, through op.
	entry, inner memo.Func
	op           memo.Op
	// trial is for another rule's calls with tables.
	trial *trial
	// inline says that it is cached as a part of its caller, so that open rolls can pass between the two.
	inline bool
}

// add makes a rule callable.
func (rs *Rules) add(r *rule) {
	rs.all = append(rs.all, r)
	r.entry.Run = func(args []value.Value) (value.Value, error) { return rs.runForEngine(r, args) }
	r.inner.Run = func(args []value.Value) (value.Value, error) { return rs.runForLua(r, args) }
	r.op = memo.Op{Invariant: true, Calls: &r.inner}
	r.trial = newTrial(rs, r)
	name, call := r.Name, func(l *lua.LState) int { return rs.dispatch(r, l) }
	if games, displaced := rs.schema.Rules.Displaced(name); displaced {
		rs.table.RawSetString(games.Name, rs.table.RawGetString(name))
		call = func(l *lua.LState) int { return rs.dispatch(rs.all[need(rs.bridge, &rs.schema.Rules, name).Index], l) }
	}
	rs.table.RawSetString(name, rs.vm.L.NewFunction(call))
}

// roots are the Lua values that only Go refers to.
func (rs *Rules) roots() []lua.LValue {
	roots := []lua.LValue{rs.table}
	for _, rule := range rs.all {
		roots = append(roots, rule.written...)
	}
	for _, group := range rs.handlers {
		for _, handler := range group {
			roots = append(roots, handler.function)
		}
	}
	return roots
}

// Call runs a rule, which may be nil, and returns its first result. The steps that it queues go on the state's line.
func (rs *Rules) Call(called *schema.Rule, args ...value.Value) (value.Value, error) {
	if called == nil || rs.all[called.Index].function == nil {
		return value.Value{}, nil
	}
	return rs.enter(&rs.all[called.Index].entry, args...)
}

// Consult is Call for a rule that may only answer.
func (rs *Rules) Consult(called *schema.Rule, args ...value.Value) (value.Value, error) {
	rs.pure++
	answer, err := rs.Call(called, args...)
	rs.pure--
	return answer, err
}

// enter calls Lua. The outermost call is one step, with a budget of its own.
func (rs *Rules) enter(function *memo.Func, args ...value.Value) (value.Value, error) {
	if rs.depth == 0 {
		if shapes := rs.exploration.shapes; shapes.duel.chosenAt != rs.state.Version {
			shapes.choose()
		}
		if known, cost := rs.memo.Known(function, args); known != nil && rs.state.Line.Notes.IsNone() {
			rs.vm.Budget.Repeat(cost)
			return *known, nil
		}
		rs.vm.Budget.Reset()
		rs.reported = stepResults{}
	}
	modifying := rs.modifying
	rs.depth, rs.modifying = rs.depth+1, nil
	result, err := rs.memo.Call(function, args...)
	rs.modifying = modifying
	rs.depth--
	if rs.depth == 0 && rs.openRolls.rolled > 0 {
		rs.openRolls.end()
	}
	// Most cached steps only answer, and leave nothing to see to.
	if rs.depth == 0 && (!rs.memo.Enabled || err != nil || len(rs.queued) > 0 || !rs.state.Line.Notes.IsNone() || rs.trace.overridden != nil) {
		rs.endStep(err)
	}
	return result, err
}

func (rs *Rules) endStep(err error) {
	if err == nil {
		for _, step := range slices.Backward(rs.queued) {
			rs.state.Line.Steps = append(rs.state.Line.Steps, step)
		}
		if !rs.state.Line.Notes.IsNone() {
			rs.reported.attachNotes(rs.state)
		}
		if untold := rs.trace.rolls.untold(); len(untold) > 0 {
			rs.narrator.Tell("dice", nil, untold...)
		}
	} else {
		rs.suspectOverride(err)
	}
	rs.queued = rs.queued[:0]
	rs.trace = trace{running: rs.trace.running[:0], consulted: rs.trace.consulted[:0]}
}

// suspectOverride adds the latest result of an override to an error in the ruleset's own Lua, which it most likely caused.
func (rs *Rules) suspectOverride(err error) {
	latest, returned := rs.trace.overridden, rs.trace.returned
	failure, ok := errors.AsType[*sandbox.Error](err)
	if !ok || latest == nil || len(latest.Versions) == 0 || rs.unitOf(failure.Chunk) != rs.program.Units[0].Name {
		return
	}
	result := rs.typeName(returned)
	if returned.Type() == lua.LTNumber {
		result = returned.String()
	}
	code := latest.Versions[len(latest.Versions)-1]
	failure.Message = message.New("%s; before that, the override of `%s` at %s:%d returned %s",
		"%s; zuvor lieferte die überschriebene Regel `%s` in %s:%d den Wert %s", failure.Message, latest.Name, code.File, code.Line, result)
}

// dispatch is rule.NAME as Lua calls it.
func (rs *Rules) dispatch(r *rule, l *lua.LState) int {
	if r.function == nil {
		return 0
	}
	if rs.modifying != nil && !rs.narrator.Listening() {
		return tailCall(l, r.function) // what it may do depends on this caller, of which a cache would know nothing
	}
	if rs.intercept != nil {
		return rs.intercept(r, l)
	}
	if !rs.memo.Enabled {
		rs.trace.consult(r)
		rs.trace.running = append(rs.trace.running, r)
		count := rs.callNoted(l, r.function)
		rs.trace.running = rs.trace.running[:len(rs.trace.running)-1]
		return count
	}
	op := &r.op
	if rs.exploration.explorer != nil {
		var count int
		if count, op = rs.explored(r, l); op == nil {
			return count
		}
	}
	if r.inline && rs.exploration.explorer == nil {
		return tailCall(l, r.function)
	}
	var buffer [6]value.Value
	args, ok := simpleArguments(l, buffer[:0])
	if !ok {
		return r.trial.call(l)
	}
	result := rs.ask(op, args...)
	if uncopied, ok := result.Opaque().(*memo.Unique); ok {
		return rs.vm.Push(uncopied.Content.([]lua.LValue)...)
	}
	return rs.push(result.Items())
}

// callNoted is tailCall that notes which rolls are behind the result.
func (rs *Rules) callNoted(l *lua.LState, function *lua.LFunction) int {
	from := rs.trace.rolls.count()
	count := tailCall(l, function)
	rs.trace.rolls.returned(from, l.Get(1))
	return count
}

// override returns a rule's function once a replacement has been put over it.
func (rs *Rules) override(r *rule, base *lua.LFunction, replacement *Handler) *lua.LFunction {
	rs.overrides = append(rs.overrides, replacement)
	noted := rs.vm.L.NewFunction(func(l *lua.LState) int { return rs.callNoted(l, base) })
	return rs.vm.L.NewFunction(func(l *lua.LState) int {
		if rs.narrator.Listening() {
			l.Insert(noted, 1)
		} else {
			l.Insert(base, 1)
		}
		from := rs.trace.rolls.count()
		replacement.Ran = true
		count := tailCall(l, replacement.function)
		rs.trace.overridden, rs.trace.returned = r, l.Get(1)
		rs.trace.rolls.overridden(from, l.Get(1))
		return count
	})
}

// tailCall calls a function with all that is on the stack, and leaves its results there.
func tailCall(l *lua.LState, function *lua.LFunction) int {
	count := l.GetTop()
	l.Insert(function, 1)
	l.Call(count, lua.MultRet)
	return l.GetTop()
}

// simpleArguments returns a call's arguments if it can have a tree of its own, and that is worth it:
// all are scalars, and one is an entity.
func simpleArguments(l *lua.LState, args []value.Value) ([]value.Value, bool) {
	entity := false
	for i := 1; i <= l.GetTop(); i++ {
		arg, ok := copyScalar(l.Get(i))
		if !ok {
			return nil, false
		}
		args, entity = append(args, arg), entity || arg.Kind == value.Entity
	}
	return args, entity
}

// runForLua returns all of a rule's results as a list or, if no copy would do, untouched in a memo.Unique.
func (rs *Rules) runForLua(r *rule, args []value.Value) (value.Value, error) {
	results, err := rs.callAll(r, rs.luaArguments(args))
	if err != nil {
		return value.Value{}, err
	}
	rs.openRolls.noteResults(r, results)
	c := copier{vm: rs.vm, deciding: rs.openRolls.rolled > 0}
	copies, ok := c.copyAll(results)
	rs.spend(costOfItem * c.items)
	if !ok {
		return value.OfOpaque(&memo.Unique{Content: results}), nil
	}
	return value.OfList(copies), nil
}

func (rs *Rules) callAll(r *rule, args []lua.LValue) ([]lua.LValue, error) {
	count, err := rs.vm.CallAll(r.function, args...)
	defer rs.vm.L.Pop(count)
	return topOf(rs.vm.L, count), err
}

// topOf returns so many values from the top of Lua's stack.
func topOf(l *lua.LState, count int) []lua.LValue {
	top := make([]lua.LValue, count)
	for i := range top {
		top[i] = l.Get(i - count)
	}
	return top
}

func (rs *Rules) runForEngine(r *rule, args []value.Value) (value.Value, error) {
	outer := len(rs.trace.running)
	rs.trace.running = append(rs.trace.running, r)
	result, err := rs.vm.Call(r.function, rs.luaArguments(args)...)
	rs.trace.running = rs.trace.running[:outer]
	if err != nil {
		return value.Value{}, err
	}
	converted, err := rs.plain(result)
	if err != nil {
		return converted, diag.Blame(r.Rule, err)
	}
	return converted, nil
}
