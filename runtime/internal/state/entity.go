package state

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
	"github.com/holmgang/holmgang/stdlib/effects"
	"github.com/holmgang/holmgang/stdlib/grid"
	"github.com/holmgang/holmgang/stdlib/ticks"
)

// Identity is the part of an entity that never changes.
type Identity struct {
	Name string
	// Key is the folded name, and DiceKey stands for it in the seeded generator.
	Key     string
	DiceKey uint64
	Kind    int
	// Template marks a combatant who is not in the fight.
	Template bool
	// Stock marks what came from the rules' library, and gives way to the script's own.
	Stock bool
	// Declared holds the fields that the script gave, by index; `like` copies them.
	Declared map[int]value.Value
	Place    lang.Span
	Origin   Origin

	roles []schema.Role
}

// Origin says where an entity comes from, for reports.
type Origin struct {
	// Group is the name in its declaration, which all members of a group share.
	Group string
	// Model is the one that it is like, or 0.
	Model value.ID
	// Spawned says that a rule brought it in, and not the script.
	Spawned bool
}

// Lineage returns an entity's name, then that of the one that it is like, and so on.
func (s *State) Lineage(id value.ID) (names []string) {
	for ; id != 0; id = s.Entity(id).Origin.Model {
		names = append(names, s.Entity(id).Name)
	}
	return names
}

// Entity is a combatant, a piece of gear, or anything else that a script declares.
type Entity struct {
	*Identity
	ID value.ID
	// Owner carries it, if it is gear. Gear is what it carries; replace the slice to change it.
	Owner value.ID
	Gear  []value.ID
	// Values are its fields, by index.
	Values []value.Value
	// Stamp is replaced whenever an invariant field changes, so that a cache can tell without comparing them.
	Stamp *Stamp

	// Actor is its number on the timeline, and Side its index in Sides.
	Actor ticks.Actor
	Side  int
	// Applied is shared with snapshots, so replace the slice to change it. Holds and Status follow from it.
	Applied []Application
	Holds   schema.Conditions
	Status  schema.Status
	// Resumes says that its next turn is a deferred one, which has begun already.
	Resumes bool
	// Thrown counts its dice, by purpose.
	Thrown []uint64
	Tally  Tally

	epoch *epoch
}

// Stamp is compared by its address.
type Stamp struct{ _ byte }

// Application is one putting-on of a condition or an effect.
type Application struct {
	// What is the condition's index as an Int, or the effect's Entity.
	What value.Value
	Data value.Value
	End  effects.End
}

// Tally is a combatant's statistics. No rule reads it.
type Tally struct {
	Attacks, Hits, Dealt, Taken int64
	// Dropped holds once it was unable to fight, unless it had left.
	Dropped bool
	// Drops counts how often it went from able to unable.
	Drops int32
	// LastTurn is the clock at its latest turn, if it HadTurn in the running fight.
	LastTurn int64
	HadTurn  bool
}

// NewEntity returns an entity with a kind's defaults, for State.Add.
func NewEntity(name string, kind *schema.Kind) *Entity {
	key := lang.Fold(name)
	entity := &Entity{
		Identity: &Identity{Name: name, Key: key, DiceKey: dice.Key(key), Kind: kind.Index, roles: kind.Roles},
		Values:   make([]value.Value, len(kind.Fields.All)),
		Stamp:    new(Stamp),
	}
	for i, field := range kind.Fields.All {
		entity.Values[i] = field.Default
	}
	return entity
}

// Ref returns the value that refers to the entity.
func (e *Entity) Ref() value.Value { return value.OfEntity(e.ID, e.Kind) }

// IsCombatant reports whether it takes part in the encounter.
func (e *Entity) IsCombatant() bool { return e.Kind == schema.CombatantKind && !e.Template }

// Is reports whether its conditions give it any of a status.
func (e *Entity) Is(status schema.Status) bool { return e.Status&status != 0 }

// Space returns the square that a combatant fills, if it has a position.
func (e *Entity) Space() (grid.Space, bool) {
	at := &e.Values[schema.AtField]
	return at.Space(), at.Kind == value.Point
}

// Store writes a field, and keeps what follows from a combatant's side and position in step.
func (s *State) Store(id value.ID, field int, v value.Value) {
	if s.watcher != nil && s.Entity(id).isCell(field) {
		s.watcher.Wrote(Cell{id, int32(field)}, v)
	}
	former := s.Entity(id).Values[field]
	if former.Kind == v.Kind && former.N == v.N && value.Equal(former, v) && field != schema.SideField {
		return
	}
	entity := s.Edit(id)
	entity.Values[field] = v
	if role := entity.roles[field]; role != schema.Variable {
		s.restamp(entity, role)
	}
	if entity.Kind != schema.CombatantKind {
		return
	}
	if !s.Touched.Has(field) || field == schema.AtField && former.Kind != v.Kind {
		s.Touched.add(field)
		s.Version++
	}
	if entity.Template {
		return
	}
	switch field {
	case schema.SideField:
		entity.Side = s.Side(v.Text())
		entity.Values[field] = value.OfText(s.Sides[entity.Side].Name)
	case schema.AtField, schema.SpaceField:
		if space, placed := entity.Space(); placed {
			space.Size = int(entity.Values[schema.SpaceField].N)
			entity.Values[schema.AtField] = value.OfSpace(space)
		}
	default:
		return
	}
	s.realign(entity)
}

// restamp follows a change to a field that seldom changes.
func (s *State) restamp(entity *Entity, role schema.Role) {
	s.Version++
	s.RosterStamp = new(Stamp)
	if role == schema.Invariant {
		entity.Stamp = s.RosterStamp
		if entity.Kind != schema.CombatantKind {
			s.GearStamp = entity.Stamp
		}
	}
}

// CopyGear gives a combatant its own copy of a piece of gear.
func (s *State) CopyGear(original, owner value.ID) value.Value {
	for field := 0; s.watcher != nil && field < len(s.Entity(original).Values); field++ {
		s.noteRead(s.Entity(original), field)
	}
	copied := s.Add(s.spare.copyOf(s.Entity(original), nil))
	s.Edit(copied.ID()).Owner = 0
	s.Give(copied.ID(), owner)
	return copied
}

// Give changes who carries a piece of gear; 0 is nobody.
func (s *State) Give(gear, owner value.ID) {
	if former := s.Entity(gear).Owner; former != 0 {
		carrier := s.Edit(former)
		carrier.Gear = slices.DeleteFunc(slices.Clone(carrier.Gear), func(id value.ID) bool { return id == gear })
	}
	s.Edit(gear).Owner = owner
	if owner != 0 {
		carrier := s.Edit(owner)
		carrier.Gear = append(slices.Clip(carrier.Gear), gear)
	}
}

// Carried finds a combatant's own piece of gear that has the kind and the name of another.
func (s *State) Carried(owner value.ID, like *Entity) (value.Value, bool) {
	if like.Owner == owner {
		return like.Ref(), true
	}
	for _, id := range s.Entity(owner).Gear {
		if gear := s.Entity(id); gear.Key == like.Key && gear.Kind == like.Kind {
			return gear.Ref(), true
		}
	}
	return value.Value{}, false
}
