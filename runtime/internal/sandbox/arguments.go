package sandbox

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// badArgument aborts a library function whose nth argument is not what it needs.
func (vm *VM) badArgument(n int, needed message.Text) {
	vm.fail(vm.wrongArgument(n, needed))
}

func (vm *VM) wrongArgument(n int, needed message.Text) message.Text {
	function := message.New("the function", "der Funktion")
	if name := vm.in.currentFrame.name(); name != "" {
		function = message.Verbatim("`" + excerpt(name, nameLength) + "`")
		function.De = "von " + function.De
	}
	if n > vm.L.GetTop() {
		return message.New("argument %d of %s is missing; it must be %s", "Argument %d %s fehlt; es muss %s sein", n, function, needed)
	}
	return message.New("argument %d of %s must be %s, but is %s", "Argument %d %s muss %s sein, ist aber %s",
		n, function, needed, quote(vm.L.Get(n)))
}

// quote shows a string or number, and the kind of anything else.
func quote(v lua.LValue) message.Text {
	switch v := v.(type) {
	case lua.LString:
		return message.Verbatim(`"` + excerpt(string(v), nameLength) + `"`)
	case lua.LNumber:
		return message.Verbatim(formatNumber(v))
	}
	return kindOf(v)
}

func kindOf(v lua.LValue) message.Text { return kindNamed(v.Type().String()) }

// kindNamed words a Lua type. The German nouns are feminine or neuter, to fit as subject and as object.
func kindNamed(name string) message.Text {
	switch name {
	case "boolean":
		return message.New("a boolean", "true oder false")
	case "number":
		return message.New("a number", "eine Zahl")
	case "string":
		return message.New("a string", "eine Zeichenkette")
	case "table":
		return message.New("a table", "eine Tabelle")
	case "function":
		return message.New("a function", "eine Funktion")
	case "userdata":
		return message.New("an object of the game", "ein Objekt des Spiels")
	}
	return message.Verbatim(name)
}

func (vm *VM) anyArg(n int) lua.LValue {
	if n > vm.L.GetTop() {
		vm.badArgument(n, message.New("a value", "ein Wert"))
	}
	return vm.L.Get(n)
}

func (vm *VM) tableArg(n int) *lua.LTable {
	t := asTable(vm.L.Get(n))
	if t == nil {
		vm.badArgument(n, kindNamed("table"))
	}
	return t
}

func (vm *VM) stringArg(n int) string {
	s, ok := vm.toText(vm.L.Get(n))
	if !ok {
		vm.badArgument(n, kindNamed("string"))
	}
	return s
}

func (vm *VM) numberArg(n int) float64 {
	f, ok := vm.toNumber(vm.L.Get(n))
	if !ok {
		vm.badArgument(n, kindNamed("number"))
	}
	return f
}

// intArg truncates, and clamps to a range in which no sum of two overflows.
func (vm *VM) intArg(n int) int {
	const limit = 1<<30 - 1
	f := vm.numberArg(n)
	if math.IsNaN(f) {
		vm.badArgument(n, kindNamed("number"))
	}
	return int(min(max(f, -limit), limit))
}

func (vm *VM) optionalInt(n, otherwise int) int {
	if vm.L.Get(n) == lua.LNil {
		return otherwise
	}
	return vm.intArg(n)
}

// push returns values from a library function.
func (vm *VM) push(values ...lua.LValue) int {
	for _, v := range values {
		vm.L.Push(v)
	}
	return len(values)
}

func (vm *VM) pushNumber(f float64) int { return vm.push(boxed(f)) }

func (vm *VM) pushInt(n int) int { return vm.pushNumber(float64(n)) }

func (vm *VM) pushString(s string) int { return vm.push(lua.LString(s)) }

// reserveResults charges for returning many values.
func (vm *VM) reserveResults(n int) {
	if n > maxResults {
		vm.fail(message.New("a function returns at most 8,000 values", "eine Funktion gibt höchstens 8.000 Werte zurück"))
	}
	vm.spend(max(n, 0))
}

// buffer builds a string within the limits.
type buffer struct {
	vm   *VM
	text strings.Builder
}

func (b *buffer) add(s string) {
	b.vm.checkString(b.text.Len() + len(s))
	b.vm.spend(1 + len(s)/bytesPerInstruction)
	b.text.WriteString(s)
}
