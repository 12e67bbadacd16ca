package memo

import "math/bits"

// maxBytes bounds a forest.
const maxBytes = 32 << 20

// What the parts of a forest weigh, in bytes, with the room that their tables keep free.
const (
	nodeBytes    = 64
	edgeBytes    = 48
	stepBytes    = 56
	patternBytes = 256
	valueBytes   = 64
)

// fibonacciHash spreads a number over the high bits of a product.
const fibonacciHash = 0x9e3779b97f4a7c15

// forest is the trees of all functions. A full one makes way for a new one, which learns what is asked then.
// What recurs in its tables is stored once.
type forest struct {
	// nodes and origins are by nodeID.
	nodes   []node
	origins []origin
	// edges is a hash table, at most half full, of each branch that is not the first of its node.
	edges     []edge
	edgeCount int
	edgeShift int

	steps   []step // by stepID
	stepIDs map[step]stepID

	patterns
	atoms
	bytes int
}

type nodeID int32

const nowhere nodeID = 0

// node is an operation, a result, or a link between the words of one key.
// It repeats what the commonest steps of a walk need of its pattern, since fetching that would take longer than they do.
type node struct {
	// word leads to next, the first branch. A result has none, and keeps its pattern's word here.
	word    uint64
	pattern *pattern
	next    nodeID
	step    stepKind
	// slot is the note of a jump, or the entity of a read unless that has an ID.
	slot  uint8
	field uint16
	// entry is the first node of the call that it makes, once that is known.
	entry nodeID
	// number is the cost of a result, the ID of a read, or how many slots a call passes on.
	number int32
}

// stepKind says how a walk gets past a node.
type stepKind uint8

const (
	ends stepKind = iota
	reads
	calls
	jumps
	performs
)

func nodeOf(asked *pattern) node {
	n := node{pattern: asked}
	switch op := asked.op; {
	case op == nil:
		n.step, n.word = ends, asked.word
	case op.Reads:
		n.step, n.field, n.slot = reads, op.Field, asked.slot
		if asked.form == closed {
			n.number, n.slot = int32(asked.values[0].N), maxSlots
		}
	case op.Calls != nil:
		n.step, n.number = calls, int32(len(asked.slots))
	case op.About != 0:
		n.step, n.slot = jumps, op.About-1
	default:
		n.step = performs
	}
	return n
}

func (n *node) cost() int { return int(n.number) }

type edge struct {
	word     uint64
	from, to nodeID
}

// origin is what it takes to run a function again up to a node: the operation before, with its answer,
// and the latest of those that were left out since.
type origin struct {
	parent  nodeID
	answer  patternID
	implied stepID
	changed bool
}

type stepID int32

// step is an operation that a cache lookup leaves out, after others since the latest node.
type step struct {
	previous stepID
	answer   patternID
	cost     int32
}

func newForest() *forest {
	const firstEdges = 1 << 8
	t := &forest{
		nodes: make([]node, 1), origins: make([]origin, 1), steps: make([]step, 1), stepIDs: map[step]stepID{},
		patterns: newPatterns(), atoms: atoms{numbers: map[string]atom{}},
	}
	t.resize(firstEdges)
	return t
}

func (t *forest) full() bool { return t.bytes >= maxBytes }

func (t *forest) branch(from nodeID, word uint64) nodeID {
	if n := &t.nodes[from]; n.word == word {
		return n.next
	}
	return t.place(from, word).to
}

// place returns the entry of an edge or, if there is none, the free one where it would go.
func (t *forest) place(from nodeID, word uint64) *edge {
	for i := (word + uint64(from)*fibonacciHash) * fibonacciHash >> t.edgeShift; ; i++ {
		if entry := &t.edges[i&uint64(len(t.edges)-1)]; entry.to == nowhere || entry.from == from && entry.word == word {
			return entry
		}
	}
}

func (t *forest) add(n node, from origin) nodeID {
	t.nodes, t.origins = append(t.nodes, n), append(t.origins, from)
	t.bytes += nodeBytes
	return nodeID(len(t.nodes) - 1)
}

// graft makes a node the branch that another has for a key. An inner call of the same function may have been
// there first; its branch then stays.
func (t *forest) graft(at nodeID, key []uint64, added nodeID) {
	last := len(key) - 1
	for _, word := range key[:last] {
		link := t.branch(at, word)
		if link == nowhere {
			link = t.add(node{}, origin{})
			t.join(at, word, link)
		}
		at = link
	}
	if t.branch(at, key[last]) == nowhere {
		t.join(at, key[last], added)
	}
}

func (t *forest) join(from nodeID, word uint64, to nodeID) {
	if n := &t.nodes[from]; n.next == nowhere {
		n.word, n.next = word, to
		return
	}
	if t.edgeCount++; 2*t.edgeCount > len(t.edges) {
		t.resize(2 * len(t.edges))
	}
	*t.place(from, word) = edge{word: word, from: from, to: to}
	t.bytes += edgeBytes
}

// resize gives the table of edges a size that is a power of two.
func (t *forest) resize(size int) {
	former := t.edges
	t.edges, t.edgeShift = make([]edge, size), bits.LeadingZeros64(uint64(size-1))
	for _, moved := range former {
		if moved.to != nowhere {
			*t.place(moved.from, moved.word) = moved
		}
	}
}

func (t *forest) stepID(s step) stepID {
	id, known := t.stepIDs[s]
	if !known {
		id = stepID(len(t.steps))
		t.steps, t.stepIDs[s] = append(t.steps, s), id
		t.bytes += stepBytes
	}
	return id
}
