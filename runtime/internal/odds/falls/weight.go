package falls

import "math/big"

// Weight is a fraction that is never reduced, which makes it far cheaper to add to than a big.Rat:
// the paths that lead to one state soon share a denominator. The zero Weight is nothing.
type Weight struct{ ways, cases big.Int }

// Certain returns a new Weight of 1.
func Certain() *Weight { return new(Weight).SetRat(big.NewRat(1, 1)) }

// SetRat makes it a fraction.
func (w *Weight) SetRat(r *big.Rat) *Weight { return w.setFraction(r.Num(), r.Denom()) }

// Set makes it equal to another.
func (w *Weight) Set(other *Weight) *Weight { return w.setFraction(&other.ways, &other.cases) }

func (w *Weight) setFraction(ways, cases *big.Int) *Weight {
	w.ways.Set(ways)
	w.cases.Set(cases)
	return w
}

// Scale multiplies it by another.
func (w *Weight) Scale(by *Weight) *Weight {
	w.ways.Mul(&w.ways, &by.ways)
	w.cases.Mul(&w.cases, &by.cases)
	return w
}

// Add adds another to it.
func (w *Weight) Add(other *Weight) {
	switch {
	case w.cases.Sign() == 0:
		w.Set(other)
	case w.cases.Cmp(&other.cases) == 0:
		w.ways.Add(&w.ways, &other.ways)
	default:
		var factor, rest big.Int
		factor.QuoRem(&w.cases, &other.cases, &rest)
		if rest.Sign() != 0 {
			factor.Quo(&other.cases, rest.GCD(nil, nil, &rest, &other.cases))
			w.ways.Mul(&w.ways, &factor)
			factor.Quo(w.cases.Mul(&w.cases, &factor), &other.cases)
		}
		w.ways.Add(&w.ways, factor.Mul(&factor, &other.ways))
	}
}

// Rat returns it in lowest terms.
func (w *Weight) Rat() *big.Rat {
	if w.cases.Sign() == 0 {
		return new(big.Rat)
	}
	return new(big.Rat).SetFrac(&w.ways, &w.cases)
}

// Float returns it to the precision of a float64.
func (w *Weight) Float() float64 {
	if w.cases.Sign() == 0 {
		return 0
	}
	if w.cases.IsUint64() && w.ways.IsUint64() {
		return float64(w.ways.Uint64()) / float64(w.cases.Uint64())
	}
	var ways, cases big.Float
	near, _ := ways.SetPrec(64).Quo(ways.SetInt(&w.ways), cases.SetPrec(64).SetInt(&w.cases)).Float64()
	return near
}

// Lack returns how far it falls short of 1.
func (w *Weight) Lack() float64 {
	if w.cases.Sign() == 0 {
		return 1
	}
	var lack Weight
	return lack.setFraction(new(big.Int).Sub(&w.cases, &w.ways), &w.cases).Float()
}
