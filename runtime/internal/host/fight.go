package host

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

func (h *Host) installFight() {
	for _, name := range []string{"message", "refusal"} {
		h.define(h.vm.L.G.Global, name, func(c call) lua.LValue { return h.lua(c.message()) })
	}
	module := h.module("fight")
	h.define(module, "emit", call.emit)
	h.mayEmitOp = &memo.Op{Run: h.mayEmit}
	h.define(module, "item", func(c call) lua.LValue {
		return h.lua(h.ask(h.itemOp, value.OfInt(need(h, &h.Schema.Items, c.text(1)).Index)))
	})
	h.itemOp = &memo.Op{Invariant: true, Run: func(args []value.Value) (value.Value, error) { return h.Schema.Items.All[args[0].N].Value(), nil }}
	h.primitive(module, "count_damage", h.changing(h.countDamage), optional(call.combatant), call.combatant, call.integer)
	h.primitive(module, "choose", h.changing(h.choose), call.combatant, call.value, call.value, call.integer)
	h.primitive(module, "find", h.find, call.combatant, call.query)
	h.primitive(module, "combatants", h.combatants, optional(call.query))
	h.primitive(module, "option", func(args []value.Value) (value.Value, error) { return h.State.Options[args[0].N], nil },
		func(c call, i int) value.Value { return value.OfInt(need(h, &h.Schema.Options, c.text(i)).Index) }).Invariant = true
	h.primitive(module, "started", func([]value.Value) (value.Value, error) { return value.OfTruth(h.State.Running), nil }).Invariant = true
	h.primitive(module, "over", func([]value.Value) (value.Value, error) {
		h.spendOnEveryone()
		decided, _ := h.State.Contest()
		return value.OfTruth(decided), nil
	})

	result := &memo.Op{Run: h.changing(h.result)}
	h.define(module, "result", func(c call) lua.LValue { return h.lua(h.ask(result, c.resultArguments()...)) })
	step := &memo.Op{Run: h.changing(h.step)}
	h.define(module, "step", func(c call) lua.LValue {
		args := []value.Value{value.OfInt(need(h, &h.Schema.Rules, c.text(1)).Index)}
		for i := 2; i <= h.vm.L.GetTop(); i++ {
			args = append(args, c.value(i))
		}
		return h.lua(h.ask(step, args...))
	})
}

// resultArguments takes a result apart, so that a cache lookup need not build it: who made it, against whom,
// whether it counts as an attack, and its fields.
func (c call) resultArguments() []value.Value {
	s := c.spec(1)
	actor, target, attack := s.combatant("actor"), s.combatant("target"), s.flag("attack")
	if actor.IsNone() {
		s.reject("actor", message.New("a combatant", "ein Kämpfer"))
	}
	var keys []string
	var items []value.Value
	for _, field := range c.Schema.Result().Fields.All {
		given := s.value(field.Name)
		if given.Kind == value.Sum {
			given = value.OfInt(given.N)
		}
		if !given.IsNone() {
			fitted, err := c.Fit(field, given)
			c.check(err)
			keys, items = append(keys, field.Name), append(items, fitted)
		}
	}
	s.close()
	fields := value.OfRecord(keys, items)
	return []value.Value{actor, target, value.OfTruth(attack), value.OfTruth(fields.Get("success").IsTrue()), fields}
}

func (h *Host) result(args []value.Value) (value.Value, error) {
	actor, attack, success, fields := args[0].ID(), args[2], args[3], args[4]
	if attack.IsTrue() {
		tally := &h.State.Edit(actor).Tally
		tally.Attacks++
		tally.Hits += success.N
	}
	if actor == h.State.Line.Actor {
		h.spend(costOfRoll)
		h.State.Results = append(h.State.Results, fields)
	}
	return value.Value{}, nil
}

func (h *Host) countDamage(args []value.Value) (value.Value, error) {
	if !args[0].IsNone() {
		h.State.Edit(args[0].ID()).Tally.Dealt += args[2].N
	}
	h.State.Edit(args[1].ID()).Tally.Taken += args[2].N
	return value.Value{}, nil
}

func (h *Host) step(args []value.Value) (value.Value, error) {
	h.spend(costOfStep)
	h.queued = append(h.queued, state.Step{Rule: int(args[0].N), Args: slices.Clone(args[1:])})
	return value.Value{}, nil
}

func (h *Host) choose(args []value.Value) (value.Value, error) {
	question, answers, preferred := args[1], args[2].Items(), int(args[3].N)
	if args[2].Kind != value.List || preferred < 1 || preferred > len(answers) {
		return value.Value{}, message.New("a choice needs a list of answers, and the position of one as its default",
			"eine Wahl braucht eine Liste von Antworten und die Position einer davon als Vorgabe")
	}
	if len(answers) == 1 {
		return value.OfInt(1), nil
	}
	h.spend(costOfRoll)
	answer, err := h.Dice.Choose(fate.Choice{
		Chooser: h.State.Entity(args[0].ID()).Identity, Count: len(answers), Default: preferred,
		Words: func() (message.Text, []message.Text) {
			worded := make([]message.Text, len(answers))
			for i, answer := range answers {
				worded[i] = h.Narrator.Word(answer)
			}
			return h.Narrator.Word(question), worded
		},
	})
	return value.OfInt(answer), err
}

// Health returns what `weakest` and `strongest` compare.
func (h *Host) Health(id value.ID) (int64, error) {
	if h.health == nil {
		h.health, _ = h.Schema.Kinds.All[schema.CombatantKind].Fields.Named(h.Schema.Game.Health)
	}
	health, err := h.Read(id, h.health)
	return health.N, err
}
