package memo

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

// code stands for all that a function can tell about some values without asking. Branches are found by it.
// Its lowest bits say what the others hold: x0 one scalar, 11 a key of a few bytes, 01 the number of a longer key.
type code uint64

// Codes that no branch has.
const (
	// uncacheable is that of values that are not to be recorded.
	uncacheable code = iota
	// unnumberedKey is that of Memo.key until something is recorded for it.
	unnumberedKey
)

const (
	maxKey   = 4096 // bytes
	maxItems = 64   // of a list
	// anonymousBit marks the kind of an entity or a point that has a slot.
	anonymousBit = 0x80
)

// effect is what an operation did to the world, beside answering.
type effect uint8

const (
	noEffect effect = iota
	changing
	reshaping
)

func (m *Memo) effectSince(before changeCounts) effect {
	switch {
	case m.done == before:
		return noEffect
	case m.done.reshapes == before.reshapes:
		return changing
	default:
		return reshaping
	}
}

// codeOfAnswer is codeOf for one answer. The commonest need no key.
func (m *Memo) codeOfAnswer(answer value.Value, did effect, base int) code {
	const width = 8 // of the kind, the effect and the even bit
	if m.anonymous(&answer) {
		var ok bool
		if answer, ok = m.keyOfArgs(&answer, base); !ok {
			return uncacheable
		}
	} else if answer.Kind > value.Int || answer.N<<width>>width != answer.N {
		return m.codeOf(int64(did), []value.Value{answer}, base)
	}
	return code(answer.N)<<width | code(answer.Kind+1)<<3 | code(did)<<1
}

// codeOf returns the code of values in a context, and leaves their key in m.key.
func (m *Memo) codeOf(context int64, values []value.Value, base int) code {
	m.key = binary.AppendVarint(m.key[:0], context)
	if !m.extendKey(values, base) {
		return uncacheable
	}
	if len(m.key) < 8 {
		packed := code(len(m.key))<<2 | 0b11
		for i, b := range m.key {
			packed |= code(b) << (8 + 8*i)
		}
		return packed
	}
	return cmp.Or(m.codes[string(m.key)], unnumberedKey)
}

// extendKey reports false if the values are too large, or unique.
func (m *Memo) extendKey(values []value.Value, base int) bool {
	if len(values) > maxItems {
		return false
	}
	for i := range values {
		v := &values[i]
		if m.anonymous(v) {
			known, ok := m.keyOfArgs(v, base)
			if !ok {
				return false
			}
			m.key = binary.AppendVarint(append(m.key, byte(known.Kind)|anonymousBit), known.N)
			continue
		}
		if m.key = v.AppendHead(m.key); len(m.key) > maxKey || isUnique(v) || v.Kind >= value.List && !m.extendKey(v.Items(), base) {
			return false
		}
	}
	return true
}

// number gives a key its code. The table is counted among the nodes, and forgotten with them.
func (m *Memo) number(key string) code {
	const bytesToANode = 128
	if m.codes == nil {
		m.codes = map[string]code{}
	}
	if m.codes[key] == uncacheable {
		m.numbered++
		m.codes[key] = m.numbered<<2 | 0b01
		m.nodes += len(key) / bytesToANode
	}
	return m.codes[key]
}

// keyOfArgs returns what a function can tell about an entity or a point among its arguments or answers: the Slot of one
// that it has seen before, else an entity's shape. It gives a slot to one that is new, and reports false if there is none left.
func (m *Memo) keyOfArgs(v *value.Value, base int) (value.Value, bool) {
	if slot := m.slotOf(v, base); slot >= 0 {
		return value.Value{Kind: value.Slot, N: int64(slot)}, true
	}
	if len(m.slots)-base == maxSlots {
		return value.Value{}, false
	}
	if m.slots = append(m.slots, *v); v.Kind == value.Point {
		return value.Value{Kind: value.Point}, true
	}
	return value.Value{Kind: value.Entity, N: m.Shape(v.ID())}, true
}

// A call numbers the distinct entities and points that it sees, in slots. A pattern is a value with each
// of those replaced by its Slot. One that holds values has a serial number as its N if there is a Slot inside.

// Unique is the content of an Opaque value that no other call will see again, so that nothing is recorded about it.
type Unique struct{ Content any }

func isUnique(v *value.Value) bool {
	_, unique := v.Opaque().(*Unique)
	return unique
}

// anonymous reports whether a value is known only by its slot.
func (m *Memo) anonymous(v *value.Value) bool {
	return v.Kind == value.Point || v.Kind == value.Entity && v.N > m.MaxItemID
}

func sameSlot(a, b value.Value) bool { return a.N == b.N && a.Kind == b.Kind && a.Tag == b.Tag }

// slotOf returns -1 for a value that has none.
func (m *Memo) slotOf(v *value.Value, base int) int {
	return slices.IndexFunc(m.slots[base:], func(slot value.Value) bool { return sameSlot(slot, *v) })
}

// abstract makes a pattern, unless the value holds something that the call has not seen.
func (m *Memo) abstract(v value.Value, base int) (value.Value, bool) {
	switch {
	case m.anonymous(&v):
		slot := m.slotOf(&v, base)
		return value.Value{Kind: value.Slot, N: int64(slot)}, slot >= 0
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
	slots, hash := m.slots[base:], uint64(pattern.N)*fibonacciHash
	for i := range slots {
		hash = (hash ^ uint64(slots[i].N)) * fibonacciHash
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

// pushFilled fills patterns onto the stack, and returns that part of it.
func (m *Memo) pushFilled(patterns []value.Value, base int) []value.Value {
	top := len(m.stack)
	for i := range patterns {
		if pattern := &patterns[i]; pattern.Kind == value.Slot {
			m.stack = append(m.stack, m.slots[base+int(pattern.N)])
		} else {
			m.stack = append(m.stack, m.fill(pattern, base))
		}
	}
	return m.stack[top:]
}
