package memo

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

// A call numbers the distinct entities and points that it meets, in slots. A pattern is a value with each
// of those replaced by its Slot. One that holds values has a serial number as its N if there is a Slot inside.

// Unique marks an Opaque value that no other call will see again, so that nothing is recorded about it.
type Unique interface{ Unique() }

func isUnique(v *value.Value) (unique bool) {
	if v.Kind == value.Opaque {
		_, unique = v.Opaque().(Unique)
	}
	return unique
}

const (
	maxItems   = 64
	unnumbered = -1
)

func (m *Memo) anonymous(v *value.Value) bool {
	return v.Kind == value.Point || v.Kind == value.Entity && v.N > m.MaxItemID
}

func sameSlot(a, b value.Value) bool { return a.N == b.N && a.Kind == b.Kind && a.Tag == b.Tag }

func (m *Memo) slotOf(v *value.Value, base int) int {
	for i := base; i < len(m.slots); i++ {
		if sameSlot(m.slots[i], *v) {
			return i - base
		}
	}
	return unnumbered
}

// abstract makes a pattern, unless the value holds something that the call has not met.
func (m *Memo) abstract(v value.Value, base int) (value.Value, bool) {
	switch {
	case m.anonymous(&v):
		slot := m.slotOf(&v, base)
		return value.Value{Kind: value.Slot, N: int64(slot)}, slot != unnumbered
	case v.Kind < value.List:
		return v, !isUnique(&v)
	}
	items, open, ok := m.abstractAll(v.Items(), base)
	if open {
		v = v.WithItems(items)
		m.patterns++
		v.N = m.patterns
	}
	return v, ok
}

// abstractAll makes patterns, and reports whether any has a Slot.
func (m *Memo) abstractAll(values []value.Value, base int) (patterns []value.Value, open, ok bool) {
	if len(values) > maxItems {
		return nil, false, false
	}
	patterns = make([]value.Value, len(values))
	for i, v := range values {
		if patterns[i], ok = m.abstract(v, base); !ok {
			return nil, false, false
		}
		open = open || isOpen(&patterns[i])
	}
	return patterns, open, true
}

func isOpen(pattern *value.Value) bool {
	return pattern.Kind == value.Slot || pattern.Kind >= value.List && pattern.N != 0
}

// fill turns a pattern back into a value.
func (m *Memo) fill(pattern *value.Value, base int) value.Value {
	if !isOpen(pattern) {
		return *pattern
	}
	if pattern.Kind == value.Slot {
		return m.slots[base+int(pattern.N)]
	}
	slots, hash := m.slots[base:], uint64(pattern.N)*golden
	for i := range slots {
		hash = (hash ^ uint64(slots[i].N)) * golden
	}
	recent := &m.filled[hash>>56]
	if recent.pattern != pattern.N || !slices.EqualFunc(recent.slots, slots, sameSlot) {
		*recent = filling{pattern: pattern.N, slots: append(recent.slots[:0], slots...), value: m.fillItems(pattern, base)}
	}
	return recent.value
}

// filling is a pattern as it was filled with certain slots. The same few come up again and again.
type filling struct {
	pattern int64
	slots   []value.Value
	value   value.Value
}

func (m *Memo) fillItems(pattern *value.Value, base int) value.Value {
	patterns := pattern.Items()
	filled, items := pattern.Blank()
	for i := range patterns {
		if inner := &patterns[i]; inner.Kind >= value.List && isOpen(inner) {
			items[i] = m.fillItems(inner, base)
		} else {
			items[i] = m.fill(inner, base)
		}
	}
	return filled
}

// form says how a node's patterns are filled: not at all, one by one or, if it is not negative, from that one slot.
type form int8

const (
	closed form = -1 - iota
	mixed
)

func formOf(patterns []value.Value, open bool) form {
	switch {
	case !open:
		return closed
	case len(patterns) == 1 && patterns[0].Kind == value.Slot:
		return form(patterns[0].N)
	default:
		return mixed
	}
}

// arguments returns those of a node's operation. They are on the stack only if they must be.
func (m *Memo) arguments(at *node, base int) []value.Value {
	switch at.form {
	case closed:
		return at.values
	case mixed:
	default:
		return m.slots[base+int(at.form):][:1]
	}
	top := len(m.stack)
	for i := range at.values {
		if pattern := &at.values[i]; pattern.Kind == value.Slot {
			m.stack = append(m.stack, m.slots[base+int(pattern.N)])
		} else {
			m.stack = append(m.stack, m.fill(pattern, base))
		}
	}
	return m.stack[top:]
}
