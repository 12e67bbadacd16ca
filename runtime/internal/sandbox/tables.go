package sandbox

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// tables reads and writes Lua's tables for library functions, and for the instructions that gopher-lua cannot be left with.
type tables struct {
	arguments
	barrier *Barrier
	// proxy stands in for a table during one instruction, in a slot of the registry; see divert.
	proxy    *lua.LUserData
	diverted lua.LValue
	slot     int
}

func asTable(v lua.LValue) *lua.LTable {
	t, _ := v.(*lua.LTable)
	return t
}

// metamethod returns a field of the metatable of a table or userdata, or nil.
func metamethod(v lua.LValue, event string) lua.LValue {
	var metatable *lua.LTable
	switch v := v.(type) {
	case *lua.LTable:
		metatable = asTable(v.Metatable)
	case *lua.LUserData:
		metatable = asTable(v.Metatable)
	}
	if metatable == nil {
		return lua.LNil
	}
	return metatable.RawGetString(event)
}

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

// admitKey charges for the gap that a store opens, and refuses a list that # could no longer measure.
func (b *Budget) admitKey(t *lua.LTable, k lua.LValue) {
	key, isNumber := k.(lua.LNumber)
	size := len(partsOf(t).array)
	switch {
	case !isNumber || key <= lua.LNumber(size+1) && key <= maxList:
	case key <= maxList:
		b.spend((int(key) - size) / slotsPerInstruction)
		if parts := partsOf(t); int(key)-size > wideGap && t.Metatable == lua.LNil {
			parts.array = slices.Grow(parts.array, int(key)-size)
		}
	case key == maxList+1 && t.RawGetInt(maxList) != lua.LNil:
		b.in.fail(message.New("a list holds at most 1,000,000 items", "eine Liste fasst höchstens 1.000.000 Einträge"))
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
func (ts *tables) successor(t *lua.LTable, key lua.LValue) (lua.LValue, lua.LValue) {
	parts := partsOf(t)
	from := 0
	if index, inList := listIndex(key); inList || key == lua.LNil {
		if gap := slices.IndexFunc(parts.array[min(index, len(parts.array)):], func(v lua.LValue) bool { return v != lua.LNil }); gap >= 0 {
			ts.spend(gap / slotsPerInstruction)
			return boxed(float64(index + gap + 1)), parts.array[index+gap]
		}
		ts.spend(max(len(parts.array)-index, 0) / slotsPerInstruction)
		ts.orderScratchKeys(t)
	} else if position, known := parts.k2i[key]; known {
		ts.spend(readCost(key) + sizeCost(t))
		from = position + 1
	} else {
		ts.in.fail(message.New("`next` was given a key that is not in the table",
			"`next` bekam einen Schlüssel, der nicht in der Tabelle steht"))
	}
	for _, key := range parts.keys[from:] {
		ts.spend(1 + readCost(key) + sizeCost(t))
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

// orderScratchKeys sorts the keys that a sealed table has gained. A removed key keeps its place, so a
// table that is filled and emptied again would otherwise show the order of an earlier call.
func (ts *tables) orderScratchKeys(t *lua.LTable) {
	parts, sealed := partsOf(t), ts.barrier.tables[t]
	if sealed == nil || len(parts.keys) < 2 || len(parts.keys) <= len(sealed.entries) {
		return
	}
	kept := len(sealed.entries)
	slices.SortStableFunc(parts.keys[kept:], func(a, b lua.LValue) int {
		ts.spend(1 + readCost(a))
		return compareKeys(a, b)
	})
	for i, key := range parts.keys[kept:] {
		parts.k2i[key] = kept + i
	}
}

func compareKeys(a, b lua.LValue) int {
	if kind := a.Type(); kind == b.Type() && (kind == lua.LTString || kind == lua.LTBool) {
		return cmp.Compare(a.String(), b.String())
	}
	x, _ := a.(lua.LNumber)
	y, _ := b.(lua.LNumber)
	return cmp.Or(cmp.Compare(a.Type(), b.Type()), cmp.Compare(x, y))
}

func (ts *tables) store(t *lua.LTable, key, value lua.LValue) {
	ts.admitKey(t, key)
	ts.spend(readCost(key) + sizeCost(t))
	ts.barrier.beforeWriting(t)
	ts.rawSet(t, key, value)
}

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

func (ts *tables) rawSet(t *lua.LTable, key, value lua.LValue) {
	if !isSparse(key) {
		ts.L.RawSet(t, key, value)
		return
	}
	if parts := partsOf(t); parts.array == nil {
		parts.array = []lua.LValue{} // without one, LTable.Next starts over at such a key
	}
	t.RawSetH(key, value)
	ts.sparseWatch = 1 << lua.OP_GETTABLE
	ts.watched |= ts.sparseWatch
}

// index is object[key].
func (ts *tables) index(object, key lua.LValue) lua.LValue {
	t, handler := follow(object, key, "__index")
	switch {
	case t == nil:
		return ts.L.GetTable(handler, key)
	case handler == lua.LNil:
		return rawGet(t, key)
	}
	return ts.apply(handler, t, key)
}

// assign is object[key] = value.
func (ts *tables) assign(object, key, value lua.LValue) {
	t, handler := follow(object, key, "__newindex")
	switch {
	case t == nil:
		ts.L.SetTable(handler, key, value)
	case handler == lua.LNil:
		ts.rawSet(t, key, value)
	default:
		ts.apply(handler, t, key, value)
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
func (ts *tables) divert(register int) {
	slot := ts.in.currentFrame.LocalBase + register
	if asTable(ts.in.reg.array[slot]) == nil {
		return
	}
	if ts.proxy == nil {
		ts.proxy = &lua.LUserData{Metatable: ts.newTable(library{"__index": ts.indexByProxy, "__newindex": ts.assignByProxy})}
	}
	ts.slot, ts.diverted, ts.in.reg.array[slot] = slot, ts.in.reg.array[slot], ts.proxy
}

func (ts *tables) restoreDiverted() (table lua.LValue) {
	table, ts.in.reg.array[ts.slot], ts.diverted = ts.diverted, ts.diverted, nil
	return table
}

func (ts *tables) indexByProxy(l *lua.LState) int {
	return ts.push(ts.index(ts.restoreDiverted(), l.Get(2)))
}

func (ts *tables) assignByProxy(l *lua.LState) int {
	table, value := ts.restoreDiverted(), l.Get(3)
	if value == ts.proxy {
		value = table
	}
	ts.assign(table, l.Get(2), value)
	return 0
}
