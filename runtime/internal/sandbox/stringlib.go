package sandbox

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

func (vm *VM) stringLibrary() library {
	return library{
		{"byte", vm.function(vm.bytesOf)},
		{"char", vm.function(vm.char)},
		{"find", vm.function(vm.find)},
		{"format", vm.function(vm.format)},
		{"gmatch", vm.function(vm.gmatch)},
		{"gsub", vm.function(vm.gsub)},
		{"len", vm.function(func(*lua.LState) int { return vm.pushInt(len(vm.stringArg(1))) })},
		{"lower", vm.transformation(changeCase('A', 'Z'))},
		{"match", vm.function(vm.match)},
		{"rep", vm.function(vm.repeat)},
		{"reverse", vm.transformation(slices.Reverse)},
		{"sub", vm.function(func(*lua.LState) int {
			s := vm.stringArg(1)
			return vm.push(vm.piece(s, substring(s, vm.intArg(2), vm.optionalInt(3, -1))))
		})},
		{"upper", vm.transformation(changeCase('a', 'z'))},
	}
}

// position resolves an index that counts from the end if it is negative.
func position(s string, index int) int {
	if index < 0 {
		return max(index+len(s)+1, 0)
	}
	return index
}

func substring(s string, first, last int) string {
	first, last = max(position(s, first), 1), min(position(s, last), len(s))
	if first > last {
		return ""
	}
	return s[first-1 : last]
}

func (vm *VM) bytesOf(*lua.LState) int {
	first := vm.optionalInt(2, 1)
	s := substring(vm.stringArg(1), first, vm.optionalInt(3, first))
	vm.reserveResults(len(s))
	for i := range len(s) {
		vm.pushInt(int(s[i]))
	}
	return len(s)
}

func (vm *VM) char(l *lua.LState) int {
	text := make([]byte, l.GetTop())
	for i := range text {
		code := vm.intArg(i + 1)
		if code < 0 || code > 255 {
			vm.badArgument(i+1, message.New("a number from 0 to 255", "eine Zahl von 0 bis 255"))
		}
		text[i] = byte(code)
	}
	return vm.pushString(string(text))
}

func (vm *VM) repeat(*lua.LState) int {
	s, count := vm.stringArg(1), max(vm.intArg(2), 0)
	vm.reserve(int(min(int64(len(s))*int64(count), maxString+1)))
	return vm.pushString(strings.Repeat(s, count))
}

// transformation makes a function that changes a copy of a string.
func (vm *VM) transformation(change func([]byte)) lua.LValue {
	return vm.function(func(*lua.LState) int {
		s := vm.stringArg(1)
		vm.spend(callCost + 2*len(s)/bytesPerInstruction)
		text := []byte(s)
		change(text)
		return vm.pushString(string(text))
	})
}

func changeCase(first, last byte) func([]byte) {
	return func(text []byte) {
		for i, c := range text {
			if first <= c && c <= last {
				text[i] ^= 'a' - 'A'
			}
		}
	}
}

func (vm *VM) find(l *lua.LState) int {
	m, from := vm.newMatcher(), vm.searchStart()
	vm.spend(len(m.pattern) / bytesPerInstruction)
	if lua.LVAsBool(l.Get(4)) || !strings.ContainsAny(m.pattern, "^$*+?.([%-") {
		start := vm.findPlain(m.subject, m.pattern, from)
		if start < 0 {
			return vm.push(lua.LNil)
		}
		return vm.pushInt(start+1) + vm.pushInt(start+len(m.pattern))
	}
	if m.anchor(); !m.search(from) {
		return vm.push(lua.LNil)
	}
	return vm.pushInt(m.start+1) + vm.pushInt(m.end) + vm.push(m.results()[:len(m.captures)]...)
}

// findPlain charges for each place where the first byte fits, and returns -1 for no match.
func (vm *VM) findPlain(subject, text string, from int) int {
	for ; text != ""; from++ {
		skipped := strings.IndexByte(subject[from:], text[0])
		if skipped < 0 {
			vm.spend((len(subject) - from) / bytesPerCopy)
			return -1
		}
		vm.spend(1 + (skipped+len(text))/bytesPerCopy)
		if from += skipped; strings.HasPrefix(subject[from:], text) {
			break
		}
	}
	return from
}

func (vm *VM) searchStart() int {
	subject := vm.stringArg(1)
	return min(max(position(subject, vm.optionalInt(3, 1))-1, 0), len(subject))
}

func (vm *VM) match(*lua.LState) int {
	m := vm.newMatcher()
	if m.anchor(); !m.search(vm.searchStart()) {
		return vm.push(lua.LNil)
	}
	return vm.push(m.results()...)
}

// gmatch keeps its position in an upvalue, so that the seal sees a kept iterator move, and its strings
// in two more, so that a census sees them.
func (vm *VM) gmatch(l *lua.LState) int {
	m := vm.newMatcher()
	return vm.push(l.NewClosure(func(l *lua.LState) int {
		cursor := lua.UpvalueIndex(1)
		if !m.search(int(lua.LVAsNumber(l.Get(cursor)))) {
			return 0
		}
		vm.beforeWritingUpvalue(vm.in.currentFrame.Fn.Upvalues[0])
		l.Replace(cursor, boxed(float64(m.resume())))
		return vm.push(m.results()...)
	}, boxed(0), lua.LString(m.subject), lua.LString(m.pattern)))
}

func (vm *VM) gsub(l *lua.LState) int {
	m, replacement := vm.newMatcher(), l.Get(3)
	if kind := replacement.Type(); kind != lua.LTTable && kind != lua.LTFunction {
		replacement = lua.LString(vm.stringArg(3))
	}
	limit := vm.optionalInt(4, len(m.subject)+1)
	if m.anchor(); m.anchored {
		limit = min(limit, 1)
	}
	result, copied, count := buffer{vm: vm}, 0, 0
	for from := 0; count < limit && m.search(from); from = m.resume() {
		result.add(m.subject[copied:m.start])
		m.replace(&result, replacement)
		copied = m.end
		count++
	}
	result.add(m.subject[copied:])
	return vm.pushString(result.text.String()) + vm.pushInt(count)
}

// replace adds what gsub puts in place of the current match.
func (m *matcher) replace(result *buffer, replacement lua.LValue) {
	vm := m.vm
	var value lua.LValue
	switch replacement := replacement.(type) {
	case lua.LString:
		m.expand(result, string(replacement))
		return
	case *lua.LTable:
		key := m.capture(0)
		vm.spend(lookupCost(replacement, key, "__index"))
		value = vm.index(replacement, key)
	default:
		value = vm.apply(replacement, m.results()...)
	}
	text, ok := vm.toText(value)
	switch {
	case ok:
		result.add(text)
	case lua.LVIsFalse(value):
		result.add(m.subject[m.start:m.end])
	default:
		vm.fail(message.New("`gsub` cannot put %s into a string", "`gsub` kann %s nicht in eine Zeichenkette einsetzen", kindOf(value)))
	}
}

// expand adds a template in which %0 is the match and %1 to %9 are its captures.
func (m *matcher) expand(result *buffer, template string) {
	for template != "" {
		plain, rest, _ := strings.Cut(template, "%")
		if result.add(plain); rest == "" {
			return
		}
		switch c := rest[0]; {
		case c == '0':
			result.add(m.subject[m.start:m.end])
		case isDigit(c):
			text, _ := m.vm.toText(m.capture(int(c - '1')))
			result.add(text)
		default:
			result.add(rest[:1])
		}
		template = rest[1:]
	}
}
