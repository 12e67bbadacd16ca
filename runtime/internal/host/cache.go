package host

import (
	"errors"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/narrator"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

var errStateful = errors.New("a cached call stores into Lua's own variables")

// Cache is the switch for caching calls of Lua.
type Cache struct {
	memo     *memo.Memo
	narrator *narrator.Narrator
	// stateful holds once Lua has stored into its own variables, from which on no call is cached.
	stateful bool
}

// Play plays something with calls cached, while nobody listens. The cache never decides what fails: after any error,
// it is played again without. So play must begin by putting back all that it changes.
func (c *Cache) Play(play func() error) error {
	if c.stateful || c.narrator.Listening() {
		return play()
	}
	outer := c.memo.Enabled
	defer func() { c.memo.Enabled = outer }()
	c.memo.Enabled = true
	if err := play(); err == nil && !c.stateful {
		return nil
	}
	c.memo.Enabled = false
	return play()
}

// Enabled reports whether calls are being cached.
func (c *Cache) Enabled() bool { return c.memo.Enabled }

// beforeWrite stops a cached call before it can leave a trace in Lua, which no cache lookup would repeat.
func (c *Cache) beforeWrite() error {
	if c.stateful = true; c.memo.Enabled {
		return errStateful
	}
	return nil
}

// maxShapes bounds the memory for numbering shapes. Past it they get new numbers, so the memo learns them again.
const maxShapes = 1 << 14

// shapes gives the memo one number for all entities that are alike in their conditions and their invariant fields,
// which it then does not read again. No number is ever given twice.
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

	// The latest setting, and what it stands for.
	options []value.Value
	gear    *state.Stamp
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

// latestShape is the shape that an entity last had.
type latestShape struct {
	stamp   *state.Stamp
	applied []state.Application
	fields  int64
	number  int64
}

func newShapes(game *schema.Schema, encounter *state.State, calls *memo.Memo) *shapes {
	return &shapes{schema: game, state: encounter, memo: calls, byKey: map[string]int64{}, byShape: map[shape]int64{}, varying: map[*schema.Field]bool{}}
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

// markInvariant picks the fields that play is not expected to change: those that hold no entities or points, are never reset
// and are not the fight's own. Of a combatant they are only those that scripts declare, apart from health.
func (s *shapes) markInvariant() {
	s.memo.MaxItemID = int64(len(s.schema.Items.All))
	moving := []string{"side", s.schema.Game.Health}
	for _, bar := range s.schema.Game.Bars {
		moving = append(moving, bar.Field)
	}
	for _, kind := range s.schema.Kinds.All {
		kind.Invariant = make([]bool, len(kind.Fields.All))
		for i, field := range kind.Fields.All {
			refers := slices.ContainsFunc([]schema.Base{schema.Any, schema.Point, schema.AnyCondition, schema.OfKind}, field.Type.Takes)
			written := field.Internal || field.ReadOnly && field.Derive == nil
			changes := kind.Index == schema.CombatantKind && (written || slices.Contains(moving, field.Name))
			kind.Invariant[i] = !refers && !changes && field.Reset == schema.Never && kind.Index != schema.FightKind
		}
	}
}

// of returns the number of an entity's shape.
func (s *shapes) of(id value.ID) int64 {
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

// ofSetting numbers what the memo does not ask again during a call: the options, the shapes of the ruleset's items,
// and whether there is a grid and a fight.
func (s *shapes) ofSetting() int64 {
	if s.setting == 0 || s.gear != s.state.GearStamp || !sameSlice(s.options, s.state.Options) {
		s.options, s.gear = s.state.Options, s.state.GearStamp
		key := value.OfList(s.options).AppendKey(nil)
		for i := range min(len(s.schema.Items.All), s.state.Count()) {
			key = value.OfInt(s.of(value.ID(i + 1))).AppendKey(key)
		}
		s.setting = intern(s, s.byKey, string(key))
	}
	return s.setting<<2 | value.OfTruth(s.state.Running).N<<1 | value.OfTruth(s.state.OnGrid()).N
}

// exclude takes a field out of all shapes, once a rule has been seen to change it.
// The memo starts again, since what it has recorded does not read the field.
func (s *shapes) exclude(field *schema.Field) {
	s.varying[field], s.latest, s.setting = true, nil, 0
	clear(s.byKey)
	s.memo.Setting = s.ofSetting()
	s.memo.Reshaped()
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
