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
	*seldom
}

// seldom is the part of a node that most replays do not need. A result has none, unless it has a key.
type seldom struct {
	// key is what leads here from the parent, if the branch has an odd code.
	key []value.Value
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

type branch struct {
	code code
	next *node
}

func (b *branch) matches(wanted code, key []value.Value) bool {
	return b.code == wanted && (wanted&1 == 0 || sameKey(b.next.key, key))
}

// follow returns the node that an answer leads to, or nil.
func (n *node) follow(wanted code, key []value.Value) *node {
	if n.first.matches(wanted, key) {
		return n.first.next
	}
	if n.count == 0 {
		return nil
	}
	for i := wanted.home(); ; i++ {
		if entry := n.other(i); entry.next == nil || entry.matches(wanted, key) {
			return entry.next
		}
	}
}

// home is where the search for a code begins in a hash table.
func (c code) home() uint64 {
	const golden = 0x9e3779b97f4a7c15
	return uint64(c) * golden >> 40
}

func (n *node) other(i uint64) *branch { return &n.others[i&uint64(len(n.others)-1)] }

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
				n.place(moved)
			}
		}
	}
	n.place(added)
}

func (n *node) place(added branch) {
	i := added.code.home()
	for n.other(i).next != nil {
		i++
	}
	*n.other(i) = added
}
