package host

import (
	lua "github.com/yuin/gopher-lua"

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
