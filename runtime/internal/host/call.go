package host

import (
	"fmt"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// call is a Go function that Lua has called. Its methods check arguments, and raise where one is wrong.
type call struct {
	*Host
	name string
}

// param converts the i-th argument of a call.
type param func(c call, i int) value.Value

// operation is the body of a memo.Op.
type operation func(args []value.Value) (value.Value, error)

// define puts a Go function into a Lua table.
func (h *Host) define(table *lua.LTable, name string, body func(call) lua.LValue) {
	table.RawSetString(name, h.vm.L.NewFunction(func(l *lua.LState) int {
		l.Push(body(call{Host: h, name: name}))
		return 1
	}))
}

// primitive defines a function that touches the state.
func (h *Host) primitive(table *lua.LTable, name string, run operation, params ...param) *memo.Op {
	op := &memo.Op{Run: run}
	h.define(table, name, func(c call) lua.LValue {
		var buffer [4]value.Value
		args := buffer[:len(params)]
		for i, convert := range params {
			args[i] = convert(c, i+1)
		}
		return h.lua(h.ask(op, args...))
	})
	return op
}

// module makes a global table.
func (h *Host) module(name string) *lua.LTable {
	table := h.vm.L.NewTable()
	h.vm.L.SetGlobal(name, table)
	return table
}

// ask carries out an operation for Lua.
func (h *Host) ask(op *memo.Op, args ...value.Value) value.Value {
	h.checkLoaded()
	answer, err := h.memo.Ask(op, args...)
	h.check(err)
	return answer
}

func (h *Host) checkLoaded() {
	if h.loading {
		h.vm.Raise(message.New("there is no encounter yet while a file loads; do this inside a rule",
			"während eine Datei lädt, gibt es noch keine Begegnung; tu das innerhalb einer Regel"))
	}
}

// changing marks an operation that a pure rule may not ask for.
func (h *Host) changing(run operation) operation {
	return func(args []value.Value) (value.Value, error) {
		if h.pure > 0 {
			return value.Value{}, impure()
		}
		h.memo.Changed()
		return run(args)
	}
}

func impure() message.Text {
	return message.New(
		"this rule only answers a question, as `allowed`, a tactic or a derived field does: it may not change anything, throw dice or emit events",
		"diese Regel beantwortet nur eine Frage, wie `allowed`, eine Taktik oder ein abgeleitetes Feld: sie darf nichts ändern, nicht würfeln und nichts melden")
}

// check aborts the Lua that is running if there is an error.
func (h *Host) check(err error) {
	if err != nil {
		h.vm.Raise(err)
	}
}

func (c call) arg(i int) lua.LValue { return c.vm.L.Get(i) }

func (c call) reject(i int, wanted message.Text) {
	if strings.HasPrefix(c.name, "__") {
		c.vm.Raise(message.New("this takes %s, not %s", "hier muss %s stehen, nicht %s", wanted, c.typeName(c.arg(i))))
	}
	c.vm.Raise(message.New("argument %d of `%s` must be %s, not %s", "Argument %d von `%s` muss %s sein, nicht %s",
		i, c.name, wanted, c.typeName(c.arg(i))))
}

func (h *Host) typeName(v lua.LValue) string {
	data, ok := v.(*lua.LUserData)
	if !ok {
		if text, isText := v.(lua.LString); isText && len(text) < 40 {
			return strconv.Quote(string(text))
		}
		return v.Type().String()
	}
	content, _ := data.Value.(value.Value)
	if content.Kind == value.Entity {
		return h.Schema.Kinds.All[content.Tag].Name
	}
	return map[value.Kind]string{value.None: "Sum", value.Point: "Point", value.Dice: "Dice", value.Message: "Message"}[content.Kind]
}

func (c call) value(i int) value.Value { return c.mustPlain(c.arg(i)) }

func (c call) kind(i int, kind value.Kind, wanted func() message.Text) value.Value {
	v := c.value(i)
	if v.Kind != kind {
		c.reject(i, wanted())
	}
	return v
}

func (c call) integer(i int) value.Value {
	return c.kind(i, value.Int, func() message.Text { return message.New("a whole number", "eine ganze Zahl") })
}

func (c call) point(i int) value.Value {
	return c.kind(i, value.Point, func() message.Text { return message.New("a point", "ein Punkt") })
}

func (c call) entityArg(i int) value.Value {
	return c.kind(i, value.Entity, func() message.Text {
		return message.New("an entity (call a method with a colon)", "eine Entität (rufe Methoden mit Doppelpunkt auf)")
	})
}

func isCombatant(v value.Value) bool { return v.Kind == value.Entity && v.Tag == schema.CombatantKind }

func (c call) combatant(i int) value.Value {
	v := c.value(i)
	if !isCombatant(v) {
		c.reject(i, message.New("a combatant", "ein Kämpfer"))
	}
	return v
}

func (c call) place(i int) value.Value {
	v := c.value(i)
	if v.Kind != value.Point && !isCombatant(v) {
		c.reject(i, message.New("a combatant or a point", "ein Kämpfer oder ein Punkt"))
	}
	return v
}

func (c call) text(i int) string {
	text, ok := c.arg(i).(lua.LString)
	if !ok {
		c.reject(i, message.New("a string", "ein String"))
	}
	if len(text) > shortText {
		c.check(c.weigh(value.OfText(string(text))))
	}
	return string(text)
}

func (c call) table(i int) *lua.LTable {
	table, ok := c.arg(i).(*lua.LTable)
	if !ok {
		c.reject(i, message.New("a table", "eine Tabelle"))
	}
	return table
}

func (c call) function(i int) *lua.LFunction {
	function, ok := c.arg(i).(*lua.LFunction)
	if !ok {
		c.reject(i, message.New("a function", "eine Funktion"))
	}
	return function
}

// optional lets an argument be nil.
func optional(convert param) param {
	return func(c call, i int) value.Value {
		if c.arg(i) == lua.LNil {
			return value.Value{}
		}
		return convert(c, i)
	}
}

// need looks up a declaration that Lua names.
func need[D schema.Declaration](h *Host, table *schema.Table[D], name string) D {
	declared, err := table.Need(name)
	if err != nil {
		h.vm.Raise(message.New("%s: %s", "%s: %s", missing(declared), err))
	}
	return declared
}

// missing names a sort of declaration, and the function that makes one.
func missing(declared schema.Declaration) message.Text {
	switch declared.(type) {
	case *schema.Rule:
		return message.New("no such rule", "unbekannte Regel")
	case *schema.Action:
		return message.New("no such action (see rules.action)", "unbekannte Handlung (siehe rules.action)")
	case *schema.Condition:
		return message.New("no such condition (see rules.condition)", "unbekannter Zustand (siehe rules.condition)")
	case *schema.Purpose:
		return message.New("no such purpose of dice (see rules.purposes)", "unbekannter Zweck eines Wurfs (siehe rules.purposes)")
	case *schema.Kind:
		return message.New("no such kind (see rules.kind)", "unbekannte Art (siehe rules.kind)")
	case *schema.Item:
		return message.New("no such item (see rules.item)", "unbekannter Gegenstand (siehe rules.item)")
	default:
		return message.New("no such option (see rules.option)", "unbekannte Option (siehe rules.option)")
	}
}

// printer returns the sandbox's print, as an operation so that a cache lookup prints too.
func (h *Host) printer() func(string) {
	op := &memo.Op{Run: func(args []value.Value) (value.Value, error) {
		h.memo.Changed()
		h.Print(args[0].Text())
		return value.Value{}, nil
	}}
	return func(line string) {
		_, err := h.memo.Ask(op, value.OfText(line))
		h.check(err)
	}
}

// debugText is what tostring gives for one of the host's values.
func (h *Host) debugText(v value.Value) string {
	switch v.Kind {
	case value.Entity:
		return h.ask(h.nameOp, v).Text()
	case value.Point:
		return fmt.Sprintf("(%d, %d)", h.ask(h.coordinateOps["x"], v).N, h.ask(h.coordinateOps["y"], v).N)
	case value.Dice:
		return v.Formula().String()
	case value.Sum:
		return strconv.FormatInt(v.N, 10)
	default:
		key, _ := v.Message()
		return key
	}
}
