package resolve

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// SetVariable makes a name stand for a value.
func (n *Names) SetVariable(name lang.Name, v value.Value) error {
	if err := CheckUsable(name, lang.ReservedInExpressions); err != nil {
		return err
	}
	if n.State.Combatant(name.Key) != nil {
		return lang.Errorf(name.Span, "`%s` is declared already, so it cannot name a value", "`%s` ist schon deklariert und kann keinen Wert benennen", name.Text)
	}
	n.State.Define(name.Text, func(meanings *state.Meanings) { meanings.Variable, meanings.Bound = v, true })
	return nil
}

// AnnounceSides declares the sides of combatants who are yet to come, so that expressions can name them already.
func (n *Names) AnnounceSides(body []*lang.Statement) {
	for _, statement := range body {
		line, ok := statement.Node.(*lang.Line)
		if !ok || !lang.Means(line.Head, "combatant") {
			continue
		}
		for _, entry := range line.Entries {
			field, _ := n.Schema.Combatant().Fields.Find(entry.Field.Key)
			n.AnnounceSide(field, entry.Value)
		}
	}
}

// AnnounceSide declares the side that an expression names, if it is given to the field `side`.
func (n *Names) AnnounceSide(field *schema.Field, expr lang.Expr) {
	isSide := field == n.Schema.Combatant().Fields.All[schema.SideField]
	if name, named := NameOf(expr); isSide && named && !n.ReadsVariable(FieldSlot(field), name) {
		n.State.Side(name.Text)
	}
}
