package host

import (
	"cmp"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
)

const maxAround = 100

var groundNames = [...]string{grid.Open: "open", grid.Difficult: "difficult", grid.Wall: "wall"}

var (
	coverKeys   = []string{"walls", "any"}
	headingKeys = []string{"east", "south"}
	pathKeys    = []string{"cells", "cost", "arrives", "odd"}
)

// gridLib is the library `grid`, and the fields of a point.
type gridLib struct {
	*bridge
	entities *Entities
	host     *Host
	// Scratch memory.
	finder grid.Finder
	bodies []grid.Body
	crowd  crowd
	// pairs are the latest records of two small numbers.
	pairs [64]value.Value
}

func (g *gridLib) install() {
	g.installPoints()
	module := g.module("grid")
	g.installAreas(module)
	module.invariant("active", func([]value.Value) (value.Value, error) { return value.OfTruth(g.state.OnGrid()), nil })
	module.reads("point", func(args []value.Value) (value.Value, error) { return square(args[0].N, args[1].N, 1) }, call.integer, call.integer)
	module.reads("shifted", func(args []value.Value) (value.Value, error) {
		from, err := g.space(args[0])
		if err != nil {
			return value.Value{}, err
		}
		return square(int64(from.At.X)+args[1].N, int64(from.At.Y)+args[2].N, from.Size)
	}, call.place, call.integer, call.integer)
	g.geometry(module, "placed", func(s spaces, _ []value.Value) value.Value {
		return value.OfSpace(grid.Space{At: s[1].At, Size: s[0].Size})
	}, call.combatant, call.point)
	g.geometry(module, "distance", func(s spaces, _ []value.Value) value.Value {
		return value.OfInt(grid.Distance(s[0], s[1]))
	}, call.place, call.place)
	g.geometry(module, "steps", func(s spaces, _ []value.Value) value.Value {
		return value.OfInt(grid.Steps(s[0], s[1]))
	}, call.place, call.place)
	g.geometry(module, "opposite", func(s spaces, _ []value.Value) value.Value {
		return value.OfTruth(grid.Opposite(s[0], s[1], s[2]))
	}, call.place, call.place, call.place)
	g.geometry(module, "beyond", func(s spaces, _ []value.Value) value.Value {
		return value.OfSpace(grid.Beyond(s[0], s[1]))
	}, call.place, call.place)
	g.geometry(module, "heading", func(s spaces, _ []value.Value) value.Value {
		east, south := cmp.Compare(s[1].At.X, s[0].At.X), cmp.Compare(s[1].At.Y, s[0].At.Y)
		return g.pair(headingKeys, east, south)
	}, call.place, call.place)
	g.geometry(module, "ground", func(s spaces, _ []value.Value) value.Value {
		return value.OfText(groundNames[g.state.Terrain.Under(s[0])])
	}, call.place)
	g.geometry(module, "free", func(s spaces, args []value.Value) value.Value {
		wanted := grid.Space{At: s[1].At, Size: s[0].Size}
		return value.OfTruth(g.boardAround(args[0], wanted, wanted).Free(wanted))
	}, call.combatant, call.point)
	g.installLines(module)
	g.geometry(module, "around", func(s spaces, args []value.Value) value.Value {
		steps := int(min(max(args[2].N, 0), maxAround))
		side := 2*steps + s[0].Size + s[1].Size
		g.spend(costOfCell * side * side)
		found := g.board(args[0]).Around(s[0], s[1], steps)
		cells := make([]value.Value, len(found))
		for i, space := range found {
			cells[i] = value.OfSpace(space)
		}
		return value.OfList(cells)
	}, call.combatant, call.place, call.integer)
	path := &memo.Op{Run: g.path}
	module.define("path", func(c call) lua.LValue { return c.lua(c.ask(path, c.pathArguments()...)) })
}

func (g *gridLib) installPoints() {
	coordinates := map[string]*memo.Op{
		"x":     {Run: func(args []value.Value) (value.Value, error) { return value.OfInt(args[0].Space().At.X), nil }},
		"space": {Run: func(args []value.Value) (value.Value, error) { return value.OfInt(max(1, args[0].Space().Size)), nil }},
		"y":     {Run: func(args []value.Value) (value.Value, error) { return value.OfInt(args[0].Space().At.Y), nil }},
	}
	metatable := g.newType("point", &g.pointType, func(v value.Value) string {
		return fmt.Sprintf("(%d, %d)", g.ask(coordinates["x"], v).N, g.ask(coordinates["y"], v).N)
	})
	metatable.define("__index", func(c call) lua.LValue {
		op := coordinates[c.text(2)]
		if op == nil {
			g.vm.Raise(message.New("a point has x and y, but no `%s`", "ein Punkt hat x und y, aber kein `%s`", c.text(2)))
		}
		return g.lua(g.ask(op, c.point(1)))
	})
	g.geometry(metatable, "__eq", func(s spaces, _ []value.Value) value.Value {
		return value.OfTruth(s[0].At == s[1].At)
	}, call.point, call.point)
}

func square(x, y int64, size int) (value.Value, error) {
	const margin = 2 // so that a rule may look past the edge
	if max(x, -x, y, -y) > margin*grid.Limit {
		return value.Value{}, OffGrid()
	}
	return value.OfSpace(grid.Space{At: grid.Point{X: int(x), Y: int(y)}, Size: size}), nil
}

// spaces are the squares of a function's arguments, where those are combatants or points.
type spaces [3]grid.Space

// geometry adds a function whose arguments are places.
func (g *gridLib) geometry(to library, name string, answer func(spaces, []value.Value) value.Value, params ...param) {
	to.reads(name, func(args []value.Value) (_ value.Value, err error) {
		var s spaces
		for i := range args {
			if s[i], err = g.space(args[i]); err != nil {
				return value.Value{}, err
			}
		}
		return answer(s, args), nil
	}, params...)
}

func (g *gridLib) space(place value.Value) (grid.Space, error) {
	if place.Kind != value.Entity {
		return place.Space(), nil
	}
	space, placed := g.state.Entity(place.ID()).Space()
	if !placed {
		return space, message.New("%s has no position; ask grid.active() first", "%s hat keine Position; frage zuerst grid.active()",
			g.state.Entity(place.ID()).Name)
	}
	return space, nil
}

// pair returns a record of two numbers, which it seldom has to make anew.
func (g *gridLib) pair(keys []string, first, second int) value.Value {
	pair := &g.pairs[(8*first+second+17*len(keys[0]))&(len(g.pairs)-1)]
	if items := pair.Items(); !sameSlice(pair.Keys(), keys) || items[0].N != int64(first) || items[1].N != int64(second) {
		*pair = value.OfRecord(keys, []value.Value{value.OfInt(first), value.OfInt(second)})
	}
	return *pair
}

// board is the grid without one place's combatant, if it is one. It is valid until the next call.
func (g *gridLib) board(except value.Value) grid.Board {
	g.spend(len(g.state.Combatants))
	if except.Kind != value.Entity {
		except = value.Value{}
	}
	board := g.state.Board(except.ID(), g.bodies[:0])
	g.bodies = board.Bodies
	return board
}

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
	// The mover may also cross those whose field by differs from its own by apart or more.
	by    *schema.Field
	apart int64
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
			Square: s.flag("square"), Straight: s.flag("straight"), Odd: s.flag("odd"), Level: s.flag("level"),
		},
		horizon: bounded("horizon", defaultHorizon),
		away:    s.flag("away"), through: s.choice("through", "friends", "anybody"),
	}
	asked.Strict = s.flag("strict")
	if name := s.text("avoid"); name != "" {
		asked.avoid = needField(c.bridge, c.schema.Combatant(), name)
	}
	asked.apart = s.integer("apart").N
	if name := s.text("by"); name != "" {
		asked.by = needField(c.bridge, c.schema.Combatant(), name)
	}
	goal := s.value("to")
	if toward := s.combatant("toward"); !toward.IsNone() {
		goal, asked.Approach = toward, true
	} else if goal.Kind != value.Point && (!asked.away || asked.Limit < 0) {
		c.vm.Raise(message.New("a route needs a point `to`, a combatant `toward`, or `away` with a `limit`",
			"eine Route braucht einen Punkt `to`, einen Kämpfer `toward` oder `away` mit einem `limit`"))
	}
	mover, from := c.combatant(1), s.value("from")
	s.close()
	if from.IsNone() {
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
	others := crowd{state: g.state, mover: mover, route: asked}
	board, err := g.threats(&others, from)
	if err != nil {
		return value.Value{}, err
	}
	others.bodies = g.crowd.bodies
	g.crowd = others
	path, found, err := g.finder.FindAmong(board, &g.crowd, from, wanted)
	g.spend(costOfPath + costOfCell*g.finder.Effort()/2 + len(g.state.Combatants))
	g.bodies = board.Bodies
	if err != nil || !found {
		return value.Value{}, err
	}
	return pathValue(path, from.Size), nil
}

func (g *gridLib) standingEnemies(of *state.Entity) []grid.Space {
	var enemies []grid.Space
	for _, other := range g.state.Figures() {
		if int(other.Side) != of.Side && !other.Is(schema.CannotFight) {
			enemies = append(enemies, other.Space)
		}
	}
	return enemies
}

func pathValue(path grid.Path, size int) value.Value {
	cells := make([]value.Value, len(path.Cells))
	for i, cell := range path.Cells {
		cells[i] = value.OfSpace(grid.Space{At: cell, Size: size})
	}
	return value.OfRecord(pathKeys, []value.Value{value.OfList(cells), value.OfInt(path.Cost), value.OfTruth(path.Arrives), value.OfTruth(path.Odd)})
}
