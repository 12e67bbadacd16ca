package host

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// mayEmit fails in a pure rule. It is an operation, so that a cached call fails there too.
func (h *Host) mayEmit([]value.Value) (value.Value, error) {
	if h.pure > 0 {
		return value.Value{}, impure()
	}
	return value.Value{}, nil
}

// emit is fight.emit. It checks and costs the same whether or not anyone listens.
func (c call) emit() lua.LValue {
	eventType, fields := c.text(1), c.spec(2).table
	c.ask(c.mayEmitOp)
	c.check(c.vm.Charge(costOfEvent))
	if _, record := c.message().Message(); c.Narrator.Listening() {
		told := event.Event{
			Type: eventType, Fields: c.Narrator.ExportFields(record), Source: c.callingSource(),
			Rolls: slices.Clip(c.rolls[c.told:]), Earlier: slices.Clip(c.rolls[:c.told]), Consulted: c.takeConsulted(),
		}
		if count := len(c.running); count > 0 {
			told.Rule = c.running[count-1].Name
		}
		c.told = len(c.rolls)
		c.Narrator.Emit(told)
	}
	if group := c.handlers[eventType]; group != nil {
		c.check(c.handle(group, fields))
	}
	return lua.LNil
}

// tellLeftoverRolls shows the dice of a step that no event has.
func (h *Host) tellLeftoverRolls() {
	if h.told < len(h.rolls) {
		h.Narrator.Tell("dice", nil, h.rolls[h.told:]...)
	}
}

// message converts the first two arguments: a text's key and the fields for its placeholders.
func (c call) message() value.Value {
	said := value.OfMessage(c.text(1), c.record(2))
	c.check(c.weigh(said))
	return said
}

// record converts a table of fields, which may be left out.
func (c call) record(i int) value.Value {
	fields, err := new(converter).convert(c.arg(i), 0)
	c.check(err)
	if fields.IsNone() || fields.Kind == value.List && len(fields.Items()) == 0 {
		return value.OfRecord(nil, nil)
	}
	if fields.Kind != value.Record {
		c.reject(i, message.New("a table of named fields", "eine Tabelle benannter Felder"))
	}
	return fields
}
