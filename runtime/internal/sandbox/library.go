package sandbox

import (
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// library has the fields of a table: Lua values, or Go functions for Lua to call.
type library map[string]any

// fill stores the fields in sorted order, which is the order that pairs then shows.
func (a arguments) fill(t *lua.LTable, lib library) *lua.LTable {
	for _, name := range slices.Sorted(maps.Keys(lib)) {
		if function, ok := lib[name].(func(*lua.LState) int); ok {
			lib[name] = a.L.NewFunction(function)
		}
		t.RawSetString(name, lib[name].(lua.LValue))
	}
	return t
}

func (a arguments) newTable(lib library) *lua.LTable {
	return a.fill(a.L.CreateTable(0, len(lib)), lib)
}

func openLibraries(base baseLib) {
	a := base.arguments
	strs := a.newLibrary("string", stringLib{base.tables}.library())
	a.L.SetMetatable(lua.LString(""), a.newTable(library{"__index": strs}))

	// Behind the globals, where nothing lists them, lie the helpers of rewritten code.
	ops, globals := operators{a}, strictGlobals{a, map[lua.LValue]bool{}}
	helpers := a.newTable(library{concatHelper: ops.concat, extendHelper: ops.extend, powerHelper: ops.power})
	helpers.Metatable = a.newTable(library{"__index": globals.readUnknown})
	a.fill(a.L.G.Global, base.library(strs)).Metatable = a.newTable(library{"__index": helpers, "__newindex": globals.writeNew})
}

// newLibrary makes a table that explains its withheld functions. Any other unknown field is nil, as
// `table.unpack or unpack` expects.
func (a arguments) newLibrary(name string, lib library) *lua.LTable {
	explain := func(l *lua.LState) int {
		if key, ok := l.Get(2).(lua.LString); ok && len(key) < nameLength {
			a.refuseWithheld(name + "." + string(key))
		}
		return 0
	}
	t := a.newTable(lib)
	t.Metatable = a.newTable(library{"__index": explain, "__metatable": lua.LFalse})
	return t
}

// strictGlobals refuses to read a global that was never assigned, and to make one after loading.
type strictGlobals struct {
	arguments
	declared map[lua.LValue]bool // those that have been assigned, if only nil
}

func (g strictGlobals) readUnknown(l *lua.LState) int {
	if caller := g.in.currentFrame.Parent; g.declared[l.Get(2)] || caller == nil || caller.Fn.IsG {
		return 0 // without a Lua caller, the host is asking through L
	}
	name := excerpt(l.Get(2).String(), nameLength)
	g.refuseWithheld(name)
	text := message.New("`%s` is not defined", "`%s` ist nicht definiert", name)
	if suggestion := lang.Suggest(name, g.visibleNames()); !suggestion.IsZero() {
		text = message.New("%s; %s", "%s; %s", text, suggestion)
	}
	panic(g.in.errorHere(text))
}

// visibleNames are the globals, and the locals of the function that reads one.
func (g strictGlobals) visibleNames() []string {
	caller := g.in.currentFrame.Parent
	names := append([]string{"true", "false", "nil"}, caller.Fn.Proto.DbgUpvalues...)
	for _, local := range caller.Fn.Proto.DbgLocals {
		if local.StartPc <= caller.pc() && !strings.HasPrefix(local.Name, "(") {
			names = append(names, local.Name)
		}
	}
	for _, global := range entriesOf(g.L.G.Global) {
		names = append(names, global.key.String())
	}
	return names
}

func (g strictGlobals) writeNew(l *lua.LState) int {
	name := l.Get(2)
	if g.sealed {
		g.in.fail(message.New("%s. If it is meant for this call alone, write `local` before it",
			"%s. Soll die Variable nur für diesen Aufruf gelten, schreibe `local` davor",
			keptGlobal(excerpt(name.String(), nameLength))))
	}
	g.declared[name] = true
	l.G.Global.RawSet(name, l.Get(3))
	return 0
}

func (a arguments) refuseWithheld(name string) {
	if reason := whyWithheld(name); !reason.IsZero() {
		a.in.fail(message.New("`%s` is not available: %s", "`%s` gibt es hier nicht: %s", name, reason))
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

// modules are the chunks that require has run, and those it is running.
type modules struct {
	arguments
	find    func(module, from string) (*Chunk, error)
	loaded  lua.LTable // results by chunk name
	loading []string
}

// resolveCost is charged for asking the host, which may look at files.
const resolveCost = 2000

func (m *modules) load(c *Chunk) *lua.LFunction {
	m.noteString(c.longestString)
	return m.L.NewFunctionFromProto(c.proto)
}

func (m *modules) require(*lua.LState) int {
	module := m.stringArg(1)
	m.spend(resolveCost + len(module))
	from, _ := m.in.caller()
	chunk, err := m.find(module, from)
	if err != nil {
		panic(m.in.locate(err))
	}
	if m.loaded.RawGetString(chunk.Name) == lua.LNil {
		m.run(module, chunk)
	}
	return m.push(m.loaded.RawGetString(chunk.Name))
}

func (m *modules) run(module string, chunk *Chunk) {
	if m.sealed {
		m.in.fail(message.New(
			"the module `%s` cannot be loaded during play; require it at the top of the file",
			"das Modul `%s` kann nicht während des Spiels geladen werden; lade es mit require am Anfang der Datei",
			excerpt(module, nameLength)))
	}
	if start := slices.Index(m.loading, chunk.Name); start >= 0 {
		m.in.fail(message.New("modules require each other in a cycle: %s -> %s", "Module laden einander im Kreis: %s -> %s",
			strings.Join(m.loading[start:], " -> "), chunk.Name))
	}
	m.loading = append(m.loading, chunk.Name)
	defer func() { m.loading = m.loading[:len(m.loading)-1] }()
	result := m.apply(m.load(chunk), lua.LString(module))
	if result == lua.LNil {
		result = lua.LTrue
	}
	m.loaded.RawSetString(chunk.Name, result)
}
