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
	m.key.put(value.Int, m.settingNow())
	m.key.add(token(value.List, uint64(min(len(args), maxItems))))
	m.spell(f, args)
	at := m.follow(fun.root)
	if at == nowhere {
		f.begin(fun.root)
		f.expect(&m.key, answered{})
	}
	return at
}

// walk carries out a tree's operations from a node on, and returns that of the result. What the runs cost is
// added to m.owed. It returns nil where a branch is missing. The frame is then ready for the function to run.
func (m *Memo) walk(f *frame, at nodeID) *node {
	for t := m.forest; at != nowhere; m.varying++ {
		switch n := &t.nodes[at]; n.step {
		case ends:
			m.owed += n.cost()
			return n
		case reads:
			at = m.read(f, at, n)
		case calls:
			at = m.walkInner(f, at, n)
		case jumps:
			at = m.jump(f, at, n.slot)
		case performs:
			at = m.perform(f, at, n.pattern)
		}
	}
	return nil
}

// read takes one step of a walk, and returns the branch for its answer. If there is none, the frame is ready to run.
func (m *Memo) read(f *frame, at nodeID, n *node) nodeID {
	id := value.ID(n.number)
	if n.slot < maxSlots {
		id = f.room[n.slot].ID()
	}
	answer := m.Fields.FieldAt(id, int(n.field))
	if isSmall(answer) {
		if next := m.forest.branch(at, smallWord(answer)<<16|unchangedMark); next != nowhere {
			return next
		}
	}
	return m.branchFor(f, at, answered{op: n.pattern.op, answer: *answer}, *m.Version, nil)
}

// jump takes all steps in a row that are about one note. It leaves an edge for the note's value, which takes them at once.
func (m *Memo) jump(f *frame, from nodeID, note uint8) nodeID {
	t := m.forest
	word := uint64(f.notes[int(note)%len(f.notes)])<<16 | jumpMark
	if to := t.place(from, word).to; to != nowhere {
		return to
	}
	for at := from; at != nowhere; at = m.perform(f, at, t.nodes[at].pattern) {
		if n := &t.nodes[at]; n.step != jumps || n.slot != note {
			t.join(from, word, at)
			return at
		}
	}
	return nowhere
}

// perform is read for any operation.
func (m *Memo) perform(f *frame, at nodeID, asked *pattern) nodeID {
	changes, version := m.changes, *m.Version
	var (
		answer value.Value
		err    error
	)
	switch {
	case asked.form == closed:
		answer, err = asked.run(asked.values)
	case asked.form == single:
		answer, err = asked.run(f.room[asked.slot%maxSlots:][:1])
	case asked.form == flat && !asked.lent:
		for _, h := range asked.holes {
			setSlot(&asked.args[h.place], &f.room[h.slot%maxSlots])
		}
		asked.lent = true
		answer, err = asked.run(asked.args)
		asked.lent = false
	default:
		answer, err = asked.run(m.forest.fill(asked, f))
	}
	changed := m.changes != changes
	if err == nil && *m.Version == version && isSmall(&answer) {
		if next := m.forest.branch(at, smallWord(&answer)<<16|mark(changed)); next != nowhere {
			return next
		}
	}
	return m.branchFor(f, at, answered{op: asked.op, answer: answer, changed: changed}, version, err)
}

// walkInner is read for a call. The result need not be built for the caller to branch on it.
// A node knows all that tells one entry from another, so it keeps its own.
func (m *Memo) walkInner(f *frame, at nodeID, n *node) nodeID {
	t, asked, entry, inner := m.forest, n.pattern, n.entry, m.enter()
	changes, version := m.changes, *m.Version
	if entry == nowhere {
		entry = m.entry(inner, asked.op.Calls, t.fill(asked, f))
		t.nodes[at].entry = entry
	} else {
		inner.slots = inner.room[:n.number]
		if n.number > 0 {
			asked.op.Calls.calls++
			for i, slot := range asked.slots {
				setSlot(&inner.room[i%maxSlots], &f.room[slot%maxSlots])
			}
		}
	}
	end := m.walk(inner, entry)
	if end == nil {
		return m.runInner(f, at, asked, changes, version)
	}
	m.running = f
	changed := m.changes != changes
	if end.word != 0 && *m.Version == version {
		if next := t.branch(at, end.word<<16|mark(changed)); next != nowhere {
			return next
		}
	}
	m.key.clear()
	m.respell(f, end.pattern)
	m.endKey(f, version, changed)
	next := m.follow(at)
	if next == nowhere {
		m.resume(f, at, answered{op: asked.op, answer: t.fill(end.pattern, inner)[0], changed: changed}, nil)
	}
	return next
}

// runInner is the rest of walkInner for a call that its own tree could not finish.
func (m *Memo) runInner(f *frame, at nodeID, asked *pattern, changes int, version uint64) nodeID {
	answer, err := m.execute(f.inner, asked.op.Calls, m.forest.fill(asked, f))
	m.running = f
	return m.branchFor(f, at, answered{op: asked.op, answer: answer, changed: m.changes != changes}, version, err)
}

// branchFor returns a node's branch for the answer of an operation that began at a version of the world.
// If there is none, or the operation has failed, the frame is ready to run.
func (m *Memo) branchFor(f *frame, at nodeID, got answered, version uint64, failure error) nodeID {
	m.key.clear()
	m.spellOne(f, &got.answer)
	m.endKey(f, version, got.changed)
	next := m.follow(at)
	if next == nowhere || failure != nil {
		m.resume(f, at, got, failure)
		return nowhere
	}
	return next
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
