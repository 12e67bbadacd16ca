package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

func (vm *VM) openLibraries() {
	for _, open := range []lua.LGFunction{lua.OpenBase, lua.OpenMath, lua.OpenString, lua.OpenTable} {
		open(vm.L)
	}
	vm.L.SetTop(0)
	vm.L.Register("require", vm.require)
}

func (vm *VM) stringArg(n int) string { return vm.L.CheckString(n) }

func formatNumber(n lua.LNumber) string { return n.String() }

func (vm *VM) interpreterError(text string) *Error { return vm.errorHere(message.Verbatim(text)) }
