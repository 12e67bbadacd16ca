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

// Actions works out the arguments of an actor's actions, or of a command for actor 0.
// All are worked out before any is refused, so that a refusal never hides a mistake.
func (e *Evaluator) Actions(actor value.ID, bound []*resolve.Action) ([]value.Value, error) {
	outer := e.Scope.Self
	e.Scope.Self = actor
	defer func() { e.Scope.Self = outer }()

	actions := make([]value.Value, len(bound))
	for i, action := range bound {
		var err error
		if actions[i], err = e.evalAction(action); err != nil {
			return nil, err
		}
	}
	for i, action := range bound {
		var err error
		if actions[i], err = e.admit(actor, action, actions[i]); err != nil {
			return nil, err
		}
	}
	return actions, nil
}

// evalAction returns the record that Lua sees of an action: its name and its arguments, a flag being true.
func (e *Evaluator) evalAction(action *resolve.Action) (value.Value, error) {
	keys, items := []string{"name"}, []value.Value{value.OfText(action.Declared.Name)}
	for _, arg := range action.Args {
		v := value.OfTruth(true)
		if arg.Expr != nil {
			var err error
			if v, err = e.For(resolve.ParamSlot(arg.Param), arg.Expr); err != nil {
				return value.Value{}, err
			}
		}
		keys, items = append(keys, arg.Param.Name), append(items, v)
	}
	return value.OfRecord(keys, items), nil
}

// admit checks an action's values against their limits, and puts each carrier's own gear in place of its name.
func (e *Evaluator) admit(actor value.ID, bound *resolve.Action, action value.Value) (value.Value, error) {
	items := slices.Clone(action.Items())
	for i, arg := range bound.Args {
		v := items[i+1]
		if err := CheckBounds(resolve.ParamSlot(arg.Param), v, arg.Span); err != nil {
			return action, err
		}
		carrier := actor
		if owner := action.Get(arg.Param.Owner); e.State.IsCombatant(owner) {
			carrier = owner.ID()
		}
		var err error
		items[i+1], err = value.MapEntities(v, func(ref value.Value) (value.Value, error) {
			return e.admitEntity(ref, actor, carrier, arg)
		})
		if err != nil {
			return action, err
		}
	}
	return action.WithItems(items), nil
}

func (e *Evaluator) admitEntity(ref value.Value, actor, carrier value.ID, arg resolve.Arg) (value.Value, error) {
	entity := e.State.Entity(ref.ID())
	switch {
	case entity.Template:
		return ref, e.Names.UnknownCombatant(lang.Name{Span: arg.Span, Text: entity.Name, Key: entity.Key})
	case actor != 0 && entity.Is(schema.Absent):
		return ref, diag.Refused(arg.Span, "%s has left the fight", "%s hat den Kampf verlassen", entity.Name)
	case carrier == 0 || arg.Param.Unowned || !e.Schema.Kinds.All[entity.Kind].Gear || e.Host.Entities.IsItem(entity.ID):
		return ref, nil
	}
	if own, ok := e.State.Carried(carrier, entity); ok {
		return own, nil
	}
	missing := lang.Errorf(arg.Span, "%s does not have %s", "%s hat %s nicht", e.State.Entity(carrier).Name, entity.Name)
	var carried []message.Text
	for _, id := range e.State.Entity(carrier).Gear {
		if gear := e.State.Entity(id); gear.Kind == entity.Kind {
			carried = append(carried, message.Verbatim(gear.Name))
		}
	}
	if carried != nil {
		missing.Hint = message.New("At hand: %s.", "Zur Hand: %s.", message.Join(carried, message.Verbatim(", ")))
	}
	return ref, diag.Mark(missing, diag.ErrRefused)
}
