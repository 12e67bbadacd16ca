package sandbox

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// fingerprinter is the Value of a userdata that can change.
type fingerprinter interface{ Fingerprint() string }

// snapshot is all that Lua could reach when it was sealed.
type snapshot struct {
	tables    []sealedTable
	upvalues  []sealedUpvalue
	userdata  []sealedUserdata
	keyCounts map[*lua.LTable]int
}

type sealedTable struct {
	table     *lua.LTable
	metatable lua.LValue
	list      []lua.LValue
	entries   []entry
	path      *path
}

type entry struct{ key, value lua.LValue }

type sealedUpvalue struct {
	upvalue *lua.Upvalue
	value   lua.LValue
	path    *path
}

type sealedUserdata struct {
	value       fingerprinter
	fingerprint string
	path        *path
}

// Seal ends loading. It records the tables, upvalues and userdata that can be reached from the globals,
// the loaded modules and the roots. From now on a new global or a new module is an error.
// A userdata is compared only if its Value has a method Fingerprint() string.
func (vm *VM) Seal(roots ...lua.LValue) {
	w := walk{snapshot: &snapshot{keyCounts: map[*lua.LTable]int{}}, seen: map[any]bool{}}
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

// IsSealed reports whether a table was there when the VM was sealed, and so is a constant.
func (vm *VM) IsSealed(table *lua.LTable) bool {
	if vm.sealed == nil {
		return false
	}
	_, sealed := vm.sealed.keyCounts[table]
	return sealed
}

// CheckSealed returns an *Error that names the first change since Seal, and undoes all changes to tables
// and upvalues. A changed userdata cannot be restored, and is reported once.
func (vm *VM) CheckSealed() error {
	if vm.sealed == nil {
		return nil
	}
	if changed := vm.sealed.restore(); changed != nil {
		vm.measureHeld()
		return changed.leak()
	}
	return nil
}

// restore returns the first thing that it found changed, or nil.
func (s *snapshot) restore() (first *path) {
	note := func(changed *path) {
		if first == nil {
			first = changed
		}
	}
	for i := range s.tables {
		if t := &s.tables[i]; !t.untouched() {
			note(t.difference())
			t.rebuild()
		}
	}
	for _, u := range s.upvalues {
		if !same(u.upvalue.Value(), u.value) {
			note(u.path)
			u.upvalue.SetValue(u.value)
		}
	}
	for i := range s.userdata {
		u := &s.userdata[i]
		if now := u.value.Fingerprint(); now != u.fingerprint {
			note(u.path)
			u.fingerprint = now
		}
	}
	return first
}

func (t *sealedTable) untouched() bool {
	parts := partsOf(t.table)
	if t.table.Metatable != t.metatable || len(parts.keys) != len(t.entries) || !slices.EqualFunc(parts.array, t.list, same) {
		return false
	}
	for _, e := range t.entries {
		if !same(t.table.RawGetH(e.key), e.value) {
			return false
		}
	}
	return true
}

// difference is nil for a table that was changed and changed back.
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

// rebuild gives the table its sealed contents, and no memory of removed keys.
func (t *sealedTable) rebuild() {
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
	seen  map[any]bool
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
			if value, ok := v.Value.(fingerprinter); ok {
				w.userdata = append(w.userdata, sealedUserdata{value, value.Fingerprint(), at})
			}
		}
	}
	w.queue = nil
}

func (w *walk) table(t *lua.LTable, at *path) {
	trimList(t)
	sealed := sealedTable{t, t.Metatable, slices.Clone(partsOf(t).array), entriesOf(t), at}
	if len(sealed.entries) != len(partsOf(t).keys) {
		sealed.rebuild()
	}
	w.tables = append(w.tables, sealed)
	w.keyCounts[t] = len(sealed.entries)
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
		if w.seen[upvalue] {
			continue
		}
		w.seen[upvalue] = true
		by := at
		if !fn.IsG {
			by = &path{kind: localPath, key: lua.LString(fn.Proto.DbgUpvalues[i]), function: fn.Proto}
		}
		w.upvalues = append(w.upvalues, sealedUpvalue{upvalue, upvalue.Value(), by})
		w.reach(upvalue.Value(), *by)
	}
}
