package memo

import "github.com/holmgang/holmgang/runtime/internal/value"

// entry returns the first node of a call. If there is none, the frame is ready to record it.
func (m *Memo) entry(f *frame, fun *Func, args []value.Value) nodeID {
	if fun.generation != m.generation {
		*fun = Func{Run: fun.Run, root: m.forest.add(node{}, origin{}), generation: m.generation}
	}
	fun.calls++
	f.slots = f.room[:0]
	m.key.clear()
	m.key.add(token(value.Int, m.key.spill(m.settingNow())))
	m.key.add(token(value.List, uint64(min(len(args), maxItems))))
	m.spell(f, args)
	at := m.follow(fun.root)
	if at == nowhere {
		f.begin(fun.root)
		f.expect(&m.key, answered{})
	}
	return at
}

// walk carries out a tree's operations from a node on, and returns the pattern of the result.
// It returns nil where a branch is missing. The frame is then ready for the function to run.
func (m *Memo) walk(f *frame, at nodeID) (*pattern, error) {
	t := m.forest
	for at != nowhere {
		asked := t.patternAt(at)
		if asked.op == nil {
			return asked, m.Meter.Charge(t.nodes[at].cost())
		}
		m.varying++
		var (
			answer [1]value.Value
			found  *pattern
			err    error
		)
		changes, version := m.changes, *m.Version
		switch {
		case asked.op.Calls != nil:
			found, answer[0], err = m.walkInner(f, at, asked)
		case asked.form == closed:
			answer[0], err = asked.op.Run(asked.values)
		case asked.form == single:
			answer[0], err = asked.op.Run(f.slots[asked.slot:][:1])
		default:
			answer[0], err = asked.op.Run(t.fill(asked, f))
		}
		m.key.clear()
		switch {
		case found == nil && answer[0].Kind <= value.Int && uint64(answer[0].N) < 1<<(width-1):
			m.key.last = token(answer[0].Kind, zigzag(answer[0].N))
		case found == nil:
			m.spell(f, answer[:])
		case found.word != 0:
			m.key.last = found.word
		default:
			m.spell(f, found.values)
		}
		if *m.Version != version {
			m.spellShapes(f)
		}
		m.key.end(m.changes != changes)
		next := t.nodes[at].next
		if m.key.count > 0 || t.nodes[at].word != m.key.last {
			next = m.follow(at)
		}
		if next == nowhere || err != nil {
			if found != nil {
				answer[0] = t.fill(found, f.inner)[0]
			}
			m.resume(f, at, answered{op: asked.op, answer: answer[0], changed: m.changes != changes}, err)
			break
		}
		at = next
	}
	return nil, nil
}

// walkInner makes the call that a node stands for. It returns the pattern of the result, which need not be built
// for the caller to branch on it, or else the result. A node knows all that tells one entry from another, so it keeps its own.
func (m *Memo) walkInner(f *frame, at nodeID, asked *pattern) (found *pattern, result value.Value, err error) {
	t, fun, inner := m.forest, asked.op.Calls, m.enter()
	entry := t.nodes[at].entry
	if entry == nowhere {
		entry = m.entry(inner, fun, t.fill(asked, f))
		t.nodes[at].entry = entry
	} else {
		fun.calls++
		inner.slots = inner.room[:len(asked.slots)]
		for i, slot := range asked.slots {
			setSlot(&inner.slots[i], &f.slots[slot])
		}
	}
	if found, err = m.walk(inner, entry); found == nil {
		result, err = m.execute(inner, fun, t.fill(asked, f))
	}
	m.running = f
	return found, result, err
}

// follow returns the branch that a node has for m.key, or nowhere.
func (m *Memo) follow(at nodeID) nodeID {
	t := m.forest
	if m.key.count > 0 {
		if m.key.void() {
			return nowhere
		}
		for _, word := range m.key.words[:m.key.count] {
			if at = t.branch(at, word); at == nowhere {
				return nowhere
			}
		}
	}
	return t.branch(at, m.key.last)
}
