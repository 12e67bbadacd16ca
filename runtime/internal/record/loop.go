package record

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Loop begins a `for`, which a record spells out. The function that it returns records that the variable is one of the items.
func (r *Recorder) Loop(node *lang.For, items []value.Value) (round func(index int)) {
	if !r.Recording() {
		return func(int) {}
	}
	spares := r.capture(node, items)
	return func(index int) {
		r.eval.Dice.Log.Take()
		variable, item := node.Variable.Excerpt(), items[index]
		switch name := r.literal(item); {
		case !r.state.IsCombatant(item):
			r.Line(r.Language.Say("for %s in [%s] {}", "für %s aus [%s] {}", variable, cmp.Or(spares[index], name))) // `let` would throw dice
		case lang.QuoteName(name) == name:
			r.Line(r.keyword("let") + " " + variable + " = " + name)
		default: // `let` would take a quoted name for a text
			r.Line(r.Language.Say("for %s in %s {}", "für %s aus %s {}", variable, r.nameAlone(item)))
		}
	}
}

// capture records a spare variable for each item that has no sure spelling, such as a combatant's own copy of a weapon.
// It does so with the loop's own heading, and returns their names by position.
func (r *Recorder) capture(node *lang.For, items []value.Value) map[int]string {
	item, place, spares, body := r.spare("item"), r.spare("place"), map[int]string{}, ""
	for i, each := range items {
		if r.state.IsCombatant(each) || isPlain(each) {
			continue
		}
		spares[i] = r.spare(fmt.Sprintf("item_%d_%d", node.Variable.Start, i+1))
		body += fmt.Sprintf("  if %s == %d { let %s = %s }\n", place, i+1, spares[i], item)
	}
	if len(spares) > 0 {
		list, dice := node.Group.Excerpt, r.takeRolls()
		if node.List != nil {
			list = node.List.Place().Excerpt
		}
		r.Line("let " + place + " = 0")
		r.Line(fmt.Sprintf("for %s in %s {\n  let %s = %[3]s + 1\n%s}%s", item, list(), place, body, dice))
	}
	return spares
}

// spare returns a word that the script has not declared.
func (r *Recorder) spare(name string) string {
	for name = "_" + name; r.state.Lookup(name).Name != ""; {
		name += "_"
	}
	return name
}

// isPlain reports whether a value is written the same whatever is declared.
func isPlain(v value.Value) bool {
	return v.Kind != value.Entity && v.Kind != value.Record && !slices.ContainsFunc(v.Items(), func(item value.Value) bool { return !isPlain(item) })
}

// literal writes a plain value as a script would, and an entity as its bare name.
func (r *Recorder) literal(v value.Value) string {
	switch v.Kind {
	case value.None:
		return "none"
	case value.Truth:
		return strconv.FormatBool(v.IsTrue())
	case value.Int, value.Ratio:
		return v.Rat().RatString()
	case value.Text:
		return lang.QuoteText(v.Text())
	case value.Dice:
		return v.Formula().String()
	case value.Point:
		return fmt.Sprintf("(%d, %d)", v.Space().At.X, v.Space().At.Y)
	case value.Entity:
		return r.state.Entity(v.ID()).Name
	default:
		items := make([]string, len(v.Items()))
		for i, item := range v.Items() {
			items[i] = r.literal(item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
}
