package search

import (
	"github.com/holmgang/holmgang/runtime/internal/odds/falls"
)

const (
	// From deepLayers of steps with dice on, the search ends once the rest is less likely than leastChance.
	deepLayers  = 40
	leastChance = 1e-14
	// maxLayers are taken as a sign that the steps go on for ever.
	maxLayers = 1000
)

// node is a state that one or more paths lead to. It holds no copy of that state, which would take kilobytes,
// but the first way there.
type node struct {
	parent *node
	// path is the dice of the step from the parent's fork.
	path falls.Path
	// stepsWithoutDice counts those that follow, up to this node's fork.
	stepsWithoutDice int
	chance           *falls.Weight
}

// waypoint is a node with the position at its fork.
type waypoint struct {
	node *node
	position
}

// searcher plays a trial layer by layer. A layer is the distinct states after equally many steps that threw dice.
type searcher struct {
	stepper
	walk  *falls.Walk
	start position
	// route leads from the first node to the latest one visited. Neighbours in a layer share most of it.
	route []waypoint

	following []*node
	known     map[string]*node
	states    int
	answers   answerChances

	// Scratch memory.
	key    []byte
	chance falls.Weight
}

// explore returns the odds, or an Obstacle.
func explore(p stepper, walk *falls.Walk) (Odds, error) {
	s := searcher{stepper: p, walk: walk, start: p.save()}
	layer := []*node{{chance: falls.Certain()}}
	for depth := 0; len(layer) > 0 && (depth < deepLayers || chanceOf(layer) > leastChance); depth++ {
		if depth == maxLayers {
			return Odds{}, falls.Endless
		}
		s.following, s.known = nil, map[string]*node{}
		if err := s.expandAll(layer, depth); err != nil {
			return Odds{}, err
		}
		layer = s.following
	}
	return s.answers.solved()
}

func chanceOf(layer []*node) (total float64) {
	for _, each := range layer {
		total += each.chance.Float()
	}
	return total
}

func (s *searcher) expandAll(layer []*node, depth int) error {
	before := 0
	for i, from := range layer {
		if err := s.expand(from, depth); err != nil {
			return err
		}
		from.chance = nil
		if i == 0 {
			before = s.walk.Played() // the others profit from the first
		} else if s.layerIsFarPastLimit(s.walk.Played()-before, i, len(layer)-1) {
			return falls.TooMany
		}
	}
	return nil
}

// expand plays on from a node to the next step that throws dice, and follows each way through that.
func (s *searcher) expand(from *node, depth int) error {
	if err := s.reach(from, depth); err != nil {
		return err
	}
	fork, err := s.findFork(from)
	if err != nil {
		return err
	}
	s.route = append(s.route[:depth], waypoint{from, fork})
	s.restore(fork)
	step := falls.Step{Note: s.appendAnswer, Play: func() error {
		s.opened, s.over = fork.opened, false
		return s.step()
	}}
	if fork.opened && s.trial.Busy() {
		step.Name, step.Queued = "line", len(s.game.State.Line.Steps) > 0
	}
	return s.walk.Each(step, func(fall falls.Fall) error { return s.arrive(from, fall) })
}

func (s *searcher) appendAnswer(key []byte) []byte {
	if !s.over {
		return key
	}
	return s.answer.AppendKey(key)
}

// findFork plays steps until one throws dice or ends the trial, and returns the position before that one.
func (s *searcher) findFork(from *node) (position, error) {
	for ; ; from.stepsWithoutDice++ {
		before := s.save()
		if threw, err := s.walk.Follow(nil, s.step); err != nil || s.over || threw {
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
	_, err := s.walk.Follow(to.path, s.step)
	return err
}

func (s *searcher) reachFork(of *node, depth int) error {
	if depth < len(s.route) && s.route[depth].node == of {
		s.restore(s.route[depth].position)
		return nil
	}
	err := s.reach(of, depth)
	for i := 0; i < of.stepsWithoutDice && err == nil; i++ {
		_, err = s.walk.Follow(nil, s.step)
	}
	if err == nil {
		s.route = append(s.route[:depth], waypoint{of, s.save()})
	}
	return err
}

func (s *searcher) checkStates(count int) error {
	if count > s.walk.States {
		return falls.TooMany
	}
	return nil
}

// arrive credits the fall just played to its answer, or to its state in the following layer.
func (s *searcher) arrive(from *node, fall falls.Fall) error {
	chance := s.chance.Set(from.chance).Scale(fall.Chance)
	if s.over {
		s.answers.add(s.answer, chance)
		return s.checkStates(len(s.answers.entries))
	}
	s.key = s.trial.AppendNotes(s.walk.AppendState(s.key[:0]))
	reached := s.known[string(s.key)]
	if reached == nil {
		reached = &node{parent: from, path: fall.Path, chance: new(falls.Weight)}
		s.known[string(s.key)], s.following = reached, append(s.following, reached)
		s.states++
	}
	reached.chance.Add(chance)
	return s.checkStates(s.states)
}

// layerIsFarPastLimit judges the nodes of a layer by the paths that those done so far have taken.
func (s *searcher) layerIsFarPastLimit(paths, done, nodes int) bool {
	const few, enough = 5000, 100_000
	telling := paths > few && done*done >= nodes || paths > enough
	return telling && float64(paths)/float64(done)*float64(nodes-done) > falls.ForecastMargin*float64(s.walk.Paths)
}
