package host

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// costOfEvent is charged to the Lua budget, so that one step cannot heap up events without end.
const costOfEvent = 500

// handlers are those of one type of event. notify calls them for the engine.
type handlers struct {
	functions []lua.LValue
	notify    memo.Func
}

func (c call) declareHandler() {
	h, eventType := c.Host, c.text(1)
	group := h.handlers[eventType]
	if group == nil {
		group = &handlers{}
		group.notify.Run = func(args []value.Value) (value.Value, error) {
			return value.Value{}, h.handle(group, h.lua(value.OfRecord([]string{"combatant", "condition"}, args)))
		}
		h.handlers[eventType] = group
	}
	group.functions = append(group.functions, c.function(2))
}

func (h *Host) handle(group *handlers, fields lua.LValue) error {
	for _, function := range group.functions {
		if _, err := h.vm.Call(function, fields); err != nil {
			return err
		}
	}
	return nil
}

// Notify calls Lua's handlers of one of the engine's events. The combatant may be 0 and the condition empty.
func (h *Host) Notify(eventType string, combatant value.ID, condition string) error {
	if len(h.handlers) == 0 {
		return nil
	}
	group := h.handlers[eventType]
	if group == nil {
		return nil
	}
	var name value.Value
	if condition != "" {
		name = value.OfText(condition)
	}
	_, err := h.enter(&group.notify, h.State.Ref(combatant), name)
	return err
}

// Tell gives the listener one of the engine's events.
func (h *Host) Tell(eventType string, fields map[string]any, rolls ...event.Roll) {
	if h.Listening() {
		h.listener(event.Event{Type: eventType, Time: h.State.Timeline().Now, Fields: fields, Rolls: rolls})
	}
}

// emit is fight.emit.
func (c call) emit() lua.LValue {
	eventType, fields := c.text(1), c.spec(2).table
	if c.pure > 0 {
		c.vm.Raise(impure())
	}
	c.check(c.vm.Charge(costOfEvent))
	if c.Listening() && !c.loading {
		told := event.Event{
			Type: eventType, Time: c.State.Timeline().Now, Fields: c.exportFields(c.record(2)), Source: c.callingSource(),
			Rolls: slices.Clip(c.rolls[c.told:]), Earlier: slices.Clip(c.rolls[:c.told]),
		}
		if count := len(c.running); count > 0 {
			told.Rule = c.running[count-1].Name
		}
		c.told = len(c.rolls)
		c.listener(told)
	}
	if group := c.handlers[eventType]; group != nil {
		c.check(c.handle(group, fields))
	}
	return lua.LNil
}

// tellLeftoverRolls shows the dice of a step that no event has.
func (h *Host) tellLeftoverRolls() {
	if h.told < len(h.rolls) {
		h.Tell("dice", nil, h.rolls[h.told:]...)
	}
}

// record converts a table of fields, which may be left out.
func (c call) record(i int) value.Value {
	fields := c.value(i)
	if fields.IsNone() || fields.Kind == value.List && len(fields.Items()) == 0 {
		return value.OfRecord(nil, nil)
	}
	if fields.Kind != value.Record {
		c.reject(i, message.New("a table of named fields", "eine Tabelle benannter Felder"))
	}
	return fields
}

// Export returns a value as an event holds it.
func (h *Host) Export(v value.Value) any {
	switch v.Kind {
	case value.Truth:
		return v.IsTrue()
	case value.Int:
		return v.N
	case value.Ratio:
		return v.Rat().RatString()
	case value.Text:
		return v.Text()
	case value.Dice:
		return v.Formula().String()
	case value.Sum:
		return event.Sum{Total: v.N, Parts: v.Sum()}
	case value.Point:
		return event.Point(v.Space().At)
	case value.Entity:
		return event.Name(h.State.Entity(v.ID()).Name)
	case value.List:
		items := make([]any, len(v.Items()))
		for i, item := range v.Items() {
			items[i] = h.Export(item)
		}
		return items
	case value.Record:
		return h.exportFields(v)
	case value.Message:
		key, fields := v.Message()
		return event.Message{Key: key, Fields: h.exportFields(fields)}
	default:
		return nil
	}
}

func (h *Host) exportFields(record value.Value) map[string]any {
	fields := make(map[string]any, len(record.Keys()))
	for i, key := range record.Keys() {
		fields[key] = h.Export(record.Items()[i])
	}
	return fields
}
