package sandbox

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// stringLib is Lua's library `string`.
type stringLib struct{ *tables }

func (sl stringLib) library() library {
	return library{
		"byte": func(*lua.LState) int {
			first := sl.optionalInt(2, 1)
			s := substring(sl.stringArg(1), first, sl.optionalInt(3, first))
			sl.reserveResults(len(s))
			for i := range len(s) {
				sl.pushInt(int(s[i]))
			}
			return len(s)
		},
		"char": func(l *lua.LState) int {
			text := make([]byte, l.GetTop())
			for i := range text {
				code := sl.intArg(i + 1)
				sl.rejectIf(code < 0 || code > 255, i+1, "a number from 0 to 255", "eine Zahl von 0 bis 255")
				text[i] = byte(code)
			}
			return sl.pushString(string(text))
		},
		"find":   sl.find,
		"format": sl.format,
		"gmatch": sl.gmatch,
		"gsub":   sl.gsub,
		"len":    func(*lua.LState) int { return sl.pushInt(len(sl.stringArg(1))) },
		"lower":  sl.transformation(changeCase('A', 'Z')),
		"match": func(*lua.LState) int {
			m := sl.newMatcher()
			m.anchor()
			if !m.search(sl.searchStart()) {
				return sl.push(lua.LNil)
			}
			return sl.push(m.results()...)
		},
		"rep": func(*lua.LState) int {
			s, count := sl.stringArg(1), max(sl.intArg(2), 0)
			sl.reserve(int(min(int64(len(s))*int64(count), maxString+1)))
			return sl.pushString(strings.Repeat(s, count))
		},
		"reverse": sl.transformation(slices.Reverse),
		"sub": func(*lua.LState) int {
			s := sl.stringArg(1)
			return sl.push(sl.piece(s, substring(s, sl.intArg(2), sl.optionalInt(3, -1))))
		},
		"upper": sl.transformation(changeCase('a', 'z')),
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

// transformation makes a function that changes a copy of a string.
func (sl stringLib) transformation(change func([]byte)) lua.LValue {
	return sl.L.NewFunction(func(*lua.LState) int {
		s := sl.stringArg(1)
		sl.spend(callCost + 2*len(s)/bytesPerInstruction)
		text := []byte(s)
		change(text)
		return sl.pushString(string(text))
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

func (sl stringLib) find(l *lua.LState) int {
	m, from := sl.newMatcher(), sl.searchStart()
	sl.spend(len(m.pattern) / bytesPerInstruction)
	if lua.LVAsBool(l.Get(4)) || !strings.ContainsAny(m.pattern, "^$*+?.([%-") {
		start := sl.findPlain(m.subject, m.pattern, from)
		if start < 0 {
			return sl.push(lua.LNil)
		}
		return sl.pushInt(start+1) + sl.pushInt(start+len(m.pattern))
	}
	m.anchor()
	if !m.search(from) {
		return sl.push(lua.LNil)
	}
	return sl.pushInt(m.start+1) + sl.pushInt(m.end) + sl.push(m.results()[:len(m.captures)]...)
}

// findPlain charges for each place where the first byte fits, and returns -1 for no match.
func (b *Budget) findPlain(subject, text string, from int) int {
	for ; text != ""; from++ {
		skipped := strings.IndexByte(subject[from:], text[0])
		if skipped < 0 {
			b.spend((len(subject) - from) / bytesPerCopy)
			return -1
		}
		b.spend(1 + (skipped+len(text))/bytesPerCopy)
		if from += skipped; strings.HasPrefix(subject[from:], text) {
			break
		}
	}
	return from
}

func (sl stringLib) newMatcher() *matcher {
	sl.spend(2 * callCost)
	return &matcher{budget: sl.Budget, subject: sl.stringArg(1), pattern: sl.stringArg(2)}
}

func (sl stringLib) searchStart() int {
	subject := sl.stringArg(1)
	return min(max(position(subject, sl.optionalInt(3, 1))-1, 0), len(subject))
}

// gmatch keeps its position in an upvalue, so that the seal sees a kept iterator move, and its strings
// in two more, so that a census sees them.
func (sl stringLib) gmatch(l *lua.LState) int {
	m := sl.newMatcher()
	return sl.push(l.NewClosure(func(l *lua.LState) int {
		cursor := lua.UpvalueIndex(1)
		if !m.search(int(lua.LVAsNumber(l.Get(cursor)))) {
			return 0
		}
		sl.barrier.beforeWritingUpvalue(sl.in.currentFrame.Fn.Upvalues[0])
		l.Replace(cursor, boxed(float64(m.resume())))
		return sl.push(m.results()...)
	}, boxed(0), lua.LString(m.subject), lua.LString(m.pattern)))
}

func (sl stringLib) gsub(l *lua.LState) int {
	m, replacement := sl.newMatcher(), l.Get(3)
	if kind := replacement.Type(); kind != lua.LTTable && kind != lua.LTFunction {
		replacement = lua.LString(sl.stringArg(3))
	}
	limit := sl.optionalInt(4, len(m.subject)+1)
	m.anchor()
	if m.anchored {
		limit = min(limit, 1)
	}
	result, copied, count := buffer{budget: sl.Budget}, 0, 0
	for from := 0; count < limit && m.search(from); from = m.resume() {
		result.add(m.subject[copied:m.start])
		sl.replace(m, &result, replacement)
		copied = m.end
		count++
	}
	result.add(m.subject[copied:])
	return sl.pushString(result.text.String()) + sl.pushInt(count)
}

// replace adds what gsub puts in place of the current match.
func (sl stringLib) replace(m *matcher, result *buffer, replacement lua.LValue) {
	var value lua.LValue
	switch replacement := replacement.(type) {
	case lua.LString:
		m.expand(result, string(replacement))
		return
	case *lua.LTable:
		key := m.capture(0)
		sl.spend(lookupCost(replacement, key, "__index"))
		value = sl.index(replacement, key)
	default:
		value = sl.apply(replacement, m.results()...)
	}
	text, ok := sl.toText(value)
	switch {
	case ok:
		result.add(text)
	case lua.LVIsFalse(value):
		result.add(m.subject[m.start:m.end])
	default:
		sl.in.fail(message.New("`gsub` cannot put %s into a string", "`gsub` kann %s nicht in eine Zeichenkette einsetzen", kindOf(value)))
	}
}

// expand adds a template in which %0 is the match and %1 to %9 are its captures.
func (m *matcher) expand(result *buffer, template string) {
	for template != "" {
		plain, rest, _ := strings.Cut(template, "%")
		result.add(plain)
		if rest == "" {
			return
		}
		switch c := rest[0]; {
		case c == '0':
			result.add(m.subject[m.start:m.end])
		case isDigit(c):
			text, _ := m.budget.toText(m.capture(int(c - '1')))
			result.add(text)
		default:
			result.add(rest[:1])
		}
		template = rest[1:]
	}
}
