package sim

import (
	"cmp"
	"slices"
)

// roster keeps sums by name, since runs may differ in who takes part, and in which order.
type roster[T any] struct {
	entries []*entry[T]
	byName  map[string]*entry[T]
}

type entry[T any] struct {
	name string
	// position is the lowest that it had in any run.
	position int
	sums     T
}

// at returns the sums of a name that stands at a position in its run.
func (r *roster[T]) at(position int, name string) *T {
	var found *entry[T]
	if position < len(r.entries) && r.entries[position].name == name {
		found = r.entries[position]
	} else if found = r.byName[name]; found == nil {
		if r.byName == nil {
			r.byName = map[string]*entry[T]{}
		}
		found = &entry[T]{name: name, position: position}
		r.entries, r.byName[name] = append(r.entries, found), found
	}
	found.position = min(found.position, position)
	return &found.sums
}

func (r *roster[T]) merge(other *roster[T], add func(to, from *T)) {
	for _, each := range other.entries {
		add(r.at(each.position, each.name), &each.sums)
	}
}

// sorted returns the entries in an order that does not depend on that of the runs.
func (r *roster[T]) sorted() []*entry[T] {
	return slices.SortedFunc(slices.Values(r.entries), func(a, b *entry[T]) int {
		return cmp.Or(cmp.Compare(a.position, b.position), cmp.Compare(a.name, b.name))
	})
}
