package host

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
	"github.com/holmgang/holmgang/stdlib/modifiers"
)

const maxSpace = 100

// Entities reads, writes and finds what is in the encounter. It asks the rules for derived fields.
type Entities struct {
	schema      *schema.Schema
	state       *state.State
	rules       *Rules
	healthField *schema.Field
}

func isCoordinate(kind int, field *schema.Field) bool {
	return kind == schema.CombatantKind && (field.Index == schema.XField || field.Index == schema.YField)
}

// computed reports whether reading a field takes more than looking.
func computed(kind *schema.Kind, field *schema.Field) bool {
	return field.Derive != nil || isCoordinate(kind.Index, field)
}

// Read returns a field as it stands now. A template's fields are as declared.
func (e *Entities) Read(id value.ID, field *schema.Field) (value.Value, error) {
	entity := e.state.Entity(id)
	stored := e.state.Field(id, field.Index)
	switch {
	case isCoordinate(entity.Kind, field):
		if space, placed := entity.Space(); placed {
			return value.OfInt([...]int{space.At.X, space.At.Y}[field.Index-schema.XField]), nil
		}
		return value.Value{}, nil
	case field.Derive == nil || entity.Template || !stored.IsNone() && stored.Kind != value.Int:
		return stored, nil
	}
	derived, err := e.rules.Consult(field.Derive, entity.Ref())
	if derived.Kind == value.Sum || derived.Kind == value.Int || stored.Kind == value.Int {
		return value.OfInt(derived.N + stored.N), err
	}
	return derived, err
}

// Parts returns the modifiers that a derived field adds up, or nil if it is no sum.
func (e *Entities) Parts(id value.ID, field *schema.Field) (modifiers.Sum, error) {
	entity := e.state.Entity(id)
	if field.Derive == nil || entity.Template {
		return nil, nil
	}
	derived, err := e.rules.Consult(field.Derive, entity.Ref())
	if err != nil || derived.Kind != value.Sum {
		return nil, err
	}
	parts := append(modifiers.Sum{}, derived.Sum()...)
	if adjustment := e.state.Field(id, field.Index); adjustment.N != 0 {
		parts = append(parts, modifiers.Modifier{Amount: adjustment.N, Label: "engine.adjustment", Source: Engine})
	}
	return parts, nil
}

// Write stores a value that fits a field. For a derived number that is how far it lies from the formula.
func (e *Entities) Write(id value.ID, field *schema.Field, v value.Value) error {
	entity := e.state.Entity(id)
	if entity.IsCombatant() && field.Index <= schema.SpaceField {
		if _, placed := entity.Space(); field.Index == schema.AtField && placed == v.IsNone() {
			return MixedPositions()
		}
		if err := checkBuiltin(field, v); err != nil {
			return err
		}
	}
	if field.Derive != nil && !entity.Template && v.Kind == value.Int {
		derived, err := e.rules.Consult(field.Derive, entity.Ref())
		if err != nil {
			return err
		}
		v.N -= derived.N
	}
	e.state.Store(id, field.Index, v)
	return nil
}

// checkBuiltin checks the value for one of the fields that every combatant has.
func checkBuiltin(field *schema.Field, v value.Value) error {
	switch {
	case field.Index == schema.SideField && v.Text() == "":
		return message.New("a combatant needs a side", "ein Kämpfer braucht eine Seite")
	case field.Index == schema.SpaceField && (v.N < 1 || v.N > maxSpace):
		return message.New("a combatant's space is 1 to %d cells", "ein Kämpfer misst 1 bis %d Felder", maxSpace)
	case field.Index == schema.AtField && !v.Space().At.Inside():
		return OffGrid()
	}
	return nil
}

// MixedPositions says that some combatants would have a position and others none.
func MixedPositions() message.Text {
	return message.New("either every combatant has a position (`at`) or none has",
		"entweder haben alle Kämpfer eine Position (`bei`) oder keiner")
}

// OffGrid says that a cell lies past the limit.
func OffGrid() message.Text {
	return message.New("cells lie within ±%d", "Felder liegen innerhalb von ±%d", grid.Limit)
}

// IsItem reports whether an entity is one that the ruleset gives every script.
func (e *Entities) IsItem(id value.ID) bool { return int(id) <= len(e.schema.Items.All) }

// AddItems gives a state without declarations the ruleset's items, and the options that it does not have yet.
func (e *Entities) AddItems() error {
	s := e.state
	s.DropEntities()
	options := make([]value.Value, len(e.schema.Options.All))
	for i, option := range e.schema.Options.All {
		options[i] = option.Default
	}
	copy(options, s.Options)
	s.Options = options
	for _, item := range e.schema.Items.All {
		entity := state.NewEntity(item.Name, item.Kind)
		entity.Declared = map[int]value.Value{}
		s.Add(entity)
		for i, name := range item.Fields.Keys() {
			field, err := item.Kind.Fields.Need(name)
			if err != nil {
				return err
			}
			if entity.Declared[field.Index], err = fit(e.schema, field, item.Fields.Items()[i]); err != nil {
				return err
			}
			s.Store(entity.ID, field.Index, entity.Declared[field.Index])
		}
	}
	return nil
}

// Relation narrows a search by side.
type Relation uint8

// The relations of another combatant. The zero Relation is either.
const (
	Enemy Relation = iota + 1
	Friend
)

// Order sorts what a search finds.
type Order uint8

// The orders. The zero Order, and any tie, is as declared.
const (
	Nearest Order = iota + 1
	Weakest
	Strongest
)

// Query describes combatants other than the one who looks. The zero Query finds all who are present.
type Query struct {
	Side Relation
	// With must all be, and Without must none be, in the status.
	With, Without schema.Status
	// Has is a condition's index, Within a number of steps and Limit a count; each may be None.
	Has, Within, Limit value.Value
	Order              Order
}

type candidate struct {
	id   value.ID
	rank int64
}

// Find returns the combatants who match a query, as seen by one or, if from is 0, by nobody.
func (e *Entities) Find(from value.ID, query *Query) ([]value.Value, error) {
	return e.appendFound(nil, from, query)
}

func (e *Entities) appendFound(found []value.Value, from value.ID, query *Query) ([]value.Value, error) {
	var buffer [16]candidate
	candidates, seeker := buffer[:0], e.state.Entity(from)
	for _, id := range e.state.Combatants {
		other := e.state.Entity(id)
		if id == from || !query.matches(seeker, other) {
			continue
		}
		rank, err := e.rank(query.Order, seeker, other)
		switch {
		case err != nil:
			return nil, err
		case query.Limit.N != 1 || len(candidates) == 0:
			candidates = append(candidates, candidate{id: id, rank: rank})
		case rank < candidates[0].rank:
			candidates[0] = candidate{id: id, rank: rank}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.rank, b.rank) })
	if !query.Limit.IsNone() {
		candidates = candidates[:min(int64(len(candidates)), max(0, query.Limit.N))]
	}
	for _, c := range candidates {
		found = append(found, value.OfEntity(c.id, schema.CombatantKind))
	}
	return found, nil
}

func (q *Query) matches(seeker, other *state.Entity) bool {
	friend := seeker != nil && other.Side == seeker.Side
	if q.Side == Enemy && friend || q.Side == Friend && !friend || other.Is(q.Without|schema.Absent) || other.Status&q.With != q.With {
		return false
	}
	if !q.Has.IsNone() && !other.Holds.Has(int(q.Has.N)) {
		return false
	}
	if q.Within.IsNone() {
		return true
	}
	here, placed := seeker.Space()
	there, _ := other.Space()
	return !placed || int64(grid.Steps(here, there)) <= q.Within.N
}

func (e *Entities) rank(order Order, seeker, other *state.Entity) (int64, error) {
	switch order {
	case Nearest:
		here, placed := seeker.Space()
		if there, _ := other.Space(); placed {
			return int64(grid.Distance(here, there)), nil
		}
	case Weakest:
		return e.health(other.ID)
	case Strongest:
		health, err := e.health(other.ID)
		return -health, err
	}
	return 0, nil
}

// health returns what `weakest` and `strongest` compare.
func (e *Entities) health(id value.ID) (int64, error) {
	if e.healthField == nil {
		e.healthField, _ = e.schema.Combatant().Fields.Named(e.schema.Game.Health)
	}
	health, err := e.Read(id, e.healthField)
	return health.N, err
}
