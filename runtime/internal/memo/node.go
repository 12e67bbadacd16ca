package memo

import "github.com/holmgang/holmgang/runtime/internal/value"

// node is an operation with its branches or, if op is nil, a result. It fills one line of the processor's cache.
type node struct {
	op    *Op
	first branch
	// values are patterns: the arguments, or the result.
	values []value.Value
	form   form
	cost   int32
	*cold
}

// cold is the part of a node that most cache lookups do not need. A result has none.
type cold struct {
	// others is a hash table of count branches, at most half full.
	others []branch
	count  int32
	// For running the function again: the pattern of the parent's answer, whether that
	// changed anything, and the operations left out since.
	parent  *node
	answer  value.Value
	changed bool
	implied []answered
}

// golden spreads a number over the high bits of a product.
const golden = 0x9e3779b97f4a7c15

type branch struct {
	code code
	next *node
}

func (n *node) follow(wanted code) *node {
	switch {
	case n.first.code == wanted:
		return n.first.next
	case n.count == 0:
		return nil
	default:
		return n.place(wanted).next
	}
}

// place returns the entry of others that has a code or, if there is none, the free one where it would go.
func (n *node) place(wanted code) *branch {
	mask := uint64(len(n.others) - 1)
	for i := uint64(wanted) * golden >> 40; ; i++ {
		if entry := &n.others[i&mask]; entry.next == nil || entry.code == wanted {
			return entry
		}
	}
}

func (n *node) grow(added branch) {
	if n.first.next == nil {
		n.first = added
		return
	}
	if n.count++; 2*int(n.count) > len(n.others) {
		former := n.others
		n.others = make([]branch, max(2, 2*len(former)))
		for _, moved := range former {
			if moved.next != nil {
				*n.place(moved.code) = moved
			}
		}
	}
	*n.place(added.code) = added
}
