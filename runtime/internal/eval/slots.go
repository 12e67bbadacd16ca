package eval

import (
	"errors"
	"math/big"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// maxField keeps the numbers that rules get far enough from Lua's limit that their sums stay exact.
const maxField = 1_000_000_000

// For works out an expression for a slot. Its words resolve by the type that the slot takes.
func (e *Evaluator) For(to resolve.Slot, expr lang.Expr) (value.Value, error) {
	v, err := e.lookUp(to, expr)
	if err != nil {
		return v, err
	}
	if v.Kind == value.Dice && !to.Type.Takes(schema.Dice) && to.Type.IsNumeric() && to.KeepsDice && !to.Type.List {
		return v, nil
	}
	v, err = e.Fit(to, e.spread(to, v, expr), 0)
	if wrong, ok := errors.AsType[mismatchError](err); ok {
		return v, e.explainMismatch(to, expr, wrong)
	}
	return v, diag.Locate(err, expr.Place())
}

// Fit throws, rounds and checks a value for a slot.
func (e *Evaluator) Fit(to resolve.Slot, v value.Value, roller value.ID) (value.Value, error) {
	v, err := e.whole(to, v, roller)
	if err != nil {
		return v, err
	}
	fitted, ok := e.Schema.Fit(to.Type, v)
	if v.IsNone() && !to.Type.Nullable && !to.Type.List {
		return v, message.New("`%s` takes %s, and cannot be `none`", "zu `%s` gehört %s; `nichts` geht hier nicht", to.Word.Typed(), to.Type.Describe())
	}
	if !ok || v.Kind == value.Text && fitted.Kind == value.Dice {
		return v, mismatchError{takesNot(to, e.Show(v)), v}
	}
	return fitted, nil
}

// whole makes whole numbers of the dice and the lengths in a value, where the slot takes no others.
func (e *Evaluator) whole(to resolve.Slot, v value.Value, roller value.ID) (_ value.Value, err error) {
	switch {
	case v.Kind == value.List:
		items := make([]value.Value, len(v.Items()))
		for i, item := range v.Items() {
			if items[i], err = e.whole(to, item, roller); err != nil {
				return v, err
			}
		}
		return value.OfList(items), nil
	case v.Kind == value.Dice && !to.Type.Takes(schema.Dice):
		if v, err = e.Throw(roller, v); err != nil {
			return v, err
		}
	case v.Kind == value.Ratio && to.Type.Takes(schema.Length):
		v = value.Floored(v.Rat())
	}
	if v.IsNumber() && new(big.Rat).Abs(v.Rat()).Cmp(big.NewRat(maxField, 1)) > 0 {
		return v, message.New("`%s` takes numbers up to ±%d", "`%s` nimmt Zahlen bis ±%d", to.Word.Typed(), maxField)
	}
	return v, nil
}

// CheckBounds refuses a number outside a slot's limits.
func CheckBounds(to resolve.Slot, v value.Value, at lang.Span) error {
	low, high := to.Type.Min, to.Type.Max
	for _, item := range value.AsList(v) {
		switch {
		case item.Kind != value.Int:
		case !low.IsNone() && !high.IsNone() && (item.N < low.N || item.N > high.N):
			return diag.Refused(at, "`%s` is %d to %d, not %d", "`%s` beträgt %d bis %d, nicht %d", to.Word.Typed(), low.N, high.N, item.N)
		case !low.IsNone() && item.N < low.N:
			return diag.Refused(at, "`%s` is at least %d, not %d", "`%s` beträgt mindestens %d, nicht %d", to.Word.Typed(), low.N, item.N)
		case !high.IsNone() && item.N > high.N:
			return diag.Refused(at, "`%s` is at most %d, not %d", "`%s` beträgt höchstens %d, nicht %d", to.Word.Typed(), high.N, item.N)
		}
	}
	return nil
}

// lookUp is Eval that looks a name up among what the slot takes.
func (e *Evaluator) lookUp(to resolve.Slot, expr lang.Expr) (value.Value, error) {
	if list, ok := expr.(*lang.List); ok {
		v, err := e.list(list, func(item lang.Expr) (value.Value, error) { return e.lookUp(to, item) })
		return v, diag.Locate(err, list.Span)
	}
	if call := resolve.Conditional(expr); call != nil {
		return e.conditional(call, func(taken lang.Expr) (value.Value, error) { return e.lookUp(to, taken) })
	}
	if all, ok := expr.(*lang.All); ok {
		found, err := e.all(all)
		return value.OfList(e.targetable(to, slices.Clone(found.Items()))), err
	}
	name, isName := resolve.NameOf(expr)
	if !isName || e.Names.ReadsVariable(to, name) {
		return e.Eval(expr)
	}
	word, _ := expr.(*lang.Word)
	builtin := word != nil && word.Builtin != ""
	v, found := e.Names.For(to, name, word)
	if !found || e.Names.LacksStock(e.Scope.Self, v) {
		if own, ok := e.Names.ByShortName(e.Scope.Self, to, name); ok {
			return own, nil
		}
	}
	if found {
		return v, nil
	}
	if to.TakesMany() && !builtin && e.Names.NamesMany(name) {
		return e.members(to, name), nil
	}
	if builtin || !to.TakesNames() || e.State.Lookup(name.Key).Bound && !name.Quoted {
		return e.Eval(expr)
	}
	if entry := to.Stocked(name); entry != nil {
		return e.Names.Fetch(entry, name)
	}
	return e.gearByEnding(to, name)
}

// Entry works out the value of a field or an option, where a bare flag has no expression.
func (e *Evaluator) Entry(to resolve.Slot, at lang.Span, expr lang.Expr) (value.Value, error) {
	switch {
	case expr != nil:
		return e.For(to, expr)
	case to.Type.Takes(schema.Flag):
		return value.OfTruth(true), nil
	default:
		return value.Value{}, lang.Errorf(at, "`%s` needs a value: %s", "`%s` braucht einen Wert: %s", to.Word.Typed(), to.Type.Describe())
	}
}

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
		if actions[i], err = e.checkArgs(actor, action, actions[i]); err != nil {
			return nil, err
		}
	}
	return actions, nil
}

// evalAction returns the record that Lua sees of an action: its name and its arguments, a flag being true.
func (e *Evaluator) evalAction(action *resolve.Action) (value.Value, error) {
	keys, items := []string{"name"}, []value.Value{value.OfText(action.Declared.Name)}
	for _, arg := range action.Args {
		var err error
		v := value.OfTruth(true)
		switch {
		case arg.Gear != nil:
			v, err = e.impliedGear(arg)
		case arg.OnlyFoe:
			v, err = e.onlyFoe(arg)
		case arg.Expr != nil:
			v, err = e.For(resolve.ParamSlot(arg.Param), arg.Expr)
		}
		if err != nil {
			return value.Value{}, err
		}
		keys, items = append(keys, arg.Param.Name), append(items, v)
	}
	return value.OfRecord(keys, items), nil
}

// checkArgs checks an action's values against their limits, and puts each carrier's own gear in place of its name.
func (e *Evaluator) checkArgs(actor value.ID, bound *resolve.Action, action value.Value) (value.Value, error) {
	items := slices.Clone(action.Items())
	for i, arg := range bound.Args {
		v := items[i+1]
		if err := CheckBounds(resolve.ParamSlot(arg.Param), v, arg.Span); err != nil {
			return action, err
		}
		if v.Kind == value.List && len(v.Items()) == 0 && resolve.ParamSlot(arg.Param).TakesMany() && e.seeks(arg.Expr) {
			return action, diag.Refused(arg.Span, "`%s` finds nobody", "`%s` findet niemanden", arg.Excerpt())
		}
		carrier := actor
		if owner := action.Get(arg.Param.Owner); e.State.IsCombatant(owner) {
			carrier = owner.ID()
		}
		var err error
		items[i+1], err = value.MapEntities(v, func(ref value.Value) (value.Value, error) {
			return e.checkEntity(ref, actor, carrier, arg)
		})
		if err != nil {
			return action, err
		}
	}
	return action.WithItems(items), nil
}

func (e *Evaluator) checkEntity(ref value.Value, actor, carrier value.ID, arg resolve.Arg) (value.Value, error) {
	entity := e.State.Entity(ref.ID())
	switch {
	case entity.Template && !arg.Param.Type.TakesTemplate():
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
