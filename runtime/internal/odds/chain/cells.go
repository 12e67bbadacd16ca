package chain

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/odds/falls"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// code stands for the value of a cell.
type code uint16

const (
	// original is the value that the cell had when the question was asked.
	original code = iota
	// These stand for a value that was forgotten, so that states are one which differ only in what is over. Each says when:
	// after the start, after a turn, and after a turn that has left the cell's combatant out of the fight or without turns.
	afterStart
	afterTurn
	whileDown
	whileGone
	firstValue
)

func (c code) forgotten() bool { return c > original && c < firstValue }

// cell is one that the fight uses.
type cell struct {
	state.Cell
	// slot is its place in the codes of a state, or -1 while it has had no other value.
	slot int
	// needed says, by code, when it must not be forgotten, since it was read afterwards.
	needed [firstValue]bool
	values []value.Value
	codes  map[string]code
}

// codes has one for each slot, less the originals at the end.
type codes []code

func (c codes) of(wanted *cell) code {
	if uint(wanted.slot) < uint(len(c)) {
		return c[wanted.slot]
	}
	return original
}

func (c codes) appendTo(key []byte) []byte {
	for len(c) > 0 && c[len(c)-1] == original {
		c = c[:len(c)-1]
	}
	for _, each := range c {
		key = binary.LittleEndian.AppendUint16(key, uint16(each))
	}
	return key
}

// decode undoes appendTo, with a code for each of so many slots.
func (c codes) decode(key string, slots int) codes {
	for c = c[:0]; len(key) > 0; key = key[2:] {
		c = append(c, code(key[0])|code(key[1])<<8)
	}
	return c.padded(slots)
}

func (c codes) padded(slots int) codes {
	for len(c) < slots {
		c = append(c, original)
	}
	return c
}

// ledger has the cells that a fight uses.
type ledger struct {
	// start is the state as the question was asked.
	start   *state.State
	all     map[state.Cell]*cell
	varying []*cell
	key     []byte
}

func newLedger(start *state.Snapshot) *ledger {
	l := &ledger{start: state.New(), all: map[state.Cell]*cell{}}
	l.start.Restore(start)
	return l
}

func (l *ledger) cell(wanted state.Cell) *cell {
	found := l.all[wanted]
	if found == nil {
		first := l.start.Peek(wanted)
		found = &cell{
			Cell: wanted, slot: -1, values: slices.Repeat([]value.Value{first}, int(firstValue)),
			codes: map[string]code{string(first.AppendKey(nil)): original},
		}
		l.all[wanted] = found
	}
	return found
}

// change is a code that a cell takes.
type change struct {
	cell *cell
	code code
}

func (l *ledger) change(written falls.Write) (change, error) {
	changed := l.cell(written.Cell)
	l.key = written.Value.AppendKey(l.key[:0])
	found, known := changed.codes[string(l.key)]
	if !known {
		if len(changed.values) > math.MaxUint16 {
			return change{}, falls.TooMany
		}
		found = code(len(changed.values))
		changed.codes[string(l.key)], changed.values = found, append(changed.values, written.Value)
	}
	if found != original && changed.slot < 0 {
		changed.slot, l.varying = len(l.varying), append(l.varying, changed)
	}
	return change{changed, found}, nil
}

// store gives a state's cells the values of some codes.
func (l *ledger) store(into *state.State, values codes) {
	for _, each := range l.varying {
		into.Store(each.ID, int(each.Field), each.values[values.of(each)])
	}
}

// forget forgets the cells that were never read after a moment such as this. It has, by ID, those who are out of the fight.
func (l *ledger) forget(values codes, moment code, out map[value.ID]code) {
	for slot, each := range l.varying {
		if !each.needed[moment] {
			values[slot] = moment
		} else if len(out) > 0 {
			if reason := out[each.ID]; reason != original && !each.needed[reason] {
				values[slot] = reason
			}
		}
	}
}
