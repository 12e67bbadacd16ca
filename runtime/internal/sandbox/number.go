package sandbox

import (
	"errors"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const spaces = " \t\n\v\f\r"

// formatNumber is Lua's "%.14g", with the same zero and NaN whatever their sign.
func formatNumber(n lua.LNumber) string {
	switch f := float64(n); {
	case isSmallInteger(f):
		return strconv.FormatInt(int64(f), 10)
	case math.IsNaN(f):
		return "nan"
	case math.IsInf(f, 1):
		return "inf"
	case math.IsInf(f, -1):
		return "-inf"
	default:
		return strconv.FormatFloat(f, 'g', 14, 64)
	}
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

// toNumber converts a number, or a string that spells one.
func (vm *VM) toNumber(v lua.LValue) (float64, bool) {
	switch v := v.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		vm.spend(coercionCost(v))
		n, ok := parseNumber(string(v))
		return float64(n), ok
	}
	return 0, false
}

// toText converts a string or a number.
func (vm *VM) toText(v lua.LValue) (string, bool) {
	switch v := v.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber:
		if vm.spend(callCost); !isSmallInteger(float64(v)) {
			vm.spend(conversionCost)
		}
		return formatNumber(v), true
	}
	return "", false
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
