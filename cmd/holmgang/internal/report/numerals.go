package report

import (
	"math"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// numerals writes numbers and words in one language.
type numerals struct{ language message.Language }

func (n numerals) say(english, german string, args ...any) string {
	return message.New(english, german, args...).In(n.language)
}

// fixed writes a number with so many decimals, its thousands set apart.
func (n numerals) fixed(number float64, decimals int) string {
	digits := strconv.FormatFloat(math.Abs(number), 'f', decimals, 64)
	text, fraction, _ := strings.Cut(digits, ".")
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + n.say(",", ".") + text[i:]
	}
	if fraction != "" {
		text += n.say(".", ",") + fraction
	}
	if number < 0 && strings.Trim(digits, "0.") != "" {
		return "−" + text
	}
	return text
}

func (n numerals) count(number int64) string { return n.fixed(float64(number), 0) }

// mean keeps about three digits.
func (n numerals) mean(number float64) string {
	switch size := math.Abs(number); {
	case size >= 10:
		return n.fixed(number, 1)
	case size >= 0.1 || size == 0:
		return n.fixed(number, 2)
	default:
		return n.fixed(number, 4)
	}
}

// percent never rounds the rare to never, nor the usual to always.
func (n numerals) percent(chance float64) string {
	const least = 0.0005
	text := n.fixed(100*chance, 1)
	if chance > 0 && chance < least {
		text = "<" + n.fixed(0.1, 1)
	} else if chance < 1 && chance >= 1-least {
		text = ">" + n.fixed(99.9, 1)
	}
	return text + n.percentSign()
}

func (n numerals) percentSign() string { return n.say("%%", "\u00a0%%") }

// quantity returns how to write a chance, or else a mean.
func (n numerals) quantity(chance bool) func(float64) string {
	if chance {
		return n.percent
	}
	return n.mean
}
