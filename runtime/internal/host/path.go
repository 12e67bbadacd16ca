package host

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/memo"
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

func (h *Host) installPaths(module *lua.LTable) {
	find := &memo.Op{Run: h.path}
	h.define(module, "path", func(c call) lua.LValue {
		s := c.spec(2)
		goal, asked := readRoute(s)
		mover, from := c.combatant(1), s.value("from")
		s.close()
		if from.IsNone() {
			from = mover
		}
		return h.lua(h.ask(find, mover, goal, value.OfOpaque(asked), from))
	})
}

func readRoute(s *spec) (goal value.Value, asked *route) {
	bounded := func(key string, absent int) int {
		if given := s.integer(key); !given.IsNone() {
			return int(min(max(given.N, 0), 100*grid.Limit))
		}
		return absent
	}
	asked = &route{
		Route: grid.Route{
			Within: bounded("within", 1), Beyond: bounded("beyond", 0), Limit: bounded("limit", -1),
			Square: s.flag("square"), Straight: s.flag("straight"), Odd: s.flag("odd"),
		},
		horizon: bounded("horizon", defaultHorizon),
		away:    s.flag("away"), through: s.choice("through", "friends", "anybody"),
	}
	if name := s.text("avoid"); name != "" {
		asked.avoid = s.host.field(s.host.Schema.Combatant(), name)
	}
	goal = s.value("to")
	if toward := s.combatant("toward"); !toward.IsNone() {
		goal, asked.Approach = toward, true
	} else if goal.Kind != value.Point && (!asked.away || asked.Limit < 0) {
		s.host.vm.Raise(message.New("a route needs a point `to`, a combatant `toward`, or `away` with a `limit`",
			"eine Route braucht einen Punkt `to`, einen Kämpfer `toward` oder `away` mit einem `limit`"))
	}
	return goal, asked
}

func (h *Host) path(args []value.Value) (value.Value, error) {
	mover, asked := h.State.Entity(args[0].ID()), args[2].Opaque().(*route)
	wanted := asked.Route
	from, err := h.space(args[3])
	if err != nil {
		return value.Value{}, err
	}
	if wanted.Goal, err = h.space(args[1]); err != nil {
		return value.Value{}, err
	}
	if asked.away {
		if wanted.Flee = h.standingEnemies(mover); len(wanted.Flee) == 0 {
			return pathValue(grid.Path{Arrives: true, Odd: asked.Odd}, from.Size), nil
		}
	}
	board, err := h.boardFor(mover, from, asked)
	if err != nil {
		return value.Value{}, err
	}
	path, found, err := h.finder.Find(board, from, wanted)
	h.spend(costOfPath + costOfCell*h.finder.Effort()/2 + len(h.State.Combatants))
	if h.bodies = board.Bodies; err != nil || !found {
		return value.Value{}, err
	}
	return pathValue(path, from.Size), nil
}

func (h *Host) standingEnemies(of *state.Entity) []grid.Space {
	var enemies []grid.Space
	for _, id := range h.State.Combatants {
		if other := h.State.Entity(id); other.Side != of.Side && !other.Is(schema.CannotFight) {
			space, _ := other.Space()
			enemies = append(enemies, space)
		}
	}
	return enemies
}

// boardFor marks whom a mover may cross and whom it would rather avoid.
func (h *Host) boardFor(mover *state.Entity, from grid.Space, asked *route) (board grid.Board, err error) {
	// A derived threat may itself use the grid, so the shared buffer is taken out of its reach.
	buffer := h.bodies[:0]
	h.bodies = nil
	board = h.State.Board(mover.ID, buffer, func(other *state.Entity, body *grid.Body) {
		friend := other.Side == mover.Side
		body.Passable = asked.through == throughAnybody || asked.through == throughFriends && friend
		if asked.avoid == nil || friend || other.Is(schema.CannotFight) || err != nil ||
			asked.Limit >= 0 && grid.Steps(from, body.Space) > asked.Limit+asked.horizon {
			return
		}
		var threat value.Value
		threat, err = h.Read(other.ID, asked.avoid)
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
