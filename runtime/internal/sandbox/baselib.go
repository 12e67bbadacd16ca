package sandbox

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

const (
	printCost = 200
	// messageLength is how many bytes of a Lua error's text are kept.
	messageLength = 2000
)

// baseLib is Lua's global functions.
type baseLib struct {
	*tables
	modules *modules
	output  func(line string)
}

func (b baseLib) library(strs *lua.LTable) library {
	next := b.L.NewFunction(b.next)
	return library{
		"_VERSION": lua.LString(lua.LuaVersion),
		"assert": func(l *lua.LState) int {
			switch {
			case lua.LVAsBool(b.anyArg(1)):
			case l.Get(2) == lua.LNil:
				b.in.fail(message.New("an assertion failed", "eine Zusicherung (`assert`) gilt nicht"))
			default:
				b.in.fail(b.errorText(l.Get(2)))
			}
			return l.GetTop()
		},
		"error":        func(l *lua.LState) int { panic(b.in.errorHere(b.errorText(l.Get(1)))) },
		"getmetatable": b.getmetatable,
		"ipairs":       b.iteration(b.L.NewFunction(b.nextItem), boxed(0)),
		"math":         b.newLibrary("math", mathLibrary(b.arguments)),
		"next":         next,
		"pairs":        b.iteration(next, lua.LNil),
		"print": func(l *lua.LState) int {
			line := buffer{budget: b.Budget}
			for i := 1; i <= l.GetTop(); i++ {
				if i > 1 {
					line.add("\t")
				}
				line.add(b.display(l.Get(i)))
			}
			b.spend(printCost + line.text.Len())
			b.output(line.text.String())
			return 0
		},
		"rawequal": func(*lua.LState) int {
			x, y := b.anyArg(1), b.anyArg(2)
			b.spend(min(readCost(x), readCost(y)))
			return b.push(lua.LBool(x == y))
		},
		"rawget": func(*lua.LState) int {
			t, key := b.tableArg(1), b.anyArg(2)
			b.spend(readCost(key) + sizeCost(t))
			return b.push(rawGet(t, key))
		},
		"rawset": func(*lua.LState) int {
			t := b.tableArg(1)
			b.store(t, b.anyArg(2), b.anyArg(3))
			return b.push(t)
		},
		"require": b.modules.require,
		"select": func(l *lua.LState) int {
			count := l.GetTop() - 1
			if l.Get(1) == lua.LString("#") {
				return b.pushInt(count)
			}
			n := b.intArg(1)
			if n < 0 {
				n += count + 1
			}
			b.rejectIf(n < 1, 1, "the position of an argument", "die Position eines Arguments")
			return max(count-n+1, 0)
		},
		"setmetatable": func(*lua.LState) int {
			t, metatable := b.tableArg(1), b.anyArg(2)
			if metatable != lua.LNil {
				b.tableArg(2)
			}
			if metamethod(t, "__metatable") != lua.LNil {
				b.in.fail(message.New("the metatable of this table is protected", "die Metatabelle dieser Tabelle ist geschützt"))
			}
			b.barrier.beforeWriting(t)
			t.Metatable = metatable
			return b.push(t)
		},
		"string":   strs,
		"table":    b.newTable(tableLib{b.tables}.library()),
		"tonumber": b.tonumber,
		"tostring": func(*lua.LState) int { return b.pushString(b.display(b.anyArg(1))) },
		"type":     b.typeFunction(),
		"unpack": func(l *lua.LState) int {
			t := b.tableArg(1)
			first, last := b.optionalInt(2, 1), b.optionalInt(3, trimList(t))
			b.reserveResults(last - first + 1)
			for i := first; i <= last; i++ {
				l.Push(rawGet(t, lua.LNumber(i)))
			}
			return max(last-first+1, 0)
		},
	}
}

// errorText takes a table { en = ..., de = ... } as a message in both languages.
func (b baseLib) errorText(v lua.LValue) message.Text {
	en, de := v, v
	if t := asTable(v); t != nil && t.RawGetString("en") != lua.LNil {
		if en, de = t.RawGetString("en"), t.RawGetString("de"); de == lua.LNil {
			de = en
		}
	}
	return message.Text{En: excerpt(b.display(en), messageLength), De: excerpt(b.display(de), messageLength)}
}

func (b baseLib) typeFunction() lua.LValue {
	var names [lua.LTChannel + 1]lua.LValue
	for kind := range names {
		names[kind] = lua.LString(lua.LValueType(kind).String())
	}
	return b.L.NewFunction(func(*lua.LState) int { return b.push(names[b.anyArg(1).Type()]) })
}

func (b baseLib) tonumber(l *lua.LState) int {
	base := b.optionalInt(2, 10)
	if base == 10 {
		if f, ok := b.toNumber(b.anyArg(1)); ok {
			return b.pushNumber(f)
		}
		return b.push(lua.LNil)
	}
	b.rejectIf(base < 2 || base > 36, 2, "a base from 2 to 36", "eine Basis von 2 bis 36")
	digits := strings.ToLower(strings.Trim(b.stringArg(1), spaces))
	b.spend(coercionCost(l.Get(1)))
	if base == 16 {
		digits = strings.TrimPrefix(digits, "0x")
	}
	n, err := strconv.ParseInt(digits, base, 64)
	if err != nil {
		return b.push(lua.LNil)
	}
	return b.pushNumber(float64(n))
}

// iteration makes pairs or ipairs.
func (b baseLib) iteration(step, start lua.LValue) lua.LValue {
	return b.L.NewFunction(func(*lua.LState) int { return b.push(step, b.tableArg(1), start) })
}

func (b baseLib) next(l *lua.LState) int {
	key, value := b.successor(b.tableArg(1), l.Get(2))
	if key == lua.LNil {
		return b.push(key)
	}
	return b.push(key, value)
}

func (b baseLib) nextItem(*lua.LState) int {
	index := b.numberArg(2) + 1
	if index >= 1 && index <= maxList {
		if item := b.tableArg(1).RawGetInt(int(index)); item != lua.LNil {
			return b.push(boxed(index), item)
		}
	}
	return 0
}

// getmetatable gives false for strings and userdata, whose metatables belong to the host.
func (b baseLib) getmetatable(l *lua.LState) int {
	v := b.anyArg(1)
	if v.Type() == lua.LTString || v.Type() == lua.LTUserData {
		return b.push(lua.LFalse)
	}
	return b.push(l.GetMetatable(v))
}
