package sandbox

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

const (
	printCost = 200
	// messageLength is how many bytes of a Lua error's text are kept.
	messageLength = 2000
)

func (vm *VM) globals(strs *lua.LTable) library {
	next := vm.function(vm.next)
	return library{
		{"_VERSION", lua.LString(lua.LuaVersion)},
		{"assert", vm.function(vm.assert)},
		{"error", vm.function(vm.raiseValue)},
		{"getmetatable", vm.function(vm.getmetatable)},
		{"ipairs", vm.iteration(vm.function(vm.nextItem), boxed(0))},
		{"math", vm.newLibrary("math", vm.mathLibrary())},
		{"next", next},
		{"pairs", vm.iteration(next, lua.LNil)},
		{"print", vm.function(vm.print)},
		{"rawequal", vm.function(vm.rawequal)},
		{"rawget", vm.function(vm.rawget)},
		{"rawset", vm.function(vm.rawset)},
		{"require", vm.function(vm.require)},
		{"select", vm.function(vm.selectArguments)},
		{"setmetatable", vm.function(vm.setmetatable)},
		{"string", strs},
		{"table", vm.newTable(vm.tableLibrary())},
		{"tonumber", vm.function(vm.tonumber)},
		{"tostring", vm.function(func(*lua.LState) int { return vm.pushString(vm.display(vm.anyArg(1))) })},
		{"type", vm.typeFunction()},
		{"unpack", vm.function(vm.unpack)},
	}
}

func (vm *VM) assert(l *lua.LState) int {
	switch {
	case lua.LVAsBool(vm.anyArg(1)):
	case l.Get(2) == lua.LNil:
		vm.fail(message.New("an assertion failed", "eine Zusicherung (`assert`) gilt nicht"))
	default:
		vm.fail(vm.errorText(l.Get(2)))
	}
	return l.GetTop()
}

func (vm *VM) raiseValue(l *lua.LState) int { panic(vm.errorHere(vm.errorText(l.Get(1)))) }

// errorText takes a table { en = ..., de = ... } as a message in both languages.
func (vm *VM) errorText(v lua.LValue) message.Text {
	en, de := v, v
	if t := asTable(v); t != nil && t.RawGetString("en") != lua.LNil {
		if en, de = t.RawGetString("en"), t.RawGetString("de"); de == lua.LNil {
			de = en
		}
	}
	return message.Text{En: excerpt(vm.display(en), messageLength), De: excerpt(vm.display(de), messageLength)}
}

// display is tostring. It shows no address.
func (vm *VM) display(v lua.LValue) string {
	if handler := metamethod(v, "__tostring"); handler != lua.LNil {
		if v = vm.apply(handler, v); !lua.LVCanConvToString(v) {
			vm.fail(message.New("`__tostring` must return a string, not %s",
				"`__tostring` muss eine Zeichenkette zurückgeben, nicht %s", kindOf(v)))
		}
	}
	if text, ok := vm.toText(v); ok {
		return text
	}
	if v.Type() == lua.LTBool {
		return v.String()
	}
	return v.Type().String()
}

func (vm *VM) print(l *lua.LState) int {
	line := buffer{vm: vm}
	for i := 1; i <= l.GetTop(); i++ {
		if i > 1 {
			line.add("\t")
		}
		line.add(vm.display(l.Get(i)))
	}
	vm.spend(printCost + line.text.Len())
	if vm.options.Print != nil {
		vm.options.Print(line.text.String())
	}
	return 0
}

func (vm *VM) typeFunction() lua.LValue {
	var names [lua.LTChannel + 1]lua.LValue
	for kind := range names {
		names[kind] = lua.LString(lua.LValueType(kind).String())
	}
	return vm.function(func(*lua.LState) int { return vm.push(names[vm.anyArg(1).Type()]) })
}

func (vm *VM) tonumber(l *lua.LState) int {
	base := vm.optionalInt(2, 10)
	if base == 10 {
		if f, ok := vm.toNumber(vm.anyArg(1)); ok {
			return vm.pushNumber(f)
		}
		return vm.push(lua.LNil)
	}
	if base < 2 || base > 36 {
		vm.badArgument(2, message.New("a base from 2 to 36", "eine Basis von 2 bis 36"))
	}
	digits := strings.ToLower(strings.Trim(vm.stringArg(1), spaces))
	vm.spend(coercionCost(l.Get(1)))
	if base == 16 {
		digits = strings.TrimPrefix(digits, "0x")
	}
	n, err := strconv.ParseInt(digits, base, 64)
	if err != nil {
		return vm.push(lua.LNil)
	}
	return vm.pushNumber(float64(n))
}

// iteration makes pairs or ipairs.
func (vm *VM) iteration(step, start lua.LValue) lua.LValue {
	return vm.function(func(*lua.LState) int { return vm.push(step, vm.tableArg(1), start) })
}

func (vm *VM) next(l *lua.LState) int {
	key, value := vm.successor(vm.tableArg(1), l.Get(2))
	if key == lua.LNil {
		return vm.push(key)
	}
	return vm.push(key, value)
}

func (vm *VM) nextItem(*lua.LState) int {
	index := vm.numberArg(2) + 1
	if index >= 1 && index <= maxList {
		if item := vm.tableArg(1).RawGetInt(int(index)); item != lua.LNil {
			return vm.push(boxed(index), item)
		}
	}
	return 0
}

func (vm *VM) selectArguments(l *lua.LState) int {
	count := l.GetTop() - 1
	if l.Get(1) == lua.LString("#") {
		return vm.pushInt(count)
	}
	n := vm.intArg(1)
	if n < 0 {
		n += count + 1
	}
	if n < 1 {
		vm.badArgument(1, message.New("the position of an argument", "die Position eines Arguments"))
	}
	return max(count-n+1, 0)
}

func (vm *VM) unpack(l *lua.LState) int {
	t := vm.tableArg(1)
	first, last := vm.optionalInt(2, 1), vm.optionalInt(3, trimList(t))
	vm.reserveResults(last - first + 1)
	for i := first; i <= last; i++ {
		l.Push(rawGet(t, lua.LNumber(i)))
	}
	return max(last-first+1, 0)
}

func (vm *VM) rawequal(*lua.LState) int {
	a, b := vm.anyArg(1), vm.anyArg(2)
	vm.spend(min(readCost(a), readCost(b)))
	return vm.push(lua.LBool(a == b))
}

func (vm *VM) rawget(*lua.LState) int {
	t, key := vm.tableArg(1), vm.anyArg(2)
	vm.spend(readCost(key) + sizeCost(t))
	return vm.push(rawGet(t, key))
}

func (vm *VM) rawset(*lua.LState) int {
	t := vm.tableArg(1)
	vm.store(t, vm.anyArg(2), vm.anyArg(3))
	return vm.push(t)
}

func (vm *VM) store(t *lua.LTable, key, value lua.LValue) {
	if index, ok := key.(lua.LNumber); ok {
		vm.admitIndex(t, index)
	}
	vm.spend(readCost(key) + sizeCost(t))
	vm.beforeWriting(t)
	vm.rawSet(t, key, value)
}

// getmetatable gives false for strings and userdata, whose metatables belong to the host.
func (vm *VM) getmetatable(l *lua.LState) int {
	v := vm.anyArg(1)
	if v.Type() == lua.LTString || v.Type() == lua.LTUserData {
		return vm.push(lua.LFalse)
	}
	return vm.push(l.GetMetatable(v))
}

func (vm *VM) setmetatable(*lua.LState) int {
	t, metatable := vm.tableArg(1), vm.anyArg(2)
	if metatable != lua.LNil {
		vm.tableArg(2)
	}
	if metamethod(t, "__metatable") != lua.LNil {
		vm.fail(message.New("the metatable of this table is protected", "die Metatabelle dieser Tabelle ist geschützt"))
	}
	vm.beforeWriting(t)
	t.Metatable = metatable
	return vm.push(t)
}
