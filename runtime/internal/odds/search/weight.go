package search

import "math/big"

// weight is a fraction that is never reduced, which makes it far cheaper to add to than a big.Rat:
// the paths that lead to one state soon share a denominator. The zero weight is nothing.
type weight struct{ ways, cases big.Int }

func certain() *weight { return new(weight).setRatio(big.NewRat(1, 1)) }

func (w *weight) setRatio(r *big.Rat) *weight {
	w.ways.Set(r.Num())
	w.cases.Set(r.Denom())
	return w
}

func (w *weight) set(other *weight) *weight {
	w.ways.Set(&other.ways)
	w.cases.Set(&other.cases)
	return w
}

func (w *weight) scale(ways, cases *big.Int) {
	w.ways.Mul(&w.ways, ways)
	w.cases.Mul(&w.cases, cases)
}

func (w *weight) add(other *weight) {
	switch {
	case w.cases.Sign() == 0:
		w.set(other)
	case w.cases.Cmp(&other.cases) == 0:
		w.ways.Add(&w.ways, &other.ways)
	default:
		var factor, rest big.Int
		if factor.QuoRem(&w.cases, &other.cases, &rest); rest.Sign() != 0 {
			factor.Quo(&other.cases, rest.GCD(nil, nil, &rest, &other.cases))
			w.ways.Mul(&w.ways, &factor)
			factor.Quo(w.cases.Mul(&w.cases, &factor), &other.cases)
		}
		w.ways.Add(&w.ways, factor.Mul(&factor, &other.ways))
	}
}

func (w *weight) ratio() *big.Rat { return new(big.Rat).SetFrac(&w.ways, &w.cases) }
