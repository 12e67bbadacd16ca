package grid

import (
	"slices"
	"testing"
)

func square(x, y, size int) Space { return Space{Point{x, y}, size} }

func TestDistanceAndSteps(t *testing.T) {
	ogre := square(3, 0, 2)
	for s, want := range map[Space][2]int{
		square(-1, 0, 1): {4, 4}, square(6, 1, 1): {2, 2}, square(4, 1, 1): {0, 0}, square(-2, -5, 2): {6, 4},
	} {
		if got := [2]int{Distance(s, ogre), Steps(ogre, s)}; got != want {
			t.Errorf("%v: got %v, want %v", s, got, want)
		}
	}
}

func TestOpposite(t *testing.T) {
	for spaces, want := range map[[3]Space]bool{
		{square(0, 0, 1), square(2, 0, 1), square(1, 0, 1)}:   true,
		{square(0, 0, 1), square(2, 1, 1), square(1, 0, 1)}:   false,
		{square(0, 0, 1), square(2, 2, 1), square(1, 1, 1)}:   true,
		{square(0, -1, 1), square(1, 2, 1), square(0, 0, 2)}:  true,
		{square(-2, -1, 2), square(1, 0, 1), square(0, 0, 1)}: true,
	} {
		if got := Opposite(spaces[0], spaces[1], spaces[2]); got != want {
			t.Errorf("%v: got %v", spaces, got)
		}
	}
}

func TestBeyond(t *testing.T) {
	for from, want := range map[Point]Point{{0, 0}: {1, 0}, {3, 1}: {4, 1}, {2, 1}: {3, 2}, {0, -1}: {0, -2}} {
		if got := Beyond(square(0, 0, 1), Space{from, 1}); got.At != want {
			t.Errorf("%v: got %v, want %v", from, got.At, want)
		}
	}
}

func TestTerrainKeepsItsPast(t *testing.T) {
	before := paint(t, nil, Difficult, Point{9, 9}, Point{-9, -9})
	after := paint(t, before, Wall, Point{-1, 7}, Point{0, 8})
	got := []Ground{
		before.At(Point{0, 8}), after.At(Point{0, 8}), after.At(Point{10, 0}),
		after.Under(square(-3, 5, 3)), after.Under(square(-3, 4, 3)),
	}
	if !slices.Equal(got, []Ground{Difficult, Wall, Open, Wall, Difficult}) {
		t.Errorf("got %v", got)
	}
	if least, most, ok := after.Bounds(); !ok || least != (Point{-9, -9}) || most != (Point{9, 9}) {
		t.Errorf("bounds are %v to %v", least, most)
	}
}

func TestTerrainLimits(t *testing.T) {
	full := paint(t, paint(t, nil, Wall, Point{1, 1}, Point{1000, 1000}), Difficult, Point{1, 1}, Point{9, 9})
	for _, area := range []box{{}, wholeGrid(), {max: Point{Limit + 1, 0}}} {
		if _, err := full.With(Wall, area.min, area.max); err == nil {
			t.Errorf("%v was not refused", area)
		}
	}
}

func TestAround(t *testing.T) {
	s := draw(t, "..### M.oG# ...#.")
	want := []Space{square(2, 2, 1), square(4, 2, 1)}
	if got := s.Around(s.mover, s.goal, 1); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	if got := (Board{}).Around(square(0, 0, 2), square(9, 9, 1), 3); len(got) != 8*8-2*2 {
		t.Errorf("got %d squares", len(got))
	}
}

func TestNearestFillsTheRoomFirst(t *testing.T) {
	s := draw(t, "####### #Mo...# #######")
	got, err := s.Nearest(s.mover.At, 1, 5)
	if err != nil || !slices.Equal(got[:4], []Space{s.mover, square(3, 1, 1), square(4, 1, 1), square(5, 1, 1)}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestNearestPlacesAnArmy(t *testing.T) {
	spaces, err := Board{}.Nearest(Point{Limit, Limit}, 6, 2000)
	if err != nil || len(spaces) != 2000 {
		t.Fatalf("got %d squares, %v", len(spaces), err)
	}
	var b Board
	for _, s := range spaces {
		if !b.Free(s) {
			t.Fatalf("%v is not free", s)
		}
		b.Bodies = append(b.Bodies, Body{Space: s})
	}
}

func BenchmarkWith100000(b *testing.B) {
	for b.Loop() {
		var terrain *Terrain
		for p := range (box{Point{1, 1}, Point{1000, 100}}).cells() {
			terrain, _ = terrain.With(Wall, p, p)
		}
	}
}
