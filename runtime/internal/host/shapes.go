package host

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// maxShapes bounds the memory for numbering shapes. Past it they get new numbers, so the memo learns them again.
const maxShapes = 1 << 14

// shapes is the memo.World. It has one number for all entities that are alike in their conditions and their invariant fields,
// which the memo then does not read again. Nor does it read a field that every combatant has left at its default.
// No number is ever given twice.
type shapes struct {
	schema *schema.Schema
	state  *state.State
	memo   *memo.Memo

	issued  int64
	byKey   map[string]int64
	byShape map[shape]int64
	// latest is by ID.
	latest []latestShape
	// varying are the invariant fields that a rule has changed after all.
	varying map[*schema.Field]bool
	// untouched are the reads, by field, that are invariant only while the field is not among the state's touched ones.
	untouched map[int]*memo.Op
	touched   state.FieldSet

	// The latest setting, and what it stands for.
	options []value.Value
	gear    *state.Stamp
	edition int
	setting int64
	duel    duel

	key []byte
}

// shape is all that an invariant operation can learn about an entity.
type shape struct {
	fields  int64
	holds   schema.Conditions
	applied int
	effects bool
}

// latestShape is the shape that an entity last had.
type latestShape struct {
	stamp   *state.Stamp
	applied []state.Application
	fields  int64
	number  int64
}

func newShapes(game *schema.Schema, encounter *state.State, calls *memo.Memo) *shapes {
	return &shapes{
		schema: game, state: encounter, memo: calls,
		byKey: map[string]int64{}, byShape: map[shape]int64{}, varying: map[*schema.Field]bool{}, untouched: map[int]*memo.Op{},
		duel: duel{rosters: map[string]int64{}, settings: map[duelSetting]int64{}},
	}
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

// slot returns the place of an index in a slice, which it lengthens as needed.
func slot[T any](slice *[]T, index value.ID) *T {
	if short := int(index) + 1 - len(*slice); short > 0 {
		*slice = append(*slice, make([]T, short)...)
	}
	return &(*slice)[index]
}

// assignRoles takes for invariant the fields that hold no entities or points, are never reset and are not the fight's own.
// Of a combatant they are only those that scripts declare, apart from health.
func (s *shapes) assignRoles() {
	s.memo.MaxItemID = int64(len(s.schema.Items.All))
	for _, kind := range s.schema.Kinds.All {
		kind.Roles = make([]schema.Role, len(kind.Fields.All))
		for i, field := range kind.Fields.All {
			kind.Roles[i] = s.roleOf(kind, field)
		}
	}
}

func (s *shapes) roleOf(kind *schema.Kind, field *schema.Field) schema.Role {
	game, ofCombatant := &s.schema.Game, kind.Index == schema.CombatantKind
	written := field.Internal || field.ReadOnly && field.Derive == nil
	health := field.Name == game.Health || slices.ContainsFunc(game.Bars, func(bar schema.Bar) bool { return bar.Field == field.Name })
	switch {
	case field.Reset != schema.Never || slices.ContainsFunc([]schema.Base{schema.Any, schema.Point}, field.Type.Takes):
		return schema.Variable
	case field.Type.Takes(schema.OfKind) || field.Type.Takes(schema.AnyCondition) || ofCombatant && field.Index == schema.SideField:
		return schema.Link
	case kind.Index == schema.FightKind || ofCombatant && (written || health):
		return schema.Variable
	default:
		return schema.Invariant
	}
}

// watch says whether the memo may leave out the read of a field, and takes that back when it no longer holds.
func (s *shapes) watch(kind *schema.Kind, field *schema.Field, read *memo.Op) {
	read.Invariant = kind.Roles[field.Index] == schema.Invariant
	if !read.Invariant && kind.Index == schema.CombatantKind && !isCoordinate(kind.Index, field) && !holdsPlace(field.Default) {
		read.Invariant, s.untouched[field.Index] = true, read
	}
}

// holdsPlace reports whether a value has an entity or a point in it.
func holdsPlace(v value.Value) bool {
	return v.Kind == value.Entity || v.Kind == value.Point || slices.ContainsFunc(v.Items(), holdsPlace)
}

// Shape implements memo.World.
func (s *shapes) Shape(id value.ID) int64 {
	entity, latest := s.state.Entity(id), slot(&s.latest, id)
	if latest.stamp != entity.Stamp {
		latest.stamp, latest.fields = entity.Stamp, s.ofFields(entity, s.schema.Kinds.All[entity.Kind])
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
	s.key = value.OfTruth(entity.Template).AppendKey(s.key)
	if kind.Index != schema.CombatantKind {
		s.key = value.OfText(entity.Name).AppendKey(s.key)
	}
	for i, field := range kind.Fields.All {
		if kind.Roles[i] == schema.Invariant && !s.varying[field] {
			s.key = entity.Values[i].AppendKey(s.key)
		}
	}
	return intern(s, s.byKey, string(s.key))
}

// Setting implements memo.World. It numbers the options, the shapes of the ruleset's items, and whether there is a grid and a fight.
func (s *shapes) Setting() int64 {
	if s.touched != s.state.Touched {
		s.noteTouched()
	}
	if s.setting == 0 || s.gear != s.state.GearStamp || !sameSlice(s.options, s.state.Options) {
		s.options, s.gear = s.state.Options, s.state.GearStamp
		key := value.OfInt(s.edition).AppendKey(value.OfList(s.options).AppendKey(nil))
		for i := range min(len(s.schema.Items.All), s.state.Count()) {
			key = value.OfInt(s.Shape(value.ID(i + 1))).AppendKey(key)
		}
		s.setting = intern(s, s.byKey, string(key))
	}
	setting := s.setting
	s.memo.KnowsAll = s.duel.known == s.state.Count()
	if s.duel.known > 0 {
		setting = s.ofDuel(setting)
	}
	return setting<<2 | value.OfTruth(s.state.Running).N<<1 | value.OfTruth(s.state.OnGrid()).N
}

// noteTouched has the memo read the fields that are no longer at their default for everyone.
func (s *shapes) noteTouched() {
	s.touched = s.state.Touched
	for field, read := range s.untouched {
		if s.touched.Has(field) {
			read.Invariant = false
			delete(s.untouched, field)
			s.renumber()
		}
	}
}

// setEdition makes another way in which rules call each other part of the setting.
func (s *shapes) setEdition(edition int) {
	s.edition, s.setting = edition, 0
	s.state.Version++
}

// exclude takes an invariant field out of all shapes, once a rule has been seen to change it.
func (s *shapes) exclude(field *schema.Field, read *memo.Op) {
	s.varying[field], read.Invariant = true, false
	s.state.Version++
	s.renumber()
}

// renumber has the memo start again, since what it has recorded does not read a field that it now must.
func (s *shapes) renumber() {
	s.latest, s.setting, s.duel.latest = nil, 0, 0
	clear(s.duel.rosters)
	clear(s.byKey)
	s.memo.Forget()
}

func bearsEffect(entity *state.Entity) bool {
	return slices.ContainsFunc(entity.Applied, func(applied state.Application) bool { return applied.What.Kind != value.Int })
}

// byConditions marks an operation whose answer follows from which conditions its first argument bears.
// With effects, it depends on more.
func (s *shapes) byConditions(run operation) operation {
	return func(args []value.Value) (value.Value, error) {
		if bearsEffect(s.state.Entity(args[0].ID())) {
			s.memo.Varies()
		}
		return run(args)
	}
}
