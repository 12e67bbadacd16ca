package sandbox

import (
	"fmt"
	"math"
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

func (vm *VM) format(*lua.LState) int {
	result, template := buffer{vm: vm}, vm.stringArg(1)
	for arg := 2; ; {
		plain, rest, found := strings.Cut(template, "%")
		if result.add(plain); !found {
			return vm.pushString(result.text.String())
		}
		if template, found = strings.CutPrefix(rest, "%"); found {
			result.add("%")
			continue
		}
		var d directive
		if d, template = cutDirective(rest); d.verb == 0 {
			vm.fail(message.New("`%%%s` is not a format; use one such as `%%d`, `%%s` or `%%5.2f`, and `%%%%` for a percent sign",
				"`%%%s` ist kein Format; nimm etwa `%%d`, `%%s` oder `%%5.2f`, und `%%%%` für ein Prozentzeichen", excerpt(rest, 8)))
		}
		result.add(vm.convert(d, arg))
		arg++
	}
}

// cutDirective reads what follows a %. It returns no verb if that is malformed.
func cutDirective(s string) (d directive, rest string) {
	const maxFlags = 5
	rest = strings.TrimLeft(s, "-+ #0")
	d.flags, d.precision = s[:len(s)-len(rest)], -1
	if d.width, rest = cutTwoDigits(rest); strings.HasPrefix(rest, ".") {
		d.precision, rest = cutTwoDigits(rest[1:])
	}
	if len(d.flags) > maxFlags || rest == "" || strings.IndexByte("cdiouxXeEfgGqs", rest[0]) < 0 {
		return directive{}, ""
	}
	d.verb = rest[0]
	return d, rest[1:]
}

func cutTwoDigits(s string) (n int, rest string) {
	for i := 0; i < 2 && s != "" && isDigit(s[0]); i++ {
		n, s = n*10+int(s[0]-'0'), s[1:]
	}
	return n, s
}

func (vm *VM) convert(d directive, arg int) string {
	vm.spend(4 * callCost)
	switch d.verb {
	case 's':
		text := vm.display(vm.anyArg(arg))
		if d.precision >= 0 {
			text = text[:min(d.precision, len(text))]
		}
		return d.pad(text)
	case 'q':
		text := vm.stringArg(arg)
		vm.spend(conversionCost + len(text)/2)
		return `"` + strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`).Replace(text) + `"`
	case 'c':
		return d.pad(string([]byte{byte(vm.intArg(arg) & 0xff)}))
	case 'd', 'i':
		return d.sprint('d', vm.wholeArg(arg))
	case 'u':
		return d.sprint('d', uint64(vm.wholeArg(arg)))
	case 'o', 'x', 'X':
		return d.sprint(d.verb, uint64(vm.wholeArg(arg)))
	}
	vm.spend(2 * conversionCost)
	return d.float(vm.numberArg(arg))
}

func (vm *VM) wholeArg(n int) int64 {
	f := vm.numberArg(n)
	if math.IsNaN(f) || math.Abs(f) >= 1<<63 {
		vm.badArgument(n, message.New("a number of at most 18 digits", "eine Zahl mit höchstens 18 Stellen"))
	}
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
