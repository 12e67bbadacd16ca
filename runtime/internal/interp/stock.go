package interp

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// mostNested bounds how deeply the library's entries may name each other.
const mostNested = 10

// fetch returns an entry of the library as an entity, which it declares at the first mention. The entity is called
// in the language of that mention, and each later one adds its spelling.
func (d declarer) fetch(item *schema.Item, mention lang.Name) (value.Value, error) {
	return d.fetchIn(message.English, item, mention, 0)
}

func (d declarer) fetchIn(language message.Language, item *schema.Item, mention lang.Name, depth int) (value.Value, error) {
	if depth > mostNested {
		return value.Value{}, lang.Errorf(mention.Span, "the library's entry %s names itself", "der Eintrag %s der Bibliothek nennt sich selbst", item.Name)
	}
	if slices.ContainsFunc(item.German, func(german string) bool { return schema.SameName(german, mention.Key) }) && !schema.SameName(item.Name, mention.Key) {
		language = message.German
	}
	entity := d.stocked(item)
	if entity == nil {
		if err := d.stock(language, item, mention.Span, depth); err != nil {
			return value.Value{}, err
		}
		entity = d.stocked(item)
	}
	if depth == 0 && !slices.Contains(d.State.Lookup(mention.Key).Entities, entity.ID) {
		d.State.Define(mention.Text, func(meanings *state.Meanings) { meanings.Entities = append(meanings.Entities, entity.ID) })
	}
	return entity.Ref(), nil
}

// stocked finds the entity that an entry has become, if it has.
func (d declarer) stocked(item *schema.Item) *state.Entity {
	for _, name := range []string{item.Typed().En, item.Typed().De} {
		found := d.State.Pick(d.State.Lookup(lang.Fold(name)), func(e *state.Entity) bool { return e.Stock && e.Kind == item.Kind.Index })
		if found != nil {
			return found
		}
	}
	return nil
}

func (d declarer) stock(language message.Language, item *schema.Item, at lang.Span, depth int) error {
	name := item.Typed().In(language)
	decl := &declaration{
		name: lang.Name{Span: at, Text: name, Key: lang.Fold(name), Quoted: true},
		kind: item.Kind, template: item.Kind.Index == schema.CombatantKind, stock: true, values: map[int]value.Value{},
	}
	for i, key := range item.Fields.Keys() {
		field, displaced := item.Kind.Fields.Displaced(key)
		if !displaced || d.Schema.IsMod(item.Source) {
			field, _ = item.Kind.Fields.Named(key)
		}
		given, err := d.fetchNamed(language, field, d.meantBy(item, field, item.Fields.Items()[i]), at, depth)
		if err == nil {
			decl.values[field.Index], err = d.fitSpawned(field, given, at)
		}
		if err != nil {
			return lang.Errorf(at, "in the library's entry %s: %s", "im Eintrag %s der Bibliothek: %s", item.Name, asFault(err, at))
		}
	}
	// The steps that wait are a line's, and not for the declaration to run.
	waiting := d.State.Line.Steps
	d.State.Line.Steps = nil
	defer func() { d.State.Line.Steps = waiting }()
	return d.declareEntity(decl)
}

// meantBy keeps the game's entries to the game's own condition, where a mod has taken its name.
func (d declarer) meantBy(item *schema.Item, field *schema.Field, v value.Value) value.Value {
	takesCondition := slices.ContainsFunc(field.Type.Forms, func(form schema.Form) bool { return form.Base == schema.AnyCondition })
	if !takesCondition || v.Kind != value.Text || d.Schema.IsMod(item.Source) {
		return v
	}
	if games, displaced := d.Schema.Conditions.Displaced(v.Text()); displaced {
		return value.OfText(games.Name)
	}
	return v
}

// fetchNamed replaces the names of other entries in the value of an entry's field.
func (d declarer) fetchNamed(language message.Language, field *schema.Field, v value.Value, at lang.Span, depth int) (_ value.Value, err error) {
	if v.Kind == value.List {
		items := slices.Clone(v.Items())
		for i := 0; i < len(items) && err == nil; i++ {
			items[i], err = d.fetchNamed(language, field, items[i], at, depth)
		}
		return value.OfList(items), err
	}
	for _, form := range field.Type.Forms {
		if form.Base != schema.OfKind || v.Kind != value.Text {
			continue
		}
		if item, ok := form.Kind.Library.Named(v.Text()); ok {
			return d.fetchIn(language, item, lang.Name{Span: at}, depth+1)
		}
	}
	return v, nil
}
