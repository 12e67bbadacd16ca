package state

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Cell is a part of the state that odds keep apart from the rest, so that what was found out about a step holds
// wherever the cells that it read are the same. Most are fields that play is expected to change, such as hit points.
type Cell struct {
	ID    value.ID
	Field int32
}

// The cells that are no field. They are read, but never noted as written.
var (
	ClockCell   = Cell{Field: -1}
	ResultsCell = Cell{Field: -2}
)

// Watcher hears of each use of a cell. Exact odds are wrong if it misses one, so whatever a rule or a script
// learns of a cell must come from Field, FieldAt, Now or ReadResults.
type Watcher interface {
	Read(cell Cell)
	Wrote(cell Cell, v value.Value)
}

// Watch sets the watcher, which may be nil, and returns the one before. It outlasts Restore.
func (s *State) Watch(watcher Watcher) (former Watcher) {
	if all := everyField(); watcher != nil && s.Touched != all {
		s.Touched = all // or it would not hear of those that no cache needs to read
		s.Version++
	}
	former, s.watcher = s.watcher, watcher
	return former
}

// WasWatched reports whether it has ever had a watcher.
func (s *State) WasWatched() bool { return s.Touched == everyField() }

// isCell leaves out the fields that are part of an entity's shape, and those that the engine itself looks at.
func (e *Entity) isCell(field int) bool {
	return e.roles[field] != schema.Invariant && (e.Kind != schema.CombatantKind || field > schema.YField)
}

// Field returns what is stored in a field.
func (s *State) Field(id value.ID, field int) value.Value { return *s.FieldAt(id, field) }

// FieldAt is Field without a copy. What it points to is only to be read, and is stale after any change.
func (s *State) FieldAt(id value.ID, field int) *value.Value {
	entity := s.Entity(id)
	if s.watcher != nil {
		s.noteRead(entity, field)
	}
	return &entity.Values[field]
}

func (s *State) noteRead(entity *Entity, field int) {
	if entity.isCell(field) {
		s.watcher.Read(Cell{entity.ID, int32(field)})
	}
}

// Now returns the clock for one whose doings may depend on what it shows, and not only on how far off things are.
func (s *State) Now() int64 {
	if s.watcher != nil {
		s.watcher.Read(ClockCell)
	}
	return s.timeline.Now
}

// ReadResults returns the Results for one who looks at them.
func (s *State) ReadResults() []value.Value {
	if s.watcher != nil {
		s.watcher.Read(ResultsCell)
	}
	return s.Results()
}

// Peek returns a cell's value without telling the watcher.
func (s *State) Peek(cell Cell) value.Value {
	switch cell {
	case ClockCell:
		return value.OfInt(s.timeline.Now)
	case ResultsCell:
		return value.OfList(s.Results())
	}
	return s.Entity(cell.ID).Values[cell.Field]
}

// MoveClock sets the clock, and moves all that is due or ends at some time along with it.
func (s *State) MoveClock(now int64) {
	by := now - s.timeline.Now
	if by == 0 {
		return
	}
	s.EditTimeline().Shift(by)
	for _, id := range s.Combatants {
		if !slices.ContainsFunc(s.Entity(id).Applied, isTimed) {
			continue
		}
		combatant := s.Edit(id)
		combatant.Applied = slices.Clone(combatant.Applied)
		for i := range combatant.Applied {
			if end := &combatant.Applied[i].End; end.Timed {
				end.At.Time += by
			}
		}
	}
}

func isTimed(applied Application) bool { return applied.End.Timed }
