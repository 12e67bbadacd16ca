package memo

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// answered is an operation that a run has asked for.
type answered struct {
	op      *Op
	answer  value.Value
	changed bool
}

// recalled is an operation that a cache lookup has been through. If it was left out, it is still to be paid for.
type recalled struct {
	answer           *pattern
	cost             int32
	changed, skipped bool
}

// question is an operation with its arguments.
type question struct {
	op   *Op
	args [3]value.Value
}

// run is a function that is really running.
type run struct {
	fun *Func
	id  uint64
	// While it is catching up with its cache lookup, it is handed what is given, last first, and then last with failure.
	catchingUp bool
	given      []recalled
	failure    error

	// Recording goes on at a node, under the key of the last answer, and after the operations left out since.
	// It has stopped if at is nowhere.
	at      nodeID
	key     []uint64
	last    answered
	implied stepID
	// asked are the questions since anything last changed, if anything has.
	asked   []question
	changed bool
	nested  int // work spent inside operations that a cache lookup carries out
}

// begin makes a run that records at a node.
func (r *run) begin(at nodeID) {
	r.catchingUp, r.given, r.failure = false, r.given[:0], nil
	r.at, r.implied, r.asked, r.changed, r.nested = at, 0, r.asked[:0], false, 0
}

// expect prepares the branch for an answer.
func (r *run) expect(k *speller, got answered) {
	r.last = got
	if k.void() {
		r.at = nowhere
	} else {
		r.key = append(append(r.key[:0], k.words[:k.count]...), k.last)
	}
}

// resume makes a run that first catches up with a cache lookup, which found no branch for m.key.
func (m *Memo) resume(f *frame, at nodeID, got answered, failure error) {
	f.begin(at)
	f.expect(&m.key, got)
	f.catchingUp, f.failure = true, failure
	for t := m.forest; at != nowhere; at = t.origins[at].parent {
		from := t.origins[at]
		for id := from.implied; id != 0; id = t.steps[id].previous {
			f.given = append(f.given, recalled{answer: t.all[t.steps[id].answer], cost: t.steps[id].cost, skipped: true})
		}
		if from.answer != 0 {
			f.given = append(f.given, recalled{answer: t.all[from.answer], changed: from.changed})
		}
	}
}

func (m *Memo) execute(f *frame, fun *Func, args []value.Value) (value.Value, error) {
	m.runs++
	f.fun, f.id = fun, m.runs
	fun.runs++
	_ = m.chargeOwed() // if the budget has run out, the function stops at once
	top, spent := len(m.stack), m.Meter.Spent()
	m.stack = append(m.stack, args...)
	result, err := fun.Run(m.stack[top:])
	m.stack = m.stack[:top]
	if err == nil && f.catchingUp {
		err = errNondeterministic
	}
	if err == nil {
		if leaf := m.record(f, nil, result); leaf != nowhere {
			m.forest.nodes[leaf].number = int32(m.Meter.Spent() - spent - f.nested)
		}
	}
	return result, err
}

// Ask carries out an operation for the running function.
func (m *Memo) Ask(op *Op, args ...value.Value) (value.Value, error) {
	f := m.running
	if f != nil && f.catchingUp {
		return m.recall(f, op, args)
	}
	spent, varying, changes, version := m.Meter.Spent(), m.varying, m.changes, *m.Version
	answer, err := m.carryOut(op, args)
	invariant := op.Invariant && m.varying == varying || op.InvariantIfKnown && m.Enabled && m.knowsAll()
	if !invariant {
		m.varying++
	}
	switch {
	case f == nil || f.at == nowhere:
	case err != nil:
		f.at = nowhere
	default:
		got, cost := answered{op: op, answer: answer, changed: m.changes != changes}, m.Meter.Spent()-spent
		if known := invariant || op.Guard && f.changed || f.repeats(op, args, got.changed); known && m.imply(f, got, cost) {
			break
		}
		// A cache lookup must carry this one out.
		m.varying++
		f.nested += cost
		if f.at = m.record(f, op, args...); f.at != nowhere {
			m.key.clear()
			m.spellOne(f, &got.answer)
			m.endKey(f, version, got.changed)
			f.expect(&m.key, got)
		}
	}
	return answer, err
}

func (m *Memo) carryOut(op *Op, args []value.Value) (value.Value, error) {
	if op.Calls != nil {
		return m.Call(op.Calls, args...)
	}
	if op.Reads {
		return *m.Fields.FieldAt(args[0].ID(), int(op.Field)), nil
	}
	if op.Keeps {
		return op.Run(append(make([]value.Value, 0, len(args)), args...))
	}
	top := len(m.stack)
	m.stack = append(m.stack, args...)
	answer, err := op.Run(m.stack[top:])
	m.stack = m.stack[:top]
	return answer, err
}

// repeats notes a question, and reports whether it was asked before with nothing changed since.
func (r *run) repeats(op *Op, args []value.Value, changed bool) bool {
	const mostNoted = 32
	asked := question{op: op}
	if changed {
		r.asked, r.changed = r.asked[:0], true
		return false
	}
	if copy(asked.args[:], args) < len(args) {
		return false
	}
	for i := range r.asked {
		if r.asked[i].op == op && r.asked[i].args == asked.args {
			return true
		}
	}
	if len(r.asked) < mostNoted {
		r.asked = append(r.asked, asked)
	}
	return false
}

// recall answers as the cache lookup was answered.
func (m *Memo) recall(f *frame, op *Op, args []value.Value) (value.Value, error) {
	last := len(f.given) - 1
	if last < 0 {
		if f.last.op != op {
			return value.Value{}, errNondeterministic
		}
		f.catchingUp = false
		f.repeats(op, args, f.last.changed)
		return f.last.answer, f.failure
	}
	given := f.given[last]
	f.given = f.given[:last]
	if given.answer.op != op {
		return value.Value{}, errNondeterministic
	}
	if !given.skipped {
		f.repeats(op, args, given.changed)
	}
	return m.forest.fill(given.answer, f)[0], m.Meter.Charge(int(given.cost))
}

// imply notes an operation whose answer is needed only to run the function again. It reports false if it cannot.
func (m *Memo) imply(f *frame, got answered, cost int) bool {
	if m.forest.full() {
		return false
	}
	answer := m.patternOf(f, got.op, got.answer)
	if answer != nil {
		f.implied = m.forest.stepID(step{previous: f.implied, answer: answer.id, cost: int32(cost)})
	}
	return answer != nil
}

// record grafts an operation or a result on the branch that expect prepared. It returns nowhere if it cannot.
func (m *Memo) record(f *frame, op *Op, values ...value.Value) nodeID {
	t := m.forest
	if f.at == nowhere || t.full() || f.fun.isBarren() && !m.Eager && !m.KnowsAll || op != nil && op.Live {
		return nowhere
	}
	asked := m.patternOf(f, op, values...)
	if asked == nil {
		return nowhere
	}
	from := origin{parent: f.at, implied: f.implied, changed: f.last.changed}
	if op != nil && f.last.op != nil {
		answer := m.patternOf(f, f.last.op, f.last.answer)
		if answer == nil {
			return nowhere
		}
		from.answer = answer.id
	}
	added := t.add(nodeOf(asked), from)
	t.graft(f.at, f.key, added)
	f.implied = 0
	f.fun.nodes++
	return added
}

// isBarren reports whether a tree is large and still mostly misses, so that the room is better left to others.
func (fun *Func) isBarren() bool {
	const sizeable, large = 2000, 20_000 // nodes
	return fun.nodes > large && 4*fun.runs > 3*fun.calls || fun.nodes > sizeable && 50*fun.runs > 49*fun.calls
}

var errNondeterministic error = message.New(
	"this rule acted differently in the same situation; Lua must keep no state between calls, so keep it in a field (rules.field)",
	"diese Regel hat in derselben Lage anders gehandelt; Lua darf zwischen Aufrufen keinen Zustand halten, lege ihn in ein Feld (rules.field)")
