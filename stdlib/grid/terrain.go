package grid

import (
	"cmp"
	"encoding/binary"
	"math/bits"

	"github.com/holmgang/holmgang/lang/message"
)

// Ground is what a cell is made of. Worse ground is greater.
type Ground uint8

// The kinds of ground.
const (
	Open Ground = iota
	Difficult
	Wall
)

const maxTerrain = 1_000_000

// Terrain is the ground of every cell. It never changes, so it may be shared freely; nil is open everywhere.
type Terrain struct {
	root   *region
	cells  int
	bounds box
}

// region is a square part of a terrain: a tile of 8 by 8 cells, or 4 by 4 smaller regions. Nil is open.
type region struct {
	parts [16]*region
	// A tile has one bit for each cell; a larger region has the union of its parts.
	wall, difficult uint64
}

const (
	tileShift = 3
	tileSide  = 1 << tileShift
	rootShift = 15
	rootSide  = 1 << rootShift
)

func rootSpace() Space { return Space{Point{-rootSide / 2, -rootSide / 2}, rootSide} }

// With returns a terrain in which the rectangle between two opposite corners has the given ground.
// It shares with t all that lies elsewhere.
func (t *Terrain) With(g Ground, from, to Point) (*Terrain, error) {
	for _, corner := range []Point{from, to} {
		if !corner.Inside() {
			return nil, outside(corner)
		}
	}
	area := between(from, to)
	if g != Open && area.area() > maxTerrain {
		return nil, errTooMuchTerrain
	}
	next := Terrain{bounds: area}
	if t != nil {
		next = *t
	}
	if g != Open {
		next.bounds = next.bounds.union(area)
	}
	root, added := next.root.with(rootSpace(), area, g)
	next.root, next.cells = root, next.cells+added
	if next.cells > maxTerrain {
		return nil, errTooMuchTerrain
	}
	if next.cells == 0 {
		return nil, nil
	}
	return &next, nil
}

var errTooMuchTerrain = message.New("more than 1,000,000 cells are walls or difficult ground",
	"mehr als 1.000.000 Felder sind Wände oder schwieriges Gelände")

// At returns the ground of a cell.
func (t *Terrain) At(p Point) Ground {
	if t == nil || !t.bounds.contains(p) {
		return Open
	}
	p = p.minus(rootSpace().At)
	r := t.root
	for shift := rootShift - 2; shift >= tileShift && r != nil; shift -= 2 {
		r = r.parts[p.Y>>shift&3*4+p.X>>shift&3]
	}
	return r.ground(1 << (p.Y%tileSide*tileSide + p.X%tileSide))
}

// Under returns the worst ground of a space's cells.
func (t *Terrain) Under(s Space) Ground {
	if s.Size <= 1 {
		return t.At(s.At)
	}
	return t.worst(s.box())
}

// Bounds returns the north-west and south-east cell of a rectangle outside of which all ground is open,
// or false if all of it is. Opening cells again does not shrink the rectangle.
func (t *Terrain) Bounds() (least, most Point, ok bool) {
	if t == nil || t.cells == 0 {
		return Point{}, Point{}, false
	}
	return t.bounds.min, t.bounds.max, true
}

// AppendChanges appends bytes that differ for any two terrains, as long as both are compared with the same former one.
// It takes time only for the parts that they do not share.
func (t *Terrain) AppendChanges(key []byte, former *Terrain) []byte {
	var now, before *region
	if t != nil {
		now = t.root
	}
	if former != nil {
		before = former.root
	}
	return append(now.appendChanges(key, before, rootSpace()), 0)
}

func (r *region) appendChanges(key []byte, former *region, place Space) []byte {
	if r == former {
		return key
	}
	r, former = cmp.Or(r, &region{}), cmp.Or(former, &region{})
	if place.Size > tileSide {
		for i := range r.parts {
			key = r.parts[i].appendChanges(key, former.parts[i], part(place, Point{i % 4, i / 4}))
		}
	} else if r.wall != former.wall || r.difficult != former.difficult {
		key = binary.AppendVarint(binary.AppendVarint(append(key, 1), int64(place.At.X)), int64(place.At.Y))
		key = binary.AppendUvarint(binary.AppendUvarint(key, r.wall), r.difficult)
	}
	return key
}

// worst costs time in proportion to the area's outline at most.
func (t *Terrain) worst(area box) Ground {
	if t == nil || area.empty() || !t.bounds.overlaps(area) {
		return Open
	}
	return t.root.worst(rootSpace(), area)
}

func (r *region) ground(mask uint64) Ground {
	switch {
	case r == nil:
		return Open
	case r.wall&mask != 0:
		return Wall
	case r.difficult&mask != 0:
		return Difficult
	}
	return Open
}

// worst looks at the cells of area in a region that lies at place.
func (r *region) worst(place Space, area box) Ground {
	area = area.intersection(place.box())
	if r == nil || area == place.box() {
		return r.ground(^uint64(0))
	}
	if place.Size == tileSide {
		return r.ground(tileMask(place, area))
	}
	worst := Open
	for p := range partsUnder(place, area).cells() {
		if worst = max(worst, r.parts[p.Y*4+p.X].worst(part(place, p), area)); worst == Wall {
			break
		}
	}
	return worst
}

// with returns a changed copy of a region that lies at place, and how many fewer of its cells are open.
func (r *region) with(place Space, area box, g Ground) (*region, int) {
	if r == nil && g == Open {
		return nil, 0
	}
	next := new(region)
	if r != nil {
		*next = *r
	}
	area = area.intersection(place.box())
	if place.Size == tileSide {
		return next, next.paint(tileMask(place, area), g)
	}
	total := 0
	for p := range partsUnder(place, area).cells() {
		changed, added := next.parts[p.Y*4+p.X].with(part(place, p), area, g)
		next.parts[p.Y*4+p.X] = changed
		total += added
	}
	next.summarise()
	return next, total
}

func (r *region) paint(mask uint64, g Ground) (added int) {
	before := bits.OnesCount64(r.wall | r.difficult)
	r.wall &^= mask
	r.difficult &^= mask
	switch g {
	case Wall:
		r.wall |= mask
	case Difficult:
		r.difficult |= mask
	case Open:
	}
	return bits.OnesCount64(r.wall|r.difficult) - before
}

func (r *region) summarise() {
	r.wall, r.difficult = 0, 0
	for _, part := range &r.parts {
		if part != nil {
			r.wall |= part.wall
			r.difficult |= part.difficult
		}
	}
}

// partsUnder returns the columns and rows of the parts of place that an area within it touches.
func partsUnder(place Space, area box) box {
	shift := bits.TrailingZeros(uint(place.Size / 4))
	first, last := area.min.minus(place.At), area.max.minus(place.At)
	return box{Point{first.X >> shift, first.Y >> shift}, Point{last.X >> shift, last.Y >> shift}}
}

func part(place Space, p Point) Space {
	side := place.Size / 4
	return Space{place.At.plus(Point{p.X * side, p.Y * side}), side}
}

func tileMask(tile Space, area box) (mask uint64) {
	first, last := area.min.minus(tile.At), area.max.minus(tile.At)
	row := uint64(2)<<last.X - uint64(1)<<first.X
	for y := first.Y; y <= last.Y; y++ {
		mask |= row << (y * tileSide)
	}
	return mask
}
