package memo

import (
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// A call numbers the distinct entities and points that it meets, in slots. A pattern is a value with each
// of those replaced by its Slot. One that holds values has a serial number as its N if there is a Slot inside.

// Unique marks an Opaque value that no other call will see again, so that nothing is recorded about it.
type Unique interface{ Unique() }

const (
	maxItems   = 64
	unnumbered = -1
)

// digest is a hash of all that a function can tell about some values without asking. Branches are found by it.
type digest uint64

// Digests that stand for something else than values.
const (
	// untraceable is that of values that are too many to record.
	untraceable digest = 0
	noValues    digest = 1
	// One of these is added to that of an answer if the operation changed anything, or even a shape.
	changing  digest = 0x2545f4914f6cdd1d
	reshaping digest = 0x5851f42d4c957f2d
)

func (m *Memo) anonymous(v *value.Value) bool {
	return v.Kind == value.Point || v.Kind == value.Entity && v.N > m.Fixtures
}

func (m *Memo) slotOf(v *value.Value, base int) int {
	for i := base; i < len(m.slots); i++ {
		if slot := &m.slots[i]; slot.N == v.N && slot.Kind == v.Kind && slot.Tag == v.Tag {
			return i - base
		}
	}
	return unnumbered
}

// meet adds values to a digest, and gives slots to the entities and points that are new.
func (m *Memo) meet(so digest, values []value.Value, base int) digest {
	if len(values) > maxItems {
		return untraceable
	}
	for i := range values {
		v := &values[i]
		if !m.anonymous(v) {
			if so = digest(v.MixInto(uint64(so))); v.Kind >= value.List {
				if so = m.meet(so, v.Items(), base); so == untraceable {
					return untraceable
				}
			}
			continue
		}
		seen := value.Value{Kind: value.Slot, N: int64(m.slotOf(v, base))}
		if seen.N == unnumbered {
			if len(m.slots)-base == maxSlots {
				return untraceable
			}
			if m.slots = append(m.slots, *v); v.Kind == value.Entity {
				seen.Tag, seen.N = v.Tag+1, int64(m.Shape(v.ID(), int(v.Tag)))
			}
		}
		so = digest(seen.MixInto(uint64(so)))
	}
	return so
}

// meetAnswer is meet for one answer. The commonest need no hashing.
func (m *Memo) meetAnswer(answer value.Value, before deeds, base int) digest {
	found := digest(answer.N)<<8 | digest(answer.Kind+1)
	if answer.Kind > value.Int {
		found = m.meet(noValues, []value.Value{answer}, base)
	}
	switch {
	case m.done == before || found == untraceable:
		return found
	case m.done.reshapes == before.reshapes:
		return found + changing
	default:
		return found + reshaping
	}
}

// abstract makes a pattern, unless the value holds something that the call has not met.
func (m *Memo) abstract(v value.Value, base int) (value.Value, bool) {
	switch {
	case m.anonymous(&v):
		slot := m.slotOf(&v, base)
		return value.Value{Kind: value.Slot, N: int64(slot)}, slot != unnumbered
	case v.Kind == value.Opaque:
		_, unique := v.Opaque().(Unique)
		return v, !unique
	case v.Kind < value.List:
		return v, true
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
	key := value.Mix(0, uint64(pattern.N))
	for i := base; i < len(m.slots); i++ {
		key = value.Mix(key+uint64(m.slots[i].Tag), uint64(m.slots[i].N))
	}
	recent := &m.filled[key%uint64(len(m.filled))]
	if recent.key != key {
		*recent = filling{key: key, value: m.fillItems(pattern, base)}
	}
	return recent.value
}

// filling is a pattern as it was filled with certain slots. The same few come up again and again.
type filling struct {
	key   uint64
	value value.Value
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
