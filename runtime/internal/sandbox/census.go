package sandbox

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// What things take on a 64-bit machine, in bytes. The figures are fixed, so that a census is the same on all.
const (
	slotSize     = 16
	numberSize   = 8
	stringSize   = 16
	tableSize    = 128
	keySize      = 120 // in the map of values, the map of positions and the list of keys
	mapSize      = 270 // with room for eight keys
	functionSize = 64
	upvalueSize  = 48
	userdataSize = 96
	// varargSize is the table `arg`, which gopher-lua makes with room for 32 names.
	varargSize = 2100

	// shortString is the length up to which a string counts wherever it stands, and not just once.
	shortString = 32
)

// sizer is the Value of a userdata that can be large.
type sizer interface{ Size() int }

// census adds up what can be reached.
type census struct {
	size  int
	seen  map[any]struct{}
	queue []lua.LValue
	// texts are where the longer strings lie: for each start, the furthest end.
	texts map[uintptr]uintptr
}

// census returns the bytes that Lua can reach, or that the host holds for it. It may stop once they are too many.
func (vm *VM) census() int {
	if vm.seen == nil {
		vm.seen = map[any]struct{}{}
	}
	defer clear(vm.seen)
	c := census{seen: vm.seen, texts: map[uintptr]uintptr{}}
	c.reach(vm.L.G.Global, &vm.modules.loaded)
	c.reach(vm.kept...)
	c.reach(vm.in.reg.array[:vm.in.reg.top]...)
	for f := vm.in.currentFrame; f != nil; f = f.Parent {
		c.reach(f.Fn)
	}
	if vm.options.Roots != nil {
		c.reach(vm.options.Roots()...)
	}
	for len(c.queue) > 0 && c.size <= maxMemory {
		last := len(c.queue) - 1
		next := c.queue[last]
		c.queue = c.queue[:last]
		c.visit(next)
	}
	return c.size + c.textSize()
}

func (c *census) reach(values ...lua.LValue) {
	for _, v := range values {
		switch object := v.(type) {
		case lua.LNumber:
			c.size += numberSize
		case lua.LString:
			c.text(string(object))
		case *lua.LTable, *lua.LFunction, *lua.LUserData:
			if c.isNew(v) {
				c.queue = append(c.queue, v)
			}
		}
	}
}

func (c *census) isNew(object any) bool {
	known := len(c.seen)
	c.seen[object] = struct{}{}
	return len(c.seen) > known
}

func (c *census) visit(v lua.LValue) {
	switch v := v.(type) {
	case *lua.LTable:
		c.table(v)
	case *lua.LFunction:
		c.size += functionSize + len(v.Upvalues)*slotSize/2
		for _, upvalue := range v.Upvalues {
			if upvalue != nil && c.isNew(upvalue) {
				c.size += upvalueSize
				c.reach(upvalue.Value())
			}
		}
	case *lua.LUserData:
		c.size += userdataSize
		if large, ok := v.Value.(sizer); ok {
			c.size += large.Size()
		}
		c.reach(v.Metatable)
	}
}

func (c *census) table(t *lua.LTable) {
	parts := partsOf(t)
	c.size += tableSize + cap(parts.array)*slotSize
	c.reach(t.Metatable)
	c.reach(parts.array...)
	if parts.keys == nil {
		return
	}
	c.size += 2*mapSize + max(len(parts.keys)-4, 0)*keySize
	if len(parts.dict) > 0 && len(parts.strdict) > 0 {
		c.size += mapSize
	}
	if len(parts.keys) > 0 && parts.keys[0] == lua.LString("n") && hasVarargRoom(parts) {
		c.size += varargSize
	}
	c.reach(parts.keys...)
	for _, v := range parts.dict {
		c.reach(v)
	}
	for _, v := range parts.strdict {
		c.reach(v)
	}
}

// hasVarargRoom tells the table `arg` from another whose first name is n, as far as that shows.
func hasVarargRoom(parts *tableParts) bool {
	return parts.strdict["n"] == lua.LNumber(cap(parts.array))
}

func (c *census) text(s string) {
	c.size += stringSize
	if len(s) <= shortString {
		c.size += len(s) / 2 // most are shared
		return
	}
	start := addressOf(s)
	c.texts[start] = max(c.texts[start], start+uintptr(len(s)))
}

// textSize counts once the bytes that strings share.
func (c *census) textSize() int {
	spans := make([][2]uintptr, 0, len(c.texts))
	for start, end := range c.texts {
		spans = append(spans, [2]uintptr{start, end})
	}
	slices.SortFunc(spans, func(a, b [2]uintptr) int { return cmp.Compare(a[0], b[0]) })
	var size, counted uintptr
	for _, span := range spans {
		if span[1] > counted {
			size, counted = size+span[1]-max(span[0], counted), span[1]
		}
	}
	return int(size)
}
