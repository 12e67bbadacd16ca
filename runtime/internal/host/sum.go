package host

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/modifiers"
)

const (
	maxModifiers = 1000
	modifierSize = 96 // bytes
)

// sum is a Sum that Lua is still adding to. It only ever appends, so values may share its parts.
type sum struct{ parts modifiers.Sum }

// Size lets the sandbox count a sum as Lua's memory.
func (s *sum) Size() int { return cap(s.parts) * modifierSize }

// conditionModifiers is what one condition does to each statistic: a number or a function.
type conditionModifiers struct {
	by           map[string]lua.LValue
	stackingType string
}

// declareModifiers reads a condition's `modifies` once all is loaded, so that a mod may edit it in rules.conditions.
func (h *Host) declareModifiers(s *spec) {
	modifies := s.nested("modifies")
	h.checkStatistics(modifies)
	for _, statistic := range modifies.keys() {
		if modifies.get(statistic).Type() != lua.LTFunction {
			modifies.integer(statistic)
		}
	}
	by := map[string]lua.LValue{}
	h.modifies = append(h.modifies, conditionModifiers{by: by, stackingType: s.text("type")})
	h.later(func() error {
		if final, ok := s.table.RawGetString("modifies").(*lua.LTable); ok {
			final.ForEach(func(statistic, amount lua.LValue) { by[lua.LVAsString(statistic)] = amount })
		}
		return nil
	})
}

func (h *Host) installSums() {
	module := h.module("modifiers")
	h.define(module, "sum", func(call) lua.LValue { return h.userdata(&sum{}, h.sumType) })
	h.declaration(module, "stacking", func(c call) {
		for i := 1; i <= h.vm.L.GetTop(); i++ {
			h.stacking[c.text(i)] = true
		}
	})

	methods := h.vm.L.NewTable()
	h.sumMethods = methods
	h.define(methods, "add", call.add)
	h.define(methods, "merge", call.merge)
	h.define(methods, "filter", call.filter)
	relevant := &memo.Op{Run: h.byConditions(h.relevant), Invariant: true}
	h.define(methods, "include", func(c call) lua.LValue { return c.include(relevant) })

	h.sumType = h.newType("sum")
	h.define(h.sumType, "__index", func(c call) lua.LValue {
		if c.text(2) == "total" {
			parts := c.sum(1).parts
			h.spend(len(parts) * len(parts) / 4)
			return lua.LNumber(parts.Total())
		}
		method := methods.RawGetString(c.text(2))
		if method == lua.LNil {
			h.vm.Raise(message.New("a Sum has total, %s, but no `%s`", "eine Sum hat total, %s, aber kein `%s`",
				strings.Join((&spec{host: h, table: h.sumMethods}).keys(), ", "), c.text(2)))
		}
		return method
	})
	h.define(h.sumType, "__add", func(c call) lua.LValue {
		if c.arg(1).Type() == lua.LTNumber {
			return c.shifted(c.sum(2), c.integer(1).N)
		}
		return c.shifted(c.sum(1), c.integer(2).N)
	})
	h.define(h.sumType, "__sub", func(c call) lua.LValue { return c.shifted(c.sum(1), -c.integer(2).N) })
}

// shifted is `sum + amount`: a new sum with one more modifier, which is named after the file's ruleset or mod.
func (c call) shifted(from *sum, amount int64) lua.LValue {
	to, source := &sum{}, c.callingSource()
	c.append(to, from.parts...)
	c.append(to, modifiers.Modifier{Amount: amount, Label: source, Source: source})
	return c.userdata(to, c.sumType)
}

func (c call) sum(i int) *sum {
	if data, ok := c.arg(i).(*lua.LUserData); ok {
		if s, isSum := data.Value.(*sum); isSum {
			return s
		}
	}
	c.reject(i, message.New("a Sum (call its methods with a colon)", "eine Sum (rufe ihre Methoden mit Doppelpunkt auf)"))
	return nil
}

func (c call) append(to *sum, parts ...modifiers.Modifier) {
	c.spend(costOfItem * len(parts))
	if len(to.parts)+len(parts) > cap(to.parts) {
		c.vm.Allocate(2 * to.Size())
	}
	for _, part := range parts {
		if len(to.parts) == maxModifiers {
			c.vm.Raise(message.New("a sum has at most %d modifiers", "eine Summe hat höchstens %d Modifikatoren", maxModifiers))
		}
		if part.Amount != 0 {
			part.Stacks = c.stacking[part.Type]
			to.parts = append(to.parts, part)
		}
	}
}

func (c call) add() lua.LValue {
	if c.sum(1); lua.LVAsBool(c.arg(2)) {
		part := modifiers.Modifier{Amount: c.integer(2).N, Label: c.text(3)}
		if c.arg(4) != lua.LNil {
			part.Type = c.text(4)
		}
		if c.Narrator.Listening() {
			part.Source = c.callingSource()
		}
		c.extend(part)
	}
	return c.arg(1)
}

// extend is append to the sum that a method was called on, which must not be a constant.
func (c call) extend(parts ...modifiers.Modifier) {
	to := c.sum(1)
	if slices.ContainsFunc(parts, func(part modifiers.Modifier) bool { return part.Amount != 0 }) {
		c.vm.RefuseChange(c.arg(1).(*lua.LUserData))
	}
	c.append(to, parts...)
}

func (c call) merge() lua.LValue {
	c.sum(1)
	c.extend(c.sum(2).parts...)
	return c.arg(1)
}

func (c call) filter() lua.LValue {
	kept, test := &sum{}, c.function(2)
	c.spend(costOfItem * len(c.sum(1).parts))
	for _, part := range c.sum(1).parts {
		stackingType := lua.LNil
		if part.Type != "" {
			stackingType = lua.LString(part.Type)
		}
		keep, err := c.vm.Call(test, lua.LNumber(part.Amount), lua.LString(part.Label), stackingType)
		if c.check(err); lua.LVAsBool(keep) {
			kept.parts = append(kept.parts, part)
		}
	}
	return c.userdata(kept, c.sumType)
}

func (c call) include(relevant *memo.Op) lua.LValue {
	c.sum(1)
	bearer, statistic := c.combatant(2), c.text(3)
	for _, found := range c.ask(relevant, bearer, value.OfText(statistic)).Items() {
		var part modifiers.Modifier
		what := found
		if found.Kind == value.Int {
			part = c.conditionModifier(int(found.N), statistic)
		} else {
			effect := found.Items()
			what, part = effect[0], modifiers.Modifier{Label: effect[1].Text(), Amount: effect[2].N, Type: effect[3].Text()}
		}
		if c.Narrator.Listening() {
			part.Ends = c.endOf(c.State.Entity(bearer.ID()), what)
		}
		c.extend(part)
	}
	return c.arg(1)
}

func (c call) conditionModifier(index int, statistic string) modifiers.Modifier {
	condition, amount := c.Schema.Conditions.All[index], c.modifies[index].by[statistic]
	if amount.Type() == lua.LTFunction {
		var err error
		amount, err = c.vm.Call(amount, c.arg(2), c.arg(4))
		c.check(err)
	}
	part := modifiers.Modifier{Label: condition.Name, Type: c.modifies[index].stackingType, Source: condition.Source}
	if lua.LVAsBool(amount) {
		number := c.mustPlain(amount)
		if number.Kind != value.Int {
			c.vm.Raise(message.New("`%s` must modify `%s` by a whole number or nil", "`%s` muss `%s` um eine ganze Zahl oder nil ändern", condition.Name, statistic))
		}
		part.Amount = number.N
	}
	return part
}

// relevant lists what modifies a statistic of a combatant: conditions by index, then each effect
// with its name, amount and type.
func (h *Host) relevant(args []value.Value) (value.Value, error) {
	bearer, statistic := h.State.Entity(args[0].ID()), args[1].Text()
	h.spend(len(bearer.Applied))
	var found []value.Value
	for index := range bearer.Holds.All() {
		if h.modifies[index].by[statistic] != nil {
			found = append(found, value.OfInt(index))
		}
	}
	for i, application := range bearer.Applied {
		if application.What.Kind != value.Entity || hasApplication(bearer.Applied[:i], application.What) {
			continue
		}
		effect := h.State.Entity(application.What.ID())
		if amount := h.stored(effect, statistic); amount.Kind == value.Int && amount.N != 0 {
			found = append(found, value.OfList([]value.Value{effect.Ref(), value.OfText(effect.Name), amount, h.stored(effect, "type")}))
		}
	}
	return value.OfList(found), nil
}

// stored returns a field by name, or None if the entity's kind has no such field.
func (h *Host) stored(entity *state.Entity, name string) value.Value {
	if field, ok := h.Schema.Kinds.All[entity.Kind].Fields.Named(name); ok {
		return entity.Values[field.Index]
	}
	return value.Value{}
}

// endOf says when the latest application of something ends.
func (h *Host) endOf(bearer *state.Entity, what value.Value) message.Text {
	for _, application := range slices.Backward(bearer.Applied) {
		if application.What == what {
			return h.Narrator.DescribeEnd(application.End)
		}
	}
	return message.Text{}
}
