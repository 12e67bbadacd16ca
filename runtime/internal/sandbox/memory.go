package sandbox

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// A VM's memory is what a census finds reachable. That takes time, so one is taken only when the
// instructions since the last could have filled the room that it left. Short steps never need one.
const (
	maxMemory = 400_000_000
	// bytesPerFuel is the most that an instruction allocates for its price, apart from what is told to Allocate.
	bytesPerFuel = bytesPerCopy
	// minRoom spaces the censuses near the limit, and so is how far Lua may overshoot it.
	minRoom = 48_000_000
	// largeStep is the memory from which a step waits at the Gate.
	largeStep = 32_000_000
)

// Memory decides when a census is due. It counts in instructions.
type Memory struct {
	in      *interpreter
	barrier *Barrier
	gate    Gate
	// roots and kept are where a census starts, beside the stack.
	roots func() []lua.LValue
	kept  []lua.LValue
	// seen is scratch memory, which the censuses of one call share.
	seen map[any]struct{}
	// held is the bytes that were reachable between two steps, and ran what Lua has run since.
	held, ran int
	// allocated is what the step has told to Allocate. With what it has spent, it may reach censusDue.
	allocated, censusDue int
	pastGate             bool
	// exempt spares the censuses while Lua loads that is known to be small.
	exempt bool
}

// Gate lets the steps of several VMs take much memory only one at a time, so that a mod that hoards
// it does not do so on every core at once. It changes no result. The zero value is no gate.
type Gate chan struct{}

// NewGate returns an open gate.
func NewGate() Gate { return make(Gate, 1) }

// Keep counts the arguments of the running Go function as the VM's memory for good, since the host holds on to them.
func (m *Memory) Keep() {
	m.kept = append(m.kept, m.in.reg.array[m.in.currentFrame.LocalBase:m.in.reg.top]...)
}

// Allocate tells of bytes that Lua may now hold, beyond 128 for each instruction that it was charged.
// The Value of a userdata that can be large needs a method Size() int, too.
func (m *Memory) Allocate(bytes int) { m.allocated += bytes / bytesPerFuel }

// plan begins a step, and reports whether the memory is full already.
// Unless Lua keeps state, when its censuses fall depends on no earlier step.
func (m *Memory) plan() (full bool) {
	m.allocated, m.censusDue = 0, fuelToFill(largeStep)
	if m.ran == 0 && m.held <= maxMemory {
		return false
	}
	return m.replan()
}

func (m *Memory) replan() (full bool) {
	if m.held > maxMemory || m.ran > fuelToFill(maxMemory-m.held)/2 {
		m.measureHeld()
	}
	if m.held > maxMemory {
		m.censusDue = 0
	}
	return m.held > maxMemory
}

func (m *Memory) measureHeld() {
	m.held, m.ran = 0, 0
	if !m.exempt {
		m.held = m.census()
	}
}

// Exempt takes no census of what is loaded up to the seal.
func (m *Memory) Exempt() { m.exempt = true }

func fuelToFill(room int) int { return max(room, minRoom) / bytesPerFuel }

// check takes a census if one is due. After a wait at the gate it polls for an interrupt.
func (m *Memory) check(spent int, poll func() error) error {
	now := spent + m.allocated
	if now < m.censusDue || m.exempt || m.in.currentFrame == nil {
		return nil
	}
	size := m.stepCensus()
	if size > maxMemory {
		return m.in.errorHere(message.New(
			"Lua needs more than 400 MB of memory; does a table grow without end?",
			"Lua braucht mehr als 400 MB Speicher; wächst eine Tabelle ohne Ende?"))
	}
	if size-m.held < largeStep {
		m.censusDue = now + fuelToFill(min(2*largeStep, maxMemory-size))
		return nil
	}
	m.censusDue = now + fuelToFill(maxMemory-size)
	if m.gate == nil || m.pastGate {
		return nil
	}
	m.gate <- struct{}{}
	m.pastGate = true
	return poll()
}

// leave ends an outermost call that has spent so much. Unless it may have kept something, no more is held than before.
func (m *Memory) leave(spent int, mayKeep bool) {
	m.seen = nil
	if mayKeep {
		m.ran += spent
	}
	if m.pastGate {
		m.pastGate = false
		<-m.gate
	}
}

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

// census adds up what can be reached.
type census struct {
	size  int
	seen  map[any]struct{}
	queue []lua.LValue
	// counted is what has been counted already, as a barrier knows it.
	counted Barrier
	// texts are where the longer strings lie: for each start, the furthest end.
	texts map[uintptr]uintptr
}

// census returns the bytes that Lua can reach, or that the host holds for it. It may stop once they are too many.
func (m *Memory) census() int { return m.count(census{}, slices.Concat(m.roots(), m.kept)) }

// stepCensus is census that spares the walk through the rules, which is most of it, as long as they are as they were sealed.
func (m *Memory) stepCensus() int {
	if m.barrier.tables == nil || len(m.barrier.written) > 0 || m.ran > 0 {
		return m.census()
	}
	return m.count(census{size: m.held, counted: *m.barrier}, nil)
}

// count adds to a census all that can be reached from some roots and from the stack.
func (m *Memory) count(c census, roots []lua.LValue) int {
	if m.seen == nil {
		m.seen = map[any]struct{}{}
	}
	defer clear(m.seen)
	c.seen, c.texts = m.seen, map[uintptr]uintptr{}
	c.reach(roots...)
	c.reach(m.in.reg.array[:m.in.reg.top]...)
	for f := m.in.currentFrame; f != nil; f = f.Parent {
		c.reach(f.Fn)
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
			if !c.counted.IsSealed(v) && c.isNew(v) {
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
			if upvalue != nil && c.counted.upvalues[upvalue] == nil && c.isNew(upvalue) {
				c.size += upvalueSize
				c.reach(upvalue.Value())
			}
		}
	case *lua.LUserData:
		c.size += userdataSize
		if large, ok := v.Value.(interface{ Size() int }); ok {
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
	// This tells the table `arg` from another whose first name is n, as far as that shows.
	if len(parts.keys) > 0 && parts.keys[0] == lua.LString("n") && parts.strdict["n"] == lua.LNumber(cap(parts.array)) {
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
	var size, counted uintptr
	for _, start := range slices.Sorted(maps.Keys(c.texts)) {
		if end := c.texts[start]; end > counted {
			size, counted = size+end-max(start, counted), end
		}
	}
	return int(size)
}
