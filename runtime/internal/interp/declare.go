package interp

import (
	"maps"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/record"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/settings"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// declarer plays the lines that declare something, with the settings that replace their values.
type declarer struct {
	gameMaster
	settings *settings.List
	recorder *record.Recorder
	includes *loader.Includes
	hooks    *Hooks
}

// declaration is a declaring line with its values worked out.
type declaration struct {
	name     lang.Name
	kind     *schema.Kind
	template bool
	stock    bool
	// values are by field. Those in given stand on the line itself; the rest came with `like`.
	values map[int]value.Value
	given  map[int]lang.Entry
	// after is the one right after whom a spawned combatant acts, or 0.
	after  value.ID
	origin state.Origin
}

func (d declarer) declare(statement *lang.Statement, node *lang.Line, kind *schema.Kind) error {
	decl := &declaration{kind: kind, template: lang.Means(node.Head, "template"), values: map[int]value.Value{}, given: map[int]lang.Entry{}}
	if err := d.readHeading(decl, node); err != nil {
		return err
	}
	overrides, err := d.settings.ForFields(decl.name.Key, kind)
	if err != nil {
		return err
	}
	if err := d.readEntries(decl, node.Entries, overrides); err != nil {
		return err
	}
	if kind.Index == schema.CombatantKind && !decl.template {
		err = d.declareCombatants(decl)
	} else {
		err = d.declareEntity(decl)
	}
	if err != nil {
		return err
	}
	if overrides == nil {
		d.recorder.Line(statement.Bare.Excerpt())
	} else {
		d.recorder.Line(decl.rewritten(node))
	}
	return d.setMembers(decl.name)
}

// readHeading reads `Name [like Other]`.
func (d declarer) readHeading(decl *declaration, node *lang.Line) error {
	if len(node.Phrases) == 0 {
		return lang.Errorf(node.Head.Span, "a name must follow `%s`", "auf `%s` muss ein Name folgen", node.Head.Text)
	}
	name, rest, ok := node.Phrases[0].Name()
	if !ok {
		return lang.Errorf(node.Phrases[0].Head(), "this is no name; one that reads as a number or as dice goes in quotes",
			"das ist kein Name; einer, der sich wie eine Zahl oder wie Würfel liest, steht in Anführungszeichen")
	}
	decl.name, decl.origin.Group = name, name.Text
	if word, afterLike, isWord := rest.Name(); isWord && lang.Means(word, "like") {
		var model lang.Name
		if model, rest, ok = afterLike.Name(); !ok {
			return lang.Errorf(afterLike.Head(), "a name must follow `%s`", "auf `%s` muss ein Name folgen", word.Text)
		}
		if err := d.inherit(decl, model); err != nil {
			return err
		}
	}
	if !rest.Empty() || len(node.Phrases) > 1 {
		return lang.Errorf(rest.Head(), "after the name come only `like` and the fields in braces", "nach dem Namen folgen nur `wie` und die Felder in geschweiften Klammern").
			WithHint(message.New("A name of several words goes in quotes.", "Ein Name aus mehreren Wörtern steht in Anführungszeichen."))
	}
	return nil
}

func (d declarer) inherit(decl *declaration, name lang.Name) error {
	meanings := d.State.Lookup(name.Key)
	sameKind := func(entity *state.Entity) bool { return entity.Kind == decl.kind.Index }
	model := d.State.Pick(meanings, func(entity *state.Entity) bool { return sameKind(entity) && entity.Template })
	if model == nil {
		model = d.State.Pick(meanings, sameKind)
	}
	if item, ok := d.Schema.Items.Find(name.Key); model == nil && ok && item.Kind == decl.kind {
		model = d.State.Entity(item.Value().ID())
	}
	if model == nil && len(meanings.Group) > 0 && decl.kind.Index == schema.CombatantKind {
		model = d.State.Entity(meanings.Group[0])
	}
	if item, stocked := decl.kind.Library.Find(name.Key); model == nil && stocked {
		fetched, err := d.fetch(item, name)
		if err != nil {
			return err
		}
		model = d.State.Entity(fetched.ID())
	}
	if model == nil {
		known := append(d.Names.Entities(sameKind), decl.kind.Library.Spellings()...)
		return diag.Unknown(name, known, "there is no %s `%s` to be like", "`%[2]s` ist nicht als %[1]s angelegt und kann kein Vorbild sein", decl.kind.Noun(), name.Text)
	}
	maps.Copy(decl.values, model.Declared)
	decl.origin.Model = model.ID
	return nil
}

func (d declarer) readEntries(decl *declaration, entries []lang.Entry, overrides []*settings.Setting) error {
	var order []*schema.Field
	written := len(entries)
	for _, override := range overrides {
		entries = append(slices.Clip(entries), lang.Entry{Span: override.Field.Span, Field: override.Field.Name, Value: override.Value})
	}
	for i, entry := range entries {
		field, err := resolve.WritableField(decl.kind, entry.Field)
		if err != nil {
			return err
		}
		if _, twice := decl.given[field.Index]; !twice {
			order = append(order, field)
		} else if i < written {
			return lang.Errorf(entry.Field.Span, "`%s` is given twice", "`%s` ist doppelt angegeben", entry.Field.Text)
		}
		decl.given[field.Index] = entry
	}
	for _, field := range order {
		var err error
		to := resolve.FieldSlot(field)
		to.KeepsDice = decl.kind.Index == schema.CombatantKind && field.Index != schema.CountField
		if decl.values[field.Index], err = d.eval.Entry(to, decl.given[field.Index].Span, decl.given[field.Index].Value); err != nil {
			return err
		}
	}
	for _, field := range order {
		if err := eval.CheckBounds(resolve.FieldSlot(field), decl.values[field.Index], decl.given[field.Index].Span); err != nil {
			return err
		}
	}
	return nil
}

// rewritten returns the declaring line with the values that settings gave it.
func (decl *declaration) rewritten(node *lang.Line) string {
	var entries []string
	for _, field := range decl.kind.Fields.All {
		if entry, ok := decl.given[field.Index]; ok && entry.Source == node.Head.Source {
			entries = append(entries, entry.Excerpt())
		} else if ok {
			entries = append(entries, field.Name+" "+entry.Value.Place().Source.Text)
		}
	}
	return node.Head.Excerpt() + " " + node.Phrases[0].Excerpt() + " { " + strings.Join(entries, ", ") + " }"
}

// declareEntity declares a template, or anything that is no combatant.
func (d declarer) declareEntity(decl *declaration) error {
	id, err := d.create(decl, decl.name)
	if err != nil {
		return err
	}
	if decl.template {
		for index, v := range decl.values {
			d.State.Store(id, index, v)
		}
		if side := decl.values[schema.SideField]; !side.IsNone() {
			d.State.Side(side.Text())
		}
		return nil
	}
	if err := d.fill(decl, id); err != nil {
		return err
	}
	if err := d.prepare(id); err != nil {
		return err
	}
	return d.adjust(decl, id)
}

// create adds an entity with its kind's defaults, under a name that must be free for its kind.
func (d declarer) create(decl *declaration, name lang.Name) (value.ID, error) {
	takesTurns, reserved := decl.kind.Index == schema.CombatantKind && !decl.template, lang.ReservedInExpressions
	if takesTurns {
		reserved = lang.Reserved
	}
	if err := resolve.CheckUsable(name, reserved); err != nil {
		return 0, err
	}
	meanings := d.State.Lookup(name.Key)
	twin := d.State.Pick(meanings, func(other *state.Entity) bool {
		return other.Kind == decl.kind.Index && other.Template == decl.template && other.ID > d.State.Shipped && !other.Stock
	})
	item, isItem := d.Schema.Items.Find(name.Key)
	if twin != nil && !decl.stock || meanings.Bound && takesTurns || isItem && item.Kind == decl.kind && !d.Schema.Items.Yields(name.Key) {
		err := lang.Errorf(name.Span, "`%s` is declared already", "`%s` ist schon deklariert", name.Text)
		if twin != nil {
			line, _ := twin.Place.Position()
			err.Hint = message.New("See %s:%d.", "Siehe %s:%d.", twin.Place.Source.Name, line)
		}
		return 0, err
	}
	d.Budget.Add(1, budget.PerEntity)
	entity := state.NewEntity(name.Text, decl.kind)
	entity.Template, entity.Stock, entity.Declared, entity.Place = decl.template, decl.stock, maps.Clone(decl.values), name.Span
	entity.Origin = decl.origin
	id := d.State.Add(entity).ID()
	d.State.Define(name.Text, func(meanings *state.Meanings) {
		// A name means the script's own before what a mod ships or the library holds.
		own := 0
		for _, other := range meanings.Entities {
			if decl.stock || other > d.State.Shipped && !d.State.Entity(other).Stock {
				own++
			}
		}
		meanings.Entities = slices.Insert(meanings.Entities, own, id)
	})
	return id, nil
}

// fill stores an entity's declared values, throwing those that are dice and copying its gear.
func (d declarer) fill(decl *declaration, id value.ID) error {
	for _, field := range decl.kind.Fields.All {
		v, declared := decl.values[field.Index]
		if !declared {
			if field.Required {
				return lang.Errorf(decl.name.Span, "%s needs the field `%s`: %s", "%s braucht das Feld `%s`: %s", decl.name.Text, field.Typed(), field.Type.Describe())
			}
			continue
		}
		var err error
		if v.Kind == value.Dice && !field.Type.Takes(schema.Dice) {
			if v, err = d.throwFor(id, field, v, decl.name.Span); err != nil {
				return err
			}
			d.State.Entity(id).Declared[field.Index] = v
		}
		if v, err = d.ownGear(id, v); err != nil {
			return err
		}
		if field.Derive == nil {
			d.State.Store(id, field.Index, v)
		}
	}
	return nil
}

// throwFor throws a combatant's own dice for a field. They cannot fall below the field's least value.
func (d declarer) throwFor(id value.ID, field *schema.Field, formula value.Value, at lang.Span) (value.Value, error) {
	v, err := d.eval.Fit(resolve.FieldSlot(field), formula, id)
	if err != nil {
		return v, err
	}
	if low := field.Type.Min; !low.IsNone() {
		v.N = max(v.N, low.N)
	}
	return v, eval.CheckBounds(resolve.FieldSlot(field), v, at)
}

// prepare lets the ruleset complete, or refuse, a new entity.
func (d declarer) prepare(id value.ID) error {
	return d.Engine.RunRefusable(d.Schema.Rule("prepare"), d.State.Ref(id))
}

// adjust makes an entity's derived fields show their declared values.
func (d declarer) adjust(decl *declaration, id value.ID) error {
	for _, field := range decl.kind.Fields.All {
		if v, declared := d.State.Entity(id).Declared[field.Index]; declared && field.Derive != nil {
			if err := d.Host.Entities.Write(id, field, v); err != nil {
				return err
			}
		}
	}
	return nil
}

// declareItems declares the ruleset's own items.
func (d declarer) declareItems() error {
	if err := d.Host.Entities.AddItems(); err != nil {
		return err
	}
	for id := value.ID(1); int(id) <= d.State.Count(); id++ {
		if err := d.prepare(id); err != nil {
			return err
		}
	}
	return nil
}
