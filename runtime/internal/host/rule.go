package host

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// rule is a named rule as the mods left it.
type rule struct {
	*schema.Rule
	// function is nil for a rule that does nothing until it is overridden.
	function *lua.LFunction
	written  []lua.LValue
	// entry is the rule as the engine calls it, and inner as another rule does, through op.
	entry, inner memo.Func
	op           memo.Op
}

func (h *Host) installRules() {
	l := h.vm.L
	h.ruleTable = l.NewTable()
	missing := l.NewTable()
	h.define(missing, "__index", func(c call) lua.LValue {
		need(h, &h.Schema.Rules, c.text(2))
		return lua.LNil
	})
	h.ruleTable.Metatable = missing

	// The global stays empty, so that defining a rule twice reaches __newindex too.
	proxy := h.newType("rule")
	proxy.RawSetString("__index", h.ruleTable)
	h.declaration(proxy, "__newindex", func(c call) { h.defineRule(c.text(2), c.function(3)) })
	h.module("rule").Metatable = proxy
}

func (h *Host) defineRule(name string, function *lua.LFunction) *schema.Rule {
	if _, defined := h.Schema.Rules.Named(name); defined {
		h.vm.Raise(message.New("the rule `%s` exists already; change it with rules.override",
			"die Regel `%s` gibt es schon; ändere sie mit rules.override", name))
	}
	r := &rule{Rule: &schema.Rule{Word: schema.Word{Name: name, Source: h.callingSource()}}, function: function}
	h.check(h.Schema.Rules.Add(r.Rule))
	h.rules = append(h.rules, r)
	h.noteVersion(r, function)
	r.entry.Run = func(args []value.Value) (value.Value, error) { return h.runForEngine(r, args) }
	r.inner.Run = func(args []value.Value) (value.Value, error) { return h.runForLua(r, args) }
	r.op.Run = func(args []value.Value) (value.Value, error) { return h.memo.Call(&r.inner, args...) }
	r.op.Invariant = true
	h.ruleTable.RawSetString(name, h.vm.L.NewFunction(func(l *lua.LState) int { return h.dispatch(r, l) }))
	return r.Rule
}

// optionalRules are those that the engine calls if there are any.
const optionalRules = "join_fight end_fight prepare changed turn_allowed begin_line action_allowed take_action recap " +
	"begin_turn idle_turn end_turn undecided summary describe action_cost"

// supplyDefault defines one of the optional rules as the engine would play it, so that a mod may override it in any game.
func (h *Host) supplyDefault(name string) {
	if h.Schema.Rule(name) != nil || !slices.Contains(strings.Fields(optionalRules), name) {
		return
	}
	var function *lua.LFunction
	if name == "take_action" {
		function = h.vm.L.NewFunction(func(l *lua.LState) int {
			action := call{Host: h, name: name}.spec(2).text("name")
			return h.dispatch(h.rules[need(h, &h.Schema.Actions, action).Perform.Index], l)
		})
	}
	h.defineRule(name, function)
}

func (c call) declareOverride() {
	c.supplyDefault(c.text(1))
	r, replacement := c.rules[need(c.Host, &c.Schema.Rules, c.text(1)).Index], c.function(2)
	base := r.function
	if base == nil {
		base = c.vm.L.NewFunction(func(*lua.LState) int { return 0 })
	}
	c.noteVersion(r, replacement)
	r.function = c.vm.L.NewFunction(func(l *lua.LState) int {
		l.Insert(base, 1)
		count := tailCall(l, replacement)
		c.latestOverride = overrideResult{r, l.Get(1)}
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

// noteVersion keeps a rule's source for the reference.
func (h *Host) noteVersion(r *rule, function *lua.LFunction) {
	if function == nil {
		return
	}
	r.written = append(r.written, function)
	if function.IsG {
		return
	}
	proto := function.Proto
	code := schema.Code{File: strings.TrimPrefix(proto.SourceName, loader.ShippedPrefix), Line: proto.LineDefined, LastLine: proto.LastLineDefined}
	for _, local := range proto.DbgLocals[:min(int(proto.NumParameters), len(proto.DbgLocals))] {
		code.Params = append(code.Params, local.Name)
	}
	code.Source, code.FileText = h.program.Origin(proto.SourceName)
	r.Versions = append(r.Versions, code)
}

// dispatch is rule.NAME as Lua calls it.
func (h *Host) dispatch(r *rule, l *lua.LState) int {
	if r.function == nil {
		return 0
	}
	if h.intercept != nil {
		if count, done := h.intercept(r, l); done {
			return count
		}
	}
	if !h.memo.Enabled {
		h.noteConsulted(r)
		h.running = append(h.running, r)
		count := tailCall(l, r.function)
		h.running = h.running[:len(h.running)-1]
		return count
	}
	var buffer [6]value.Value
	args, ok := simpleArguments(l, buffer[:0])
	if !ok {
		return tailCall(l, r.function)
	}
	result := h.ask(&r.op, args...)
	if other, ok := result.Opaque().(*uncopied); ok {
		for _, v := range other.results {
			l.Push(v)
		}
		return len(other.results)
	}
	for _, v := range result.Items() {
		l.Push(h.lua(v))
	}
	return len(result.Items())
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

func (h *Host) luaArguments(args []value.Value) []lua.LValue {
	converted := make([]lua.LValue, len(args))
	for i, arg := range args {
		converted[i] = h.lua(arg)
	}
	return converted
}

// runForLua returns all of a rule's results as a list or else as uncopied.
func (h *Host) runForLua(r *rule, args []value.Value) (value.Value, error) {
	results, err := h.callAll(r, h.luaArguments(args))
	if err != nil {
		return value.Value{}, err
	}
	c := copier{vm: h.vm}
	copies, ok := c.copyAll(results)
	if h.spend(costOfItem * c.items); !ok {
		return value.OfOpaque(&uncopied{results: results}), nil
	}
	return value.OfList(copies), nil
}

func (h *Host) callAll(r *rule, args []lua.LValue) ([]lua.LValue, error) {
	count, err := h.vm.CallAll(r.function, args...)
	if err != nil {
		return nil, err
	}
	results := make([]lua.LValue, count)
	for i := range results {
		results[i] = h.vm.L.Get(i - count)
	}
	h.vm.L.Pop(count)
	return results, nil
}

func (h *Host) runForEngine(r *rule, args []value.Value) (value.Value, error) {
	outer := len(h.running)
	h.running = append(h.running, r)
	result, err := h.vm.Call(r.function, h.luaArguments(args)...)
	h.running = h.running[:outer]
	if err != nil {
		return value.Value{}, err
	}
	converted, err := h.plain(result)
	if err != nil {
		return converted, diag.Blame(r.Rule, err)
	}
	return converted, nil
}
