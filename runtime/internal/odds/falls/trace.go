package falls

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Write is a value that was stored in a cell.
type Write struct {
	Cell  state.Cell
	Value value.Value
}

// read is a look at a cell. Written counts the writes up to the latest one of that cell.
type read struct {
	cell    state.Cell
	written int
}

// trace hears what a path does. It is a state.Watcher.
//
// After its last throw a path has a tail. Two paths whose tails have one signature do the same from there on, in any
// state in which one of them has that signature again: the rules that threw the dice were told the same, so they asked
// for the same. What a sealed call reads is no part of the signature, only what it is given and what it leaves. That is
// how all ways to deal 9 damage stay together, whatever hit points the wound then meets.
type trace struct {
	walk *Walk
	// known is the highest ID whose cells count. Whoever is brought in later is part of the frame.
	known  value.ID
	reads  []read
	writes []Write
	tail
	// timeless says that looks at the clock do not count.
	timeless bool
	// oddities counts the results that were like no others.
	oddities int64
}

type tail struct {
	// interruptions counts the throws and folded calls before it, and early and written the reads and writes.
	interruptions, early, written int
	signature                     []byte
	// depth counts the calls in progress, and outermost is that of the first to begin in the tail, or 0.
	depth, outermost int
	rule             int
	sealed           bool
	// A sealed call's part of the signature begins at from, after so many reads and writes, and holds the frame that it met.
	from, readsBefore, writesBefore int
	frame                           [2]int
	// looks are the parts of the signature since the latest write. A cached call leaves out one that it repeats.
	looks [][2]int
}

// Marks in a signature, each of which says what follows.
const (
	markEnd byte = iota
	markRead
	markWrite
	markCall
	markReturn
)

func (t *trace) begin() {
	t.reads, t.writes, t.tail = t.reads[:0], t.writes[:0], tail{signature: t.signature[:0], looks: t.looks[:0]}
}

// interrupt begins the tail anew.
func (t *trace) interrupt() {
	t.tail = tail{interruptions: t.interruptions + 1, early: len(t.reads), written: len(t.writes), signature: t.signature[:0], looks: t.looks[:0], depth: t.depth}
}

// inTail is false where the path is known to throw again.
func (t *trace) inTail() bool { return throws(t.walk.walker.forks[t.walk.walker.depth:]) == 0 }

// Read implements state.Watcher.
func (t *trace) Read(cell state.Cell) {
	if cell.ID > t.known || t.timeless && cell == state.ClockCell {
		return
	}
	if cell == state.ResultsCell && t.walk.walker.sampled {
		t.walk.walker.invalid = true
	}
	written := len(t.writes)
	for written > 0 && t.writes[written-1].Cell != cell {
		written--
	}
	t.reads = append(t.reads, read{cell, written})
	if !t.inTail() || t.sealed && cell != state.ResultsCell {
		return
	}
	if t.outermost > 0 {
		t.walk.sensitive[t.rule] = true
	}
	from := len(t.signature)
	t.signature = appendCell(append(t.signature, markRead), cell, t.walk.game.State.Peek(cell))
	if !t.sealed && cell.ID != 0 {
		t.noteLook(from)
	}
}

// noteLook takes the end of the signature back if that only repeats a look at what has not changed.
func (t *trace) noteLook(from int) {
	if slices.ContainsFunc(t.looks, func(look [2]int) bool { return bytes.Equal(t.signature[look[0]:look[1]], t.signature[from:]) }) {
		t.signature = t.signature[:from]
	} else {
		t.looks = append(t.looks, [2]int{from, len(t.signature)})
	}
}

// Wrote implements state.Watcher.
func (t *trace) Wrote(cell state.Cell, v value.Value) {
	if cell.ID > t.known {
		return
	}
	t.writes, t.looks = append(t.writes, Write{cell, v}), t.looks[:0]
	if !t.sealed {
		t.signature = appendCell(append(t.signature, markWrite), cell, v)
	}
}

func appendCell(key []byte, cell state.Cell, v value.Value) []byte {
	return v.AppendKey(binary.AppendVarint(binary.AppendVarint(key, int64(cell.ID)), int64(cell.Field)))
}

func appendWrites(key []byte, writes []Write) []byte {
	for _, each := range writes {
		key = appendCell(append(key, markWrite), each.Cell, each.Value)
	}
	return append(key, markEnd)
}

// Enter implements host.Explorer. Only a rule that reads cells is worth sealing.
func (t *trace) Enter(rule int, args []value.Value, queued int) {
	t.depth++
	if t.outermost > 0 || !t.inTail() {
		return
	}
	if t.outermost, t.rule, t.sealed = t.depth, rule, t.walk.sensitive[rule]; t.sealed {
		t.from, t.readsBefore, t.writesBefore = len(t.signature), len(t.reads), len(t.writes)
		t.signature = binary.AppendVarint(appendCall(append(t.signature, markCall), rule, args), int64(queued))
		t.frame[0] = len(t.signature)
		t.signature = t.walk.appendStepFrame(t.signature)
		t.frame[1] = len(t.signature)
	}
}

func appendCall(key []byte, rule int, args []value.Value) []byte {
	key = binary.AppendVarint(binary.AppendVarint(key, int64(rule)), int64(len(args)))
	for _, arg := range args {
		key = arg.AppendKey(key)
	}
	return key
}

// Leave implements host.Explorer.
func (t *trace) Leave(results value.Value, mayBeAlike bool) {
	if t.depth--; t.depth >= t.outermost {
		return
	}
	if wrote := len(t.writes) > t.writesBefore; t.sealed && !wrote && len(t.reads) == t.readsBefore {
		t.signature = t.signature[:t.from] // it does the same in every state, and a cached call may leave it out
	} else if t.sealed {
		if !mayBeAlike {
			t.oddities++
			results = value.OfInt(t.oddities)
		}
		t.signature = results.AppendKey(append(t.signature, markReturn))
		after := len(t.signature)
		if t.signature = t.walk.appendStepFrame(t.signature); !wrote && bytes.Equal(t.signature[t.frame[0]:t.frame[1]], t.signature[after:]) {
			t.noteLook(t.from)
		}
	}
	t.outermost, t.sealed = 0, false
}

// origin is what the effects of a step or a call are measured from.
type origin struct {
	results    []value.Value
	dealt, now int64
}

func (w *Walk) origin() origin {
	s := w.game.State
	here := origin{results: s.Results(), now: s.Timeline().Now}
	if w.Dealer != 0 {
		here.dealt = s.Entity(w.Dealer).Tally.Dealt
	}
	return here
}

// appendEffects appends the present frame, and what else of interest has happened since an origin.
func (w *Walk) appendEffects(key []byte, from origin) []byte {
	here := w.origin()
	key = binary.AppendVarint(binary.AppendVarint(w.appendStepFrame(key), here.dealt-from.dealt), here.now-from.now)
	if !w.AllFields && w.Fields == nil {
		return key
	}
	made := here.results
	if kept := len(from.results); kept <= len(made) && slices.Equal(from.results, made[:kept]) {
		key, made = append(key, 0), made[kept:]
	} else { // how they were changed shows only with those that they were
		key = append(key, 1)
		w.trace.reads = slices.Insert(w.trace.reads, w.trace.early, read{cell: state.ResultsCell})
		w.trace.early++
	}
	key = binary.AppendVarint(key, int64(len(made)))
	for _, result := range made {
		if w.AllFields {
			key = result.AppendKey(key)
		}
		for _, field := range w.Fields {
			key = result.Get(field).AppendKey(key)
		}
	}
	return key
}

// appendSetting appends what decides how the paths of a step or a call are sorted, besides cells.
func (w *Walk) appendSetting(key []byte) []byte {
	key = value.OfTruth(w.AllFields).AppendKey(binary.AppendVarint(w.appendStepFrame(key), int64(w.Dealer)))
	if w.game.Host.Rules.Annotated() {
		key = value.OfTruth(len(w.game.State.Results()) > 0 && (w.AllFields || w.Fields != nil)).AppendKey(key)
	}
	for _, field := range w.Fields {
		key = value.OfText(field).AppendKey(key)
	}
	return key
}
