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

func isCoordinate(kind int, field *schema.Field) bool {
	return kind == schema.CombatantKind && (field.Index == schema.XField || field.Index == schema.YField)
}

// computed reports whether reading a field takes more than looking.
func computed(kind *schema.Kind, field *schema.Field) bool {
	return field.Derive != nil || isCoordinate(kind.Index, field)
}

// Read returns a field as it stands now. A template's fields are as declared.
func (h *Host) Read(id value.ID, field *schema.Field) (value.Value, error) {
	entity := h.State.Entity(id)
	stored := entity.Values[field.Index]
	switch {
	case isCoordinate(entity.Kind, field):
		return coordinate(entity, field), nil
	case field.Derive == nil || entity.Template || !stored.IsNone() && stored.Kind != value.Int:
		return stored, nil
	}
	derived, err := h.Consult(field.Derive, entity.Ref())
	if derived.Kind == value.Sum || derived.Kind == value.Int || stored.Kind == value.Int {
		return value.OfInt(derived.N + stored.N), err
	}
	return derived, err
}

func coordinate(entity *state.Entity, field *schema.Field) value.Value {
	space, placed := entity.Space()
	switch {
	case !placed:
		return value.Value{}
	case field.Index == schema.XField:
		return value.OfInt(space.At.X)
	default:
		return value.OfInt(space.At.Y)
	}
}

// Parts returns the modifiers that a derived field adds up, or nil if it is no sum.
func (h *Host) Parts(id value.ID, field *schema.Field) (modifiers.Sum, error) {
	entity := h.State.Entity(id)
	if field.Derive == nil || entity.Template {
		return nil, nil
	}
	derived, err := h.Consult(field.Derive, entity.Ref())
	if err != nil || derived.Kind != value.Sum {
		return nil, err
	}
	parts := append(modifiers.Sum{}, derived.Sum()...)
	if adjustment := entity.Values[field.Index]; adjustment.N != 0 {
		parts = append(parts, modifiers.Modifier{Amount: adjustment.N, Label: "engine.adjustment", Source: Engine})
	}
	return parts, nil
}

// Write stores a value that fits a field. For a derived number that is how far it lies from the formula.
func (h *Host) Write(id value.ID, field *schema.Field, v value.Value) error {
	entity := h.State.Entity(id)
	if entity.IsCombatant() && field.Index <= schema.SpaceField {
		if err := checkBuiltin(entity, field, v); err != nil {
			return err
		}
	}
	if field.Derive != nil && !entity.Template && v.Kind == value.Int {
		derived, err := h.Consult(field.Derive, entity.Ref())
		if err != nil {
			return err
		}
		v.N -= derived.N
	}
	h.State.Store(id, field.Index, v)
	return nil
}

func checkBuiltin(combatant *state.Entity, field *schema.Field, v value.Value) error {
	_, placed := combatant.Space()
	switch {
	case field.Index == schema.SideField && v.Text() == "":
		return message.New("a combatant needs a side", "ein Kämpfer braucht eine Seite")
	case field.Index == schema.SpaceField && (v.N < 1 || v.N > maxSpace):
		return message.New("a combatant's space is 1 to %d cells", "ein Kämpfer misst 1 bis %d Felder", maxSpace)
	case field.Index == schema.AtField && placed == v.IsNone():
		return MixedPositions()
	case field.Index == schema.AtField && placed && !v.Space().At.Inside():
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

// Fit returns a value from Lua in the form that a field stores.
func (h *Host) Fit(field *schema.Field, v value.Value) (value.Value, error) {
	fitted, ok := h.Schema.Fit(&field.Type, v)
	if !ok {
		return v, message.New("`%s` takes %s", "`%s` erwartet: %s", field.Name, field.Type.Describe())
	}
	return fitted, nil
}

// IsItem reports whether an entity is one that the ruleset gives every script.
func (h *Host) IsItem(id value.ID) bool { return int(id) <= len(h.Schema.Items.All) }

// AddItems gives a state without declarations the ruleset's items, and the options that it does not have yet.
func (h *Host) AddItems() error {
	s := h.State
	s.DropEntities()
	options := make([]value.Value, len(h.Schema.Options.All))
	for i, option := range h.Schema.Options.All {
		options[i] = option.Default
	}
	copy(options, s.Options)
	s.Options = options
	for _, item := range h.Schema.Items.All {
		entity := state.NewEntity(item.Name, item.Kind)
		entity.Declared = map[int]value.Value{}
		s.Add(entity)
		for i, name := range item.Fields.Keys() {
			field, err := item.Kind.Fields.Need(name)
			if err != nil {
				return err
			}
			if entity.Declared[field.Index], err = h.Fit(field, item.Fields.Items()[i]); err != nil {
				return err
			}
			s.Store(entity.ID, field.Index, entity.Declared[field.Index])
		}
	}
	return nil
}
