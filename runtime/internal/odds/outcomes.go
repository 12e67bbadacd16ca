package odds

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// Odds are all the answers to a question, with their chances.
type Odds struct {
	// Outcomes are in ascending order, with those that are no number or truth at the end.
	Outcomes []Outcome
	// Samples is 0 for exact odds. Otherwise the chances are shares of so many samples, because of the Obstacle.
	Samples  int
	Obstacle Obstacle
	// Work is what OfFormula took, in units of about a nanosecond.
	Work int64
}

// Outcome is an answer and its chance, which is above zero.
type Outcome struct {
	Value  value.Value
	Chance *big.Rat
}

// Map returns the odds of something that follows from the answer.
func (o Odds) Map(derive func(value.Value) value.Value) Odds {
	var derived census
	var chance weight
	for _, outcome := range o.Outcomes {
		derived.add(derive(outcome.Value), chance.setRatio(outcome.Chance))
	}
	o.Outcomes = derived.odds().Outcomes
	return o
}

// Chance returns how likely it is that the answer passes a test.
func (o Odds) Chance(holds func(value.Value) bool) *big.Rat {
	return o.Map(func(answer value.Value) value.Value { return value.OfTruth(holds(answer)) }).Mean()
}

// Numeric reports whether all answers are numbers or truths, as Mean and Margin need them to be.
func (o Odds) Numeric() bool { return isNumeric(o.Outcomes[len(o.Outcomes)-1].Value) }

// Mean returns the expected value, in which true counts as 1.
func (o Odds) Mean() *big.Rat {
	distribution := make(dice.Distribution, len(o.Outcomes))
	for i, outcome := range o.Outcomes {
		distribution[i] = dice.Outcome{Value: outcome.Value.Rat(), Chance: outcome.Chance}
	}
	return distribution.Mean()
}

// z is the half-width of a 95% interval, in standard errors.
const z = 1.96

// Margin returns the half-width of the 95% interval around an estimate's mean. Where all samples agree it is
// three in their number, which bounds the chance of anything else.
func (o Odds) Margin() *big.Float {
	const precision = 53
	exact := func(r *big.Rat) *big.Float { return new(big.Float).SetPrec(precision).SetRat(r) }
	if len(o.Outcomes) == 1 {
		return exact(big.NewRat(3, int64(o.Samples)))
	}
	mean, variance := o.Mean(), new(big.Float)
	for _, outcome := range o.Outcomes {
		gap := exact(new(big.Rat).Sub(outcome.Value.Rat(), mean))
		variance.Add(variance, gap.Mul(gap.Mul(gap, gap), exact(outcome.Chance)))
	}
	variance.Quo(variance, big.NewFloat(float64(o.Samples-1)))
	return variance.Mul(variance.Sqrt(variance), big.NewFloat(z))
}

// ChanceMargin returns the most that Margin can be for any one chance of an estimate.
func (o Odds) ChanceMargin() *big.Float { return big.NewFloat(z / 2 / math.Sqrt(float64(o.Samples))) }

func isNumeric(v value.Value) bool { return v.IsNumber() || v.Kind == value.Truth }

// census adds up the chances of equal answers. The zero census is empty.
type census struct {
	entries []*entry
	index   map[string]*entry
	key     []byte
}

type entry struct {
	answer value.Value
	chance weight
}

func (c *census) add(answer value.Value, chance *weight) {
	c.key = answer.AppendKey(c.key[:0])
	found := c.index[string(c.key)]
	if found == nil {
		if c.index == nil {
			c.index = map[string]*entry{}
		}
		found = &entry{answer: answer}
		c.index[string(c.key)], c.entries = found, append(c.entries, found)
	}
	found.chance.add(chance)
}

func (c *census) odds() Odds {
	outcomes := make([]Outcome, len(c.entries))
	for i, counted := range c.entries {
		outcomes[i] = Outcome{Value: counted.answer, Chance: counted.chance.ratio()}
	}
	slices.SortStableFunc(outcomes, func(a, b Outcome) int { return compare(a.Value, b.Value) })
	return Odds{Outcomes: outcomes}
}

func compare(a, b value.Value) int {
	switch {
	case !isNumeric(a) && !isNumeric(b):
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.N, b.N), cmp.Compare(a.Text(), b.Text()))
	case !isNumeric(a):
		return 1
	case !isNumeric(b):
		return -1
	case a.Kind == value.Ratio || b.Kind == value.Ratio:
		return a.Rat().Cmp(b.Rat())
	default:
		return cmp.Compare(a.N, b.N)
	}
}
