package search

import (
	"encoding/binary"

	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// maxLayers of steps with dice are taken as a sign that they go on for ever.
const maxLayers = 1000

// node is a state that one or more paths lead to. It holds no copy of that state, which would take kilobytes,
// but the first way there.
type node struct {
	parent *node
	// path is the dice of the step from the parent's fork.
	path []fork
	// stepsWithoutDice counts those that follow, up to this node's fork.
	stepsWithoutDice int
	chance           *weight
}

// waypoint is a node with the position at its fork.
type waypoint struct {
	node *node
	position
}

// searcher plays a trial layer by layer. A layer is the distinct states after equally many steps that threw dice.
type searcher struct {
	stepper
	limits       Limits
	start        position
	walker       *walker
	fingerprints *state.Fingerprinter
	// route leads from the first node to the latest one visited. Neighbours in a layer share most of it.
	route []waypoint
	// mayFold holds until the search has begun to fold, which stopFolding undoes.
	mayFold     bool
	stopFolding func()

	following []*node
	known     map[string]*node
	states    int
	answers   answerChances

	// Scratch memory.
	key    []byte
	chance weight
}

// explore returns the exact odds, or an Obstacle.
func explore(p stepper, start position, limits Limits, mayFold bool) (Odds, error) {
	s := searcher{
		stepper: p, limits: limits, start: start, walker: newWalker(limits), fingerprints: state.NewFingerprinter(start.snapshot),
		mayFold: mayFold, stopFolding: func() {},
	}
	defer func() { s.stopFolding() }()
	return s.withDice(s.walker, s.expandLayers)
}

func (s *searcher) expandLayers() (Odds, error) {
	layer := []*node{{chance: certain()}}
	for depth := 0; len(layer) > 0; depth++ {
		if depth == maxLayers {
			return Odds{}, Endless
		}
		s.following, s.known = nil, map[string]*node{}
		if err := s.expandAll(layer, depth); err != nil {
			return Odds{}, err
		}
		layer = s.following
	}
	return s.answers.odds(), nil
}

func (s *searcher) expandAll(layer []*node, depth int) error {
	before := s.played
	for i, from := range layer {
		if err := s.expand(from, depth); err != nil {
			return err
		}
		from.chance = nil
		if s.layerIsFarPastLimit(s.played-before, i+1, len(layer)) {
			return TooMany
		}
	}
	return nil
}

// expand plays on from a node to the next step that throws dice, and follows each path through that.
func (s *searcher) expand(from *node, depth int) error {
	if err := s.walker.unfolded(func() error { return s.reach(from, depth) }); err != nil {
		return err
	}
	fork, err := s.findFork(from)
	if err == nil && s.mayFold && s.walker.breadth() >= foldFrom {
		s.mayFold = false
		err = s.beginFolding(fork)
	}
	if err != nil {
		return err
	}
	s.route = append(s.route[:depth], waypoint{from, fork})
	return s.walkOn(fork, s.step, func() error { return s.arrive(from) })
}

// walkOn goes through the paths of something that has just been played on the first, and calls arrive after each.
func (s *searcher) walkOn(from position, play, arrive func() error) error {
	forecastAt := s.played + pathsBeforeForecast
	for paths := 1; ; paths++ {
		if err := arrive(); err != nil || !s.walker.next() {
			return err
		}
		if s.played > forecastAt && paths > probes {
			forecastAt = s.limits.Paths
			if err := s.forecast(from, play); err != nil {
				return err
			}
		}
		s.restore(from)
		if err := s.walk(play); err != nil {
			return err
		}
	}
}

// findFork plays steps until one throws dice or ends the trial, and returns the position before that one.
func (s *searcher) findFork(from *node) (position, error) {
	for s.walker.follow(nil); ; from.stepsWithoutDice++ {
		before := s.save()
		if err := s.walk(s.step); err != nil || s.over || s.walker.depth > 0 {
			return before, err
		}
	}
}

// reach brings the state of a node back.
func (s *searcher) reach(to *node, depth int) error {
	if depth == 0 {
		s.restore(s.start)
		return nil
	}
	if err := s.reachFork(to.parent, depth-1); err != nil {
		return err
	}
	s.walker.follow(to.path)
	return s.walk(s.step)
}

func (s *searcher) reachFork(of *node, depth int) error {
	if depth < len(s.route) && s.route[depth].node == of {
		s.restore(s.route[depth].position)
		return nil
	}
	err := s.reach(of, depth)
	for i := 0; i < of.stepsWithoutDice && err == nil; i++ {
		err = s.walk(s.step)
	}
	if err == nil {
		s.route = append(s.route[:depth], waypoint{of, s.save()})
	}
	return err
}

// walk plays something along the walker's path.
func (s *searcher) walk(play func() error) error {
	if s.played >= s.limits.Paths {
		return s.walker.halt(TooMany)
	}
	if err := play(); s.walker.obstacle == nil {
		return err
	}
	return s.walker.obstacle
}

func (s *searcher) checkStates(count int) error {
	if count > s.limits.States {
		return s.walker.halt(TooMany)
	}
	return nil
}

// arrive credits the path just walked to its answer, or to its state in the following layer.
func (s *searcher) arrive(from *node) error {
	chance := s.walker.weigh(s.chance.set(from.chance))
	if s.over {
		s.answers.add(s.answer, chance)
		return s.checkStates(len(s.answers.entries))
	}
	here := s.fingerprint(value.Value{})
	reached := s.known[string(here)]
	if reached == nil {
		reached = &node{parent: from, path: s.walker.path(), chance: new(weight)}
		s.known[string(here)], s.following = reached, append(s.following, reached)
		s.states++
	}
	reached.chance.add(chance)
	return s.checkStates(s.states)
}

// fingerprint holds all that the rest of the trial depends on: where it is, and a value in hand.
// It is valid until the next call.
func (s *searcher) fingerprint(inHand value.Value) []byte {
	s.key = s.fingerprints.Append(inHand.AppendKey(s.key[:0]), s.game.State)
	for _, used := range s.used() {
		s.key = binary.AppendVarint(s.key, int64(used))
	}
	s.key = s.trial.AppendNotes(s.key)
	return s.key
}

// It takes a minute to run into the limit on paths. So after pathsBeforeForecast of a step or a layer, the search
// gives up if the rest looks to be forecastMargin times the limit.
const (
	pathsBeforeForecast = 5000
	pathsEnoughToJudge  = 100_000
	forecastMargin      = 2
	probes              = 400
)

func (s *searcher) farPastLimit(paths float64) bool {
	return paths > forecastMargin*float64(s.limits.Paths)
}

// layerIsFarPastLimit judges the nodes of a layer by the paths that those done so far have taken.
func (s *searcher) layerIsFarPastLimit(paths, done, nodes int) bool {
	telling := paths > pathsBeforeForecast && done*done >= nodes || paths > pathsEnoughToJudge
	return telling && s.farPastLimit(float64(paths)/float64(done)*float64(nodes-done))
}

// forecast returns an Obstacle if something has far too many paths, judging by the breadth of some random ones
// (Knuth's estimate of a tree's size). The first is that of the lowest faces, which a reroll never leaves.
func (s *searcher) forecast(from position, play func() error) error {
	w := s.walker
	defer func() { w.pick = highest }()
	w.pick = func(int) int { return 0 }
	var random stream
	var paths float64
	probe := func() error {
		err := s.walk(play)
		paths += w.breadth() / probes
		return err
	}
	for range probes {
		s.restore(from)
		if err := w.onPath(nil, func() error { return w.unfolded(probe) }); err != nil {
			return err
		}
		w.pick = func(branches int) int { return random.face(dice.Die{High: branches - 1}) }
	}
	if s.farPastLimit(paths) {
		return w.halt(TooMany)
	}
	return nil
}
