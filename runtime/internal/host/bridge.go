package host

import (
	"reflect"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/narrator"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// bridge joins Lua to an encounter, and is what every library needs: it converts values, and takes requests through the memo.
type bridge struct {
	values
	state    *state.State
	narrator *narrator.Narrator
	program  *loader.Program
	memo     memo.Memo
	loading  bool
	// pure counts the running rules that may only answer, and trying those of them that are on trial, which may not
	// even print or take the mean of dice.
	pure, trying int
	// modifying is set while the function of a modifier runs.
	modifying *modifierCall
	// takeSymbols are the functions that may be given open rolls.
	takeSymbols []lua.LValue
}

// param converts the i-th argument of a call.
type param func(c call, i int) value.Value

// operation is the body of a memo.Op.
type operation func(args []value.Value) (value.Value, error)

// library is a Lua table that is being given its functions. Which method adds one depends on what it does to the state.
type library struct {
	bridge *bridge
	table  *lua.LTable
}

func (b *bridge) newLibrary() library { return library{b, b.vm.L.NewTable()} }

// module returns a global table, which its first mention makes.
func (b *bridge) module(name string) library {
	if known, ok := b.vm.L.G.Global.RawGetString(name).(*lua.LTable); ok {
		return library{b, known}
	}
	module := b.newLibrary()
	b.vm.L.SetGlobal(name, module.table)
	return module
}

// newType makes a metatable that Lua cannot reach, and keeps it in a place. text is what tostring gives.
func (b *bridge) newType(name string, place **lua.LTable, text func(value.Value) string) library {
	metatable := b.newLibrary()
	*place = metatable.table
	metatable.table.RawSetString("__metatable", lua.LString(name))
	metatable.define("__tostring", func(c call) lua.LValue { return lua.LString(text(c.value(1))) })
	return metatable
}

// define adds a function that touches the state only through bridge.ask, if at all.
func (l library) define(name string, body func(call) lua.LValue) {
	l.table.RawSetString(name, l.bridge.vm.L.NewFunction(func(stack *lua.LState) int {
		stack.Push(body(call{l.bridge, name}))
		return 1
	}))
}

// reads adds a function that reads the state.
func (l library) reads(name string, run operation, params ...param) {
	l.asks(name, &memo.Op{Run: run}, params)
}

// invariant is reads for an answer that follows from the shapes of the arguments, so that the cache need not ask again.
func (l library) invariant(name string, run operation, params ...param) {
	l.asks(name, &memo.Op{Run: run, Invariant: true}, params)
}

// invariantInDuel is reads for an answer that follows from the setting of a duel.
func (l library) invariantInDuel(name string, run operation, params ...param) {
	l.asks(name, &memo.Op{Run: run, InvariantIfKnown: true}, params)
}

// changes adds a function that changes the state or throws dice.
func (l library) changes(name string, run operation, params ...param) {
	l.asks(name, l.bridge.changing(run), params)
}

func (l library) asks(name string, op *memo.Op, params []param) {
	l.define(name, func(c call) lua.LValue {
		args := make([]value.Value, 0, 4)
		for i, convert := range params {
			args = append(args, convert(c, i+1))
		}
		return c.lua(c.ask(op, args...))
	})
}

// declares adds a function that may be called only while a file loads.
func (l library) declares(name string, body func(call)) {
	l.define(name, func(c call) lua.LValue {
		if !c.loading {
			c.vm.Raise(message.New("declarations are made while a file loads, not inside a rule",
				"Deklarationen erfolgen, während eine Datei lädt, nicht innerhalb einer Regel"))
		}
		c.spend(costOfDeclaration)
		c.vm.Memory.Keep()
		body(c)
		return lua.LNil
	})
}

// ask carries out an operation for Lua.
func (b *bridge) ask(op *memo.Op, args ...value.Value) value.Value {
	if b.loading {
		b.vm.Raise(message.New("there is no encounter yet while a file loads; do this inside a rule",
			"während eine Datei lädt, gibt es noch keine Begegnung; tu das innerhalb einer Regel"))
	}
	answer, err := b.memo.Ask(op, args...)
	b.check(err)
	return answer
}

// changing makes an operation that a pure rule may not ask for.
func (b *bridge) changing(run operation) *memo.Op {
	return &memo.Op{Run: func(args []value.Value) (value.Value, error) {
		if err := b.change(); err != nil {
			return value.Value{}, err
		}
		return run(args)
	}}
}

// change comes before an operation changes anything.
func (b *bridge) change() error {
	if b.pure > 0 {
		return errImpure
	}
	b.memo.Changed()
	return nil
}

var errImpure error = message.New(
	"this rule only answers a question, as `allowed`, a tactic or a derived field does: it may not change anything, throw dice or emit events",
	"diese Regel beantwortet nur eine Frage, wie `allowed`, eine Taktik oder ein abgeleitetes Feld: sie darf nichts ändern, nicht würfeln und nichts melden")

// printer returns the sandbox's print, as an operation so that a cache lookup prints too.
func (b *bridge) printer(to *func(string)) func(string) {
	op := &memo.Op{Run: func(args []value.Value) (value.Value, error) {
		if b.trying > 0 {
			return value.Value{}, errImpure
		}
		b.memo.Changed()
		(*to)(args[0].Text())
		return value.Value{}, nil
	}}
	return func(line string) {
		_, err := b.memo.Ask(op, value.OfText(line))
		b.check(err)
	}
}

// callingSource names the ruleset or mod whose Lua is running.
func (b *bridge) callingSource() string {
	chunk, _ := b.vm.Caller()
	return b.unitOf(chunk)
}

// call is a Go function that Lua has called. Its methods check arguments, and raise where one is wrong.
type call struct {
	*bridge
	name string
}

func (c call) arg(i int) lua.LValue { return c.vm.L.Get(i) }

func (c call) reject(i int, wanted message.Text) {
	if strings.HasPrefix(c.name, "__") {
		c.vm.Raise(message.New("this takes %s, not %s", "hier muss %s stehen, nicht %s", wanted, c.typeName(c.arg(i))))
	}
	c.vm.Raise(message.New("argument %d of `%s` must be %s, not %s", "Argument %d von `%s` muss %s sein, nicht %s",
		i, c.name, wanted, c.typeName(c.arg(i))))
}

func (c call) value(i int) value.Value { return c.mustPlain(c.arg(i)) }

// want rejects an argument unless it is as the two texts describe it.
func (c call) want(i int, ok bool, english, german string) {
	if !ok {
		c.reject(i, message.Text{En: english, De: german})
	}
}

func (c call) kind(i int, kind value.Kind, english, german string) value.Value {
	v := c.value(i)
	c.want(i, v.Kind == kind, english, german)
	return v
}

func (c call) integer(i int) value.Value {
	return c.kind(i, value.Int, "a whole number", "eine ganze Zahl")
}

func (c call) point(i int) value.Value { return c.kind(i, value.Point, "a point", "ein Punkt") }

func (c call) anyEntity(i int) value.Value {
	return c.kind(i, value.Entity, "an entity (call a method with a colon)", "eine Entität (rufe Methoden mit Doppelpunkt auf)")
}

func isCombatant(v value.Value) bool { return v.Kind == value.Entity && v.Tag == schema.CombatantKind }

func (c call) combatant(i int) value.Value {
	v := c.value(i)
	c.want(i, isCombatant(v), "a combatant", "ein Kämpfer")
	return v
}

func (c call) place(i int) value.Value {
	v := c.value(i)
	c.want(i, v.Kind == value.Point || isCombatant(v), "a combatant or a point", "ein Kämpfer oder ein Punkt")
	return v
}

func (c call) text(i int) string {
	text, ok := c.arg(i).(lua.LString)
	c.want(i, ok, "a string", "ein String")
	if len(text) > shortText {
		c.check(c.weigh(value.OfText(string(text))))
	}
	return string(text)
}

func (c call) table(i int) *lua.LTable {
	table, ok := c.arg(i).(*lua.LTable)
	c.want(i, ok, "a table", "eine Tabelle")
	return table
}

func (c call) function(i int) *lua.LFunction {
	function, ok := c.arg(i).(*lua.LFunction)
	c.want(i, ok, "a function", "eine Funktion")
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

// named converts the name of a declaration to its index.
func named[D schema.Declaration](table *schema.Table[D]) param {
	return func(c call, i int) value.Value { return value.OfInt(need(c.bridge, table, c.text(i)).AsWord().Index) }
}

// need looks up a declaration that Lua names.
func need[D schema.Declaration](b *bridge, table *schema.Table[D], name string) D {
	declared, ok := meant(b, table, name)
	if !ok {
		_, err := table.Need(name)
		b.vm.Raise(message.New("%s: %s", "%s: %s", missing[reflect.TypeFor[D]()], err))
	}
	return declared
}

// missing names each sort of declaration, and the function that makes one.
var missing = map[reflect.Type]message.Text{
	reflect.TypeFor[*schema.Rule]():      message.New("no such rule", "unbekannte Regel"),
	reflect.TypeFor[*schema.Action]():    message.New("no such action (see rules.action)", "unbekannte Handlung (siehe rules.action)"),
	reflect.TypeFor[*schema.Condition](): message.New("no such condition (see rules.condition)", "unbekannter Zustand (siehe rules.condition)"),
	reflect.TypeFor[*schema.Purpose]():   message.New("no such purpose of dice (see rules.purposes)", "unbekannter Zweck eines Wurfs (siehe rules.purposes)"),
	reflect.TypeFor[*schema.Kind]():      message.New("no such kind (see rules.kind)", "unbekannte Art (siehe rules.kind)"),
	reflect.TypeFor[*schema.Item]():      message.New("no such item (see rules.item)", "unbekannter Gegenstand (siehe rules.item)"),
	reflect.TypeFor[*schema.Field]():     message.New("no such option (see rules.option)", "unbekannte Option (siehe rules.option)"),
}
