// Package memo caches the calls of functions that keep no state. It touches the world only through the
// operations that it is given. Start at Memo.Call and Memo.Ask.
//
// Such a function learns about the world only through the operations that it asks for, so all its runs
// form a decision tree: ask this; given that answer, ask this next; in the end return that. A Memo records
// the tree as the function runs, and later walks it, carrying out each operation for real. Where an answer
// has no branch yet, the function is run from its start and handed the answers so far, so that no operation
// happens twice.
//
// In the tree an entity is known only by its shape, a number for all about it that seldom changes. So all who are
// alike share their branches, and a cache lookup leaves out each operation whose answer follows from the shapes,
// and each that was asked before with nothing changed since.
//
// This is what makes rules written as plain Lua fast enough for simulations. It never changes a result:
// a branch is found by the whole contents of an answer, never by a hash of them.
package memo

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Past these bounds calls simply run. They keep a Memo to some tens of megabytes.
const (
	maxNodes        = 160_000
	maxNodesPerFunc = 60_000
	maxSlots        = 48
	maxDepth        = 40
)

// Op is something that a function may ask of the world. It must not keep args, and must call Memo.Changed if it does anything.
type Op struct {
	Run func(args []value.Value) (value.Value, error)
	// Invariant says that it changes nothing, and that its answer follows from its arguments' shapes
	// and from the answers of what it calls. One that finds this untrue calls Memo.Varies.
	Invariant bool
}

// Func is a function that depends on nothing but its arguments and the answers to its Asks.
type Func struct {
	Run        func(args []value.Value) (value.Value, error)
	root       *node // its branches are for the setting and the arguments
	nodes      int
	generation int
	// calls and runs tell whether its tree pays. One that is full and does not is given up.
	calls, runs int
	givenUp     bool
}

// Meter is the work budget. A cache lookup is charged what the run cost, so that limits fall alike either way.
type Meter interface {
	Spent() int
	Charge(work int) error
}

// Memo holds the calls in progress. It is not safe for concurrent use.
type Memo struct {
	// Enabled and Setting may change only between calls. Setting numbers what else invariant operations depend on.
	Enabled bool
	Setting int64
	// MaxItemID is the highest ID of the entities that are known by it, and whose shapes are part of the Setting.
	MaxItemID int64
	Meter     Meter
	// Shape returns an entity's shape, which only entities of one kind share.
	// Whoever changes one during a call must say so with Reshaped.
	Shape func(id value.ID) int64

	stack      []value.Value // arguments
	slots      []value.Value // the entities and points that the calls in progress have seen
	run        *run
	depth      int
	nodes      int
	generation int
	// codes has the keys that branches are found by, and key is the latest that was made.
	codes    map[string]code
	numbered code
	key      []byte
	// patterns counts those that hold slots, and filled keeps some as they were last filled.
	patterns int64
	filled   [256]filling
	// varying counts the operations that a cache lookup cannot leave out.
	varying int
	done    changeCounts
}

// changeCounts counts what operations have done to the world.
type changeCounts struct{ changes, reshapes uint32 }

// Forget drops everything recorded.
func (m *Memo) Forget() { m.generation, m.nodes, m.codes = m.generation+1, 0, nil }

// Changed says that the operation in progress does more than answer.
func (m *Memo) Changed() { m.done.changes++ }

// Reshaped says that it has also changed an entity's shape.
func (m *Memo) Reshaped() { m.done.reshapes++ }

// Varies says that the answer of the operation in progress depends on more than shapes.
func (m *Memo) Varies() { m.varying++ }

// Call returns what fun returns, with the same operations carried out.
func (m *Memo) Call(fun *Func, args ...value.Value) (result value.Value, err error) {
	top, base := len(m.stack), len(m.slots)
	m.depth++
	if m.Enabled && m.depth <= maxDepth && !fun.givenUp {
		result, err = m.lookUp(fun, args, base)
	} else {
		result, err = m.execute(&run{fun: fun, reshapes: m.done.reshapes}, args)
	}
	m.depth--
	m.stack, m.slots = m.stack[:top], m.slots[:base]
	return result, err
}

func (m *Memo) lookUp(fun *Func, args []value.Value, base int) (value.Value, error) {
	if fun.root == nil || fun.generation != m.generation {
		*fun = Func{Run: fun.Run, root: &node{cold: &cold{}}, generation: m.generation}
	}
	fun.calls++
	first, top := m.done.reshapes, len(m.stack)
	found := m.codeOf(m.Setting, args, base)
	at := fun.root.follow(found)
	if at == nil {
		missed := &run{fun: fun, base: base, at: fun.root, reshapes: first}
		m.expect(missed, found, answered{})
		return m.execute(missed, args)
	}
	if at.op != nil {
		m.varying++
	}
	for at.op != nil {
		before, given := m.done, at.values
		if at.form == mixed {
			given = m.pushFilled(at.values, base)
		} else if at.form != closed {
			given = m.slots[base+int(at.form):][:1]
		}
		answer, err := at.op.Run(given)
		m.stack = m.stack[:top]
		found = m.codeOfAnswer(answer, m.effectSince(before), base)
		next := at.follow(found)
		if next == nil || err != nil {
			missed := &run{fun: fun, base: base, at: at, reshapes: first, failure: err}
			last := answered{op: at.op, answer: answer, changed: m.done != before}
			missed.given = m.answersUpTo(at, last, base)
			m.expect(missed, found, last)
			return m.execute(missed, args)
		}
		at = next
	}
	return m.fill(&at.values[0], base), m.Meter.Charge(int(at.cost))
}

// answersUpTo returns all the answers that led to an operation, with its own, last first.
func (m *Memo) answersUpTo(at *node, last answered, base int) []answered {
	given := []answered{last}
	for child := at; ; child = child.parent {
		for _, implied := range slices.Backward(child.implied) {
			implied.answer = m.fill(&implied.answer, base)
			given = append(given, implied)
		}
		if child.parent.op == nil {
			return given
		}
		given = append(given, answered{op: child.parent.op, answer: m.fill(&child.answer, base), changed: child.changed})
	}
}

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

// fibonacciHash spreads a number over the high bits of a product.
const fibonacciHash = 0x9e3779b97f4a7c15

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
	for i := uint64(wanted) * fibonacciHash >> 40; ; i++ {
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
