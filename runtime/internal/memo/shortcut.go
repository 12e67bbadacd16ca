package memo

import "github.com/holmgang/holmgang/runtime/internal/value"

const (
	shortcutsToAFunc = 16
	maxShortcutArgs  = 4
	maxShortcutSlots = 4
)

// shortcut leads from the very arguments of an earlier call to its first node, without spelling them.
// The engine hands one action to rule after rule, and the same again in the next turn.
type shortcut struct {
	entry                nodeID
	argCount, slotsCount uint8
	// The setting and the shapes were last seen to be these at that version of the world.
	version, setting uint64
	shapes           [maxShortcutSlots]uint64
	slots            [maxShortcutSlots]value.Value
	args             [maxShortcutArgs]value.Value
}

// entryByShortcut is entry for a call from outside the trees.
func (m *Memo) entryByShortcut(f *frame, fun *Func, args []value.Value) nodeID {
	if len(args) == 0 || len(args) > maxShortcutArgs {
		return m.entry(f, fun, args)
	}
	index := uint64(args[0].N) % shortcutsToAFunc
	if fun.generation == m.generation && fun.shortcuts != nil && m.take(&fun.shortcuts[index], f, args) {
		fun.calls++
		return fun.shortcuts[index].entry
	}
	at := m.entry(f, fun, args)
	if at != nowhere && len(f.slots) <= maxShortcutSlots {
		if fun.shortcuts == nil {
			fun.shortcuts = new([shortcutsToAFunc]shortcut)
		}
		m.lay(&fun.shortcuts[index], f, args, at)
	}
	return at
}

// take fills a frame's slots, if the arguments, their shapes and the setting are as they were.
func (m *Memo) take(s *shortcut, f *frame, args []value.Value) bool {
	if int(s.argCount) != len(args) {
		return false
	}
	for i := range args {
		if !args[i].Is(&s.args[i%maxShortcutArgs]) {
			return false
		}
	}
	if s.version != *m.Version && !m.renew(s) {
		return false
	}
	f.slots = f.room[:s.slotsCount]
	for i := range min(int(s.slotsCount), maxShortcutSlots) {
		setSlot(&f.room[i], &s.slots[i])
	}
	return true
}

// renew reports whether a shortcut still holds in this version of the world.
func (m *Memo) renew(s *shortcut) bool {
	if m.settingNow() != s.setting {
		return false
	}
	for i, slot := range s.slots[:s.slotsCount] {
		if m.shapeOf(slot.ID()) != s.shapes[i] {
			return false
		}
	}
	s.version = *m.Version
	return true
}

// lay notes a call that has just been spelled, unless it has a point among its arguments, and so will hardly recur.
func (m *Memo) lay(s *shortcut, f *frame, args []value.Value, entry nodeID) {
	for i := range f.slots {
		if f.slots[i].Kind == value.Point {
			return
		}
	}
	s.entry, s.setting, s.argCount, s.slotsCount = entry, m.setting.number, uint8(len(args)), uint8(len(f.slots))
	s.version = *m.Version
	copy(s.args[:], args)
	for i := range f.slots {
		setSlot(&s.slots[i], &f.slots[i])
		s.shapes[i] = m.shapes[f.slots[i].N].number
	}
}
