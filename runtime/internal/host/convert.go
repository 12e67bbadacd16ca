package host

import (
	"errors"
	"math"
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// A plain value is bounded, so that a table which holds itself is refused.
const (
	maxNesting = 20
	maxItems   = 100_000
	mostCopied = 1000 // items, by a copier
)

// values converts between Lua's values and plain ones, and charges the work to Lua's budget.
type values struct {
	vm     *sandbox.VM
	schema *schema.Schema
	// The metatables of the userdata. plainType is for dice and messages.
	entityType, pointType, sumType, plainType *lua.LTable
	entityData                                []*lua.LUserData // by ID
}

// check aborts the Lua that is running if there is an error.
func (vs *values) check(err error) {
	if err != nil {
		vs.vm.Raise(err)
	}
}

func (vs *values) typeName(v lua.LValue) string {
	data, ok := v.(*lua.LUserData)
	if !ok {
		if text, isText := v.(lua.LString); isText && len(text) < 40 {
			return strconv.Quote(string(text))
		}
		return v.Type().String()
	}
	content, _ := data.Value.(value.Value)
	if content.Kind == value.Entity {
		return vs.schema.Kinds.All[content.Tag].Name
	}
	return map[value.Kind]string{value.None: "Sum", value.Point: "Point", value.Dice: "Dice", value.Message: "Message"}[content.Kind]
}

// plain converts a value that leaves Lua.
func (vs *values) plain(v lua.LValue) (value.Value, error) {
	var c converter
	converted, err := c.convert(v, 0)
	if err == nil && (converted.Kind >= value.List || converted.Kind == value.Sum || len(converted.Text()) > shortText) {
		err = vs.weigh(converted)
	}
	return converted, err
}

// mustPlain is plain for use inside a function that Lua called.
func (vs *values) mustPlain(v lua.LValue) value.Value {
	converted, err := vs.plain(v)
	vs.check(err)
	return converted
}

// fit returns a value from Lua in the form that a field stores.
func fit(game *schema.Schema, field *schema.Field, v value.Value) (value.Value, error) {
	fitted, ok := game.Fit(&field.Type, v)
	if !ok {
		return v, message.New("`%s` takes %s", "`%s` erwartet: %s", field.Name, field.Type.Describe())
	}
	return fitted, nil
}

// lua converts a value that enters Lua.
func (vs *values) lua(v value.Value) lua.LValue {
	switch v.Kind {
	case value.Truth:
		return lua.LBool(v.IsTrue())
	case value.Int:
		return lua.LNumber(v.N)
	case value.Float:
		return lua.LNumber(v.Float())
	case value.Text:
		return lua.LString(v.Text())
	case value.Entity:
		return vs.entity(v)
	case value.Point:
		return &lua.LUserData{Value: v, Metatable: vs.pointType}
	case value.Dice, value.Message:
		return &lua.LUserData{Value: v, Metatable: vs.plainType}
	case value.Sum:
		return &lua.LUserData{Value: &sum{parts: slices.Clip(v.Sum())}, Metatable: vs.sumType}
	case value.Opaque:
		if unique, ok := v.Opaque().(*memo.Unique); ok {
			return unique.Content.(lua.LValue)
		}
		return v.Opaque().(lua.LValue)
	case value.List:
		vs.spend(costOfItem * len(v.Items()))
		table := vs.vm.L.CreateTable(len(v.Items()), 0)
		for _, item := range v.Items() {
			table.Append(vs.lua(item))
		}
		return table
	case value.Record:
		vs.spend(costOfItem * len(v.Items()))
		table := vs.vm.L.CreateTable(0, len(v.Items()))
		for i, key := range v.Keys() {
			table.RawSetString(key, vs.lua(v.Items()[i]))
		}
		return table
	default:
		return lua.LNil
	}
}

// entity returns the one userdata of an entity, so that Lua can compare entities and use them as keys.
func (vs *values) entity(ref value.Value) *lua.LUserData {
	known := slot(&vs.entityData, ref.ID())
	if *known == nil || (*known).Value.(value.Value).Tag != ref.Tag {
		*known = &lua.LUserData{Value: ref, Metatable: vs.entityType}
	}
	return *known
}

func (vs *values) luaArguments(args []value.Value) []lua.LValue {
	converted := make([]lua.LValue, len(args))
	for i, arg := range args {
		converted[i] = vs.lua(arg)
	}
	return converted
}

// push returns values from a function that Lua has called.
func (vs *values) push(results []value.Value) int {
	for _, result := range results {
		vs.vm.L.Push(vs.lua(result))
	}
	return len(results)
}

// converter turns Lua values into plain ones.
type converter struct {
	items int
	// checking says that the result is only for checks, so that it need not decide symbols.
	checking bool
}

func (c *converter) convert(v lua.LValue, depth int) (value.Value, error) {
	switch v := v.(type) {
	case lua.LNumber:
		n := float64(v)
		if n != math.Trunc(n) && !math.IsNaN(n) {
			return value.Value{}, message.New("%v is not a whole number; round it with math.floor", "%v ist keine ganze Zahl; runde sie mit math.floor", n)
		}
		if math.Abs(n) <= value.MaxInt {
			return value.OfInt(int64(n)), nil
		}
		return value.Value{}, message.New("%v is too large, or no number", "%v ist zu groß oder keine Zahl", n)
	case *sandbox.Symbol:
		if c.checking {
			return value.OfInt(v.Sample()), nil
		}
		n, err := v.Value()
		return value.OfInt(n), err
	case *lua.LUserData:
		if open, ok := v.Value.(*sum); ok {
			var err error
			if !c.checking {
				err = open.decide()
			}
			return value.OfSum(slices.Clip(open.parts)), err
		}
		return v.Value.(value.Value), nil
	case *lua.LTable:
		return convertTable(v, func(item lua.LValue) (value.Value, error) {
			if c.items++; c.items > maxItems || depth > maxNesting {
				return value.Value{}, errTooLarge
			}
			return c.convert(item, depth+1)
		})
	}
	if scalar, ok := copyScalar(v); ok {
		return scalar, nil
	}
	return value.Value{}, message.New("a %s cannot leave Lua", "ein Wert vom Typ %s kann Lua nicht verlassen", v.Type().String())
}

// convertTable makes a List or a Record.
func convertTable(table *lua.LTable, convert func(lua.LValue) (value.Value, error)) (value.Value, error) {
	var keys []string
	var items []value.Value
	for key, item := table.Next(lua.LNil); key != lua.LNil; key, item = table.Next(key) {
		if name, named := key.(lua.LString); named && len(keys) == len(items) {
			keys = append(keys, string(name))
		} else if keys != nil || key != lua.LNumber(len(items)+1) {
			return value.Value{}, message.New(
				"a table that leaves Lua must be a list without gaps, or have only strings as keys",
				"eine Tabelle, die Lua verlässt, muss eine Liste ohne Lücken sein oder nur Strings als Schlüssel haben")
		}
		converted, err := convert(item)
		if err != nil {
			return converted, err
		}
		items = append(items, converted)
	}
	if keys != nil {
		return value.OfRecord(keys, items), nil
	}
	return value.OfList(items), nil
}

var errUncopyable = errors.New("a copy could be told from this value")

// copier converts the values that go from one rule to another, so that a cache can keep them. It takes only those
// of which Lua could not tell a copy from the original: no function, no table with a metatable, and nothing twice.
// What was made while loading stands for itself.
type copier struct {
	vm    *sandbox.VM
	seen  map[lua.LValue]bool
	items int
	// deciding has symbols decided, which otherwise cannot be copied.
	deciding bool
}

// copyAll reports false unless the values can be copied, and have nothing in common with any copied before.
func (c *copier) copyAll(originals []lua.LValue) (copies []value.Value, ok bool) {
	copies = make([]value.Value, len(originals))
	for i, original := range originals {
		var err error
		if copies[i], err = c.copy(original); err != nil {
			return nil, false
		}
	}
	return copies, true
}

func (c *copier) copy(v lua.LValue) (value.Value, error) {
	if c.items++; c.items > mostCopied || isOpen(v) && !c.deciding {
		return value.Value{}, errUncopyable
	}
	if _, open := v.(*sandbox.Symbol); open {
		return new(converter).convert(v, 0)
	}
	if scalar, ok := copyScalar(v); ok {
		return scalar, nil
	}
	if c.vm.Barrier.IsSealed(v) {
		return value.OfOpaque(v), nil
	}
	if c.seen == nil {
		c.seen = map[lua.LValue]bool{}
	}
	if c.seen[v] {
		return value.Value{}, errUncopyable
	}
	c.seen[v] = true
	if table, ok := v.(*lua.LTable); ok {
		if table.Metatable != lua.LNil || sandbox.HasRemovedKeys(table) {
			return value.Value{}, errUncopyable
		}
		return convertTable(table, c.copy)
	}
	return new(converter).convert(v, 0)
}

// copyScalar converts what has no identity beyond its value. That includes an entity, which has only one userdata.
func copyScalar(v lua.LValue) (value.Value, bool) {
	switch v := v.(type) {
	case *lua.LNilType:
		return value.Value{}, true
	case lua.LBool:
		return value.OfTruth(bool(v)), true
	case lua.LString:
		return value.OfText(string(v)), true
	case lua.LNumber:
		n := float64(v)
		if n == math.Trunc(n) && math.Abs(n) <= value.MaxInt && (n != 0 || !math.Signbit(n)) {
			return value.OfInt(int64(n)), true
		}
		return value.OfFloat(n), true
	case *lua.LUserData:
		content, _ := v.Value.(value.Value)
		return content, content.Kind == value.Entity
	default:
		return value.Value{}, false
	}
}
