package memo

import (
	"encoding/binary"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

type patternID int32

// pattern is the arguments or the answer of an operation or, if op is nil, a result, with a Slot in place of each
// entity and point that the call has seen. A value that holds a Slot somewhere inside has 1 as its N.
type pattern struct {
	op     *Op
	run    func(args []value.Value) (value.Value, error) // the op's
	values []value.Value
	form   form
	// slot is the one of a single.
	slot uint8
	id   patternID
	// slots are those that it holds, each once, in the order in which a call with these arguments would see them.
	slots []uint8
	// tokens spell a result. word has them too, if they hold no slot and leave room for one more.
	tokens []uint16
	word   uint64
	// args are the values of a flat pattern with something in its holes. They are lent while its operation runs.
	args  []value.Value
	holes []hole
	lent  bool
}

// hole is a place among the values of a pattern that holds a slot.
type hole struct{ place, slot uint8 }

// form says where a pattern's slots are.
type form uint8

const (
	closed form = iota // there are none
	single             // it is just one
	flat               // among its values
	deep               // inside them, or its operation keeps them
)

// patterns has each pattern once.
type patterns struct {
	all     []*pattern // by patternID
	byKey   map[patternKey]*pattern
	spelled []byte
	// filled keeps deep patterns as they were last filled. The same few come up again and again.
	filled [512]filling
}

type patternKey struct {
	op    *Op
	words string
	last  uint64
}

type filling struct {
	pattern       *pattern
	slots, values []value.Value
}

func newPatterns() patterns {
	return patterns{all: make([]*pattern, 1), byKey: map[patternKey]*pattern{}}
}

// patternOf returns nil if the values hold something that the call has not seen, or that is not to be recorded.
func (m *Memo) patternOf(f *frame, op *Op, values ...value.Value) *pattern {
	seen, t := len(f.slots), m.forest
	m.key.clear()
	m.spell(f, values)
	if m.key.void() || len(f.slots) > seen {
		f.slots = f.slots[:seen]
		return nil
	}
	t.spelled = t.spelled[:0]
	for _, word := range m.key.words[:m.key.count] {
		t.spelled = binary.LittleEndian.AppendUint64(t.spelled, word)
	}
	if known := t.byKey[patternKey{op, string(t.spelled), m.key.last}]; known != nil {
		return known
	}
	p := &pattern{op: op, id: patternID(len(t.all))}
	p.values = m.abstract(f, p, values)
	p.prepare(&m.key)
	t.all, t.byKey[patternKey{op, string(t.spelled), m.key.last}] = append(t.all, p), p
	t.bytes += patternBytes
	return p
}

// prepare works out what a walk needs of a pattern with a key.
func (p *pattern) prepare(key *speller) {
	p.form = p.classify()
	switch {
	case p.op == nil:
		if p.tokens = key.tokens(); p.form == closed && len(p.tokens) < 4 {
			p.word = key.last
		}
	case p.form == flat:
		p.args = slices.Clone(p.values)
		for place, v := range p.values {
			if v.Kind == value.Slot {
				p.holes = append(p.holes, hole{uint8(place), uint8(v.N)})
			}
		}
	}
	if p.op != nil {
		p.run = p.op.Run
	}
	if p.form == single {
		p.slot = p.slots[0]
	}
}

// abstract puts slots into values, and notes them in their pattern.
func (m *Memo) abstract(f *frame, p *pattern, values []value.Value) []value.Value {
	abstracted := slices.Clone(values)
	m.forest.bytes += valueBytes * len(values)
	for i := range abstracted {
		if v := &abstracted[i]; m.anonymous(v) {
			*v = value.Value{Kind: value.Slot, N: int64(f.slotOf(v))}
			if !slices.Contains(p.slots, uint8(v.N)) {
				p.slots = append(p.slots, uint8(v.N))
			}
		} else if v.Kind >= value.List {
			if items := m.abstract(f, p, v.Items()); slices.ContainsFunc(items, isOpen) {
				*v = v.WithItems(items)
				v.N = 1
			}
		}
	}
	return abstracted
}

func holdsSlot(v value.Value) bool { return v.Kind >= value.List && v.N != 0 }

func isOpen(v value.Value) bool { return v.Kind == value.Slot || holdsSlot(v) }

func (p *pattern) classify() form {
	switch {
	case len(p.slots) == 0:
		return closed
	case slices.ContainsFunc(p.values, holdsSlot) || p.op != nil && p.op.Keeps:
		return deep
	case len(p.values) == 1:
		return single
	default:
		return flat
	}
}

// fill turns a pattern back into values, which are valid until the call fills another.
func (t *patterns) fill(p *pattern, f *frame) []value.Value {
	switch p.form {
	case closed:
		return p.values
	case single:
		return f.slots[p.slot:][:1]
	case flat:
		if len(f.args) < len(p.values) {
			f.args = make([]value.Value, len(p.values))
		}
		args := f.args[:len(p.values)]
		for i := range args {
			v := &p.values[i]
			if v.Kind == value.Slot {
				v = &f.slots[v.N]
			}
			args[i] = *v
		}
		return args
	default:
		return t.fillDeep(p, f)
	}
}

func (t *patterns) fillDeep(p *pattern, f *frame) []value.Value {
	hash := uint64(p.id) * fibonacciHash
	for _, slot := range p.slots {
		hash = (hash ^ uint64(f.slots[slot].N)) * fibonacciHash
	}
	latest := &t.filled[hash>>55]
	if !latest.fits(p, f) {
		latest.pattern, latest.slots, latest.values = p, latest.slots[:0], make([]value.Value, len(p.values))
		for _, slot := range p.slots {
			latest.slots = append(latest.slots, f.slots[slot])
		}
		f.fillInto(latest.values, p.values)
	}
	return latest.values
}

func (latest *filling) fits(p *pattern, f *frame) bool {
	if latest.pattern != p {
		return false
	}
	for i, slot := range p.slots {
		if !sameSlot(&latest.slots[i], &f.slots[slot]) {
			return false
		}
	}
	return true
}

func (f *frame) fillInto(filled, patterns []value.Value) {
	for i := range patterns {
		switch v := &patterns[i]; {
		case v.Kind == value.Slot:
			filled[i] = f.slots[v.N]
		case holdsSlot(*v):
			var items []value.Value
			filled[i], items = v.Blank()
			f.fillInto(items, v.Items())
		default:
			filled[i] = *v
		}
	}
}
