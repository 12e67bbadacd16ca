package memo

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Nothing is recorded about values past these bounds.
const (
	maxSlots = 48
	maxItems = 64   // of a list
	maxWords = 128  // of a key
	maxAtom  = 4096 // bytes
)

// key spells all that a function can tell about some values without asking, in tokens of 16 bits, four to a word.
// No token is 0, and no key at one node begins another.
type key struct {
	words []uint64
	last  uint64
	// void marks the key of values that are not to be recorded.
	void bool
}

func (k *key) clear() { k.words, k.last, k.void = k.words[:0], 0, false }

func (k *key) set(to *key) {
	if k.words, k.last, k.void = k.words[:0], to.last, to.void; len(to.words) > 0 {
		k.words = append(k.words, to.words...)
	}
}

func (k *key) add(token uint64) {
	if k.last>>48 != 0 {
		k.words, k.last = append(k.words, k.last), 0
	}
	k.last = k.last<<16 | token
}

// put adds a number of some kind. What its token has no room for goes before it, in tokens with the highest bit set.
func (k *key) put(kind value.Kind, n uint64) {
	const more, width = 1 << 15, 11
	for ; n >= 1<<width; n /= more {
		k.add(more | n%more)
	}
	k.add(uint64(kind+1)<<width | n)
}

// spellCall makes m.key that of a call's setting and arguments.
func (m *Memo) spellCall(f *frame, args []value.Value) {
	m.key.clear()
	m.key.put(value.Int, uint64(m.Setting))
	m.key.put(value.List, uint64(len(args)))
	m.spellAll(f, args)
}

// spellResult makes m.key that of the result of an inner call, which need not be built for that.
func (m *Memo) spellResult(f *frame, result *pattern) {
	if result.form == closed {
		m.key.set(&result.key)
		return
	}
	m.key.clear()
	m.spell(f, &result.values[0])
}

// spellEffect ends the key of an answer with what the operation did to the world.
// If it changed any shape, all that the call relies on are told anew.
func (m *Memo) spellEffect(f *frame, before changeCounts) {
	const answering, changing, reshaping = 1, 2, 3
	switch {
	case m.done == before:
		m.key.add(answering)
	case m.done.reshapes == before.reshapes:
		m.key.add(changing)
	default:
		m.key.add(reshaping)
		m.key.put(value.Int, uint64(m.Setting))
		for i := range f.slots {
			if slot := &f.slots[i]; slot.Kind == value.Entity {
				m.key.put(value.Entity, uint64(m.Shape(slot.ID())))
			}
		}
	}
}

func (m *Memo) spellAll(f *frame, values []value.Value) {
	if len(values) > maxItems || len(m.key.words) > maxWords {
		m.key.void = true
		return
	}
	for i := range values {
		m.spell(f, &values[i])
	}
}

// spell adds a value to m.key. A Slot in it is one of the inner call.
func (m *Memo) spell(f *frame, v *value.Value) {
	var n uint64
	kind := v.Kind
	switch kind {
	case value.None:
	case value.Truth, value.Int, value.Float:
		n = uint64(v.N<<1 ^ v.N>>63)
	case value.Slot:
		m.spell(f, &f.inner.slots[v.N])
		return
	case value.Entity, value.Point:
		kind, n = m.identify(f, v)
	case value.List:
		items := v.Items()
		m.key.put(kind, uint64(len(items)))
		m.spellAll(f, items)
		return
	case value.Record, value.Message:
		m.key.put(kind, m.numberKeys(v))
		m.spellAll(f, v.Items())
		return
	case value.Text:
		n = m.numberText(v)
	default:
		n = m.number(v)
	}
	m.key.put(kind, n)
}

// identify returns what a function can tell about an entity or a point: an item's ID, the Slot of one that it has
// seen before, else an entity's shape. It gives a slot to one that is new.
func (m *Memo) identify(f *frame, v *value.Value) (value.Kind, uint64) {
	if !m.anonymous(v) {
		return value.Entity, uint64(v.N)<<1 | 1
	}
	if slot := f.slotOf(v); slot >= 0 {
		return value.Slot, uint64(slot)
	}
	if len(f.slots) == maxSlots {
		m.key.void = true
		return value.None, 0
	}
	if f.slots = append(f.slots, *v); v.Kind == value.Point {
		return value.Point, 0
	}
	return value.Entity, uint64(m.Shape(v.ID())) << 1
}

// anonymous reports whether a value is known only by its slot.
func (m *Memo) anonymous(v *value.Value) bool {
	return v.Kind == value.Point || v.Kind == value.Entity && v.N > m.MaxItemID
}

func sameSlot(a, b *value.Value) bool { return a.N == b.N && a.Kind == b.Kind && a.Tag == b.Tag }

// slotOf returns -1 for a value that has none.
func (f *frame) slotOf(v *value.Value) int {
	for i := range f.slots {
		if sameSlot(&f.slots[i], v) {
			return i
		}
	}
	return -1
}

// atoms numbers what has no room in a token: texts, the keys of records, dice, sums and opaque values.
type atoms struct {
	numbers map[string]atom
	head    []byte
	// The commonest are found here without a look into numbers.
	recentTexts [256]recent[string]
	recentKeys  [256]recent[[]string]
}

type atom struct {
	number uint64
	// opaque keeps alive what is known by its address.
	opaque any
}

type recent[T any] struct {
	of     T
	number uint64
}

// number returns the number of all that a value is apart from its items; 0, with a void key, if it gets none.
func (m *Memo) number(v *value.Value) uint64 {
	t := m.forest
	t.head = v.AppendHead(t.head[:0])
	known, ok := t.numbers[string(t.head)]
	if ok {
		return known.number
	}
	if _, unique := v.Opaque().(*Unique); unique || len(t.head) > maxAtom || t.full() {
		m.key.void = true
		return 0
	}
	if known.number = uint64(len(t.numbers) + 1); v.Kind == value.Opaque {
		known.opaque = v.Opaque()
	}
	t.numbers[string(t.head)] = known
	t.bytes += valueBytes + len(t.head)
	return known.number
}

func (m *Memo) numberText(v *value.Value) uint64 {
	text := v.Text()
	latest := &m.forest.recentTexts[sketch(text)]
	if latest.number == 0 || latest.of != text {
		*latest = recent[string]{text, m.number(v)}
	}
	return latest.number
}

func (m *Memo) numberKeys(v *value.Value) uint64 {
	keys := v.Keys()
	if len(keys) == 0 {
		return 0
	}
	latest := &m.forest.recentKeys[sketch(keys[len(keys)-1])+byte(len(keys))]
	if latest.number == 0 || len(latest.of) != len(keys) || &latest.of[0] != &keys[0] && !slices.Equal(latest.of, keys) {
		*latest = recent[[]string]{keys, m.number(v)}
	}
	return latest.number
}

// sketch is a hash that reads little of a text.
func sketch(text string) byte {
	if text == "" {
		return 0
	}
	return 31*text[0] + 7*text[len(text)-1] + 11*byte(len(text))
}
