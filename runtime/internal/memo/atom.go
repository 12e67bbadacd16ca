package memo

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

const maxAtom = 4096 // bytes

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
		m.key.invalidate()
		return 0
	}
	known.number = uint64(len(t.numbers) + 1)
	if v.Kind == value.Opaque {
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
