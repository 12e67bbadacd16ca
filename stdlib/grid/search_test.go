package grid

import (
	"math/rand/v2"
	"slices"
	"testing"
)

type state struct {
	at  Point
	odd bool
}

// toll orders paths by cost, then by threatened cells left.
type toll int

const tollPerCell = 1000

// move applies the rules of movement as they are written, for one step.
func move(b Board, size int, from state, step Point) (to state, price toll, ok bool) {
	wall := func(p Point) bool { return b.Terrain.Under(Space{p, size}) == Wall }
	to = state{from.at.plus(step), from.odd}
	if wall(to.at) || wall(Point{to.at.X, from.at.Y}) || wall(Point{from.at.X, to.at.Y}) {
		return to, 0, false
	}
	for _, body := range b.Bodies {
		if !body.Passable && body.Overlaps(Space{to.at, size}) {
			return to, 0, false
		}
		if body.Threat > 0 && Steps(body.Space, Space{from.at, size}) <= body.Threat {
			price = 1
		}
	}
	difficult := b.Terrain.Under(Space{to.at, size}) == Difficult
	if step.diagonal() && !difficult {
		to.odd = !from.odd
	}
	switch {
	case difficult && step.diagonal():
		return to, price + 3*tollPerCell, true
	case difficult || step.diagonal() && from.odd:
		return to, price + 2*tollPerCell, true
	}
	return to, price + tollPerCell, true
}

// dijkstra returns the least toll to every state near the origin.
func dijkstra(b Board, mover Space, odd bool) map[state]toll {
	tolls, states, open := map[state]toll{}, []state{{mover.At, odd}}, queue{{}}
	for len(open) > 0 {
		first := open.pop()
		from := states[first.index]
		if _, done := tolls[from]; done || from.at.steps() > 13 {
			continue
		}
		tolls[from] = toll(first.priority)
		for _, step := range directions() {
			if to, price, ok := move(b, mover.Size, from, step); ok {
				open.push(entry{first.priority + uint64(price), int32(len(states))})
				states = append(states, to)
			}
		}
	}
	return tolls
}

func randomCell(r *rand.Rand) Point { return Point{r.IntN(11) - 5, r.IntN(11) - 5} }

func randomBoard(t *testing.T, r *rand.Rand) (b Board) {
	for range r.IntN(40) {
		p := randomCell(r)
		b.Terrain = paint(t, b.Terrain, Ground(1+r.IntN(2)), p, p.plus(Point{r.IntN(2), r.IntN(2)}))
	}
	for range r.IntN(14) {
		b.Bodies = append(b.Bodies, Body{Space{randomCell(r), 1 + r.IntN(2)}, r.IntN(3) == 0, r.IntN(3)})
	}
	return b
}

// rank says how well a free square serves a route: less is better, 0 fulfils it, and false rules it out.
func rank(b Board, r Route, s Space) (int, bool) {
	if len(r.Flee) > 0 {
		return -Distance(s, r.Flee[0]), true
	}
	if !r.Approach {
		return 0, s.At == r.Goal.At
	}
	distance := Distance(s, r.Goal)
	if distance <= r.Within {
		if walls, _ := b.Cover(s, r.Goal); walls < totalCover {
			return 0, distance > r.Beyond
		}
	}
	return distance, distance > r.Beyond
}

func TestFindAgreesWithDijkstra(t *testing.T) {
	var f Finder
	for seed := range uint64(800) {
		r := rand.New(rand.NewPCG(seed, 0))
		b, mover := randomBoard(t, r), Space{randomCell(r), 1 + r.IntN(4)/3}
		route := Route{Goal: Space{randomCell(r), 1 + r.IntN(2)}, Approach: r.IntN(4) > 0, Limit: -1, Odd: r.IntN(2) == 0}
		route.Beyond = r.IntN(2)
		route.Within = route.Beyond + []int{1, 1, 2, 9}[r.IntN(4)]
		if r.IntN(6) == 0 {
			route.Flee, route.Limit = []Space{route.Goal}, r.IntN(7)
		}
		if !b.Free(mover) {
			continue
		}
		var want []int
		for s, price := range dijkstra(b, mover, route.Odd) {
			end := Space{s.at, mover.Size}
			if !b.Free(end) || route.Limit >= 0 && int(price/tollPerCell) > route.Limit {
				continue
			}
			if rank, ok := rank(b, route, end); ok && (want == nil || slices.Compare([]int{rank, int(price)}, want) < 0) {
				want = []int{rank, int(price)}
			}
		}
		path, ok, err := f.Find(b, mover, route)
		if err != nil || want == nil && (len(path.Cells) > 0 || ok != route.Approach) {
			t.Fatalf("seed %d: got %+v, %v, %v", seed, path, ok, err)
		}
		if want == nil {
			continue
		}
		end, price := follow(t, b, mover, route.Odd, path)
		got, _ := rank(b, route, end)
		if !ok || !b.Free(end) || got != want[0] || int(price) != want[1] || path.Arrives != (got <= 0) {
			t.Fatalf("seed %d: %+v has rank %d and toll %d, want %v", seed, path, got, price, want)
		}
	}
}

// follow checks each step of a path, and returns its end and its toll.
func follow(t *testing.T, b Board, mover Space, odd bool, path Path) (Space, toll) {
	t.Helper()
	here, total := state{mover.At, odd}, toll(0)
	for _, p := range path.Cells {
		next, price, ok := move(b, mover.Size, here, p.minus(here.at))
		if !ok || p.minus(here.at).steps() != 1 {
			t.Fatalf("%+v cannot step to %v", path, p)
		}
		here, total = next, total+price
	}
	if int(total/tollPerCell) != path.Cost || here.odd != path.Odd {
		t.Fatalf("%+v really has toll %d and ends %+v", path, total, here)
	}
	return Space{here.at, mover.Size}, total
}
