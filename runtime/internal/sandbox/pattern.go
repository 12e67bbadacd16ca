package sandbox

import (
	"slices"
	"strings"
	"unicode"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

const (
	maxCaptures     = 32
	maxPatternDepth = 200
	noMatch         = -1
)

// matcher matches a Lua pattern by backtracking, and charges each step to the budget.
type matcher struct {
	budget           *Budget
	subject, pattern string
	anchored         bool
	start, end       int // of the last match
	captures         []capture
	depth            int
}

type capture struct{ start, end int }

// The end of a capture that has none.
const unfinished, positionOnly = -1, -2

// anchor gives a leading ^ its meaning, which it does not have in gmatch.
func (m *matcher) anchor() { m.pattern, m.anchored = strings.CutPrefix(m.pattern, "^") }

func (m *matcher) search(from int) bool {
	for m.start = from; m.start <= len(m.subject); m.start++ {
		m.captures, m.depth = m.captures[:0], 0
		if m.end = m.match(m.start, m.pattern); m.end != noMatch || m.anchored {
			return m.end != noMatch
		}
	}
	return false
}

// resume is where the next search begins.
func (m *matcher) resume() int { return max(m.end, m.start+1) }

// match returns where the match of pattern that begins at pos ends.
func (m *matcher) match(pos int, pattern string) int {
	if m.depth++; m.depth > maxPatternDepth {
		m.malformed("it is too complex", "Es ist zu verwickelt")
	}
	for pos != noMatch && pattern != "" {
		m.budget.spend(1)
		pos, pattern = m.step(pos, pattern)
	}
	m.depth--
	return pos
}

// step matches the first item, and returns what is left to match. An item that may have to backtrack
// matches the rest itself.
func (m *matcher) step(pos int, pattern string) (int, string) {
	switch {
	case strings.HasPrefix(pattern, "()"):
		return m.open(capture{pos, positionOnly}, pattern[2:]), ""
	case pattern[0] == '(':
		return m.open(capture{pos, unfinished}, pattern[1:]), ""
	case pattern[0] == ')':
		return m.close(pos, pattern[1:]), ""
	case pattern == "$" && pos < len(m.subject):
		return noMatch, ""
	case pattern == "$":
		return pos, ""
	case strings.HasPrefix(pattern, "%b"):
		return m.balanced(pos, pattern[2:])
	case strings.HasPrefix(pattern, "%f"):
		return m.frontier(pos, pattern[2:])
	case len(pattern) > 1 && pattern[0] == '%' && isDigit(pattern[1]):
		return m.backReference(pos, int(pattern[1])-'1'), pattern[2:]
	}
	return m.repetition(pos, pattern)
}

func (m *matcher) repetition(pos int, pattern string) (int, string) {
	class, rest := m.cutClass(pattern)
	switch {
	case strings.HasPrefix(rest, "?"):
		return m.longest(class, pos, 0, 1, rest[1:]), ""
	case strings.HasPrefix(rest, "*"):
		return m.longest(class, pos, 0, len(m.subject), rest[1:]), ""
	case strings.HasPrefix(rest, "+"):
		return m.longest(class, pos, 1, len(m.subject), rest[1:]), ""
	case strings.HasPrefix(rest, "-"):
		return m.shortest(class, pos, rest[1:]), ""
	case m.accepts(class, pos):
		return pos + 1, rest
	}
	return noMatch, ""
}

func (m *matcher) longest(class string, pos, least, most int, rest string) int {
	n := 0
	for n < most && m.accepts(class, pos+n) {
		m.budget.spend(1)
		n++
	}
	for ; n >= least; n-- {
		if end := m.match(pos+n, rest); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *matcher) shortest(class string, pos int, rest string) int {
	for ; ; pos++ {
		if end := m.match(pos, rest); end != noMatch || !m.accepts(class, pos) {
			return end
		}
	}
}

func (m *matcher) open(c capture, rest string) int {
	if len(m.captures) == maxCaptures {
		m.malformed("it has more than 32 captures", "Es hat mehr als 32 Gruppen")
	}
	m.captures = append(m.captures, c)
	end := m.match(c.start, rest)
	if end == noMatch {
		m.captures = m.captures[:len(m.captures)-1]
	}
	return end
}

func (m *matcher) close(pos int, rest string) int {
	for i, c := range slices.Backward(m.captures) {
		if c.end == unfinished {
			m.captures[i].end = pos
			end := m.match(pos, rest)
			if end == noMatch {
				m.captures[i].end = unfinished
			}
			return end
		}
	}
	m.malformed("a `)` has no `(`", "Zu einer `)` fehlt die `(`")
	return noMatch
}

func (m *matcher) balanced(pos int, pattern string) (int, string) {
	if len(pattern) < 2 {
		m.malformed("`%b` needs two characters", "`%b` braucht zwei Zeichen")
	}
	if !strings.HasPrefix(m.subject[pos:], pattern[:1]) {
		return noMatch, ""
	}
	depth := 1
	for pos++; pos < len(m.subject); pos++ {
		m.budget.spend(1)
		switch m.subject[pos] {
		case pattern[1]:
			if depth--; depth == 0 {
				return pos + 1, pattern[2:]
			}
		case pattern[0]:
			depth++
		}
	}
	return noMatch, ""
}

func (m *matcher) frontier(pos int, pattern string) (int, string) {
	if !strings.HasPrefix(pattern, "[") {
		m.malformed("`%f` needs a `[`", "`%f` braucht eine `[`")
	}
	set, rest := m.cutClass(pattern)
	var before, after byte
	if pos > 0 {
		before = m.subject[pos-1]
	}
	if pos < len(m.subject) {
		after = m.subject[pos]
	}
	if inSet(set, before) || !inSet(set, after) {
		return noMatch, ""
	}
	return pos, rest
}

func (m *matcher) backReference(pos, index int) int {
	m.checkCapture(index)
	text, ok := m.capture(index).(lua.LString)
	m.budget.spend(callCost + len(text)/bytesPerCopy)
	if !ok || !strings.HasPrefix(m.subject[pos:], string(text)) {
		return noMatch
	}
	return pos + len(text)
}

func (m *matcher) checkCapture(index int) {
	switch {
	case index < 0 || index >= len(m.captures):
		m.malformed("it lacks a capture that is referred to", "Ihm fehlt eine Gruppe, auf die verwiesen wird")
	case m.captures[index].end == unfinished:
		m.malformed("a `(` is not closed", "Eine `(` wird nicht geschlossen")
	}
}

// capture returns one of the last match. Without any, the first is the whole match.
func (m *matcher) capture(index int) lua.LValue {
	if index == 0 && len(m.captures) == 0 {
		return m.budget.piece(m.subject, m.subject[m.start:m.end])
	}
	m.checkCapture(index)
	c := m.captures[index]
	if c.end == positionOnly {
		return lua.LNumber(c.start + 1)
	}
	return m.budget.piece(m.subject, m.subject[c.start:c.end])
}

func (m *matcher) results() []lua.LValue {
	values := make([]lua.LValue, max(len(m.captures), 1))
	for i := range values {
		values[i] = m.capture(i)
	}
	return values
}

func (m *matcher) malformed(english, german string) {
	m.budget.in.fail(message.New("the pattern %s is not valid: %s", "das Muster %s ist ungültig: %s",
		quote(lua.LString(m.pattern)), message.Text{En: english, De: german}))
}

// cutClass splits off the item that stands for one byte: a literal, a dot, an escape or a set.
func (m *matcher) cutClass(pattern string) (class, rest string) {
	end := 1
	switch pattern[0] {
	case '%':
		if end = 2; len(pattern) < end {
			m.malformed("it ends with `%`", "Es endet mit `%`")
		}
	case '[':
		end = m.setLength(pattern)
	}
	return pattern[:end], pattern[end:]
}

func (m *matcher) setLength(pattern string) int {
	first := 1
	if len(pattern) > 1 && pattern[1] == '^' {
		first++
	}
	for i := first; i < len(pattern); i++ {
		switch {
		case pattern[i] == '%':
			i++
		case pattern[i] == ']' && i > first:
			m.budget.spend(i / slotsPerInstruction)
			return i + 1
		}
	}
	m.malformed("a `[` is not closed", "Eine `[` wird nicht geschlossen")
	return 0
}

// accepts reports whether the subject has a byte of the class at pos.
func (m *matcher) accepts(class string, pos int) bool {
	if pos >= len(m.subject) {
		return false
	}
	switch c := m.subject[pos]; class[0] {
	case '.':
		return true
	case '%':
		return inClass(class[1], c)
	case '[':
		m.budget.spend(len(class) / slotsPerInstruction)
		return inSet(class, c)
	default:
		return class[0] == c
	}
}

// inSet takes a set with its brackets.
func inSet(set string, c byte) bool {
	negated := set[1] == '^'
	set = set[1 : len(set)-1]
	if negated {
		set = set[1:]
	}
	for set != "" {
		var found bool
		switch {
		case set[0] == '%' && len(set) > 1:
			found, set = inClass(set[1], c), set[2:]
		case len(set) > 2 && set[1] == '-':
			found, set = set[0] <= c && c <= set[2], set[3:]
		default:
			found, set = set[0] == c, set[1:]
		}
		if found {
			return !negated
		}
	}
	return negated
}

// classes has the test of each class, such as %a, for a byte of ASCII.
var classes = [256]func(rune) bool{
	'a': unicode.IsLetter, 'c': unicode.IsControl, 'd': unicode.IsDigit, 'l': unicode.IsLower, 's': unicode.IsSpace, 'u': unicode.IsUpper,
	'p': func(c rune) bool { return unicode.IsPunct(c) || unicode.IsSymbol(c) },
	'w': func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) },
	'x': func(c rune) bool { return unicode.Is(unicode.ASCII_Hex_Digit, c) },
	'z': func(c rune) bool { return c == 0 },
}

// inClass takes the byte after a %. A capital letter negates its class, and any other byte stands for itself.
func inClass(name, c byte) bool {
	const small = 'a' - 'A'
	if test := classes[name|small]; test != nil {
		return (c <= unicode.MaxASCII && test(rune(c))) == (name&small != 0)
	}
	return name == c
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
