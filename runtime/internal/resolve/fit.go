package resolve

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/sentence"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Spellings implements sentence.Names.
func (n *Names) Spellings() []sentence.Spelling {
	var all []sentence.Spelling
	names := append(n.State.Names(func(state.Meanings) bool { return true }), n.awaited()...)
	for short := range n.shortNames(n.State.Combatants) {
		names = append(names, short)
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		all = append(all, sentence.Spelling{Said: name, Name: name})
	}
	words := append(n.Schema.Items.Words(), n.Schema.Conditions.Words()...)
	for _, set := range n.Schema.Sets.All {
		words = append(words, set.Words.Words()...)
	}
	for _, word := range words {
		for _, said := range append(word.Spellings(), word.Label.En, word.Label.De) {
			all = append(all, sentence.Spelling{Said: said, Name: word.Name})
		}
	}
	return all
}

// IsDeclared implements sentence.Names.
func (n *Names) IsDeclared(key string) bool { return n.State.Lookup(key).Name != "" }

// OnGrid implements sentence.Names.
func (n *Names) OnGrid() bool { return n.State.OnGrid() }

// Fighters implements sentence.Names.
func (n *Names) Fighters(key string) (standing, present []string) {
	name := lang.Name{Key: key}
	if !n.NamesMany(name) {
		return nil, nil
	}
	members, _ := n.Members(name)
	for _, id := range members {
		if member := n.State.Entity(id); !member.Is(schema.Absent) && !member.Is(schema.Dead) {
			present = append(present, member.Name)
			if !member.Is(schema.CannotFight) {
				standing = append(standing, member.Name)
			}
		}
	}
	return standing, present
}

// Fit implements sentence.Names. It judges by the form of an expression, and by what its names mean now.
func (n *Names) Fit(param *schema.Param, expr lang.Expr) sentence.Fit {
	to := ParamSlot(param)
	if to.Type.Takes(schema.Any) {
		return sentence.Fits
	}
	if name, isName := NameOf(expr); isName {
		word, _ := expr.(*lang.Word)
		return n.fitName(to, name, word)
	}
	switch node := expr.(type) {
	case *lang.Point:
		return fitsIf(to.Type.Takes(schema.Point))
	case *lang.Quote:
		return fitsIf(to.Type.Takes(schema.Text))
	case *lang.Where, *lang.All:
		return fitsIf(to.Type.TakesCombatant())
	case *lang.List:
		return fitsIf(to.Type.List)
	case *lang.Number:
		return fitsIf(to.Type.IsNumeric() && (node.Unit == "" || to.Type.Takes(schema.Length)))
	case *lang.Dice, *lang.Unary, *lang.Binary:
		return max(fitsIf(to.Type.IsNumeric()), n.fitOperands(expr))
	default:
		return sentence.Fits
	}
}

func fitsIf(ok bool) sentence.Fit {
	if ok {
		return sentence.Fits
	}
	return sentence.Unfit
}

func (n *Names) fitOperands(expr lang.Expr) (fit sentence.Fit) {
	Each(expr, func(part lang.Expr) {
		if word, ok := part.(*lang.Word); ok && word.Builtin == "" {
			if _, known := n.Named(word.Key); !known {
				fit = sentence.Doubtful
			}
		}
	})
	return fit
}

// fitName follows the order in which the evaluator looks a name up. Word is nil for a quoted one.
func (n *Names) fitName(to Slot, name lang.Name, word *lang.Word) sentence.Fit {
	if n.ReadsVariable(to, name) {
		held := n.State.Lookup(name.Key).Variable
		if n.State.IsCombatant(held) && !to.Type.TakesCombatant() || held.Kind == value.Point && !to.Type.Takes(schema.Point) {
			return sentence.Doubtful
		}
		return sentence.Fits
	}
	if _, found := n.For(to, name, word); found {
		return sentence.Fits
	}
	if _, found := n.ByShortName(0, to, name); found {
		return sentence.Fits
	}
	if word != nil && word.Builtin != "" {
		return fitBuiltin(to, word)
	}
	if to.Stocked(name) != nil || to.TakesMany() && n.NamesMany(name) || to.Type.TakesCombatant() && n.takesTurns(name) {
		return sentence.Fits
	}
	if v, known := n.Named(name.Key); known && v.IsAmount() && to.Type.IsNumeric() {
		return sentence.Fits
	}
	if len(n.ByEnding(0, to, name)) > 0 {
		return sentence.Fits
	}
	if len(to.Type.Forms) == 1 && to.Type.Takes(schema.Point) { // only a variable names a point
		return sentence.Unfit
	}
	return sentence.Doubtful
}

func fitBuiltin(to Slot, word *lang.Word) sentence.Fit {
	switch word.Builtin {
	case "tick", "round":
		return fitsIf(to.Type.IsNumeric())
	case "none":
		return fitsIf(to.Type.Nullable || to.Type.List)
	default:
		return fitsIf(to.Type.TakesCombatant() && (NamesSide(word) || word.Builtin == "self" || word.Builtin == "turn"))
	}
}
