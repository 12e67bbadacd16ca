package grid_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/holmgang/holmgang/stdlib/grid"
)

// In a picture, # is a wall, o the origin's cell, and * a cell of the area; O is both of the latter.
func TestAreasLookAsDrawn(t *testing.T) {
	toward := func(o grid.Space, x, y int) grid.Space {
		return grid.Space{At: grid.Point{X: o.At.X + x, Y: o.At.Y + y}}
	}
	for picture, area := range map[string]func(*grid.Terrain, grid.Space) []grid.Point{
		".**. **** **O* .**.":                       func(g *grid.Terrain, o grid.Space) []grid.Point { return g.Burst(o.At, 2) },
		"..**#. .***#. ****#. ***O#. .***#. ..**#.": func(g *grid.Terrain, o grid.Space) []grid.Point { return g.Burst(o.At, 3) },
		"#### #O*# ##*# ..*. ....":                  func(g *grid.Terrain, o grid.Space) []grid.Point { return g.Spread(o.At, 4) },
		"*** *O* ***":                               func(g *grid.Terrain, o grid.Space) []grid.Point { return g.Emanation(o, 1) },
		"o... .*** .**. .*..":                       func(g *grid.Terrain, o grid.Space) []grid.Point { return g.Cone(o, toward(o, 5, 4), 3) },
		"....*.. ...***. ..****. .****** o****** ..****. ...***. ....*..": func(g *grid.Terrain, o grid.Space) []grid.Point {
			return g.Cone(o, toward(o, 3, 0), 6)
		},
		"..** o*** ..**":      func(g *grid.Terrain, o grid.Space) []grid.Point { return g.Cone(o, toward(o, 3, 0), 3) },
		"o****.":              func(g *grid.Terrain, o grid.Space) []grid.Point { return g.Line(o, toward(o, 1, 0), 4) },
		"..#**o":              func(g *grid.Terrain, o grid.Space) []grid.Point { return g.Line(o, toward(o, -5, 0), 9) },
		"o*... .***. ...*.":   func(g *grid.Terrain, o grid.Space) []grid.Point { return g.Line(o, toward(o, 2, 1), 4) },
		"o... .*#. .#.. ....": func(g *grid.Terrain, o grid.Space) []grid.Point { return g.Line(o, toward(o, 3, 3), 9) },
	} {
		var (
			terrain *grid.Terrain
			origin  grid.Space
			want    []grid.Point
		)
		for y, row := range strings.Fields(picture) {
			for x, mark := range row {
				cell := grid.Point{X: x - 3, Y: y - 2}
				if mark == '#' {
					terrain, _ = terrain.With(grid.Wall, cell, cell)
				}
				if mark == 'o' || mark == 'O' {
					origin.At = cell
				}
				if mark == '*' || mark == 'O' {
					want = append(want, cell)
				}
			}
		}
		if got := area(terrain, origin); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", picture, got, want)
		}
	}
}

func TestAreasOnOpenGround(t *testing.T) {
	var open *grid.Terrain
	if got := len(open.Burst(grid.Point{}, 4)); got != 44 {
		t.Errorf("a burst of 4 has %d cells, want 44", got)
	}
	near := rapid.IntRange(-9, 9)
	rapid.Check(t, func(t *rapid.T) {
		from := grid.Space{At: grid.Point{X: near.Draw(t, "x"), Y: near.Draw(t, "y")}, Size: rapid.IntRange(1, 3).Draw(t, "size")}
		aim := grid.Space{At: grid.Point{X: near.Draw(t, "aim x"), Y: near.Draw(t, "aim y")}}
		size := rapid.IntRange(0, 8).Draw(t, "radius")
		if burst, spread := open.Burst(from.At, size), open.Spread(from.At, size); !slices.Equal(burst, spread) {
			t.Errorf("burst %v, but spread %v", burst, spread)
		}
		if aim.Overlaps(from) {
			return
		}
		for name, cells := range map[string][]grid.Point{"cone": open.Cone(from, aim, 40), "line": open.Line(from, aim, grid.Distance(from, aim))} {
			if grid.Covers(cells, from) || !grid.Covers(cells, aim) {
				t.Errorf("the %s must cover its aim and not its origin: %v", name, cells)
			}
		}
	})
}

func TestChangesTellTerrainsApart(t *testing.T) {
	paint := func(t *rapid.T, terrain *grid.Terrain) *grid.Terrain {
		for range rapid.IntRange(0, 2).Draw(t, "strokes") {
			cell := grid.Point{X: rapid.IntRange(-1, 0).Draw(t, "x")}
			terrain, _ = terrain.With(grid.Ground(rapid.IntRange(0, 2).Draw(t, "ground")), cell, cell)
		}
		return terrain
	}
	rapid.Check(t, func(t *rapid.T) {
		former := paint(t, nil)
		a, b := paint(t, former), paint(t, former)
		alike := a.At(grid.Point{}) == b.At(grid.Point{}) && a.At(grid.Point{X: -1}) == b.At(grid.Point{X: -1})
		if slices.Equal(a.AppendChanges(nil, former), b.AppendChanges(nil, former)) != alike {
			t.Errorf("the keys must be equal only for terrains that are alike, which is %v here", alike)
		}
	})
}
