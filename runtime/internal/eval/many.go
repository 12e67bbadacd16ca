package eval

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// all works out `all X where CONDITION`.
func (e *Evaluator) all(node *lang.All) (_ value.Value, err error) {
	var candidates []value.Value
	switch word, _ := node.Of.(*lang.Word); {
	case node.Of == nil:
		e.Budget.Add(len(e.State.Combatants), budget.PerLook)
		candidates, err = e.Host.Entities.Find(0, &host.Query{})
	case word != nil && resolve.NamesSide(word) && (e.Scope.Self != 0 || e.State.Lookup(word.Key).Side == 0):
		candidates, err = e.candidates(word)
	default:
		candidates, err = e.Items(node.Of)
	}
	if err != nil || node.Condition == nil {
		return value.OfList(candidates), err
	}
	if i := slices.IndexFunc(candidates, func(item value.Value) bool { return item.Kind != value.Entity }); i >= 0 {
		return value.Value{}, e.WrongKind(node.Of, value.OfList(candidates), message.New("a list of combatants or gear", "eine Liste von Kämpfern oder Ausrüstung"))
	}
	candidates, err = e.filter(slices.Clone(candidates), node.Condition)
	return value.OfList(candidates), err
}

// Items works out a list, a side or a group; one combatant counts as a list. The caller must not change the result.
func (e *Evaluator) Items(expr lang.Expr) ([]value.Value, error) {
	return e.itemsOf(expr, e.itemsNamed)
}

func (e *Evaluator) itemsOf(expr lang.Expr, byName func(lang.Name) ([]value.Value, error)) ([]value.Value, error) {
	name, named := resolve.NameOf(expr)
	if word, isWord := expr.(*lang.Word); named && !e.asked(expr) && (!isWord || word.Builtin == "" || resolve.NamesSide(word)) {
		return byName(name)
	}
	v, err := e.Eval(expr)
	switch {
	case err != nil || v.IsNone():
		return nil, err
	case v.Kind == value.List || e.State.IsCombatant(v):
		return value.AsList(v), nil
	case v.Kind != value.Text:
		return nil, e.WrongKind(expr, v, message.New("a side, a group or a list", "eine Seite, eine Gruppe oder eine Liste"))
	}
	e.Budget.Add(len(v.Text()), budget.PerShown)
	return byName(nameIn(v, expr))
}

// Loop returns what a `for` goes through.
func (e *Evaluator) Loop(node *lang.For) ([]value.Value, error) {
	if node.List == nil {
		return e.itemsNamed(node.Group)
	}
	return e.Items(node.List)
}

// itemsNamed is Items for a name. A side or a group comes before a variable of that name.
func (e *Evaluator) itemsNamed(name lang.Name) ([]value.Value, error) {
	e.Budget.Add(len(e.State.Combatants), budget.PerLook)
	if meanings := e.State.Lookup(name.Key); meanings.Variable.Kind == value.List && !meanings.IsGroup && meanings.Side == 0 {
		return meanings.Variable.Items(), nil
	}
	members, err := e.Names.Members(name)
	return e.refs(members), err
}

// sideFirst is itemsNamed for counting, where a side comes before a group of its name.
func (e *Evaluator) sideFirst(name lang.Name) ([]value.Value, error) {
	side := e.State.Lookup(name.Key).Side
	if side == 0 {
		return e.itemsNamed(name)
	}
	e.Budget.Add(len(e.State.Combatants), budget.PerLook)
	return e.refs(e.State.Members(side - 1)), nil
}

func (e *Evaluator) refs(ids []value.ID) []value.Value {
	refs := make([]value.Value, len(ids))
	for i, id := range ids {
		refs[i] = e.State.Ref(id)
	}
	return refs
}

// nameIn returns the name that an expression's text is.
func nameIn(text value.Value, expr lang.Expr) lang.Name {
	return lang.Name{Span: expr.Place(), Text: text.Text(), Key: lang.Fold(text.Text()), Quoted: true}
}

// Combatants is Combatant that also takes a side, a group or a list, and gives each of those once.
func (e *Evaluator) Combatants(expr lang.Expr) ([]value.ID, error) {
	name, named := resolve.NameOf(expr)
	word, isWord := expr.(*lang.Word)
	if named && (e.Names.NamesMany(name) && (!isWord || word.Builtin == "" || resolve.NamesSide(word))) {
		return e.Names.Members(name)
	}
	if named && (!isWord || word.Builtin == "") && !e.State.Lookup(name.Key).Bound {
		id, err := e.Names.Combatant(name)
		return []value.ID{id}, err
	}
	v, err := e.Eval(expr)
	if err != nil {
		return nil, err
	}
	return e.appendCombatants(nil, v, expr)
}

func (e *Evaluator) appendCombatants(ids []value.ID, v value.Value, expr lang.Expr) (_ []value.ID, err error) {
	var more []value.ID
	switch name := nameIn(v, expr); {
	case v.Kind == value.List:
		for _, item := range v.Items() {
			if ids, err = e.appendCombatants(ids, item, expr); err != nil {
				return nil, err
			}
		}
	case e.State.IsCombatant(v):
		more = []value.ID{v.ID()}
	case v.Kind != value.Text:
		err = e.WrongKind(expr, v, message.New("a combatant", "ein Kämpfer"))
	case e.Names.NamesMany(name):
		more, err = e.Names.Members(name)
	default:
		more = make([]value.ID, 1)
		more[0], err = e.Names.Combatant(name)
	}
	e.Budget.Add(len(more), budget.PerLook)
	for _, id := range more {
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids, cmp.Or(err, e.Budget.Check())
}

// spread puts the members of the sides, groups and inner lists in a list of combatants in their places.
// One who is named alone may be there twice; whoever comes with others is not added again.
func (e *Evaluator) spread(to resolve.Slot, v value.Value, expr lang.Expr) value.Value {
	if !to.TakesMany() || v.IsNone() {
		return v
	}
	var (
		items []value.Value
		add   func(item value.Value, depth int)
	)
	seen := map[value.Value]bool{}
	add = func(item value.Value, depth int) {
		if item.Kind == value.Text && !to.Type.Takes(schema.Text) && !to.TakesWord(nameIn(item, expr)) && e.Names.NamesMany(nameIn(item, expr)) {
			item = e.members(to, nameIn(item, expr))
		}
		if item.Kind != value.List {
			if depth < 2 || !seen[item] {
				items, seen[item] = append(items, item), true
			}
			return
		}
		for _, inner := range item.Items() {
			add(inner, depth+1)
		}
	}
	add(v, 0)
	return value.OfList(items)
}

// members returns a side or a group for a slot.
func (e *Evaluator) members(to resolve.Slot, name lang.Name) value.Value {
	e.Budget.Add(len(e.State.Combatants), budget.PerLook)
	ids, _ := e.Names.Members(name)
	return value.OfList(e.targetable(to, e.refs(ids)))
}

// targetable drops the dead and the absent from those whom an action is aimed at together.
func (e *Evaluator) targetable(to resolve.Slot, many []value.Value) []value.Value {
	return slices.DeleteFunc(many, func(member value.Value) bool {
		return to.IsArgument && e.Scope.Self != 0 && e.State.IsCombatant(member) && e.State.Entity(member.ID()).Is(schema.Dead|schema.Absent)
	})
}

// count works out standing(X), count(X) and count(X, condition).
func (e *Evaluator) count(node *lang.Call) (value.Value, error) {
	items, err := e.itemsOf(node.Args[0], e.sideFirst)
	if err != nil || node.Function == "count" && len(node.Args) == 1 {
		return value.OfInt(len(items)), err
	}
	if slices.ContainsFunc(items, func(item value.Value) bool { return !e.State.IsCombatant(item) }) {
		members, err := e.appendCombatants(nil, value.OfList(items), node.Args[0])
		if err != nil {
			return value.Value{}, err
		}
		items = e.refs(members)
	}
	counts := func(id value.ID) bool { return !e.State.Entity(id).Is(schema.CannotFight) }
	if len(node.Args) > 1 {
		name, ok := resolve.NameOf(node.Args[1])
		if !ok {
			return value.Value{}, lang.Errorf(node.Args[1].Place(), "this must be a condition's name", "hier wird der Name eines Zustands erwartet")
		}
		what, err := e.Names.Condition(name)
		if err != nil {
			return what, err
		}
		counts = func(id value.ID) bool { return host.Bears(e.State.Entity(id), what) }
	}
	count := 0
	for _, member := range items {
		if counts(member.ID()) {
			count++
		}
	}
	return value.OfInt(count), nil
}

// seeks reports whether an expression looks for combatants, as `all` or the name of a side does, instead of listing them.
func (e *Evaluator) seeks(expr lang.Expr) (found bool) {
	resolve.Each(expr, func(part lang.Expr) {
		name, named := resolve.NameOf(part)
		_, isAll := part.(*lang.All)
		found = found || isAll || named && e.Names.NamesMany(name)
	})
	return found
}
