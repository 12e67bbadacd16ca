package symbolic

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
)

// Roll is the totals of some dice in ascending order, with the ways to throw each.
type Roll struct {
	Totals []int64
	Ways   []*big.Int
}

// guard says that a sum of several rolls is one of some values, which are in ascending order.
type guard struct {
	terms   terms
	allowed []int64
}

// Region is the ways for some rolls to fall that agree in all that has been asked of them. It never changes.
type Region struct {
	// Ways out of Cases is its chance.
	Ways, Cases *big.Int
	// rolls have only the totals that questions about one of them alone have left.
	rolls  []Roll
	guards []guard
	// sample has a total for each roll, which together are one of its ways.
	sample []int64
}

// Everything returns the region without rolls.
func Everything() *Region { return &Region{Ways: big.NewInt(1), Cases: big.NewInt(1)} }

// With returns the region with one more roll, whose ways are out of so many cases.
func (r *Region) With(roll Roll, cases *big.Int) *Region {
	ways := new(big.Int)
	for _, each := range roll.Ways {
		ways.Add(ways, each)
	}
	return &Region{
		Ways: ways.Mul(ways, r.Ways), Cases: new(big.Int).Mul(cases, r.Cases), guards: r.guards,
		rolls: append(slices.Clip(r.rolls), roll), sample: append(slices.Clip(r.sample), roll.Totals[0]),
	}
}

// Sample returns what a number is in one of the region's ways, which is the same way for all numbers.
func (r *Region) Sample(n Number) int64 { return n.At(r.sample, 0) }

// Settles reports whether it is plain, without counting, that all its ways give one answer.
func (r *Region) Settles(n Number, q Question) bool {
	var low, high int64
	for _, each := range n.terms {
		least, most := scaled(r.rolls[each.roll].Totals, each.factor)
		low, high = low+least, high+most
	}
	for _, known := range r.guards {
		if sign := n.terms.signTo(known.terms); sign != 0 {
			least, most := scaled(known.allowed, sign)
			low, high = max(low, least), min(high, most)
		}
	}
	low, high = low+n.constant, high+n.constant
	return q.Answer(low) == q.Answer(high) && (q != IsZero || low >= 0 || high <= 0)
}

// scaled returns the bounds of ascending values times a factor.
func scaled(values []int64, factor int64) (low, high int64) {
	first, last := factor*values[0], factor*values[len(values)-1]
	return min(first, last), max(first, last)
}

// Split returns a part of the region for each answer that a question may have, or nil if that takes too much counting.
func (r *Region) Split(n Number, q Question) []*Region {
	rolls, guards := r.tiedTo(n.terms)
	counts := r.count(rolls, guards, n.terms)
	if counts == nil {
		return nil
	}
	all, byAnswer := new(big.Int), map[int64][]*count{}
	for _, each := range counts {
		answer := q.Answer(n.constant + each.sums[0])
		byAnswer[answer] = append(byAnswer[answer], each)
		all.Add(all, &each.ways)
	}
	others := all.Quo(r.Ways, all) // the ways of the rolls that have no part in it
	parts := make([]*Region, 0, len(byAnswer))
	for _, answer := range slices.Sorted(maps.Keys(byAnswer)) {
		parts = append(parts, r.narrowed(n.terms, byAnswer[answer], others))
	}
	return parts
}

// narrowed returns the part of the region in which some terms add up as one of the counts has them.
func (r *Region) narrowed(asked terms, counts []*count, others *big.Int) *Region {
	part := &Region{Ways: new(big.Int), Cases: r.Cases, rolls: r.rolls, guards: r.guards, sample: slices.Clone(r.sample)}
	allowed := make([]int64, len(counts))
	for i, each := range counts {
		allowed[i] = each.sums[0]
		part.Ways.Add(part.Ways, &each.ways)
	}
	part.Ways.Mul(part.Ways, others)
	for chosen := counts[0]; chosen.before != nil; chosen = chosen.before {
		part.sample[chosen.roll] = chosen.total
	}
	slices.Sort(allowed)
	allowed = slices.Compact(allowed)
	if len(asked) > 1 {
		part.guards = slices.DeleteFunc(slices.Clone(r.guards), func(g guard) bool { return g.terms.signTo(asked) != 0 })
		part.guards = append(part.guards, guard{asked, allowed})
		return part
	}
	var left Roll
	roll := r.rolls[asked[0].roll]
	for i, total := range roll.Totals {
		if has(allowed, asked[0].factor*total) {
			left.Totals, left.Ways = append(left.Totals, total), append(left.Ways, roll.Ways[i])
		}
	}
	part.rolls = slices.Clone(r.rolls)
	part.rolls[asked[0].roll] = left
	return part
}

func has(ascending []int64, value int64) bool {
	_, found := slices.BinarySearch(ascending, value)
	return found
}

// tiedTo returns the rolls that some terms depend on, through guards or directly, and those guards.
func (r *Region) tiedTo(asked terms) (rolls []int, guards []guard) {
	rest := slices.Clone(r.guards)
	for pending := slices.Clone(asked); len(pending) > 0; pending = pending[1:] {
		roll := pending[0].roll
		if slices.Contains(rolls, roll) {
			continue
		}
		rolls = append(rolls, roll)
		rest = slices.DeleteFunc(rest, func(g guard) bool {
			tied := g.terms.factorOf(roll) != 0
			if tied {
				guards, pending = append(guards, g), append(pending, g.terms...)
			}
			return tied
		})
	}
	slices.Sort(rolls)
	return rolls, guards
}

const (
	mostGuards = 7
	// mostProducts take about a second.
	mostProducts = 5_000_000
)

// sums are those of the terms that are asked about, and then of each guard that is still to be checked.
type sums [1 + mostGuards]int64

// count is the ways for some rolls to make the same sums. One of them is this total of the last roll, after those before.
type count struct {
	sums   sums
	ways   big.Int
	roll   int
	total  int64
	before *count
}

// count convolves rolls, and drops the ways that a guard forbids as soon as its last roll is in. It returns nil if there are too many.
func (r *Region) count(rolls []int, guards []guard, asked terms) []*count {
	if len(guards) > mostGuards {
		return nil
	}
	counts, products := []*count{{}}, 0
	counts[0].ways.SetInt64(1)
	for _, roll := range rolls {
		if products += len(counts) * len(r.rolls[roll].Totals); products > mostProducts {
			return nil
		}
		counts = r.convolve(counts, roll, guards, asked)
	}
	slices.SortFunc(counts, func(a, b *count) int { return cmp.Compare(a.sums[0], b.sums[0]) })
	return counts
}

func (r *Region) convolve(counts []*count, roll int, guards []guard, asked terms) (next []*count) {
	factors, known := sums{asked.factorOf(roll)}, map[sums]*count{}
	for i, g := range guards {
		factors[1+i] = g.terms.factorOf(roll)
	}
	var product big.Int
	for _, before := range counts {
		for i, total := range r.rolls[roll].Totals {
			reached, allowed := before.sums, true
			reached[0] += factors[0] * total
			for j, g := range guards {
				reached[1+j] += factors[1+j] * total
				if g.terms[len(g.terms)-1].roll == roll {
					allowed, reached[1+j] = allowed && has(g.allowed, reached[1+j]), 0
				}
			}
			if !allowed {
				continue
			}
			found := known[reached]
			if found == nil {
				found = &count{sums: reached, roll: roll, total: total, before: before}
				known[reached], next = found, append(next, found)
			}
			found.ways.Add(&found.ways, product.Mul(&before.ways, r.rolls[roll].Ways[i]))
		}
	}
	return next
}
