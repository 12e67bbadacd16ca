package grid

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
)

const maxVisits = 250_000

var errTooWide = message.New("the search for a path takes in more than 250,000 cells",
	"die Wegsuche umfasst mehr als 250.000 Felder")

// node is the best known way to a cell, for one parity of its cost.
type node struct {
	at      Point
	halves  int32 // the cost in half cells, plus 1 if the route begins odd
	threats int32 // how many threatened cells were left
	parent  int32
	done    bool
}

// target is a cell to end on, and its distance from the start in halves.
type target struct {
	at     Point
	halves int
}

// search is A* over a costMap. It yields nodes by the cost of a whole path through them, then by threats,
// then depth first along the straight line to its aim, which on open ground visits the path and nothing else.
type search struct {
	costMap
	odd int32

	// The search heads for the targets if there are few, and otherwise for the ring that they lie in.
	ring    ring
	targets []target
	aim     Point
	detour  int // how many steps the search goes back to avoid a threat

	nodes  []node // nodes[0] stands for none
	queue  queue
	visits int
	flood  []Point
	stack  []Point
}

const fewTargets = 128

// setTargets lists the cells of a ring that qualify, nearest first.
func (s *search) setTargets(b ring, qualifies func(Point) bool) {
	s.ring, s.targets = b, s.targets[:0]
	for p := range b.cells() {
		if qualifies(p) {
			s.targets = append(s.targets, target{p, p.minus(s.mover.At).halves()})
		}
	}
	slices.SortStableFunc(s.targets, func(a, b target) int { return cmp.Compare(a.halves, b.halves) })
}

// begin forgets all nodes and sets out from the mover's cell.
func (s *search) begin() {
	for i := 1; i < len(s.nodes); i++ {
		s.cell(s.nodes[i].at).nodes = [2]int32{}
	}
	s.nodes, s.queue, s.visits = append(s.nodes[:0], node{}), s.queue[:0], 0
	s.aim = s.mover.At.plus(s.ring.core.offset(s.mover.At))
	if len(s.targets) > 0 {
		s.aim = s.targets[0].at
	}
	// To prove a threat unavoidable takes a look at every cheapest path, and these fill an area.
	// A long walk therefore looks only a few steps back.
	s.detour = 1024
	if s.aim.minus(s.mover.At).steps() > 256 {
		s.detour = 8
	}
	s.relax(s.cell(s.mover.At), node{at: s.mover.At, halves: s.odd})
}

// estimate is the least that the rest of a path from p can cost, in halves.
func (s *search) estimate(p Point) int {
	if len(s.targets) == 0 || len(s.targets) > fewTargets {
		return s.ring.estimate(p)
	}
	travelled, least := p.minus(s.mover.At).halves(), p.minus(s.aim).halves()
	for _, t := range s.targets[1:] {
		if t.halves-travelled >= least {
			break
		}
		least = min(least, p.minus(t.at).halves())
	}
	return least
}

// priority packs cost (20 bits), threats with the steps to go (28) and distance from the straight line (16).
func (s *search) priority(n node) uint64 {
	rest := s.aim.minus(n.at)
	cost := (int(n.halves) + s.estimate(n.at)) / 2
	tieBreak := min(int(n.threats)*s.detour+rest.steps(), 1<<28-1)
	drift := min(abs(rest.cross(s.aim.minus(s.mover.At))), 1<<16-1)
	return uint64(cost)<<44 | uint64(tieBreak)<<16 | uint64(drift)
}

// relax queues a way to a cell unless one that is at least as good is known.
func (s *search) relax(c *cell, n node) {
	parity := n.halves & 1
	// Half a cell more may be lost in rounding; three halves never are.
	if other := c.nodes[1-parity]; other != 0 && s.nodes[other].halves+1 < n.halves {
		return
	}
	if same := c.nodes[parity]; same != 0 {
		known := &s.nodes[same]
		if known.halves < n.halves || known.halves == n.halves && known.threats <= n.threats {
			return
		}
		known.done = true
	} else if !c.visited() {
		s.visits++
	}
	c.nodes[parity] = int32(len(s.nodes))
	s.queue.push(entry{s.priority(n), c.nodes[parity]})
	s.nodes = append(s.nodes, n)
}

// run goes on until it meets a node that ends the search, which it returns. It returns 0 when it has visited
// more than budget cells, or all that can be reached.
func (s *search) run(budget int, ends func(node) bool) int32 {
	for !s.exhausted() && s.visits <= budget {
		i := s.queue.pop().index
		if s.nodes[i].done {
			continue
		}
		if ends(s.nodes[i]) {
			return i
		}
		s.expand(i)
	}
	return 0
}

func (s *search) exhausted() bool { return len(s.queue) == 0 }

func (s *search) expand(i int32) {
	from := s.nodes[i]
	if s.cell(from.at).is(threatened) {
		from.threats++
	}
	for _, step := range directions() {
		if c := s.enter(from.at, step); c != nil {
			halves := from.halves + int32(c.stepCost(step))
			s.relax(c, node{at: from.at.plus(step), halves: halves, threats: from.threats, parent: i})
		}
	}
}

// path follows a node back to the start. If that costs more than a limit of 0 or more, the path ends at
// the last cell within it where the mover may stop.
func (s *search) path(end int32, limit int) Path {
	last := end
	for limit >= 0 && s.nodes[last].parent != 0 {
		if n := s.nodes[last]; int(n.halves/2) <= limit && !s.cell(n.at).is(occupied) {
			break
		}
		last = s.nodes[last].parent
	}
	length := 0
	for i := last; s.nodes[i].parent != 0; i = s.nodes[i].parent {
		length++
	}
	halves := int(s.nodes[last].halves)
	path := Path{Cells: make([]Point, length), Cost: halves / 2, Arrives: last == end, Odd: halves%2 == 1}
	for i := last; length > 0; i = s.nodes[i].parent {
		length--
		path.Cells[length] = s.nodes[i].at
	}
	return path
}

// enclosed reports whether p is certainly cut off from the mover. It floods depth first, and so soon
// reaches the edge of the bounds or the cells of the search unless p is shut in.
func (s *search) enclosed(p Point) bool {
	if c := s.cell(p); c.is(flooded) {
		return c.is(sealed)
	}
	s.cell(p).marks |= flooded | sealed
	s.flood, s.stack = append(s.flood[:0], p), append(s.stack[:0], p)
	shut := s.fill()
	if !shut {
		for _, q := range s.flood {
			s.cell(q).marks &^= sealed
		}
	}
	return shut
}

// fill seals all that can be reached from the stack, and gives up on finding a way out.
func (s *search) fill() bool {
	inner := s.bounds.grown(-1)
	for len(s.stack) > 0 {
		p := s.stack[len(s.stack)-1]
		s.stack = s.stack[:len(s.stack)-1]
		if !inner.contains(p) || s.cell(p).visited() || len(s.flood) > maxVisits {
			return false
		}
		for _, step := range directions() {
			c := s.enter(p, step)
			if c == nil || c.is(sealed) {
				continue
			}
			if c.is(flooded) {
				return false
			}
			c.marks |= flooded | sealed
			s.flood, s.stack = append(s.flood, p.plus(step)), append(s.stack, p.plus(step))
		}
	}
	return true
}
