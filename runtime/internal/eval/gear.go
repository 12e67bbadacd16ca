package eval

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// uses works out uses(X, GEAR): the field `uses` of X's own copy, or 0 if it carries none.
func (e *Evaluator) uses(node *lang.Call) (value.Value, error) {
	carrier, err := e.Combatant(node.Args[0])
	if err != nil {
		return value.Value{}, err
	}
	slot := e.Names.GearWith(node.Function)
	if len(slot.Type.Forms) == 0 {
		return value.Value{}, lang.Errorf(node.Span, "in this game no gear has `uses`", "in diesem Spiel hat keine Ausrüstung `anwendungen`")
	}
	gear, err := e.For(slot, node.Args[1])
	if err != nil {
		return value.Value{}, err
	}
	own, carried := e.State.Carried(carrier, e.State.Entity(gear.ID()))
	if !carried {
		return value.OfInt(0), nil
	}
	field, err := resolve.Field(e.Schema.Kinds.All[own.Tag], lang.Name{Span: node.Span, Text: node.Function, Key: node.Function})
	if err != nil {
		return value.Value{}, err
	}
	return e.Host.Entities.Read(own.ID(), field)
}
