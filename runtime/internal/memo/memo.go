// Package memo replays calls of functions that keep no state, without running them.
//
// Such a function learns about the world only through the operations that it asks for, so all its runs
// form a decision tree: ask this; given that answer, ask this next; in the end return that. A Memo records
// the tree as the function runs, and later walks it, carrying out each operation for real. Where an answer
// has no branch yet, the function is run from its start and handed the answers so far, so that no operation
// happens twice. Entities and points are anonymous in the tree, so all who are alike share its branches.
//
// This is what makes rules written as plain Lua fast enough for simulations. It never changes a result.
package memo

import (
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Past these bounds calls simply run. They keep a Memo to some tens of megabytes.
const (
	maxNodes         = 160_000
	maxNodesOfOneFun = 40_000
	maxSlots         = 48
	maxDepth         = 40
)

// Op is something that a function may ask of the world. It must not keep args.
type Op struct {
	Run func(args []value.Value) (value.Value, error)
}

// Func is a function that depends on nothing but its arguments and the answers to its Asks.
type Func struct {
	Run   func(args []value.Value) (value.Value, error)
	root  node // its branches are patterns of arguments
	nodes int
	era   int
}

// Meter is the work budget. A replay is charged what the run cost, so that limits fall alike either way.
type Meter interface {
	Spent() int
	Charge(work int) error
}

// Memo holds the calls in progress. It is not safe for concurrent use.
type Memo struct {
	// Enabled may change only between calls.
	Enabled bool
	Meter   Meter

	stack []value.Value // arguments
	slots []value.Value // the entities and points that the calls in progress have met
	run   *run
	depth int
	nodes int
	era   int
}

// node is an operation with its branches or, if op is nil, a result.
type node struct {
	op       *Op
	values   []value.Value // patterns: the arguments, or the result
	branches []branch
	parent   *node
	cost     int
}

type branch struct {
	answer value.Value // a pattern
	next   *node
}

// run is a function that is really running.
type run struct {
	fun     *Func
	base    int           // of its slots
	given   []*node       // operations already carried out, last first
	answers []value.Value // to those
	failure error         // of the last of those
	at      *node         // where recording goes on; nil once it has stopped
	answer  value.Value   // the pattern of the branch to add there
	nested  int           // work spent inside operations
}

// Forget drops everything recorded.
func (m *Memo) Forget() { m.era, m.nodes = m.era+1, 0 }

// Call returns what fun returns, with the same operations carried out.
func (m *Memo) Call(fun *Func, args ...value.Value) (value.Value, error) {
	top, base := len(m.stack), len(m.slots)
	m.stack = append(m.stack, args...)
	m.depth++
	var result value.Value
	var err error
	if m.Enabled && m.depth <= maxDepth {
		result, err = m.replay(fun, m.stack[top:], base)
	} else {
		result, err = m.execute(&run{fun: fun}, m.stack[top:])
	}
	m.depth--
	m.stack, m.slots = m.stack[:top], m.slots[:base]
	return result, err
}

func (m *Memo) replay(fun *Func, args []value.Value, base int) (value.Value, error) {
	if fun.era != m.era {
		*fun = Func{Run: fun.Run, era: m.era}
	}
	at := m.enter(&fun.root, args, base)
	if at == nil {
		missed := &run{fun: fun, base: base, at: &fun.root}
		m.expect(missed, value.OfList(slices.Clone(args)))
		return m.execute(missed, args)
	}
	top := len(m.stack)
	for at.op != nil {
		for i := range at.values {
			m.stack = append(m.stack, m.fill(&at.values[i], base))
		}
		answer, err := at.op.Run(m.stack[top:])
		m.stack = m.stack[:top]
		if err != nil {
			return m.resume(fun, args, base, at, answer, err)
		}
		next := m.follow(at, &answer, base)
		if next == nil {
			return m.resume(fun, args, base, at, answer, nil)
		}
		at = next
	}
	return m.fill(&at.values[0], base), m.Meter.Charge(at.cost)
}

// resume runs a function whose replay got as far as an operation with a new answer, or one that failed.
func (m *Memo) resume(fun *Func, args []value.Value, base int, at *node, answer value.Value, err error) (value.Value, error) {
	missed := &run{fun: fun, base: base, at: at, failure: err, given: []*node{at}, answers: []value.Value{answer}}
	for child := at; child.parent != &fun.root; child = child.parent {
		i := slices.IndexFunc(child.parent.branches, func(b branch) bool { return b.next == child })
		missed.given = append(missed.given, child.parent)
		missed.answers = append(missed.answers, m.fill(&child.parent.branches[i].answer, base))
	}
	m.expect(missed, answer)
	return m.execute(missed, args)
}

func (m *Memo) execute(r *run, args []value.Value) (value.Value, error) {
	outer, spent := m.run, m.Meter.Spent()
	m.run = r
	result, err := r.fun.Run(args)
	m.run = outer
	if err == nil && len(r.given) > 0 {
		err = strayed()
	}
	if err == nil {
		if leaf := m.record(r, nil, []value.Value{result}); leaf != nil {
			leaf.cost = m.Meter.Spent() - spent - r.nested
		}
	}
	return result, err
}

// Ask carries out an operation for the running function.
func (m *Memo) Ask(op *Op, args ...value.Value) (value.Value, error) {
	r := m.run
	if r != nil && len(r.given) > 0 {
		return r.recall(op)
	}
	top, spent := len(m.stack), m.Meter.Spent()
	m.stack = append(m.stack, args...)
	if r != nil {
		r.at = m.record(r, op, m.stack[top:])
	}
	answer, err := op.Run(m.stack[top:])
	m.stack = m.stack[:top]
	if r != nil {
		r.nested += m.Meter.Spent() - spent
		m.expect(r, answer)
	}
	return answer, err
}

func (r *run) recall(op *Op) (value.Value, error) {
	last := len(r.given) - 1
	if r.given[last].op != op {
		return value.Value{}, strayed()
	}
	answer := r.answers[last]
	r.given = r.given[:last]
	if last == 0 {
		return answer, r.failure
	}
	return answer, nil
}

func strayed() error {
	return message.New(
		"this rule acted differently in the same situation; Lua must keep no state between calls, so keep it in a field (rules.field)",
		"diese Regel hat in derselben Lage anders gehandelt; Lua darf zwischen Aufrufen keinen Zustand halten, lege ihn in ein Feld (rules.field)")
}

// record hangs an operation or a result on the branch that expect prepared. It returns nil if it cannot.
func (m *Memo) record(r *run, op *Op, values []value.Value) *node {
	if r.at == nil || m.nodes >= maxNodes || r.fun.nodes >= maxNodesOfOneFun {
		return nil
	}
	added := &node{op: op, parent: r.at, values: make([]value.Value, len(values))}
	for i, v := range values {
		var ok bool
		if added.values[i], ok = m.abstract(v, r.base, false); !ok {
			return nil
		}
	}
	r.at.branches = append(r.at.branches, branch{answer: r.answer, next: added})
	m.nodes++
	r.fun.nodes++
	return added
}

// expect prepares the branch for an answer.
func (m *Memo) expect(r *run, answer value.Value) {
	if r.at == nil {
		return
	}
	var ok bool
	if r.answer, ok = m.abstract(answer, r.base, true); !ok {
		r.at = nil
	}
}
