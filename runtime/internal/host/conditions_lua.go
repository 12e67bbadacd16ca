package host

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/effects"
)

func (c call) declareCondition() {
	s := c.spec(2)
	condition := &schema.Condition{Word: s.word(c.text(1)), Implies: s.texts("implies"), Quiet: s.flag("quiet")}
	if len(c.Schema.Conditions.All) == schema.MaxConditions {
		c.vm.Raise(message.New("a game has at most %d conditions", "ein Spiel hat höchstens %d Zustände", schema.MaxConditions))
	}
	c.check(c.Schema.Conditions.Add(condition))
	for hook, key := range [schema.HookCount]string{"applied", "removed", "turn_start", "turn_end", "tick"} {
		if function := setting[*lua.LFunction](s, key); function != nil {
			condition.Hooks[hook] = c.defineRule(condition.Name+"."+key, function)
		}
	}
	condition.Status = readStatus(s)
	if condition.Hooks[schema.Tick] != nil {
		condition.Status |= schema.Ticking
	}
	c.declareModifiers(s)
	s.closeLoosely()
	c.conditionSpecs.RawSetString(condition.Name, s.table)
	c.later(func() error { return c.Schema.Close(condition) })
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
	if s.flag("fatal") {
		status |= schema.Dead
	}
	return status
}

// condition converts a condition's name to its index, and lets an effect pass.
func (c call) condition(i int) value.Value {
	if name, ok := c.arg(i).(lua.LString); ok {
		return value.OfInt(need(c.Host, &c.Schema.Conditions, string(name)).Index)
	}
	effect := c.value(i)
	if effect.Kind != value.Entity || !c.Schema.Kinds.All[effect.Tag].Effect {
		c.reject(i, message.New("a condition's name or an effect", "der Name eines Zustands oder ein Effekt"))
	}
	return effect
}

func (h *Host) installConditionMethods(methods *lua.LTable) {
	h.primitive(methods, "has", h.byConditions(func(args []value.Value) (value.Value, error) {
		return value.OfTruth(Bears(h.State.Entity(args[0].ID()), args[1])), nil
	}), call.combatant, call.condition).Invariant = true
	h.primitive(methods, "standing", h.lacks(schema.CannotFight), call.combatant).Invariant = true
	h.primitive(methods, "can_act", h.lacks(schema.CannotAct), call.combatant).Invariant = true
	h.primitive(methods, "remove", h.changing(h.remove), call.combatant, call.condition, call.value)
	h.primitive(methods, "data", h.data, call.combatant, call.condition).Invariant = true
	h.primitive(methods, "conditions", h.conditionNames(), call.combatant).Invariant = true

	apply := &memo.Op{Run: h.changing(h.apply)}
	h.define(methods, "apply", func(c call) lua.LValue {
		s := c.spec(3)
		args := []value.Value{
			c.combatant(1), c.condition(2), s.value("data"), s.integer("lasts"), s.combatant("until_start"), s.combatant("until_end"),
		}
		s.close()
		return h.lua(h.ask(apply, args...))
	})
}

func (h *Host) lacks(status schema.Status) operation {
	return func(args []value.Value) (value.Value, error) {
		return value.OfTruth(!h.State.Entity(args[0].ID()).Is(status)), nil
	}
}

func (h *Host) apply(args []value.Value) (_ value.Value, err error) {
	added := state.Application{What: args[1], Data: args[2]}
	lasts, untilStart, untilEnd := args[3], args[4], args[5]
	if !lasts.IsNone() {
		if added.End, err = h.Lasting(lasts.N); err != nil {
			return value.Value{}, err
		}
	}
	if !untilStart.IsNone() {
		added.End.Edge, added.End.Of = effects.TurnStart, h.State.Entity(untilStart.ID()).Actor
	} else if !untilEnd.IsNone() {
		added.End.Edge, added.End.Of = effects.TurnEnd, h.State.Entity(untilEnd.ID()).Actor
	}
	return value.Value{}, h.Apply(args[0].ID(), added)
}

func (h *Host) remove(args []value.Value) (value.Value, error) {
	what, data := args[1], args[2]
	return value.Value{}, h.Remove(args[0].ID(), func(application *state.Application) bool {
		return application.What == what && (data.IsNone() || value.Equal(application.Data, data))
	})
}

func (h *Host) data(args []value.Value) (value.Value, error) {
	h.spend(len(h.State.Entity(args[0].ID()).Applied))
	var data []value.Value
	if args[1].Kind != value.Int || Bears(h.State.Entity(args[0].ID()), args[1]) {
		h.memo.Varies()
	}
	for _, application := range h.State.Entity(args[0].ID()).Applied {
		if application.What == args[1] && !application.Data.IsNone() {
			data = append(data, application.Data)
		}
	}
	return value.OfList(data), nil
}

// conditionNames hands out one list for each set of conditions, which a cache lookup then knows at a glance.
func (h *Host) conditionNames() operation {
	const mostKept = 4096
	lists := map[schema.Conditions]value.Value{}
	return func(args []value.Value) (value.Value, error) {
		held := &h.State.Entity(args[0].ID()).Holds
		if *held == (schema.Conditions{}) {
			return value.OfList(nil), nil
		}
		list, known := lists[*held]
		if !known {
			var names []value.Value
			for index := range held.All() {
				names = append(names, value.OfText(h.Schema.Conditions.All[index].Name))
			}
			if list = value.OfList(names); len(lists) < mostKept {
				lists[*held] = list
			}
		}
		return list, nil
	}
}
