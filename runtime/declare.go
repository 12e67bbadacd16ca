package runtime

import (
	"maps"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// declaration is a declaring line with its values worked out.
type declaration struct {
	name     lang.Name
	kind     *schema.Kind
	template bool
	// values are by field. Those in given stand on the line itself; the rest came with `like`.
	values map[int]value.Value
	given  map[int]lang.Entry
}

// kindOf returns the kind that a line's first word declares.
func (s *Session) kindOf(head lang.Name) (*schema.Kind, bool) {
	if lang.Means(head, "template") || lang.Means(head, "combatant") {
		return s.engine.Schema.Combatant(), true
	}
	kind, ok := s.engine.Schema.Kinds.Find(head.Key)
	return kind, ok && !head.Quoted
}

func (s *Session) declare(statement *lang.Statement, node *lang.Line, kind *schema.Kind) error {
	d := &declaration{kind: kind, template: lang.Means(node.Head, "template"), values: map[int]value.Value{}, given: map[int]lang.Entry{}}
	if err := s.readHeading(d, node); err != nil {
		return err
	}
	overrides, err := s.settings.fieldSettings(d.name.Key, kind)
	if err != nil {
		return err
	}
	if err := s.readEntries(d, node.Entries, overrides); err != nil {
		return err
	}
	if kind.Index == schema.CombatantKind && !d.template {
		err = s.declareCombatants(d)
	} else {
		err = s.declareThing(d)
	}
	if err != nil {
		return err
	}
	if overrides == nil {
		s.recordLine(statement.Bare.Excerpt())
	} else {
		s.recordLine(d.rewritten(node))
	}
	return s.setMembers(d.name)
}

// readHeading reads `Name [like Other]`.
func (s *Session) readHeading(d *declaration, node *lang.Line) error {
	if len(node.Phrases) == 0 {
		return fault(node.Head.Span, "a name must follow `%s`", "auf `%s` muss ein Name folgen", node.Head.Text)
	}
	name, rest, ok := node.Phrases[0].Name()
	if !ok {
		return fault(node.Phrases[0].Head(), "this is no name; one that reads as a number or as dice goes in quotes",
			"das ist kein Name; einer, der sich wie eine Zahl oder wie Würfel liest, steht in Anführungszeichen")
	}
	d.name = name
	if word, afterLike, isWord := rest.Name(); isWord && lang.Means(word, "like") {
		var model lang.Name
		if model, rest, ok = afterLike.Name(); !ok {
			return fault(afterLike.Head(), "a name must follow `%s`", "auf `%s` muss ein Name folgen", word.Text)
		}
		if err := s.inherit(d, model); err != nil {
			return err
		}
	}
	if !rest.Empty() || len(node.Phrases) > 1 {
		err := fault(rest.Head(), "after the name come only `like` and the fields in braces", "nach dem Namen folgen nur `wie` und die Felder in geschweiften Klammern")
		err.Hint = message.New("A name of several words goes in quotes.", "Ein Name aus mehreren Wörtern steht in Anführungszeichen.")
		return err
	}
	return nil
}

func (s *Session) inherit(d *declaration, name lang.Name) error {
	meanings := s.state.Lookup(name.Key)
	sameKind := func(entity *state.Entity) bool { return entity.Kind == d.kind.Index }
	model := s.state.Pick(meanings, func(entity *state.Entity) bool { return sameKind(entity) && entity.Template })
	if model == nil {
		model = s.state.Pick(meanings, sameKind)
	}
	if item, ok := s.engine.Schema.Items.Find(name.Key); model == nil && ok && item.Kind == d.kind {
		model = s.state.Entity(item.Value().ID())
	}
	if model == nil && len(meanings.Group) > 0 && d.kind.Index == schema.CombatantKind {
		model = s.state.Entity(meanings.Group[0])
	}
	if model == nil {
		return unknown(name, s.entityNames(sameKind), "there is no %s `%s` to be like", "es gibt nichts der Art %s namens `%s` als Vorbild", d.kind.Typed(), name.Text)
	}
	maps.Copy(d.values, model.Declared)
	return nil
}

func (s *Session) readEntries(d *declaration, entries []lang.Entry, overrides []*setting) error {
	var order []*schema.Field
	written := len(entries)
	for _, override := range overrides {
		entries = append(entries[:len(entries):len(entries)], lang.Entry{Span: override.field.Span, Field: override.field.Name, Value: override.value})
	}
	for i, entry := range entries {
		field, err := writableField(d.kind, entry.Field)
		if err != nil {
			return err
		}
		if _, twice := d.given[field.Index]; !twice {
			order = append(order, field)
		} else if i < written {
			return fault(entry.Field.Span, "`%s` is given twice", "`%s` ist doppelt angegeben", entry.Field.Text)
		}
		d.given[field.Index] = entry
	}
	for _, field := range order {
		var err error
		to := fieldSlot(field)
		to.keepsDice = d.kind.Index == schema.CombatantKind && field.Index != schema.CountField
		if d.values[field.Index], err = s.entryValue(to, d.given[field.Index].Span, d.given[field.Index].Value); err != nil {
			return err
		}
	}
	for _, field := range order {
		if err := checkBounds(fieldSlot(field), d.values[field.Index], d.given[field.Index].Span); err != nil {
			return err
		}
	}
	return nil
}

// entryValue works out the value of a field or an option, where a bare flag has no expression.
func (s *Session) entryValue(to slot, at lang.Span, expr lang.Expr) (value.Value, error) {
	switch {
	case expr != nil:
		return s.evalFor(to, expr)
	case to.typ.Takes(schema.Flag):
		return value.OfTruth(true), nil
	default:
		return value.Value{}, fault(at, "`%s` needs a value: %s", "`%s` braucht einen Wert: %s", to.word.Typed(), to.typ.Describe())
	}
}

func writableField(kind *schema.Kind, name lang.Name) (*schema.Field, error) {
	field, err := fieldOf(kind, name)
	if err == nil && field.ReadOnly {
		err = fault(name.Span, "`%s` can only be read", "`%s` lässt sich nur lesen", name.Text)
	}
	return field, err
}

// rewritten returns the declaring line with the values that settings gave it.
func (d *declaration) rewritten(node *lang.Line) string {
	var entries []string
	for _, field := range d.kind.Fields.All {
		if entry, ok := d.given[field.Index]; ok && entry.Source == node.Head.Source {
			entries = append(entries, entry.Excerpt())
		} else if ok {
			entries = append(entries, field.Name+" "+entry.Value.Place().Source.Text)
		}
	}
	return node.Head.Excerpt() + " " + node.Phrases[0].Excerpt() + " { " + strings.Join(entries, ", ") + " }"
}

// declareThing declares a template, or anything that is no combatant.
func (s *Session) declareThing(d *declaration) error {
	id, err := s.create(d, d.name)
	if err != nil {
		return err
	}
	if d.template {
		for index, v := range d.values {
			s.state.Store(id, index, v)
		}
		if side := d.values[schema.SideField]; !side.IsNone() {
			s.state.Side(side.Text())
		}
		return nil
	}
	if err := s.fill(d, id); err != nil {
		return err
	}
	if err := s.prepare(id); err != nil {
		return err
	}
	return s.adjust(d, id)
}

// create adds an entity with its kind's defaults, under a name that must be free for its kind.
func (s *Session) create(d *declaration, name lang.Name) (value.ID, error) {
	takesTurns, reserved := d.kind.Index == schema.CombatantKind && !d.template, lang.ReservedInExpressions
	if takesTurns {
		reserved = lang.Reserved
	}
	if err := checkUsable(name, reserved); err != nil {
		return 0, err
	}
	meanings := s.state.Lookup(name.Key)
	twin := s.state.Pick(meanings, func(other *state.Entity) bool { return other.Kind == d.kind.Index && other.Template == d.template })
	if item, isItem := s.engine.Schema.Items.Find(name.Key); twin != nil || meanings.Bound && takesTurns || isItem && item.Kind == d.kind {
		err := fault(name.Span, "`%s` is declared already", "`%s` ist schon deklariert", name.Text)
		if twin != nil {
			line, _ := twin.Place.Position()
			err.Hint = message.New("See %s:%d.", "Siehe %s:%d.", twin.Place.Source.Name, line)
		}
		return 0, err
	}
	s.effort.add(1, priceOfEntity)
	entity := state.NewEntity(name.Text, d.kind)
	entity.Template, entity.Declared, entity.Place = d.template, maps.Clone(d.values), name.Span
	id := s.state.Add(entity).ID()
	s.state.Define(name.Text, func(meanings *state.Meanings) { meanings.Entities = append(meanings.Entities, id) })
	return id, nil
}

// fill stores an entity's declared values, throwing those that are dice and copying its gear.
func (s *Session) fill(d *declaration, id value.ID) error {
	for _, field := range d.kind.Fields.All {
		v, declared := d.values[field.Index]
		if !declared {
			if field.Required {
				return fault(d.name.Span, "%s needs the field `%s`: %s", "%s braucht das Feld `%s`: %s", d.name.Text, field.Typed(), field.Type.Describe())
			}
			continue
		}
		var err error
		if v.Kind == value.Dice && !field.Type.Takes(schema.Dice) {
			if v, err = s.throwFor(id, field, v, d.name.Span); err != nil {
				return err
			}
			s.state.Entity(id).Declared[field.Index] = v
		}
		if v, err = s.ownGear(id, v); err != nil {
			return err
		}
		if field.Derive == nil {
			s.state.Store(id, field.Index, v)
		}
	}
	return nil
}

// throwFor throws a combatant's own dice for a field. They cannot fall below the field's least value.
func (s *Session) throwFor(id value.ID, field *schema.Field, formula value.Value, at lang.Span) (value.Value, error) {
	v, err := s.fit(fieldSlot(field), formula, id)
	if err != nil {
		return v, err
	}
	if low := field.Type.Min; !low.IsNone() {
		v.N = max(v.N, low.N)
	}
	return v, checkBounds(fieldSlot(field), v, at)
}

// prepare lets the ruleset complete, or refuse, a new entity.
func (s *Session) prepare(id value.ID) error {
	return s.ruling(s.engine.Rule("prepare"), s.state.Ref(id))
}

// ruling runs a rule that may change things and may refuse.
func (s *Session) ruling(rule *schema.Rule, args ...value.Value) error {
	answer, err := s.engine.Call(rule, args...)
	return s.engine.Settle(s.engine.Verdict(rule, answer, err))
}

// adjust makes an entity's derived fields show their declared values.
func (s *Session) adjust(d *declaration, id value.ID) error {
	for _, field := range d.kind.Fields.All {
		if v, declared := s.state.Entity(id).Declared[field.Index]; declared && field.Derive != nil {
			if err := s.engine.Write(id, field, v); err != nil {
				return err
			}
		}
	}
	return nil
}
