package sandbox

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// wideGap is the gap that is worth one allocation: gopher-lua fills it item by item, and leaves four times as much garbage.
const wideGap = 1024

// listIndex reports whether a key belongs to the slice of a table.
func listIndex(key lua.LValue) (int, bool) {
	n, ok := key.(lua.LNumber)
	if !ok || n < 1 || n > maxList || lua.LNumber(int(n)) != n {
		return 0, false
	}
	return int(n), true
}

// admitIndex charges for the gap that a store opens, and refuses a list that # could no longer measure.
func (vm *VM) admitIndex(t *lua.LTable, key lua.LNumber) {
	size := len(partsOf(t).array)
	switch {
	case key <= lua.LNumber(size+1) && key <= maxList:
	case key <= maxList:
		vm.spend((int(key) - size) / slotsPerInstruction)
		if parts := partsOf(t); int(key)-size > wideGap && t.Metatable == lua.LNil {
			parts.array = slices.Grow(parts.array, int(key)-size)
		}
	case key == maxList+1 && t.RawGetInt(maxList) != lua.LNil:
		vm.fail(message.New("a list holds at most 1,000,000 items", "eine Liste fasst höchstens 1.000.000 Einträge"))
	}
}

// trimList drops the nils at the end of a list, which # would otherwise walk each time, and returns its length.
func trimList(t *lua.LTable) int {
	parts := partsOf(t)
	for n := len(parts.array); n > 0 && parts.array[n-1] == lua.LNil; n-- {
		parts.array = parts.array[:n-1]
	}
	return len(parts.array)
}

// successor is Lua's next: the list in order, then the other keys in the order of their first use.
func (vm *VM) successor(t *lua.LTable, key lua.LValue) (lua.LValue, lua.LValue) {
	parts := partsOf(t)
	from := 0
	if index, inList := listIndex(key); inList || key == lua.LNil {
		if gap := slices.IndexFunc(parts.array[min(index, len(parts.array)):], isPresent); gap >= 0 {
			vm.spend(gap / slotsPerInstruction)
			return boxed(float64(index + gap + 1)), parts.array[index+gap]
		}
		vm.spend(max(len(parts.array)-index, 0) / slotsPerInstruction)
		vm.orderScratchKeys(t)
	} else if position, known := parts.k2i[key]; known {
		vm.spend(readCost(key) + sizeCost(t))
		from = position + 1
	} else {
		vm.fail(message.New("`next` was given a key that is not in the table",
			"`next` bekam einen Schlüssel, der nicht in der Tabelle steht"))
	}
	for _, key := range parts.keys[from:] {
		vm.spend(1 + readCost(key) + sizeCost(t))
		if value := t.RawGetH(key); value != lua.LNil {
			return key, value
		}
	}
	return lua.LNil, lua.LNil
}

// HasRemovedKeys reports whether a table remembers a key that it no longer has. If that comes back, it takes its old place.
func HasRemovedKeys(t *lua.LTable) bool {
	return slices.ContainsFunc(partsOf(t).keys, func(key lua.LValue) bool { return t.RawGetH(key) == lua.LNil })
}

func isPresent(v lua.LValue) bool { return v != lua.LNil }

// orderScratchKeys sorts the keys that a sealed table has gained. A removed key keeps its place, so a
// table that is filled and emptied again would otherwise show the order of an earlier call.
func (vm *VM) orderScratchKeys(t *lua.LTable) {
	parts := partsOf(t)
	if vm.sealed == nil || len(parts.keys) < 2 {
		return
	}
	sealed := vm.sealed.tables[t]
	if sealed == nil || len(parts.keys) <= len(sealed.entries) {
		return
	}
	kept := len(sealed.entries)
	slices.SortStableFunc(parts.keys[kept:], func(a, b lua.LValue) int {
		vm.spend(1 + readCost(a))
		return compareKeys(a, b)
	})
	for i, key := range parts.keys[kept:] {
		parts.k2i[key] = kept + i
	}
}

func compareKeys(a, b lua.LValue) int {
	switch {
	case a.Type() != b.Type():
		return cmp.Compare(a.Type(), b.Type())
	case a.Type() == lua.LTNumber:
		return cmp.Compare(lua.LVAsNumber(a), lua.LVAsNumber(b))
	case a.Type() == lua.LTString || a.Type() == lua.LTBool:
		return cmp.Compare(a.String(), b.String())
	}
	return 0
}
