package state

import "math"

// FieldSet is a set of a kind's fields, by index. Among hundreds, it may hold some that were never added.
type FieldSet [fieldSetSize / 64]uint64

const fieldSetSize = 512

// Has reports whether a field is in the set.
func (f *FieldSet) Has(field int) bool {
	return f[uint(field)%fieldSetSize/64]&(1<<(uint(field)%64)) != 0
}

func (f *FieldSet) add(field int) { f[uint(field)%fieldSetSize/64] |= 1 << (uint(field) % 64) }

func (f *FieldSet) addAll(other FieldSet) {
	for i := range f {
		f[i] |= other[i]
	}
}

func everyField() (all FieldSet) {
	for i := range all {
		all[i] = math.MaxUint64
	}
	return all
}
