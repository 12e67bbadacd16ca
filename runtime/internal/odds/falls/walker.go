package falls

import (
	"cmp"
	"errors"

	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/stdlib/dice"
)

const (
	// A path is cut off once it is this unlikely, if it is long or has passed dice that go on and on.
	leastChance = 1e-15
	longForks   = 8
	// mostCuts of long paths in one step mean that too many of them go on.
	mostCuts = 5000
	// An error past deepForks is taken to come from the path's length, and none may be longer than maxForks.
	deepForks = 40
	maxForks  = 400
)

var errCut = errors.New("this path is too unlikely to be followed")

// Path is how the dice of a step fall.
type Path []fork

// fork is a throw on a path, and the branch that the path takes there.
type fork struct {
	*spread
	branch int
}

func (f fork) chance() *Weight { return &f.chances[min(f.branch, len(f.chances)-1)] }

// route is a path through a tree of throws, and how far the play in progress has come on it.
type route struct {
	forks []fork
	depth int
	// given counts the forks at its start that stay as they are. They are throws alone, with no folds.
	given int
	// drawing has further dice drawn, and drawn counts those throws. probing takes any branch of a new fork.
	drawing, probing bool
	drawn            int
	// cut says that the play in progress has been cut off.
	cut bool
	opening
}

// walker is a fate.Source that goes through the tree of one step's throws, a path each time that the step is played.
type walker struct {
	route
	// Past the first branching forks, unless that is 0, the dice are drawn.
	branching int
	stream    Stream
	cuts      int
	// obstacle is kept here, since an error that passes through Lua comes out as another.
	obstacle error
	spreads  *spreads
	trace    *trace
}

func newWalker(limits Limits, known *spreads, heard *trace) walker {
	return walker{branching: limits.Throws, stream: Stream{run: limits.Draw}, spreads: known, trace: heard}
}

// Choose implements fate.Source. It leaves every choice to the rules.
func (*walker) Choose(choice fate.Choice) (int, error) { return choice.Default, nil }

// Throw implements fate.Source.
func (w *walker) Throw(throw fate.Throw, faces []int) error {
	if throw.Die.Faces() == 1 {
		dice.Spread(throw.Die, len(faces)*throw.Die.Low, faces)
		return nil
	}
	together := 1
	if throw.Plain {
		together = len(faces)
	}
	for ; len(faces) > 0; faces = faces[together:] {
		w.trace.interrupt()
		if w.depth == len(w.forks) && w.draws() {
			w.drawn++
			return w.stream.Throw(throw.Die, faces, false)
		}
		if w.depth == len(w.forks) {
			if err := w.extend(w.spreads.ofGroup(diceGroup{throw.Die, together})); err != nil {
				return err
			}
		}
		dice.Spread(throw.Die, together*throw.Die.Low+w.pass().branch, faces[:together])
	}
	return nil
}

// Sum implements fate.Summing.
func (w *walker) Sum(_ fate.Throw, term *dice.Formula) (total int, decided bool, err error) {
	if w.depth < len(w.forks) && (w.forks[w.depth].totals == nil || w.forks[w.depth].roll != nil) {
		return 0, false, nil
	}
	if w.depth == len(w.forks) {
		if w.draws() {
			return 0, false, nil
		}
		totals := w.spreads.ofTerm(term)
		if totals == nil {
			return 0, false, nil
		}
		if err := w.extend(totals); err != nil {
			return 0, false, err
		}
	}
	w.trace.interrupt()
	taken := w.pass()
	return taken.totals[taken.branch], true, nil
}

func (w *walker) draws() bool { return w.drawing || w.branching > 0 && w.depth >= w.branching }

func (w *walker) pass() fork {
	w.depth++
	return w.forks[w.depth-1]
}

// extend adds a fork to the path, unless that is too unlikely to go on.
func (w *walker) extend(branches *spread) error {
	if branches == nil {
		return w.halt(TooMany)
	}
	chance, tapered := 1.0, false
	for _, passed := range w.forks[w.given:] {
		chance, tapered = chance*passed.rough[min(passed.branch, len(passed.rough)-1)], tapered || passed.tapers
	}
	long := throws(w.forks[w.given:]) >= longForks
	if w.cut || branches.branches == 0 || chance < leastChance && (long || tapered) {
		if long && !tapered && !w.cut {
			w.cuts++
		}
		w.cut = true
	}
	switch {
	case w.cuts > mostCuts || len(w.forks) >= maxForks:
		return w.halt(Endless)
	case w.cut:
		w.trace.interrupt()
		return errCut
	case w.probing:
		w.forks = append(w.forks, fork{branches, w.stream.face(dice.Die{High: branches.branches - 1})})
	default: // dice that explode mostly do so on the highest face, and show at once
		w.forks = append(w.forks, fork{branches, branches.branches - 1})
	}
	return nil
}

// halt ends the search for a reason, unless it has one already, and returns that.
func (w *walker) halt(obstacle error) error {
	w.obstacle = cmp.Or(w.obstacle, obstacle)
	return w.obstacle
}

// path returns a copy of the path, throw by throw. Its open rolls stay open.
func (w *walker) path() Path {
	path := make(Path, 0, w.length())
	for _, passed := range w.forks {
		if passed.paths != nil {
			path = append(path, passed.paths[passed.branch]...)
		} else if !passed.isQuestion() {
			path = append(path, passed)
		}
	}
	return path
}

// aside plays something on a route of its own, and then goes on with the present one.
func (w *walker) aside(other route, play func() error) error {
	outer := w.route
	w.route = other
	err := play()
	w.route = outer
	return err
}

// next turns to the following path, and reports whether there is one.
func (w *walker) next() bool {
	for ; len(w.forks) > w.given; w.forks = w.forks[:len(w.forks)-1] {
		if last := &w.forks[len(w.forks)-1]; last.branch > 0 {
			last.branch--
			return true
		}
	}
	return false
}

// weigh multiplies a weight by the chance of the path beyond what is given, less that of its open rolls.
func (w *walker) weigh(chance *Weight) *Weight {
	for _, passed := range w.forks[w.given:] {
		chance.Scale(passed.chance())
	}
	return chance
}

// breadth is how many paths the tree would have if all were like this one.
func (w *walker) breadth() float64 {
	paths := 1.0
	for _, passed := range w.forks[w.given:] {
		paths *= float64(passed.branches)
	}
	return paths
}

// length counts the throws of the path.
func (w *walker) length() (throws int) {
	for _, passed := range w.forks {
		if passed.paths != nil {
			throws += len(passed.paths[passed.branch])
		} else if !passed.isQuestion() {
			throws++
		}
	}
	return throws
}
