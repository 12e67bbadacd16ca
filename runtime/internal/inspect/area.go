package inspect

import (
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/stdlib/grid"
)

const (
	widestView = 120
	viewMargin = 1
)

// Area is a rectangle of cells, by its north-west cell.
type Area struct{ X, Y, Width, Height int }

func areaOf(space grid.Space) Area {
	size := max(1, space.Size)
	return Area{X: space.At.X, Y: space.At.Y, Width: size, Height: size}
}

// With returns the least area that holds both. The zero Area holds nothing.
func (a Area) With(other Area) Area {
	if a.Width == 0 {
		return other
	}
	x, y := min(a.X, other.X), min(a.Y, other.Y)
	return Area{X: x, Y: y, Width: max(a.X+a.Width, other.X+other.Width) - x, Height: max(a.Y+a.Height, other.Y+other.Height) - y}
}

// Around returns the part of the area, of at most a size, that has another as near its middle as can be.
func (a Area) Around(focus Area, width, height int) Area {
	width, height = min(width, a.Width), min(height, a.Height)
	return Area{
		X:     max(a.X, min(focus.X+focus.Width/2-width/2, a.X+a.Width-width)),
		Y:     max(a.Y, min(focus.Y+focus.Height/2-height/2, a.Y+a.Height-height)),
		Width: width, Height: height,
	}
}

// survey gives a scene its view and the terrain in it.
func (in *Inspector) survey(scene *Scene) {
	var figures Area
	for _, id := range in.State.Combatants {
		combatant := in.State.Entity(id)
		if space, placed := combatant.Space(); placed && !combatant.Is(schema.Absent) {
			figures = figures.With(areaOf(space))
		}
	}
	whole, focus := figures, figures
	if least, most, ok := in.State.Terrain.Bounds(); ok {
		whole = whole.With(areaOf(grid.Space{At: least})).With(areaOf(grid.Space{At: most}))
	}
	if whole.Width == 0 {
		return
	}
	if max(figures.Width, figures.Height) > widestView {
		focus = in.focus()
	}
	whole = Area{X: whole.X - viewMargin, Y: whole.Y - viewMargin, Width: whole.Width + 2*viewMargin, Height: whole.Height + 2*viewMargin}
	scene.View = new(whole.Around(focus, widestView, widestView))
	if in.State.Terrain != nil {
		scene.Walls, scene.Difficult = patches(in.State.Terrain, *scene.View, grid.Wall), patches(in.State.Terrain, *scene.View, grid.Difficult)
	}
}

// focus returns the square of the one whose turn it is, or else of the first.
func (in *Inspector) focus() Area {
	id := in.State.Turn.Actor
	if id == 0 {
		id = in.State.Combatants[0]
	}
	space, _ := in.State.Entity(id).Space()
	return areaOf(space)
}

// patches covers the cells of one ground in a view with rectangles: each row's runs, joined where they line up.
func patches(terrain *grid.Terrain, view Area, ground grid.Ground) []Area {
	var found []Area
	latest := map[[2]int]int{} // by a run's x and width
	for y := view.Y; y < view.Y+view.Height; y++ {
		for x := view.X; x < view.X+view.Width; x++ {
			run := Area{X: x, Y: y, Height: 1}
			for ; x < view.X+view.Width && terrain.At(grid.Point{X: x, Y: y}) == ground; x++ {
				run.Width++
			}
			key := [2]int{run.X, run.Width}
			if i, ok := latest[key]; ok && found[i].Y+found[i].Height == y {
				found[i].Height++
			} else if run.Width > 0 {
				latest[key], found = len(found), append(found, run)
			}
		}
	}
	return found
}
