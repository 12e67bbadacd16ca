package notation

import (
	"cmp"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// Scan reads the longest dice term at the start of text, in any case, and returns its length in bytes, or 0 if
// there is none. Dice that cannot be thrown give their length and an error, which is a message.Text.
//
// Scan leaves to the caller what belongs to an expression: a multiplier (x3), != and ==, a comparison after a
// single die (d20>10) and one with other dice (2d6>1d8). It does not look whether the word goes on after the term.
func Scan(text string) (term Term, length int, err error) {
	s := scanner{text: text}
	if !s.dice() {
		return Term{}, 0, nil
	}
	for more := true; more; {
		more = s.modifier() || s.success() || s.failure()
	}
	if s.err == nil {
		s.err = s.term.check()
	}
	return s.term, s.at, s.err
}

// scanner is a position in the text and the term so far. A method that reports false has consumed nothing.
type scanner struct {
	text string
	at   int
	term Term
	err  error
}

func (s *scanner) dice() bool {
	start := s.at
	s.term.Count = s.numberOr(1)
	if s.accept("d", "w") != "" && s.sides() {
		return true
	}
	s.at = start
	return false
}

func (s *scanner) sides() (found bool) {
	switch s.accept("%", "f") {
	case "%":
		s.term.Sides = 100
	case "f":
		s.term.Sides, s.term.Fudge = 3, true
	default:
		s.term.Sides, found = s.number()
		return found
	}
	return true
}

func (s *scanner) modifier() bool {
	word, kind := s.modifierWord()
	m := Modifier{Kind: kind}
	complete := true
	switch {
	case word == "":
		return false
	case kind == AtLeast || kind == AtMost:
		m.N, complete = s.signedNumber()
	case word == "d":
		m.N, complete = s.number()
	case word[0] == 'k' || word[0] == 'd':
		m.N = s.numberOr(1)
	default:
		if m.When = s.condition(); !m.When.IsSet() {
			m.When = s.term.defaultCondition(kind)
		}
	}
	if !complete {
		s.err = message.New("%[1]q after dice needs a number, as in 4d6%[1]s2",
			"%[1]q nach Würfeln braucht eine Zahl, etwa 4W6%[1]s2", word)
	}
	if len(s.term.Modifiers) <= maxModifiers {
		s.term.Modifiers = append(s.term.Modifiers, m)
	}
	return true
}

// otherSpellings are the words of modifiers that are not their Kind's own.
var otherSpellings = map[string]Kind{"k": KeepHighest, "d": DropLowest, "rr": Reroll, "e": Explode, "mi": AtLeast, "ma": AtMost}

func (s *scanner) modifierWord() (string, Kind) {
	word := s.accept("kh", "kl", "k", "dh", "dl", "d", "ro", "rr", "r", "e", "min", "mi", "max", "ma")
	if word == "" {
		for len(word) < len(Compound) && s.exclamationMark() {
			word += "!"
		}
		if word == "!" {
			word += s.accept("o")
		}
	}
	return word, cmp.Or(otherSpellings[word], Kind(word))
}

// exclamationMark accepts an exclamation mark, unless it begins the operator !=.
func (s *scanner) exclamationMark() bool {
	rest := s.text[s.at:]
	if strings.HasPrefix(rest, "!=") && !strings.HasPrefix(rest, "!==") {
		return false
	}
	return s.accept("!") != ""
}

func (s *scanner) success() bool {
	if s.term.Count == 1 || s.term.Success.IsSet() {
		return false
	}
	s.term.Success = s.comparison(0)
	return s.term.Success.IsSet()
}

func (s *scanner) failure() bool {
	start := s.at
	if s.term.Failure.IsSet() || s.accept("f") == "" {
		return false
	}
	if s.term.Failure = s.condition(); !s.term.Failure.IsSet() {
		s.at = start
	}
	return s.at > start
}

// condition reads what may follow a modifier. The d1 of 4d6r<2d1 drops a die, but the d8 of 2d6!>1d8 would
// leave none, so that one is a die.
func (s *scanner) condition() Condition {
	if value, found := s.number(); found {
		return Condition{"=", value}
	}
	return s.comparison(s.term.Count)
}

// comparison reads an operator and a whole number, unless that number begins a fraction, or dice of at least
// fewestSides sides.
func (s *scanner) comparison(fewestSides int) Condition {
	start := s.at
	if op := s.accept("<=", ">=", "<", ">", "="); op != "" {
		if value, found := s.signedNumber(); found && !s.beforeFraction() && !s.beforeDie(fewestSides) {
			return Condition{op, value}
		}
	}
	s.at = start
	return Condition{}
}

func (s *scanner) beforeFraction() bool {
	rest := s.text[s.at:]
	return len(rest) > 1 && rest[0] == '.' && isDigit(rest[1])
}

func (s *scanner) beforeDie(fewestSides int) bool {
	ahead := scanner{text: s.text, at: s.at}
	return ahead.dice() && (ahead.term.Fudge || ahead.term.Sides >= fewestSides)
}

// accept consumes and returns the first of the lower-case words that comes next, or returns "".
func (s *scanner) accept(words ...string) string {
	for _, word := range words {
		if end := s.at + len(word); end <= len(s.text) && strings.EqualFold(s.text[s.at:end], word) {
			s.at = end
			return word
		}
	}
	return ""
}

// number reads digits. All numbers past maxNumber read as maxNumber+1, which check refuses.
func (s *scanner) number() (int, bool) {
	start, value := s.at, int64(0)
	for ; s.at < len(s.text) && isDigit(s.text[s.at]); s.at++ {
		value = min(value*10+int64(s.text[s.at]-'0'), maxNumber+1)
	}
	return int(value), s.at > start
}

func (s *scanner) numberOr(fallback int) int {
	if value, found := s.number(); found {
		return value
	}
	return fallback
}

func (s *scanner) signedNumber() (int, bool) {
	start := s.at
	if s.accept("-", "−", "–") == "" {
		return s.number()
	}
	value, found := s.number()
	if !found {
		s.at = start
	}
	return -value, found
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
