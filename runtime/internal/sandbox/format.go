package sandbox

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// directive is one conversion of string.format, such as %-5.2f.
type directive struct {
	flags     string
	width     int
	precision int // negative if absent
	verb      byte
}

// directiveText matches what follows a %: flags, width, precision and verb.
var directiveText = regexp.MustCompile(`^([-+ #0]{0,5})([1-9]\d?)?(\.\d{0,2})?([cdiouxXeEfgGqs])`)

func (a arguments) format(*lua.LState) int {
	result, template := buffer{budget: a.Budget}, a.stringArg(1)
	for arg := 2; ; {
		plain, rest, found := strings.Cut(template, "%")
		if result.add(plain); !found {
			return a.pushString(result.text.String())
		}
		if template, found = strings.CutPrefix(rest, "%"); found {
			result.add("%")
			continue
		}
		parts := directiveText.FindStringSubmatch(rest)
		if parts == nil {
			a.in.fail(message.New("`%%%s` is not a format; use one such as `%%d`, `%%s` or `%%5.2f`, and `%%%%` for a percent sign",
				"`%%%s` ist kein Format; nimm etwa `%%d`, `%%s` oder `%%5.2f`, und `%%%%` für ein Prozentzeichen", excerpt(rest, 8)))
		}
		d := directive{flags: parts[1], precision: -1, verb: parts[4][0]}
		if d.width, _ = strconv.Atoi(parts[2]); parts[3] != "" {
			d.precision, _ = strconv.Atoi(parts[3][1:])
		}
		result.add(a.convert(d, arg))
		template, arg = rest[len(parts[0]):], arg+1
	}
}

func (a arguments) convert(d directive, arg int) string {
	a.spend(4 * callCost)
	switch d.verb {
	case 's':
		text := a.display(a.anyArg(arg))
		if d.precision >= 0 {
			text = text[:min(d.precision, len(text))]
		}
		return d.pad(text)
	case 'q':
		text := a.stringArg(arg)
		a.spend(conversionCost + len(text)/2)
		return `"` + strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`).Replace(text) + `"`
	case 'c':
		return d.pad(string([]byte{byte(a.intArg(arg) & 0xff)}))
	case 'd', 'i':
		return d.sprint('d', a.wholeArg(arg))
	case 'u':
		return d.sprint('d', uint64(a.wholeArg(arg)))
	case 'o', 'x', 'X':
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
	if d.precision < 0 {
		d.precision = 6
	}
	return d.sprint(d.verb, f)
}

func (d directive) sprint(verb byte, number any) string {
	if d.precision < 0 {
		return fmt.Sprintf("%"+d.flags+"*"+string(verb), d.width, number)
	}
	return fmt.Sprintf("%"+d.flags+"*.*"+string(verb), d.width, d.precision, number)
}

// pad counts bytes, as C does.
func (d directive) pad(text string) string {
	padding := strings.Repeat(" ", max(d.width-len(text), 0))
	if strings.Contains(d.flags, "-") {
		return text + padding
	}
	return padding + text
}
