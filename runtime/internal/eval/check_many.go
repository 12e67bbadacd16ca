package eval

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
)

// Combatants checks an expression that must be someone, or several.
func (c *Checker) Combatants(expr lang.Expr) {
	if !c.Static(expr) {
		c.Infer(expr)
		return
	}
	_, err := c.eval.Combatants(expr)
	c.report(err)
}

// Items checks an expression, which may be nil, that must be a list, a side or a group.
func (c *Checker) Items(expr lang.Expr) {
	if _, named := resolve.NameOf(expr); named && c.Static(expr) {
		_, err := c.eval.Items(expr)
		c.report(err)
	} else if found := c.Infer(expr).Type; found == Amount || found == Logical {
		c.report(lang.Errorf(expr.Place(), "this must be a side, a group or a list", "hier wird erwartet: eine Seite, eine Gruppe oder eine Liste"))
	}
}

// listsCombatants reports whether what follows `all` is sure to give combatants, and not gear.
func (c *Checker) listsCombatants(expr lang.Expr) bool {
	name, named := resolve.NameOf(expr)
	return expr == nil || named && !c.eval.State.Lookup(name.Key).Bound && !c.Dynamic[name.Key]
}

// filter checks what follows `where`, which may be nil.
func (c *Checker) filter(condition lang.Expr, anyIt bool) {
	inner := *c
	inner.bareFields, inner.anyIt = false, anyIt
	inner.Want(condition, Logical)
}

func (c *Checker) inferConditional(node *lang.Call) Inferred {
	c.Want(node.Args[0], Logical)
	if first, second := c.Infer(node.Args[1]), c.Infer(node.Args[2]); first == second {
		return first
	}
	return Inferred{}
}
