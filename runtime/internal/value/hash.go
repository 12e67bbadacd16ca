package value

import (
	"hash/maphash"
	"math/bits"
)

// seed differs between processes, so no result may depend on a hash: it only tells what is alike.
var seed = maphash.MakeSeed()

// Mix returns the hash of a sequence, given that of its start and of one more item.
func Mix(hash, item uint64) uint64 {
	high, low := bits.Mul64(hash^0x9e3779b97f4a7c15, item^0xd6e8feb86659fd93)
	return (high ^ low) + bits.RotateLeft64(hash, 23)
}

// MixInto is Mix for a value, apart from the Items that it holds.
// The hash of an Opaque value holds only as long as the value is kept alive.
func (v *Value) MixInto(hash uint64) uint64 {
	content := uint64(v.N)
	if v.ref != nil && v.Kind != Text {
		content = v.contentHash()
	}
	return Mix(hash+(uint64(v.Tag)<<8|uint64(v.Kind))*0xff51afd7ed558ccd, content)
}

func (v *Value) contentHash() (content uint64) {
	switch v.Kind {
	case Sum:
		content = v.ref.(*sum).hash
	case Ratio:
		content = maphash.String(seed, v.Rat().String())
	case Dice:
		content = maphash.String(seed, v.Formula().String())
	case Opaque:
		content = maphash.Comparable(seed, v.ref)
	case List, Record, Message:
		if held, ok := v.ref.(*group); ok {
			content = held.keysHash + uint64(len(held.items))
		}
	}
	return content
}

func hashAll[T comparable](items []T) (hash uint64) {
	for _, item := range items {
		hash = Mix(hash, maphash.Comparable(seed, item))
	}
	return hash
}
