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
	case slices.ContainsFunc(term.Modifiers, explodesOn) && s.near:
		return s.solveExploding(term)
	case slices.ContainsFunc(term.Modifiers, explodesOn):
		return nil, ErrInexact
	case slices.ContainsFunc(term.Modifiers, explodesOnce):
		return s.solveExplodingOnce(term)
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

// solveExplodingOnce solves a single die with all that it brings along, unless a selection ties the dice together.
func (s *solver) solveExplodingOnce(term *notation.Term) (table, error) {
	if slices.ContainsFunc(term.Modifiers, selects) {
		return s.solveHands(term)
	}
	single := *term
	single.Count = 1
	one, err := s.solveHands(&single)
	if err != nil {
		return nil, err
	}
	return s.repeat(one, term.Count)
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

// solveRanks returns the table of a term whose dice each fall as one says, and of which only some ranks count.
// It goes through the faces in order, from the end nearer to those ranks, and decides how many dice show each.
func (s *solver) solveRanks(term *notation.Term, one table, kept ranks) (table, error) {
	if kept.count() == 0 {
		return certain(number{}), nil
	}
	if term.Count-kept.from < kept.to {
		one, kept = slices.Clone(one), ranks{term.Count - kept.to, term.Count - kept.from}
		slices.Reverse(one)
	}
	r := ranking{budget: &s.budget, dice: term.Count, kept: kept, later: one.total(), open: make([]tally, kept.to)}
	r.size = wordsOfPower(r.later.BitLen(), r.dice)
	r.open[0].add(number{}, big.NewInt(1))
	for _, face := range one {
		if err := r.place(int64(score(term, int(face.value.small))), face.weight); err != nil {
			return nil, err
		}
	}
	return r.done.table(), nil
}

// ranking is the state of solveRanks between two faces.
type ranking struct {
	*budget
	dice  int
	kept  ranks
	size  int      // of the largest weight, in words
	later *big.Int // the weight of the faces still to come
	open  []tally  // the sums so far, by how many dice are placed
	done  tally    // the sums of the cases in which all dice that count are placed
}

// place lets any number of the dice that are left show the next face.
func (r *ranking) place(score int64, weight *big.Int) error {
	if err := r.spend(int64(r.kept.to)*int64(r.kept.to+1), productCost(r.size, r.size)/2+stepCost); err != nil {
		return err
	}
	thisOrLater := r.powers()
	r.later.Sub(r.later, weight)
	onlyLater := r.powers()
	next := make([]tally, len(r.open))
	for placed := range r.open {
		// Of the dice left, exactly reached-placed show this face in so many ways. In all the ways that the
		// loop does not take, enough do to fill the ranks that count.
		ways, enough := big.NewInt(1), thisOrLater[placed]
		for reached := placed; reached < r.kept.to; reached++ {
			if err := r.carry(&next[reached], placed, reached, score, ways); err != nil {
				return err
			}
			enough.Sub(enough, new(big.Int).Mul(ways, onlyLater[reached]))
			ways.Mul(ways, weight).Mul(ways, big.NewInt(int64(r.dice-reached)))
			ways.Quo(ways, big.NewInt(int64(reached-placed+1)))
		}
		if err := r.carry(&r.done, placed, r.kept.to, score, enough); err != nil {
			return err
		}
	}
	r.open = next
	return nil
}

// powers returns, by how many dice are placed, in how many ways the others can show later faces.
func (r *ranking) powers() []*big.Int {
	powers := make([]*big.Int, r.kept.to)
	last := len(powers) - 1
	powers[last] = power(r.later, r.dice-last)
	for i := last - 1; i >= 0; i-- {
		powers[i] = new(big.Int).Mul(powers[i+1], r.later)
	}
	return powers
}

// carry adds the cases in which the dice of the ranks from placed to reached all have this score.
func (r *ranking) carry(into *tally, placed, reached int, score int64, ways *big.Int) error {
	sums := r.open[placed].entries
	if err := r.spend(int64(len(sums)), productCost(sums.words(), words(ways))); err != nil {
		return err
	}
	gain, known := score*int64(max(0, reached-max(placed, r.kept.from))), len(into.entries)
	for _, e := range sums {
		into.addProduct(number{small: e.value.small + gain}, e.weight, ways)
	}
	return r.spend(int64(len(into.entries)-known), entryCost/2)
}
