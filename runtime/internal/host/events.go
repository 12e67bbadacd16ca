package host

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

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
	if notice := slices.Index(schema.Notices[:], eventType); notice >= 0 {
		rs.notifiers[notice] = &memo.Func{Run: func(args []value.Value) (value.Value, error) {
			fields := []value.Value{args[0], args[1]}
			if !args[1].IsNone() {
				fields[1] = value.OfText(rs.schema.Conditions.All[args[1].N].Name)
			}
			return value.Value{}, rs.handle(eventType, rs.lua(value.OfRecord([]string{"combatant", "condition"}, fields)))
		}}
	}
	return true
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

// Notify calls Lua's handlers of one of the engine's events. The combatant may be 0.
func (rs *Rules) Notify(notice schema.Notice, combatant value.ID) error {
	return rs.notifyOf(notice, combatant, value.Value{})
}

// notifyOf is Notify for a condition, which is given by its index.
func (rs *Rules) notifyOf(notice schema.Notice, combatant value.ID, condition value.Value) (err error) {
	if handlers := rs.notifiers[notice]; handlers != nil {
		_, err = rs.enter(handlers, rs.state.Ref(combatant), condition)
	}
	return err
}
