package sandbox

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// mathLibrary has only what IEEE 754 defines to the last bit.
func mathLibrary(a arguments) library {
	unary := func(f func(float64) float64) func(*lua.LState) int {
		return func(*lua.LState) int { return a.pushNumber(f(a.numberArg(1))) }
	}
	return library{
		"abs": unary(math.Abs), "ceil": unary(math.Ceil), "floor": unary(math.Floor), "sqrt": unary(math.Sqrt),
		"huge": lua.LNumber(math.Inf(1)), "pi": lua.LNumber(math.Pi),
		"max": extreme(a, 1), "min": extreme(a, -1),
		"pow": operators{a}.power,
		"fmod": func(*lua.LState) int {
			x, y := a.numberArg(1), a.numberArg(2)
			a.spend(remainderCost(lua.LNumber(x), lua.LNumber(y)))
			return a.pushNumber(math.Mod(x, y))
		},
		"frexp": func(*lua.LState) int {
			fraction, exponent := math.Frexp(a.numberArg(1))
			return a.pushNumber(fraction) + a.pushInt(exponent)
		},
		"ldexp": func(*lua.LState) int { return a.pushNumber(math.Ldexp(a.numberArg(1), a.intArg(2))) },
		"modf": func(*lua.LState) int {
			whole, fraction := math.Modf(a.numberArg(1))
			if math.IsInf(whole, 0) {
				fraction = 0
			}
			return a.pushNumber(whole) + a.pushNumber(fraction)
		},
	}
}

// extreme makes max for the sign 1, and min for -1.
func extreme(a arguments, sign float64) func(*lua.LState) int {
	return func(l *lua.LState) int {
		best := a.numberArg(1)
		for i := l.GetTop(); i > 1; i-- {
			if f := a.numberArg(i); sign*f > sign*best {
				best = f
			}
		}
		return a.pushNumber(best)
	}
}

// operators are the functions that rewritten code calls in place of an operator.
type operators struct{ arguments }

// concat is a chain of `..`. Like Lua it works from the right, and joins each run of strings at once.
func (o operators) concat(l *lua.LState) int {
	for last := l.GetTop(); last > 1; last = l.GetTop() {
		first := last + 1
		for first > 1 && lua.LVCanConvToString(l.Get(first-1)) {
			first--
		}
		var result lua.LValue
		if first < last {
			result = o.join(first, last)
		} else {
			first = last - 1
			result = o.concatObjects(l.Get(first), l.Get(last))
		}
		l.SetTop(first - 1)
		l.Push(result)
	}
	return 1
}

// join concatenates the strings and numbers between two places on the stack.
func (o operators) join(first, last int) lua.LValue {
	parts, size := make([]string, 0, 8), 0
	for i := first; i <= last; i++ {
		part := o.stringArg(i)
		parts, size = append(parts, part), size+len(part)
	}
	o.reserve(size)
	return lua.LString(strings.Join(parts, ""))
}

func (o operators) concatObjects(a, b lua.LValue) lua.LValue {
	if handler := binaryMetamethod(a, b, "__concat"); handler != lua.LNil {
		return o.apply(handler, a, b)
	}
	culprit := a
	if lua.LVCanConvToString(a) {
		culprit = b
	}
	panic(o.in.errorHere(message.New("`..` joins strings and numbers, not %s; `tostring` makes a string of anything",
		"`..` verbindet Zeichenketten und Zahlen, nicht %s; `tostring` macht aus allem eine Zeichenkette", kindOf(culprit))))
}

func binaryMetamethod(a, b lua.LValue, event string) lua.LValue {
	if handler := metamethod(a, event); handler != lua.LNil {
		return handler
	}
	return metamethod(b, event)
}

// power is `^` and math.pow.
func (o operators) power(l *lua.LState) int {
	a, b := l.Get(1), l.Get(2)
	if handler := binaryMetamethod(a, b, "__pow"); handler != lua.LNil {
		return o.push(o.apply(handler, a, b))
	}
	base, baseOK := o.toNumber(a)
	exponent, exponentOK := o.toNumber(b)
	if !baseOK || !exponentOK {
		o.in.fail(badArithmetic(kindOf(a), kindOf(b)))
	}
	if exponent != math.Trunc(exponent) {
		o.in.fail(message.New(
			"an exponent must be a whole number, since other powers differ between machines; for a root use `math.sqrt`",
			"ein Exponent muss ganzzahlig sein, weil andere Potenzen je nach Rechner abweichen; für eine Wurzel nimm `math.sqrt`"))
	}
	o.spend(callCost)
	return o.pushNumber(math.Pow(base, exponent))
}

// extend ends a table constructor: it stores its further arguments behind the given number of items.
func (o operators) extend(l *lua.LState) int {
	t, items := o.tableArg(1), o.intArg(2)
	o.spend(l.GetTop())
	for i := 3; i <= l.GetTop(); i++ {
		t.RawSetInt(items+i-2, l.Get(i))
	}
	return o.push(t)
}
