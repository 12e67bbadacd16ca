package host

import (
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
