package memo

import (
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// answered is an operation that a run has asked for. It has a cost if a replay leaves it out.
type answered struct {
	op     *Op
	answer value.Value
	cost   int
}

// run is a function that is really running.
type run struct {
	fun      *Func
	base     int // of its slots
	reshapes int // the Memo's count as the call began
	// given are the operations that its replay has been through, last first. failure is the error of the last.
	given   []answered
	failure error

	// Recording goes on at a node, with an answer and the steady operations since. It has stopped if at is nil.
	at      *node
	digest  digest
	answer  value.Value
	implied []answered
	nested  int // work spent inside operations that a replay carries out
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
		err = strayed()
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
		return m.recall(r, op)
	}
	top, spent, unsteady, reshapes := len(m.stack), m.Meter.Spent(), m.unsteady, m.reshapes
	m.stack = append(m.stack, args...)
	answer, err := op.Run(m.stack[top:])
	switch spent = m.Meter.Spent() - spent; {
	case r == nil:
	case err != nil:
		r.at = nil
	case op.Steady && m.unsteady == unsteady && m.reshapes == r.reshapes && m.imply(r, answered{op: op, answer: answer, cost: spent}):
	default:
		m.unsteady++
		r.nested += spent
		if r.at = m.record(r, op, m.stack[top:]); r.at != nil {
			m.expect(r, m.meetAnswer(answer, m.reshapes != reshapes, r.base), answer)
		}
	}
	m.stack = m.stack[:top]
	return answer, err
}

func (m *Memo) recall(r *run, op *Op) (value.Value, error) {
	last := len(r.given) - 1
	given := r.given[last]
	if r.given = r.given[:last]; given.op != op {
		return value.Value{}, strayed()
	}
	if last == 0 {
		return given.answer, r.failure
	}
	return given.answer, m.Meter.Charge(given.cost)
}

func strayed() error {
	return message.New(
		"this rule acted differently in the same situation; Lua must keep no state between calls, so keep it in a field (rules.field)",
		"diese Regel hat in derselben Lage anders gehandelt; Lua darf zwischen Aufrufen keinen Zustand halten, lege ihn in ein Feld (rules.field)")
}

// imply notes a steady operation, whose answer is needed only to run the function again.
// It reports false if the answer may bring a new entity, which a replay has to fetch.
func (m *Memo) imply(r *run, steady answered) bool {
	if r.at == nil {
		return steady.answer.Kind != value.Entity
	}
	var ok bool
	if steady.answer, ok = m.abstract(steady.answer, r.base); !ok || len(r.implied) == maxNodesOfOneFun {
		return false
	}
	r.implied = append(r.implied, steady)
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
		added.seldom = &seldom{parent: r.at, answer: r.answer, implied: slices.Clone(r.implied)}
		weight += len(r.implied) / impliedToANode
	}
	r.at.grow(branch{digest: r.digest, next: added})
	r.implied = r.implied[:0]
	m.nodes += weight
	r.fun.nodes += weight
	return added
}

// hasRoom reports whether a tree may grow. A large one that cannot, and mostly misses, makes room for the others.
func (m *Memo) hasRoom(fun *Func) bool {
	if m.nodes < maxNodes && fun.nodes < maxNodesOfOneFun {
		return !fun.givenUp
	}
	if fun.nodes >= maxNodesOfOneFun/4 && 4*fun.runs > 3*fun.calls {
		m.nodes -= fun.nodes
		fun.root, fun.nodes, fun.givenUp = nil, 0, true
	}
	return false
}

// expect prepares the branch for an answer that was met.
func (m *Memo) expect(r *run, found digest, answer value.Value) {
	var ok bool
	if r.answer, ok = m.abstract(answer, r.base); !ok || found == untraceable {
		r.at = nil
	}
	r.digest = found
}
