package moves

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Filler fills in the arguments of an actor's actions with what their declarations allow. It does not ask the rules.
type Filler struct {
	State *state.State
	Actor value.ID
	// Combatants and Numbers return those that are worth trying for an argument.
	Combatants, Numbers func(*schema.Action, *schema.Param) []value.Value
	// Rulings has it also fill in what is the game master's to give.
	Rulings bool
	// MostValues bounds the words or things for one argument, and MostForms the forms of one action.
	MostValues, MostForms int
}

// Forms returns an action with its positional arguments filled in, in each way. Cells are left open.
func (f Filler) Forms(declared *schema.Action) []value.Value {
	forms := []value.Value{Bare(declared)}
	for _, param := range declared.Args {
		var longer []value.Value
		for _, form := range forms {
			if param.Optional || param.Type.Takes(schema.Point) {
				longer = append(longer, form)
			}
			for _, v := range f.Values(declared, form, param) {
				longer = append(longer, With(declared, form, param, v))
			}
		}
		forms = longer[:min(len(longer), f.MostForms)]
	}
	return forms
}

// Values returns what an argument of an action could take, but for cells. For a list, each is a list of one.
func (f Filler) Values(declared *schema.Action, action value.Value, param *schema.Param) (found []value.Value) {
	if param.Ruling && !f.Rulings {
		return nil
	}
	for _, form := range param.Type.Forms {
		switch {
		case form.Base == schema.Flag:
			found = append(found, value.OfTruth(true))
		case form.Base == schema.Integer || form.Base == schema.Length:
			found = append(found, f.Numbers(declared, param)...)
		case form.Base == schema.OfSet:
			for _, word := range form.Set.Words.All[:min(f.MostValues, len(form.Set.Words.All))] {
				found = append(found, value.OfText(word.Name))
			}
		case form.IsCombatant():
			found = append(found, f.Combatants(declared, param)...)
		case form.Base == schema.OfKind:
			found = append(found, f.things(action, param, form)...)
		}
	}
	for i := 0; param.Type.List && i < len(found); i++ {
		found[i] = value.OfList([]value.Value{found[i]})
	}
	return found
}

// things returns one of each name: of its carrier's gear, or of all that is declared of another kind.
func (f Filler) things(action value.Value, param *schema.Param, form schema.Form) (found []value.Value) {
	carrier := f.Actor
	if owner := action.Get(param.Owner); f.State.IsCombatant(owner) {
		carrier = owner.ID()
	}
	ids := f.State.Entity(carrier).Gear
	if !form.Kind.Gear || param.Unowned {
		ids = slices.Clone(ids)
		for id := range f.State.Count() {
			ids = append(ids, value.ID(id+1))
		}
	}
	named := map[string]bool{}
	for _, id := range ids {
		if thing := f.State.Entity(id); thing.Kind == form.Kind.Index && thing.Template == form.Template && !named[thing.Key] && len(found) < f.MostValues {
			named[thing.Key], found = true, append(found, thing.Ref())
		}
	}
	return found
}
