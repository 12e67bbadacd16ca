package state

import (
	"encoding/binary"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Marks in a fingerprint, each of which says what follows.
const (
	markEnd byte = iota
	markNew
	markField
	markApplied
	markCarrying
	markResumes
	markTimeline
	markTerrain
)

// Fingerprinter tells apart the states that descend from one snapshot.
type Fingerprinter struct {
	base *State
	// timelines numbers those seen so far, since each is long and few differ.
	timelines map[string]int64
	scratch   []byte
}

// NewFingerprinter returns one for the descendants of a snapshot.
func NewFingerprinter(base *Snapshot) *Fingerprinter {
	return &Fingerprinter{base: &base.state, timelines: map[string]int64{}}
}

// Append appends what playing has changed since the snapshot. Two states with one fingerprint play on alike.
// It leaves out what no rule reads: dice counters, tallies and results.
func (f *Fingerprinter) Append(key []byte, s *State) []byte {
	base := f.base
	key = appendNumbers(key, int64(s.Turn.Actor), int64(s.Turn.Place), int64(s.Turn.Actions))
	key = s.Line.appendTo(appendFlags(key, s.Turn.Open, s.Turn.Used, s.Turn.Rescheduled, s.Turn.Deferred))
	if s.timelineEpoch != base.timelineEpoch {
		f.scratch = s.timeline.AppendKey(f.scratch[:0])
		number, known := f.timelines[string(f.scratch)]
		if !known {
			number = int64(len(f.timelines))
			f.timelines[string(f.scratch)] = number
		}
		key = appendNumbers(append(key, markTimeline), number)
	}
	if s.Terrain != base.Terrain {
		key = s.Terrain.AppendChanges(append(key, markTerrain), base.Terrain)
	}
	for i, current := range s.pages {
		var before [pageSize]*Entity
		if i < len(base.pages) {
			if current == base.pages[i] {
				continue
			}
			before = base.pages[i].entities
		}
		for j, entity := range &current.entities {
			if entity != before[j] {
				key = entity.appendChanges(key, before[j])
			}
		}
	}
	return append(key, markEnd)
}

func (l *Line) appendTo(key []byte) []byte {
	key = appendNumbers(key, int64(l.Actor), int64(len(l.Actions)), int64(len(l.Steps)))
	key = l.Notes.AppendKey(l.Whole.AppendKey(appendFlags(key, l.Begun, l.Thrown, l.Continued)))
	for _, step := range l.Steps {
		key = appendNumbers(key, int64(step.Rule), int64(len(step.Args)))
		for _, arg := range step.Args {
			key = arg.AppendKey(key)
		}
	}
	return key
}

// appendChanges appends nothing if the entity is a mere copy of its former self, which is nil for a new one.
func (e *Entity) appendChanges(key []byte, former *Entity) []byte {
	mark := func(what byte) []byte { return appendNumbers(append(key, what), int64(e.ID)) }
	if former == nil {
		key = value.OfText(e.Name).AppendKey(appendNumbers(mark(markNew), int64(e.Kind)))
		former = &Entity{Values: make([]value.Value, len(e.Values))}
	}
	for i := range e.Values {
		if !value.Identical(e.Values[i], former.Values[i]) {
			key = e.Values[i].AppendKey(appendNumbers(mark(markField), int64(i)))
		}
	}
	if !slices.Equal(e.Applied, former.Applied) {
		key = appendNumbers(mark(markApplied), int64(len(e.Applied)))
		for i := range e.Applied {
			key = e.Applied[i].appendTo(key)
		}
	}
	if e.Owner != former.Owner || !slices.Equal(e.Gear, former.Gear) {
		key = appendNumbers(mark(markCarrying), int64(e.Owner), int64(len(e.Gear)))
		for _, id := range e.Gear {
			key = appendNumbers(key, int64(id))
		}
	}
	if e.Resumes != former.Resumes {
		key = mark(markResumes)
	}
	return key
}

func (a *Application) appendTo(key []byte) []byte {
	key = a.Data.AppendKey(a.What.AppendKey(key))
	key = appendNumbers(key, a.End.At.Time, int64(a.End.At.Place), int64(a.End.Edge), int64(a.End.Of))
	return appendFlags(key, a.End.Timed, a.End.Begun)
}

func appendNumbers(key []byte, numbers ...int64) []byte {
	for _, n := range numbers {
		key = binary.AppendVarint(key, n)
	}
	return key
}

// appendFlags packs up to eight flags into a byte.
func appendFlags(key []byte, flags ...bool) []byte {
	var packed byte
	for i, flag := range flags {
		if flag {
			packed |= 1 << i
		}
	}
	return append(key, packed)
}
