package grid

import "slices"

// Route says where a mover wants to go. By default that is exactly onto Goal.At.
type Route struct {
	Goal Space
	// Approach asks for a free square with Beyond < Distance <= Within of Goal and no total cover by walls.
	// If none can be reached, the path comes as near as it can while staying outside of Beyond.
	Approach       bool
	Within, Beyond int
	// Strict finds no path for an Approach that cannot be fulfilled, which spares the search for the next best.
	Strict bool
	// Square counts Within in Steps, so that the squares to end on fill a square around Goal, corners included.
	Square bool
	// Flee, unless empty, asks for the free square within Limit that is furthest from the nearest of these.
	Flee []Space
	// Limit is the most to spend; negative for no limit.
	Limit int
	// Straight allows only the direct line over open ground, past no body. With Approach it leads to one of
	// the nearest squares that qualify. It does not apply to Flee.
	Straight bool
	// Odd says that the next diagonal counts 2.
	Odd bool
	// Level takes difficult ground for open.
	Level bool
}

// Path is a way to follow a Route.
type Path struct {
	// Cells are the mover's north-west cell after each step.
	Cells []Point
	Cost  int
	// Arrives is false if the path was cut at the limit, or only comes as near as it can.
	Arrives bool
	// Odd says that the next diagonal after the path counts 2.
	Odd bool
}

// Finder finds paths and keeps its memory from one to the next. The zero value is ready.
// It must not be copied or used concurrently.
type Finder struct {
	search search
	route  Route
	// steps is the most Steps from the goal at which an approach may end.
	steps int
}

// Find returns the cheapest path, or false if there is none. Diagonals cost 1, 2, 1, 2; difficult ground costs 2,
// diagonally 3; wall corners cannot be cut. Of equally cheap paths it takes the one that leaves the fewest
// threatened cells, then the straightest; on a walk of more than 256 steps it avoids only the threats that a few
// steps can get round. A mover can leave the walls and bodies that it starts on.
//
// A search that takes in more than 250,000 cells is an error.
func (f *Finder) Find(b Board, mover Space, r Route) (Path, bool, error) {
	return f.FindAmong(b, nil, mover, r)
}

// FindAmong is Find with the bodies of a crowd, which may be nil, on the board as well. A body may be in both.
func (f *Finder) FindAmong(b Board, crowd Crowd, mover Space, r Route) (Path, bool, error) {
	if !mover.At.Inside() {
		return Path{}, false, outside(mover.At)
	}
	if len(r.Flee) == 0 && !r.Goal.At.Inside() {
		return Path{}, false, nil
	}
	f.search.crowd = crowd
	f.prepare(b, mover, r)
	switch {
	case len(r.Flee) > 0:
		return f.flee()
	case r.Straight:
		return f.charge()
	case r.Approach:
		return f.approach()
	}
	end, err := f.reach(f.destination(), f.qualifies)
	if end == 0 {
		return Path{}, false, err
	}
	return f.search.path(end, r.Limit), true, nil
}

// Effort returns about how many cells the latest Find took in, for a caller that keeps a budget.
func (f *Finder) Effort() int { return len(f.search.nodes) + len(f.search.targets) }

// farthest is more than any distance on the grid.
const farthest = 4 * Limit

func (f *Finder) prepare(b Board, mover Space, r Route) {
	r.Within, r.Beyond = max(-1, min(r.Within, farthest)), max(-1, min(r.Beyond, farthest))
	f.steps = r.Within
	if r.Square {
		r.Within += r.Within / 2
	}
	f.route = r
	s := &f.search
	s.level = r.Level
	s.reset(b, mover, r.bounds(b, s.crowd, mover))
	s.nodes, s.targets, s.odd = s.nodes[:0], s.targets[:0], 0
	if r.Odd {
		s.odd = 1
	}
}

// shortRange is the largest Within for which the squares to end on are listed before the search.
const shortRange = 8

// bounds is a box that no cheapest path needs to leave.
func (r Route) bounds(b Board, crowd Crowd, mover Space) box {
	if len(r.Flee) > 0 {
		return wholeGrid()
	}
	bounds := r.Goal.box().grown(max(0, r.Beyond, min(r.Within, shortRange))).union(mover.box())
	if least, most, ok := b.Terrain.Bounds(); ok {
		bounds = bounds.union(box{least, most})
	}
	for i := range b.Bodies {
		bounds = bounds.union(b.Bodies[i].box())
	}
	if crowd != nil {
		if least, most, ok := crowd.Bounds(); ok {
			bounds = bounds.union(box{least, most})
		}
	}
	return bounds.grown(mover.side() + 2)
}

// destination holds the cells that are at the right distance from the goal.
func (f *Finder) destination() ring {
	r := &f.route
	if !r.Approach {
		return ring{core: box{r.Goal.At, r.Goal.At}, beyond: -1}
	}
	return ring{r.Goal.overlapZone(f.search.mover.Size), r.Beyond, r.Within}
}

func (f *Finder) free(p Point) bool { return !f.search.cell(p).is(occupied) }

// qualifies reports whether the route may end on a cell of its destination.
func (f *Finder) qualifies(p Point) bool {
	if free := f.free(p); !free || !f.route.Approach {
		return free
	}
	square, terrain := Space{p, f.search.mover.Size}, f.search.board.Terrain
	if near := Steps(square, f.route.Goal) <= f.steps; !near || terrain == nil {
		return near
	}
	walls, _ := Board{Terrain: terrain}.Cover(square, f.route.Goal)
	return walls < totalCover
}

// reach returns the end of the best path to a cell of the ring that qualifies, or 0. A search that takes
// longer than open ground explains first drops the targets that are shut in, since they would flood the bounds.
func (f *Finder) reach(b ring, qualifies func(Point) bool) (int32, error) {
	s := &f.search
	s.setTargets(b, qualifies)
	if len(s.targets) == 0 {
		return 0, nil
	}
	ends := func(n node) bool { return b.contains(n.at) && qualifies(n.at) }
	s.begin()
	if end := s.run(min(64+4*s.targets[0].halves, maxVisits), ends); end != 0 || s.exhausted() {
		return end, nil
	}
	count := len(s.targets)
	s.targets = slices.DeleteFunc(s.targets, func(t target) bool { return s.enclosed(t.at) })
	if len(s.targets) == 0 {
		return 0, nil
	}
	if len(s.targets) < count {
		s.begin()
	}
	return f.finish(ends)
}

// finish runs the search to its end.
func (f *Finder) finish(ends func(node) bool) (int32, error) {
	end := f.search.run(maxVisits, ends)
	if end == 0 && !f.search.exhausted() {
		return 0, errTooWide
	}
	return end, nil
}

// best returns the node on a free cell within the limit that scores highest, and of those the cheapest and
// least threatened. A score below the record, which begins at 0, need not be exact.
func (f *Finder) best(score func(p Point, record int) int, limit int) int32 {
	nodes := f.search.nodes
	best, record := 0, 0
	for i := 1; i < len(nodes); i++ {
		n := nodes[i]
		if limit >= 0 && int(n.halves/2) > limit || !f.free(n.at) {
			continue
		}
		if points := score(n.at, record); points > record || points == record && (best == 0 || n.beats(nodes[best])) {
			best, record = i, points
		}
	}
	return int32(best)
}

func (n node) beats(other node) bool {
	if n.halves/2 != other.halves/2 {
		return n.halves < other.halves
	}
	return n.threats < other.threats || n.threats == other.threats && n.halves < other.halves
}

// approach follows a route that ends near its goal, or else as near as the mover can come.
func (f *Finder) approach() (Path, bool, error) {
	end, err := f.reachGoal()
	arrives := end != 0
	if !arrives && f.route.Strict {
		return Path{}, false, err
	}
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
