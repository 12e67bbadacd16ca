package memo

import "github.com/holmgang/holmgang/runtime/internal/value"

const (
	shortcutsToAFunc = 32
	maxShortcutArgs  = 4
	maxShortcutSlots = 4
)

// shortcut leads from the very arguments of an earlier call to its first node, without spelling them.
// The engine hands one action to rule after rule, and the same again in the next turn.
type shortcut struct {
	// The setting and the shapes were last seen to be these at that version of the world.
	version, setting     uint64
	entry                nodeID
	argCount, slotsCount uint8
	// result is not nil if the call asks nothing, and then cost is its work.
	result *value.Value
	cost   int
	args   [maxShortcutArgs]value.Value
	shapes [maxShortcutSlots]uint64
	slots  [maxShortcutSlots]value.Value
}

// Known returns the result of a call that is known to ask nothing, with its cost, or else nil. No call may be in progress.
func (m *Memo) Known(fun *Func, args []value.Value) (result *value.Value, cost int) {
	if !fun.oftenKnown || !m.Enabled || m.forgotten {
		return nil, 0
	}
	if s := m.shortcutFor(fun, args); s != nil && !m.forgotten {
		return s.result, s.cost
	}
	return nil, 0
}

// shortcutIndex goes by the setting, the last argument and the first, which most often is or begins with the one who acts.
func (m *Memo) shortcutIndex(args []value.Value) uint64 {
	hash, first := m.settingNow()<<8, int64(0)
	if len(args) > 0 {
		hash, first = hash+uint64(args[len(args)-1].N), args[0].N
		if args[0].Kind == value.Record && len(args[0].Items()) > 0 {
			first = args[0].Items()[0].N
		}
	}
	return (hash*fibonacciHash>>32 + uint64(first)) % shortcutsToAFunc
}

// shortcutFor returns nil unless the arguments, their shapes and the setting are as they were in an earlier call.
func (m *Memo) shortcutFor(fun *Func, args []value.Value) *shortcut {
	if fun.generation != m.generation || fun.shortcuts == nil {
		return nil
	}
	s := &fun.shortcuts[m.shortcutIndex(args)]
	if s.setting != m.setting.number || int(s.argCount) != len(args) || s.entry == nowhere {
		return nil
	}
	for i := range args {
		if !args[i].Is(&s.args[i%maxShortcutArgs]) {
			return nil
		}
	}
	if s.version != *m.Version {
		for i := range s.slots[:s.slotsCount] {
			if m.shapeOf(s.slots[i].ID()) != s.shapes[i] {
				return nil
			}
		}
		s.version = *m.Version
	}
	return s
}

// entryByShortcut is entry for a call from outside the trees.
func (m *Memo) entryByShortcut(f *frame, fun *Func, args []value.Value) nodeID {
	if s := m.shortcutFor(fun, args); s != nil {
		fun.calls++
		fun.oftenKnown = s.result != nil
		f.slots = f.room[:s.slotsCount]
		for i := range min(int(s.slotsCount), maxShortcutSlots) {
			setSlot(&f.room[i], &s.slots[i])
		}
		return s.entry
	}
	at := m.entry(f, fun, args)
	if at != nowhere && len(args) <= maxShortcutArgs && len(f.slots) <= maxShortcutSlots {
		m.lay(fun, f, args, at)
	}
	return at
}

// lay notes a call that has just been spelled, unless it has a point among its arguments, and so will hardly recur.
func (m *Memo) lay(fun *Func, f *frame, args []value.Value, entry nodeID) {
	for i := range f.slots {
		if f.slots[i].Kind == value.Point {
			return
		}
	}
	if fun.shortcuts == nil {
		fun.shortcuts = new([shortcutsToAFunc]shortcut)
	}
	s := &fun.shortcuts[m.shortcutIndex(args)]
	s.version, s.setting, s.entry, s.result = *m.Version, m.setting.number, entry, nil
	s.argCount, s.slotsCount = uint8(copy(s.args[:], args)), uint8(len(f.slots))
	for i := range f.slots {
		setSlot(&s.slots[i], &f.slots[i])
		s.shapes[i] = m.shapes[f.slots[i].N].number
	}
	if first := &m.forest.nodes[entry]; first.pattern.op == nil && first.pattern.form == closed {
		s.result, s.cost = &first.pattern.values[0], first.cost()
	}
}
