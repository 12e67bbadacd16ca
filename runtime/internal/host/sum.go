package host

import (
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/modifiers"
)

const (
	maxModifiers = 1000
	modifierSize = 96 // bytes
)

// sum is a Sum that Lua is still adding to. It only ever appends, so values may share its parts.
type sum struct {
	parts modifiers.Sum
	open  []openPart
}

// Size lets the sandbox count a sum as Lua's memory.
func (s *sum) Size() int { return cap(s.parts) * modifierSize }

// conditionModifiers is what one condition does to each statistic: a number or a function.
type conditionModifiers struct {
	by           map[string]lua.LValue
	stackingType string
}

// sumLib is the library `modifiers`, and the methods of a Sum.
type sumLib struct {
	*bridge
	shapes *shapes

	methods  *lua.LTable
	modifies []conditionModifiers // by condition
	stacking map[string]bool      // the types of modifier that stack
}

func (sl *sumLib) install() {
	sl.stacking = map[string]bool{}
	module := sl.module("modifiers")
	module.define("sum", func(call) lua.LValue { return sl.wrap(&sum{}) })
	module.declares("stacking", func(c call) {
		for i := range sl.vm.L.GetTop() {
			sl.stacking[c.text(i+1)] = true
		}
	})

	methods := sl.newLibrary()
	sl.methods = methods.table
	methods.define("add", sl.add)
	sl.takeSymbols = append(sl.takeSymbols, methods.table.RawGetString("add"))
	methods.define("merge", sl.merge)
	methods.define("filter", sl.filter)
	relevant := &memo.Op{Run: sl.shapes.byConditions(sl.relevant), Invariant: true}
	methods.define("include", func(c call) lua.LValue { return sl.include(c, relevant) })

	metatable := sl.newType("sum", &sl.sumType, func(v value.Value) string { return strconv.FormatInt(v.N, 10) })
	metatable.define("__index", sl.index)
	metatable.define("__add", func(c call) lua.LValue {
		if c.arg(1).Type() == lua.LTNumber {
			return sl.shifted(c.sum(2), c.integer(1).N)
		}
		return sl.shifted(c.sum(1), c.integer(2).N)
	})
	metatable.define("__sub", func(c call) lua.LValue { return sl.shifted(c.sum(1), -c.integer(2).N) })
}

func (sl *sumLib) wrap(s *sum) lua.LValue { return &lua.LUserData{Value: s, Metatable: sl.sumType} }

func (c call) sum(i int) (s *sum) {
	if data, ok := c.arg(i).(*lua.LUserData); ok {
		s, _ = data.Value.(*sum)
	}
	c.want(i, s != nil, "a Sum (call its methods with a colon)", "eine Sum (rufe ihre Methoden mit Doppelpunkt auf)")
	return s
}

func (sl *sumLib) index(c call) lua.LValue {
	name := c.text(2)
	if name == "total" {
		parts := c.sum(1).parts
		sl.spend(len(parts) * len(parts) / 4)
		return c.sum(1).total(sl.vm)
	}
	if name == "thrown" {
		parts := c.sum(1).parts
		sl.spend(len(parts))
		return lua.LBool(slices.ContainsFunc(parts, func(part modifiers.Modifier) bool { return part.Dice != "" }))
	}
	method := sl.methods.RawGetString(name)
	if method == lua.LNil {
		sl.vm.Raise(message.New("a Sum has total, thrown, %s, but no `%s`", "eine Sum hat total, thrown, %s, aber kein `%s`",
			strings.Join(sl.newSpec(sl.methods).keys(), ", "), name))
	}
	return method
}

// shifted is `sum + amount`: a new sum with one more modifier, which is named after the file's ruleset or mod.
func (sl *sumLib) shifted(from *sum, amount int64) lua.LValue {
	to, source := &sum{}, sl.callingSource()
	sl.append(to, from.parts...)
	to.adopt(0, from.open)
	sl.append(to, modifiers.Modifier{Amount: amount, Label: source, Source: source})
	return sl.wrap(to)
}

func (sl *sumLib) append(to *sum, parts ...modifiers.Modifier) {
	sl.spend(costOfItem * len(parts))
	if len(to.parts)+len(parts) > cap(to.parts) {
		sl.vm.Memory.Allocate(2 * to.Size())
	}
	for _, part := range parts {
		if len(to.parts) == maxModifiers {
			sl.vm.Raise(message.New("a sum has at most %d modifiers", "eine Summe hat höchstens %d Modifikatoren", maxModifiers))
		}
		if part.Amount != 0 {
			part.Stacks = sl.stacking[part.Type]
			to.parts = append(to.parts, part)
		}
	}
}

func (sl *sumLib) add(c call) lua.LValue {
	to := c.sum(1)
	var part modifiers.Modifier
	if _, isFunction := c.arg(2).(*lua.LFunction); isFunction {
		sl.vm.L.Replace(2, sl.workOut(&part, c.arg(2), topOf(sl.vm.L, max(0, sl.vm.L.GetTop()-4))...))
	}
	if amount, open := c.arg(2).(*sandbox.Symbol); open && part.Dice == "" && c.arg(4) == lua.LNil {
		sl.addOpen(c, to, amount)
	} else if lua.LVAsBool(c.arg(2)) {
		part.Amount, part.Label = c.integer(2).N, c.text(3)
		if c.arg(4) != lua.LNil {
			part.Type = c.text(4)
		}
		if sl.narrator.Listening() {
			part.Source = sl.sourceOf(part.Label)
		}
		sl.extend(c, to, part)
	}
	return c.arg(1)
}

// sourceOf names whom a modifier is credited to: whoever adds it, or the mod whose word the ruleset labels it with.
func (sl *sumLib) sourceOf(label string) string {
	caller := sl.callingSource()
	if _, isText := sl.schema.Texts[label]; len(sl.schema.Mods) > 0 && !isText && !sl.schema.IsMod(caller) {
		if word, ok := sl.schema.LabelledFor(caller, label); ok && sl.schema.IsMod(word.Source) {
			return word.Source
		}
	}
	return caller
}

// extend is append to the sum that a method was called on, which must not be a constant.
func (sl *sumLib) extend(c call, to *sum, parts ...modifiers.Modifier) {
	if slices.ContainsFunc(parts, func(part modifiers.Modifier) bool { return part.Amount != 0 }) {
		sl.vm.Barrier.RefuseChange(c.arg(1).(*lua.LUserData))
	}
	sl.append(to, parts...)
}

func (sl *sumLib) merge(c call) lua.LValue {
	from := len(c.sum(1).parts)
	sl.extend(c, c.sum(1), c.sum(2).parts...)
	c.sum(1).adopt(from, c.sum(2).open)
	return c.arg(1)
}

func (sl *sumLib) filter(c call) lua.LValue {
	kept, test := &sum{}, c.function(2)
	sl.spend(costOfItem * len(c.sum(1).parts))
	for i, part := range c.sum(1).parts {
		amount, stackingType := c.sum(1).amount(i), lua.LNil
		if part.Type != "" {
			stackingType = lua.LString(part.Type)
		}
		keep, err := sl.vm.Call(test, amount, lua.LString(part.Label), stackingType)
		c.check(err)
		if lua.LVAsBool(keep) {
			kept.keep(part, amount)
		}
	}
	return sl.wrap(kept)
}

func (sl *sumLib) include(c call, relevant *memo.Op) lua.LValue {
	to, bearer, statistic := c.sum(1), c.combatant(2), c.text(3)
	for _, found := range c.ask(relevant, bearer, value.OfText(statistic)).Items() {
		var part modifiers.Modifier
		what := found
		if found.Kind == value.Int {
			part = sl.conditionModifier(c, int(found.N), statistic)
		} else {
			effect := found.Items()
			what, part = effect[0], modifiers.Modifier{Label: effect[1].Text(), Amount: effect[2].N, Type: effect[3].Text()}
		}
		if sl.narrator.Listening() {
			part.Ends = sl.endOf(sl.state.Entity(bearer.ID()), what)
		}
		sl.extend(c, to, part)
	}
	return c.arg(1)
}

func (sl *sumLib) conditionModifier(c call, index int, statistic string) modifiers.Modifier {
	condition, amount := c.schema.Conditions.All[index], sl.modifies[index].by[statistic]
	part := modifiers.Modifier{Label: condition.Name, Type: sl.modifies[index].stackingType, Source: condition.Source}
	if amount.Type() == lua.LTFunction {
		amount = sl.workOut(&part, amount, c.arg(2), c.arg(4))
	}
	if lua.LVAsBool(amount) {
		number := c.mustPlain(amount)
		if number.Kind != value.Int {
			sl.vm.Raise(message.New("`%s` must modify `%s` by a whole number or nil", "`%s` muss `%s` um eine ganze Zahl oder nil ändern", condition.Name, statistic))
		}
		part.Amount = number.N
	}
	return part
}

// relevant lists what modifies a statistic of a combatant: conditions by index, then each effect
// with its name, amount and type.
func (sl *sumLib) relevant(args []value.Value) (value.Value, error) {
	bearer, statistic := sl.state.Entity(args[0].ID()), args[1].Text()
	sl.spend(len(bearer.Applied))
	var found []value.Value
	for index := range bearer.Holds.All() {
		if sl.modifies[index].by[statistic] != nil {
			found = append(found, value.OfInt(index))
		}
	}
	for i, application := range bearer.Applied {
		if application.What.Kind != value.Entity || hasApplication(bearer.Applied[:i], application.What) {
			continue
		}
		effect := sl.state.Entity(application.What.ID())
		if amount := sl.stored(effect, statistic); amount.Kind == value.Int && amount.N != 0 {
			found = append(found, value.OfList([]value.Value{effect.Ref(), value.OfText(effect.Name), amount, sl.stored(effect, "type")}))
		}
	}
	return value.OfList(found), nil
}

// stored returns a field by name, or None if the entity's kind has no such field.
func (sl *sumLib) stored(entity *state.Entity, name string) value.Value {
	if field, ok := sl.schema.Kinds.All[entity.Kind].Fields.Named(name); ok {
		return sl.state.Field(entity.ID, field.Index)
	}
	return value.Value{}
}

// endOf says when the latest application of something ends.
func (sl *sumLib) endOf(bearer *state.Entity, what value.Value) message.Text {
	for _, application := range slices.Backward(bearer.Applied) {
		if application.What == what {
			return sl.narrator.DescribeEnd(application.End)
		}
	}
	return message.Text{}
}
