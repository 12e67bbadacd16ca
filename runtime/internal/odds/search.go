package odds

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/holmgang/holmgang/stdlib/dice"
)

const (
	// maxLayers of steps with dice are taken as a sign that they go on for ever.
	maxLayers = 1000
	// After pathsBeforeForecast of a step or a layer, the search gives up if the rest looks to be
	// forecastMargin times what the limit leaves. It would take a minute to find that out for sure.
	pathsBeforeForecast = 5000
	forecastMargin      = 2
	probes              = 400
)

// node is a state that one or more paths lead to. It holds no copy of that state, which would take kilobytes,
// but the first way there.
type node struct {
	parent *node
	// path is the dice of the step from the parent's fork.
	path []fork
	// quiet counts the steps without dice that follow, up to this node's fork.
	quiet  int
	chance *weight
}

// stop is a node with the position at its fork.
type stop struct {
	node *node
	position
}

// digest stands for a fingerprint.
type digest [16]byte

// searcher plays a trial layer by layer. A layer is the distinct states after equally many steps that threw dice.
type searcher struct {
	player
	limits Limits
	start  position
	walker *walker
	// route leads from the first node to the latest one visited. Neighbours in a layer share most of it.
	route []stop

	following []*node
	known     map[digest]*node
	states    int
	answers   census

	// Scratch memory.
	key    []byte
	chance weight
}

// search returns the exact odds, or an Obstacle.
func search(p player, start position, limits Limits) (Odds, error) {
	s := searcher{player: p, limits: limits, start: start, walker: newWalker()}
	s.throwWith(s.walker)
	layer := []*node{{chance: certain()}}
	for depth := 0; len(layer) > 0; depth++ {
		if depth == maxLayers {
			return Odds{}, Endless
		}
		s.following, s.known = nil, map[digest]*node{}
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
		if spent := s.played - before; spent > pathsBeforeForecast && i*i >= len(layer) &&
			s.hopeless(float64(spent)/float64(i+1)*float64(len(layer)-i-1)) {
			return TooMany
		}
	}
	return nil
}

func (s *searcher) hopeless(paths float64) bool {
	return paths > forecastMargin*float64(s.limits.Paths)
}

// expand plays on from a node to the next step that throws dice, and follows each path through that.
func (s *searcher) expand(from *node, depth int) error {
	if err := s.reach(from, depth); err != nil {
		return err
	}
	fork, err := s.findFork(from)
	s.route = append(s.route[:depth], stop{from, fork})
	for paths := 1; err == nil; paths++ {
		if err = s.arrive(from); err != nil || !s.walker.next() {
			break
		}
		if paths == pathsBeforeForecast {
			if err = s.forecast(fork); err != nil {
				break
			}
		}
		s.restore(fork)
		err = s.walk()
	}
	return err
}

// findFork plays steps until one throws dice or ends the trial, and returns the position before that one.
func (s *searcher) findFork(from *node) (position, error) {
	for s.walker.follow(nil); ; from.quiet++ {
		before := s.save()
		if err := s.walk(); err != nil || s.over || s.walker.depth > 0 {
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
	return s.walk()
}

func (s *searcher) reachFork(of *node, depth int) error {
	if depth < len(s.route) && s.route[depth].node == of {
		s.restore(s.route[depth].position)
		return nil
	}
	err := s.reach(of, depth)
	for i := 0; i < of.quiet && err == nil; i++ {
		err = s.walk()
	}
	if err == nil {
		s.route = append(s.route[:depth], stop{of, s.save()})
	}
	return err
}

// walk plays one step along the walker's path.
func (s *searcher) walk() error {
	if s.played >= s.limits.Paths {
		return TooMany
	}
	err := s.step()
	if s.walker.obstacle != nil {
		return s.walker.obstacle
	}
	return err
}

// arrive credits the path just walked to its answer, or to its state in the following layer.
func (s *searcher) arrive(from *node) error {
	chance := s.walker.weigh(s.chance.set(from.chance))
	if s.over {
		if s.answers.add(s.answer, chance); len(s.answers.entries) > s.limits.States {
			return TooMany
		}
		return nil
	}
	here := s.digest()
	reached := s.known[here]
	if reached == nil {
		if s.states++; s.states > s.limits.States {
			return TooMany
		}
		reached = &node{parent: from, path: slices.Clone(s.walker.forks), chance: new(weight)}
		s.known[here], s.following = reached, append(s.following, reached)
	}
	reached.chance.add(chance)
	return nil
}

func (s *searcher) digest() digest {
	s.key = s.State.AppendFingerprint(s.key[:0], s.start.snapshot)
	for _, used := range s.used() {
		s.key = binary.AppendVarint(s.key, int64(used))
	}
	s.key = s.trial.AppendNotes(s.key)
	sum := sha256.Sum256(s.key)
	return digest(sum[:])
}

// forecast returns an Obstacle if a step has far too many paths, judging by the breadth of some random ones
// (Knuth's estimate of a tree's size). The first is that of the lowest faces, which rerolls never leave.
func (s *searcher) forecast(fork position) error {
	resume := slices.Clone(s.walker.forks)
	var random stream
	var paths float64
	s.walker.pick = func(int) int { return 0 }
	for range probes {
		s.restore(fork)
		s.walker.follow(nil)
		if err := s.walk(); err != nil {
			return err
		}
		paths += s.walker.breadth() / probes
		s.walker.pick = func(branches int) int { return random.face(dice.Die{High: branches - 1}) }
	}
	s.walker.pick = highest
	s.walker.follow(resume)
	if s.hopeless(paths) {
		return TooMany
	}
	return nil
}
