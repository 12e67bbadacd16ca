package sandbox

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// snapshot is all that Lua could reach when it was sealed.
type snapshot struct {
	tables   map[*lua.LTable]*sealedTable
	upvalues map[*lua.Upvalue]*sealedUpvalue
	userdata map[*lua.LUserData]*path
	// written is what Lua has stored into since the last check, in that order.
	written []sealedThing
}

// sealedThing is a table or an upvalue, with the contents that it was sealed with.
type sealedThing interface {
	// difference is nil if it has those contents now.
	difference() *path
	restore()
}

type sealedTable struct {
	table     *lua.LTable
	metatable lua.LValue
	list      []lua.LValue
	entries   []entry
	path      *path
	written   bool
}

type entry struct{ key, value lua.LValue }

type sealedUpvalue struct {
	upvalue *lua.Upvalue
	value   lua.LValue
	path    *path
	written bool
}

// Seal ends loading. It records the tables, upvalues and userdata that can be reached from the globals,
// the loaded modules and the roots. From now on a new global or a new module is an error.
func (vm *VM) Seal(roots ...lua.LValue) {
	w := walk{seen: map[lua.LValue]bool{}, snapshot: &snapshot{
		tables: map[*lua.LTable]*sealedTable{}, upvalues: map[*lua.Upvalue]*sealedUpvalue{}, userdata: map[*lua.LUserData]*path{},
	}}
	w.reach(vm.L.G.Global, path{kind: globalsPath})
	for _, module := range entriesOf(&vm.modules.loaded) {
		w.reach(module.value, path{kind: modulePath, key: module.key})
	}
	w.finish()
	for _, root := range roots {
		w.reach(root, path{kind: rootPath})
	}
	w.finish()
	vm.sealed = w.snapshot
	vm.measureHeld()
}

// IsSealed reports whether a table or a userdata was there when the VM was sealed, and so is a constant.
func (vm *VM) IsSealed(v lua.LValue) bool {
	if vm.sealed == nil {
		return false
	}
	switch v := v.(type) {
	case *lua.LTable:
		return vm.sealed.tables[v] != nil
	case *lua.LUserData:
		return vm.sealed.userdata[v] != nil
	default:
		return false
	}
}

// HoldsState reports whether anything that was sealed is changed just now.
func (vm *VM) HoldsState() bool { return vm.sealed.firstChange() != nil }

// CheckSealed returns an *Error that names the first change since Seal, and undoes all changes.
func (vm *VM) CheckSealed() error {
	if vm.sealed == nil || len(vm.sealed.written) == 0 {
		return nil
	}
	changed := vm.sealed.firstChange()
	for _, thing := range vm.sealed.written {
		thing.restore()
	}
	vm.sealed.written = vm.sealed.written[:0]
	if changed != nil {
		vm.measureHeld()
		return changed.leak()
	}
	return nil
}

func (s *snapshot) firstChange() *path {
	if s == nil {
		return nil
	}
	for _, thing := range s.written {
		if changed := thing.difference(); changed != nil {
			return changed
		}
	}
	return nil
}

func (u *sealedUpvalue) difference() *path {
	if same(u.upvalue.Value(), u.value) {
		return nil
	}
	return u.path
}

func (u *sealedUpvalue) restore() {
	u.upvalue.SetValue(u.value)
	u.written = false
}

func (t *sealedTable) difference() *path {
	if t.table.Metatable != t.metatable {
		return &path{kind: metatablePath, parent: t.path}
	}
	for i := range max(len(t.list), trimList(t.table)) {
		if now := t.table.RawGetInt(i + 1); i < len(t.list) && !same(now, t.list[i]) || i >= len(t.list) && now != lua.LNil {
			return t.path.to(lua.LNumber(i + 1))
		}
	}
	for _, e := range t.entries {
		if !same(t.table.RawGetH(e.key), e.value) {
			return t.path.to(e.key)
		}
	}
	if now := entriesOf(t.table); len(now) > len(t.entries) {
		return t.path.to(now[len(t.entries)].key)
	}
	return nil
}

// restore gives the table its sealed contents, and no memory of removed keys.
func (t *sealedTable) restore() {
	t.written = false
	*t.table = lua.LTable{Metatable: t.metatable}
	partsOf(t.table).array = slices.Clone(t.list)
	for _, e := range t.entries {
		t.table.RawSetH(e.key, e.value)
	}
}

// same is raw equality under which NaN equals itself.
func same(a, b lua.LValue) bool { return a == b || isNaN(a) && isNaN(b) }

func isNaN(v lua.LValue) bool {
	n, ok := v.(lua.LNumber)
	return ok && math.IsNaN(float64(n))
}

// entriesOf lists what a table holds outside its list, in order.
func entriesOf(t *lua.LTable) []entry {
	keys := partsOf(t).keys
	entries := make([]entry, 0, len(keys))
	for _, key := range keys {
		if value := t.RawGetH(key); value != lua.LNil {
			entries = append(entries, entry{key, value})
		}
	}
	return entries
}

// walk takes a snapshot breadth first, so that each thing is named by a shortest path.
type walk struct {
	*snapshot
	seen  map[lua.LValue]bool
	queue []reached
}

type reached struct {
	value lua.LValue
	path  *path
}

func (w *walk) reach(v lua.LValue, by path) {
	switch v.(type) {
	case *lua.LTable, *lua.LFunction, *lua.LUserData:
		if !w.seen[v] {
			w.seen[v] = true
			w.queue = append(w.queue, reached{v, new(by)})
		}
	}
}

func (w *walk) finish() {
	for i := 0; i < len(w.queue); i++ { //nolint:intrange // the queue grows as it is worked off
		at := w.queue[i].path
		switch v := w.queue[i].value.(type) {
		case *lua.LTable:
			w.table(v, at)
		case *lua.LFunction:
			w.function(v, at)
		case *lua.LUserData:
			w.userdata[v] = at
		}
	}
	w.queue = nil
}

func (w *walk) table(t *lua.LTable, at *path) {
	trimList(t)
	sealed := &sealedTable{table: t, metatable: t.Metatable, list: slices.Clone(partsOf(t).array), entries: entriesOf(t), path: at}
	if len(sealed.entries) != len(partsOf(t).keys) {
		sealed.restore()
	}
	w.tables[t] = sealed
	w.reach(t.Metatable, path{kind: metatablePath, parent: at})
	for i, item := range sealed.list {
		w.reach(item, path{kind: keyPath, parent: at, key: lua.LNumber(i + 1)})
	}
	for _, e := range sealed.entries {
		w.reach(e.key, path{kind: rootPath})
		w.reach(e.value, path{kind: keyPath, parent: at, key: e.key})
	}
}

func (w *walk) function(fn *lua.LFunction, at *path) {
	for i, upvalue := range fn.Upvalues {
		if w.upvalues[upvalue] != nil {
			continue
		}
		by := at
		if !fn.IsG {
			by = &path{kind: localPath, key: lua.LString(fn.Proto.DbgUpvalues[i]), function: fn.Proto}
		}
		w.upvalues[upvalue] = &sealedUpvalue{upvalue: upvalue, value: upvalue.Value(), path: by}
		w.reach(upvalue.Value(), *by)
	}
}
