package schema

import (
	"maps"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Base is the sort of a type.
type Base uint8

// The sorts of type.
const (
	Any Base = iota
	Integer
	Length
	Dice
	Flag
	Text
	Point
	AnyCondition // a condition's name, or an entity that is an effect
	OfKind
	OfSet
)

// bases describes each base that needs no declaration: what it takes, and what stands for it in a usage line.
var bases = [...]struct{ description, placeholder message.Text }{
	Any:          {message.New("any value", "ein beliebiger Wert"), message.Verbatim("TEXT")},
	Integer:      {message.New("a whole number", "eine ganze Zahl"), message.Verbatim("N")},
	Length:       {message.New("a length", "eine Länge"), message.New("LENGTH", "LÄNGE")},
	Dice:         {message.New("dice or a number", "Würfel oder eine Zahl"), message.New("DICE", "WÜRFEL")},
	Flag:         {message.New("true or false", "wahr oder falsch"), message.Verbatim("TEXT")},
	Text:         {message.New("a word or a text", "ein Wort oder ein Text"), message.Verbatim("TEXT")},
	Point:        {message.New("a point such as (3, 4)", "ein Punkt wie (3, 4)"), message.Verbatim("(X, Y)")},
	AnyCondition: {message.New("a condition", "ein Zustand"), message.New("CONDITION", "ZUSTAND")},
}

// basesByName has them by their names in Lua.
var basesByName = map[string]Base{
	"any": Any, "integer": Integer, "length": Length, "dice": Dice, "flag": Flag, "text": Text, "point": Point,
	"condition": AnyCondition,
}

// Form is one thing that a type takes.
type Form struct {
	Base Base
	Kind *Kind
	Set  *Set
	// Template asks for a template of a combatant, and not for one in the encounter.
	Template bool
}

// IsCombatant reports whether the form is someone in the encounter.
func (f Form) IsCombatant() bool {
	return f.Base == OfKind && f.Kind.Index == CombatantKind && !f.Template
}

// Type says what a field or an argument takes.
type Type struct {
	// Names are the forms as Lua gave them; Resolve finds the Forms.
	Names        []string
	Forms        []Form
	List, Nested bool
	Nullable     bool
	// Min and Max are None where there is no bound.
	Min, Max value.Value
}

// Resolve finds a type's forms, once every kind and set is declared.
func (s *Schema) Resolve(t *Type) error {
	for _, name := range t.Names {
		form, ok := s.form(name)
		if !ok {
			known := slices.Concat(slices.Sorted(maps.Keys(basesByName)), s.Kinds.Spellings(), s.Sets.Spellings())
			return Suggesting(message.New("`%s` is not a type: that is a kind, a set of words, or one of %s",
				"`%s` ist kein Typ: das ist eine Art, eine Menge von Wörtern oder eines von %s",
				name, strings.Join(known[:len(bases)], ", ")), name, known)
		}
		t.Forms = append(t.Forms, form)
	}
	return nil
}

func (s *Schema) form(name string) (Form, bool) {
	if base, ok := basesByName[name]; ok {
		return Form{Base: base}, true
	}
	if kind, ok := s.Kinds.Named(name); ok && kind.Index != FightKind {
		return Form{Base: OfKind, Kind: kind}, true
	}
	set, ok := s.Sets.Named(name)
	if !ok && name == "template" {
		return Form{Base: OfKind, Kind: s.Combatant(), Template: true}, true
	}
	return Form{Base: OfSet, Set: set}, ok
}

// Takes reports whether one of the type's forms has a base.
func (t *Type) Takes(base Base) bool {
	return slices.ContainsFunc(t.Forms, func(form Form) bool { return form.Base == base })
}

// TakesCombatant reports whether one of them is someone in the encounter.
func (t *Type) TakesCombatant() bool { return slices.ContainsFunc(t.Forms, Form.IsCombatant) }

// IsPlainInteger reports whether it takes every whole number as it is, and nothing else.
func (t *Type) IsPlainInteger() bool {
	return len(t.Forms) == 1 && t.Forms[0].Base == Integer && !t.List && t.Min.IsNone() && t.Max.IsNone()
}

// TakesTemplate reports whether one of them is that of a template.
func (t *Type) TakesTemplate() bool {
	return slices.ContainsFunc(t.Forms, func(form Form) bool { return form.Template })
}

// IsFlag reports whether the type's mere name sets it.
func (t *Type) IsFlag() bool { return !t.List && t.Takes(Flag) }

// IsNumeric reports whether the type's values may be arithmetic.
func (t *Type) IsNumeric() bool { return t.Takes(Integer) || t.Takes(Length) || t.Takes(Dice) }

// Zero is the default of a field that declares none.
func (t *Type) Zero() value.Value {
	switch {
	case t.List:
		return value.OfList(nil)
	case t.IsFlag():
		return value.OfTruth(false)
	default:
		return value.Value{}
	}
}

// Describe says what the type takes.
func (t *Type) Describe() message.Text {
	forms := make([]message.Text, len(t.Forms))
	for i, form := range t.Forms {
		forms[i] = form.describe()
	}
	described := message.Join(forms, message.New(" or ", " oder "))
	if t.List {
		return message.New("a list, each item %s", "eine Liste, jeder Eintrag %s", described)
	}
	return described
}

func (f Form) describe() message.Text {
	switch f.Base {
	case OfKind:
		if f.Template {
			return message.New("the name of a template", "der Name einer Vorlage")
		}
		if f.Kind.Index == CombatantKind {
			return message.New("the name of a combatant", "der Name eines Kämpfers")
		}
		return message.New("the name of a %s", "etwas, das als %s angelegt ist", f.Kind.Noun())
	case OfSet:
		return message.New("one of %s", "eines von %s", JoinTyped(f.Set.Words.All, ", "))
	default:
		return bases[f.Base].description
	}
}

// Fit returns a value in the form that a type stores, if it is of that type. None fits all but a list.
func (s *Schema) Fit(t *Type, v value.Value) (value.Value, bool) {
	switch {
	case !t.List:
		return s.fitOne(t, v)
	case v.IsNone():
		return value.OfList(nil), true
	case v.Kind != value.List:
		v = value.OfList([]value.Value{v})
	}
	items := make([]value.Value, len(v.Items()))
	for i, item := range v.Items() {
		var ok bool
		if t.Nested && item.Kind == value.List {
			items[i], ok = s.Fit(t, item)
		} else {
			items[i], ok = s.fitOne(t, item)
		}
		if !ok || item.IsNone() {
			return v, false
		}
	}
	return value.OfList(items), true
}

func (s *Schema) fitOne(t *Type, v value.Value) (value.Value, bool) {
	for _, form := range t.Forms {
		if fitted, ok := s.fitForm(form, v); ok {
			return fitted, true
		}
	}
	return v, v.IsNone()
}

func (s *Schema) fitForm(form Form, v value.Value) (value.Value, bool) {
	switch form.Base {
	case Integer, Length:
		return v, v.Kind == value.Int
	case Dice:
		return fitDice(v)
	case Flag:
		return v, v.Kind == value.Truth
	case Text:
		return v, v.Kind == value.Text
	case Point:
		return v, v.Kind == value.Point
	case AnyCondition:
		if v.Kind == value.Entity {
			return v, s.Kinds.All[v.Tag].Effect
		}
		_, ok := s.Conditions.Named(v.Text())
		return v, ok
	case OfKind:
		if item, ok := s.Items.Named(v.Text()); ok {
			v = item.Value()
		}
		return v, v.Kind == value.Entity && int(v.Tag) == form.Kind.Index
	case OfSet:
		word, ok := form.Set.Words.Find(lang.Fold(v.Text()))
		if !ok {
			return v, false
		}
		return value.OfText(word.Name), true
	default:
		return v, true
	}
}

func fitDice(v value.Value) (value.Value, bool) {
	switch {
	case v.Kind == value.Text:
		formula, err := ParseFormula(v.Text())
		return value.OfDice(formula), err == nil
	case v.Kind == value.Dice || v.IsNumber():
		return value.OfDice(v.Formula()), !v.Formula().IsTruth()
	default:
		return v, false
	}
}

// Value refers to the item's entity.
func (i *Item) Value() value.Value { return value.OfEntity(value.ID(i.Index+1), i.Kind.Index) }
