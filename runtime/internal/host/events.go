package host

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// engineEvents are those that Notify is called with.
const engineEvents = "fight_start fight_end declared joined turn_start turn_end applied applied_again removed effects_changed"

// Handler is a function that waits for a type of Event, or that overrides a Rule. Source is its ruleset or mod.
type Handler struct {
	Event, Rule, Source, File string
	Line                      int
	// Ran holds once it was called. A cached call repeats only what has run, so the cache hides nothing.
	Ran      bool
	function *lua.LFunction
}

// Handlers returns all of them, by their events and then in the order of loading; the overrides come last.
func (rs *Rules) Handlers() []*Handler {
	var all []*Handler
	for _, eventType := range slices.Sorted(maps.Keys(rs.handlers)) {
		all = append(all, rs.handlers[eventType]...)
	}
	return append(all, rs.overrides...)
}

// on adds a handler, and reports whether it is the first for its type of event.
func (rs *Rules) on(handler *Handler) (first bool) {
	eventType := handler.Event
	rs.handlers[eventType] = append(rs.handlers[eventType], handler)
	if len(rs.handlers[eventType]) > 1 {
		return false
	}
	rs.notifiers = append(rs.notifiers, &notifier{eventType, memo.Func{Run: func(args []value.Value) (value.Value, error) {
		return value.Value{}, rs.handle(eventType, rs.lua(value.OfRecord([]string{"combatant", "condition"}, args)))
	}}})
	return true
}

// notifier calls the handlers of one type of event for the engine.
type notifier struct {
	eventType string
	memo.Func
}

func (rs *Rules) handle(eventType string, fields lua.LValue) error {
	for _, handler := range rs.handlers[eventType] {
		handler.Ran = true
		if _, err := rs.vm.Call(handler.function, fields); err != nil {
			return err
		}
	}
	return nil
}

// Notify calls Lua's handlers of one of the engine's events. The combatant may be 0 and the condition empty.
func (rs *Rules) Notify(eventType string, combatant value.ID, condition string) error {
	i := slices.IndexFunc(rs.notifiers, func(n *notifier) bool { return n.eventType == eventType })
	if i < 0 {
		return nil
	}
	var name value.Value
	if condition != "" {
		name = value.OfText(condition)
	}
	_, err := rs.enter(&rs.notifiers[i].Func, rs.state.Ref(combatant), name)
	return err
}
