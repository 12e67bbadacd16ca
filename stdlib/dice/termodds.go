package dice

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/holmgang/holmgang/lang/notation"
)

// solveTerm picks the cheapest method that is exact for the term's modifiers.
func (s *solver) solveTerm(term *notation.Term) (table, error) {
	switch {
	case term.Count == 0:
		return certain(number{}), nil
	case slices.ContainsFunc(term.Modifiers, explodes):
		return nil, ErrInexact
	case term.IsPlain():
		return s.solvePlain(dieOf(term), term.Count)
	}
	one, err := s.solvePlain(dieOf(term), 1)
	if err != nil {
		return nil, err
	}
	// Until a reroll follows a selection, the dice are alike and independent. A bound keeps their order, so it
	// may as well come before the selection.
	kept := ranks{0, term.Count}
	for _, m := range term.Modifiers {
		switch {
		case selects(m):
			kept = kept.after(m)
		case bounds(m) || kept.count() == term.Count:
			if one, err = s.modifyDie(one, dieOf(term), m); err != nil {
				return nil, err
			}
		default:
			return s.solveHands(term)
		}
	}
	if kept.count() < term.Count {
		return s.solveRanks(term, one, kept)
	}
	scores, err := s.transform(one, func(x number) (number, error) { return whole(score(term, int(x.small))), nil })
	if err != nil {
		return nil, err
	}
	return s.repeat(scores, term.Count)
}

func (s *solver) solvePlain(die Die, count int) (table, error) {
	size := wordsOfPower(bits.Len(uint(die.Faces()-1)), count)
	if err := s.spend(int64(count)*int64(die.Faces()-1)+1, entryCost+int64(size)*stepCost); err != nil {
		return nil, err
	}
	return consecutive(int64(count*die.Low), Ways(die, count)), nil
}

// wordsOfPower bounds the size of a power whose base has that many bits.
func wordsOfPower(bitLen, exponent int) int { return bitLen*exponent/64 + 1 }

// modifyDie returns the table of one die after a bound or a reroll. The total weight grows by a factor that
// depends on the modifier alone.
func (s *solver) modifyDie(one table, die Die, m notation.Modifier) (table, error) {
	if bounds(m) {
		return s.transform(one, func(x number) (number, error) { return whole(bounded(int(x.small), m)), nil })
	}
	if err := s.spend(int64(len(one)+die.Faces()), entryCost); err != nil {
		return nil, err
	}
	var results tally
	rerolled, landings := new(big.Int), int64(0)
	for _, e := range one {
		if m.When.Holds(int(e.value.small)) {
			rerolled.Add(rerolled, e.weight)
		}
	}
	for face := die.Low; face <= die.High; face++ {
		if m.Kind == notation.RerollOnce || !m.When.Holds(face) {
			results.add(whole(face), rerolled)
			landings++
		}
	}
	for _, e := range one {
		if !m.When.Holds(int(e.value.small)) {
			results.addProduct(e.value, e.weight, big.NewInt(landings))
		}
	}
	return results.table(), nil
}

// repeat returns the table of the sum of n whole numbers drawn from one. That is a power of a polynomial, each of
// whose coefficients follows from those before it (J. C. P. Miller's recurrence).
func (s *solver) repeat(one table, n int) (table, error) {
	if n == 1 {
		return one, nil
	}
	lowest, size := one[0], wordsOfPower(one.total().BitLen(), n)
	sums := int64(n)*(one[len(one)-1].value.small-lowest.value.small) + 1
	cost := entryCost + int64(len(one))*productCost(size, one.words()+1)
	if err := s.spend(sums, cost); err != nil {
		return nil, err
	}
	weights := make([]*big.Int, sums)
	weights[0] = power(lowest.weight, n)
	var factor, product big.Int
	for m := int64(1); m < sums; m++ {
		sum := new(big.Int)
		for _, e := range one[1:] {
			if k := e.value.small - lowest.value.small; k <= m {
				factor.Mul(product.SetInt64(int64(n+1)*k-m), e.weight)
				sum.Add(sum, product.Mul(&factor, weights[m-k]))
			}
		}
		weights[m] = sum.Quo(sum, factor.Mul(product.SetInt64(m), lowest.weight))
	}
	return consecutive(int64(n)*lowest.value.small, weights), nil
}

func power(base *big.Int, exponent int) *big.Int {
	return new(big.Int).Exp(base, big.NewInt(int64(exponent)), nil)
}
