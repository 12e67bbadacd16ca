package sandbox

import (
	"cmp"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Barrier knows all that Lua could reach when it was sealed. Every store by Lua passes through it first,
// so that it has to compare only what was written. Before the seal it knows nothing.
type Barrier struct {
	in          *interpreter
	beforeWrite func() error

	tables   map[*lua.LTable]*sealedTable
	upvalues map[*lua.Upvalue]*sealedUpvalue
	// paths has the userdata and, only during seal, the tables and functions.
	paths map[lua.LValue]*path
	// written is what Lua has stored into since the last check, in that order.
	written []sealedThing
	// unvisited is the queue of seal.
	unvisited []lua.LValue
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

func (b *Barrier) beforeWriting(t *lua.LTable) {
	if sealed := b.tables[t]; sealed != nil {
		b.noteWrite(sealed, &sealed.written)
	}
}

func (b *Barrier) beforeWritingUpvalue(upvalue *lua.Upvalue) {
	if sealed := b.upvalues[upvalue]; sealed != nil {
		b.noteWrite(sealed, &sealed.written)
	}
}

func (b *Barrier) noteWrite(thing sealedThing, noted *bool) {
	if err := b.beforeWrite(); err != nil {
		panic(b.in.locate(err))
	}
	if !*noted {
		*noted, b.written = true, append(b.written, thing)
	}
}

// IsSealed reports whether a table or a userdata was there when the VM was sealed, and so is a constant.
func (b *Barrier) IsSealed(v lua.LValue) bool {
	return b.tables[asTable(v)] != nil || b.paths[v] != nil
}

// RefuseChange raises if a userdata is sealed. A host calls it before a change that could not be undone.
func (b *Barrier) RefuseChange(data *lua.LUserData) {
	if sealed := b.paths[data]; sealed != nil {
		b.in.fail(sealed.leak().Message)
	}
}

// HoldsState reports whether anything that was sealed is changed just now.
func (b *Barrier) HoldsState() bool { return b.firstChange() != nil }

func (b *Barrier) firstChange() *path {
	for _, thing := range b.written {
		if changed := thing.difference(); changed != nil {
			return changed
		}
	}
	return nil
}

// undo puts back all that was written, and returns the first change, or nil.
func (b *Barrier) undo() *path {
	changed := b.firstChange()
	for _, thing := range b.written {
		thing.restore()
	}
	b.written = b.written[:0]
	return changed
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
		return t.path.to(nil)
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
func same(a, b lua.LValue) bool {
	x, isNumber := a.(lua.LNumber)
	y, alsoNumber := b.(lua.LNumber)
	return a == b || isNumber && alsoNumber && cmp.Compare(x, y) == 0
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

// seal records what can be reached. It goes breadth first, so that each thing is named by a shortest path.
func (b *Barrier) seal(globals, modules *lua.LTable, roots []lua.LValue) {
	b.tables, b.upvalues, b.paths = map[*lua.LTable]*sealedTable{}, map[*lua.Upvalue]*sealedUpvalue{}, map[lua.LValue]*path{}
	b.reach(globals, path{root: globalsRoot})
	for _, module := range entriesOf(modules) {
		b.reach(module.value, path{root: moduleRoot(module.key.String())})
	}
	b.visitReached()
	for _, root := range roots {
		b.reach(root, path{root: declarationRoot})
	}
	b.visitReached()
	maps.DeleteFunc(b.paths, func(v lua.LValue, _ *path) bool { return v.Type() != lua.LTUserData })
	b.unvisited, b.written = nil, nil
}

func (b *Barrier) reach(v lua.LValue, by path) {
	switch v.(type) {
	case *lua.LTable, *lua.LFunction, *lua.LUserData:
		if b.paths[v] == nil {
			b.paths[v], b.unvisited = new(by), append(b.unvisited, v)
		}
	}
}

func (b *Barrier) visitReached() {
	for ; len(b.unvisited) > 0; b.unvisited = b.unvisited[1:] {
		switch v := b.unvisited[0].(type) {
		case *lua.LTable:
			b.sealTable(v, b.paths[v])
		case *lua.LFunction:
			b.sealUpvalues(v, b.paths[v])
		}
	}
}

func (b *Barrier) sealTable(t *lua.LTable, at *path) {
	trimList(t)
	sealed := &sealedTable{table: t, metatable: t.Metatable, list: slices.Clone(partsOf(t).array), entries: entriesOf(t), path: at}
	if len(sealed.entries) != len(partsOf(t).keys) {
		sealed.restore()
	}
	b.tables[t] = sealed
	b.reach(t.Metatable, path{parent: at})
	for i, item := range sealed.list {
		b.reach(item, path{parent: at, key: lua.LNumber(i + 1)})
	}
	for _, e := range sealed.entries {
		b.reach(e.key, path{root: declarationRoot})
		b.reach(e.value, path{parent: at, key: e.key})
	}
}

func (b *Barrier) sealUpvalues(fn *lua.LFunction, at *path) {
	for i, upvalue := range fn.Upvalues {
		if b.upvalues[upvalue] != nil {
			continue
		}
		by := at
		if !fn.IsG {
			by = &path{root: localRoot(fn.Proto, i)}
		}
		b.upvalues[upvalue] = &sealedUpvalue{upvalue: upvalue, value: upvalue.Value(), path: by}
		b.reach(upvalue.Value(), *by)
	}
}
