package host

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/stdlib/dice"
	"github.com/holmgang/holmgang/stdlib/modifiers"
)

// mostFormulasNoted bounds the dice that a modifier names.
const mostFormulasNoted = 5

// modifierCall is the function of a modifier at work. It may throw dice even for a pure rule, which gets their mean.
type modifierCall struct{ formulas []string }

func (m *modifierCall) note(formula *dice.Formula) {
	if text := formula.String(); len(text) > maxName {
		m.formulas = append(m.formulas[:min(len(m.formulas), mostFormulasNoted)], "…")
	} else if len(m.formulas) < mostFormulasNoted {
		m.formulas = append(m.formulas, text)
	}
}

// workOut calls the function that gives a modifier's amount, and notes in the modifier which dice it threw.
func (b *bridge) workOut(part *modifiers.Modifier, function lua.LValue, args ...lua.LValue) lua.LValue {
	outer, running := b.modifying, &modifierCall{}
	b.modifying = running
	amount, err := b.vm.Call(function, args...)
	b.modifying = outer
	b.check(err)
	part.Dice = strings.Join(running.formulas, ", ")
	part.Mean = part.Dice != "" && b.pure > 0 && !b.memo.Enabled // it is only for show, and a cache would not ask again
	return amount
}
