package memo

import "github.com/holmgang/holmgang/runtime/internal/value"

// Nothing is recorded about values past these bounds.
const (
	maxSlots = 64
	maxItems = 63  // of a list
	maxWords = 128 // of a key
)

// speller makes keys. A key spells all that a function can tell about some values without asking, in tokens of 16 bits,
// four to a word. No token is 0, and no key at one node begins another.
type speller struct {
	// last is the word in the making, after count others.
	last  uint64
	count uint
	words [maxWords]uint64
}

func (k *speller) clear() { k.last, k.count = 0, 0 }

// spoil makes the key void, for values that are not to be recorded.
func (k *speller) spoil() { k.count += maxWords }

func (k *speller) void() bool { return k.count >= maxWords }

func (k *speller) add(token uint64) {
	if k.last>>48 != 0 {
		k.words[k.count%maxWords], k.last = k.last, 0
		k.count++
	}
	k.last = k.last<<16 | token
}

// width is how many bits of a number fit into a token beside its kind.
const width = 11

func token(kind value.Kind, n uint64) uint64 { return uint64(kind+1)<<width | n }

// put adds a number of some kind.
func (k *speller) put(kind value.Kind, n uint64) { k.add(token(kind, k.spill(n))) }

// spill adds what a token has no room for, in tokens with the highest bit set, and returns the rest.
func (k *speller) spill(n uint64) uint64 {
	const more = 1 << 15
	for ; n >= 1<<width; n /= more {
		k.add(more | n%more)
	}
	return n
}

// end closes the key of an answer with whether its operation changed anything. These two tokens are of no kind.
func (k *speller) end(changed bool) {
	mark := uint64(1)
	if changed {
		mark = 2
	}
	k.add(mark)
}

// zigzag makes an even number of one that is not negative, and an odd one of any other.
func zigzag(n int64) uint64 { return uint64(n<<1 ^ n>>63) }

// spell adds values to m.key. Of an entity or a point, a function can tell an item's ID, the Slot of one that it has
// seen before, and else an entity's shape. A Slot among the values is one of the inner call.
func (m *Memo) spell(f *frame, values []value.Value) {
	if len(values) > maxItems || m.key.void() {
		m.key.spoil()
		return
	}
	for i := range values {
		v := &values[i]
		if v.Kind == value.Slot {
			v = &f.inner.slots[v.N]
		}
		kind, n := v.Kind, zigzag(v.N)
		switch {
		case m.anonymous(v):
			if slot := f.slotOf(v); slot >= 0 {
				kind, n = value.Slot, uint64(slot)
			} else {
				n = m.admit(f, v)<<1 | 1
			}
		case kind <= value.Int || kind == value.Entity || kind == value.Float:
		case kind == value.Text:
			n = m.numberText(v)
		case kind < value.List:
			n = m.number(v)
		default:
			items := v.Items()
			if n = uint64(len(items)); kind != value.List {
				n = m.numberKeys(v)
			}
			m.key.add(token(kind, m.key.spill(n)))
			m.spell(f, items)
			continue
		}
		m.key.add(token(kind, m.key.spill(n)))
	}
}

// admit gives a slot to an entity or a point, and returns its shape.
func (m *Memo) admit(f *frame, v *value.Value) uint64 {
	count := len(f.slots)
	if count == maxSlots {
		m.key.spoil()
		return 0
	}
	f.slots = f.slots[:count+1]
	if setSlot(&f.slots[count], v); v.Kind == value.Point {
		return 0
	}
	if v.N < int64(len(m.shapes)) && m.shapes[v.N].version == *m.Version {
		return m.shapes[v.N].number
	}
	return m.askShape(v.ID())
}

// spellShapes tells anew all that a call relies on, after an operation that may have changed it.
func (m *Memo) spellShapes(f *frame) {
	m.key.put(value.Int, m.settingNow())
	for i := range f.slots {
		if slot := &f.slots[i]; slot.Kind == value.Entity {
			m.key.put(value.Entity, m.askShape(slot.ID()))
		}
	}
}

func (m *Memo) settingNow() uint64 {
	if m.setting.version != *m.Version {
		m.askSetting()
	}
	return m.setting.number
}

func (m *Memo) askSetting() { m.setting = told{*m.Version, uint64(m.World.Setting())} }

func (m *Memo) askShape(id value.ID) uint64 {
	if short := int(id) + 1 - len(m.shapes); short > 0 {
		m.shapes = append(m.shapes, make([]told, short)...)
	}
	m.settingNow()
	m.shapes[id] = told{*m.Version, uint64(m.World.Shape(id))}
	return m.shapes[id].number
}

// anonymous reports whether a value is known only by its slot.
func (m *Memo) anonymous(v *value.Value) bool {
	return v.Kind == value.Entity && v.N > m.MaxItemID || v.Kind == value.Point
}

func sameSlot(a, b *value.Value) bool { return a.N == b.N && a.Kind == b.Kind && a.Tag == b.Tag }

// setSlot copies an entity or a point over another, or over None.
func setSlot(to, from *value.Value) { to.Kind, to.Tag, to.N = from.Kind, from.Tag, from.N }

// slotOf returns -1 for a value that has none.
func (f *frame) slotOf(v *value.Value) int {
	for i := range f.slots {
		if sameSlot(&f.slots[i], v) {
			return i
		}
	}
	return -1
}
