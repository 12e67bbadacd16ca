package value

import (
	"encoding/binary"
	"reflect"
	"slices"
)

// Equal reports whether two values hold the same. The order of a record's keys does not matter.
func Equal(a, b Value) bool {
	if a.Kind != b.Kind || a.N != b.N || a.Tag != b.Tag {
		return false
	}
	return a.ref == b.ref || equalContent(a, b)
}

// Is reports whether two values are one, or copies of one. It is quick, and may deny that of two that are Equal.
func (v *Value) Is(other *Value) bool {
	return v.N == other.N && v.Kind == other.Kind && v.Tag == other.Tag && (v.Kind == Entity || v.sharesContent(other))
}

func (v *Value) sharesContent(other *Value) bool {
	if content, ok := v.ref.(*group); ok {
		return other.ref == any(content)
	}
	return v.ref == other.ref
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
		differs := func(key string) bool { return !Equal(a.Get(key), b.Get(key)) }
		return len(a.Keys()) == len(b.Keys()) && !slices.ContainsFunc(a.Keys(), differs)
	default:
		return false
	}
}

// Identical reports whether nothing could tell two values apart: they are Equal, with their keys in the same order.
func Identical(a, b Value) bool {
	if a.Kind < List || a.Kind != b.Kind || a.ref == b.ref {
		return Equal(a, b)
	}
	return slices.Equal(a.Keys(), b.Keys()) && slices.EqualFunc(a.Items(), b.Items(), Identical)
}

// AppendKey appends bytes that differ for any two values that are not Identical.
// The key of an Opaque value holds only as long as the value is kept alive.
func (v Value) AppendKey(key []byte) []byte {
	if v.Kind == Int && v.ref != nil {
		v = v.Unfloored()
	}
	key = v.AppendHead(key)
	for _, item := range v.Items() {
		key = item.AppendKey(key)
	}
	return key
}

// AppendHead is AppendKey without the Items, and without what a length was before it was floored.
func (v *Value) AppendHead(key []byte) []byte {
	key = append(key, byte(v.Kind))
	switch v.Kind {
	case None:
		return key
	case Ratio:
		return appendText(key, v.Rat().String())
	case Text:
		return appendText(key, v.Text())
	case Dice:
		return appendText(key, v.Formula().String())
	case Opaque:
		return binary.AppendUvarint(key, uint64(reflect.ValueOf(v.ref).Pointer()))
	case Sum:
		key = binary.AppendUvarint(key, uint64(len(v.Sum())))
		for _, modifier := range v.Sum() {
			key = appendText(appendText(binary.AppendVarint(key, modifier.Amount), modifier.Label), modifier.Type)
			key = appendText(appendText(key, modifier.Dice), modifier.Source)
		}
		return key
	case List, Record, Message:
		key = binary.AppendUvarint(key, uint64(len(v.Items())))
		for _, name := range v.Keys() {
			key = appendText(key, name)
		}
		return key
	default:
		return binary.AppendUvarint(binary.AppendVarint(key, v.N), uint64(v.Tag))
	}
}

func appendText(key []byte, text string) []byte {
	return append(binary.AppendUvarint(key, uint64(len(text))), text...)
}
