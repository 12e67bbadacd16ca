package dice

import (
	"math/big"
	"slices"

	"github.com/holmgang/holmgang/lang/notation"
)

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
