package eval

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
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
		if slices.ContainsFunc(wanted.Fields, func(field *schema.Field) bool {
			v := e.State.Field(id, field.Index)
			return len(wanted.Words) == 0 && isSet(v) || slices.Contains(wanted.Words, v.Text())
		}) {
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

// onlyFoe finds whom a sentence without a target means. It refuses unless exactly one enemy can still fight.
func (e *Evaluator) onlyFoe(arg resolve.Arg) (value.Value, error) {
	foes, err := e.candidates(&lang.Word{Name: lang.Name{Span: arg.Span, Text: arg.Excerpt()}})
	switch {
	case err != nil:
		return value.Value{}, err
	case len(foes) == 0:
		return value.Value{}, diag.Refused(arg.Span, "no enemy is left", "es ist kein Gegner mehr da")
	case len(foes) == 1:
		return foes[0], nil
	}
	const mostShown = 6
	var names []message.Text
	for _, foe := range foes[:min(len(foes), mostShown)] {
		names = append(names, message.Verbatim(e.State.Entity(foe.ID()).Name))
	}
	if len(foes) > mostShown {
		names = append(names, message.New("another", "ein anderer"))
	}
	return value.Value{}, diag.Refused(arg.Span, "this sentence can mean more than one thing; say who is meant: %s", "dieser Satz ist mehrdeutig; sag, wer gemeint ist: %s",
		message.Join(names, message.New(" or ", " oder ")))
}

// gearByEnding finds the actor's gear that a word ends the name of, as "bow" does Longbow. It refuses if several fit.
func (e *Evaluator) gearByEnding(to resolve.Slot, name lang.Name) (value.Value, error) {
	var names []message.Text
	found := e.Names.ByEnding(e.Scope.Self, to, name)
	for _, gear := range found {
		names = append(names, message.New("`%s`", "`%s`", gear.Name))
	}
	switch {
	case len(found) == 0 || e.Scope.Self == 0:
		return value.Value{}, e.Names.UnknownFor(to, name)
	case len(found) == 1:
		return found[0].Ref(), nil
	default:
		return value.Value{}, diag.Refused(name.Span, "`%s` can mean more than one thing: %s", "`%s` ist mehrdeutig: %s", name.Text, message.Join(names, message.New(" or ", " oder ")))
	}
}

// isSet reports whether a field has a value other than none, false and 0.
func isSet(v value.Value) bool {
	return !v.IsNone() && (v.Kind != value.Truth || v.IsTrue()) && (v.Kind != value.Int || v.N != 0)
}
