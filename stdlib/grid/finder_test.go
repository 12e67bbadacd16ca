package grid

import (
	"slices"
	"strings"
	"testing"
)

// scene is a drawn map: # wall, ~ difficult, M mover, G goal on a body, X goal, o body, p passable body,
// T body that threatens one step, * a cell of the path, & one on difficult ground.
type scene struct {
	Board
	mover, goal Space
	trail       []Point
}

func draw(t testing.TB, picture string) (s scene) {
	t.Helper()
	for y, row := range strings.Fields(picture) {
		for x, symbol := range row {
			here := Space{Point{x, y}, 1}
			switch symbol {
			case '#':
				s.Terrain = paint(t, s.Terrain, Wall, here.At, here.At)
			case '~', '&':
				s.Terrain = paint(t, s.Terrain, Difficult, here.At, here.At)
			case 'M':
				s.mover = here
			case 'G', 'X':
				s.goal = here
			}
			if strings.ContainsRune("GopT", symbol) {
				s.Bodies = append(s.Bodies, Body{here, symbol == 'p', strings.Count(string(symbol), "T")})
			}
			if symbol == '*' || symbol == '&' {
				s.trail = append(s.trail, here.At)
			}
		}
	}
	return s
}

func paint(t testing.TB, terrain *Terrain, g Ground, from, to Point) *Terrain {
	t.Helper()
	next, err := terrain.With(g, from, to)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

func TestFind(t *testing.T) {
	const none, short, arrives = "none", "short", "arrives"
	walk, melee := Route{Limit: -1}, Route{Approach: true, Within: 1, Limit: -1}
	charge := Route{Approach: true, Within: 1, Limit: -1, Straight: true}
	for name, c := range map[string]struct {
		picture string
		route   Route
		outcome string
		cost    int
	}{
		"looks straight":           {"M*..... ..***.. .....*X", walk, arrives, 7},
		"odd diagonal":             {"M. .X", Route{Limit: -1, Odd: true}, arrives, 2},
		"no cutting corners":       {"M# *X", walk, arrives, 2},
		"slips between bodies":     {"Mo oX", walk, arrives, 1},
		"difficult ground":         {"### M&X ###", walk, arrives, 3},
		"avoids a threat for free": {"...T. M*... ..**X", walk, arrives, 4},
		"goal is taken":            {"M.G", walk, none, 0},
		"goal is walled in":        {"..### M.#X# ..###", walk, none, 0},
		"cut before a friend":      {"##### M*p.X #####", Route{Limit: 2}, short, 1},
		"already there":            {"MG", melee, arrives, 0},
		"reaches over a corner":    {"M... .*.. .... ...G", Route{Approach: true, Within: 2, Square: true, Limit: -1}, arrives, 1},
		"backs off for reach":      {"*MG", Route{Approach: true, Beyond: 1, Within: 2, Limit: -1}, arrives, 1},
		"surrounded":               {"...ooo M**oGo ...ooo", melee, short, 2},
		"shut in":                  {"####.. #M*#.G ####..", melee, short, 1},
		"charge":                   {"M***G", charge, arrives, 3},
		"charge past a friend":     {"M*.p. ..**G .....", charge, arrives, 3},
		"charge through a friend":  {"Mp..G", charge, none, 0},
		"charge through rubble":    {"M~..G", charge, none, 0},
		"flees":                    {"##### oM**. #####", Route{Flee: []Space{{Point{0, 1}, 1}}, Limit: 2}, arrives, 2},
	} {
		t.Run(name, func(t *testing.T) {
			s := draw(t, c.picture)
			c.route.Goal = s.goal
			path, ok, err := new(Finder).Find(s.Board, s.mover, c.route)
			if err != nil || ok != (c.outcome != none) || path.Arrives != (c.outcome == arrives) || path.Cost != c.cost {
				t.Fatalf("got %+v, %v, %v", path, ok, err)
			}
			for _, p := range s.trail {
				if !slices.Contains(path.Cells, p) {
					t.Errorf("%v misses %v", path.Cells, p)
				}
			}
		})
	}
}

func TestLeavesWhatItStartsOn(t *testing.T) {
	for _, b := range []Board{
		{Terrain: paint(t, nil, Wall, Point{1, 0}, Point{1, 1})},
		{Bodies: []Body{{Space: Space{Point{-2, -2}, 6}}}},
	} {
		path, _, err := new(Finder).Find(b, Space{Size: 2}, Route{Goal: Space{At: Point{5, 0}}, Limit: -1})
		if err != nil || path.Cost != 5 {
			t.Errorf("got %+v, %v", path, err)
		}
	}
}

func TestLongWalksStayLinear(t *testing.T) {
	for _, at := range []Point{{10000, 0}, {9000, 4000}, {-7000, 7000}} {
		goal := Space{at, 1}
		walls := paint(t, nil, Wall, at.minus(Point{1, 1}), Point{min(at.X+1, Limit), at.Y + 1})
		for name, b := range map[string]Board{
			"threatening": {Bodies: []Body{{Space: goal, Threat: 3}}},
			"walled in":   {Terrain: paint(t, walls, Open, at, at), Bodies: []Body{{Space: goal}}},
		} {
			var f Finder
			path, _, err := f.Find(b, Space{}, Route{Goal: goal, Approach: true, Within: 1, Limit: -1})
			if err != nil || len(path.Cells) < 6000 || f.search.visits > 10*len(path.Cells) {
				t.Errorf("%s at %v: %d cells in %d visits, %v", name, at, len(path.Cells), f.search.visits, err)
			}
		}
	}
}

func TestLongRangeStaysLinear(t *testing.T) {
	for _, at := range []Point{{10000, 0}, {9001, 4000}, {-7000, 7000}, {7000, 7011}} {
		for within := 19; within <= 21; within++ {
			route := Route{Goal: Space{at, 2}, Approach: true, Within: within, Limit: 6}
			if path, _, err := new(Finder).Find(Board{}, Space{}, route); err != nil || path.Cost < 5 {
				t.Errorf("within %d of %v: got %+v, %v", within, at, path, err)
			}
		}
	}
}

func TestSearchLimit(t *testing.T) {
	b := Board{Terrain: paint(t, nil, Wall, Point{500, -2000}, Point{500, 2000})}
	if _, _, err := new(Finder).Find(b, Space{}, Route{Goal: Space{At: Point{501, 0}}, Limit: -1}); err == nil {
		t.Error("the search was not refused")
	}
}

// BenchmarkCrowd has each of 40 figures approach one of 40 others, 16 cells away.
func BenchmarkCrowd(b *testing.B) {
	friends, _ := Board{}.Nearest(Point{}, 1, 40)
	enemies, _ := Board{}.Nearest(Point{16, 0}, 1, 40)
	for name, pick := range map[string]func(i int) Space{
		"any": func(i int) Space { return enemies[i] },
		"nearest": func(i int) Space {
			return slices.MinFunc(enemies, func(s, t Space) int { return Distance(friends[i], s) - Distance(friends[i], t) })
		},
	} {
		boards, routes := make([]Board, 40), make([]Route, 40)
		for i := range boards {
			for j := range friends {
				boards[i].Bodies = append(boards[i].Bodies, Body{Space: enemies[j], Threat: 1})
				if j != i {
					boards[i].Bodies = append(boards[i].Bodies, Body{Space: friends[j], Passable: true})
				}
			}
			routes[i] = Route{Goal: pick(i), Approach: true, Within: 1, Limit: 12}
		}
		b.Run(name, func(b *testing.B) {
			var f Finder
			for i := 0; b.Loop(); i = (i + 1) % 40 {
				if _, ok, err := f.Find(boards[i], friends[i], routes[i]); !ok {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkLongWalk(b *testing.B) {
	var f Finder
	for b.Loop() {
		if _, ok, err := f.Find(Board{}, Space{}, Route{Goal: Space{At: Point{10000, 4000}}, Limit: -1}); !ok {
			b.Fatal(err)
		}
	}
}
