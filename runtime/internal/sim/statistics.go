package sim

import (
	"math"
	"math/big"
)

const (
	// z is the normal quantile of a 95% interval.
	z = 1.959963984540054
	// small bounds the numbers whose squares MaxRuns runs can sum in an int64.
	small = 1 << 16
	// fractionBits is the precision at which fractions are summed. Exact sums would grow with each new denominator.
	fractionBits = 96
)

// Wilson returns the share of successes among trials, with its score interval.
func Wilson(successes, trials int64) Chance {
	if trials == 0 {
		return Chance{High: 1}
	}
	k, n := float64(successes), float64(trials)
	// The conversions forbid fused multiplication, which rounds differently between platforms.
	centre := k + z*z/2
	spread := float64(z * math.Sqrt(float64(k*(n-k))/n+z*z/4))
	chance := Chance{Rate: k / n, Low: (centre - spread) / (n + z*z), High: (centre + spread) / (n + z*z)}
	if successes == 0 {
		chance.Low = 0
	}
	if successes == trials {
		chance.High = 1
	}
	return chance
}

// Number is a run's answer to a measure: Fraction, or Whole if that is nil.
type Number struct {
	Whole    int64
	Fraction *big.Rat
}

func (n Number) rat() *big.Rat {
	if n.Fraction != nil {
		return n.Fraction
	}
	return new(big.Rat).SetInt64(n.Whole)
}

func (n Number) minus(other Number) Number {
	if n.Fraction == nil && other.Fraction == nil {
		return Number{Whole: n.Whole - other.Whole}
	}
	return Number{Fraction: new(big.Rat).Sub(n.rat(), other.rat())}
}

// moments sums numbers and their squares in integers, so that their order makes no difference.
type moments struct {
	count, sum, squares int64
	// wideSum and wideSquares take, in fixed point, what is not small and whole.
	wideSum, wideSquares big.Int
}

func (m *moments) add(n Number) {
	m.count++
	if n.Fraction == nil && -small < n.Whole && n.Whole < small {
		m.sum += n.Whole
		m.squares += n.Whole * n.Whole
		return
	}
	exact := n.rat()
	fixed := new(big.Int).Lsh(exact.Num(), fractionBits)
	fixed.Quo(fixed, exact.Denom())
	m.wideSum.Add(&m.wideSum, fixed)
	m.wideSquares.Add(&m.wideSquares, fixed.Mul(fixed, fixed))
}

func (m *moments) merge(other *moments) {
	m.count += other.count
	m.sum += other.sum
	m.squares += other.squares
	m.wideSum.Add(&m.wideSum, &other.wideSum)
	m.wideSquares.Add(&m.wideSquares, &other.wideSquares)
}

// estimate returns the mean with the normal interval. One number alone has no spread.
func (m *moments) estimate() Estimate {
	if m.count == 0 {
		return Estimate{}
	}
	meanOf := func(whole int64, wide *big.Int, bits uint) *big.Rat {
		total := new(big.Int).Lsh(big.NewInt(whole), bits)
		return new(big.Rat).SetFrac(total.Add(total, wide), new(big.Int).Lsh(big.NewInt(m.count), bits))
	}
	exact, variance := meanOf(m.sum, &m.wideSum, fractionBits), meanOf(m.squares, &m.wideSquares, 2*fractionBits)
	variance.Sub(variance, new(big.Rat).Mul(exact, exact))
	mean, _ := exact.Float64()
	ofMean, _ := variance.Quo(variance, big.NewRat(max(m.count-1, 1), 1)).Float64()
	spread := float64(z * math.Sqrt(ofMean))
	return Estimate{Mean: mean, Low: mean - spread, High: mean + spread}
}

func (m *moments) mean() float64 { return m.estimate().Mean }

// occurrences counts runs, and keeps the lowest as an example.
type occurrences struct{ count, first int64 }

func (o *occurrences) add(run int64) { o.merge(occurrences{count: 1, first: run}) }

func (o *occurrences) merge(other occurrences) {
	if o.count == 0 || other.count > 0 && other.first < o.first {
		o.first = other.first
	}
	o.count += other.count
}
