package falls

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/state"
)

// cellSet is cells in the order in which they were added. The zero value is empty.
type cellSet struct {
	cells []state.Cell
	has   map[state.Cell]bool
}

func (s *cellSet) add(cell state.Cell) {
	if s.has[cell] {
		return
	}
	if s.has == nil {
		s.has = map[state.Cell]bool{}
	}
	s.has[cell], s.cells = true, append(s.cells, cell)
}

// addAll adds the cells that were read with nothing stored in them since so many writes.
func (s *cellSet) addAll(reads []read, since int) {
	for _, each := range reads {
		if each.written <= since {
			s.add(each.cell)
		}
	}
}

func (s *cellSet) empty() {
	clear(s.has)
	s.cells = s.cells[:0]
}

// table has what was found in one frame, by the values of the cells that it depends on. The zero value is empty.
type table[T any] struct{ buckets []*bucket[T] }

// bucket has the entries that depend on the same cells.
type bucket[T any] struct {
	cells   []state.Cell
	entries map[string]T
}

func (s *bucket[T]) key(in *state.State) []byte {
	key := make([]byte, 0, 4*len(s.cells))
	for _, cell := range s.cells {
		key = in.Peek(cell).AppendKey(key)
	}
	return key
}

// find returns the entry that holds in a state, with the cells that it depends on. The table may be nil.
func (t *table[T]) find(in *state.State) (entry T, cells []state.Cell, found bool) {
	for i := 0; t != nil && i < len(t.buckets); i++ {
		if entry, found = t.buckets[i].entries[string(t.buckets[i].key(in))]; found {
			return entry, t.buckets[i].cells, true
		}
	}
	return entry, nil, false
}

// put adds an entry to the table under a key. It holds wherever some cells are as in this state.
func put[T any](tables map[string]*table[T], key string, in *state.State, cells []state.Cell, entry T) {
	if tables[key] == nil {
		tables[key] = new(table[T])
	}
	t := tables[key]
	cells = slices.SortedFunc(slices.Values(cells), func(a, b state.Cell) int { return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.Field, b.Field)) })
	i := slices.IndexFunc(t.buckets, func(s *bucket[T]) bool { return slices.Equal(s.cells, cells) })
	if i < 0 {
		i, t.buckets = len(t.buckets), append(t.buckets, &bucket[T]{cells: cells, entries: map[string]T{}})
	}
	t.buckets[i].entries[string(t.buckets[i].key(in))] = entry
}

// receipt is the paths that something took to find, and the latest question that has been charged for them.
type receipt struct{ paths, question int }

func (w *Walk) receiptSince(played int) receipt { return receipt{w.played - played, w.questions} }

func (w *Walk) charge(found *receipt) {
	if found.question != w.questions {
		found.question, w.played = w.questions, w.played+found.paths
	}
}
