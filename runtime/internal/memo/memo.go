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

import "github.com/holmgang/holmgang/runtime/internal/value"

// Op is something that a function may ask of the world. It must not keep args, and must call Memo.Changed if it does anything.
type Op struct {
	Run func(args []value.Value) (value.Value, error)
	// Calls, if not nil, is a function that is called in place of Run.
	Calls *Func
	// Invariant says that it changes nothing, and that its answer follows from its arguments' shapes
	// and from the answers of what it calls. One that finds this untrue calls Memo.Varies.
	Invariant bool
}

// Func is a function that depends on nothing but its arguments and the answers to its Asks. It belongs to one Memo.
type Func struct {
	Run func(args []value.Value) (value.Value, error)

	// root has a branch for each setting with its arguments, in the forest of one generation.
	root       nodeID
	generation int
	// These tell whether its tree pays.
	nodes, calls, runs int
}

// Meter is the work budget. A cache lookup is charged what the run cost, so that limits fall alike either way.
type Meter interface {
	Spent() int
	Charge(work int) error
}

// Unique is the content of an Opaque value that no other call will see again, so that nothing is recorded about it.
type Unique struct{ Content any }

// Memo holds the trees and the calls in progress. It is not safe for concurrent use.
type Memo struct {
	// Enabled may change only between calls.
	Enabled bool
	// Setting numbers what invariant operations depend on besides shapes.
	Setting int64
	// MaxItemID is the highest ID of the entities that are known by it, and whose shapes are part of the Setting.
	MaxItemID int64
	Meter     Meter
	// Shape returns an entity's shape, which only entities of one kind share.
	// Whoever changes one, or the Setting, during a call must say so with Reshaped.
	Shape func(id value.ID) int64

	forest     *forest
	generation int
	forgotten  bool

	// running is the innermost call in progress, if any. The frame of the outermost is kept for the next.
	running, outermost *frame
	// stack holds the arguments of runs and of their operations, so that the caller's need not be on the heap.
	stack []value.Value
	// key is the latest that was spelled.
	key key
	// varying counts the operations that a cache lookup cannot leave out.
	varying int
	done    changeCounts
}

// changeCounts counts what operations have done to the world.
type changeCounts struct{ changes, reshapes uint32 }

// frame is a call in progress. Its memory is used again by the next call at that depth.
type frame struct {
	// slots number the distinct entities and points that the call has seen.
	slots []value.Value
	// args are those of the operation that a cache lookup is carrying out.
	args  []value.Value
	inner *frame
	run
}

// Forget drops everything recorded, as soon as no call is in progress.
func (m *Memo) Forget() { m.forgotten = true }

// Changed says that the operation in progress does more than answer.
func (m *Memo) Changed() { m.done.changes++ }

// Reshaped says that it has also changed an entity's shape, or the Setting.
func (m *Memo) Reshaped() { m.done.reshapes++ }

// Varies says that the answer of the operation in progress depends on more than shapes.
func (m *Memo) Varies() { m.varying++ }

// Call returns what fun returns, with the same operations carried out.
func (m *Memo) Call(fun *Func, args ...value.Value) (result value.Value, err error) {
	outer := m.running
	f := m.enter()
	var found *pattern
	if m.Enabled {
		found, result, err = m.lookUp(f, fun, args)
	} else {
		f.begin(nowhere)
		result, err = m.execute(f, fun, args)
	}
	if m.running = outer; found != nil {
		result = m.forest.fill(found, f)[0]
	}
	return result, err
}

// enter begins a call. Before an outermost one, a forest that is full is felled, so that it can learn what is asked now.
func (m *Memo) enter() *frame {
	next := &m.outermost
	if m.running != nil {
		next = &m.running.inner
	} else if m.Enabled && (m.forest == nil || m.forgotten || m.forest.full()) {
		m.forest, m.forgotten = newForest(), false
		m.generation++
	}
	if *next == nil {
		*next = new(frame)
	}
	m.running = *next
	return m.running
}

// lookUp walks a function's tree. It returns the pattern of the result or, if the function had to run, the result.
func (m *Memo) lookUp(f *frame, fun *Func, args []value.Value) (*pattern, value.Value, error) {
	trees := m.forest
	if fun.generation != m.generation {
		*fun = Func{Run: fun.Run, root: trees.add(node{}, origin{}), generation: m.generation}
	}
	fun.calls++
	f.slots = f.slots[:0]
	m.spellCall(f, args)
	at := trees.follow(fun.root, &m.key)
	if at == nowhere {
		f.begin(fun.root)
		f.expect(&m.key, answered{})
		result, err := m.execute(f, fun, args)
		return nil, result, err
	}
	for {
		asked := trees.patternAt(at)
		if asked.op == nil {
			return asked, value.Value{}, m.Meter.Charge(trees.nodes[at].cost())
		}
		m.varying++
		var (
			found  *pattern
			answer value.Value
			err    error
		)
		before, given := m.done, trees.fill(asked, f)
		if called := asked.op.Calls; called == nil {
			answer, err = asked.op.Run(given)
		} else {
			found, answer, err = m.lookUp(m.enter(), called, given)
			m.running = f
		}
		if found != nil {
			m.spellResult(f, found)
		} else {
			m.key.clear()
			m.spell(f, &answer)
		}
		m.spellEffect(f, before)
		next := trees.follow(at, &m.key)
		if next == nowhere || err != nil {
			if found != nil {
				answer = trees.fill(found, f.inner)[0]
			}
			m.resume(f, at, answered{op: asked.op, answer: answer, changed: m.done != before}, err)
			result, err := m.execute(f, fun, args)
			return nil, result, err
		}
		at = next
	}
}
