package grid

// charge follows a straight route: the first clear lane to one of the nearest cells that qualify.
func (f *Finder) charge() (Path, bool, error) {
	s, b := &f.search, f.destination()
	if b.contains(s.mover.At) && f.qualifies(s.mover.At) {
		return Path{Arrives: true, Odd: f.route.Odd}, true, nil
	}
	if b.core.grown(b.within).area() > maxVisits {
		return Path{}, false, tooWide()
	}
	s.aimAt(b, f.free)
	nearest := farthest
	for _, t := range s.targets {
		cost := (t.halves + int(s.odd)) / 2
		if cost > nearest {
			break
		}
		if !f.qualifies(t.at) {
			continue
		}
		nearest = cost
		// Where the line runs midway between two cells, either side will do.
		if s.lane(t.at, 0) || s.lane(t.at, 1) {
			return s.path(int32(len(s.nodes)-1), f.route.Limit), true, nil
		}
	}
	return Path{}, false, nil
}

// lane lays nodes along the line to a cell, and reports whether all of it is open and empty.
// A bias of 1 rounds halves away from the start.
func (s *search) lane(to Point, bias int) bool {
	start := s.mover.At
	along := to.minus(start)
	length := along.steps()
	s.nodes = append(s.nodes[:0], node{}, node{at: start, halves: s.odd})
	for i := 1; i <= length; i++ {
		share := func(n int) int { return sign(n) * ((2*i*abs(n) + length - 1 + bias) / (2 * length)) }
		from, at := s.nodes[i], start.plus(Point{share(along.X), share(along.Y)})
		step := at.minus(from.at)
		if c := s.enter(from.at, step); c == nil || c.is(rough|crowded) {
			return false
		}
		s.nodes = append(s.nodes, node{at: at, halves: from.halves + int32(step.halves()), parent: int32(i)})
	}
	return true
}
