// Package symbolic computes with rolls whose totals are left open. It keeps sums of them as linear forms, and counts
// the ways to meet what has been decided about those. It knows no dice, no Lua and no state. Start at Region.Split.
package symbolic

import "slices"

// These bounds keep every Number exact as a float64, which is how Lua would hold it.
const (
	// MaxTotal is the largest size of a roll's total.
	MaxTotal    = 1 << 24
	maxFactor   = 1 << 12
	maxConstant = 1 << 40
)

// Number is a whole number plus multiples of some rolls. It never changes. The zero value is 0.
type Number struct {
	constant int64
	terms    terms
}

// terms are in the order of their rolls, and have no factor 0.
type terms []term

type term struct {
	roll   int
	factor int64
}

// OfRoll returns the total of a Region's roll, counted from 0.
func OfRoll(roll int) Number { return Number{terms: terms{{roll, 1}}} }

// OfFloat returns a constant, and reports whether it is whole and small enough.
func OfFloat(f float64) (Number, bool) {
	if !(f >= -maxConstant && f <= maxConstant) || f != float64(int64(f)) {
		return Number{}, false
	}
	return Number{constant: int64(f)}, true
}

// Constant returns its value, if no roll is part of it.
func (n Number) Constant() (value int64, ok bool) { return n.constant, len(n.terms) == 0 }

// Plus returns n + factor * other, unless that is too large.
func (n Number) Plus(factor int64, other Number) (sum Number, ok bool) {
	if size(factor) > maxFactor {
		return sum, false
	}
	sum = Number{constant: n.constant + factor*other.constant, terms: n.terms}
	if len(other.terms) > 0 {
		sum.terms = slices.Clone(n.terms)
	}
	for _, added := range other.terms {
		at, found := slices.BinarySearchFunc(sum.terms, added.roll, func(t term, roll int) int { return t.roll - roll })
		if !found {
			sum.terms = slices.Insert(sum.terms, at, term{roll: added.roll})
		}
		sum.terms[at].factor += factor * added.factor
		switch {
		case size(sum.terms[at].factor) > maxFactor:
			return sum, false
		case sum.terms[at].factor == 0:
			sum.terms = slices.Delete(sum.terms, at, at+1)
		}
	}
	return sum, size(sum.constant) <= maxConstant
}

func size(n int64) int64 { return max(n, -n) }

// factorOf returns that of a roll, which may be 0.
func (t terms) factorOf(roll int) int64 {
	for _, each := range t {
		if each.roll == roll {
			return each.factor
		}
	}
	return 0
}

// signTo returns 1 if the others are the same, -1 if they are the opposite, and else 0.
func (t terms) signTo(others terms) int64 {
	for _, sign := range [...]int64{1, -1} {
		if slices.EqualFunc(t, others, func(a, b term) bool { return a.roll == b.roll && a.factor == sign*b.factor }) {
			return sign
		}
	}
	return 0
}

// Question is what may be asked of a Number: whether it is negative or zero, or else its Quotient.
type Question int64

// The questions that have no divisor.
const (
	IsNegative Question = -1
	IsZero     Question = 0
	Value      Question = 1
)

// Quotient asks for a number divided by a positive one, and rounded down.
func Quotient(divisor int64) Question { return Question(divisor) }

// Answer numbers the answers. The higher one is that of the higher values, or of the rare case.
func (q Question) Answer(value int64) int64 {
	switch divisor := int64(q); {
	case divisor > 0 && value < 0:
		return (value+1)/divisor - 1
	case divisor > 0:
		return value / divisor
	case q == IsNegative && value < 0, q == IsZero && value != 0:
		return 0
	}
	return 1
}
