package report

import (
	"math"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/lang/message"
)

// numerals writes numbers and words in one language.
type numerals struct{ message.Language }

// typeset gives a number a true minus, and keeps its unit on its line.
func (n numerals) typeset(number message.Text) string {
	return strings.NewReplacer("-", "−", " ", "\u00a0").Replace(number.In(n.Language))
}

func (n numerals) fixed(number float64, decimals int) string {
	return n.typeset(numeral.Fixed(number, decimals))
}

func (n numerals) count(number int64) string { return n.typeset(numeral.Count(number)) }

func (n numerals) mean(number float64) string { return n.fixed(number, decimalsOf(number)) }

// decimalsOf keeps about three digits of a mean.
func decimalsOf(number float64) int {
	switch size := math.Abs(number); {
	case size >= 10:
		return 1
	case size >= 0.1 || size == 0:
		return 2
	default:
		return 4
	}
}

func (n numerals) percent(chance float64) string { return n.typeset(numeral.Percent(chance)) }

func (n numerals) percentSign() string { return n.Say("%%", "\u00a0%%") }

// quantity returns how to write a chance, or else a mean.
func (n numerals) quantity(chance bool) func(float64) string {
	if chance {
		return n.percent
	}
	return n.mean
}
