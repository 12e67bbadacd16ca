package sandbox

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
			m.vm.spend(i / slotsPerInstruction)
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
		m.vm.spend(len(class) / slotsPerInstruction)
		return inSet(class, c)
	default:
		return class[0] == c
	}
}

// inSet takes a set with its brackets.
func inSet(set string, c byte) bool {
	negated := set[1] == '^'
	if set = set[1 : len(set)-1]; negated {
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

// inClass takes the byte after a %. The classes are those of ASCII.
func inClass(name, c byte) bool {
	var found bool
	switch toLower(name) {
	case 'a':
		found = isLetter(c)
	case 'c':
		found = c < ' ' || c == 0x7f
	case 'd':
		found = isDigit(c)
	case 'l':
		found = isLetter(c) && c == toLower(c)
	case 'p':
		found = ' ' < c && c < 0x7f && !isLetter(c) && !isDigit(c)
	case 's':
		found = c == ' ' || '\t' <= c && c <= '\r'
	case 'u':
		found = c != toLower(c)
	case 'w':
		found = isLetter(c) || isDigit(c)
	case 'x':
		found = isDigit(c) || 'a' <= toLower(c) && toLower(c) <= 'f'
	case 'z':
		found = c == 0
	default:
		return name == c
	}
	return found == (name == toLower(name))
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return 'a' <= toLower(c) && toLower(c) <= 'z' }

func toLower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}
