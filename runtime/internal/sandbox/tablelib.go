package sandbox

import (
	"slices"
	"sort"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

func (vm *VM) tableLibrary() library {
	return library{
		{"concat", vm.function(vm.joinItems)},
		{"getn", vm.function(func(*lua.LState) int { return vm.pushInt(trimList(vm.tableArg(1))) })},
		{"insert", vm.function(vm.insert)},
		{"maxn", vm.function(vm.maxn)},
		{"remove", vm.function(vm.remove)},
		{"sort", vm.function(vm.sort)},
	}
}

func (vm *VM) joinItems(l *lua.LState) int {
	t, separator := vm.tableArg(1), ""
	if l.Get(2) != lua.LNil {
		separator = vm.stringArg(2)
	}
	first, last := vm.optionalInt(3, 1), vm.optionalInt(4, trimList(t))
	joined := buffer{vm: vm}
	for i := first; i <= last; i++ {
		item := rawGet(t, lua.LNumber(i))
		text, ok := vm.toText(item)
		if !ok {
			vm.fail(message.New("`table.concat` joins strings and numbers, but item %d is %s",
				"`table.concat` verbindet Zeichenketten und Zahlen, aber Eintrag %d ist %s", i, kindOf(item)))
		}
		if i > first {
			joined.add(separator)
		}
		joined.add(text)
	}
	return vm.pushString(joined.text.String())
}

func (vm *VM) insert(l *lua.LState) int {
	t := vm.tableArg(1)
	end := trimList(t) + 1
	position, value := end, vm.anyArg(2)
	switch l.GetTop() {
	case 2:
	case 3:
		position, value = vm.intArg(2), l.Get(3)
	default:
		vm.fail(message.New("`table.insert` takes two or three arguments", "`table.insert` nimmt zwei oder drei Argumente"))
	}
	if position < 1 {
		vm.badArgument(2, message.New("at least 1", "mindestens 1"))
	}
	vm.store(t, boxed(float64(max(position, end))), value)
	if position < end {
		vm.spend((end - position) / (4 * slotsPerInstruction))
		list := partsOf(t).array
		copy(list[position:], list[position-1:])
		list[position-1] = value
	}
	return 0
}

func (vm *VM) remove(*lua.LState) int {
	t := vm.tableArg(1)
	size := trimList(t)
	position := vm.optionalInt(2, size)
	if position < 1 || position > size {
		return 0
	}
	vm.spend((size - position) / (4 * slotsPerInstruction))
	vm.beforeWriting(t)
	return vm.push(t.Remove(position))
}

func (vm *VM) maxn(*lua.LState) int {
	t := vm.tableArg(1)
	highest := lua.LNumber(trimList(t))
	vm.spend(len(partsOf(t).keys))
	for _, key := range partsOf(t).keys {
		if n, ok := key.(lua.LNumber); ok && n > highest && t.RawGetH(key) != lua.LNil {
			highest = n
		}
	}
	return vm.push(highest)
}

// sort is stable. It sorts a copy, since the comparison may change the table.
func (vm *VM) sort(l *lua.LState) int {
	t, less := vm.tableArg(1), l.Get(2)
	if less != lua.LNil && less.Type() != lua.LTFunction {
		vm.badArgument(2, kindNamed("function"))
	}
	vm.spend(callCost + trimList(t))
	items, holder := slices.Clone(partsOf(t).array), l.CreateTable(0, 0)
	partsOf(holder).array = items
	l.Push(holder) // for a census to find
	sort.SliceStable(items, func(i, j int) bool {
		if less != lua.LNil {
			return lua.LVAsBool(vm.apply(less, items[i], items[j]))
		}
		vm.spend(callCost + min(readCost(items[i]), readCost(items[j])))
		return l.LessThan(items[i], items[j])
	})
	if slices.EqualFunc(items, partsOf(t).array, same) {
		return 0
	}
	vm.beforeWriting(t)
	for i, item := range items {
		t.RawSetInt(i+1, item)
	}
	return 0
}
