// Package numeral writes numbers for reading, with the marks of a language. Its functions are pure. Start at Fixed.
package numeral

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// Fixed writes a number with so many decimals.
func Fixed(number float64, decimals int) message.Text {
	return Marked(strconv.FormatFloat(number, 'f', decimals, 64))
}

// Count writes a whole number.
func Count(number int64) message.Text { return Marked(strconv.FormatInt(number, 10)) }

// Marked takes a number as Go formats it, sets its thousands apart, and drops the sign of a zero.
func Marked(plain string) message.Text {
	digits, negative := strings.CutPrefix(plain, "-")
	whole, _, _ := strings.Cut(digits, ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	if negative && strings.Trim(digits, "0.") != "" {
		digits = "-" + digits
	}
	return message.Text{En: digits, De: strings.NewReplacer(".", ",", ",", ".").Replace(digits)}
}

// Percent writes a chance with one decimal.
func Percent(chance float64) message.Text {
	return percent(strconv.FormatFloat(100*chance, 'f', 1, 64), 0 < chance && chance < 1)
}

// ExactPercent writes a chance with two decimals, or with none if it is 0 or 1.
func ExactPercent(chance *big.Rat) message.Text {
	hundredths := new(big.Rat).Mul(chance, big.NewRat(100, 1))
	if chance.IsInt() {
		return percent(hundredths.RatString(), false)
	}
	return percent(hundredths.FloatString(2), true)
}

// percent never shows what is uncertain as never or always.
func percent(plain string, uncertain bool) message.Text {
	bound := ""
	switch whole, decimals, _ := strings.Cut(plain, "."); {
	case uncertain && strings.Trim(plain, "0.") == "":
		bound, plain = "<", plain[:len(plain)-1]+"1"
	case uncertain && whole == "100":
		bound, plain = ">", "99."+strings.Repeat("9", len(decimals))
	}
	return message.New("%s%s%%", "%s%s %%", bound, Marked(plain))
}

// Outward rounds the ends of an interval away from each other, so that what is printed still holds all of it.
func Outward(low, high float64, decimals int) (_, _ float64) {
	const noise = 1e-9 // of binary fractions, which must not cost a digit
	scale := math.Pow10(decimals)
	return math.Floor(float64(low*scale)+noise) / scale, math.Ceil(float64(high*scale)-noise) / scale
}

// RoundStep returns the least of 1, 2 and 5 times a power of ten that is at least so much.
func RoundStep(least float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= least {
			return factor * power
		}
	}
	return 10 * power
}
