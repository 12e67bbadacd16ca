package host

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// engineEvents are those that Notify is called with.
const engineEvents = "fight_start fight_end declared joined turn_start turn_end applied removed"

// on adds a handler, and reports whether it is the first for its type of event.
func (rs *Rules) on(eventType string, handler *lua.LFunction) (first bool) {
	rs.handlers[eventType] = append(rs.handlers[eventType], handler)
	rs.notifiers[eventType] = &memo.Func{Run: func(args []value.Value) (value.Value, error) {
		return value.Value{}, rs.handle(eventType, rs.lua(value.OfRecord([]string{"combatant", "condition"}, args)))
	}}
	return len(rs.handlers[eventType]) == 1
}

func (rs *Rules) handle(eventType string, fields lua.LValue) error {
	for _, handler := range rs.handlers[eventType] {
		if _, err := rs.vm.Call(handler, fields); err != nil {
			return err
		}
	}
	return nil
}

// Notify calls Lua's handlers of one of the engine's events. The combatant may be 0 and the condition empty.
func (rs *Rules) Notify(eventType string, combatant value.ID, condition string) error {
	notifier := rs.notifiers[eventType]
	if notifier == nil {
		return nil
	}
	var name value.Value
	if condition != "" {
		name = value.OfText(condition)
	}
	_, err := rs.enter(notifier, rs.state.Ref(combatant), name)
	return err
}

// trace is what a step has done so far, to explain its events and errors.
type trace struct {
	running   []*rule
	consulted []consultation
	// overridden is the rule of which a mod's version returned last, and returned its first result.
	overridden *rule
	returned   lua.LValue
	// rolls are the step's dice, of which events have shown the first told.
	rolls []event.Roll
	told  int
}

// consultation is a named rule that Lua has called since the previous event, and its least depth among the running rules.
type consultation struct {
	rule  *rule
	depth int
}

func (t *trace) consult(r *rule) {
	for i := range t.consulted {
		if known := &t.consulted[i]; known.rule == r {
			known.depth = min(known.depth, len(t.running))
			return
		}
	}
	t.consulted = append(t.consulted, consultation{rule: r, depth: len(t.running)})
}

// explain adds to an event the dice and the rules behind it: those that the running rules called themselves,
// and from further down those that a mod has overridden.
func (t *trace) explain(told event.Event) event.Event {
	told.Rolls, told.Earlier = slices.Clip(t.rolls[t.told:]), slices.Clip(t.rolls[:t.told])
	for _, c := range t.consulted {
		if len(c.rule.Versions) > 1 || c.depth <= len(t.running) && !slices.Contains(t.running, c.rule) {
			told.Consulted = append(told.Consulted, c.rule.Name)
		}
	}
	if count := len(t.running); count > 0 {
		told.Rule = t.running[count-1].Name
	}
	t.told, t.consulted = len(t.rolls), t.consulted[:0]
	return told
}
