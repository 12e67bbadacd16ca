package statblock

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// pattern compiles a regular expression when it is first needed, so that other commands start no slower.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// Pieces of patterns.
const (
	signed = `[+-]? ?\d{1,6}`
	rolled = `\d{1,3}[dDwW][1-9]\d{0,2}`
	length = `(\d{1,4}(?:[.,]\d\d?)?)(?:[- ]1/2|½)?[- ]?(f(?:ee|oo)?t\b\.?|'|Fuß|m\b|Meter)`
)

// mask fills the inside of all brackets with underscores, so that a search of it finds only what stands
// outside them, at the same offsets. A bracket that is not closed soon is a misprint and hides nothing.
func mask(text string) string {
	const longest = 600
	type span struct{ start, end int }
	var (
		open   []int
		closed []span
	)
	for i := range len(text) {
		switch last := len(open) - 1; {
		case text[i] == '(' || text[i] == '[':
			open = append(open, i)
		case (text[i] == ')' || text[i] == ']') && last >= 0 && i-open[last] <= longest:
			for len(closed) > 0 && closed[len(closed)-1].start > open[last] {
				closed = closed[:len(closed)-1]
			}
			closed, open = append(closed, span{open[last], i}), open[:last]
		}
	}
	masked := []byte(text)
	for _, inside := range closed {
		masked[inside.start], masked[inside.end] = '(', ')'
		for i := inside.start + 1; i < inside.end; i++ {
			masked[i] = '_'
		}
	}
	return string(masked)
}

// items splits a list at the commas and semicolons outside brackets and numbers.
func items(list string) []string {
	masked := mask(list)
	var found []string
	start := 0
	for i := range len(masked) + 1 {
		if i == len(masked) || masked[i] == ';' || masked[i] == ',' && !isDecimalComma(masked, i) {
			if item := strings.TrimSpace(list[start:i]); strings.ContainsFunc(item, isAlphanumeric) {
				found = append(found, item)
			}
			start = i + 1
		}
	}
	return found
}

var conjunction = pattern(` (?:and|or|plus|und|oder|sowie) `)

// parts splits a list at its conjunctions as well.
func parts(list string) []string {
	var joined strings.Builder
	start := 0
	for _, at := range conjunction().FindAllStringIndex(mask(list), -1) {
		joined.WriteString(list[start:at[0]] + ";")
		start = at[1]
	}
	return items(joined.String() + list[start:])
}

func isDecimalComma(text string, at int) bool {
	return at > 0 && at+1 < len(text) && unicode.IsDigit(rune(text[at-1])) && unicode.IsDigit(rune(text[at+1]))
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// bracket splits a text around its first bracket.
func bracket(text string) (before, inside, after string) {
	masked := mask(text)
	open := strings.IndexByte(masked, '(')
	if open < 0 {
		return text, "", ""
	}
	before = strings.TrimSpace(text[:open])
	if size := strings.IndexByte(masked[open:], ')'); size >= 0 {
		return before, text[open+1 : open+size], strings.TrimSpace(text[open+size+1:])
	}
	return before, text[open+1:], ""
}

var leadingNumber = pattern(`^(` + signed + `)(?:\D|$)`)

// number reads the number that starts a text.
func number(text string) (n int, rest string, ok bool) {
	match := leadingNumber().FindStringSubmatch(text)
	if match == nil {
		return 0, text, false
	}
	return integer(match[1]), strings.TrimSpace(text[len(match[1]):]), true
}

// integer converts what the pattern signed has matched; nothing is 0.
func integer(digits string) int {
	n, _ := strconv.Atoi(strings.ReplaceAll(digits, " ", ""))
	return n
}

var anyLength = pattern(length)

// feet returns the first length in a text.
func feet(text string) (int, bool) {
	const metresInFoot = 0.3
	match := anyLength().FindStringSubmatch(text)
	if match == nil {
		return 0, false
	}
	amount, _ := strconv.ParseFloat(strings.Replace(match[1], ",", ".", 1), 64)
	if strings.EqualFold(match[2][:1], "m") {
		amount /= metresInFoot
	}
	return int(math.Round(amount)), true
}

func startsUpper(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(r)
}

// head returns at most the first bytes of a text, in whole characters.
func head(text string, size int) string {
	for size < len(text) && size > 0 && !utf8.RuneStart(text[size]) {
		size--
	}
	return text[:min(size, len(text))]
}

// tail returns about the last bytes of a text, in whole characters.
func tail(text string, size int) string {
	return text[len(head(text, max(0, len(text)-size))):]
}
