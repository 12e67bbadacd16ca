package memo

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

// A pattern is a value with each entity and point replaced by a Slot: the number of distinct ones that the
// call had met before it and, where it brings a new entity, that one's shape. A pattern that holds values is marked by N = 1 if there is a Slot inside.

// Unique marks an Opaque value that no other call will see again, so that nothing is recorded about it.
type Unique interface{ Unique() }

const (
	pointTag   = 1<<16 - 1
	hasSlots   = 1
	maxItems   = 64
	unnumbered = -1
	slotBits   = 8
)

func slotTag(v *value.Value) uint16 {
	if v.Kind == value.Point {
		return pointTag
	}
	return v.Tag
}

func slotNumber(pattern *value.Value) int { return int(pattern.N & (1<<slotBits - 1)) }

// newSlot returns the N of the pattern with which a value takes the next slot.
func (m *Memo) newSlot(v *value.Value, base int) int64 {
	number := int64(len(m.slots) - base)
	if v.Kind == value.Point {
		return number
	}
	return int64(m.Shape(v.ID())<<slotBits) | number
}

func (m *Memo) slotOf(v *value.Value, base int) int {
	for i := base; i < len(m.slots); i++ {
		if slot := &m.slots[i]; slot.N == v.N && slot.Kind == v.Kind && slot.Tag == v.Tag {
			return i - base
		}
	}
	return unnumbered
}

// abstract makes a pattern. Only an answer may bring new entities and points.
func (m *Memo) abstract(v value.Value, base int, answer bool) (value.Value, bool) {
	switch {
	case v.Kind == value.Entity || v.Kind == value.Point:
		slot := int64(m.slotOf(&v, base))
		if slot == unnumbered {
			if !answer || len(m.slots)-base == maxSlots {
				return v, false
			}
			slot = m.newSlot(&v, base)
			m.slots = append(m.slots, v)
		}
		return value.Value{Kind: value.Slot, Tag: slotTag(&v), N: slot}, true
	case v.Kind == value.Opaque:
		_, unique := v.Opaque().(Unique)
		return v, !unique
	case v.Kind >= value.List:
		return m.abstractItems(v, base, answer)
	default:
		return v, true
	}
}

func (m *Memo) abstractItems(v value.Value, base int, answer bool) (value.Value, bool) {
	if len(v.Items()) > maxItems {
		return v, false
	}
	items := make([]value.Value, len(v.Items()))
	slots := false
	for i, item := range v.Items() {
		var ok bool
		if items[i], ok = m.abstract(item, base, answer); !ok {
			return v, false
		}
		slots = slots || open(&items[i])
	}
	if slots {
		v = v.WithItems(items)
		v.N = hasSlots
	}
	return v, true
}

func open(pattern *value.Value) bool {
	return pattern.Kind == value.Slot || pattern.Kind >= value.List && pattern.N == hasSlots
}

// fill turns a pattern back into a value.
func (m *Memo) fill(pattern *value.Value, base int) value.Value {
	if pattern.Kind == value.Slot {
		return m.slots[base+slotNumber(pattern)]
	}
	if pattern.Kind < value.List || pattern.N != hasSlots {
		return *pattern
	}
	return m.fillItems(pattern, base)
}

func (m *Memo) fillItems(pattern *value.Value, base int) value.Value {
	patterns := pattern.Items()
	items := make([]value.Value, len(patterns))
	for i := range patterns {
		items[i] = m.fill(&patterns[i], base)
	}
	filled := pattern.WithItems(items)
	filled.N = 0
	return filled
}

// enter finds the branch for a call's arguments.
func (m *Memo) enter(root *node, args []value.Value, base int) *node {
	for i := range root.branches {
		if m.matchAll(root.branches[i].answer.Items(), args, base) {
			return root.promote(i)
		}
		m.slots = m.slots[:base]
	}
	return nil
}

// follow finds the branch for an answer.
func (m *Memo) follow(at *node, answer *value.Value, reshaped bool, base int) *node {
	if answer.Kind <= value.Int {
		for i := range at.branches {
			if b := &at.branches[i]; b.answer.N == answer.N && b.answer.Kind == answer.Kind && b.reshaped == reshaped {
				return b.next
			}
		}
		return nil
	}
	known := len(m.slots)
	for i := range at.branches {
		if b := &at.branches[i]; b.reshaped == reshaped && m.match(&b.answer, answer, base) {
			return at.promote(i)
		}
		m.slots = m.slots[:known]
	}
	return nil
}

// promote follows a branch and moves it one ahead, so that the common ones are tried first.
func (n *node) promote(i int) *node {
	next := n.branches[i].next
	if i > 1 {
		n.branches[i-1], n.branches[i] = n.branches[i], n.branches[i-1]
	}
	return next
}

// match reports whether v fits a pattern, and numbers the entities and points that it brings.
func (m *Memo) match(pattern, v *value.Value, base int) bool {
	switch {
	case pattern.Kind == value.Slot:
		if v.Kind != value.Entity && v.Kind != value.Point || slotTag(v) != pattern.Tag {
			return false
		}
		if slot := m.slotOf(v, base); slot != unnumbered {
			return int64(slot) == pattern.N
		}
		if pattern.N != m.newSlot(v, base) {
			return false
		}
		m.slots = append(m.slots, *v)
		return true
	case pattern.Kind != v.Kind:
		return false
	case pattern.Kind >= value.List:
		return *pattern == *v ||
			pattern.Tag == v.Tag && slices.Equal(pattern.Keys(), v.Keys()) && m.matchAll(pattern.Items(), v.Items(), base)
	default:
		return value.Equal(*pattern, *v)
	}
}

func (m *Memo) matchAll(patterns, values []value.Value, base int) bool {
	if len(patterns) != len(values) {
		return false
	}
	for i := range patterns {
		if !m.match(&patterns[i], &values[i], base) {
			return false
		}
	}
	return true
}
