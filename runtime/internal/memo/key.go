package memo

import (
	"cmp"
	"encoding/binary"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

// code stands for all that a function can tell about some values without asking. Branches are found by it.
// Its lowest bits say what the others hold: x0 one scalar, 11 a key of a few bytes, 01 the number of a longer key.
type code uint64

// Codes that no branch has.
const (
	// untraceable is that of values that are not to be recorded.
	untraceable code = iota
	// unnumberedKey is that of Memo.key until something is recorded for it.
	unnumberedKey
)

const (
	maxKey = 4096 // bytes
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
			return untraceable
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
		return untraceable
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
			met, ok := m.keyOfArgs(v, base)
			if !ok {
				return false
			}
			m.key = binary.AppendVarint(append(m.key, byte(met.Kind)|anonymousBit), met.N)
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
	if m.codes[key] == untraceable {
		m.numbered++
		m.codes[key] = m.numbered<<2 | 0b01
		m.nodes += len(key) / bytesToANode
	}
	return m.codes[key]
}

// keyOfArgs returns what a function can tell about an entity or a point: the Slot of one that it has met before,
// else an entity's shape. It gives a slot to one that is new, and reports false if there is none left.
func (m *Memo) keyOfArgs(v *value.Value, base int) (value.Value, bool) {
	if slot := m.slotOf(v, base); slot != unnumbered {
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
