package grid

// mark is a set of facts about a mover whose north-west cell is on a given cell.
type mark uint16

const (
	walled         mark = 1 << iota // it can neither be here nor cut this corner
	blocked                         // it cannot be here
	occupied                        // it cannot stop here
	crowded                         // it is on a body that it did not start on
	onDifficult                     // it is on difficult ground
	threatened                      // it is within a body's Threat
	terrainUnknown                  // the terrain has yet to be looked up
	flooded                         // a flood has been here
	sealed                          // it has no way to get here
)

type cell struct {
	// nodes are the search's nodes here, by the parity of their cost; 0 is none.
	nodes [2]int32
	marks mark
}

func (c *cell) is(m mark) bool { return c.marks&m != 0 }
func (c *cell) visited() bool  { return c.nodes != [2]int32{} }

const (
	pageShift   = 3
	pageSide    = 1 << pageShift
	bucketShift = 10
)

type page struct {
	origin Point
	next   *page
	cells  [pageSide * pageSide]cell
}

func (p *page) at(q Point) *cell { return &p.cells[q.Y&(pageSide-1)<<pageShift|q.X&(pageSide-1)] }

// costMap is a board as one mover sees it, shrunk to its north-west cell. Pages are filled in when first looked at,
// so the cost follows the cells that a search visits and not the size of the board.
type costMap struct {
	board  Board
	crowd  Crowd // may be nil
	mover  Space
	bounds box  // all else is blocked
	level  bool // difficult ground counts as open

	buckets [1 << bucketShift]*page
	pages   []*page // the first used ones are in buckets
	used    int
	// recent is the page looked at last, and recentAt its origin or, while there is none, no page's.
	recent   *page
	recentAt Point
}

func (c *costMap) reset(b Board, mover Space, bounds box) {
	for _, p := range c.pages[:c.used] {
		*c.bucket(p.origin) = nil
	}
	c.board, c.mover, c.bounds, c.used = b, Space{mover.At, mover.side()}, bounds, 0
	c.recentAt = Point{1, 1}
}

func pageOrigin(p Point) Point { return Point{p.X &^ (pageSide - 1), p.Y &^ (pageSide - 1)} }

func (c *costMap) bucket(origin Point) **page {
	return &c.buckets[(uint32(origin.X)*0x9e3779b1+uint32(origin.Y)*0x85ebca6b)>>(32-bucketShift)]
}

// cell stays valid until the next reset.
func (c *costMap) cell(p Point) *cell {
	if origin := pageOrigin(p); origin != c.recentAt {
		c.recent, c.recentAt = c.page(origin), origin
	}
	cell := c.recent.at(p)
	if cell.is(terrainUnknown) {
		cell.marks = cell.marks&^terrainUnknown | c.terrainMarks(p)
	}
	return cell
}

func (c *costMap) page(origin Point) *page {
	bucket := c.bucket(origin)
	for p := *bucket; p != nil; p = p.next {
		if p.origin == origin {
			return p
		}
	}
	if c.used == len(c.pages) {
		c.pages = append(c.pages, new(page))
	}
	p := c.pages[c.used]
	c.used++
	p.origin, p.next, *bucket = origin, *bucket, p
	c.fillPage(p)
	return p
}

func (c *costMap) fillPage(p *page) {
	clear(p.cells[:])
	area, side := Space{p.origin, pageSide}.box(), c.mover.Size
	if c.board.Terrain.worst(Space{p.origin, pageSide + side - 1}.box()) != Open ||
		area.intersection(positions(side)) != area {
		p.mark(area, terrainUnknown)
	}
	c.markBodies(p, c.board.Bodies)
	if c.crowd != nil {
		c.markBodies(p, c.crowd.Within(p.origin, area.max.plus(Point{side - 1, side - 1})))
	}
}

func (c *costMap) markBodies(p *page, bodies []Body) {
	area := Space{p.origin, pageSide}.box()
	for i := range bodies {
		body := &bodies[i]
		overlapZone := body.overlapZone(c.mover.Size)
		reach := overlapZone.grown(max(0, min(body.Threat, 2*Limit)))
		if !reach.overlaps(area) {
			continue
		}
		if body.Threat > 0 {
			p.mark(reach.intersection(area), threatened)
		}
		marks := occupied | crowded | blocked
		if overlapZone.contains(c.mover.At) {
			marks = occupied
		} else if body.Passable {
			marks = occupied | crowded
		}
		p.mark(overlapZone.intersection(area), marks)
	}
}

func (p *page) mark(area box, m mark) {
	for q := range area.cells() {
		p.at(q).marks |= m
	}
}

func (c *costMap) terrainMarks(p Point) mark {
	if !positions(c.mover.Size).contains(p) {
		return blocked | occupied
	}
	s, stop := Space{p, c.mover.Size}, mark(0)
	ground := c.board.Terrain.Under(s)
	if ground == Wall && s.Overlaps(c.mover) {
		ground, stop = c.newGround(s), occupied
	}
	if ground == Difficult && c.level {
		return stop
	}
	return stop | [...]mark{Difficult: onDifficult, Wall: walled | blocked | occupied}[ground]
}

// newGround is the worst ground under s that the mover does not start on, so that it can step out of a wall.
func (c *costMap) newGround(s Space) Ground {
	columns, rows, start := s.box(), s.box(), c.mover.box()
	if s.At.X < start.min.X {
		columns.max.X = start.min.X - 1
	} else {
		columns.min.X = start.max.X + 1
	}
	if s.At.Y < start.min.Y {
		rows.max.Y = start.min.Y - 1
	} else {
		rows.min.Y = start.max.Y + 1
	}
	return max(c.board.Terrain.worst(columns), c.board.Terrain.worst(rows))
}

// occupy keeps the mover from stopping where it would overlap s.
func (c *costMap) occupy(s Space) {
	for p := range s.overlapZone(c.mover.Size).cells() {
		c.cell(p).marks |= occupied
	}
}

// directions are the eight steps, the straight ones last.
func directions() [8]Point {
	return [8]Point{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}
}

// enter returns the cell that a step leads to, or nil if the mover cannot take it.
func (c *costMap) enter(from, step Point) *cell {
	to := from.plus(step)
	if !c.bounds.contains(to) {
		return nil
	}
	cell := c.cell(to)
	if cell.is(blocked) || c.board.Terrain != nil && step.diagonal() &&
		(c.cell(Point{to.X, from.Y}).is(walled) || c.cell(Point{from.X, to.Y}).is(walled)) {
		return nil
	}
	return cell
}

// stepCost is what a step into the cell costs, in halves. On difficult ground that is even, which keeps the parity.
func (c *cell) stepCost(step Point) int {
	if c.is(onDifficult) {
		return 2 * step.halves()
	}
	return step.halves()
}
