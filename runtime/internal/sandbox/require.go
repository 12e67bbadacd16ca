package sandbox

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// modules are the chunks that require has run, and those it is running.
type modules struct {
	loaded  lua.LTable // results by chunk name
	loading []string
}

// resolveCost is charged for asking the host, which may look at files.
const resolveCost = 2000

func (vm *VM) require(l *lua.LState) int {
	module := vm.stringArg(1)
	chunk := vm.resolve(module)
	result := vm.modules.loaded.RawGetString(chunk.Name)
	if result == lua.LNil {
		result = vm.runModule(module, chunk)
	}
	l.Push(result)
	return 1
}

func (vm *VM) resolve(module string) *Chunk {
	vm.spend(resolveCost + len(module))
	if vm.options.Require == nil {
		vm.fail(message.New("there is no module `%s`", "es gibt kein Modul `%s`", excerpt(module, nameLength)))
	}
	from, _ := vm.Caller()
	chunk, err := vm.options.Require(module, from)
	if err != nil {
		vm.Raise(err)
	}
	return chunk
}

func (vm *VM) runModule(module string, chunk *Chunk) lua.LValue {
	m := &vm.modules
	if vm.sealed != nil {
		vm.fail(message.New(
			"the module `%s` cannot be loaded during play; require it at the top of the file",
			"das Modul `%s` kann nicht während des Spiels geladen werden; lade es mit require am Anfang der Datei",
			excerpt(module, nameLength)))
	}
	if start := slices.Index(m.loading, chunk.Name); start >= 0 {
		vm.fail(message.New("modules require each other in a cycle: %s -> %s", "Module laden einander im Kreis: %s -> %s",
			strings.Join(m.loading[start:], " -> "), chunk.Name))
	}
	m.loading = append(m.loading, chunk.Name)
	defer func() { m.loading = m.loading[:len(m.loading)-1] }()
	result := vm.apply(vm.load(chunk), lua.LString(module))
	if result == lua.LNil {
		result = lua.LTrue
	}
	m.loaded.RawSetString(chunk.Name, result)
	return result
}
