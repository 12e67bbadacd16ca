// Package memo replays calls of functions that keep no state, without running them.
//
// Such a function learns about the world only through the operations that it asks for, so all its runs
// form a decision tree: ask this; given that answer, ask this next; in the end return that. A Memo records
// the tree as the function runs, and later walks it, carrying out each operation for real. Where an answer
// has no branch yet, the function is run from its start and handed the answers so far, so that no operation
// happens twice.
//
// In the tree an entity is known only by its shape, a hash of all about it that seldom changes. So all who are
// alike share their branches, and a replay leaves out each operation whose answer follows from the shapes.
//
// This is what makes rules written as plain Lua fast enough for simulations. It never changes a result.
package memo

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Past these bounds calls simply run. They keep a Memo to some tens of megabytes.
const (
	maxNodes         = 120_000
	maxNodesOfOneFun = 30_000
	maxSlots         = 48
	maxDepth         = 40
)

// Op is something that a function may ask of the world. It must not keep args.
type Op struct {
	Run func(args []value.Value) (value.Value, error)
	// Steady says that it changes nothing, and that its answer follows from its arguments' shapes
	// and from the answers of what it calls. One that finds this untrue calls Memo.Unsteady.
	Steady bool
}

// Func is a function that depends on nothing but its arguments and the answers to its Asks.
type Func struct {
	Run   func(args []value.Value) (value.Value, error)
	root  *node // its branches are for the setting and the arguments
	nodes int
	era   int
	// calls and runs tell whether its tree pays. One that is full and does not is given up.
	calls, runs int
	givenUp     bool
}

// Meter is the work budget. A replay is charged what the run cost, so that limits fall alike either way.
type Meter interface {
	Spent() int
	Charge(work int) error
}

// Memo holds the calls in progress. It is not safe for concurrent use.
type Memo struct {
	// Enabled and Setting may change only between calls. Setting is a hash of what else steady operations depend on.
	Enabled bool
	Setting uint64
	Meter   Meter
	// Shape returns an entity's shape. Whoever changes one during a call must say so with Reshaped.
	Shape func(id value.ID, kind int) uint64

	stack []value.Value // arguments
	slots []value.Value // the entities and points that the calls in progress have met
	run   *run
	depth int
	nodes int
	era   int
	// unsteady counts the operations that a replay cannot leave out, and reshapes the changes of shape.
	unsteady, reshapes int
}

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

// seldom is the part of a node that most replays do not need. A result has none.
type seldom struct {
	others []branch
	// For running the function again: the pattern of the parent's answer, and the steady operations since.
	parent  *node
	answer  value.Value
	implied []answered
}

type branch struct {
	digest digest
	next   *node
}

func (n *node) follow(wanted digest) *node {
	if n.first.digest == wanted {
		return n.first.next
	}
	for i := range n.others {
		if n.others[i].digest == wanted {
			return n.others[i].next
		}
	}
	return nil
}

func (n *node) grow(added branch) {
	if n.first.next == nil {
		n.first = added
	} else {
		n.others = append(n.others, added)
	}
}

// Forget drops everything recorded.
func (m *Memo) Forget() { m.era, m.nodes = m.era+1, 0 }

// Reshaped says that the operation in progress has changed an entity's shape.
func (m *Memo) Reshaped() { m.reshapes++ }

// Unsteady says that the answer of the operation in progress depends on more than shapes.
func (m *Memo) Unsteady() { m.unsteady++ }

// Call returns what fun returns, with the same operations carried out.
func (m *Memo) Call(fun *Func, args ...value.Value) (result value.Value, err error) {
	top, base := len(m.stack), len(m.slots)
	m.depth++
	if m.Enabled && m.depth <= maxDepth && !fun.givenUp {
		result, err = m.replay(fun, args, base)
	} else {
		result, err = m.execute(&run{fun: fun, reshapes: m.reshapes}, args)
	}
	m.depth--
	m.stack, m.slots = m.stack[:top], m.slots[:base]
	return result, err
}

func (m *Memo) replay(fun *Func, args []value.Value, base int) (value.Value, error) {
	if fun.root == nil || fun.era != m.era {
		*fun = Func{Run: fun.Run, root: &node{seldom: &seldom{}}, era: m.era}
	}
	fun.calls++
	first, top := m.reshapes, len(m.stack)
	found := m.meet(digest(m.Setting)<<1|noValues, args, base)
	at := fun.root.follow(found)
	if at == nil {
		missed := &run{fun: fun, base: base, at: fun.root, reshapes: first}
		m.expect(missed, found, value.Value{})
		return m.execute(missed, args)
	}
	if at.op != nil {
		m.unsteady++
	}
	for at.op != nil {
		before := m.reshapes
		answer, err := at.op.Run(m.arguments(at, base))
		m.stack = m.stack[:top]
		found = m.meetAnswer(answer, m.reshapes != before, base)
		next := at.follow(found)
		if next == nil || err != nil {
			missed := &run{fun: fun, base: base, at: at, reshapes: first, failure: err, given: m.answersUpTo(at, answer, base)}
			m.expect(missed, found, answer)
			return m.execute(missed, args)
		}
		at = next
	}
	return m.fill(&at.values[0], base), m.Meter.Charge(int(at.cost))
}

// answersUpTo returns all the answers that led to an operation, with its own, last first.
func (m *Memo) answersUpTo(at *node, answer value.Value, base int) []answered {
	given := []answered{{op: at.op, answer: answer}}
	for child := at; ; child = child.parent {
		for _, implied := range slices.Backward(child.implied) {
			implied.answer = m.fill(&implied.answer, base)
			given = append(given, implied)
		}
		if child.parent.op == nil {
			return given
		}
		given = append(given, answered{op: child.parent.op, answer: m.fill(&child.answer, base)})
	}
}
