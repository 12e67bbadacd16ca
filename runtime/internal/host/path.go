package host

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
)

const defaultHorizon = 12

// Whose cells a mover may cross, besides nobody's.
const (
	throughFriends = iota + 1
	throughAnybody
)

// route is what Lua asked of a path, apart from the mover and the goal.
type route struct {
	grid.Route
	away    bool
	through int
	avoid   *schema.Field
	horizon int
}

// pathArguments converts those of grid.path: the mover, the goal, the route and where it starts.
func (c call) pathArguments() []value.Value {
	s := c.spec(2)
	bounded := func(key string, absent int) int {
		if given := s.integer(key); !given.IsNone() {
			return int(min(max(given.N, 0), 100*grid.Limit))
		}
		return absent
	}
	asked := &route{
		Route: grid.Route{
			Within: bounded("within", 1), Beyond: bounded("beyond", 0), Limit: bounded("limit", -1),
			Square: s.flag("square"), Straight: s.flag("straight"), Odd: s.flag("odd"),
		},
		horizon: bounded("horizon", defaultHorizon),
		away:    s.flag("away"), through: s.choice("through", "friends", "anybody"),
	}
	if name := s.text("avoid"); name != "" {
		asked.avoid = needField(c.vm, c.schema.Combatant(), name)
	}
	goal := s.value("to")
	if toward := s.combatant("toward"); !toward.IsNone() {
		goal, asked.Approach = toward, true
	} else if goal.Kind != value.Point && (!asked.away || asked.Limit < 0) {
		c.vm.Raise(message.New("a route needs a point `to`, a combatant `toward`, or `away` with a `limit`",
			"eine Route braucht einen Punkt `to`, einen Kämpfer `toward` oder `away` mit einem `limit`"))
	}
	mover, from := c.combatant(1), s.value("from")
	if s.close(); from.IsNone() {
		from = mover
	}
	return []value.Value{mover, goal, value.OfOpaque(asked), from}
}

func (g *gridLib) path(args []value.Value) (value.Value, error) {
	mover, asked := g.state.Entity(args[0].ID()), args[2].Opaque().(*route)
	wanted := asked.Route
	from, err := g.space(args[3])
	if err != nil {
		return value.Value{}, err
	}
	if wanted.Goal, err = g.space(args[1]); err != nil {
		return value.Value{}, err
	}
	if asked.away {
		if wanted.Flee = g.standingEnemies(mover); len(wanted.Flee) == 0 {
			return pathValue(grid.Path{Arrives: true, Odd: asked.Odd}, from.Size), nil
		}
	}
	board, err := g.boardFor(mover, from, asked)
	if err != nil {
		return value.Value{}, err
	}
	path, found, err := g.finder.Find(board, from, wanted)
	g.spend(costOfPath + costOfCell*g.finder.Effort()/2 + len(g.state.Combatants))
	if g.bodies = board.Bodies; err != nil || !found {
		return value.Value{}, err
	}
	return pathValue(path, from.Size), nil
}

func (g *gridLib) standingEnemies(of *state.Entity) []grid.Space {
	var enemies []grid.Space
	for _, id := range g.state.Combatants {
		if other := g.state.Entity(id); other.Side != of.Side && !other.Is(schema.CannotFight) {
			space, _ := other.Space()
			enemies = append(enemies, space)
		}
	}
	return enemies
}

// boardFor marks whom a mover may cross and whom it would rather avoid.
func (g *gridLib) boardFor(mover *state.Entity, from grid.Space, asked *route) (board grid.Board, err error) {
	// A derived threat may itself use the grid, so the shared buffer is taken out of its reach.
	buffer := g.bodies[:0]
	g.bodies = nil
	board = g.state.Board(mover.ID, buffer, func(other *state.Entity, body *grid.Body) {
		friend := other.Side == mover.Side
		body.Passable = asked.through == throughAnybody || asked.through == throughFriends && friend
		if asked.avoid == nil || friend || other.Is(schema.CannotFight) || err != nil ||
			asked.Limit >= 0 && grid.Steps(from, body.Space) > asked.Limit+asked.horizon {
			return
		}
		var threat value.Value
		threat, err = g.entities.Read(other.ID, asked.avoid)
		body.Threat = int(min(threat.N, maxAround))
	})
	return board, err
}

func pathValue(path grid.Path, size int) value.Value {
	cells := make([]value.Value, len(path.Cells))
	for i, cell := range path.Cells {
		cells[i] = value.OfSpace(grid.Space{At: cell, Size: size})
	}
	return value.OfRecord([]string{"cells", "cost", "arrives", "odd"},
		[]value.Value{value.OfList(cells), value.OfInt(path.Cost), value.OfTruth(path.Arrives), value.OfTruth(path.Odd)})
}
