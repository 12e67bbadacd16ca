// Package nearest searches a row of values for the one whose effect comes nearest to a target, where the effect can only be
// estimated and each estimate costs runs. It surveys the row with few runs, bisects where the effect passes the target, and
// adds runs only where the answer depends on them. It touches nothing but its Probe. Start at Search.Run.
package nearest

import (
	"cmp"
	"math"
	"slices"
)

const (
	// surveyed is how many values, evenly spread, are tried at the least, and mostTried how many at most.
	surveyed, mostTried = 7, 60
	// A value is first tried with firstRuns, and then with growth times as many as before.
	firstRuns, growth = 250, 4
	// fairRuns are the fewest on which anything is said of a value.
	fairRuns = 1000
	// A difference is suspicious or certain from these multiples of its two margins on. Among many pairs, some exceed them once by chance.
	suspicious, certain = 0.5, 1.3
)

// Estimate is an effect with its 95% interval.
type Estimate struct{ Mean, Low, High float64 }

// Point is the latest estimate for the value at an Index.
type Point struct {
	Index int
	Runs  int64
	Estimate
}

// Search is a question about the values from index 0 to Values-1.
type Search struct {
	Values int
	Target float64
	// MostRuns is how many one estimate may take.
	MostRuns int64
	// Probe estimates the effect of a value. The search depends on nothing but its answers.
	Probe func(index int, runs int64) (Estimate, error)
}

// Change is a difference between two points that is too large for chance. From is below To.
type Change struct{ From, To int }

// Result is what a search has found. Its numbers are positions in Points.
type Result struct {
	// Points are all that were tried, in the order of their values.
	Points []Point
	Best   int
	// Rivals are the neighbours of Best that may be just as near.
	Rivals []int
	// OutOfRange says that all points lie on one side of the target, and Best clearly so.
	OutOfRange bool
	// Rise and Fall are the clearest of each, or nil. With both, the effect is not monotone.
	Rise, Fall *Change
}

// Run searches until nothing is left to try. If Probe fails, its error comes with the result so far, which may have no points.
func (s Search) Run() (Result, error) {
	r := row{Search: s}
	for next := r.next(); next != nil; next = r.next() {
		estimate, err := s.Probe(next.index, next.runs)
		if err != nil {
			return r.result(), err
		}
		r.add(Point{next.index, next.runs, estimate})
	}
	found := r.result()
	found.OutOfRange = !r.mayHit(found.Best) && !slices.ContainsFunc(r.points, func(p Point) bool { return r.side(p) != r.side(r.points[0]) })
	return found, nil
}

// row is a search under way. Its methods take and return positions in points.
type row struct {
	Search
	points []Point
	// leastRuns is raised when fewer have put a value on the wrong side. As values share their dice, they would do so again.
	leastRuns int64
}

func (r *row) add(p Point) {
	at, known := r.find(p.Index)
	if !known {
		r.points = slices.Insert(r.points, at, p)
		return
	}
	if r.side(r.points[at]) != r.side(p) {
		r.leastRuns = max(r.leastRuns, p.Runs)
	}
	r.points[at] = p
}

func (r *row) result() Result {
	if len(r.points) == 0 {
		return Result{}
	}
	best := r.best()
	rivals := slices.DeleteFunc(r.neighbours(best), func(at int) bool { return !r.rivals(at, best) })
	return Result{Points: r.points, Best: best, Rivals: rivals, Rise: r.clearest(+1, certain), Fall: r.clearest(-1, certain)}
}

func (r *row) find(index int) (at int, known bool) {
	return slices.BinarySearchFunc(r.points, index, func(p Point, index int) int { return cmp.Compare(p.Index, index) })
}

// side is -1 below the target, +1 above it, and 0 on it.
func (r *row) side(p Point) int { return cmp.Compare(p.Mean, r.Target) }

func (r *row) mayHit(at int) bool {
	return r.points[at].Low <= r.Target && r.Target <= r.points[at].High
}

// crosses reports whether the effect passes the target between a point and the next.
func (r *row) crosses(at int) bool {
	return at >= 0 && at+1 < len(r.points) && r.side(r.points[at]) != r.side(r.points[at+1])
}

func (r *row) atCrossing(at int) bool { return r.crosses(at-1) || r.crosses(at) }

// hasGap reports whether untried values lie between a point and the next.
func (r *row) hasGap(at int) bool {
	return at >= 0 && at+1 < len(r.points) && r.points[at+1].Index > r.points[at].Index+1
}

// best returns the point nearest to the target. Of a plateau, that is the edge toward the target.
func (r *row) best() (best int) {
	for at, p := range r.points {
		order := cmp.Compare(math.Abs(p.Mean-r.Target), math.Abs(r.points[best].Mean-r.Target))
		if order < 0 || order == 0 && r.atCrossing(at) && !r.atCrossing(best) {
			best = at
		}
	}
	return best
}

// neighbours returns the points of the value before and the value after, as far as they were tried.
func (r *row) neighbours(at int) (found []int) {
	if at > 0 && !r.hasGap(at-1) {
		found = append(found, at-1)
	}
	if at+1 < len(r.points) && !r.hasGap(at) {
		found = append(found, at+1)
	}
	return found
}

// rivals reports whether the intervals leave it open that a point is nearer to the target than the best.
func (r *row) rivals(at, best int) bool {
	p, b := r.points[at], r.points[best]
	return max(0, p.Low-r.Target, r.Target-p.High) < max(b.High-r.Target, r.Target-b.Low)
}

// clearest returns the two points between which the effect goes up (+1) or down (-1) by most,
// beyond a multiple of their margins; nil if it does so between none.
func (r *row) clearest(direction int, margins float64) (found *Change) {
	widest := 0.0
	for to := range r.points {
		for from := range to {
			lower, upper := r.points[from], r.points[to]
			if direction < 0 {
				lower, upper = upper, lower
			}
			// The conversion forbids a fused multiplication, which only some platforms have.
			if gap := upper.Mean - lower.Mean - float64(margins*(lower.High-lower.Mean+upper.Mean-upper.Low)); gap > widest {
				widest, found = gap, &Change{from, to}
			}
		}
	}
	return found
}
