package memo

import (
	"hash/maphash"
	"math/bits"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

// code finds a branch. An even one says all there is to say about an answer. An odd one is only the hash of
// Memo.key, which a branch must match as well.
type code uint64

// untraceable is the code of values that are too many to record. No branch has it.
const untraceable code = 0

// effect is what an operation did to the world, beside answering.
type effect uint8

const (
	noEffect effect = iota
	changing
	reshaping
)

func (m *Memo) effectSince(before deeds) effect {
	switch {
	case m.done == before:
		return noEffect
	case m.done.reshapes == before.reshapes:
		return changing
	default:
		return reshaping
	}
}

// codeOfArguments makes the key of a call's arguments in the present setting.
func (m *Memo) codeOfArguments(args []value.Value, base int) code {
	return m.codeOfAll(m.Setting, args, base)
}

// codeOfAnswer is codeOfArguments for one answer. The commonest fit into an even code, and need no key.
func (m *Memo) codeOfAnswer(answer value.Value, did effect, base int) code {
	const width = 8 // of the kind, the effect and the even bit
	if m.anonymous(&answer) {
		var ok bool
		if answer, ok = m.meet(&answer, base); !ok {
			return untraceable
		}
	} else if answer.Kind > value.Int || answer.N<<width>>width != answer.N {
		return m.codeOfAll(int64(did), []value.Value{answer}, base)
	}
	return code(answer.N)<<width | code(answer.Kind+1)<<3 | code(did)<<1
}

func (m *Memo) codeOfAll(context int64, values []value.Value, base int) code {
	m.key = append(m.key[:0], value.OfInt(context))
	if !m.extendKey(values, base) {
		return untraceable
	}
	var hash uint64
	for i := range m.key {
		hash = mix(hash, hashOfHead(&m.key[i]))
	}
	return code(hash&^m.ignoredBits | 1)
}

// extendKey lists all that a function can tell about values without asking, depth first.
// It reports false if that is too much.
func (m *Memo) extendKey(values []value.Value, base int) bool {
	if len(values) > maxItems {
		return false
	}
	for i := range values {
		v := &values[i]
		if m.anonymous(v) {
			met, ok := m.meet(v, base)
			if !ok {
				return false
			}
			m.key = append(m.key, met)
		} else if m.key = append(m.key, *v); v.Kind >= value.List && !m.extendKey(v.Items(), base) {
			return false
		}
	}
	return true
}

// meet returns what a function can tell about an entity or a point: the Slot of one that it has met before,
// else an entity's shape. It gives a slot to one that is new, and reports false if there is none left.
func (m *Memo) meet(v *value.Value, base int) (value.Value, bool) {
	if slot := m.slotOf(v, base); slot != unnumbered {
		return value.Value{Kind: value.Slot, N: int64(slot)}, true
	}
	if len(m.slots)-base == maxSlots {
		return value.Value{}, false
	}
	if m.slots = append(m.slots, *v); v.Kind == value.Point {
		return value.Value{Kind: value.Point}, true
	}
	// Negative, so that it is not taken for the ID of a fixture.
	return value.Value{Kind: value.Entity, N: ^m.Shape(v.ID())}, true
}

func sameKey(a, b []value.Value) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if !value.SameHead(&a[i], &b[i]) {
			return false
		}
	}
	return true
}

var seed = maphash.MakeSeed()

// hashOfHead is the same for values of which value.SameHead holds.
func hashOfHead(v *value.Value) uint64 {
	hash := uint64(v.N)<<4 ^ uint64(v.Kind)
	switch v.Kind {
	case value.Text:
		hash += maphash.String(seed, v.Text())
	case value.Dice:
		hash += maphash.String(seed, v.Formula().String())
	case value.Opaque:
		hash += maphash.Comparable(seed, v.Opaque())
	case value.Sum:
		for _, part := range v.Sum() {
			hash = mix(hash, uint64(part.Amount)<<8+uint64(len(part.Label)))
		}
	case value.Message:
		hash += maphash.String(seed, v.Keys()[0])
	}
	return hash
}

func mix(hash, item uint64) uint64 {
	high, low := bits.Mul64(hash^0x9e3779b97f4a7c15, item^0xd6e8feb86659fd93)
	return high ^ low
}
