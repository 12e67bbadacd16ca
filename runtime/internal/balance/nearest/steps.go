package nearest

import "cmp"

// step is a probe to make. Each tries a new value or gives one more runs, so a search ends.
type step struct {
	index int
	runs  int64
}

// next returns the most urgent step, or nil if the search is over.
func (r *row) next() *step {
	if first := r.survey(); first != nil {
		return first
	}
	best := r.best()
	if len(r.points) >= mostTried {
		return cmp.Or(r.firmUp(best), r.separate(best))
	}
	// A new neighbour comes only when the best point has held up, or the search would creep along value by value.
	return cmp.Or(r.narrow(best), r.firmUp(best), r.separate(best), r.surround(best), r.confirmTurn())
}

// survey tries values all over the row, the middle one first.
func (r *row) survey() *step {
	for _, mark := range [surveyed]int{3, 0, 6, 1, 5, 2, 4} {
		index := (mark*(r.Values-1) + surveyed/2) / (surveyed - 1)
		if _, known := r.find(index); !known {
			return &step{index, min(firstRuns, r.MostRuns)}
		}
	}
	return nil
}

// narrow bisects where the effect passes the target: beside the best point, and elsewhere unless that may hit it.
// An end that could lie on either side first gets as many runs as any point has. One that is still misjudged comes to light as a neighbour.
func (r *row) narrow(best int) *step {
	places, enough := []int{best - 1, best}, int64(fairRuns)
	for _, p := range r.points {
		enough = max(enough, p.Runs)
	}
	if !r.mayHit(best) {
		for at := range r.points {
			places = append(places, at)
		}
	}
	for _, at := range places {
		if r.crosses(at) && r.hasGap(at) {
			return cmp.Or(r.judge(at, enough), r.judge(at+1, enough), r.halve(at))
		}
	}
	return nil
}

// judge gives more runs to a point that could lie on either side of the target.
func (r *row) judge(at int, enough int64) *step {
	if !r.mayHit(at) {
		return nil
	}
	return r.refine(at, enough)
}

// firmUp gives the best point and its neighbours fair estimates.
func (r *row) firmUp(best int) *step {
	more := r.refine(best, fairRuns)
	for _, at := range r.neighbours(best) {
		more = cmp.Or(more, r.refine(at, fairRuns))
	}
	return more
}

// surround tries the values beside the best point.
func (r *row) surround(best int) *step {
	index := r.points[best].Index
	// Away from a crossing and from the row's ends, the best point marks a peak, whose top may lie anywhere beside it.
	// The values there are compared on the same runs.
	if !r.atCrossing(best) && index > 0 && index < r.Values-1 {
		if closer := cmp.Or(r.halve(best-1), r.halve(best)); closer != nil {
			return cmp.Or(r.refine(best, r.MostRuns), &step{closer.index, r.MostRuns})
		}
	}
	switch fair := min(fairRuns, r.MostRuns); {
	case r.hasGap(best - 1):
		return &step{index - 1, fair}
	case r.hasGap(best):
		return &step{index + 1, fair}
	}
	return nil
}

// separate adds runs while a neighbour may be nearer than the best point. If that misses, it also looks again at those that
// may hit; and without a crossing, all that may be nearer.
func (r *row) separate(best int) (more *step) {
	for _, at := range r.neighbours(best) {
		if r.rivals(at, best) {
			more = cmp.Or(more, r.refine(best, r.MostRuns), r.refine(at, r.MostRuns))
		}
	}
	for at := range r.points {
		if !r.mayHit(best) && (r.mayHit(at) || !r.atCrossing(best) && r.rivals(at, best)) {
			more = cmp.Or(more, r.refine(at, fairRuns))
		}
	}
	return more
}

// confirmTurn adds runs where the effect seems to go both up and down.
func (r *row) confirmTurn() *step {
	rise, fall := r.clearest(+1, suspicious), r.clearest(-1, suspicious)
	if rise == nil || fall == nil {
		return nil
	}
	return cmp.Or(r.refine(rise.From, fairRuns), r.refine(rise.To, fairRuns), r.refine(fall.From, fairRuns), r.refine(fall.To, fairRuns))
}

// refine gives a point more runs, unless it has enough.
func (r *row) refine(at int, enough int64) *step {
	p := r.points[at]
	if p.Runs >= min(enough, r.MostRuns) {
		return nil
	}
	return &step{p.Index, min(p.Runs*growth, r.MostRuns)}
}

// halve tries the value midway between a point and the next, if there is one. It starts with the runs that both have needed.
func (r *row) halve(at int) *step {
	if !r.hasGap(at) {
		return nil
	}
	below, above := r.points[at], r.points[at+1]
	return &step{(below.Index + above.Index) / 2, max(min(below.Runs, above.Runs), r.leastRuns)}
}
