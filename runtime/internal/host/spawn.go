package host

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Spawn is a new combatant that a rule asks for.
type Spawn struct {
	// Model is the template or the combatant that it is like. Values take the place of its fields, by index, and are as Lua gave them.
	Model  value.ID
	Values map[int]value.Value
	// Name is empty if the rule leaves it open.
	Name string
	// After is the one right after whom it acts, or 0 if the rules are to give it its place.
	After value.ID
}

// Spawner is fight.spawn.
type Spawner struct {
	*bridge
	// Declare brings a combatant into the encounter, and into the fight if one is running.
	Declare func(Spawn) (value.Value, error)
}

func (s *Spawner) install() {
	s.module("fight").changes("spawn", s.spawn, call.model, call.newFields, optional(call.combatant))
}

func (c call) model(i int) value.Value {
	v := c.value(i)
	c.want(i, v.Kind == value.Text || isCombatant(v), "a template, a combatant or the name of one", "eine Vorlage, ein Kämpfer oder deren Name")
	return v
}

// newFields converts a table of a combatant's fields, and its `name`, to a record.
func (c call) newFields(i int) value.Value {
	s := c.spec(i)
	keys := s.keys()
	items := make([]value.Value, len(keys))
	for k, key := range keys {
		items[k] = s.value(key)
		if key == "name" {
			name := s.text(key)
			s.want(key, len(name) <= maxName && lang.Fold(strings.TrimSpace(name)) != "" && !strings.ContainsFunc(name, unicode.IsControl),
				"a name of one line and up to 200 bytes", "ein einzeiliger Name von bis zu 200 Bytes")
			continue
		}
		field := needField(c.bridge, c.schema.Combatant(), key)
		keys[k] = field.Name
		s.want(key, field.Index != schema.CountField && !field.ReadOnly, "left out", "weggelassen")
		c.check(checkBuiltin(field, items[k]))
	}
	return value.OfRecord(keys, items)
}

func (s *Spawner) spawn(args []value.Value) (value.Value, error) {
	s.spend(costOfDeclaration + costOfItem*len(s.state.Combatants))
	model, err := s.findModel(args[0])
	if err != nil {
		return value.Value{}, err
	}
	wanted := Spawn{Model: model, Name: args[1].Get("name").Text(), After: args[2].ID(), Values: map[int]value.Value{}}
	for i, key := range args[1].Keys() {
		if field, ok := s.schema.Combatant().Fields.Named(key); ok {
			wanted.Values[field.Index] = args[1].Items()[i]
		}
	}
	return s.Declare(wanted)
}

// findModel takes a name for a template, else for a combatant, else for a group's first member.
func (s *Spawner) findModel(given value.Value) (value.ID, error) {
	if given.Kind == value.Entity {
		return given.ID(), nil
	}
	isTemplate := func(entity *state.Entity) bool { return entity.Template }
	meanings := s.state.Lookup(lang.Fold(given.Text()))
	if model := cmp.Or(s.state.Pick(meanings, isTemplate), s.state.Pick(meanings, (*state.Entity).IsCombatant)); model != nil {
		return model.ID, nil
	}
	if len(meanings.Group) > 0 {
		return meanings.Group[0], nil
	}
	templates := s.state.Names(func(other state.Meanings) bool { return s.state.Pick(other, isTemplate) != nil })
	return 0, schema.Suggesting(message.New("there is no template `%s`", "es gibt keine Vorlage `%s`", given.Text()), given.Text(), templates)
}
