package sandbox

import (
	"errors"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// arguments is all that most library functions need: Lua's stack, and the budget.
type arguments struct {
	L *lua.LState
	*Budget
}

// rejectIf aborts a library function whose nth argument is not as the two texts describe it.
func (a arguments) rejectIf(wrong bool, n int, english, german string) {
	if wrong {
		a.in.fail(a.in.wrongArgument(n, message.Text{En: english, De: german}))
	}
}

// wantType is rejectIf for the name of a Lua type.
func (a arguments) wantType(ok bool, n int, name string) {
	if !ok {
		a.in.fail(a.in.wrongArgument(n, kindNamed(name)))
	}
}

func (a arguments) anyArg(n int) lua.LValue {
	a.rejectIf(n > a.L.GetTop(), n, "a value", "ein Wert")
	return a.L.Get(n)
}

func (a arguments) tableArg(n int) *lua.LTable {
	t := asTable(a.L.Get(n))
	a.wantType(t != nil, n, "table")
	return t
}

func (a arguments) stringArg(n int) string {
	s, ok := a.toText(a.L.Get(n))
	a.wantType(ok, n, "string")
	return s
}

func (a arguments) numberArg(n int) float64 {
	f, ok := a.toNumber(a.L.Get(n))
	a.wantType(ok, n, "number")
	return f
}

// intArg truncates, and clamps to a range in which no sum of two overflows.
func (a arguments) intArg(n int) int {
	const limit = 1<<30 - 1
	f := a.numberArg(n)
	a.wantType(!math.IsNaN(f), n, "number")
	return int(min(max(f, -limit), limit))
}

func (a arguments) optionalInt(n, otherwise int) int {
	if a.L.Get(n) == lua.LNil {
		return otherwise
	}
	return a.intArg(n)
}

// push returns values from a library function.
func (a arguments) push(values ...lua.LValue) int {
	for _, v := range values {
		a.L.Push(v)
	}
	return len(values)
}

func (a arguments) pushNumber(f float64) int { return a.push(boxed(f)) }

func (a arguments) pushInt(n int) int { return a.pushNumber(float64(n)) }

func (a arguments) pushString(s string) int { return a.push(lua.LString(s)) }

// reserveResults charges for returning many values.
func (a arguments) reserveResults(n int) {
	if n > maxResults {
		a.in.fail(message.New("a function returns at most 8,000 values", "eine Funktion gibt höchstens 8.000 Werte zurück"))
	}
	a.spend(max(n, 0))
}

func (a arguments) call(fn lua.LValue, args []lua.LValue, results int) {
	a.L.Push(fn)
	a.L.Call(a.push(args...), results)
}

// apply calls back into Lua from a library function; an error passes through.
func (a arguments) apply(fn lua.LValue, args ...lua.LValue) lua.LValue {
	a.spend(callCost)
	a.call(fn, args, 1)
	result := a.L.Get(-1)
	a.L.Pop(1)
	return result
}

// display is tostring. It shows no address.
func (a arguments) display(v lua.LValue) string {
	if handler := metamethod(v, "__tostring"); handler != lua.LNil {
		if v = a.apply(handler, v); !lua.LVCanConvToString(v) {
			a.in.fail(message.New("`__tostring` must return a string, not %s",
				"`__tostring` muss eine Zeichenkette zurückgeben, nicht %s", kindOf(v)))
		}
	}
	if text, ok := a.toText(v); ok {
		return text
	}
	if v.Type() == lua.LTBool {
		return v.String()
	}
	return v.Type().String()
}

const spaces = " \t\n\v\f\r"

// formatNumber is Lua's "%.14g", with the same zero and NaN whatever their sign.
func formatNumber(n lua.LNumber) string {
	if isSmallInteger(float64(n)) {
		return strconv.FormatInt(int64(n), 10)
	}
	return strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(float64(n), 'g', 14, 64), "+"))
}

func isSmallInteger(f float64) bool { return math.Abs(f) < 1e14 && f == math.Trunc(f) }

// parseNumber reads a decimal or hexadecimal numeral, and none of the further forms that Go allows.
func parseNumber(text string) (lua.LNumber, bool) {
	text = strings.Trim(text, spaces)
	digits, allowed := strings.TrimLeft(text, "+-"), "0123456789.eE+-"
	if strings.HasPrefix(digits, "0x") || strings.HasPrefix(digits, "0X") {
		digits, allowed, text = digits[2:], "0123456789abcdefABCDEF", text+"p0"
	}
	if strings.TrimLeft(digits, allowed) != "" {
		return 0, false
	}
	f, err := strconv.ParseFloat(text, 64)
	return lua.LNumber(f), err == nil || errors.Is(err, strconv.ErrRange)
}

// smallNumbers are ready-made, because putting a number in an interface allocates. They never change.
var smallNumbers = func() (numbers [256]lua.LValue) {
	for i := range numbers {
		numbers[i] = lua.LNumber(i)
	}
	return numbers
}()

func boxed(f float64) lua.LValue {
	if f >= 0 && f < float64(len(smallNumbers)) && f == float64(int(f)) {
		return smallNumbers[int(f)]
	}
	return lua.LNumber(f)
}
