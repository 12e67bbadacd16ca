package lang

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold returns the form in which names are compared: lower case, NFC, without invisible characters,
// and with ae, oe, ue and ss for ä, ö, ü and ß.
func Fold(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(name)
	}
	return umlauts.Replace(norm.NFC.String(strings.Map(foldCase, norm.NFD.String(name))))
}

var umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "ß", "ss")

// foldCase goes by way of the upper case, which joins letters with two lower forms, such as σ and ς.
func foldCase(r rune) rune {
	switch {
	case isInvisible(r):
		return -1
	case unicode.Is(unicode.Zs, r):
		return ' '
	}
	return unicode.ToLower(unicode.ToUpper(r))
}

// QuoteName returns a name as a script must write it: bare where that is safe in any position, else in quotes.
func QuoteName(name string) string {
	if unit, _ := unitAt(name); IsWord(name) && !isKeyword(Fold(name)) && unit == "" {
		return name
	}
	return QuoteText(name)
}

// IsWord reports whether a text reads as one bare word, and not as a number or as dice.
func IsWord(text string) bool {
	s := scanner{src: NewSource("", text)}
	t := s.scan()
	return t.kind == wordToken && t.Excerpt() == text
}

func isInvisible(r rune) bool { return r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r) }

func startsWord(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return r == '_' || unicode.IsLetter(r)
}

func isWordRune(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || r >= utf8.RuneSelf && unicode.IsMark(r)
}

// continuesWord reports whether a word before the text would run on into it.
func continuesWord(text string) bool {
	r, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(text, isInvisible))
	return isWordRune(r)
}

// wordLength measures the letters, digits and underscores that start a text, with invisible characters between them.
func wordLength(text string) int {
	length := 0
	for offset, r := range text {
		switch {
		case isWordRune(r):
			length = offset + utf8.RuneLen(r)
		case !isInvisible(r):
			return length
		}
	}
	return length
}
