package search

import (
	"errors"

	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// foldFrom is the breadth of a path from which it pays to merge within steps as well as between them.
const foldFrom = 5000

// errUnfoldable asks for a search without folds. If a rule is at fault, that search will say how.
var errUnfoldable = errors.New("a rule failed while its call was folded")

// fold is all the paths through one call of a rule that end alike, with the first of them to stand for the rest.
type fold struct {
	path   []fork
	chance weight
}

// beginFolding plays the walker's path again for the host to learn from, and then the first path with folds.
func (s *searcher) beginFolding(from position) error {
	s.restore(from)
	s.walker.follow(s.walker.path())
	var err error
	s.stopFolding = s.game.Host.Rules.FoldCalls(func() { err = s.walk(s.step) }, func() int { return s.walker.depth }, s.forkOnCall)
	if err != nil {
		return err
	}
	s.restore(from)
	s.walker.follow(nil)
	return s.walk(s.step)
}

// forkOnCall makes a whole call of a rule one fork of the path, with a branch for each way that the call can end.
func (s *searcher) forkOnCall(call host.FoldableCall) (result value.Value, err error) {
	w := s.walker
	if w.dieByDie {
		return call.Perform()
	}
	if w.depth == len(w.forks) {
		var folds []*fold
		if err = w.onPath(nil, func() error { folds, err = s.foldsOf(call); return err }); err != nil {
			return result, w.halt(errUnfoldable)
		}
		w.forks = append(w.forks, fork{spread: &spread{branches: len(folds), folds: folds}, branch: len(folds) - 1})
	}
	taken := w.forks[w.depth]
	w.depth++
	err = w.onPath(taken.folds[taken.branch].path, func() error {
		return w.unfolded(func() error { result, err = call.Perform(); return err })
	})
	return result, err
}

// foldsOf tries a call on every path, and leaves the state as it was.
func (s *searcher) foldsOf(call host.FoldableCall) (folds []*fold, err error) {
	before := s.save()
	defer s.restore(before)
	var outcome value.Value
	try := func() (err error) {
		if err = s.count(); err == nil {
			outcome, err = call.Try()
		}
		return err
	}
	known, whole := map[string]*fold{}, certain()
	arrive := func() error {
		here := s.fingerprint(outcome)
		reached := known[string(here)]
		if reached == nil {
			reached = &fold{path: s.walker.path()}
			known[string(here)], folds = reached, append(folds, reached)
		}
		reached.chance.add(s.walker.weigh(s.chance.set(whole)))
		return s.checkStates(len(folds))
	}
	if err = s.walk(try); err == nil {
		err = s.walkOn(before, try, arrive)
	}
	return folds, err
}
