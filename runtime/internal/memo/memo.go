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
	// Reads says that in place of Run, it reads the Field of its one argument, an entity.
	Reads bool
	Field uint16
	// Calls, if not nil, is a function that is called in place of Run.
	Calls *Func
	// Invariant says that it changes nothing, and that its answer follows from its arguments' shapes
	// and from the answers of what it calls. One that finds this untrue calls Memo.Varies.
	Invariant bool
	// InvariantIfKnown says that it is invariant while the Memo KnowsAll.
	InvariantIfKnown bool
	// Live says that it looks at the running function itself, so that no cache lookup can carry it out. It must be Invariant.
	Live bool
	// Guard says that it does nothing but fail where nothing may change, so that it is needless after a change.
	Guard bool
	// About, if not 0, says that it changes nothing, and that its answer follows from that one of the Notes, counted from 1.
	About uint8
	// Keeps lets it keep args after all.
	Keeps bool
}

// Func is a function that depends on nothing but its arguments and the answers to its Asks. It belongs to one Memo.
type Func struct {
	Run func(args []value.Value) (value.Value, error)

	// root has a branch for each setting with its arguments, in the forest of one generation.
	root       nodeID
	generation int
	shortcuts  *[shortcutsToAFunc]shortcut
	// oftenKnown says that its latest shortcut had a result.
	oftenKnown bool
	// These tell whether its tree pays.
	nodes, calls, runs int
}

// Meter is the work budget. A cache lookup is charged what the run cost, so that limits fall alike either way.
type Meter interface {
	Spent() int
	Charge(work int) error
}

// Fields has what is stored in entities.
type Fields interface {
	FieldAt(id value.ID, field int) *value.Value
}

// Unique is the content of an Opaque value that no other call will see again, so that nothing is recorded about it.
type Unique struct{ Content any }

// World is what invariant operations depend on.
type World interface {
	// Setting numbers all that they depend on besides shapes. After a change it is asked before any Shape.
	Setting() int64
	// Shape returns an entity's shape, which only entities of one kind share.
	Shape(id value.ID) int64
}

// Memo holds the trees and the calls in progress. It is not safe for concurrent use.
type Memo struct {
	// Enabled may change only between calls.
	Enabled bool
	// Eager says that the calls now made will be made again, so that they are recorded even in a tree that has not paid.
	Eager  bool
	Meter  Meter
	World  World
	Fields Fields
	// Version is a count, from 1, that the world raises whenever its Setting or a Shape may have changed.
	Version *uint64
	// MaxItemID is the highest ID of the entities that are known by it, and whose shapes are part of the Setting.
	// It may change only between calls.
	MaxItemID int64
	// KnowsAll says that there are no others. The world sets it as it tells its Setting.
	KnowsAll bool

	forest     *forest
	generation int
	forgotten  bool
	// setting and shapes, by ID, are as the world last told them.
	setting told
	shapes  []told

	// running is the innermost call in progress, if any. The frame of the outermost is kept for the next.
	running, outermost *frame
	// stack holds the arguments of runs and of their operations, so that the caller's need not be on the heap.
	stack []value.Value
	// key is the latest that was spelled.
	key speller
	// varying counts the operations that a cache lookup cannot leave out, and changes those that did more than answer.
	varying, changes int
	// owed is the work of the runs that were looked up since the Meter was last charged.
	owed int
	runs uint64
}

// told is a number that holds for one version of the world.
type told struct{ version, number uint64 }

// frame is a call in progress. Its memory is used again by the next call at that depth.
type frame struct {
	// slots number the distinct entities and points that the call has seen. They lie in room.
	slots []value.Value
	// args are those of the operation that a cache lookup is carrying out.
	args  []value.Value
	inner *frame
	notes Notes
	room  [maxSlots]value.Value
	run
}

// Notes are numbers of up to 47 bits that the operations of one call keep for each other, hidden from its function.
type Notes [16]int64

// Notes returns those of the call in progress.
func (m *Memo) Notes() *Notes { return &m.running.notes }

// Recording reports whether what the running function asks next matters to its tree.
func (m *Memo) Recording() bool { return m.running.at != nowhere || m.running.catchingUp }

// RunID tells the function that is running from all others. A later run has a higher one.
func (m *Memo) RunID() uint64 { return m.running.id }

// Forget drops everything recorded, as soon as no call is in progress.
func (m *Memo) Forget() { m.forgotten = true }

// Changed says that the operation in progress does more than answer.
func (m *Memo) Changed() { m.changes++ }

// Varies says that the answer of the operation in progress depends on more than shapes.
func (m *Memo) Varies() { m.varying++ }

// Call returns what fun returns, with the same operations carried out.
func (m *Memo) Call(fun *Func, args ...value.Value) (result value.Value, err error) {
	outer := m.running
	f := m.enter()
	if !m.Enabled {
		f.begin(nowhere)
		result, err = m.execute(f, fun, args)
		m.running = outer
		return result, err
	}
	if outer == nil && (m.forest == nil || m.forgotten || m.forest.full()) {
		m.forest, m.forgotten = newForest(), false
		m.generation++
	}
	end := m.walk(f, m.entryByShortcut(f, fun, args))
	if end == nil {
		result, err = m.execute(f, fun, args)
		m.running = outer
		return result, err
	}
	m.running = outer
	found := end.pattern
	if found.form == closed {
		return found.values[0], m.chargeOwed()
	}
	return m.forest.fill(found, f)[0], m.chargeOwed()
}

func (m *Memo) chargeOwed() error {
	owed := m.owed
	m.owed = 0
	return m.Meter.Charge(owed)
}

// Constant is Call for a function whose result may follow from the shapes of its arguments alone, and reports whether it does.
// If not, the result is of no use, and the operation in progress still does not vary. So the function must change nothing.
// It is only for operations, while the Memo is enabled.
func (m *Memo) Constant(fun *Func, args ...value.Value) (result value.Value, constant bool, err error) {
	outer, varying := m.running, m.varying
	f := m.enter()
	if at := m.entry(f, fun, args); at == nowhere {
		result, err = m.execute(f, fun, args)
	} else if found := m.forest.nodes[at].pattern; found.op == nil {
		result, err = m.forest.fill(found, f)[0], m.Meter.Charge(m.forest.nodes[at].cost())
	} else {
		m.varying++
	}
	constant, m.varying, m.running = m.varying == varying, varying, outer
	return result, constant, err
}

// enter returns the frame for one more call.
func (m *Memo) enter() *frame {
	next := &m.outermost
	if m.running != nil {
		next = &m.running.inner
	}
	if *next == nil {
		*next = new(frame)
	}
	m.running = *next
	return m.running
}
