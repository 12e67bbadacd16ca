package grid

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestCover(t *testing.T) {
	for picture, want := range map[string][2]int{
		"M...G":               {0, 0},
		"M.o...G":             {0, 2},
		"M#G":                 {2, 2},
		"#### .MG. ####":      {0, 0},
		"##### M...G #####":   {0, 0},
		".#. M#G .#.":         {4, 4},
		"M# #G":               {4, 4},
		"M# .G":               {0, 0},
		"M..# ..#. .#.. #..G": {4, 4},
	} {
		s := draw(t, picture)
		if walls, all := s.Cover(s.mover, s.goal); [2]int{walls, all} != want {
			t.Errorf("%s: got %d, %d, want %v", picture, walls, all, want)
		}
	}
}

func TestTotalCoverLeavesNoLine(t *testing.T) {
	const scale = 12
	for seed := range uint64(600) {
		r := rand.New(rand.NewPCG(seed, 1))
		b, eye, target := Board{Terrain: randomBoard(t, r).Terrain}, randomCell(r), randomCell(r)
		if !b.Free(Space{At: eye}) || !b.Free(Space{At: target}) {
			continue
		}
		var walls []box
		for p := range between(eye, target).cells() {
			if b.Terrain.At(p) == Wall {
				walls = append(walls, Space{Point{p.X * scale, p.Y * scale}, scale}.box().grown(1))
			}
		}
		there, _ := b.Cover(Space{At: eye}, Space{At: target})
		back, _ := b.Cover(Space{At: target}, Space{At: eye})
		if (there == totalCover) != (back == totalCover) {
			t.Fatalf("seed %d: cover is %d one way and %d the other", seed, there, back)
		}
		for p := range (Space{Point{eye.X * scale, eye.Y * scale}, scale}).samples() {
			for q := range (Space{Point{target.X * scale, target.Y * scale}, scale}).samples() {
				if there == totalCover && !slices.ContainsFunc(walls, line{p, q}.crosses) {
					t.Fatalf("seed %d: total cover, yet %v sees %v", seed, p, q)
				}
			}
		}
	}
}

func TestSlit(t *testing.T) {
	for picture, want := range map[string]bool{
		"M...#.. ..#...G": true,
		"M.#.... ....#.G": false,
		"M..#... ...#..G": false,
		"M# #G":           false,
	} {
		s := draw(t, picture)
		if got := (&sightLines{s.Terrain, s.mover.box(), s.goal.box()}).seesThroughGap(s.mover.At, s.goal.At); got != want {
			t.Errorf("%s: got %v", picture, got)
		}
	}
}
