package dice

import (
	"math/big"
	"slices"

	"github.com/holmgang/holmgang/lang/notation"
)

const (
	// negligible is the chance at which a chain of explosions is no longer followed.
	negligible = 1e-18
	// weightBits is how many binary places of a chance become its whole weight.
	weightBits = 120
	flopCost   = 2
)

// curve has the chances of the whole numbers from low on. The zero curve has none.
type curve struct {
	low     int
	chances []float64
}

func point(n int) curve { return curve{n, []float64{1}} }

// add mixes in a share of another curve, moved by an offset.
func (c *curve) add(other curve, offset int, share float64) {
	from := other.low + offset
	switch {
	case len(other.chances) == 0:
		return
	case len(c.chances) == 0:
		c.low = from
	case from < c.low:
		c.low, c.chances = from, append(make([]float64, c.low-from), c.chances...)
	}
	if short := from - c.low + len(other.chances) - len(c.chances); short > 0 {
		c.chances = append(c.chances, make([]float64, short)...)
	}
	for i, chance := range other.chances {
		c.chances[from-c.low+i] += float64(share * chance) // the conversion keeps all processors from fusing the two
	}
}

func (c *curve) total() (total float64) {
	for _, chance := range c.chances {
		total += chance
	}
	return total
}

// trim leaves out the highest numbers, as long as their chances together stay below a bound.
func (c *curve) trim(bound float64) {
	for last := len(c.chances) - 1; last > 0 && c.chances[last] < bound; last-- {
		bound, c.chances = bound-c.chances[last], c.chances[:last]
	}
}

func (c *curve) table() table {
	const thinnestTail = 1e-15
	c.trim(thinnestTail)
	weights := make([]*big.Int, len(c.chances))
	for i, chance := range c.chances {
		weights[i], _ = big.NewFloat(chance * (1 << weightBits)).Int(nil)
	}
	return consecutive(int64(c.low), weights)
}

// explosion works out a term that explodes. Once it has run out of work, its results mean nothing.
type explosion struct {
	*budget
	die Die
	// modifiers treat each die by itself, and then worth says what one counts for.
	modifiers []notation.Modifier
	worth     func(face int) int
	known     map[[2]int]curve
	fresh     map[int]curve
	err       error
}

// solveExploding follows explosions until they are too unlikely to matter.
func (s *solver) solveExploding(term *notation.Term) (table, error) {
	e := &explosion{
		budget: &s.budget, die: dieOf(term), modifiers: slices.DeleteFunc(slices.Clone(term.Modifiers), selects),
		worth: func(face int) int { return score(term, face) }, known: map[[2]int]curve{}, fresh: map[int]curve{},
	}
	first := slices.IndexFunc(term.Modifiers, selects)
	var totals curve
	switch {
	case first < 0:
		totals = e.repeat(e.thrown(0, anyFace), term.Count)
	case slices.ContainsFunc(term.Modifiers, addsDice) || slices.ContainsFunc(term.Modifiers[first:], rethrows):
		totals = e.ofHands(term)
	default:
		e.worth = func(face int) int { return face }
		one, kept := e.thrown(0, anyFace), ranks{0, term.Count}
		for _, m := range term.Modifiers {
			if selects(m) {
				kept = kept.after(m)
			}
		}
		if !e.afford(len(one.chances), entryCost) {
			return nil, e.err
		}
		return s.solveRanks(term, one.table(), kept)
	}
	if !e.afford(len(totals.chances), entryCost) {
		return nil, e.err
	}
	return totals.table(), nil
}

func anyFace(int) bool { return true }

func addsDice(m notation.Modifier) bool { return m.Kind == notation.Explode || explodesOnce(m) }

func rethrows(m notation.Modifier) bool { return m.When.IsSet() }

func (e *explosion) afford(count int, cost int64) bool {
	if e.err == nil {
		e.err = e.spend(int64(count), cost)
	}
	return e.err == nil
}

// mix adds a share of a curve to another, and pays for the room that this takes.
func (e *explosion) mix(into *curve, other curve, share float64) {
	gap := 0
	if len(into.chances) > 0 {
		gap = max(0, other.low-into.low-len(into.chances))
		if other.low < into.low {
			gap = into.low - other.low + len(into.chances)
		}
	}
	if e.afford(len(other.chances)+gap+stepCost/flopCost, flopCost) {
		into.add(other, 0, share)
	}
}

// sum returns the curve of the sum of two independent numbers.
func (e *explosion) sum(a, b curve) (sum curve) {
	for i, chance := range a.chances {
		if chance > 0 && e.afford(len(b.chances)+1, flopCost) {
			sum.add(b, a.low+i, chance)
		}
	}
	sum.trim(negligible)
	return sum
}

func (e *explosion) repeat(one curve, count int) curve {
	if count == 1 {
		return one
	}
	half := e.repeat(one, count/2)
	both := e.sum(half, half)
	if count%2 == 0 {
		return both
	}
	return e.sum(both, one)
}

// over returns what a new die comes to if it shows one of the wanted faces.
func (e *explosion) over(wanted func(face int) bool, comesTo func(face int) curve) (mixed curve) {
	for face := e.die.Low; face <= e.die.High && e.err == nil; face++ {
		if wanted(face) {
			e.mix(&mixed, comesTo(face), 1/float64(e.die.Faces()))
		}
	}
	return mixed
}

// thrown is over for a die that goes through the modifiers from the i-th on.
func (e *explosion) thrown(i int, wanted func(face int) bool) curve {
	return e.over(wanted, func(face int) curve { return e.from(i, face) })
}

// chain returns the sum of new dice that are thrown for as long as they meet a condition.
func (e *explosion) chain(when notation.Condition, comesTo func(face int) curve) (all curve) {
	on, ending := e.over(when.Holds, comesTo), e.over(not(when), comesTo)
	for length := 0; ending.total() > negligible && e.err == nil; length++ {
		if length == maxChain {
			e.err = ErrInexact
		}
		e.mix(&all, ending, 1)
		ending = e.sum(on, ending)
	}
	return all
}

func not(when notation.Condition) func(face int) bool {
	return func(face int) bool { return !when.Holds(face) }
}

// from returns what a die counts for, with all that it brings along, once it has been through the modifiers from the i-th on.
func (e *explosion) from(i, face int) curve {
	if i == len(e.modifiers) {
		return point(e.worth(face))
	}
	m := e.modifiers[i]
	switch {
	case bounds(m):
		return e.from(i+1, bounded(face, m))
	case !m.When.Holds(face):
		return e.from(i+1, face)
	}
	result, known := e.known[[2]int{i, face}]
	if known {
		return result
	}
	if addsDice(m) {
		result = e.sum(e.from(i+1, face), e.added(i))
	} else {
		faces := e.becomes(face, m)
		for j, chance := range faces.chances {
			if chance > 0 && e.err == nil {
				e.mix(&result, e.from(i+1, faces.low+j), chance)
			}
		}
	}
	e.known[[2]int{i, face}] = result
	return result
}

// added returns what the dice count for that the i-th modifier adds to one that explodes.
func (e *explosion) added(i int) curve {
	result, known := e.fresh[i]
	if known {
		return result
	}
	if m := e.modifiers[i]; explodesOnce(m) {
		result = e.thrown(i+1, anyFace)
	} else {
		result = e.chain(m.When, func(face int) curve { return e.from(i+1, face) })
	}
	e.fresh[i] = result
	return result
}

// becomes returns the faces of a die that is rerolled or compounded.
func (e *explosion) becomes(face int, m notation.Modifier) (faces curve) {
	switch m.Kind {
	case notation.Compound:
		faces.add(e.chain(m.When, point), face, 1)
	case notation.Reroll:
		ending := e.over(not(m.When), point)
		faces.add(ending, 0, 1/ending.total())
	default:
		faces = e.over(anyFace, point)
	}
	return faces
}
