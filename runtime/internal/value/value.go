// Package value is the one representation of data that scripts, the state and Lua share. Values are immutable,
// and it touches nothing else. Start at Value and the functions named Of.
package value

import (
	"math"
	"math/big"
	"slices"

	"github.com/holmgang/holmgang/stdlib/dice"
	"github.com/holmgang/holmgang/stdlib/grid"
	"github.com/holmgang/holmgang/stdlib/modifiers"
)

// Kind says which accessor a Value answers to.
type Kind uint8

// The kinds of value. Those from List on hold other values.
const (
	None Kind = iota
	Truth
	Int
	Ratio // an exact number that is no Int; only scripts have them
	Float // only on its way from one Lua rule to another
	Text
	Dice
	Sum
	Opaque // a Go value that is the same only as itself
	Point
	Entity
	Slot // stands for an entity or a point in the cache of package memo
	List
	Record
	Message // a record whose first key names a text
)

// MaxInt bounds an Int: it is the largest whole number that Lua holds exactly.
const MaxInt = 1 << 53

// ID numbers an entity, from 1.
type ID int32

// Value is a small tagged union. The zero Value is None.
type Value struct {
	Kind Kind
	// Tag is an entity's kind, or a point's size.
	Tag uint16
	// N is the number, the entity's ID, or the sum's total.
	N   int64
	ref any
}

// group is the content of a list, a record or a message.
type group struct {
	keys  []string
	items []Value
}

// OfTruth makes a Truth.
func OfTruth(truth bool) Value {
	if truth {
		return Value{Kind: Truth, N: 1}
	}
	return Value{Kind: Truth}
}

// OfInt makes an Int.
func OfInt[N ~int | ~int32 | ~int64](n N) Value { return Value{Kind: Int, N: int64(n)} }

// OfRat makes an Int if it can, else a Ratio.
func OfRat(r *big.Rat) Value {
	if r.IsInt() && r.Num().IsInt64() {
		if n := r.Num().Int64(); -MaxInt <= n && n <= MaxInt {
			return OfInt(n)
		}
	}
	return Value{Kind: Ratio, ref: r}
}

// Floored makes the Int at or below a number. It remembers the number, which rules never see: see Unfloored.
func Floored(r *big.Rat) Value {
	v := OfRat(new(big.Rat).SetInt(new(big.Int).Div(r.Num(), r.Denom())))
	if v.Kind == Int {
		v.ref = r
	}
	return v
}

// Unfloored returns the number that Floored was given, and any other value as it is.
func (v Value) Unfloored() Value {
	if r, ok := v.ref.(*big.Rat); ok {
		return OfRat(r)
	}
	return v
}

// OfFloat makes a Float.
func OfFloat(f float64) Value { return Value{Kind: Float, N: int64(math.Float64bits(f))} }

// OfText makes a Text, which also stands for a word.
func OfText(text string) Value { return Value{Kind: Text, ref: text} }

// OfDice makes a formula that is not yet rolled.
func OfDice(formula *dice.Formula) Value { return Value{Kind: Dice, ref: formula} }

// OfSum makes a Sum, which the caller must leave alone from then on.
func OfSum(parts modifiers.Sum) Value {
	return Value{Kind: Sum, N: parts.Total(), ref: &parts}
}

// OfOpaque wraps a pointer.
func OfOpaque(content any) Value { return Value{Kind: Opaque, ref: content} }

// OfSpace makes a Point that fills a square.
func OfSpace(space grid.Space) Value {
	return Value{Kind: Point, Tag: uint16(space.Size), N: int64(space.At.X)<<32 | int64(uint32(space.At.Y))}
}

// OfPoint makes a Point of one cell.
func OfPoint(point grid.Point) Value { return OfSpace(grid.Space{At: point, Size: 1}) }

// OfEntity refers to an entity of the numbered kind.
func OfEntity(id ID, kind int) Value { return Value{Kind: Entity, Tag: uint16(kind), N: int64(id)} }

// OfList makes a List, which keeps the slice.
func OfList(items []Value) Value {
	if len(items) == 0 {
		return Value{Kind: List}
	}
	return Value{Kind: List, ref: &group{items: items}}
}

// OfRecord makes a Record, which keeps both slices.
func OfRecord(keys []string, items []Value) Value {
	return Value{Kind: Record, ref: &group{keys: keys, items: items}}
}

// OfMessage makes a Message from a text's key and a record of fields.
func OfMessage(key string, fields Value) Value {
	v := OfRecord([]string{key}, []Value{fields})
	v.Kind = Message
	return v
}

// IsNone reports whether the value is absent.
func (v Value) IsNone() bool { return v.Kind == None }

// IsTrue reports whether the value is the Truth true.
func (v Value) IsTrue() bool { return v.Kind == Truth && v.N != 0 }

// IsNumber reports whether the value is an Int or a Ratio.
func (v Value) IsNumber() bool { return v.Kind == Int || v.Kind == Ratio }

// IsAmount reports whether the value is a number, or dice that give one.
func (v Value) IsAmount() bool { return v.IsNumber() || v.Kind == Dice && !v.Formula().IsTruth() }

// IsLogical reports whether the value is a Truth, or dice that give one.
func (v Value) IsLogical() bool { return v.Kind == Truth || v.Kind == Dice && v.Formula().IsTruth() }

// Rat returns a number, or a Truth as 0 or 1. The caller must not change it.
func (v Value) Rat() *big.Rat {
	if v.Kind == Ratio {
		return v.ref.(*big.Rat)
	}
	return new(big.Rat).SetInt64(v.N)
}

// Float returns a Float's number.
func (v Value) Float() float64 { return math.Float64frombits(uint64(v.N)) }

// Text returns a Text, or "" for any other kind.
func (v Value) Text() string {
	text, _ := v.ref.(string)
	return text
}

// Formula returns Dice, a number or a Truth as a formula.
func (v Value) Formula() *dice.Formula {
	switch v.Kind {
	case Dice:
		return v.ref.(*dice.Formula)
	case Truth:
		return dice.Truth(v.IsTrue())
	default:
		return dice.Constant(v.Rat())
	}
}

// Sum returns a Sum's modifiers. The caller must not change them.
func (v Value) Sum() modifiers.Sum { return *v.ref.(*modifiers.Sum) }

// Opaque returns what OfOpaque wrapped.
func (v Value) Opaque() any { return v.ref }

// Space returns a Point's square.
func (v Value) Space() grid.Space {
	return grid.Space{At: grid.Point{X: int(v.N >> 32), Y: int(int32(v.N))}, Size: int(v.Tag)}
}

// ID returns an Entity's number, or 0 for None.
func (v Value) ID() ID { return ID(v.N) }

// Items returns the values in a List or a Record. The caller must not change them.
func (v Value) Items() []Value {
	if content, ok := v.ref.(*group); ok {
		return content.items
	}
	return nil
}

// Keys returns a Record's keys, in the order of Items.
func (v Value) Keys() []string {
	if content, ok := v.ref.(*group); ok {
		return content.keys
	}
	return nil
}

// Get returns a Record's value for a key, or None.
func (v Value) Get(key string) Value {
	if i := slices.Index(v.Keys(), key); i >= 0 {
		return v.Items()[i]
	}
	return Value{}
}

// Blank returns a List, Record or Message of the same shape, with its items for the caller to fill in at once.
func (v Value) Blank() (Value, []Value) {
	former, ok := v.ref.(*group)
	if !ok {
		return v, nil
	}
	content := newGroup(len(former.items))
	content.keys = former.keys
	return Value{Kind: v.Kind, ref: content}, content.items
}

// WithItems returns a List, Record or Message of the same shape that holds other values.
func (v Value) WithItems(items []Value) Value {
	v, blank := v.Blank()
	copy(blank, items)
	return v
}

// newGroup makes the commonest groups in one piece with their items.
func newGroup(size int) *group {
	if size > 3 {
		return &group{items: make([]Value, size)}
	}
	if size == 1 {
		one := &struct {
			group
			room [1]Value
		}{}
		one.items = one.room[:]
		return &one.group
	}
	few := &struct {
		group
		room [3]Value
	}{}
	few.items = few.room[:size:size]
	return &few.group
}

// Message returns a Message's key and fields.
func (v Value) Message() (key string, fields Value) { return v.Keys()[0], v.Items()[0] }

// AsList returns a list's items, or any other value as the only one.
func AsList(v Value) []Value {
	if v.Kind == List {
		return v.Items()
	}
	return []Value{v}
}

// MapEntities replaces each entity in a value or its lists.
func MapEntities(v Value, replace func(Value) (Value, error)) (_ Value, err error) {
	if v.Kind == Entity {
		return replace(v)
	}
	if v.Kind != List {
		return v, nil
	}
	items := make([]Value, len(v.Items()))
	for i, item := range v.Items() {
		if items[i], err = MapEntities(item, replace); err != nil {
			return v, err
		}
	}
	return OfList(items), nil
}
