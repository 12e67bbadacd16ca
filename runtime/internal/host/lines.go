package host

import (
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
)

var (
	sweepKeys = []string{"ground", "crowded"}
)

// installLines adds the functions that draw straight lines across the board.
func (g *gridLib) installLines(module library) {
	for name, measure := range map[string]func(grid.Board, grid.Space, grid.Space) (walls, all int){
		"cover":          grid.Board.Cover,
		"cover_of_whole": grid.Board.CoverOfWhole,
	} {
		g.geometry(module, name, func(s spaces, args []value.Value) value.Value {
			g.spend(costOfCell * (s[0].Size*s[1].Size + grid.Steps(s[0], s[1])))
			walls, all := measure(g.boardAround(args[0], s[0], s[1]), s[0], s[1])
			return g.pair(coverKeys, walls, all)
		}, call.place, call.place)
	}
	g.geometry(module, "cover_from_any_corner", func(s spaces, _ []value.Value) value.Value {
		g.spend(costOfCell*(s[0].Size*s[1].Size+grid.Steps(s[0], s[1])) + len(g.state.Combatants))
		walls := 0
		if g.state.Terrain != nil {
			walls = grid.Board{Terrain: g.state.Terrain}.CoverFromAnyCorner(s[0], s[1])
		}
		return g.pair(coverKeys, walls, walls)
	}, call.place, call.place)
	module.reads("sweep", g.sweep, call.combatant, call.point)
}

func (g *gridLib) sweep(args []value.Value) (value.Value, error) {
	from, err := g.space(args[0])
	if err != nil {
		return value.Value{}, err
	}
	to := args[1].Space()
	side := grid.Steps(from, to) + 2*from.Size
	if err := g.vm.Budget.Charge(side * side); err != nil {
		return value.Value{}, err
	}
	ground, crowded := g.boardAround(args[0], from, grid.Space{At: to.At, Size: from.Size}).Sweep(from, to.At)
	return value.OfRecord(sweepKeys, []value.Value{value.OfText(groundNames[ground]), value.OfTruth(crowded)}), nil
}
