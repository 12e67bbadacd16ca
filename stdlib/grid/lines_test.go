package grid

import "testing"

func TestCoverFromAnyCorner(t *testing.T) {
	for picture, covered := range map[string]bool{"M# .G": true, "M. .G": false, "## MG ##": false, "M# #G": true} {
		s := draw(t, picture)
		if got := s.CoverFromAnyCorner(s.mover, s.goal) > 0; got != covered {
			t.Errorf("%s: cover is %v", picture, got)
		}
	}
}

func TestCoverOfWhole(t *testing.T) {
	shooter, giant := Space{At: Point{0, 0}}, Space{Point{6, 0}, 2}
	shielded := Board{Bodies: []Body{{Space: Space{At: Point{5, 0}}}}}
	if _, best := shielded.Cover(shooter, giant); best != 0 {
		t.Errorf("the giant's best cell has cover from %d lines", best)
	}
	if walls, all := shielded.CoverOfWhole(shooter, giant); walls != 0 || all == 0 {
		t.Errorf("behind a body: %d, %d", walls, all)
	}
	corridor, _ := (*Terrain)(nil).With(Wall, Point{0, -1}, Point{9, -1})
	corridor, _ = corridor.With(Wall, Point{0, 2}, Point{9, 2})
	if walls, all := (Board{Terrain: corridor}).CoverOfWhole(shooter, giant); walls+all != 0 {
		t.Errorf("in a corridor that it fills: %d, %d", walls, all)
	}
}

func TestSweep(t *testing.T) {
	for picture, want := range map[string]struct {
		ground  Ground
		crowded bool
	}{
		"M... .... .... ...G": {Open, false},
		"M... ..o. .... ...G": {Open, true},
		"M..o .... .... ...G": {Open, false},
		"M... .... .#.. ...G": {Wall, false},
		"#o## M..G ####":      {Open, false},
	} {
		s := draw(t, picture)
		s.Bodies = Board{Bodies: s.Bodies}.without(s.goal)
		if ground, crowded := s.Sweep(s.mover, s.goal.At); ground != want.ground || crowded != want.crowded {
			t.Errorf("%s: got %v, %v", picture, ground, crowded)
		}
	}
}

func (b Board) without(s Space) (others []Body) {
	for _, body := range b.Bodies {
		if body.Space != s {
			others = append(others, body)
		}
	}
	return others
}
