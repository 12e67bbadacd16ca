package grid

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
)

// Body is a figure other than the one that moves or looks. Nobody may stop on it.
type Body struct {
	Space
	// Passable lets paths cross the body.
	Passable bool
	// Threat is how many steps around the body paths avoid where that costs nothing.
	Threat int
}

// Board is what surrounds a figure. The figure itself is not among the Bodies.
type Board struct {
	Terrain *Terrain
	Bodies  []Body
}

// Crowd is more bodies than are worth listing for one search, which asks only for those near where it looks. None is a threat.
type Crowd interface {
	// Bounds returns the corners of the least rectangle that holds them all, unless there are none.
	Bounds() (least, most Point, ok bool)
	// Within returns all that reach into a rectangle, and maybe others. They need stay valid only until the next call.
	Within(least, most Point) []Body
}

// Free reports whether a figure could stop on a space: it lies on the grid, on no wall and on no body.
func (b Board) Free(s Space) bool {
	if !positions(s.side()).contains(s.At) || b.Terrain.Under(s) == Wall {
		return false
	}
	return !slices.ContainsFunc(b.Bodies, func(body Body) bool { return body.Overlaps(s) })
}

// near returns the board with only the bodies that reach into an area.
func (b Board) near(area box) Board {
	near := Board{Terrain: b.Terrain}
	for _, body := range b.Bodies {
		if body.box().overlaps(area) {
			near.Bodies = append(near.Bodies, body)
		}
	}
	return near
}

// maxAround is the most steps that Around looks, which keeps it to the cells of about one search.
const maxAround = 249

// Around returns the free squares of the mover's size that are within so many steps of place and do not
// overlap it: those nearest to the mover first, then from north to south and from west to east.
// It looks no further than 249 steps.
func (b Board) Around(mover, place Space, steps int) []Space {
	side, steps := mover.side(), max(0, min(steps, maxAround))
	core := place.overlapZone(side)
	b = b.near(core.grown(steps + side))
	var spaces []Space
	for p := range (ring{core: core, within: steps + steps/2}).cells() {
		if s := (Space{p, side}); core.offset(p).steps() <= steps && b.Free(s) {
			spaces = append(spaces, s)
		}
	}
	slices.SortStableFunc(spaces, func(s, t Space) int {
		return cmp.Compare(s.At.minus(mover.At).halves(), t.At.minus(mover.At).halves())
	})
	return spaces
}

// Nearest returns count free squares that do not overlap each other, spreading out from at.
// It goes through walls only when there is no more room on this side of them.
func (b Board) Nearest(at Point, size, count int) ([]Space, error) {
	if !at.Inside() {
		return nil, outside(at)
	}
	size = max(size, 1)
	if size > Limit || count > maxVisits/(size*size) {
		return nil, noRoom(at, count)
	}
	var c costMap
	c.reset(b, Space{at, size}, positions(size))
	floodFill := floodFill{costMap: &c, origin: at}
	floodFill.reach(at, false)
	var spaces []Space
	for len(spaces) < count {
		if len(floodFill.queue) == 0 || len(floodFill.cells) > maxVisits {
			return nil, noRoom(at, count)
		}
		if s := (Space{floodFill.next(), size}); !c.cell(s.At).is(occupied) {
			spaces = append(spaces, s)
			c.occupy(s)
		}
	}
	return spaces, nil
}

func noRoom(at Point, count int) error {
	return message.New("there is no room for a group of %d near (%d, %d)",
		"für eine Gruppe von %d ist bei (%d, %d) kein Platz", count, at.X, at.Y)
}

// floodFill visits cells outward from an origin, as a liquid would that walls hold back until it has filled them.
type floodFill struct {
	costMap *costMap
	origin  Point
	cells   []Point
	queue   queue
}

// pastWall is the part of a priority that puts a cell after all that are reached without crossing a wall.
const pastWall = 1 << 63

func (s *floodFill) reach(p Point, crossed bool) {
	cell := s.costMap.cell(p)
	if cell.is(flooded) || !p.Inside() {
		return
	}
	cell.marks |= flooded
	priority := uint64(p.minus(s.origin).halves())<<32 | uint64(len(s.cells))
	if crossed || p != s.origin && s.costMap.board.Terrain.At(p) == Wall {
		priority |= pastWall
	}
	s.queue.push(entry{priority, int32(len(s.cells))})
	s.cells = append(s.cells, p)
}

func (s *floodFill) next() Point {
	first := s.queue.pop()
	p := s.cells[first.index]
	for _, step := range directions() {
		if !step.diagonal() {
			s.reach(p.plus(step), first.priority&pastWall != 0)
		}
	}
	return p
}
