package grid

import "iter"

// box is a rectangle of cells that includes both corners. It is empty if min is past max.
type box struct{ min, max Point }

func wholeGrid() box { return box{Point{-Limit, -Limit}, Point{Limit, Limit}} }

// positions holds the north-west cells of the squares with the given side that lie wholly on the grid.
func positions(side int) box {
	return box{Point{-Limit, -Limit}, Point{Limit - side + 1, Limit - side + 1}}
}

func between(a, b Point) box { return box{a, a}.union(box{b, b}) }

func (b box) empty() bool { return b.min.X > b.max.X || b.min.Y > b.max.Y }

func (b box) area() int { return (b.max.X - b.min.X + 1) * (b.max.Y - b.min.Y + 1) }

func (b box) contains(p Point) bool {
	return b.min.X <= p.X && p.X <= b.max.X && b.min.Y <= p.Y && p.Y <= b.max.Y
}

func (b box) overlaps(c box) bool {
	return b.min.X <= c.max.X && c.min.X <= b.max.X && b.min.Y <= c.max.Y && c.min.Y <= b.max.Y
}

func (b box) union(c box) box {
	return box{
		Point{min(b.min.X, c.min.X), min(b.min.Y, c.min.Y)},
		Point{max(b.max.X, c.max.X), max(b.max.Y, c.max.Y)},
	}
}

func (b box) intersection(c box) box {
	return box{
		Point{max(b.min.X, c.min.X), max(b.min.Y, c.min.Y)},
		Point{min(b.max.X, c.max.X), min(b.max.Y, c.max.Y)},
	}
}

func (b box) grown(by int) box {
	return box{Point{b.min.X - by, b.min.Y - by}, Point{b.max.X + by, b.max.Y + by}}
}

// offset leads from p to the nearest cell of the box.
func (b box) offset(p Point) Point {
	return Point{max(b.min.X-p.X, min(b.max.X-p.X, 0)), max(b.min.Y-p.Y, min(b.max.Y-p.Y, 0))}
}

// cells yields the box row by row.
func (b box) cells() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := b.min.Y; y <= b.max.Y; y++ {
			for x := b.min.X; x <= b.max.X; x++ {
				if !yield(Point{x, y}) {
					return
				}
			}
		}
	}
}

// ring holds the cells whose distance from a box is more than beyond and at most within.
type ring struct {
	core           box
	beyond, within int
}

func (b ring) distance(p Point) int { return b.core.offset(p).halves() / 2 }

func (b ring) contains(p Point) bool {
	distance := b.distance(p)
	return b.beyond < distance && distance <= b.within
}

// estimate is a lower bound on the half cells from p into the ring.
func (b ring) estimate(p Point) int {
	halves := b.core.offset(p).halves()
	return max(0, halves-2*b.within-1, 2*b.beyond+2-halves)
}

// cells yields the ring row by row, at no cost for the hole in it.
func (b ring) cells() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := b.core.min.Y - b.within; y <= b.core.max.Y+b.within; y++ {
			rows := abs(b.core.offset(Point{Y: y}).Y)
			outer, inner := columnsWithin(b.within, rows), columnsWithin(b.beyond, rows)
			for x := b.core.min.X - outer; x <= b.core.max.X+outer; x++ {
				if inner >= 0 && x == b.core.min.X-inner {
					x = b.core.max.X + inner
				} else if !yield(Point{x, y}) {
					return
				}
			}
		}
	}
}

// columnsWithin is how far sideways a distance reaches after so many rows; negative if not at all.
func columnsWithin(distance, rows int) int { return min(distance-rows/2, 2*(distance-rows)+1) }
