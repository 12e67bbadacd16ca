package grid

import (
	"cmp"
	"slices"
)

// totalCover is the number of lines to a cell's corners.
const totalCover = 4

// Cover draws lines from the best corner in from to the four corners of the best cell of to. It counts those
// that walls block, and those that walls or bodies block. What overlaps either end does not count.
//
// A line may graze a blocker, but it cannot slip between two walls that touch, even at a corner.
// The count by walls is 4 only if no line at all joins the two, not even through a slit that the corners miss.
func (b Board) Cover(from, to Space) (walls, all int) {
	area := from.box().union(to.box())
	v := sightLines{from: from.box(), to: to.box()}
	if b.Terrain.worst(area.grown(1)) == Wall {
		v.terrain = b.Terrain
	}
	var room [16]box
	bodies := b.between(v.from, v.to, room[:0])
	if v.terrain == nil && len(bodies) == 0 || from.Overlaps(to) {
		return 0, 0
	}
	walls, all = totalCover, totalCover
	for eye := range from.samples() {
		for target := range to.samples() {
			byWalls, byAll := v.cover(eye, target, bodies)
			if walls, all = min(walls, byWalls), min(all, byAll); all == 0 {
				return 0, 0
			}
		}
	}
	return walls, all
}

// between appends the bodies that lie in the rectangle around two places, and on neither.
func (b Board) between(from, to box, bodies []box) []box {
	area := from.union(to)
	for _, body := range b.Bodies {
		if place := body.box(); place.overlaps(area) && !place.overlaps(from) && !place.overlaps(to) {
			bodies = append(bodies, place)
		}
	}
	return bodies
}

// sightLines is the walls between two places.
type sightLines struct {
	terrain  *Terrain
	from, to box
}

func (v *sightLines) wall(p Point) bool {
	return v.terrain.At(p) == Wall && !v.from.contains(p) && !v.to.contains(p)
}

func corners() [4]Point { return [4]Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} }

// inward points from a corner into its cell.
func inward(corner Point) Point { return Point{1 - 2*corner.X, 1 - 2*corner.Y} }

// cover is Cover for two single cells.
func (v *sightLines) cover(eye, target Point, bodies []box) (walls, all int) {
	walls, all = totalCover, totalCover
	for _, near := range corners() {
		byWalls, byAll := v.blocked(eye, near, target, bodies)
		if walls, all = min(walls, byWalls), min(all, byAll); all == 0 {
			return 0, 0
		}
	}
	if walls == totalCover && v.seesThroughGap(eye, target) {
		walls--
	}
	return walls, all
}

// blocked counts the lines from one corner of a cell to the corners of another that walls block, and walls or bodies.
func (v *sightLines) blocked(eye, near, target Point, bodies []box) (walls, all int) {
	for _, far := range corners() {
		l := line{eye.plus(near), target.plus(far)}
		if v.terrain != nil && v.blocks(l, inward(near), inward(far)) {
			walls++
		} else if slices.ContainsFunc(bodies, l.crosses) {
			all++
		}
	}
	return walls, walls + all
}

// line joins two corners.
type line struct{ from, to Point }

// crosses reports whether the line passes through the inside of a box.
func (l line) crosses(b box) bool {
	extent := between(l.from, l.to)
	if extent.max.X <= b.min.X || extent.min.X > b.max.X || extent.max.Y <= b.min.Y || extent.min.Y > b.max.Y {
		return false
	}
	along, size := l.to.minus(l.from), b.max.minus(b.min).plus(Point{1, 1})
	centre := b.min.minus(l.from).plus(b.min.minus(l.from)).plus(size)
	return abs(along.cross(centre)) < abs(along.X)*size.Y+abs(along.Y)*size.X
}

// blocks reports whether walls stop a line. Its ends belong to the cells in the directions source and sink.
func (v *sightLines) blocks(l line, source, sink Point) bool {
	along := l.to.minus(l.from)
	period := gcd(abs(along.X), abs(along.Y))
	corner, behind := l.from, source
	for range period {
		stride := Point{along.X / period, along.Y / period}
		if v.closedCorner(corner, behind, stride) || v.stops(corner, stride) {
			return true
		}
		corner, behind = corner.plus(stride), Point{}.minus(stride)
	}
	return v.closedCorner(corner, behind, sink)
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// closedCorner reports whether two walls meet diagonally at a corner and part the two directions.
func (v *sightLines) closedCorner(corner, behind, ahead Point) bool {
	for _, gap := range [2]Point{{1, 1}, {1, -1}} {
		if behind.dot(gap)*ahead.dot(gap) < 0 &&
			v.wall(beside(corner, Point{gap.X, -gap.Y})) && v.wall(beside(corner, Point{-gap.X, gap.Y})) {
			return true
		}
	}
	return false
}

// beside returns the cell that lies in a diagonal direction from a corner.
func beside(corner, direction Point) Point {
	return corner.plus(Point{min(direction.X, 0), min(direction.Y, 0)})
}

// stops reports whether walls block a stride from a corner that meets no other corner on its way.
func (v *sightLines) stops(corner, stride Point) bool {
	step, length := stride.signs(), stride.abs()
	first := beside(corner, step)
	if !stride.diagonal() {
		return v.wall(first) && v.wall(first.minus(length.transposed()))
	}
	for x, y := 0, 0; x < length.X && y < length.Y; {
		if v.wall(first.plus(Point{x * step.X, y * step.Y})) {
			return true
		}
		if (x+1)*length.Y < (y+1)*length.X {
			x++
		} else {
			y++
		}
	}
	return false
}

// seesThroughGap reports whether any line from inside one cell to inside another touches no wall.
//
// Mirrored so that the target lies south-east, each wall near the line between the centres can be passed on
// one side only, and only one of its corners matters. What is left is to part two sets of corners by a line.
func (v *sightLines) seesThroughGap(eye, target Point) bool {
	step, end := target.minus(eye).signs(), target.minus(eye).abs()
	if !end.diagonal() {
		return false
	}
	north := []Point{{1, 0}, {end.X + 1, end.Y}}
	south := []Point{{0, 1}, {end.X, end.Y + 1}}
	for x := 0; x <= end.X; x++ {
		for y := max(0, (x-1)*end.Y/end.X-1); y <= min(end.Y, (x+1)*end.Y/end.X+1); y++ {
			switch side := end.cross(Point{x, y}); {
			case !v.wall(eye.plus(Point{x * step.X, y * step.Y})):
			case side < 0:
				north = append(north, Point{x, y + 1})
			case side > 0:
				south = append(south, Point{x + 1, y})
			default:
				return false
			}
		}
	}
	return separable(hull(north, 1), hull(south, -1))
}

// hull reduces points, in place, to their convex outline on the south (facing 1) or the north (facing -1).
func hull(points []Point, facing int) []Point {
	slices.SortFunc(points, func(p, q Point) int { return cmp.Or(p.X-q.X, facing*(p.Y-q.Y)) })
	kept := 0
	for _, p := range points {
		for kept >= 2 && facing*points[kept-1].minus(points[kept-2]).cross(p.minus(points[kept-2])) >= 0 {
			kept--
		}
		points[kept] = p
		kept++
	}
	return points[:kept]
}

// separable reports whether a line to the south-east passes strictly between two sets of points.
// Every pair of points bounds its slope from one side.
func separable(north, south []Point) bool {
	flattest, steepest := Point{1, 0}, Point{0, 1}
	for _, n := range north {
		for _, s := range south {
			switch gap := s.minus(n); {
			case gap.X == 0 && gap.Y <= 0:
				return false
			case gap.X > 0 && gap.cross(steepest) > 0:
				steepest = gap
			case gap.X < 0 && flattest.cross(gap) < 0:
				flattest = n.minus(s)
			}
		}
	}
	return flattest.cross(steepest) > 0
}
