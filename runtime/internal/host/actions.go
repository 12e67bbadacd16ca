package host

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// installRuleTable makes the global `rule`. It stays empty, so that defining a rule twice reaches __newindex too.
func (d *declarations) installRuleTable() {
	unknown, proxy := d.newLibrary(), d.newLibrary()
	unknown.define("__index", func(c call) lua.LValue {
		need(d.bridge, &d.schema.Rules, c.text(2))
		return lua.LNil
	})
	d.rules.table = d.vm.L.NewTable()
	d.rules.table.Metatable = unknown.table
	proxy.table.RawSetString("__metatable", lua.LString("rule"))
	proxy.table.RawSetString("__index", d.rules.table)
	proxy.declares("__newindex", func(c call) {
		if name := c.text(2); name == beginTime && d.taken(name) {
			d.extendRule(name, c.function(3))
		} else {
			d.defineRule(name, c.function(3))
		}
	})
	d.module("rule").table.Metatable = proxy.table
}

// taken reports whether a rule exists and will not give up its name.
func (d *declarations) taken(name string) bool {
	_, defined := d.schema.Rules.Named(name)
	return defined && !d.schema.Rules.Yields(lang.Fold(name))
}

// extendRule has a rule call one more function after all that it did so far.
func (d *declarations) extendRule(name string, next *lua.LFunction) {
	r := d.rules.all[d.schema.Rule(name).Index]
	first := r.function
	d.noteVersion(r, next)
	r.function = d.vm.L.NewFunction(func(l *lua.LState) int {
		args := topOf(l, l.GetTop())
		for _, function := range []*lua.LFunction{first, next} {
			if function != nil {
				_, err := d.vm.Call(function, args...)
				d.check(err)
			}
		}
		return 0
	})
}

func (d *declarations) defineRule(name string, function *lua.LFunction) *schema.Rule {
	if d.taken(name) {
		d.vm.Raise(message.New("the rule `%s` exists already; change it with rules.override",
			"die Regel `%s` gibt es schon; ändere sie mit rules.override", name))
	}
	r := &rule{Rule: &schema.Rule{Word: schema.Word{Name: name, Source: d.callingSource()}}, function: function}
	d.check(d.schema.Rules.Add(r.Rule))
	d.noteVersion(r, function)
	d.rules.add(r)
	return r.Rule
}

// optionalRules are those that the engine calls if there are any.
const optionalRules = "join_fight end_fight prepare changed turn_allowed begin_line action_allowed take_action recap " +
	"begin_time begin_turn idle_turn end_turn undecided summary describe action_cost rest_of_turn hidden_from is_evident needs_ruling"

// supplyDefault defines one of the optional rules as the engine would play it, so that a mod may override it in any game.
func (d *declarations) supplyDefault(name string) {
	if d.schema.Rule(name) != nil || !slices.Contains(strings.Fields(optionalRules), name) {
		return
	}
	var function *lua.LFunction
	if name == "take_action" {
		function = d.vm.L.NewFunction(func(l *lua.LState) int {
			action := call{d.bridge, name}.spec(2).text("name")
			return d.rules.dispatch(d.rules.all[need(d.bridge, &d.schema.Actions, action).Perform.Index], l)
		})
	}
	d.defineRule(name, function)
}

func (d *declarations) declareOverride(c call) {
	d.supplyDefault(c.text(1))
	r, replacement := d.rules.all[need(d.bridge, &d.schema.Rules, c.text(1)).Index], c.function(2)
	base := r.function
	if base == nil {
		base = d.vm.L.NewFunction(func(*lua.LState) int { return 0 })
	}
	d.noteVersion(r, replacement)
	handler := &Handler{Rule: r.Name, Source: d.unit, function: replacement}
	handler.File, handler.Line = d.vm.Caller()
	r.function = d.rules.override(r, base, handler)
}

// noteVersion keeps a rule's source for the reference.
func (d *declarations) noteVersion(r *rule, function *lua.LFunction) {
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
	code.Source, code.FileText = d.program.Origin(proto.SourceName)
	if len(r.Versions) > 0 && code.Source == d.program.Units[0].Name && !d.schema.IsMod(d.unit) && d.program.Units[0].Path == "" {
		return // an older revision, which is the game itself to whoever plays it
	}
	r.Versions = append(r.Versions, code)
}

func (d *declarations) declareHandler(c call) {
	handler := &Handler{Event: c.text(1), Source: d.unit, function: c.function(2)}
	handler.File, handler.Line = d.vm.Caller()
	if d.rules.on(handler) {
		d.later(func() error { return d.spelling.checkEmitted(handler.Event) })
	}
}

func (d *declarations) declareAction(c call) {
	s := c.spec(2)
	action := d.action(c.text(1), s)
	action.Free, action.BetweenFights = s.flag("free"), s.flag("between_fights") && !d.schema.AsFirstReleased()
	d.addPhrasings(action, s.nested("phrasings"))
	s.closeLoosely()
	d.checkActionKeys(s)
	d.keys["action"].note(s)
	d.check(d.schema.Actions.Add(action))
	keep(d.actions, &d.schema.Actions, action.Name, s.table)
}

func (d *declarations) declareCommand(c call) {
	s := c.spec(2)
	command := d.action(c.text(1), s)
	command.Reports = s.flag("reports")
	d.addPhrasings(command, s.nested("phrasings"))
	s.close()
	d.checkFirstWord(&command.Word, &d.schema.Kinds)
	d.check(d.schema.Commands.Add(command))
}

func (d *declarations) declareActionOption(c call) {
	action := need(d.bridge, &d.schema.Actions, c.text(1))
	d.check(action.Options.Add(d.option(action, c.spec(2))))
}

func (d *declarations) action(name string, s *spec) *schema.Action {
	action := &schema.Action{Word: d.word(s, name)}
	for _, arg := range s.list("args") {
		action.Args = append(action.Args, d.param(arg))
	}
	for _, option := range s.list("options") {
		d.check(action.Options.Add(d.option(action, option)))
	}
	action.Allowed = d.defineRule(name+".allowed", setting[*lua.LFunction](s, "allowed"))
	action.Perform = d.defineRule(name+".perform", setting[*lua.LFunction](s, "perform"))
	return action
}

func (d *declarations) param(s *spec) *schema.Param {
	name, ok := s.table.RawGetInt(1).(lua.LString)
	if !ok || name == "name" {
		d.vm.Raise(message.New(
			"an argument starts with its name, which is not \"name\": { \"target\", type = \"combatant\" }",
			"ein Argument beginnt mit seinem Namen, der nicht \"name\" ist: { \"target\", type = \"combatant\" }"))
	}
	param := &schema.Param{Word: d.word(s, string(name)), Optional: s.flag("optional"), Friendly: s.flag("friendly"), Ruling: s.flag("ruling")}
	d.typed(s, &param.Type)
	if param.Unowned = s.get("owner") == lua.LFalse; !param.Unowned {
		param.Owner = s.text("owner")
	}
	s.close()
	return param
}

func (d *declarations) declareCondition(c call) {
	s := c.spec(2)
	condition := &schema.Condition{Word: d.word(s, c.text(1)), Implies: s.texts("implies"), Quiet: s.flag("quiet")}
	if len(d.schema.Conditions.All) == schema.MaxConditions {
		d.vm.Raise(message.New("a game has at most %d conditions", "ein Spiel hat höchstens %d Zustände", schema.MaxConditions))
	}
	d.check(d.schema.Conditions.Add(condition))
	for hook, key := range [schema.HookCount]string{"applied", "removed", "turn_start", "turn_end", "tick"} {
		if function := setting[*lua.LFunction](s, key); function != nil {
			condition.Hooks[hook] = d.defineRule(condition.Name+"."+key, function)
		}
	}
	condition.Status = readStatus(s)
	if condition.Hooks[schema.Tick] != nil {
		condition.Status |= schema.Ticking
	}
	d.declareModifiers(s)
	s.closeLoosely()
	d.keys["condition"].note(s)
	keep(d.conditions, &d.schema.Conditions, condition.Name, s.table)
	d.later(func() error { return d.schema.Close(condition) })
}

func readStatus(s *spec) schema.Status {
	const out = schema.CannotAct | schema.CannotFight | schema.GetsNoTurns
	var status schema.Status
	for _, loss := range []struct {
		key    string
		status schema.Status
	}{
		{"acts", schema.CannotAct}, {"fights", schema.CannotFight}, {"turns", out}, {"blocks", schema.BlocksNobody},
		{"present", out | schema.BlocksNobody | schema.Absent},
	} {
		if s.denied(loss.key) {
			status |= loss.status
		}
	}
	if s.denied("beaten") {
		status |= schema.Contending
	}
	if s.flag("fatal") {
		status |= schema.Dead
	}
	return status
}

// declareModifiers reads a condition's `modifies` once all is loaded, so that a mod may edit it in rules.conditions.
func (d *declarations) declareModifiers(s *spec) {
	modifies := s.nested("modifies")
	d.checkSpelt(modifies.keys(), d.spelling.statistics)
	for _, statistic := range modifies.keys() {
		if modifies.get(statistic).Type() != lua.LTFunction {
			modifies.integer(statistic)
		}
	}
	by := map[string]lua.LValue{}
	d.sums.modifies = append(d.sums.modifies, conditionModifiers{by: by, stackingType: s.text("type")})
	d.later(func() error {
		if final, ok := s.table.RawGetString("modifies").(*lua.LTable); ok {
			final.ForEach(func(statistic, amount lua.LValue) { by[lua.LVAsString(statistic)] = amount })
		}
		return nil
	})
}
