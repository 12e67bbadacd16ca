package falls

import (
	"errors"
	"math/big"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/symbolic"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// A step is sorted with the totals of its rolls left open. It forks only where the rules ask something about them, and only
// into the answers: an attack die into miss, hit and threat, and all the dice of a wound into their one total.
// Such a path stands for a symbolic.Region. It is played again as one plain way out of that, which the memo can serve.

// errInvalid asks for a search in which no roll is left open.
var errInvalid = errors.New("a rule may have told an open roll from a number")

// wholeRoll is a formula whose total may be left open.
type wholeRoll struct {
	notation string
	symbolic.Roll
	cases *big.Int
	// plain is the fork that has a branch for each total.
	plain *spread
}

// opening is how far a play has come with its open rolls.
type opening struct {
	// start is nil where no roll is left open. It has those among the given forks.
	start, region *symbolic.Region
	rolls         int
	// sampled says that a result holds a sample, and invalid that the play may have gone wrong by a symbol.
	sampled, invalid bool
}

// firstRegion returns the start of a route's opening.
func (w *Walk) firstRegion() *symbolic.Region {
	if !w.open {
		return nil
	}
	return symbolic.Everything()
}

// ofRoll returns nil unless a formula has several totals, which can be solved and are not too large.
func (s *spreads) ofRoll(formula *dice.Formula) *wholeRoll {
	notation := formula.String()
	if known, found := s.rolls[notation]; found {
		return known
	}
	var roll *wholeRoll
	distribution, _, err := formula.NearDistribution()
	unfit := func(outcome dice.Outcome) bool {
		return !outcome.Value.IsInt() || outcome.Value.Num().CmpAbs(big.NewInt(symbolic.MaxTotal)) > 0
	}
	if err == nil && len(distribution) > 1 && !slices.ContainsFunc(distribution, unfit) {
		plain := spreadOf(distribution, formula.Explodes())
		roll = &wholeRoll{notation: notation, cases: &plain.chances[0].cases, plain: plain}
		for i, total := range plain.totals {
			roll.Totals, roll.Ways = append(roll.Totals, int64(total)), append(roll.Ways, &plain.chances[i].ways)
		}
		plain.roll = roll
	}
	s.makeRoom(len(distribution) + 1)
	s.rolls[notation] = roll
	return roll
}

// Total implements host.Roller.
func (x explorer) Total(throw fate.Throw, formula *dice.Formula) (total symbolic.Number, answered bool, err error) {
	w := &x.walker
	if x.Fixed != nil && x.Fixed.Has(throw) {
		return total, false, nil
	}
	if w.depth == len(w.forks) {
		if w.start == nil {
			return total, false, nil
		}
		roll := w.spreads.ofRoll(formula)
		if roll == nil {
			return total, false, nil
		}
		opened := spreadOfRegions(w.region, []*symbolic.Region{w.region.With(roll.Roll, roll.cases)})
		opened.roll, opened.tapers = roll, roll.plain.tapers
		if err = w.extend(opened); err != nil {
			return total, false, err
		}
	}
	if roll := w.forks[w.depth].roll; roll == nil || roll.notation != formula.String() {
		return total, false, nil
	}
	w.trace.interrupt()
	taken := w.pass()
	if taken.regions == nil {
		total, _ = symbolic.OfFloat(float64(taken.totals[taken.branch]))
		return total, true, nil
	}
	w.rolls++
	if w.depth > w.given {
		w.region = taken.regions[0]
	}
	return symbolic.OfRoll(w.rolls - 1), true, nil
}

// spreadOfRegions returns a fork to what a region may become. Its chances are 1, since a path's last region has them all.
func spreadOfRegions(from *symbolic.Region, regions []*symbolic.Region) *spread {
	found := &spread{branches: len(regions), chances: []Weight{*Certain()}, regions: regions}
	var chance Weight
	before := chance.setFraction(from.Ways, from.Cases).Float()
	for _, each := range regions {
		found.rough = append(found.rough, chance.setFraction(each.Ways, each.Cases).Float()/before)
	}
	return found
}

// Settle implements sandbox.Solver.
func (x explorer) Settle(n symbolic.Number, q symbolic.Question) (int64, error) {
	w := &x.walker
	if w.region.Settles(n, q) {
		return w.region.Sample(n), nil
	}
	if w.depth < w.given { // it was asked when the region was found
		w.invalid = w.invalid || len(w.region.Split(n, q)) != 1
		return w.region.Sample(n), nil
	}
	if w.depth == len(w.forks) {
		parts := w.region.Split(n, q)
		if parts == nil {
			return 0, w.halt(errInvalid)
		}
		if err := w.extend(spreadOfRegions(w.region, parts)); err != nil {
			return 0, err
		}
	}
	taken := w.pass()
	w.region = taken.regions[taken.branch]
	return w.region.Sample(n), nil
}

// Sample implements sandbox.Solver.
func (x explorer) Sample(n symbolic.Number) int64 { return x.walker.region.Sample(n) }

// Invalidate implements sandbox.Solver.
func (x explorer) Invalidate() { x.walker.invalid = true }

// Ignores implements host.Roller.
func (x explorer) Ignores(field string) bool {
	ignored := !x.AllFields && !slices.Contains(x.Fields, field)
	x.walker.sampled = x.walker.sampled || ignored
	return ignored
}

// isQuestion holds for a fork at which no die is thrown.
func (f fork) isQuestion() bool { return f.regions != nil && f.roll == nil }

// throws counts the forks that are no questions.
func throws(forks []fork) (count int) {
	for _, each := range forks {
		if !each.isQuestion() {
			count++
		}
	}
	return count
}

// plainBreadth is how many paths the tree would have if all were like this one, and no roll were left open.
func (w *walker) plainBreadth() float64 {
	paths := 1.0
	for _, passed := range w.forks {
		if passed.roll != nil {
			paths *= float64(len(passed.roll.Totals))
		} else if !passed.isQuestion() {
			paths *= float64(passed.branches)
		}
	}
	return paths
}

// plainly returns a path with each open roll falling as in the sample of a region.
func plainly(path Path, region *symbolic.Region) Path {
	path, rolls := slices.Clone(path), 0
	for i, each := range path {
		if each.regions != nil {
			branch, _ := slices.BinarySearch(each.roll.Totals, region.Sample(symbolic.OfRoll(rolls)))
			path[i], rolls = fork{each.roll.plain, branch}, rolls+1
		}
	}
	return path
}
