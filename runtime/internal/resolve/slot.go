package resolve

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Slot is a field, an option or an argument that a script gives a value.
type Slot struct {
	Word *schema.Word
	Type *schema.Type
	// KeepsDice leaves dice for a whole number unthrown, so that each combatant can throw its own.
	KeepsDice  bool
	IsArgument bool
}

// FieldSlot returns the slot of a field or an option.
func FieldSlot(field *schema.Field) Slot { return Slot{Word: &field.Word, Type: &field.Type} }

// ParamSlot returns the slot of an argument.
func ParamSlot(param *schema.Param) Slot {
	return Slot{Word: &param.Word, Type: &param.Type, IsArgument: true}
}

// ReadsVariable reports whether a name in a slot means a variable before all else. A number does so only where
// one fits, so that `side guards, count guards` works.
func (n *Names) ReadsVariable(to Slot, name lang.Name) bool {
	meanings := n.State.Lookup(name.Key)
	return meanings.Bound && !name.Quoted && (!to.TakesWord(name) || to.yieldsWord(name)) && (to.Type.IsNumeric() || !meanings.Variable.IsAmount())
}

// TakesWord reports whether a name is in a set of words that the slot takes.
func (to Slot) TakesWord(name lang.Name) bool {
	for _, form := range to.Type.Forms {
		if form.Base == schema.OfSet {
			if _, ok := form.Set.Words.Find(name.Key); ok {
				return true
			}
		}
	}
	return false
}

// yieldsWord reports whether a name is in none of the slot's sets but as a word that the game has gained since its first release.
func (to Slot) yieldsWord(name lang.Name) bool {
	return !slices.ContainsFunc(to.Type.Forms, func(form schema.Form) bool {
		if form.Base != schema.OfSet {
			return false
		}
		_, found := form.Set.Words.Find(name.Key)
		return found && !form.Set.Words.Yields(name.Key)
	})
}

// TakesMany reports whether the slot takes a plain list of combatants, and so also a side or a group.
func (to Slot) TakesMany() bool { return to.Type.List && !to.Type.Nested && to.Type.TakesCombatant() }

// isOwnFor reports whether the script has declared something under a name that a slot could take.
func (n *Names) isOwnFor(to Slot, name lang.Name) bool {
	meanings := n.State.Lookup(name.Key)
	return n.ReadsVariable(to, name) || to.TakesMany() && n.namesFighters(meanings) ||
		slices.ContainsFunc(to.Type.Forms, func(form schema.Form) bool {
			return form.Base == schema.Text && meanings.Name != "" || n.own(form, meanings) != nil
		})
}

// own returns the script's entity that a form takes, or nil.
func (n *Names) own(form schema.Form, meanings state.Meanings) *state.Entity {
	switch form.Base {
	case schema.OfKind:
		return n.State.Pick(meanings, ofForm(form))
	case schema.AnyCondition:
		return n.State.Pick(meanings, func(entity *state.Entity) bool { return n.Schema.Kinds.All[entity.Kind].Effect })
	default:
		return nil
	}
}

// For resolves a name as the first form of a slot's type that has it. Word is nil for a quoted name.
// Where that is a word which the game has gained since its first release, the script's own entity comes first.
func (n *Names) For(to Slot, name lang.Name, word *lang.Word) (value.Value, bool) {
	builtin := word != nil && word.Builtin != ""
	for i, form := range to.Type.Forms {
		v, ok := n.As(form, name, builtin && (form.Base != schema.Text || !NamesSide(word)))
		if !ok {
			continue
		}
		for _, later := range to.Type.Forms[i+1:] {
			meanings := n.State.Lookup(name.Key)
			if own := n.own(later, meanings); own != nil && !builtin && n.own(form, meanings) == nil && n.yields(form, name.Key) {
				return own.Ref(), true
			}
		}
		return v, true
	}
	return value.Value{}, false
}

func (n *Names) yields(form schema.Form, key string) bool {
	switch form.Base {
	case schema.OfSet:
		return form.Set.Words.Yields(key)
	case schema.AnyCondition:
		return n.Schema.Conditions.Yields(key)
	default:
		return form.Base == schema.OfKind && n.Schema.Items.Yields(key)
	}
}

// TakesNames reports whether the slot takes anything that is declared.
func (to Slot) TakesNames() bool {
	return to.Type.Takes(schema.OfKind) || to.Type.Takes(schema.OfSet) || to.Type.Takes(schema.AnyCondition)
}

// As resolves a name as one form of a type.
func (n *Names) As(form schema.Form, name lang.Name, builtin bool) (value.Value, bool) {
	declared := n.Schema
	switch form.Base {
	case schema.Text:
		return value.OfText(name.Text), !builtin
	case schema.OfSet:
		if word, ok := form.Set.Words.Find(name.Key); ok {
			return value.OfText(word.Name), true
		}
	case schema.AnyCondition:
		what, err := n.Condition(name)
		if what.Kind == value.Int {
			what = value.OfText(declared.Conditions.All[what.N].Name)
		}
		return what, err == nil
	case schema.OfKind:
		if entity := n.State.Pick(n.State.Lookup(name.Key), ofForm(form)); entity != nil && !builtin {
			return entity.Ref(), true
		}
		if item, ok := declared.Items.Find(name.Key); ok && item.Kind == form.Kind {
			return item.Value(), true
		}
	}
	return value.Value{}, false
}

func ofForm(form schema.Form) func(*state.Entity) bool {
	return func(entity *state.Entity) bool {
		return entity.Kind == form.Kind.Index && entity.Template == form.Template
	}
}

// UnknownFor says that a slot takes nothing of a name, and what it does take.
func (n *Names) UnknownFor(to Slot, name lang.Name) error {
	if form := to.Type.Forms[0]; len(to.Type.Forms) == 1 {
		switch {
		case form.Base == schema.AnyCondition:
			_, err := n.Condition(name)
			return err
		case form.Template:
			return diag.Unknown(name, n.namesFor(to.Type), "there is no template `%s`", "es gibt keine Vorlage `%s`", name.Text)
		case form.Base == schema.OfKind && form.Kind.Index == schema.CombatantKind:
			return n.UnknownCombatant(name)
		case form.Base == schema.OfKind:
			return diag.Unknown(name, n.namesFor(to.Type), "there is no %s `%s`", "`%[2]s` ist nicht als %[1]s angelegt", form.Kind.Noun(), name.Text)
		}
	}
	return diag.Unknown(name, n.namesFor(to.Type), "`%s` takes %s, not `%s`", "zu `%s` gehört %s, nicht `%s`",
		to.Word.Typed(), to.Type.Describe(), name.Text)
}

// namesFor returns every name that a type takes.
func (n *Names) namesFor(typ *schema.Type) []string {
	declared := n.Schema
	var names []string
	for _, form := range typ.Forms {
		switch form.Base {
		case schema.OfSet:
			names = append(names, form.Set.Words.Spellings()...)
		case schema.AnyCondition:
			names = append(names, declared.Conditions.Spellings()...)
		case schema.OfKind:
			names = append(names, n.Entities(ofForm(form))...)
			if !form.IsCombatant() {
				names = append(names, form.Kind.Library.Spellings()...)
			}
			for _, item := range declared.Items.All {
				if item.Kind == form.Kind {
					names = append(names, item.Spellings()...)
				}
			}
		}
	}
	return names
}

// Stocked returns the entry of the library that a name is for a slot, or nil.
func (to Slot) Stocked(name lang.Name) *schema.Item {
	for _, form := range to.Type.Forms {
		if form.Base != schema.OfKind || form.IsCombatant() {
			continue
		}
		if item, ok := form.Kind.Library.Find(name.Key); ok {
			return item
		}
	}
	return nil
}

// GearWith returns a slot for gear of any kind that has a field.
func (n *Names) GearWith(field string) Slot {
	takes := &schema.Type{}
	for _, kind := range n.Schema.Kinds.All {
		if _, has := kind.Fields.Named(field); has && kind.Gear {
			takes.Names, takes.Forms = append(takes.Names, kind.Name), append(takes.Forms, schema.Form{Base: schema.OfKind, Kind: kind})
		}
	}
	return Slot{Word: &schema.Word{Name: field}, Type: takes}
}
