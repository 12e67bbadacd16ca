package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// library lists the fields of a table in sorted order, which is the order that pairs then shows.
type library []struct {
	name  string
	value lua.LValue
}

func (vm *VM) function(fn lua.LGFunction) lua.LValue { return vm.L.NewFunction(fn) }

func (lib library) fill(t *lua.LTable) *lua.LTable {
	for _, field := range lib {
		t.RawSetString(field.name, field.value)
	}
	return t
}

func (vm *VM) newTable(lib library) *lua.LTable { return lib.fill(vm.L.CreateTable(0, len(lib))) }

func (vm *VM) openLibraries() {
	strs := vm.newLibrary("string", vm.stringLibrary())
	vm.L.SetMetatable(lua.LString(""), vm.newTable(library{{"__index", strs}}))

	// Behind the globals, where nothing lists them, lie the helpers of rewritten code.
	helpers := vm.newTable(library{
		{concatHelper, vm.function(vm.concat)},
		{extendHelper, vm.function(vm.extend)},
		{powerHelper, vm.function(vm.power)},
	})
	helpers.Metatable = vm.newTable(library{{"__index", vm.function(vm.readUnknownGlobal)}})
	vm.globals(strs).fill(vm.L.G.Global).Metatable = vm.newTable(library{
		{"__index", helpers},
		{"__newindex", vm.function(vm.writeNewGlobal)},
	})
}

// newLibrary makes a table that explains its withheld functions. Any other unknown field is nil, as
// `table.unpack or unpack` expects.
func (vm *VM) newLibrary(name string, lib library) *lua.LTable {
	explain := func(l *lua.LState) int {
		if key, ok := l.Get(2).(lua.LString); ok && len(key) < nameLength {
			vm.refuseWithheld(name + "." + string(key))
		}
		return 0
	}
	t := vm.newTable(lib)
	t.Metatable = vm.newTable(library{{"__index", vm.function(explain)}, {"__metatable", lua.LFalse}})
	return t
}

// calledByLua tells a metamethod that Lua code caused it, and not the host through L.
func (vm *VM) calledByLua() bool {
	caller := vm.in.currentFrame.Parent
	return caller != nil && !caller.Fn.IsG
}

func (vm *VM) readUnknownGlobal(l *lua.LState) int {
	if vm.declared[l.Get(2)] || !vm.calledByLua() {
		return 0
	}
	name := excerpt(l.Get(2).String(), nameLength)
	vm.refuseWithheld(name)
	text := message.New("`%s` is not defined", "`%s` ist nicht definiert", name)
	if suggestion := lang.Suggest(name, vm.visibleNames()); !suggestion.IsZero() {
		text = message.New("%s; %s", "%s; %s", text, suggestion)
	}
	panic(vm.errorHere(text))
}

// visibleNames are the globals, and the locals of the function that reads one.
func (vm *VM) visibleNames() []string {
	caller := vm.in.currentFrame.Parent
	names := append([]string{"true", "false", "nil"}, caller.Fn.Proto.DbgUpvalues...)
	for _, local := range caller.Fn.Proto.DbgLocals {
		if local.StartPc <= caller.pc() && !strings.HasPrefix(local.Name, "(") {
			names = append(names, local.Name)
		}
	}
	for _, global := range entriesOf(vm.L.G.Global) {
		names = append(names, global.key.String())
	}
	return names
}

func (vm *VM) writeNewGlobal(l *lua.LState) int {
	name := l.Get(2)
	if vm.sealed != nil {
		vm.fail(message.New("%s. If it is meant for this call alone, write `local` before it",
			"%s. Soll die Variable nur für diesen Aufruf gelten, schreibe `local` davor",
			keptState(globalNamed(excerpt(name.String(), nameLength)))))
	}
	vm.declared[name] = true
	l.G.Global.RawSet(name, l.Get(3))
	return 0
}

func globalNamed(name string) message.Text {
	return message.New("the global `%s`", "die globale Variable `%s`", name)
}

func (vm *VM) refuseWithheld(name string) {
	if reason := whyWithheld(name); !reason.IsZero() {
		vm.fail(message.New("`%s` is not available: %s", "`%s` gibt es hier nicht: %s", name, reason))
	}
}

// whyWithheld says why a part of standard Lua is left out, and what to use instead.
func whyWithheld(name string) message.Text {
	switch name {
	case "math.random", "math.randomseed":
		return message.New("all chance comes from dice, so that fights replay and odds are exact; use `dice.roll`",
			"Aller Zufall kommt von Würfeln, damit Kämpfe wiederholbar und Chancen exakt sind; nimm `dice.roll`")
	case "math.exp", "math.log", "math.log10", "math.sin", "math.cos", "math.tan", "math.asin", "math.acos",
		"math.atan", "math.atan2", "math.sinh", "math.cosh", "math.tanh", "math.deg", "math.rad":
		return message.New("logarithms and trigonometry differ between machines; use whole numbers, `math.sqrt` or a table of values",
			"Logarithmen und Winkelfunktionen weichen je nach Rechner ab; nimm ganze Zahlen, `math.sqrt` oder eine Wertetabelle")
	case "pcall", "xpcall":
		return message.New("an error always undoes the whole line; test with `if` beforehand",
			"Ein Fehler macht immer die ganze Zeile rückgängig; prüfe vorher mit `if`")
	case "coroutine":
		return message.New("no Lua call outlives its step; keep progress in a field (`rules.field`) or a condition",
			"Kein Lua-Aufruf überdauert seinen Schritt; halte den Fortschritt in einem Feld (`rules.field`) oder einem Zustand fest")
	case "load", "loadstring", "loadfile", "dofile", "module", "package", "string.dump":
		return message.New("code comes only from the files of rulesets and mods; use `require`",
			"Code kommt nur aus den Dateien von Regelwerken und Mods; nimm `require`")
	case "io", "os":
		return message.New("rules have no files, processes or clock; use `require` for data and `print` for output",
			"Regeln haben weder Dateien noch Prozesse noch eine Uhr; nimm `require` für Daten und `print` für Ausgaben")
	case "debug", "collectgarbage", "gcinfo", "newproxy":
		return message.New("rules cannot reach into the interpreter; use `print` to look at values",
			"Regeln können nicht in den Interpreter greifen; sieh dir Werte mit `print` an")
	case "_G", "_ENV", "getfenv", "setfenv":
		return message.New("globals are reached only by their names; use a table of your own",
			"Globale Variablen erreicht man nur über ihren Namen; nimm eine eigene Tabelle")
	}
	return message.Text{}
}
