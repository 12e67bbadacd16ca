package host

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// A plain value is bounded, so that a table which holds itself is refused.
const (
	maxNesting = 20
	maxItems   = 100_000
)

// converter turns Lua values into plain ones.
type converter struct{ items int }

// plain converts a value that leaves Lua.
func (h *Host) plain(v lua.LValue) (value.Value, error) {
	var c converter
	converted, err := c.convert(v, 0)
	if err == nil && (converted.Kind >= value.List || converted.Kind == value.Sum || len(converted.Text()) > shortText) {
		err = h.weigh(converted)
	}
	return converted, err
}

// mustPlain is plain for use inside a function that Lua called.
func (h *Host) mustPlain(v lua.LValue) value.Value {
	converted, err := h.plain(v)
	h.check(err)
	return converted
}

func (c *converter) convert(v lua.LValue, depth int) (value.Value, error) {
	switch v := v.(type) {
	case *lua.LNilType:
		return value.Value{}, nil
	case lua.LBool:
		return value.OfTruth(bool(v)), nil
	case lua.LString:
		return value.OfText(string(v)), nil
	case lua.LNumber:
		return wholeNumber(float64(v))
	case *lua.LUserData:
		switch content := v.Value.(type) {
		case value.Value:
			return content, nil
		case *sum:
			return value.OfSum(slices.Clip(content.parts)), nil
		}
	case *lua.LTable:
		return c.table(v, depth)
	}
	return value.Value{}, message.New("a %s cannot leave Lua", "ein Wert vom Typ %s kann Lua nicht verlassen", v.Type().String())
}

func wholeNumber(n float64) (value.Value, error) {
	switch {
	case n == math.Trunc(n) && math.Abs(n) <= value.MaxInt:
		return value.OfInt(int64(n)), nil
	case n == math.Trunc(n) || math.IsNaN(n):
		return value.Value{}, message.New("%v is too large, or no number", "%v ist zu groß oder keine Zahl", n)
	default:
		return value.Value{}, message.New("%v is not a whole number; round it with math.floor",
			"%v ist keine ganze Zahl; runde sie mit math.floor", n)
	}
}

func (c *converter) table(table *lua.LTable, depth int) (value.Value, error) {
	return convertTable(table, func(item lua.LValue) (value.Value, error) {
		if c.items++; c.items > maxItems || depth > maxNesting {
			return value.Value{}, tooLarge()
		}
		return c.convert(item, depth+1)
	})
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

// lua converts a value that enters Lua.
func (h *Host) lua(v value.Value) lua.LValue {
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
		return h.entity(v)
	case value.Point:
		return h.userdata(v, h.pointType)
	case value.Dice, value.Message:
		return h.userdata(v, h.plainType)
	case value.Sum:
		return h.userdata(&sum{parts: slices.Clip(v.Sum())}, h.sumType)
	case value.Opaque:
		return v.Opaque().(lua.LValue)
	case value.List:
		h.spend(costOfItem * len(v.Items()))
		table := h.vm.L.CreateTable(len(v.Items()), 0)
		for _, item := range v.Items() {
			table.Append(h.lua(item))
		}
		return table
	case value.Record:
		h.spend(costOfItem * len(v.Items()))
		table := h.vm.L.CreateTable(0, len(v.Items()))
		for i, key := range v.Keys() {
			table.RawSetString(key, h.lua(v.Items()[i]))
		}
		return table
	default:
		return lua.LNil
	}
}

func (h *Host) userdata(content any, metatable *lua.LTable) *lua.LUserData {
	return &lua.LUserData{Value: content, Metatable: metatable}
}

// newType makes a metatable that Lua cannot reach.
func (h *Host) newType(name string) *lua.LTable {
	metatable := h.vm.L.NewTable()
	metatable.RawSetString("__metatable", lua.LString(name))
	h.define(metatable, "__tostring", func(c call) lua.LValue { return lua.LString(h.debugText(c.value(1))) })
	return metatable
}
