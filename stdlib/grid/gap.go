package grid

import (
	"cmp"
	"slices"
)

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
