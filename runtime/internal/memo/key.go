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

// invalidate makes the key void, for values that are not to be recorded.
func (k *speller) invalidate() { k.count += maxWords }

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
func (k *speller) put(kind value.Kind, n uint64) {
	if n >= 1<<width {
		n = k.spill(n)
	}
	k.add(token(kind, n))
}

// spill adds what a token has no room for, in tokens with the highest bit set, and returns the rest.
func (k *speller) spill(n uint64) uint64 {
	const more = 1 << 15
	for ; n >= 1<<width; n /= more {
		k.add(more | n%more)
	}
	return n
}

// The key of an answer ends with whether its operation changed anything. These tokens are of no kind.
const (
	unchangedMark = 1
	changedMark   = 2
	jumpMark      = 3 // ends no key, but a note's value
)

func mark(changed bool) uint64 {
	if changed {
		return changedMark
	}
	return unchangedMark
}

// endKey closes the key of an answer. If the world is past a version, it tells anew all that the call relies on.
func (m *Memo) endKey(f *frame, version uint64, changed bool) {
	if *m.Version != version {
		m.spellShapes(f)
	}
	m.key.add(mark(changed))
}

// isSmall reports whether a value is None, a Truth or an Int that smallWord can spell.
func isSmall(v *value.Value) bool { return v.Kind <= value.Int && uint64(v.N+1<<(width-1)) < 1<<width }

func smallWord(v *value.Value) uint64 { return token(v.Kind, zigzag(v.N)) }

// zigzag makes an even number of one that is not negative, and an odd one of any other.
func zigzag(n int64) uint64 { return uint64(n<<1 ^ n>>63) }

// spell adds values to m.key. Of an entity or a point, a function can tell an item's ID, the Slot of one that it has
// seen before, and else an entity's shape.
func (m *Memo) spell(f *frame, values []value.Value) {
	if len(values) > maxItems || m.key.void() {
		m.key.invalidate()
		return
	}
	for i := range values {
		if v := &values[i]; m.anonymous(v) {
			m.spellSlot(f, v)
		} else {
			m.spellOne(f, v)
		}
	}
}

func (m *Memo) spellOne(f *frame, v *value.Value) {
	switch kind := v.Kind; {
	case m.anonymous(v):
		m.spellSlot(f, v)
	case kind <= value.Int || kind == value.Entity || kind == value.Float:
		m.key.put(kind, zigzag(v.N))
	case kind == value.List:
		items := v.Items()
		m.key.put(kind, uint64(len(items)))
		m.spell(f, items)
	case kind == value.Text:
		m.key.put(kind, m.numberText(v))
	case kind < value.List:
		m.key.put(kind, m.number(v))
	default:
		m.key.put(kind, m.numberKeys(v))
		m.spell(f, v.Items())
	}
}

func (m *Memo) spellSlot(f *frame, v *value.Value) {
	if slot := f.slotOf(v); slot >= 0 {
		m.key.add(token(value.Slot, uint64(slot)))
	} else {
		m.key.put(v.Kind, m.admit(f, v)<<1|1)
	}
}

// respell is spell for the result of the inner call, from the tokens that spell it there.
func (m *Memo) respell(f *frame, result *pattern) {
	for _, spelled := range result.tokens {
		if slot := uint64(spelled) - token(value.Slot, 0); slot < maxSlots {
			m.spellSlot(f, &f.inner.room[slot])
		} else {
			m.key.add(uint64(spelled))
		}
	}
}

// tokens returns those of the key, in order.
func (k *speller) tokens() (tokens []uint16) {
	for _, word := range append(k.words[:k.count:k.count], k.last) {
		for shift := 48; shift >= 0; shift -= 16 {
			if token := uint16(word >> shift); token != 0 {
				tokens = append(tokens, token)
			}
		}
	}
	return tokens
}

// admit gives a slot to an entity or a point, and returns its shape.
func (m *Memo) admit(f *frame, v *value.Value) uint64 {
	count := len(f.slots)
	if count == maxSlots {
		m.key.invalidate()
		return 0
	}
	f.slots = f.slots[:count+1]
	setSlot(&f.slots[count], v)
	if v.Kind == value.Point {
		return 0
	}
	return m.shapeOf(v.ID())
}

func (m *Memo) shapeOf(id value.ID) uint64 {
	if int(id) < len(m.shapes) && m.shapes[id].version == *m.Version {
		return m.shapes[id].number
	}
	return m.askShape(id)
}

// spellShapes tells anew all that a call relies on, after an operation that may have changed it.
func (m *Memo) spellShapes(f *frame) {
	m.key.put(value.Int, m.settingNow())
	for i := range f.slots {
		if slot := &f.slots[i]; slot.Kind == value.Entity {
			m.key.put(value.Entity, m.shapeOf(slot.ID()))
		}
	}
}

func (m *Memo) settingNow() uint64 {
	if m.setting.version != *m.Version {
		m.askSetting()
	}
	return m.setting.number
}

func (m *Memo) knowsAll() bool {
	m.settingNow()
	return m.KnowsAll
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
