package pointing

import (
	"context"
	"fmt"

	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/stdlib/grid"
)

// mostCellsTried bounds the search for where a combatant can go. The nearest are tried first.
const mostCellsTried = 4000

// anyCell completes a line that lacks its cell, so that it can be read.
const anyCell = " (0, 0)"

// Destination is a cell that a combatant can go to, with the Line that takes it there and whom that Provokes.
type Destination struct {
	event.Point
	Line     string   `json:"line"`
	Provokes []string `json:"provokes,omitempty"`
}

// Reach returns the cells that can end a line such as `Leif move to`, and at which its actor then stands.
// It spreads out from the actor, and on from each cell that is reached or that someone fills.
func (p *Pointer) Reach(ctx context.Context, line string) (cells []Destination, err error) {
	err = p.inTurnOf(line+anyCell, func(t turn) error {
		start := t.inspector.Position(t.actor)
		queue, queued := []grid.Point{}, map[grid.Point]bool{start: true}
		spread := func(from grid.Point, radius int) {
			for _, cell := range around(from, radius) {
				if !queued[cell] {
					queued[cell], queue = true, append(queue, cell)
				}
			}
		}
		// A rule may ask for a least distance, and a large body leaves a wide gap.
		const leap = 2
		spread(start, leap)
		for i := 0; i < min(len(queue), mostCellsTried) && ctx.Err() == nil; i++ {
			cell, written := queue[i], line+" "+point(queue[i])
			if tried, err := t.try(written); err == nil && tried.To == cell {
				cells = append(cells, Destination{Point: event.Point(cell), Line: written, Provokes: tried.Provokes})
				spread(cell, leap)
			} else if t.inspector.NamesIn([]grid.Point{cell}) != nil {
				spread(cell, leap)
			}
		}
		return ctx.Err()
	})
	return cells, err
}

// around returns the square of cells within a radius.
func around(centre grid.Point, radius int) (cells []grid.Point) {
	for y := centre.Y - radius; y <= centre.Y+radius; y++ {
		for x := centre.X - radius; x <= centre.X+radius; x++ {
			cells = append(cells, grid.Point{X: x, Y: y})
		}
	}
	return cells
}

func point(cell grid.Point) string { return fmt.Sprintf("(%d, %d)", cell.X, cell.Y) }
