package lang

import (
	"errors"
	"math/big"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/lang/notation"
)

func startsDigit(text string) bool { return text != "" && text[0] >= '0' && text[0] <= '9' }

func digitsLength(text string) int { return len(text) - len(strings.TrimLeft(text, "0123456789")) }

// startsMultiplier reports whether a text starts with the x of 2d6x3, 2d6x1d4 or 2d6x(1+2), not with a word.
func startsMultiplier(text string) bool {
	if text == "" || text[0] != 'x' && text[0] != 'X' {
		return false
	}
	if !continuesWord(text[1:]) || startsDigit(text[1:]) {
		return true
	}
	_, length, _ := notation.Scan(text[1:])
	return length > 0
}

// endsLiteral reports whether a number or dice may end before a text.
func endsLiteral(text string) bool { return !continuesWord(text) || startsMultiplier(text) }

// atMultiplier finds an x that cannot be a name. One between spaces is left to the grammar.
func (s *scanner) atMultiplier() bool {
	rest := s.rest()
	if s.previous.kind != literalToken && !s.previous.is(")") || !startsMultiplier(rest) {
		return false
	}
	gap := s.src.Text[s.previous.End:s.offset]
	return gap == "" || s.previous.isDice() && rest[0] == 'x' && startsDigit(rest[1:]) && !strings.Contains(gap, "\n")
}

// dice scans a word that reads wholly as dice, with its label.
func (s *scanner) dice() (token, bool) {
	rest := s.rest()
	term, length, err := notation.Scan(rest)
	if length == 0 || !endsLiteral(rest[length:]) {
		return token{}, false
	}
	dice := &Dice{Span: s.advance(length), Term: term}
	if err != nil {
		problem := message.Verbatim(err.Error())
		errors.As(err, &problem)
		return broken(&Error{Span: dice.Span, Message: problem}), true
	}
	if gap := spaceLength(s.rest()); strings.HasPrefix(s.rest()[gap:], "[") {
		s.advance(gap)
		bracket := s.advance(1)
		if dice.Label = s.label(); dice.Label == "" {
			return broken(Errorf(bracket, "brackets after dice must hold a label, and close on the same line",
				"Klammern nach Würfeln müssen eine Bezeichnung enthalten und in derselben Zeile schließen").
				WithHint(usageHint("1d6 [fire]", "1W6 [Feuer]"))), true
		}
		dice.End = s.offset
	}
	return token{Span: dice.Span, kind: literalToken, value: dice}, true
}

// label scans up to and with the closing bracket; without one it returns "".
func (s *scanner) label() string {
	rest := s.rest()
	end := strings.IndexAny(rest, "[]\n")
	if end < 0 || rest[end] != ']' {
		return ""
	}
	s.advance(end + 1)
	return strings.TrimFunc(rest[:end], isSpace)
}

// number scans a number with its unit, if it has one.
func (s *scanner) number() token {
	rest := s.rest()
	length := s.numeralLength()
	unit, unitLength := unitAt(rest[length:])
	if unit == "" && !endsLiteral(rest[length:]) && !startsTimes(rest[length:]) {
		span := s.advance(length + wordLength(rest[length:]))
		return broken(Errorf(span, "`%s` is neither a number nor dice", "`%s` ist weder eine Zahl noch ein Würfelausdruck", span.shortExcerpt()).
			WithHint(message.New("Dice look like 2d6 or 4d6kh3. A name that starts with a digit goes in quotes.",
				"Würfel sehen aus wie 2W6 oder 4W6kh3. Ein Name, der mit einer Ziffer beginnt, steht in Anführungszeichen.")))
	}
	number := &Number{Span: s.advance(length + unitLength), Value: exactValue(rest[:length]), Unit: unit}
	if number.Value == nil {
		return broken(Errorf(number.Span, "this number needs more than the limit of 4,096 bits",
			"diese Zahl braucht mehr als die Grenze von 4.096 Bit"))
	}
	return token{Span: number.Span, kind: literalToken, value: number}
}

// numeralLength measures digits with their decimals. Those follow a comma only before a unit, outside brackets.
func (s *scanner) numeralLength() int {
	rest := s.rest()
	whole := digitsLength(rest)
	if whole == len(rest) || !startsDigit(rest[whole+1:]) {
		return whole
	}
	length := whole + 1 + digitsLength(rest[whole+1:])
	if rest[whole] == '.' {
		return length
	}
	if unit, _ := unitAt(rest[length:]); rest[whole] == ',' && unit != "" && s.brackets == 0 {
		return length
	}
	return whole
}

// unitAt returns the unit of length that starts a text, or "", and its bytes with the spaces before it.
func unitAt(text string) (unit string, length int) {
	const longerThanAnyUnit = 16
	start := spaceLength(text)
	if !startsWord(text[start:]) {
		return "", 0
	}
	length = start + wordLength(text[start:min(start+longerThanAnyUnit, len(text))])
	word := Fold(text[start:length])
	switch word {
	case "ft", "feet", "foot", "fuss":
		unit = "ft"
	case "m", "meter", "meters", "metern", "metre", "metres":
		unit = "m"
	default:
		return "", 0
	}
	after, dotted := strings.CutPrefix(text[length:], ".")
	switch {
	case dotted && startsWord(after):
		return "", 0 // M.attack
	case dotted && word == "ft":
		length++
	}
	return unit, length
}

// exactValue reads a decimal numeral. It returns nil for one past the limit.
func exactValue(numeral string) *big.Rat {
	if small, err := strconv.ParseInt(numeral, 10, 64); err == nil {
		return new(big.Rat).SetInt64(small)
	}
	if len(numeral) > 2*maxNumberBits {
		return nil
	}
	value, ok := new(big.Rat).SetString(strings.Replace(numeral, ",", ".", 1))
	if !ok || max(value.Num().BitLen(), value.Denom().BitLen()) > maxNumberBits {
		return nil
	}
	return value
}
