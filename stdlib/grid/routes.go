package grid

// approach follows a route that ends near its goal, or else as near as the mover can come.
func (f *Finder) approach() (Path, bool, error) {
	end, err := f.reachGoal()
	arrives := end != 0
	if !arrives && err == nil {
		end, err = f.nearestReachable()
	}
	if end == 0 {
		return Path{Odd: f.route.Odd}, err == nil, err
	}
	path := f.search.path(end, f.route.Limit)
	path.Arrives = path.Arrives && arrives
	return path, true, nil
}

// reachGoal returns the end of the best path that fulfils an approach, or 0.
func (f *Finder) reachGoal() (int32, error) {
	s, b := &f.search, f.destination()
	if b.within <= b.beyond {
		return 0, nil
	}
	ends := func(n node) bool { return b.contains(n.at) && f.qualifies(n.at) }
	if b.within <= shortRange && !ends(node{at: s.mover.At}) {
		return f.reach(b, f.qualifies)
	}
	s.ring = b
	s.begin()
	return f.finish(ends)
}

// nearestReachable tries ever wider rings around the goal. It returns 0 if the mover has nowhere to stop.
func (f *Finder) nearestReachable() (int32, error) {
	s, ring, looked := &f.search, f.destination(), 0
	open := func(p Point) bool { return !s.cell(p).is(occupied | sealed) }
	for ; len(s.nodes) == 0 || !s.exhausted(); ring.beyond++ {
		ring.within = ring.beyond + 1
		if looked += 6*ring.within + 4*(ring.core.max.X-ring.core.min.X); looked > maxVisits {
			return 0, errTooWide
		}
		if end, err := f.reach(ring, open); end != 0 || err != nil {
			return end, err
		}
	}
	// The search has seen all that can be reached.
	return f.best(func(p Point, _ int) int {
		if distance := ring.distance(p); distance > f.route.Beyond {
			return farthest - distance
		}
		return -1
	}, -1), nil
}

// charge follows a straight route: the first clear line to one of the nearest cells that qualify.
func (f *Finder) charge() (Path, bool, error) {
	s, b := &f.search, f.destination()
	if b.contains(s.mover.At) && f.qualifies(s.mover.At) {
		return Path{Arrives: true, Odd: f.route.Odd}, true, nil
	}
	if b.core.grown(b.within).area() > maxVisits {
		return Path{}, false, errTooWide
	}
	s.setTargets(b, f.free)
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
		if s.straightLine(t.at, 0) || s.straightLine(t.at, 1) {
			return s.path(int32(len(s.nodes)-1), f.route.Limit), true, nil
		}
	}
	return Path{}, false, nil
}

// straightLine lays nodes along the line to a cell, and reports whether all of it is open and empty.
// A bias of 1 rounds halves away from the start.
func (s *search) straightLine(to Point, bias int) bool {
	start := s.mover.At
	along := to.minus(start)
	length := along.steps()
	s.nodes = append(s.nodes[:0], node{}, node{at: start, halves: s.odd})
	for i := 1; i <= length; i++ {
		share := func(n int) int { return sign(n) * ((2*i*abs(n) + length - 1 + bias) / (2 * length)) }
		from, at := s.nodes[i], start.plus(Point{share(along.X), share(along.Y)})
		step := at.minus(from.at)
		if c := s.enter(from.at, step); c == nil || c.is(onDifficult|crowded) {
			return false
		}
		s.nodes = append(s.nodes, node{at: at, halves: from.halves + int32(step.halves()), parent: int32(i)})
	}
	return true
}

// flee visits every cell within the limit and takes the safest.
func (f *Finder) flee() (Path, bool, error) {
	s, r := &f.search, &f.route
	s.ring = ring{core: s.mover.box(), beyond: -1, within: farthest}
	s.begin()
	if _, err := f.finish(func(n node) bool { return r.Limit >= 0 && int(n.halves/2) > r.Limit }); err != nil {
		return Path{}, false, err
	}
	end := f.best(func(p Point, record int) int {
		safety := farthest
		for i := 0; i < len(r.Flee) && safety >= record; i++ {
			safety = min(safety, Distance(Space{p, s.mover.Size}, r.Flee[i]))
		}
		return safety
	}, r.Limit)
	if end == 0 {
		return Path{Odd: r.Odd}, true, nil
	}
	return s.path(end, r.Limit), true, nil
}
