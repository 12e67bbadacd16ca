package sandbox

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// concat is a chain of `..`. Like Lua it works from the right, and joins each run of strings at once.
func (vm *VM) concat(l *lua.LState) int {
	for last := l.GetTop(); last > 1; last = l.GetTop() {
		first := last + 1
		for first > 1 && lua.LVCanConvToString(l.Get(first-1)) {
			first--
		}
		var result lua.LValue
		if first < last {
			result = vm.join(first, last)
		} else {
			first = last - 1
			result = vm.concatObjects(l.Get(first), l.Get(last))
		}
		l.SetTop(first - 1)
		l.Push(result)
	}
	return 1
}

// join concatenates the strings and numbers between two places on the stack.
func (vm *VM) join(first, last int) lua.LValue {
	parts, size := make([]string, 0, 8), 0
	for i := first; i <= last; i++ {
		part := vm.stringArg(i)
		parts, size = append(parts, part), size+len(part)
	}
	vm.reserve(size)
	return lua.LString(strings.Join(parts, ""))
}

func (vm *VM) concatObjects(a, b lua.LValue) lua.LValue {
	if handler := binaryMetamethod(a, b, "__concat"); handler != lua.LNil {
		return vm.apply(handler, a, b)
	}
	culprit := a
	if lua.LVCanConvToString(a) {
		culprit = b
	}
	panic(vm.errorHere(message.New("`..` joins strings and numbers, not %s; `tostring` makes a string of anything",
		"`..` verbindet Zeichenketten und Zahlen, nicht %s; `tostring` macht aus allem eine Zeichenkette", kindOf(culprit))))
}

func binaryMetamethod(a, b lua.LValue, event string) lua.LValue {
	if handler := metamethod(a, event); handler != lua.LNil {
		return handler
	}
	return metamethod(b, event)
}

// power is `^` and math.pow.
func (vm *VM) power(l *lua.LState) int {
	a, b := l.Get(1), l.Get(2)
	if handler := binaryMetamethod(a, b, "__pow"); handler != lua.LNil {
		return vm.push(vm.apply(handler, a, b))
	}
	base, baseOK := vm.toNumber(a)
	exponent, exponentOK := vm.toNumber(b)
	if !baseOK || !exponentOK {
		vm.fail(badArithmetic(kindOf(a), kindOf(b)))
	}
	if exponent != math.Trunc(exponent) {
		vm.fail(message.New(
			"an exponent must be a whole number, since other powers differ between machines; for a root use `math.sqrt`",
			"ein Exponent muss ganzzahlig sein, weil andere Potenzen je nach Rechner abweichen; für eine Wurzel nimm `math.sqrt`"))
	}
	vm.spend(callCost)
	return vm.pushNumber(math.Pow(base, exponent))
}

// extend ends a table constructor: it stores its further arguments behind the given number of items.
func (vm *VM) extend(l *lua.LState) int {
	t, items := vm.tableArg(1), vm.intArg(2)
	vm.spend(l.GetTop())
	for i := 3; i <= l.GetTop(); i++ {
		t.RawSetInt(items+i-2, l.Get(i))
	}
	return vm.push(t)
}
