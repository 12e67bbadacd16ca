package grid

import (
	"cmp"
	"slices"
)

// The functions of this file return the cells of an area from north to south and from west to east. None is a wall or off
// the grid. Sizes are in cells, and diagonals count 1, 2, 1, 2. The work grows with the size, which the caller must bound.

// Burst returns the cells whose far corner is within a radius of a corner, and that no walls hide from there.
func (t *Terrain) Burst(corner Point, radius int) []Point {
	return t.radiate(corner, Point{1, 1}, radius, func(Point) bool { return true })
}

// Cone returns a quarter of a burst that starts at a corner of a space, and opens in that one of the eight directions
// which is nearest to an aim. One of an odd length that opens along a row or a column starts at the middle of a side
// instead, and so is one cell wide at first. It is empty if the aim lies inside the space.
func (t *Terrain) Cone(from, aim Space, length int) []Point {
	start, goal := aimed(from, aim)
	if start == goal {
		return nil
	}
	facing := Beyond(Space{At: start}, Space{At: goal}).At.minus(goal)
	if length%2 == 1 && !facing.diagonal() {
		return slices.DeleteFunc(t.Emanation(Space{At: start}, length), func(cell Point) bool {
			return cell.minus(start).dot(facing) <= abs(cell.minus(start).cross(facing))
		})
	}
	corner := start.plus(atLeastOne(goal.minus(start)))
	return t.radiate(corner, inward(corner.minus(start)), length, func(far Point) bool {
		if facing.diagonal() {
			return far.signs() == facing
		}
		return far.dot(facing) >= abs(far.cross(facing))
	})
}

// radiate returns those cells of a burst whose far corner, as seen from the origin, passes a test.
// Where walls meet at the origin, it belongs to the cell in the direction source.
func (t *Terrain) radiate(origin, source Point, radius int, within func(far Point) bool) []Point {
	reach := box{origin.minus(Point{radius, radius}), origin.plus(Point{radius - 1, radius - 1})}.intersection(wholeGrid())
	nothing := box{min: Point{1, 1}}
	sight, walled := sightLines{terrain: t, from: nothing, to: nothing}, t.worst(reach) == Wall
	var cells []Point
	for cell := range reach.cells() {
		if far := farCorner(cell.minus(origin)); far.halves()/2 <= radius && within(far) && (!walled || sight.reaches(origin, source, cell)) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// farCorner returns the corner of a cell that is furthest from the corner (0, 0).
func farCorner(cell Point) Point { return cell.plus(atLeastOne(cell.plus(Point{1, 1}))) }

// atLeastOne has 1 for each coordinate that is positive, and 0 for any other.
func atLeastOne(p Point) Point { return Point{max(sign(p.X), 0), max(sign(p.Y), 0)} }

// aimed returns the cell of a space that is nearest to the middle cell of an aim, and that one.
func aimed(from, aim Space) (start, goal Point) {
	goal = aim.At.plus(Point{aim.side() / 2, aim.side() / 2})
	return goal.plus(from.box().offset(goal)), goal
}

// reaches reports whether a line from a corner gets to any corner of a cell that is no wall.
func (v *sightLines) reaches(origin, source, cell Point) bool {
	for _, far := range corners() {
		if !v.wall(cell) && !v.blocks(line{origin, cell.plus(far)}, source, inward(far)) {
			return true
		}
	}
	return false
}

// Spread is a Burst that goes round walls, by the way that a figure would take.
func (t *Terrain) Spread(corner Point, radius int) []Point {
	var (
		cells   []Point
		reached []Point
		open    queue
	)
	done := map[Point]bool{}
	reach := func(cell Point, halves int) {
		if halves/2 <= radius && !done[cell] && cell.Inside() && t.At(cell) != Wall {
			open.push(entry{uint64(halves), int32(len(reached))})
			reached = append(reached, cell)
		}
	}
	for _, cell := range t.Burst(corner, min(radius, 1)) {
		reach(cell, Point{1, 1}.halves())
	}
	for len(open) > 0 {
		next := open.pop()
		cell := reached[next.index]
		if done[cell] {
			continue
		}
		done[cell], cells = true, append(cells, cell)
		for _, step := range directions() {
			if t.worst(between(cell, cell.plus(step))) != Wall {
				reach(cell.plus(step), int(next.priority)+step.halves())
			}
		}
	}
	slices.SortFunc(cells, byRows)
	return cells
}

// Emanation returns a space and the cells within a distance of it that no walls hide from there.
func (t *Terrain) Emanation(from Space, radius int) []Point {
	var cells []Point
	for cell := range (ring{core: from.box(), beyond: -1, within: radius}).cells() {
		if walls, _ := (Board{Terrain: t}).Cover(from, Space{At: cell}); walls < totalCover && cell.Inside() && t.At(cell) != Wall {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Line returns the cells outside a space that a line crosses, up to a length or the first wall.
// It runs from the middle of the space's nearest cell through that of an aim.
func (t *Terrain) Line(from, aim Space, length int) []Point {
	start, goal := aimed(from, aim)
	step, slope := goal.minus(start).signs(), goal.minus(start).abs()
	var cells []Point
	for gone := (Point{}); step != (Point{}); {
		// The line leaves a cell by the side that it meets first, or by a corner.
		first := cmp.Compare((2*gone.X+1)*slope.Y, (2*gone.Y+1)*slope.X)
		last := start.plus(Point{gone.X * step.X, gone.Y * step.Y})
		gone = gone.plus(Point{min(1-first, 1), min(1+first, 1)})
		cell := start.plus(Point{gone.X * step.X, gone.Y * step.Y})
		closed := t.At(Point{cell.X, last.Y}) == Wall && t.At(Point{last.X, cell.Y}) == Wall
		if gone.halves()/2 > length || !cell.Inside() || t.At(cell) == Wall || closed {
			break
		}
		cells = append(cells, cell)
	}
	slices.SortFunc(cells, byRows)
	return cells
}

func byRows(p, q Point) int { return cmp.Or(p.Y-q.Y, p.X-q.X) }

// Covers reports whether a space has any of an area's cells, which are in the order that this package gives them.
func Covers(area []Point, s Space) bool {
	for y := s.At.Y; y < s.At.Y+s.side(); y++ {
		if i, _ := slices.BinarySearchFunc(area, Point{s.At.X, y}, byRows); i < len(area) && s.Contains(area[i]) {
			return true
		}
	}
	return false
}
