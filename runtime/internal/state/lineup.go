package state

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"sort"

	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
	"github.com/holmgang/holmgang/stdlib/ticks"
)

// Figure is what a search among the combatants needs to know of one.
type Figure struct {
	grid.Space
	ID     value.ID
	Actor  ticks.Actor
	Side   int32
	Status schema.Status
	Placed bool
}

// Is reports whether its conditions give it any of a status.
func (f *Figure) Is(status schema.Status) bool { return f.Status&status != 0 }

// Blocks reports whether it takes up room on the grid.
func (f *Figure) Blocks() bool { return f.Placed && !f.Is(schema.BlocksNobody) }

// Reaches reports whether it has a cell in the rectangle between two corners.
func (f *Figure) Reaches(least, most grid.Point) bool {
	side := max(f.Size, 1)
	return f.At.Y <= most.Y && f.At.Y+side > least.Y && f.At.X <= most.X && f.At.X+side > least.X
}

// order goes from west to east, and down each column.
func (f *Figure) order() int64 { return int64(f.At.X)<<32 + int64(f.At.Y) }

func figureOf(combatant *Entity) Figure {
	space, placed := combatant.Space()
	return Figure{Space: space, ID: combatant.ID, Actor: combatant.Actor, Side: int32(combatant.Side), Status: combatant.Status, Placed: placed}
}

// lineup is an index of the combatants, so that a turn in a crowd need not look at everyone. No snapshot has one:
// it is drawn up when first needed after Restore or a newcomer, and kept in step from then on.
type lineup struct {
	// figures are in their order, and places has the index of each actor's.
	figures []Figure
	places  []int
	// widest is no less than any figure's size.
	widest int
	// expiring are the actors who have that status, in order.
	expiring []ticks.Actor
	// extent is the latest that was asked for, until anyone changes.
	extent extent
}

// extent is the rectangle around all who block but one.
type extent struct {
	except      value.ID
	least, most grid.Point
	known       bool
}

func (s *State) linedUp() *lineup {
	if len(s.lineup.figures) != len(s.Combatants) {
		s.lineup.drawUp(s)
	}
	return s.lineup
}

func (l *lineup) drawUp(s *State) {
	l.figures, l.places, l.expiring, l.widest = l.figures[:0], l.places[:0], l.expiring[:0], 1
	l.extent.known = false
	for _, id := range s.Combatants {
		figure := figureOf(s.Entity(id))
		l.figures, l.places, l.widest = append(l.figures, figure), append(l.places, 0), max(l.widest, figure.Size)
		if figure.Is(schema.Expiring) {
			l.expiring = append(l.expiring, figure.Actor)
		}
	}
	slices.SortFunc(l.figures, func(a, b Figure) int { return cmp.Compare(a.order(), b.order()) })
	for i := range l.figures {
		l.places[l.figures[i].Actor] = i
	}
}

// realign brings the lineup in step with a combatant who has changed.
func (s *State) realign(combatant *Entity) {
	l := s.lineup
	if len(l.figures) != len(s.Combatants) || combatant.Template {
		return
	}
	figure, i := figureOf(combatant), l.places[combatant.Actor]
	if figure.Is(schema.Expiring) != l.figures[i].Is(schema.Expiring) {
		if at, listed := slices.BinarySearch(l.expiring, figure.Actor); listed {
			l.expiring = slices.Delete(l.expiring, at, at+1)
		} else {
			l.expiring = slices.Insert(l.expiring, at, figure.Actor)
		}
	}
	for ; i > 0 && l.figures[i-1].order() > figure.order(); i-- {
		l.put(i, l.figures[i-1])
	}
	for ; i+1 < len(l.figures) && l.figures[i+1].order() < figure.order(); i++ {
		l.put(i, l.figures[i+1])
	}
	l.put(i, figure)
	l.widest, l.extent.known = max(l.widest, figure.Size), false
}

func (l *lineup) put(i int, figure Figure) { l.figures[i], l.places[figure.Actor] = figure, i }

// NoteConditions must follow each change to which conditions and effects a combatant bears.
func (s *State) NoteConditions(id value.ID) {
	s.Version++
	s.realign(s.Entity(id))
}

// Figures returns all combatants, in no order that may matter. They are stale after any change.
func (s *State) Figures() []Figure { return s.linedUp().figures }

// few is how many figures are sooner looked through than searched.
const few = 16

// FiguresIn is Figures for all who reach into the columns from west to east, and maybe others.
func (s *State) FiguresIn(west, east int) []Figure {
	l := s.linedUp()
	figures := l.figures
	if len(figures) <= few {
		return figures
	}
	figures = figures[sort.Search(len(figures), func(i int) bool { return figures[i].At.X+l.widest > west }):]
	return figures[:sort.Search(len(figures), func(i int) bool { return figures[i].At.X > east })]
}

// Within yields the figures that have a cell in the rectangle between two corners. Nothing may change meanwhile.
func (s *State) Within(least, most grid.Point) iter.Seq[*Figure] {
	return func(yield func(*Figure) bool) {
		figures := s.FiguresIn(least.X, most.X)
		north := least.Y - s.lineup.widest
		for i := 0; i < len(figures); i++ {
			switch f := &figures[i]; {
			case f.Reaches(least, most):
				if !yield(f) {
					return
				}
			case len(s.Combatants) <= few:
			case f.At.Y <= north:
				i += firstFrom(figures[i+1:], grid.Point{X: f.At.X, Y: north + 1})
			case f.At.Y > most.Y:
				i += firstFrom(figures[i+1:], grid.Point{X: f.At.X + 1, Y: north + 1})
			}
		}
	}
}

// firstFrom returns the index of the first figure that is at a cell, or comes after it.
func firstFrom(figures []Figure, at grid.Point) int {
	from := (&Figure{Space: grid.Space{At: at}}).order()
	return sort.Search(len(figures), func(i int) bool { return figures[i].order() >= from })
}

// Extent returns the corners of the rectangle around all who block but one, unless there are none.
func (s *State) Extent(except value.ID) (least, most grid.Point, ok bool) {
	l := s.linedUp()
	if e := &l.extent; !e.known || e.except != except {
		least, most = grid.Point{X: math.MaxInt, Y: math.MaxInt}, grid.Point{X: math.MinInt, Y: math.MinInt}
		for i := range l.figures {
			if f := &l.figures[i]; f.Blocks() && f.ID != except {
				rest := max(f.Size, 1) - 1
				least.X, least.Y, most.X, most.Y = min(least.X, f.At.X), min(least.Y, f.At.Y), max(most.X, f.At.X+rest), max(most.Y, f.At.Y+rest)
			}
		}
		*e = extent{except: except, least: least, most: most, known: true}
	}
	return l.extent.least, l.extent.most, l.extent.least.X <= l.extent.most.X
}

// Expiring yields the combatants who have that status when their turn in the order of declaration comes.
func (s *State) Expiring(yield func(value.ID) bool) {
	for next := ticks.Actor(0); ; {
		expiring := s.linedUp().expiring
		if len(expiring) == 0 || expiring[len(expiring)-1] < next {
			return
		}
		i, _ := slices.BinarySearch(expiring, next)
		next = expiring[i] + 1
		if !yield(s.Combatants[expiring[i]]) {
			return
		}
	}
}
