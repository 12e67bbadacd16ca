package eval

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// impliedGear finds what a sentence's verb takes for granted, such as the bow of one who shoots.
// It refuses unless the actor carries exactly one sort of such gear.
func (e *Evaluator) impliedGear(arg resolve.Arg) (value.Value, error) {
	if e.Scope.Self == 0 {
		return value.Value{}, diag.Refused(arg.Span, "say with what", "sag, womit")
	}
	actor, wanted := e.State.Entity(e.Scope.Self), arg.Gear
	var (
		found value.Value
		names []message.Text
	)
	for _, id := range actor.Gear {
		gear := e.State.Entity(id)
		if gear.Kind != wanted.Kind.Index || !found.IsNone() && e.State.Entity(found.ID()).Key == gear.Key {
			continue
		}
		if v := e.State.Field(id, wanted.Field.Index); wanted.Word == "" && isSet(v) || wanted.Word != "" && v.Text() == wanted.Word {
			found, names = gear.Ref(), append(names, message.New("`%s %s`", "`%s %s`", arg.Param.Typed(), gear.Name))
		}
	}
	switch len(names) {
	case 0:
		return found, diag.Refused(arg.Span, "%s carries nothing that goes with `%s`", "%s hat nichts dabei, was zu `%s` passt", actor.Name, arg.Excerpt())
	case 1:
		return found, nil
	default:
		return found, diag.Refused(arg.Span, "this sentence can mean more than one thing; add %s", "dieser Satz ist mehrdeutig; ergänze %s",
			message.Join(names, message.New(" or ", " oder ")))
	}
}

// isSet reports whether a field has a value other than none, false and 0.
func isSet(v value.Value) bool {
	return !v.IsNone() && (v.Kind != value.Truth || v.IsTrue()) && (v.Kind != value.Int || v.N != 0)
}
