package host

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
)

const maxAround = 100

func (h *Host) installGrid() {
	h.installPoints()
	module := h.module("grid")
	h.primitive(module, "active", func([]value.Value) (value.Value, error) { return value.OfTruth(h.State.OnGrid()), nil }).Invariant = true
	h.primitive(module, "point", makePoint, call.integer, call.integer)
	h.primitive(module, "shifted", h.shifted, call.place, call.integer, call.integer)
	h.geometry(module, "placed", func(s spaces, _ []value.Value) value.Value {
		return value.OfSpace(grid.Space{At: s[1].At, Size: s[0].Size})
	}, call.combatant, call.point)
	h.geometry(module, "distance", func(s spaces, _ []value.Value) value.Value {
		return value.OfInt(grid.Distance(s[0], s[1]))
	}, call.place, call.place)
	h.geometry(module, "steps", func(s spaces, _ []value.Value) value.Value {
		return value.OfInt(grid.Steps(s[0], s[1]))
	}, call.place, call.place)
	h.geometry(module, "opposite", func(s spaces, _ []value.Value) value.Value {
		return value.OfTruth(grid.Opposite(s[0], s[1], s[2]))
	}, call.place, call.place, call.place)
	h.geometry(module, "beyond", func(s spaces, _ []value.Value) value.Value {
		return value.OfSpace(grid.Beyond(s[0], s[1]))
	}, call.place, call.place)
	h.geometry(module, "heading", heading, call.place, call.place)
	h.geometry(module, "ground", h.ground, call.place)
	h.geometry(module, "free", h.free, call.combatant, call.point)
	h.geometry(module, "cover", h.cover, call.place, call.place)
	h.geometry(module, "around", h.around, call.combatant, call.place, call.integer)
	h.installPaths(module)
}

func (h *Host) installPoints() {
	h.coordinateOps = map[string]*memo.Op{
		"x": {Run: func(args []value.Value) (value.Value, error) { return value.OfInt(args[0].Space().At.X), nil }},
		"y": {Run: func(args []value.Value) (value.Value, error) { return value.OfInt(args[0].Space().At.Y), nil }},
	}
	h.pointType = h.newType("point")
	h.define(h.pointType, "__index", func(c call) lua.LValue {
		op := h.coordinateOps[c.text(2)]
		if op == nil {
			h.vm.Raise(message.New("a point has x and y, but no `%s`", "ein Punkt hat x und y, aber kein `%s`", c.text(2)))
		}
		return h.lua(h.ask(op, c.point(1)))
	})
	h.geometry(h.pointType, "__eq", func(s spaces, _ []value.Value) value.Value {
		return value.OfTruth(s[0].At == s[1].At)
	}, call.point, call.point)
}

func makePoint(args []value.Value) (value.Value, error) { return square(args[0].N, args[1].N, 1) }

func (h *Host) shifted(args []value.Value) (value.Value, error) {
	from, err := h.space(args[0])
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

// geometry defines a primitive whose arguments are places.
func (h *Host) geometry(table *lua.LTable, name string, answer func(spaces, []value.Value) value.Value, params ...param) {
	h.primitive(table, name, func(args []value.Value) (_ value.Value, err error) {
		var s spaces
		for i := range args {
			if s[i], err = h.space(args[i]); err != nil {
				return value.Value{}, err
			}
		}
		return answer(s, args), nil
	}, params...)
}

func (h *Host) space(place value.Value) (grid.Space, error) {
	if place.Kind != value.Entity {
		return place.Space(), nil
	}
	space, placed := h.State.Entity(place.ID()).Space()
	if !placed {
		return space, message.New("%s has no position; ask grid.active() first", "%s hat keine Position; frage zuerst grid.active()",
			h.State.Entity(place.ID()).Name)
	}
	return space, nil
}

// board is the grid without one place's combatant, if it is one. It is valid until the next call.
func (h *Host) board(except value.Value) grid.Board {
	var id value.ID
	if except.Kind == value.Entity {
		id = except.ID()
	}
	h.spendOnEveryone()
	board := h.State.Board(id, h.bodies[:0], nil)
	h.bodies = board.Bodies
	return board
}

func heading(s spaces, _ []value.Value) value.Value {
	east, south := cmp.Compare(s[1].At.X, s[0].At.X), cmp.Compare(s[1].At.Y, s[0].At.Y)
	return value.OfRecord([]string{"east", "south"}, []value.Value{value.OfInt(east), value.OfInt(south)})
}

func (h *Host) ground(s spaces, _ []value.Value) value.Value {
	switch h.State.Terrain.Under(s[0]) {
	case grid.Wall:
		return value.OfText("wall")
	case grid.Difficult:
		return value.OfText("difficult")
	default:
		return value.OfText("open")
	}
}

func (h *Host) free(s spaces, args []value.Value) value.Value {
	return value.OfTruth(h.board(args[0]).Free(grid.Space{At: s[1].At, Size: s[0].Size}))
}

func (h *Host) cover(s spaces, args []value.Value) value.Value {
	h.spend(costOfCell * (s[0].Size*s[1].Size + grid.Steps(s[0], s[1])))
	walls, all := h.board(args[0]).Cover(s[0], s[1])
	return value.OfRecord([]string{"walls", "any"}, []value.Value{value.OfInt(walls), value.OfInt(all)})
}

func (h *Host) around(s spaces, args []value.Value) value.Value {
	steps := int(min(max(args[2].N, 0), maxAround))
	side := 2*steps + s[0].Size + s[1].Size
	h.spend(costOfCell * side * side)
	found := h.board(args[0]).Around(s[0], s[1], steps)
	cells := make([]value.Value, len(found))
	for i, space := range found {
		cells[i] = value.OfSpace(space)
	}
	return value.OfList(cells)
}
