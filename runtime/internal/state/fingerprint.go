package state

import (
	"encoding/binary"
	"reflect"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/ticks"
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
	markDropped
	markScript
)

// Fingerprinter tells apart the states that play can lead to from one snapshot.
type Fingerprinter struct {
	base *State
	// parts numbers the timelines and the scripts' parts seen so far, since each is long and few differ.
	parts map[string]int64
	// names is the latest table that was not the base's, and namesNumber its number.
	names       any
	namesNumber int64
	scratch     []byte
}

// NewFingerprinter returns one for the descendants of a snapshot.
func NewFingerprinter(base *Snapshot) *Fingerprinter {
	return &Fingerprinter{base: &base.state, parts: map[string]int64{}}
}

// Fits reports whether a state is as good a base as the fingerprinter's own, whether or not it descends from that.
func (f *Fingerprinter) Fits(s *State) bool {
	base := f.base
	if s.count != base.count || s.names != base.names || s.Terrain != base.Terrain || !slices.Equal(s.Triggers, base.Triggers) {
		return false
	}
	for id := value.ID(1); int(id) <= s.count; id++ {
		if s.Entity(id).Identity != base.Entity(id).Identity {
			return false
		}
	}
	return true
}

// Append appends what playing has changed since the snapshot. Two states with one fingerprint play on alike.
// It leaves out what no rule reads: dice counters, the count of turns, results and most tallies.
func (f *Fingerprinter) Append(key []byte, s *State) []byte {
	return f.appendChanges(appendNumbers(key, s.timeline.Now), s, true)
}

// AppendFrame is Append without the cells of the snapshot's entities and without the clock: it has all times as distances from now.
func (f *Fingerprinter) AppendFrame(key []byte, s *State) []byte {
	return f.appendChanges(key, s, false)
}

func (f *Fingerprinter) appendChanges(key []byte, s *State, cells bool) []byte {
	base := f.base
	key = appendNumbers(key, int64(s.Turn.Actor), int64(s.Turn.Place), int64(s.Turn.Actions), s.Began, s.Lasted)
	key = s.Line.appendTo(appendFlags(key, s.Turn.Open, s.Turn.Used, s.Turn.Rescheduled, s.Turn.Deferred, s.Running, s.Opening))
	if s.timelineEpoch != base.timelineEpoch {
		f.scratch = appendRelative(f.scratch[:0], &s.timeline)
		key = appendNumbers(append(key, markTimeline), f.number(f.scratch))
	}
	if s.Terrain != base.Terrain {
		key = s.Terrain.AppendChanges(append(key, markTerrain), base.Terrain)
	}
	if s.names != base.names || !slices.Equal(s.Triggers, base.Triggers) || len(s.Options) > 0 && &s.Options[0] != &base.Options[0] {
		key = f.appendScript(append(key, markScript), s)
	}
	now, moved := s.timeline.Now, s.timeline.Now != base.timeline.Now
	for i, current := range s.pages {
		before := &noEntities
		if i < len(base.pages) {
			if current == base.pages[i] && !moved {
				continue
			}
			before = &base.pages[i].entities
		}
		for j, entity := range &current.entities {
			if entity == nil {
				continue
			}
			if shifted := moved && slices.ContainsFunc(entity.Applied, isTimed); shifted || entity != before[j] {
				key = entity.appendBearing(entity.appendFields(key, before[j], cells), before[j], now, shifted)
			}
		}
	}
	return append(key, markEnd)
}

var noEntities [pageSize]*Entity

func (f *Fingerprinter) number(part []byte) int64 {
	number, known := f.parts[string(part)]
	if !known {
		number = int64(len(f.parts))
		f.parts[string(part)] = number
	}
	return number
}

func appendRelative(key []byte, timeline *ticks.Timeline) []byte {
	if timeline.Now == 0 {
		return timeline.AppendKey(key)
	}
	shifted := timeline.Clone()
	shifted.Shift(-timeline.Now)
	return shifted.AppendKey(key)
}

// appendScript appends what only the statements of a script's blocks change: options, waiting blocks and names.
func (f *Fingerprinter) appendScript(key []byte, s *State) []byte {
	key = appendNumbers(value.OfList(s.Options).AppendKey(key), int64(len(s.Triggers)))
	for _, trigger := range s.Triggers {
		key = appendKept(appendFlags(appendNumbers(key, address(trigger.On)), trigger.ByClock, trigger.Legacy), trigger.Kept)
	}
	if f.names != s.NamesVersion() {
		var names []byte
		for _, name := range s.Names(func(Meanings) bool { return true }) {
			meanings := s.Lookup(lang.Fold(name))
			names = meanings.appendTo(names)
		}
		f.names, f.namesNumber = s.NamesVersion(), f.number(names)
	}
	return appendNumbers(key, f.namesNumber)
}

func (m *Meanings) appendTo(key []byte) []byte {
	key = m.Variable.AppendKey(value.OfText(m.Name).AppendKey(appendFlags(key, m.Bound, m.IsGroup)))
	key = appendNumbers(key, int64(m.Generation), int64(m.Side), address(m.Tactic))
	return appendKept(appendIDs(appendIDs(key, m.Entities), m.Group), m.TacticKept)
}

func appendKept(key []byte, kept Kept) []byte {
	key = value.OfText(kept.Key()).AppendKey(key)
	for _, variable := range kept {
		key = appendNumbers(appendFlags(key, variable.ByFor), int64(variable.Generation))
	}
	return key
}

// address stands for a part of a script, which the snapshot keeps alive.
func address(part any) int64 { return int64(reflect.ValueOf(part).Pointer()) }

func appendIDs(key []byte, ids []value.ID) []byte {
	key = appendNumbers(key, int64(len(ids)))
	for _, id := range ids {
		key = appendNumbers(key, int64(id))
	}
	return key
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

func (e *Entity) mark(key []byte, what byte) []byte {
	return appendNumbers(append(key, what), int64(e.ID))
}

// appendFields appends those that differ from an entity's former self, which is nil for a new one.
func (e *Entity) appendFields(key []byte, former *Entity, cells bool) []byte {
	if former == nil {
		key = value.OfText(e.Name).AppendKey(appendNumbers(e.mark(key, markNew), int64(e.Kind)))
		key = appendFlags(key, e.Template)
		for i, v := range e.Values {
			key = e.Declared[i].AppendKey(v.AppendKey(key))
		}
		return key
	}
	compared := e.Values
	if sameShape := !cells && e.Stamp == former.Stamp; sameShape && e.Kind == schema.CombatantKind {
		compared = compared[:schema.YField+1]
	} else if sameShape {
		return key
	}
	for i, v := range compared {
		if v != former.Values[i] && (cells || !e.isCell(i)) && !value.Identical(v, former.Values[i]) {
			key = v.AppendKey(appendNumbers(e.mark(key, markField), int64(i)))
		}
	}
	return key
}

// appendBearing appends what differs besides fields. Shifted says that its conditions end at another distance from now.
func (e *Entity) appendBearing(key []byte, former *Entity, now int64, shifted bool) []byte {
	if former == nil {
		former = &Entity{}
	}
	if shifted || !slices.Equal(e.Applied, former.Applied) {
		key = appendNumbers(e.mark(key, markApplied), int64(len(e.Applied)))
		for i := range e.Applied {
			key = e.Applied[i].appendTo(key, now)
		}
	}
	if e.Owner != former.Owner || !slices.Equal(e.Gear, former.Gear) {
		key = appendIDs(appendNumbers(e.mark(key, markCarrying), int64(e.Owner)), e.Gear)
	}
	if e.Resumes != former.Resumes {
		key = e.mark(key, markResumes)
	}
	if e.Tally.Dropped != former.Tally.Dropped {
		key = e.mark(key, markDropped)
	}
	return key
}

func (a *Application) appendTo(key []byte, now int64) []byte {
	key = appendFlags(a.Data.AppendKey(a.What.AppendKey(key)), a.End.Timed, a.End.Begun)
	if a.End.Timed {
		key = appendNumbers(key, a.End.At.Time-now, int64(a.End.At.Place))
	}
	return appendNumbers(key, int64(a.End.Edge), int64(a.End.Of))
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
