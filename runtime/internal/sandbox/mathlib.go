package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// mathLibrary has only what IEEE 754 defines to the last bit.
func (vm *VM) mathLibrary() library {
	return library{
		{"abs", vm.unary(math.Abs)},
		{"ceil", vm.unary(math.Ceil)},
		{"floor", vm.unary(math.Floor)},
		{"fmod", vm.function(vm.fmod)},
		{"frexp", vm.function(vm.frexp)},
		{"huge", lua.LNumber(math.Inf(1))},
		{"ldexp", vm.function(func(*lua.LState) int { return vm.pushNumber(math.Ldexp(vm.numberArg(1), vm.intArg(2))) })},
		{"max", vm.extreme(1)},
		{"min", vm.extreme(-1)},
		{"modf", vm.function(vm.modf)},
		{"pi", lua.LNumber(math.Pi)},
		{"pow", vm.function(vm.power)},
		{"sqrt", vm.unary(math.Sqrt)},
	}
}

func (vm *VM) unary(f func(float64) float64) lua.LValue {
	return vm.function(func(*lua.LState) int { return vm.pushNumber(f(vm.numberArg(1))) })
}

// extreme makes max for the sign 1, and min for -1.
func (vm *VM) extreme(sign float64) lua.LValue {
	return vm.function(func(l *lua.LState) int {
		best := vm.numberArg(1)
		for i := l.GetTop(); i > 1; i-- {
			if f := vm.numberArg(i); sign*f > sign*best {
				best = f
			}
		}
		return vm.pushNumber(best)
	})
}

func (vm *VM) fmod(*lua.LState) int {
	a, b := vm.numberArg(1), vm.numberArg(2)
	vm.spend(remainderCost(lua.LNumber(a), lua.LNumber(b)))
	return vm.pushNumber(math.Mod(a, b))
}

func (vm *VM) frexp(*lua.LState) int {
	fraction, exponent := math.Frexp(vm.numberArg(1))
	return vm.pushNumber(fraction) + vm.pushInt(exponent)
}

func (vm *VM) modf(*lua.LState) int {
	whole, fraction := math.Modf(vm.numberArg(1))
	if math.IsInf(whole, 0) {
		fraction = 0
	}
	return vm.pushNumber(whole) + vm.pushNumber(fraction)
}
