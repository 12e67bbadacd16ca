package sandbox

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/lazy"
)

// directive is one conversion of string.format, such as %-5.2f.
type directive struct{ flags, width, precision, verb string } // precision has its dot

// directiveText matches what follows a %: flags, width, precision and verb.
var directiveText = lazy.Regexp(`^([-+ #0]{0,5})([1-9]\d?)?(\.\d{0,2})?([cdiouxXeEfgGqs])`)

func (a arguments) format(*lua.LState) int {
	result, template := buffer{budget: a.Budget}, a.stringArg(1)
	for arg := 2; ; {
		plain, rest, found := strings.Cut(template, "%")
		result.add(plain)
		if !found {
			return a.pushString(result.text.String())
		}
		if template, found = strings.CutPrefix(rest, "%"); found {
			result.add("%")
			continue
		}
		parts := directiveText().FindStringSubmatch(rest)
		if parts == nil {
			a.in.fail(message.New("`%%%s` is not a format; use one such as `%%d`, `%%s` or `%%5.2f`, and `%%%%` for a percent sign",
				"`%%%s` ist kein Format; nimm etwa `%%d`, `%%s` oder `%%5.2f`, und `%%%%` für ein Prozentzeichen", excerpt(rest, 8)))
		}
		result.add(a.convert(directive{parts[1], parts[2], parts[3], parts[4]}, arg))
		template, arg = rest[len(parts[0]):], arg+1
	}
}

func (a arguments) convert(d directive, arg int) string {
	a.spend(4 * callCost)
	switch d.verb {
	case "s":
		text := a.display(a.anyArg(arg))
		if d.precision != "" {
			most, _ := strconv.Atoi(d.precision[1:])
			text = text[:min(most, len(text))]
		}
		return d.pad(text)
	case "q":
		text := a.stringArg(arg)
		a.spend(conversionCost + len(text)/2)
		return `"` + strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`).Replace(text) + `"`
	case "c":
		return d.pad(string([]byte{byte(a.intArg(arg) & 0xff)}))
	case "d", "i":
		return d.sprint("d", a.wholeArg(arg))
	case "u":
		return d.sprint("d", uint64(a.wholeArg(arg)))
	case "o", "x", "X":
		return d.sprint(d.verb, uint64(a.wholeArg(arg)))
	}
	a.spend(2 * conversionCost)
	return d.float(a.numberArg(arg))
}

func (a arguments) wholeArg(n int) int64 {
	f := a.numberArg(n)
	a.rejectIf(math.IsNaN(f) || math.Abs(f) >= 1<<63, n, "a number of at most 18 digits", "eine Zahl mit höchstens 18 Stellen")
	return int64(f)
}

func (d directive) float(f float64) string {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return d.pad(formatNumber(lua.LNumber(f)))
	}
	d.precision = cmp.Or(d.precision, ".6")
	return d.sprint(d.verb, f)
}

func (d directive) sprint(verb string, number any) string {
	return fmt.Sprintf("%"+d.flags+d.width+d.precision+verb, number)
}

// pad counts bytes, as C does.
func (d directive) pad(text string) string {
	width, _ := strconv.Atoi(d.width)
	padding := strings.Repeat(" ", max(width-len(text), 0))
	if strings.Contains(d.flags, "-") {
		return text + padding
	}
	return padding + text
}
