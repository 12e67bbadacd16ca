package sandbox

import lua "github.com/yuin/gopher-lua"

// gopher-lua keeps every whole key below lua.MaxArrayIndex in a table's slice and fills the gaps, so that
// t[60000000] = 1 takes a gigabyte. That setting belongs to the whole process. The sandbox therefore keeps
// the sparse keys, those beyond a list's limit, in the table's map, and does each access to one itself.

func isSparse(key lua.LValue) bool {
	n, ok := key.(lua.LNumber)
	return ok && n > maxList && n < lua.LNumber(lua.MaxArrayIndex) && lua.LNumber(int(n)) == n
}

func rawGet(t *lua.LTable, key lua.LValue) lua.LValue {
	if isSparse(key) {
		return t.RawGetH(key)
	}
	return t.RawGet(key)
}

func (vm *VM) rawSet(t *lua.LTable, key, value lua.LValue) {
	if !isSparse(key) {
		vm.L.RawSet(t, key, value)
		return
	}
	if parts := partsOf(t); parts.array == nil {
		parts.array = []lua.LValue{} // without one, LTable.Next starts over at such a key
	}
	t.RawSetH(key, value)
	vm.sparseWatch = 1 << lua.OP_GETTABLE
	vm.watched |= vm.sparseWatch
}

// index is object[key].
func (vm *VM) index(object, key lua.LValue) lua.LValue {
	t, handler := follow(object, key, "__index")
	switch {
	case t == nil:
		return vm.L.GetTable(handler, key)
	case handler == lua.LNil:
		return rawGet(t, key)
	}
	return vm.apply(handler, t, key)
}

// assign is object[key] = value.
func (vm *VM) assign(object, key, value lua.LValue) {
	t, handler := follow(object, key, "__newindex")
	switch {
	case t == nil:
		vm.L.SetTable(handler, key, value)
	case handler == lua.LNil:
		vm.rawSet(t, key, value)
	default:
		vm.apply(handler, t, key, value)
	}
}

// follow walks a chain of __index or __newindex tables to the one that answers for a key, and returns it with
// its function or LNil. If the chain leaves the tables or is too long, it returns nil and what gopher-lua is to go on with.
func follow(object, key lua.LValue, event string) (*lua.LTable, lua.LValue) {
	next := object
	for range lua.MaxTableGetLoop {
		t := asTable(next)
		if t == nil {
			return nil, next
		}
		if rawGet(t, key) != lua.LNil {
			return t, lua.LNil
		}
		if next = metamethod(t, event); next == lua.LNil || next.Type() == lua.LTFunction {
			return t, next
		}
	}
	return nil, object
}

// divert makes the instruction that is about to index the table in a register do so through index or assign.
// It puts a proxy in the table's place, whose metamethods put the table back first.
func (vm *VM) divert(register int) {
	slot := vm.in.currentFrame.LocalBase + register
	if asTable(vm.in.reg.array[slot]) == nil {
		return
	}
	if vm.proxy.object == nil {
		vm.proxy.object = &lua.LUserData{Metatable: vm.newTable(library{
			{"__index", vm.function(vm.indexByProxy)},
			{"__newindex", vm.function(vm.assignByProxy)},
		})}
	}
	vm.proxy.slot, vm.proxy.table = slot, vm.in.reg.array[slot]
	vm.in.reg.array[slot] = vm.proxy.object
}

// proxy stands in for a table during one instruction.
type proxy struct {
	object *lua.LUserData
	table  lua.LValue
	slot   int
}

func (vm *VM) restoreDiverted() lua.LValue {
	table := vm.proxy.table
	vm.in.reg.array[vm.proxy.slot], vm.proxy.table = table, nil
	return table
}

func (vm *VM) indexByProxy(l *lua.LState) int {
	return vm.push(vm.index(vm.restoreDiverted(), l.Get(2)))
}

func (vm *VM) assignByProxy(l *lua.LState) int {
	table, value := vm.restoreDiverted(), l.Get(3)
	if value == vm.proxy.object {
		value = table
	}
	vm.assign(table, l.Get(2), value)
	return 0
}
