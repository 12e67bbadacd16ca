package sim

import (
	"maps"
	"math/big"
	"math/bits"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/interval"
)

const (
	// small bounds the numbers whose squares MaxRuns runs can sum in an int64.
	small = 1 << 16
	// fractionBits is the precision at which fractions are summed. Exact sums would grow with each new denominator.
	fractionBits = 96
)

// chanceOf returns the share of successes among trials, with its interval.
func chanceOf(successes, trials int64) Chance {
	low, high := interval.Share(successes, trials)
	return Chance{Rate: float64(successes) / float64(max(trials, 1)), Low: low, High: high}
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

func (n Number) float() float64 {
	if n.Fraction == nil {
		return float64(n.Whole)
	}
	nearest, _ := n.Fraction.Float64()
	return nearest
}

func (n Number) minus(other Number) Number {
	if n.Fraction == nil && other.Fraction == nil {
		return Number{Whole: n.Whole - other.Whole}
	}
	return Number{Fraction: new(big.Rat).Sub(n.rat(), other.rat())}
}

// extent is the least and the greatest of some numbers.
type extent struct {
	least, greatest float64
	filled          bool
}

func (e *extent) add(number float64) {
	if !e.filled {
		*e = extent{least: number, greatest: number, filled: true}
	}
	e.least, e.greatest = min(e.least, number), max(e.greatest, number)
}

func (e *extent) merge(other extent) {
	if other.filled {
		e.add(other.least)
		e.add(other.greatest)
	}
}

func (e *extent) width() float64 { return e.greatest - e.least }

// reach is how far off a number may be that has yet to come: the width or, where all are alike, their size.
func (e *extent) reach() float64 {
	if e.width() > 0 {
		return e.width()
	}
	return max(e.least, -e.least, 1)
}

// moments sums numbers and their squares in integers, so that their order makes no difference.
type moments struct {
	count, sum, squares int64
	// wideSum and wideSquares take, in fixed point, what is not small and whole.
	wideSum, wideSquares big.Int
	extent               extent
}

func (m *moments) add(n Number) {
	m.count++
	m.extent.add(n.float())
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
	m.extent.merge(other.extent)
	m.sum += other.sum
	m.squares += other.squares
	m.wideSum.Add(&m.wideSum, &other.wideSum)
	m.wideSquares.Add(&m.wideSquares, &other.wideSquares)
}

func (m *moments) estimate() Estimate { return m.estimateWithin(m.extent.reach()) }

// estimateWithin returns the mean, with an interval that allows for rare numbers so far from it.
func (m *moments) estimateWithin(reach float64) Estimate {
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
	spread := interval.MeanMargin(m.count, max(ofMean, 0), reach)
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

// lengthBits is how many binary digits of a length the histogram keeps, which bounds its size.
const lengthBits = 10

// lengths counts fights by their winner and their length.
type lengths struct {
	moments
	endings           map[ending]occurrences
	shortest, longest extreme
}

type ending struct {
	winner string
	length int64
}

// extreme is the least key so far, with its lowest run; 0 before the first.
type extreme struct{ key, run int64 }

func (e *extreme) offer(other extreme) {
	if e.run == 0 || other.run != 0 && (other.key < e.key || other.key == e.key && other.run < e.run) {
		*e = other
	}
}

func (l *lengths) add(result *Result) {
	l.moments.add(Number{Whole: result.Length})
	l.shortest.offer(extreme{key: result.Length, run: result.Run})
	l.longest.offer(extreme{key: -result.Length, run: result.Run})
	dropped := max(bits.Len64(uint64(result.Length))-lengthBits, 0)
	l.note(ending{winner: result.Winner, length: result.Length >> dropped << dropped}, occurrences{count: 1, first: result.Run})
}

func (l *lengths) note(end ending, more occurrences) {
	if l.endings == nil {
		l.endings = map[ending]occurrences{}
	}
	more.merge(l.endings[end])
	l.endings[end] = more
}

func (l *lengths) merge(other *lengths) {
	l.moments.merge(&other.moments)
	l.shortest.offer(other.shortest)
	l.longest.offer(other.longest)
	for end, runs := range other.endings {
		l.note(end, runs)
	}
}

// outcomes counts the runs by their winner, and the draws under "".
func (l *lengths) outcomes() map[string]occurrences {
	outcomes := map[string]occurrences{}
	for end, runs := range l.endings {
		runs.merge(outcomes[end.winner])
		outcomes[end.winner] = runs
	}
	return outcomes
}

func (l *lengths) report() Length {
	counts := map[int64]int64{}
	for end, runs := range l.endings {
		counts[end.length] += runs.count
	}
	report := Length{Estimate: l.estimate(), Min: l.shortest.key, Max: -l.longest.key}
	report.Low = max(report.Low, 0)
	var below int64
	for _, length := range slices.Sorted(maps.Keys(counts)) {
		report.Histogram = append(report.Histogram, Bin{Length: length, Runs: counts[length]})
		for i, quartile := range []*int64{&report.LowerQuartile, &report.Median, &report.UpperQuartile} {
			if 4*below < int64(i+1)*l.count {
				*quartile = max(length, report.Min)
			}
		}
		below += counts[length]
	}
	return report
}

// notable picks runs by a report's sides and lengths.
func (l *lengths) notable(report *Report) Notable {
	outcomes := l.outcomes()
	var favourite, underdog Side
	for _, side := range report.Sides {
		if side.Wins > favourite.Wins {
			favourite = side
		}
		if side.Wins > 0 && (underdog.Wins == 0 || side.Wins < underdog.Wins) {
			underdog = side
		}
	}
	notable := Notable{Shortest: l.shortest.run, Longest: l.longest.run, Draw: outcomes[""].first}
	if underdog.Wins < favourite.Wins {
		notable.Upset = outcomes[underdog.Name].first
	}
	if report.Draws > favourite.Wins {
		favourite = Side{}
	}
	var typical extreme
	for end, runs := range l.endings {
		if off := end.length - report.Length.Median; end.winner == favourite.Name {
			typical.offer(extreme{key: max(off, -off), run: runs.first})
		}
	}
	notable.Typical = typical.run
	return notable
}
