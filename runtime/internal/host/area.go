package host

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
)

// maxArea bounds the size of an area, in cells.
const maxArea = 100

// The shapes of an area.
const (
	burst = iota + 1
	spread
	cone
	line
)

// installAreas adds the functions for terrain and for areas.
func (g *gridLib) installAreas(module library) {
	module.changes("set_ground", g.setGround, call.places, call.ground)
	define := func(name string, answer func([]grid.Point) value.Value) {
		op := &memo.Op{Run: func(args []value.Value) (value.Value, error) {
			if !g.state.OnGrid() {
				return value.Value{}, message.New("there is no grid; ask grid.active() first", "es gibt kein Raster; frage zuerst grid.active()")
			}
			cells, err := g.area(args)
			if g.host.OnArea != nil {
				g.host.OnArea(args[2], args[3], cells)
			}
			return answer(cells), err
		}}
		module.define(name, func(c call) lua.LValue { return c.lua(c.ask(op, c.areaArguments()...)) })
	}
	define("area", pointsOf)
	define("caught", g.caughtIn)
}

func isPlace(v value.Value) bool { return v.Kind == value.Point || isCombatant(v) }

func (c call) places(i int) value.Value {
	v := c.value(i)
	c.want(i, !slices.ContainsFunc(value.AsList(v), func(item value.Value) bool { return !isPlace(item) }),
		"a point, a combatant or a list of them", "ein Punkt, ein Kämpfer oder eine Liste davon")
	return v
}

func (c call) ground(i int) value.Value {
	ground := slices.Index(groundNames[:], c.text(i))
	c.want(i, ground >= 0, `"open", "difficult" or "wall"`, `"open", "difficult" oder "wall"`)
	return value.OfInt(ground)
}

func (g *gridLib) setGround(args []value.Value) (value.Value, error) {
	terrain := g.state.Terrain
	for _, place := range value.AsList(args[0]) {
		space, err := g.space(place)
		if err != nil {
			return value.Value{}, err
		}
		g.spend(costOfEvent + space.Size*space.Size)
		far := grid.Point{X: space.At.X + space.Size - 1, Y: space.At.Y + space.Size - 1}
		if terrain, err = terrain.With(grid.Ground(args[1].N), space.At, far); err != nil {
			return value.Value{}, err
		}
	}
	g.state.Terrain = terrain
	return value.Value{}, nil
}

// areaArguments converts a table that describes an area to its shape, its size, its origin and its aim.
func (c call) areaArguments() []value.Value {
	s := c.spec(1)
	shape, size, from, toward := s.choice("shape", "burst", "spread", "cone", "line"), s.integer("size"), s.value("from"), s.value("toward")
	s.close()
	s.want("shape", shape != 0, `"burst", "spread", "cone" or "line"`, `"burst", "spread", "cone" oder "line"`)
	s.want("size", !size.IsNone() && 0 <= size.N && size.N <= maxArea, "0 to 100 cells", "0 bis 100 Felder")
	s.want("from", isPlace(from), "a combatant or a point", "ein Kämpfer oder ein Punkt")
	s.want("toward", isPlace(toward) || shape < cone, "a combatant or a point", "ein Kämpfer oder ein Punkt")
	if shape < cone {
		toward = from
	}
	return []value.Value{value.OfInt(shape), size, from, toward}
}

func (g *gridLib) area(args []value.Value) ([]grid.Point, error) {
	shape, size, terrain := args[0].N, int(args[1].N), g.state.Terrain
	from, err := g.space(args[2])
	if err != nil {
		return nil, err
	}
	aim, err := g.space(args[3])
	if err != nil {
		return nil, err
	}
	if shape == line {
		g.spend(costOfCell * size)
		return terrain.Line(from, aim, size), nil
	}
	side := 2*size + from.Size
	if err := g.vm.Budget.Charge(side * side * (costOfCell + size)); err != nil {
		return nil, err
	}
	switch {
	case shape == cone:
		return terrain.Cone(from, aim, size), nil
	case shape == spread:
		return terrain.Spread(from.At, size), nil
	case args[2].Kind == value.Entity:
		return terrain.Emanation(from, size), nil
	default:
		return terrain.Burst(from.At, size), nil
	}
}

func pointsOf(cells []grid.Point) value.Value {
	points := make([]value.Value, len(cells))
	for i, cell := range cells {
		points[i] = value.OfPoint(cell)
	}
	return value.OfList(points)
}

// caughtIn lists those who are present and have a cell in an area.
func (g *gridLib) caughtIn(cells []grid.Point) value.Value {
	g.spend(costOfCell * len(g.state.Combatants))
	var caught []value.Value
	for _, id := range g.state.Combatants {
		combatant := g.state.Entity(id)
		if space, placed := combatant.Space(); placed && !combatant.Is(schema.Absent) && grid.Covers(cells, space) {
			caught = append(caught, combatant.Ref())
		}
	}
	return value.OfList(caught)
}
