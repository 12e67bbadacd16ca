package search

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/stdlib/dice"
)

const (
	// maxForks in one step are taken as a sign that its dice go on for ever. It is low enough to come
	// before Lua's limit on calls, where a rule throws again by calling itself.
	maxForks = 40
	// maxSumsByDice bounds the memory for the ways of one throw.
	maxSumsByDice = 5_000_000
)

// walker is a fate.Source that goes through the tree of one step's throws, a path each time that the step is played.
type walker struct {
	byDefault
	// forks is the path. The step in progress has passed depth of them.
	forks []fork
	depth int
	// pick chooses among the branches of a fork that is new to the path.
	pick func(branches int) int
	// Past the first branching forks, the dice are drawn.
	branching int
	drawn     stream
	// dieByDie holds while the forks are throws alone, with no folds.
	dieByDie bool
	// obstacle is kept here, since an error that passes through Lua comes out as another.
	obstacle error
	spreads  map[diceGroup]*spread
}

// fork is a throw on the path, and the branch that the path takes there.
type fork struct {
	*spread
	branch int
}

// diceGroup is dice of which only the sum matters.
type diceGroup struct {
	die   dice.Die
	count int
}

// spread is the branches of a fork: either in how many of all cases a handful makes each sum, or folds.
// For a single die, ways is nil.
type spread struct {
	branches int
	ways     []*big.Int
	cases    *big.Int
	folds    []*fold
}

// highest is the pick with which next goes through the tree. Dice that explode mostly do so there, and show at once.
func highest(branches int) int { return branches - 1 }

func newWalker(limits Limits) *walker {
	return &walker{pick: highest, branching: cmp.Or(limits.Throws, maxForks), drawn: stream{run: limits.Draw}, spreads: map[diceGroup]*spread{}}
}

// Throw implements fate.Source.
func (w *walker) Throw(throw fate.Throw, faces []int) error {
	together := 1
	if throw.Plain {
		together = len(faces)
	}
	for ; len(faces) > 0; faces = faces[together:] {
		branch, err := w.branch(diceGroup{throw.Die, together})
		if err != nil {
			return w.halt(err)
		}
		dice.Spread(throw.Die, together*throw.Die.Low+branch, faces[:together])
	}
	return nil
}

func (w *walker) branch(thrown diceGroup) (int, error) {
	if thrown.die.Faces() == 1 {
		return 0, nil
	}
	if w.depth == len(w.forks) {
		if w.depth >= maxForks {
			return 0, Endless
		}
		added, err := w.forkOf(thrown)
		if err != nil {
			return 0, err
		}
		w.forks = append(w.forks, added)
	}
	w.depth++
	return w.forks[w.depth-1].branch, nil
}

func (w *walker) forkOf(thrown diceGroup) (fork, error) {
	if w.depth >= w.branching {
		only := fork{spread: &spread{branches: 1, cases: big.NewInt(1)}}
		for range thrown.count {
			only.branch += w.drawn.face(thrown.die) - thrown.die.Low
		}
		return only, nil
	}
	sums, err := w.spreadOf(thrown)
	if err != nil {
		return fork{}, err
	}
	return fork{spread: sums, branch: w.pick(sums.branches)}, nil
}

func (w *walker) spreadOf(thrown diceGroup) (*spread, error) {
	if known := w.spreads[thrown]; known != nil {
		return known, nil
	}
	faces, count := int64(thrown.die.Faces()), int64(thrown.count)
	sums := count*(faces-1) + 1
	if sums*count > maxSumsByDice {
		return nil, TooMany
	}
	found := &spread{branches: int(sums), cases: new(big.Int).Exp(big.NewInt(faces), big.NewInt(count), nil)}
	if count > 1 {
		found.ways = dice.Ways(thrown.die, thrown.count)
	}
	w.spreads[thrown] = found
	return found, nil
}

// halt ends the search for a reason, unless it has one already, and returns that.
func (w *walker) halt(obstacle error) error {
	w.obstacle = cmp.Or(w.obstacle, obstacle)
	return w.obstacle
}

// follow makes the next step begin with these forks.
func (w *walker) follow(path []fork) { w.forks, w.depth = append(w.forks[:0], path...), 0 }

// path returns a copy of the path, die by die.
func (w *walker) path() []fork {
	path := make([]fork, 0, len(w.forks))
	for _, passed := range w.forks {
		if passed.folds != nil {
			path = append(path, passed.folds[passed.branch].path...)
		} else {
			path = append(path, passed)
		}
	}
	return path
}

// onPath plays something on a path of its own, and then goes on with the present one.
func (w *walker) onPath(path []fork, play func() error) error {
	forks, depth := w.forks, w.depth
	w.forks, w.depth = slices.Clone(path), 0
	err := play()
	w.forks, w.depth = forks, depth
	return err
}

// unfolded plays something die by die.
func (w *walker) unfolded(play func() error) error {
	outer := w.dieByDie
	w.dieByDie = true
	err := play()
	w.dieByDie = outer
	return err
}

// next turns to the following path, and reports whether there is one.
func (w *walker) next() bool {
	for w.depth = 0; len(w.forks) > 0; w.forks = w.forks[:len(w.forks)-1] {
		if last := &w.forks[len(w.forks)-1]; last.branch > 0 && last.branches > 1 {
			last.branch--
			return true
		}
	}
	return false
}

// weigh multiplies a weight by the chance of the path.
func (w *walker) weigh(chance *weight) *weight {
	for _, passed := range w.forks {
		switch {
		case passed.folds != nil:
			folded := &passed.folds[passed.branch].chance
			chance.scale(&folded.ways, &folded.cases)
		case passed.ways != nil:
			chance.scale(passed.ways[passed.branch], passed.cases)
		default:
			chance.cases.Mul(&chance.cases, passed.cases)
		}
	}
	return chance
}

// breadth is how many paths the tree would have if all were like this one.
func (w *walker) breadth() float64 {
	paths := 1.0
	for _, passed := range w.forks {
		paths *= float64(passed.branches)
	}
	return paths
}
