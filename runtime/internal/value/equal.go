package value

import (
	"encoding/binary"
	"fmt"
	"math/big"
	"slices"
)

// Equal reports whether two values hold the same. The order of a record's keys does not matter.
func Equal(a, b Value) bool {
	if a.Kind != b.Kind || a.N != b.N || a.Tag != b.Tag {
		return false
	}
	return a.ref == b.ref || equalContent(a, b)
}

func equalContent(a, b Value) bool {
	switch a.Kind {
	case Int:
		return a.Unfloored().Rat().Cmp(b.Unfloored().Rat()) == 0
	case Ratio:
		return a.Rat().Cmp(b.Rat()) == 0
	case Dice:
		return a.Formula().String() == b.Formula().String()
	case Sum:
		return slices.Equal(a.Sum(), b.Sum())
	case List:
		return slices.EqualFunc(a.Items(), b.Items(), Equal)
	case Record, Message:
		if len(a.Keys()) != len(b.Keys()) {
			return false
		}
		for i, key := range a.Keys() {
			if !Equal(a.Items()[i], b.Get(key)) {
				return false
			}
		}
		return true
	default:
		return false
	}
}

// SameHead reports whether Lua could not tell two values apart, leaving aside the Items that they hold.
// Unlike Equal it minds the order of a record's keys, and not what a length was before it was floored.
func SameHead(a, b *Value) bool {
	if a.Kind != b.Kind || a.N != b.N || a.Tag != b.Tag {
		return false
	}
	switch {
	case a.Kind == Int || a.ref == b.ref:
		return true
	case a.Kind >= List:
		return len(a.Items()) == len(b.Items()) && slices.Equal(a.Keys(), b.Keys())
	default:
		return equalContent(*a, *b)
	}
}

// Identical reports whether nothing could tell two values apart: they are Equal, with their keys in the same order.
func Identical(a, b Value) bool {
	if a.Kind < List || a.ref == b.ref {
		return Equal(a, b)
	}
	return SameHead(&a, &b) && slices.EqualFunc(a.Items(), b.Items(), Identical)
}

// AppendKey appends bytes that differ for any two values that are not Identical.
// The key of an Opaque value holds only as long as the value is kept alive.
func (v Value) AppendKey(key []byte) []byte {
	key = append(key, byte(v.Kind))
	switch v.Kind {
	case None:
		return key
	case Int:
		if unfloored, ok := v.ref.(*big.Rat); ok {
			return appendText(append(key, 1), unfloored.String())
		}
		return binary.AppendVarint(append(key, 0), v.N)
	case Ratio:
		return appendText(key, v.Rat().String())
	case Opaque:
		return appendText(key, fmt.Sprintf("%p", v.ref))
	case Text:
		return appendText(key, v.Text())
	case Dice:
		return appendText(key, v.Formula().String())
	case Sum:
		key = binary.AppendUvarint(key, uint64(len(v.Sum())))
		for _, modifier := range v.Sum() {
			key = appendText(appendText(binary.AppendVarint(key, modifier.Amount), modifier.Label), modifier.Type)
		}
		return key
	case List, Record, Message:
		key = binary.AppendUvarint(key, uint64(len(v.Items())))
		for _, name := range v.Keys() {
			key = appendText(key, name)
		}
		for _, item := range v.Items() {
			key = item.AppendKey(key)
		}
		return key
	default:
		return binary.AppendUvarint(binary.AppendVarint(key, v.N), uint64(v.Tag))
	}
}

func appendText(key []byte, text string) []byte {
	return append(binary.AppendUvarint(key, uint64(len(text))), text...)
}
