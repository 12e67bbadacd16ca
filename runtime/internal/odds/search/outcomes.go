package search

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/interval"
	"github.com/holmgang/holmgang/runtime/internal/odds/falls"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// Odds are all the answers to a question, with their chances.
type Odds struct {
	// Outcomes are in ascending order, with those that are no number or truth at the end.
	Outcomes []Outcome
	// Samples is 0 for exact odds. Otherwise the chances are shares of so many samples, because of the Obstacle.
	Samples  int
	Obstacle falls.Obstacle
	// Near says that the odds are solved, but only to within 1e-9: something goes on and on, and the rarest answers are left out.
	Near bool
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
	var derived answerChances
	var chance falls.Weight
	for _, outcome := range o.Outcomes {
		derived.add(derive(outcome.Value), chance.SetRat(outcome.Chance))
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

// Margin returns the half-width of a 95% interval around an estimate's mean.
func (o Odds) Margin() *big.Float {
	samples, mean := int64(o.Samples), o.Mean()
	if !slices.ContainsFunc(o.Outcomes, func(outcome Outcome) bool { return outcome.Value.Kind != value.Truth }) {
		share, _ := mean.Float64()
		low, high := interval.Share(int64(math.Round(share*float64(samples))), samples)
		return roundedUp(big.NewRat(1, 1), max(share-low, high-share))
	}
	// All is taken in units of the reach, since answers may be too large for a float64.
	reach := o.reach()
	var variance float64
	for _, outcome := range o.Outcomes {
		gap := new(big.Rat).Sub(outcome.Value.Rat(), mean)
		share, _ := gap.Quo(gap, reach).Float64()
		chance, _ := outcome.Chance.Float64()
		variance += float64(share * share * chance)
	}
	return roundedUp(reach, interval.MeanMargin(samples, variance/float64(samples-1), 1))
}

// reach is how far off an answer may be that no sample gave: their range or, where all agree, their size.
func (o Odds) reach() *big.Rat {
	lowest, highest := o.Outcomes[0].Value.Rat(), o.Outcomes[len(o.Outcomes)-1].Value.Rat()
	if width := new(big.Rat).Sub(highest, lowest); width.Sign() > 0 {
		return width
	}
	return slices.MaxFunc([]*big.Rat{new(big.Rat).Abs(lowest), big.NewRat(1, 1)}, (*big.Rat).Cmp)
}

// ChanceMargin returns a 95% margin that serves any one chance of an estimate.
func (o Odds) ChanceMargin() *big.Float {
	return roundedUp(big.NewRat(1, 1), interval.AnyShareMargin(int64(o.Samples)))
}

// roundedUp returns so many units with two significant digits, as a margin is shown.
func roundedUp(unit *big.Rat, count float64) *big.Float {
	margin := new(big.Float).SetPrec(64).SetRat(unit)
	margin.Mul(margin, big.NewFloat(count))
	shown := margin.Text('e', 1)
	rounded, _ := new(big.Float).SetString(shown)
	if rounded.Cmp(margin) < 0 {
		lastDigit, _ := new(big.Float).SetString("0.1" + shown[len("0.0"):])
		rounded.Add(rounded, lastDigit)
	}
	return rounded
}

func isNumeric(v value.Value) bool { return v.IsNumber() || v.Kind == value.Truth }

// answerChances adds up the chances of equal answers. The zero value is empty.
type answerChances struct {
	entries []*entry
	index   map[string]*entry
	key     []byte
}

type entry struct {
	answer value.Value
	chance falls.Weight
}

func (c *answerChances) add(answer value.Value, chance *falls.Weight) {
	c.key = answer.AppendKey(c.key[:0])
	found := c.index[string(c.key)]
	if found == nil {
		if c.index == nil {
			c.index = map[string]*entry{}
		}
		found = &entry{answer: answer}
		c.index[string(c.key)], c.entries = found, append(c.entries, found)
	}
	found.chance.Add(chance)
}

func (c *answerChances) odds() Odds {
	outcomes := make([]Outcome, len(c.entries))
	for i, counted := range c.entries {
		outcomes[i] = Outcome{Value: counted.answer, Chance: counted.chance.Rat()}
	}
	slices.SortStableFunc(outcomes, func(a, b Outcome) int { return compare(a.Value, b.Value) })
	return Odds{Outcomes: outcomes}
}

// solved returns the odds of a search, which may have left out a little.
func (c *answerChances) solved() (Odds, error) {
	var total falls.Weight
	for _, counted := range c.entries {
		total.Add(&counted.chance)
	}
	if total.Lack() > falls.MostLost {
		return Odds{}, falls.Endless
	}
	found, whole := c.odds(), total.Rat()
	if found.Near = whole.Cmp(big.NewRat(1, 1)) != 0; found.Near {
		for _, outcome := range found.Outcomes {
			outcome.Chance.Quo(outcome.Chance, whole)
		}
	}
	return found, nil
}

// OfChances returns the near odds of some answers, or an Obstacle if their chances fall too far short of 1.
func OfChances(answers []value.Value, chances []float64) (Odds, error) {
	var all answerChances
	var chance falls.Weight
	for i, answer := range answers {
		if chances[i] > 0 {
			all.add(answer, chance.SetRat(new(big.Rat).SetFloat64(chances[i])))
		}
	}
	found, err := all.solved()
	found.Near = true
	return found, err
}

// Rounded returns a chance or a mean of these odds with no more digits than are known of it.
func (o Odds) Rounded(number *big.Rat) *big.Rat {
	const decimals, digitsOfTiny = 11, 2
	if !o.Near || number == nil {
		return number
	}
	text := number.FloatString(decimals)
	if size, _ := number.Float64(); size > 0 && size < 1e-11 { // it stays above zero
		text = new(big.Float).SetRat(number).Text('e', digitsOfTiny)
	}
	rounded, _ := new(big.Rat).SetString(text)
	return rounded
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
