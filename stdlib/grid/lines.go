package grid

import "slices"

// CoverOfWhole is Cover with the lines drawn to the worst cell of to, and not to its best.
func (b Board) CoverOfWhole(from, to Space) (walls, all int) {
	walls, all = b.Cover(from, to)
	if walls == totalCover || to.side() == 1 || from.Overlaps(to) {
		return walls, all
	}
	v := sightLines{terrain: b.Terrain, from: from.box(), to: to.box()}
	bodies := b.between(v.from, v.to, nil)
	if len(bodies) == 0 && b.Terrain.worst(v.from.union(v.to).grown(1)) != Wall {
		return 0, 0
	}
	walls, all = totalCover-1, totalCover
	for eye := range from.samples() {
		for _, near := range corners() {
			mostWalls, mostAll := 0, 0
			for target := range to.samples() {
				byWalls, byAll := v.blocked(eye, near, target, bodies)
				mostWalls, mostAll = max(mostWalls, byWalls), max(mostAll, byAll)
			}
			if walls, all = min(walls, mostWalls), min(all, mostAll); all == 0 {
				return 0, 0
			}
		}
	}
	return walls, all
}

// CoverFromAnyCorner is Cover by walls alone, with the lines drawn from the worst corner of a cell, and not from the best.
// It takes the best of the pairs of cells that lie nearest to each other.
func (b Board) CoverFromAnyCorner(from, to Space) int {
	if best, _ := (Board{Terrain: b.Terrain}).Cover(from, to); best == totalCover || b.Terrain == nil || from.Overlaps(to) {
		return best
	}
	v := sightLines{terrain: b.Terrain, from: from.box(), to: to.box()}
	walls := totalCover - 1
	for eye := range from.samples() {
		for target := range to.samples() {
			if target.minus(eye).steps() > Steps(from, to) {
				continue
			}
			worst := 0
			for _, near := range corners() {
				byWalls, _ := v.blocked(eye, near, target, nil)
				worst = max(worst, byWalls)
			}
			walls = min(walls, worst)
		}
	}
	return walls
}

// Sweep moves a square along the straight line to a cell. It returns the worst ground that the square passes over,
// and whether it passes over a body. What it starts on does not count.
func (b Board) Sweep(from Space, to Point) (worst Ground, crowded bool) {
	way, start, side := line{from.At, to}, from.box(), Point{from.side(), from.side()}
	touches := func(place box) bool {
		return !place.overlaps(start) && way.crosses(box{place.min.minus(side), place.max})
	}
	area := start.union(Space{to, from.Size}.box())
	if b.Terrain.worst(area) != Open {
		for p := range area.cells() {
			if touches(box{p, p}) {
				worst = max(worst, b.Terrain.At(p))
			}
		}
	}
	return worst, slices.ContainsFunc(b.Bodies, func(body Body) bool { return touches(body.box()) })
}
