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

// walk carries out a tree's operations from a node on, and returns the pattern of the result. What the runs cost is
// added to m.owed. It returns nil where a branch is missing. The frame is then ready for the function to run.
func (m *Memo) walk(f *frame, at nodeID) *pattern {
	t := m.forest
	for at != nowhere {
		n := &t.nodes[at]
		asked := n.pattern
		if asked.op == nil {
			m.owed += n.cost()
			return asked
		}
		m.varying++
		switch {
		case asked.op.Peek != nil:
			at = m.peek(f, at, asked)
		case asked.op.Calls != nil:
			at = m.walkInner(f, at, asked)
		case asked.op.About != 0:
			at = m.leap(f, at, asked.op.About)
		default:
			at = m.perform(f, at, asked)
		}
	}
	return nil
}

// leap takes all steps in a row that are about one note. It leaves an edge for the note's value, which takes them at once.
func (m *Memo) leap(f *frame, from nodeID, about uint8) nodeID {
	t := m.forest
	word := uint64(f.notes[(about-1)%uint8(len(f.notes))])<<16 | leapMark
	if to := t.place(from, word).to; to != nowhere {
		return to
	}
	for at := from; at != nowhere; at = m.perform(f, at, t.nodes[at].pattern) {
		if op := t.nodes[at].pattern.op; op == nil || op.About != about {
			t.join(from, word, at)
			return at
		}
	}
	return nowhere
}

// peek takes one step of a walk: it reads a value, and returns the branch for it. If there is none, the frame is ready to run.
func (m *Memo) peek(f *frame, at nodeID, asked *pattern) nodeID {
	of := &asked.values[0]
	if asked.form != closed {
		of = &f.room[asked.slot%maxSlots]
	}
	answer := asked.op.Peek(of.ID())
	if isSmall(answer) {
		if next := m.forest.branch(at, smallWord(answer)<<16|unchangedMark); next != nowhere {
			return next
		}
	}
	m.key.clear()
	m.spellOne(f, answer)
	m.key.add(unchangedMark)
	next := m.follow(at)
	if next == nowhere {
		m.resume(f, at, answered{op: asked.op, answer: *answer}, nil)
	}
	return next
}

// perform is peek for any operation.
func (m *Memo) perform(f *frame, at nodeID, asked *pattern) nodeID {
	changes, version := m.changes, *m.Version
	var (
		answer value.Value
		err    error
	)
	switch {
	case asked.form == closed:
		answer, err = asked.op.Run(asked.values)
	case asked.form == single:
		answer, err = asked.op.Run(f.room[asked.slot%maxSlots:][:1])
	case asked.form == flat && !asked.lent:
		for _, h := range asked.holes {
			setSlot(&asked.args[h.place], &f.room[h.slot%maxSlots])
		}
		asked.lent = true
		answer, err = asked.op.Run(asked.args)
		asked.lent = false
	default:
		answer, err = asked.op.Run(m.forest.fill(asked, f))
	}
	changed := m.changes != changes
	if err == nil && *m.Version == version && isSmall(&answer) {
		if next := m.forest.branch(at, smallWord(&answer)<<16|mark(changed)); next != nowhere {
			return next
		}
	}
	m.key.clear()
	m.spellOne(f, &answer)
	m.endKey(f, version, changed)
	next := m.follow(at)
	if next == nowhere || err != nil {
		m.resume(f, at, answered{op: asked.op, answer: answer, changed: changed}, err)
		return nowhere
	}
	return next
}

// walkInner is peek for a call. The result need not be built for the caller to branch on it.
// A node knows all that tells one entry from another, so it keeps its own.
func (m *Memo) walkInner(f *frame, at nodeID, asked *pattern) nodeID {
	t, fun, inner := m.forest, asked.op.Calls, m.enter()
	changes, version := m.changes, *m.Version
	entry := t.nodes[at].entry
	if entry == nowhere {
		entry = m.entry(inner, fun, t.fill(asked, f))
		t.nodes[at].entry = entry
	} else {
		fun.calls++
		inner.slots = inner.room[:len(asked.slots)]
		for i, slot := range asked.slots {
			setSlot(&inner.room[i%maxSlots], &f.room[slot%maxSlots])
		}
	}
	found := m.walk(inner, entry)
	if found == nil {
		return m.runInner(f, at, asked, changes, version)
	}
	m.running = f
	changed := m.changes != changes
	if found.word != 0 && *m.Version == version {
		if next := t.branch(at, found.word<<16|mark(changed)); next != nowhere {
			return next
		}
	}
	m.key.clear()
	m.respell(f, found)
	m.endKey(f, version, changed)
	next := m.follow(at)
	if next == nowhere {
		m.resume(f, at, answered{op: asked.op, answer: t.fill(found, inner)[0], changed: changed}, nil)
	}
	return next
}

// runInner is the rest of walkInner for a call that its own tree could not finish.
func (m *Memo) runInner(f *frame, at nodeID, asked *pattern, changes int, version uint64) nodeID {
	answer, err := m.execute(f.inner, asked.op.Calls, m.forest.fill(asked, f))
	m.running = f
	changed := m.changes != changes
	m.key.clear()
	m.spellOne(f, &answer)
	m.endKey(f, version, changed)
	next := m.follow(at)
	if next == nowhere || err != nil {
		m.resume(f, at, answered{op: asked.op, answer: answer, changed: changed}, err)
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
