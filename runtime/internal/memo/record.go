package memo

import (
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// answered is an operation that a run has asked for. If a cache lookup leaves it out, it keeps its cost.
type answered struct {
	op               *Op
	answer           value.Value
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
	fun      *Func
	base     int    // of its slots
	reshapes uint32 // the Memo's count as the call began
	// given are the operations that its cache lookup has been through, last first. failure is the error of the last.
	given   []answered
	failure error

	// Recording goes on at a node, with an answer and the invariant operations since. It has stopped if at is nil.
	at      *node
	code    code
	key     string
	last    answered
	implied []answered
	// asked are the questions since anything last changed.
	asked  []question
	nested int // work spent inside operations that a cache lookup carries out
}

func (m *Memo) execute(r *run, args []value.Value) (value.Value, error) {
	outer, spent := m.run, m.Meter.Spent()
	m.run = r
	r.fun.runs++
	top := len(m.stack)
	m.stack = append(m.stack, args...) // so that the caller's need not be on the heap
	result, err := r.fun.Run(m.stack[top:])
	m.run = outer
	if err == nil && len(r.given) > 0 {
		err = errNondeterministic
	}
	if err == nil {
		if leaf := m.record(r, nil, []value.Value{result}); leaf != nil {
			leaf.cost = int32(m.Meter.Spent() - spent - r.nested)
		}
	}
	return result, err
}

// Ask carries out an operation for the running function.
func (m *Memo) Ask(op *Op, args ...value.Value) (value.Value, error) {
	r := m.run
	if r != nil && len(r.given) > 0 {
		return m.recall(r, op, args)
	}
	top, spent, varying, before := len(m.stack), m.Meter.Spent(), m.varying, m.done
	m.stack = append(m.stack, args...)
	answer, err := op.Run(m.stack[top:])
	if r != nil && err != nil {
		r.at = nil
	} else if r != nil {
		got := answered{op: op, answer: answer, cost: int32(m.Meter.Spent() - spent), changed: m.done != before}
		invariant := op.Invariant && m.varying == varying && m.done.reshapes == r.reshapes
		if known := invariant || r.repeats(got, args); !known || !m.imply(r, got) {
			// A cache lookup must carry this one out.
			m.varying++
			r.nested += int(got.cost)
			if r.at = m.record(r, op, m.stack[top:]); r.at != nil {
				m.expect(r, m.codeOfAnswer(answer, m.effectSince(before), r.base), got)
			}
		}
	}
	m.stack = m.stack[:top]
	return answer, err
}

// repeats notes a question, and reports whether it was asked before with nothing changed since.
func (r *run) repeats(got answered, args []value.Value) bool {
	const mostNoted = 32
	asked := question{op: got.op}
	switch {
	case got.changed:
		r.asked = r.asked[:0]
		return false
	case r.at == nil || copy(asked.args[:], args) < len(args):
		return false
	case slices.Contains(r.asked, asked):
		return true
	case len(r.asked) < mostNoted:
		r.asked = append(r.asked, asked)
	}
	return false
}

func (m *Memo) recall(r *run, op *Op, args []value.Value) (value.Value, error) {
	last := len(r.given) - 1
	given := r.given[last]
	if r.given = r.given[:last]; given.op != op {
		return value.Value{}, errNondeterministic
	}
	if !given.skipped {
		r.repeats(given, args)
	}
	if last == 0 {
		return given.answer, r.failure
	}
	return given.answer, m.Meter.Charge(int(given.cost))
}

// imply notes an invariant operation, whose answer is needed only to run the function again.
// It reports false if it cannot.
func (m *Memo) imply(r *run, got answered) bool {
	if r.at == nil {
		return true
	}
	var ok bool
	if got.answer, ok = m.abstract(got.answer, r.base); !ok || len(r.implied) == maxNodesPerFunc {
		return false
	}
	got.skipped = true
	r.implied = append(r.implied, got)
	return true
}

// record hangs an operation or a result on the branch that expect prepared. It returns nil if it cannot.
func (m *Memo) record(r *run, op *Op, values []value.Value) *node {
	if r.at == nil || !m.hasRoom(r.fun) {
		return nil
	}
	patterns, open, ok := m.abstractAll(values, r.base)
	if !ok {
		return nil
	}
	added, weight := &node{op: op, values: patterns, form: formOf(patterns, open)}, 1
	if op != nil {
		const impliedToANode = 6
		added.cold = &cold{parent: r.at, answer: r.last.answer, changed: r.last.changed, implied: slices.Clone(r.implied)}
		weight += len(r.implied) / impliedToANode
	}
	if r.code == unnumberedKey {
		r.code = m.number(r.key)
	}
	r.at.grow(branch{code: r.code, next: added})
	r.implied = r.implied[:0]
	m.nodes += weight
	r.fun.nodes += weight
	return added
}

// hasRoom reports whether a tree may grow. A large one that cannot, and mostly misses, makes room for the others.
func (m *Memo) hasRoom(fun *Func) bool {
	if m.nodes < maxNodes && fun.nodes < maxNodesPerFunc {
		return !fun.givenUp
	}
	if fun.nodes >= maxNodesPerFunc/4 && 4*fun.runs > 3*fun.calls {
		m.nodes -= fun.nodes
		fun.root, fun.nodes, fun.givenUp = nil, 0, true
	}
	return false
}

// expect prepares the branch for an answer that was seen.
func (m *Memo) expect(r *run, found code, got answered) {
	var ok bool
	if got.answer, ok = m.abstract(got.answer, r.base); !ok || found == uncacheable {
		r.at = nil
	}
	r.code, r.last = found, got
	if r.at != nil && found == unnumberedKey {
		r.key = string(m.key)
	}
}

var errNondeterministic error = message.New(
	"this rule acted differently in the same situation; Lua must keep no state between calls, so keep it in a field (rules.field)",
	"diese Regel hat in derselben Lage anders gehandelt; Lua darf zwischen Aufrufen keinen Zustand halten, lege ihn in ein Feld (rules.field)")
