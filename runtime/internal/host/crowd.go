package host

import (
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
)

// crowd is the grid.Crowd of all who stand in a mover's way.
type crowd struct {
	state *state.State
	mover *state.Entity
	route *route
	// bodies is scratch memory.
	bodies []grid.Body
}

// Bounds implements grid.Crowd.
func (c *crowd) Bounds() (least, most grid.Point, ok bool) { return c.state.Extent(c.mover.ID) }

// Within implements grid.Crowd.
func (c *crowd) Within(least, most grid.Point) []grid.Body {
	bodies := c.bodies[:0]
	for other := range c.state.Within(least, most) {
		if other.Blocks() && other.ID != c.mover.ID {
			bodies = append(bodies, grid.Body{Space: other.Space, Passable: c.mayCross(other)})
		}
	}
	c.bodies = bodies
	return bodies
}

func (c *crowd) mayCross(other *state.Figure) bool {
	if c.route.through == throughAnybody || c.route.through == throughFriends && int(other.Side) == c.mover.Side {
		return true
	}
	by := c.route.by
	if by == nil {
		return false
	}
	lead := c.state.Entity(other.ID).Values[by.Index].N - c.mover.Values[by.Index].N
	return max(lead, -lead) >= c.route.apart
}

// threats returns the board with the enemies whom a mover would rather avoid.
func (g *gridLib) threats(others *crowd, from grid.Space) (grid.Board, error) {
	// A derived threat may itself use the grid, so the shared buffer is taken out of its reach.
	board, asked := grid.Board{Terrain: g.state.Terrain, Bodies: g.bodies[:0]}, others.route
	g.bodies = nil
	if asked.avoid == nil {
		return board, nil
	}
	figures, near := g.state.Figures(), asked.Limit+asked.horizon
	if asked.Limit >= 0 {
		figures = g.state.FiguresIn(from.At.X-near, from.At.X+from.Size+near)
	}
	for i := range figures {
		other := &figures[i]
		if !other.Blocks() || int(other.Side) == others.mover.Side || other.Is(schema.CannotFight) ||
			asked.Limit >= 0 && grid.Steps(from, other.Space) > near {
			continue
		}
		threat, err := g.entities.Read(other.ID, asked.avoid)
		if err != nil {
			return board, err
		}
		board.Bodies = append(board.Bodies, grid.Body{Space: other.Space, Passable: others.mayCross(other), Threat: int(min(threat.N, maxAround))})
	}
	return board, nil
}

// boardAround is board with only the bodies that reach into the rectangle around two spaces.
func (g *gridLib) boardAround(except value.Value, a, b grid.Space) grid.Board {
	g.spend(len(g.state.Combatants))
	if except.Kind != value.Entity {
		except = value.Value{}
	}
	least := grid.Point{X: min(a.At.X, b.At.X), Y: min(a.At.Y, b.At.Y)}
	restA, restB := max(a.Size, 1)-1, max(b.Size, 1)-1
	most := grid.Point{X: max(a.At.X+restA, b.At.X+restB), Y: max(a.At.Y+restA, b.At.Y+restB)}
	bodies := g.bodies[:0]
	for other := range g.state.Within(least, most) {
		if other.Blocks() && other.ID != except.ID() {
			bodies = append(bodies, grid.Body{Space: other.Space})
		}
	}
	g.bodies = bodies
	return grid.Board{Terrain: g.state.Terrain, Bodies: bodies}
}
