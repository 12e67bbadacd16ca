// Package grid is geometry and path-finding on square cells, in integers and free of any one game's rules.
//
// Start with [Space], the square that a figure fills, and [Board], which is what surrounds it: [Terrain] and
// other figures. A Board answers questions of cover and placement; a [Finder] searches it for paths.
// The package knows figures only as squares, and changes no Board that it is given.
package grid

import (
	"iter"

	"github.com/holmgang/holmgang/lang/message"
)

// Limit is the largest coordinate of a cell, in either direction.
const Limit = 10000

// Point is a cell; X grows east and Y south. Taken as a corner, it is that cell's north-west one.
type Point struct{ X, Y int }

// Inside reports whether the cell is on the grid.
func (p Point) Inside() bool { return wholeGrid().contains(p) }

func (p Point) plus(q Point) Point  { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) abs() Point          { return Point{abs(p.X), abs(p.Y)} }
func (p Point) signs() Point        { return Point{sign(p.X), sign(p.Y)} }
func (p Point) transposed() Point   { return Point{p.Y, p.X} }
func (p Point) diagonal() bool      { return p.X != 0 && p.Y != 0 }
func (p Point) dot(q Point) int     { return p.X*q.X + p.Y*q.Y }
func (p Point) cross(q Point) int   { return p.X*q.Y - p.Y*q.X }
func (p Point) steps() int          { return max(abs(p.X), abs(p.Y)) }

// halves is the length of an offset in half cells: 2 for a straight step and 3 for a diagonal one.
// Halved and rounded down, that counts diagonals 1, 2, 1, 2, and the remainder says which comes next.
func (p Point) halves() int {
	x, y := abs(p.X), abs(p.Y)
	return x + y + max(x, y)
}

func abs(n int) int  { return max(n, -n) }
func sign(n int) int { return max(-1, min(n, 1)) }

func outside(p Point) error {
	return message.New("the cell (%d, %d) is off the grid, which ends at ±%d",
		"das Feld (%d, %d) liegt außerhalb des Rasters, das bei ±%d endet", p.X, p.Y, Limit)
}

// Space is a square of cells, given by its north-west cell. A Size below 1 counts as 1.
type Space struct {
	At   Point
	Size int
}

// Overlaps reports whether the two share a cell.
func (s Space) Overlaps(other Space) bool { return s.box().overlaps(other.box()) }

// Contains reports whether the cell is one of the space's.
func (s Space) Contains(p Point) bool { return s.box().contains(p) }

func (s Space) side() int { return max(s.Size, 1) }

func (s Space) box() box {
	rest := s.side() - 1
	return box{s.At, Point{s.At.X + rest, s.At.Y + rest}}
}

// overlapZone holds the north-west cells of all squares with the given side that overlap s.
func (s Space) overlapZone(side int) box {
	return box{Point{s.At.X - side + 1, s.At.Y - side + 1}, s.box().max}
}

// centre is in half cells.
func (s Space) centre() Point { return Point{2*s.At.X + s.side(), 2*s.At.Y + s.side()} }

// samples yields the cells that lines are drawn between: all of them up to a side of 8, and of a larger
// space 8 by 8 evenly spread, so that comparing two giants stays cheap.
func (s Space) samples() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		count := min(s.side(), 8)
		offset := func(i int) int { return i * (s.side() - 1) / max(count-1, 1) }
		for i := range count * count {
			if !yield(s.At.plus(Point{offset(i % count), offset(i / count)})) {
				return
			}
		}
	}
}

// Distance counts the cells between the nearest cells of two spaces, diagonals counting 1, 2, 1, 2.
func Distance(a, b Space) int { return b.overlapZone(a.side()).offset(a.At).halves() / 2 }

// Steps is Distance with every diagonal counting 1.
func Steps(a, b Space) int { return b.overlapZone(a.side()).offset(a.At).steps() }

// Opposite reports whether a line from the centre of a cell of a to that of a cell of b crosses opposite
// sides of middle. The corners belong to the sides.
func Opposite(a, b, middle Space) bool {
	for p := range a.samples() {
		for q := range b.samples() {
			from := Space{At: p.minus(middle.At)}.centre()
			to := Space{At: q.minus(middle.At)}.centre()
			if spans(from, to, 2*middle.side()) || spans(from.transposed(), to.transposed(), 2*middle.side()) {
				return true
			}
		}
	}
	return false
}

// spans reports whether a line meets both the west and the east side of a square at the origin.
func spans(from, to Point, side int) bool {
	if from.X > to.X {
		from, to = to, from
	}
	line := to.minus(from)
	meets := func(x int) bool {
		y := from.Y*line.X + (x-from.X)*line.Y
		return 0 <= y && y <= side*line.X
	}
	return from.X < 0 && side < to.X && meets(0) && meets(side)
}

// Beyond moves place one step away from from, in the nearest of the eight directions; east if their
// centres coincide.
func Beyond(from, place Space) Space {
	away := place.centre().minus(from.centre())
	step, sum := away.signs(), abs(away.X)+abs(away.Y)
	// A line is within 22.5° of an axis if x+y < √2·x, since tan 22.5° = √2-1.
	switch {
	case sum == 0:
		step.X = 1
	case sum*sum < 2*away.X*away.X:
		step.Y = 0
	case sum*sum < 2*away.Y*away.Y:
		step.X = 0
	}
	return Space{place.At.plus(step), place.Size}
}
