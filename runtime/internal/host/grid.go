package host

import (
	"cmp"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
)

const maxAround = 100

// gridLib is the library `grid`, and the fields of a point.
type gridLib struct {
	*bridge
	state    *state.State
	entities *Entities
	// Scratch memory.
	finder grid.Finder
	bodies []grid.Body
}

func (g *gridLib) install() {
	g.installPoints()
	module := g.module("grid")
	module.invariant("active", func([]value.Value) (value.Value, error) { return value.OfTruth(g.state.OnGrid()), nil })
	module.reads("point", func(args []value.Value) (value.Value, error) { return square(args[0].N, args[1].N, 1) }, call.integer, call.integer)
	module.reads("shifted", g.shifted, call.place, call.integer, call.integer)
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
	g.geometry(module, "heading", heading, call.place, call.place)
	g.geometry(module, "ground", g.ground, call.place)
	g.geometry(module, "free", g.free, call.combatant, call.point)
	g.geometry(module, "cover", g.cover, call.place, call.place)
	g.geometry(module, "around", g.around, call.combatant, call.place, call.integer)
	path := &memo.Op{Run: g.path}
	module.define("path", func(c call) lua.LValue { return c.lua(c.ask(path, c.pathArguments()...)) })
}

func (g *gridLib) installPoints() {
	coordinates := map[string]*memo.Op{
		"x": {Run: func(args []value.Value) (value.Value, error) { return value.OfInt(args[0].Space().At.X), nil }},
		"y": {Run: func(args []value.Value) (value.Value, error) { return value.OfInt(args[0].Space().At.Y), nil }},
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

func (g *gridLib) shifted(args []value.Value) (value.Value, error) {
	from, err := g.space(args[0])
	if err != nil {
		return value.Value{}, err
	}
	return square(int64(from.At.X)+args[1].N, int64(from.At.Y)+args[2].N, from.Size)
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

// board is the grid without one place's combatant, if it is one. It is valid until the next call.
func (g *gridLib) board(except value.Value) grid.Board {
	var id value.ID
	if except.Kind == value.Entity {
		id = except.ID()
	}
	g.spend(len(g.state.Combatants))
	board := g.state.Board(id, g.bodies[:0], nil)
	g.bodies = board.Bodies
	return board
}

func heading(s spaces, _ []value.Value) value.Value {
	east, south := cmp.Compare(s[1].At.X, s[0].At.X), cmp.Compare(s[1].At.Y, s[0].At.Y)
	return value.OfRecord([]string{"east", "south"}, []value.Value{value.OfInt(east), value.OfInt(south)})
}

func (g *gridLib) ground(s spaces, _ []value.Value) value.Value {
	switch g.state.Terrain.Under(s[0]) {
	case grid.Wall:
		return value.OfText("wall")
	case grid.Difficult:
		return value.OfText("difficult")
	default:
		return value.OfText("open")
	}
}

func (g *gridLib) free(s spaces, args []value.Value) value.Value {
	return value.OfTruth(g.board(args[0]).Free(grid.Space{At: s[1].At, Size: s[0].Size}))
}

func (g *gridLib) cover(s spaces, args []value.Value) value.Value {
	g.spend(costOfCell * (s[0].Size*s[1].Size + grid.Steps(s[0], s[1])))
	walls, all := g.board(args[0]).Cover(s[0], s[1])
	return value.OfRecord([]string{"walls", "any"}, []value.Value{value.OfInt(walls), value.OfInt(all)})
}

func (g *gridLib) around(s spaces, args []value.Value) value.Value {
	steps := int(min(max(args[2].N, 0), maxAround))
	side := 2*steps + s[0].Size + s[1].Size
	g.spend(costOfCell * side * side)
	found := g.board(args[0]).Around(s[0], s[1], steps)
	cells := make([]value.Value, len(found))
	for i, space := range found {
		cells[i] = value.OfSpace(space)
	}
	return value.OfList(cells)
}
