package grid

func (f *Finder) approach() (Path, bool, error) {
	end, err := f.arrive()
	arrives := end != 0
	if !arrives && err == nil {
		end, err = f.comeNear()
	}
	if end == 0 {
		return Path{Odd: f.route.Odd}, err == nil, err
	}
	path := f.search.path(end, f.route.Limit)
	path.Arrives = path.Arrives && arrives
	return path, true, nil
}

// arrive returns the end of the best path that fulfils an approach, or 0.
func (f *Finder) arrive() (int32, error) {
	s, b := &f.search, f.destination()
	if b.within <= b.beyond {
		return 0, nil
	}
	ends := func(n node) bool { return b.contains(n.at) && f.qualifies(n.at) }
	if b.within <= shortRange && !ends(node{at: s.mover.At}) {
		return f.reach(b, f.qualifies)
	}
	s.band = b
	s.begin()
	return f.finish(ends)
}

// comeNear tries ever wider rings around the goal. It returns 0 if the mover has nowhere to stop.
func (f *Finder) comeNear() (int32, error) {
	s, ring, looked := &f.search, f.destination(), 0
	open := func(p Point) bool { return !s.cell(p).is(occupied | sealed) }
	for ; len(s.nodes) == 0 || !s.exhausted(); ring.beyond++ {
		ring.within = ring.beyond + 1
		if looked += 6*ring.within + 4*(ring.core.max.X-ring.core.min.X); looked > maxVisits {
			return 0, tooWide()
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
