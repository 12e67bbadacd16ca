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

// handlers are those of one type of event. notify calls them for the engine.
type handlers struct {
	functions []lua.LValue
	notify    memo.Func
}

// on adds a handler, and reports whether it is the first for its type of event.
func (rs *Rules) on(eventType string, handler *lua.LFunction) (first bool) {
	if first = rs.handlers[eventType] == nil; first {
		rs.handlers[eventType] = &handlers{notify: memo.Func{Run: func(args []value.Value) (value.Value, error) {
			return value.Value{}, rs.handle(eventType, rs.lua(value.OfRecord([]string{"combatant", "condition"}, args)))
		}}}
	}
	rs.handlers[eventType].functions = append(rs.handlers[eventType].functions, handler)
	return first
}

func (rs *Rules) handle(eventType string, fields lua.LValue) (err error) {
	if group := rs.handlers[eventType]; group != nil {
		for _, function := range group.functions {
			if _, err = rs.vm.Call(function, fields); err != nil {
				break
			}
		}
	}
	return err
}

// Notify calls Lua's handlers of one of the engine's events. The combatant may be 0 and the condition empty.
func (rs *Rules) Notify(eventType string, combatant value.ID, condition string) error {
	group := rs.handlers[eventType]
	if group == nil {
		return nil
	}
	var name value.Value
	if condition != "" {
		name = value.OfText(condition)
	}
	_, err := rs.enter(&group.notify, rs.state.Ref(combatant), name)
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
