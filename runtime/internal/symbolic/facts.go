package symbolic

import (
	"math"
	"slices"
)

// At returns what a number is, given the totals of the rolls from the first on.
func (n Number) At(totals []int64, first int) int64 {
	value := n.constant
	for _, each := range n.terms {
		value += each.factor * totals[each.roll-first]
	}
	return value
}

// Within reports whether all its rolls are among so many from the first on.
func (n Number) Within(first, count int) bool {
	return len(n.terms) == 0 || n.terms[0].roll >= first && n.terms[len(n.terms)-1].roll < first+count
}

// OnlyRoll returns the roll that is part of it, if that is just one.
func (n Number) OnlyRoll() (roll int, ok bool) {
	if len(n.terms) != 1 {
		return 0, false
	}
	return n.terms[0].roll, true
}

// Facts is what answers have told about rolls that have fallen already. The zero value knows nothing.
type Facts struct{ known []fact }

// fact bounds a sum of rolls.
type fact struct {
	terms     terms
	low, high int64
	excluded  []int64
}

// Learn notes the answer to a question about a number with some value. It reports whether that is news,
// which depends on the earlier answers alone.
func (f *Facts) Learn(n Number, q Question, value int64) (news bool) {
	if len(n.terms) == 0 {
		return false
	}
	known, sign := f.about(n.terms)
	if q == IsZero && value != 0 {
		zero := -sign * n.constant
		if news = known.low <= zero && zero <= known.high && !slices.Contains(known.excluded, zero); news {
			known.excluded = append(known.excluded, zero)
		}
		return news
	}
	low, high := q.alike(value)
	low, high = sign*(low-n.constant), sign*(high-n.constant)
	if sign < 0 {
		low, high = high, low
	}
	low, high = max(low, -endless/2), min(high, endless/2)
	news = low > known.low || high < known.high
	known.low, known.high = max(low, known.low), min(high, known.high)
	return news
}

// endless lies far past any Number.
const endless = math.MaxInt64 / 2

// about returns the fact of these terms, or of their opposite.
func (f *Facts) about(sum terms) (known *fact, sign int64) {
	for i := range f.known {
		if sign := f.known[i].terms.signTo(sum); sign != 0 {
			return &f.known[i], sign
		}
	}
	f.known = append(f.known, fact{terms: sum, low: -endless / 2, high: endless / 2})
	return &f.known[len(f.known)-1], 1
}

// alike returns the values that have the same answer as one. They must lie together.
func (q Question) alike(value int64) (low, high int64) {
	switch divisor := int64(q); {
	case divisor > 0:
		low = q.Answer(value) * divisor
		return low, low + divisor - 1
	case q == IsZero:
		return 0, 0
	case value < 0:
		return -endless, -1
	default:
		return 0, endless
	}
}
