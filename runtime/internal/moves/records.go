package moves

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/record"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Bare returns the record of an action without arguments.
func Bare(declared *schema.Action) value.Value {
	return value.OfRecord([]string{"name"}, []value.Value{value.OfText(declared.Name)})
}

// With returns an action in which one argument has another value, or none. Its keys are in the order of their declaration.
func With(declared *schema.Action, action value.Value, changed *schema.Param, v value.Value) value.Value {
	keys, items := []string{"name"}, []value.Value{action.Get("name")}
	for _, param := range declared.Params() {
		item := v
		if param != changed {
			item = action.Get(param.Name)
		}
		if !item.IsNone() {
			keys, items = append(keys, param.Name), append(items, item)
		}
	}
	return value.OfRecord(keys, items)
}

// Target returns the first combatant whom some actions name, or None.
func Target(st *state.State, actions ...value.Value) value.Value {
	for _, action := range actions {
		for _, item := range action.Items() {
			if list := value.AsList(item); len(list) > 0 && st.IsCombatant(list[0]) {
				return list[0]
			}
		}
	}
	return value.Value{}
}

// Spell writes a line as a person would type it, with no brackets around a list of one. For actor 0 it starts with `then`.
func Spell(recorder *record.Recorder, actor value.ID, actions ...value.Value) (message.Text, error) {
	plain := make([]value.Value, len(actions))
	for i, action := range actions {
		items := slices.Clone(action.Items())
		for j, item := range items {
			if item.Kind == value.List && len(item.Items()) == 1 && item.Items()[0].Kind == value.Entity {
				items[j] = item.Items()[0]
			}
		}
		plain[i] = action.WithItems(items)
	}
	return recorder.Spell(actor, plain)
}

// Read binds the text of one turn, as a script's would be.
func Read(g *game.Game, text string) (game.Line, error) {
	statements, err := lang.Parse(lang.NewSource("", text))
	if err != nil || len(statements) != 1 {
		return game.Line{}, cmp.Or(err, game.ErrNoTurn)
	}
	return g.Bind(g.Names.Meant(statements[0]).Node)
}
