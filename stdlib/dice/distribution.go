package dice

import (
	"math/big"

	"github.com/holmgang/holmgang/lang/message"
)

// Outcome is a value and its probability.
type Outcome struct{ Value, Chance *big.Rat }

// Distribution lists all that can happen, by ascending value.
type Distribution []Outcome

// Mean returns the expected value.
func (d Distribution) Mean() *big.Rat {
	// The chances share most of their denominator, so it is widened only where one does not divide it.
	sum, common := new(big.Int), big.NewInt(1)
	var denominator, factor, rest big.Int
	for _, o := range d {
		denominator.Mul(o.Value.Denom(), o.Chance.Denom())
		factor.QuoRem(common, &denominator, &rest)
		if rest.Sign() != 0 {
			factor.Quo(&denominator, rest.GCD(nil, nil, &rest, &denominator))
			sum.Mul(sum, &factor)
			factor.Quo(common.Mul(common, &factor), &denominator)
		}
		sum.Add(sum, factor.Mul(factor.Mul(&factor, o.Value.Num()), o.Chance.Num()))
	}
	return new(big.Rat).SetFrac(sum, common)
}

// Distribution returns the exact odds of each total that Roll can give. It returns ErrInexact if it Explodes
// and past a fixed amount of work, about a second's, and Compute's error if any fall of the dice leads to one.
func (f *Formula) Distribution() (Distribution, error) {
	return newSolver(distributionWork).distribution(f)
}

// DistributionWork is Distribution that also returns the work it did, in units of about a nanosecond.
// That is the same on every machine.
func (f *Formula) DistributionWork() (Distribution, int64, error) {
	s := newSolver(distributionWork)
	d, err := s.distribution(f)
	return d, distributionWork - s.left, err
}

// NearDistribution is DistributionWork that also solves a formula which Explodes. Its chances are then right to
// within 1e-11 and add up to 1, and it leaves out totals that are rarer than that.
func (f *Formula) NearDistribution() (Distribution, int64, error) {
	s := &solver{budget: budget{distributionWork}, near: true}
	d, err := s.distribution(f)
	return d, distributionWork - s.left, err
}

func (s *solver) distribution(f *Formula) (Distribution, error) {
	totals, err := s.solve(f)
	if err != nil {
		return nil, err
	}
	if totals, err = s.transform(totals, func(x number) (number, error) { return x.floor(), nil }); err != nil {
		return nil, err
	}
	cases := totals.total()
	if err := s.spend(int64(len(totals)), reductionCost(words(cases))); err != nil {
		return nil, err
	}
	d := make(Distribution, len(totals))
	for i, e := range totals {
		d[i] = Outcome{Value: e.value.rat(), Chance: new(big.Rat).SetFrac(e.weight, cases)}
	}
	return d, nil
}

// solver works out tables until its budget is spent.
type solver struct {
	budget
	// near lets it solve exploding dice.
	near bool
}

func newSolver(work int64) *solver { return &solver{budget: budget{work}} }

func (s *solver) solve(f *Formula) (table, error) {
	if f.term != nil {
		return s.solveTerm(f.term)
	}
	if f.op == "" {
		return certain(f.value), nil
	}
	left, err := s.solve(f.args[0])
	switch {
	case err != nil:
		return nil, err
	case len(f.args) == 1:
		return s.transform(left, func(x number) (number, error) { return unary(f.op, x) })
	case len(left) == 1 && shortCircuits(f.op, left[0].value):
		return left, nil
	}
	for _, arg := range f.args[1:] {
		right, err := s.solve(arg)
		if err != nil {
			return nil, err
		}
		if left, err = s.combine(f.op, left, right); err != nil {
			return nil, err
		}
	}
	return left, nil
}

// transform returns the table of a function of the values.
func (s *solver) transform(t table, function func(number) (number, error)) (table, error) {
	var results tally
	for _, e := range t {
		value, err := function(e.value)
		if err != nil {
			return nil, err
		}
		if err := s.spend(1, entryCost+reductionCost(e.value.words())+int64(words(e.weight))); err != nil {
			return nil, err
		}
		results.add(value, e.weight)
	}
	return results.table(), nil
}

// combine returns the table of an operator applied to two independent values.
func (s *solver) combine(op string, left, right table) (table, error) {
	cost := productCost(left.words(), right.words())
	if isComparison(op) {
		return s.compare(op, left, right, cost)
	}
	if err := s.spend(int64(len(left))*int64(len(right)), cost); err != nil {
		return nil, err
	}
	var results tally
	for _, x := range left {
		for _, y := range right {
			value, err := binary(op, x.value, y.value)
			if err != nil {
				return nil, err
			}
			known := len(results.entries)
			results.addProduct(value, x.weight, y.weight)
			if err := s.spend(extraCost(op, x.value, y.value, value, len(results.entries) > known), 1); err != nil {
				return nil, err
			}
		}
	}
	return results.table(), nil
}

// extraCost is the cost of what shows only once z = x op y is known: work on fractions, and a new entry.
func extraCost(op string, x, y, z number, isNew bool) int64 {
	size := max(x.words(), y.words(), z.words())
	if _, quick := computeSmall(op, x.small, y.small); !quick {
		size = max(size, 1)
	}
	cost := reductionCost(size)
	if isNew {
		cost += entryCost + 2*reductionCost(z.words())
	}
	return cost
}

// compare walks both tables once, since a comparison needs only the weight below, at and above each value.
func (s *solver) compare(op string, left, right table, cost int64) (table, error) {
	if err := s.spend(int64(len(left)+len(right)), 3*cost); err != nil {
		return nil, err
	}
	var results tally
	below, rest := new(big.Int), right.total()
	for _, x := range left {
		for ; len(right) > 0 && right[0].value.compare(x.value) < 0; right = right[1:] {
			below.Add(below, right[0].weight)
			rest.Sub(rest, right[0].weight)
		}
		equal := new(big.Int)
		if len(right) > 0 && right[0].value.compare(x.value) == 0 {
			equal = right[0].weight
		}
		results.addProduct(truth(satisfies(op, +1)), x.weight, below)
		results.addProduct(truth(satisfies(op, 0)), x.weight, equal)
		results.addProduct(truth(satisfies(op, -1)), x.weight, new(big.Int).Sub(rest, equal))
	}
	return results.table(), nil
}

// ErrInexact says that a formula has no exact distribution within reach, so that its odds must be estimated.
var ErrInexact error = message.New("the dice can fall in too many ways for exact odds",
	"die Würfel können für exakte Wahrscheinlichkeiten auf zu viele Arten fallen")

// Costs, in units of about a nanosecond. They are fixed, so that a formula is exact on all machines or on none.
const (
	distributionWork = 1_000_000_000
	stepCost         = 100  // finding a weight and adding to it
	entryCost        = 1000 // making, sorting and collecting a new one
	fractionCost     = 1500 // reducing a fraction, for each of its words
)

// budget is the work that a calculation may still do.
type budget struct{ left int64 }

// spend pays for count things in advance, or returns ErrInexact.
func (b *budget) spend(count, cost int64) error {
	if count > b.left/cost {
		return ErrInexact
	}
	b.left -= count * cost
	return nil
}

// productCost is the cost of a step that multiplies weights of these sizes in words.
func productCost(a, b int) int64 { return stepCost + 2*int64(a+1)*int64(b+1) }

// reductionCost is the cost of bringing a fraction of that many words to lowest terms.
func reductionCost(words int) int64 { return int64(words) * (fractionCost + 10*int64(words)) }
