package host

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// maxShapes bounds the memory for numbering shapes. Past it they get new numbers, so the memo learns them again.
const maxShapes = 1 << 14

// shapes gives the memo one number for all entities that are alike in their conditions and their invariant fields,
// which it then does not read again. No number is ever given twice.
type shapes struct {
	issued  int64
	byKey   map[string]int64
	byShape map[shape]int64
	// latest is by ID.
	latest []shaped
	// varying are the invariant fields that a rule has changed after all.
	varying map[*schema.Field]bool

	// The latest setting, and what it stands for.
	options []value.Value
	items   []int64
	setting int64

	key []byte
}

// shape is all that an invariant operation can learn about an entity.
type shape struct {
	fields  int64
	holds   schema.Conditions
	applied int
	effects bool
}

// shaped is the shape that an entity last had.
type shaped struct {
	stamp   *state.Stamp
	applied []state.Application
	fields  int64
	number  int64
}

func newShapes() shapes {
	return shapes{byKey: map[string]int64{}, byShape: map[shape]int64{}, varying: map[*schema.Field]bool{}}
}

// intern returns the number that a table has for a key, or a new one.
func intern[K comparable](s *shapes, table map[K]int64, key K) int64 {
	number, known := table[key]
	if !known {
		if len(table) == maxShapes {
			clear(table)
		}
		s.issued++
		number, table[key] = s.issued, s.issued
	}
	return number
}

// sameSlice reports whether two slices that are never written into are one.
func sameSlice[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// markInvariant picks the fields that play is not expected to change: those that hold no entities or points and,
// of a combatant, those that scripts declare, apart from health.
func (h *Host) markInvariant() {
	moving := []string{"side", h.Schema.Game.Health}
	for _, bar := range h.Schema.Game.Bars {
		moving = append(moving, bar.Field)
	}
	for _, kind := range h.Schema.Kinds.All {
		kind.Invariant = make([]bool, len(kind.Fields.All))
		for i, field := range kind.Fields.All {
			refers := slices.ContainsFunc([]schema.Base{schema.Any, schema.Point, schema.AnyCondition, schema.OfKind}, field.Type.Takes)
			written := field.Internal || field.ReadOnly && field.Derive == nil || field.Reset != schema.Never
			kind.Invariant[i] = !refers && (kind.Index != schema.CombatantKind || !written && !slices.Contains(moving, field.Name))
		}
	}
}

// shapeOf returns the number of an entity's shape.
func (h *Host) shapeOf(id value.ID) int64 {
	s, entity := &h.shapes, h.State.Entity(id)
	if int(id) >= len(s.latest) {
		s.latest = append(s.latest, make([]shaped, int(id)+1-len(s.latest))...)
	}
	latest := &s.latest[id]
	if latest.stamp != entity.Stamp {
		latest.stamp, latest.fields = entity.Stamp, s.ofFields(entity, h.Schema.Kinds.All[entity.Kind])
	} else if sameSlice(latest.applied, entity.Applied) {
		return latest.number
	}
	latest.applied = entity.Applied
	latest.number = intern(s, s.byShape, shape{latest.fields, entity.Holds, len(entity.Applied), bearsEffect(entity)})
	return latest.number
}

// ofFields numbers an entity's kind and invariant fields and, unless it is a combatant, its name.
func (s *shapes) ofFields(entity *state.Entity, kind *schema.Kind) int64 {
	s.key = value.OfInt(kind.Index).AppendKey(s.key[:0])
	if s.key = value.OfTruth(entity.Template).AppendKey(s.key); kind.Index != schema.CombatantKind {
		s.key = value.OfText(entity.Name).AppendKey(s.key)
	}
	for i, field := range kind.Fields.All {
		if kind.Invariant[i] && !s.varying[field] {
			s.key = entity.Values[i].AppendKey(s.key)
		}
	}
	return intern(s, s.byKey, string(s.key))
}

// setting numbers what the memo does not ask again during a call: the options, the shapes of the ruleset's items,
// and whether there is a grid and a fight.
func (h *Host) setting() int64 {
	s := &h.shapes
	same := s.setting != 0 && sameSlice(s.options, h.State.Options)
	for i := range min(len(s.items), h.State.Count()) {
		if shape := h.shapeOf(value.ID(i + 1)); shape != s.items[i] {
			s.items[i], same = shape, false
		}
	}
	if !same {
		s.options = h.State.Options
		s.key = value.OfList(s.options).AppendKey(s.key[:0])
		for _, shape := range s.items {
			s.key = value.OfInt(shape).AppendKey(s.key)
		}
		s.setting = intern(s, s.byKey, string(s.key))
	}
	return s.setting<<2 | value.OfTruth(h.State.Running).N<<1 | value.OfTruth(h.State.OnGrid()).N
}

// markVarying takes a field out of all shapes, once a rule has been seen to change it.
// The memo starts again, since what it has recorded does not read the field.
func (h *Host) markVarying(kind *schema.Kind, field *schema.Field) {
	if read := &h.accessors[kind.Index][field.Index].read; read.Invariant {
		read.Invariant = false
		h.shapes.varying[field], h.shapes.latest = true, nil
		h.memo.Reshaped()
		h.memo.Forget()
	}
}

func bearsEffect(entity *state.Entity) bool {
	return slices.ContainsFunc(entity.Applied, func(applied state.Application) bool { return applied.What.Kind != value.Int })
}

// byConditions marks an operation whose answer follows from which conditions its first argument bears.
// With effects, it depends on more.
func (h *Host) byConditions(run operation) operation {
	return func(args []value.Value) (value.Value, error) {
		if bearsEffect(h.State.Entity(args[0].ID())) {
			h.memo.Varies()
		}
		return run(args)
	}
}
