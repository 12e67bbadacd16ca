package runtime

import (
	"math/big"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// maxField keeps the numbers that rules get far enough from Lua's limit that their sums stay exact.
const maxField = 1_000_000_000

// slot is a field, an option or an argument that a script gives a value.
type slot struct {
	word *schema.Word
	typ  *schema.Type
	// keepsDice leaves dice for a whole number unthrown, so that each combatant can throw its own.
	keepsDice bool
}

func fieldSlot(field *schema.Field) slot { return slot{word: &field.Word, typ: &field.Type} }

// evalFor works out an expression for a slot. Its words resolve by the type that the slot takes.
func (s *Session) evalFor(to slot, expr lang.Expr) (value.Value, error) {
	v, err := s.resolve(to, expr)
	if err != nil {
		return v, err
	}
	if v.Kind == value.Dice && !to.typ.Takes(schema.Dice) && to.typ.IsNumeric() && to.keepsDice && !to.typ.List {
		return v, nil
	}
	v, err = s.fit(to, v, 0)
	return v, locate(err, expr.Place())
}

// fit throws, rounds and checks a value for a slot.
func (s *Session) fit(to slot, v value.Value, roller value.ID) (value.Value, error) {
	v, err := s.settle(to, v, roller)
	if err != nil {
		return v, err
	}
	fitted, ok := s.engine.Schema.Fit(to.typ, v)
	if v.IsNone() && !to.typ.Nullable && !to.typ.List || v.Kind == value.Text && fitted.Kind == value.Dice {
		ok = false
	}
	if !ok {
		return v, message.New("`%s` takes %s, not %s", "`%s` erwartet: %s; nicht %s", to.word.Typed(), to.typ.Describe(), s.show(v))
	}
	return fitted, nil
}

// settle makes whole numbers of the dice and the lengths in a value, where the slot takes no others.
func (s *Session) settle(to slot, v value.Value, roller value.ID) (_ value.Value, err error) {
	switch {
	case v.Kind == value.List:
		items := make([]value.Value, len(v.Items()))
		for i, item := range v.Items() {
			if items[i], err = s.settle(to, item, roller); err != nil {
				return v, err
			}
		}
		return value.OfList(items), nil
	case v.Kind == value.Dice && !to.typ.Takes(schema.Dice):
		if v, err = s.thrown(roller, v); err != nil {
			return v, err
		}
	case v.Kind == value.Ratio && to.typ.Takes(schema.Length):
		v = value.Floored(v.Rat())
	}
	if v.IsNumber() && new(big.Rat).Abs(v.Rat()).Cmp(big.NewRat(maxField, 1)) > 0 {
		return v, message.New("`%s` takes numbers up to ±%d", "`%s` nimmt Zahlen bis ±%d", to.word.Typed(), maxField)
	}
	return v, nil
}

// checkBounds refuses a number outside a slot's limits.
func checkBounds(to slot, v value.Value, at lang.Span) error {
	low, high := to.typ.Min, to.typ.Max
	for _, item := range asList(v) {
		switch {
		case item.Kind != value.Int:
		case !low.IsNone() && !high.IsNone() && (item.N < low.N || item.N > high.N):
			return refusal(at, "`%s` is %d to %d, not %d", "`%s` beträgt %d bis %d, nicht %d", to.word.Typed(), low.N, high.N, item.N)
		case !low.IsNone() && item.N < low.N:
			return refusal(at, "`%s` is at least %d, not %d", "`%s` beträgt mindestens %d, nicht %d", to.word.Typed(), low.N, item.N)
		case !high.IsNone() && item.N > high.N:
			return refusal(at, "`%s` is at most %d, not %d", "`%s` beträgt höchstens %d, nicht %d", to.word.Typed(), high.N, item.N)
		}
	}
	return nil
}

// resolve is eval that looks a name up among what the slot takes.
func (s *Session) resolve(to slot, expr lang.Expr) (value.Value, error) {
	if list, ok := expr.(*lang.List); ok {
		v, err := s.list(list, func(item lang.Expr) (value.Value, error) { return s.resolve(to, item) })
		return v, locate(err, list.Span)
	}
	name, isName := nameOf(expr)
	if !isName || s.readsVariable(to, name) {
		return s.eval(expr)
	}
	word, _ := expr.(*lang.Word)
	builtin := word != nil && word.Builtin != ""
	for _, form := range to.typ.Forms {
		if v, ok := s.nameAs(form, name, builtin && (form.Base != schema.Text || !namesSide(word))); ok {
			return v, nil
		}
	}
	if builtin || !to.takesNames() || s.state.Lookup(name.Key).Bound && !name.Quoted {
		return s.eval(expr)
	}
	return value.Value{}, s.unknownFor(to, name)
}

// readsVariable reports whether a name in a slot means a variable before all else. A number does so only where
// one fits, so that `side guards, count guards` works.
func (s *Session) readsVariable(to slot, name lang.Name) bool {
	meanings := s.state.Lookup(name.Key)
	return meanings.Bound && !name.Quoted && !to.takesWord(name) && (to.typ.IsNumeric() || !isNumeric(meanings.Variable))
}

func (to slot) takesWord(name lang.Name) bool {
	for _, form := range to.typ.Forms {
		if form.Base == schema.OfSet {
			if _, ok := form.Set.Words.Find(name.Key); ok {
				return true
			}
		}
	}
	return false
}

func (to slot) takesNames() bool {
	return to.typ.Takes(schema.OfKind) || to.typ.Takes(schema.OfSet) || to.typ.Takes(schema.AnyCondition)
}

// nameAs resolves a name as one form of a type.
func (s *Session) nameAs(form schema.Form, name lang.Name, builtin bool) (value.Value, bool) {
	declared := s.engine.Schema
	switch form.Base {
	case schema.Text:
		return value.OfText(name.Text), !builtin
	case schema.OfSet:
		if word, ok := form.Set.Words.Find(name.Key); ok {
			return value.OfText(word.Name), true
		}
	case schema.AnyCondition:
		what, err := s.condition(name)
		if what.Kind == value.Int {
			what = value.OfText(declared.Conditions.All[what.N].Name)
		}
		return what, err == nil
	case schema.OfKind:
		if entity := s.state.Pick(s.state.Lookup(name.Key), ofKind(form.Kind)); entity != nil && !builtin {
			return entity.Ref(), true
		}
		if item, ok := declared.Items.Find(name.Key); ok && item.Kind == form.Kind {
			return item.Value(), true
		}
	}
	return value.Value{}, false
}

func ofKind(kind *schema.Kind) func(*state.Entity) bool {
	return func(entity *state.Entity) bool { return entity.Kind == kind.Index && !entity.Template }
}

// unknownFor says that a slot takes nothing of a name, and what it does take.
func (s *Session) unknownFor(to slot, name lang.Name) error {
	if form := to.typ.Forms[0]; len(to.typ.Forms) == 1 {
		switch {
		case form.Base == schema.AnyCondition:
			_, err := s.condition(name)
			return err
		case form.Base == schema.OfKind && form.Kind.Index == schema.CombatantKind:
			return s.unknownCombatant(name)
		case form.Base == schema.OfKind:
			return unknown(name, s.namesFor(to.typ), "there is no %s `%s`", "es gibt nichts der Art %s namens `%s`", form.Kind.Typed(), name.Text)
		}
	}
	return unknown(name, s.namesFor(to.typ), "`%s` takes %s, not `%s`", "`%s` erwartet: %s; nicht `%s`",
		to.word.Typed(), to.typ.Describe(), name.Text)
}

// namesFor returns every name that a type takes.
func (s *Session) namesFor(typ *schema.Type) []string {
	declared := s.engine.Schema
	var names []string
	for _, form := range typ.Forms {
		switch form.Base {
		case schema.OfSet:
			names = append(names, form.Set.Words.Spellings()...)
		case schema.AnyCondition:
			names = append(names, declared.Conditions.Spellings()...)
		case schema.OfKind:
			names = append(names, s.entityNames(ofKind(form.Kind))...)
			for _, item := range declared.Items.All {
				if item.Kind == form.Kind {
					names = append(names, item.Spellings()...)
				}
			}
		}
	}
	return names
}
