package falls

import (
	"math/big"

	"github.com/holmgang/holmgang/runtime/internal/symbolic"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// spread is the branches of a fork: the sums of some dice, the totals of a term or a roll, the folds of a call,
// or the answers to a question about open rolls.
type spread struct {
	branches int
	// chances and rough are by branch, or have one for all.
	chances []Weight
	rough   []float64
	// totals are those of a term, and paths those of folds.
	totals []int
	paths  []Path
	// roll is set for a whole roll. If that is left open, it has one branch. regions are what those and the answers lead to.
	roll    *wholeRoll
	regions []*symbolic.Region
	// tapers says that ever less likely branches were left out.
	tapers bool
}

func (s *spread) add(chance *Weight) {
	s.chances, s.rough = append(s.chances, Weight{}), append(s.rough, chance.Float())
	s.chances[len(s.chances)-1].Set(chance)
	s.branches++
}

// diceGroup is dice of which only the sum matters.
type diceGroup struct {
	die   dice.Die
	count int
}

// spreads has those of dice, which hold in any state. The zero value is empty.
type spreads struct {
	groups map[diceGroup]*spread
	// terms and rolls have nil for one that cannot be solved.
	terms    map[string]*spread
	rolls    map[string]*wholeRoll
	branches int
}

// mostBranches bounds the memory for the ways of one throw, and of all that are kept.
const mostBranches = 5_000_000

func (s *spreads) makeRoom(branches int) {
	if s.branches += branches; s.groups == nil || s.branches > mostBranches/10 {
		*s = spreads{groups: map[diceGroup]*spread{}, terms: map[string]*spread{}, rolls: map[string]*wholeRoll{}}
	}
}

// ofGroup returns nil if the dice have too many sums.
func (s *spreads) ofGroup(thrown diceGroup) *spread {
	if known := s.groups[thrown]; known != nil {
		return known
	}
	faces, count := int64(thrown.die.Faces()), int64(thrown.count)
	sums := count*(faces-1) + 1
	if sums*count > mostBranches {
		return nil
	}
	ways, cases := []*big.Int{big.NewInt(1)}, new(big.Int).Exp(big.NewInt(faces), big.NewInt(count), nil)
	if count > 1 {
		ways = dice.Ways(thrown.die, thrown.count)
	}
	found := new(spread)
	var chance Weight
	for _, each := range ways {
		found.add(chance.setFraction(each, cases))
	}
	found.branches = int(sums)
	s.makeRoom(len(ways))
	s.groups[thrown] = found
	return found
}

// ofTerm returns nil unless the term can be solved.
func (s *spreads) ofTerm(term *dice.Formula) *spread {
	notation := term.String()
	found, known := s.terms[notation]
	if known {
		return found
	}
	distribution, _, err := term.NearDistribution()
	if err == nil {
		found = spreadOf(distribution, term.Explodes())
	}
	s.makeRoom(len(distribution) + 1)
	s.terms[notation] = found
	return found
}

// nearBits is the binary places to which the chances of exploding dice are kept.
const nearBits = 62

// spreadOf gives all chances one denominator. Those that are only near it rounds down, so that their sum says so.
func spreadOf(distribution dice.Distribution, near bool) *spread {
	cases := big.NewInt(1)
	if near {
		cases.Lsh(cases, nearBits)
	} else {
		for _, outcome := range distribution {
			denominator := outcome.Chance.Denom()
			cases.Mul(cases.Quo(cases, new(big.Int).GCD(nil, nil, cases, denominator)), denominator)
		}
	}
	found := &spread{tapers: near}
	var chance Weight
	for _, outcome := range distribution {
		ways := new(big.Int).Mul(outcome.Chance.Num(), cases)
		ways.Quo(ways, outcome.Chance.Denom())
		if near {
			ways.Sub(ways, big.NewInt(1))
		}
		if ways.Sign() > 0 {
			found.add(chance.setFraction(ways, cases))
			found.totals = append(found.totals, int(outcome.Value.Num().Int64()))
		}
	}
	return found
}

// Stream is one fixed sequence of dice, so that what is drawn from it is the same under any seed.
// It is a dice.Source.
type Stream struct {
	run uint64
	// Thrown counts its dice.
	Thrown int
}

func (s *Stream) face(die dice.Die) int {
	s.Thrown++
	return dice.Face(0, s.run, 0, 0, uint64(s.Thrown), die)
}

// Throw implements dice.Source.
func (s *Stream) Throw(die dice.Die, faces []int, _ bool) error {
	for i := range faces {
		faces[i] = s.face(die)
	}
	return nil
}
