package search

import "github.com/holmgang/holmgang/stdlib/dice"

// It takes a minute to run into the limit on paths. So after pathsBeforeForecast of a step or a layer, the search
// gives up if the rest looks to be forecastMargin times the limit.
const (
	pathsBeforeForecast = 5000
	pathsEnoughToJudge  = 100_000
	forecastMargin      = 2
	probes              = 400
)

func (s *searcher) hopeless(paths float64) bool {
	return paths > forecastMargin*float64(s.limits.Paths)
}

// layerIsHopeless judges the nodes of a layer by the paths that those done so far have taken.
func (s *searcher) layerIsHopeless(paths, done, nodes int) bool {
	telling := paths > pathsBeforeForecast && done*done >= nodes || paths > pathsEnoughToJudge
	return telling && s.hopeless(float64(paths)/float64(done)*float64(nodes-done))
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
		if err := w.aside(nil, func() error { return w.unfolded(probe) }); err != nil {
			return err
		}
		w.pick = func(branches int) int { return random.face(dice.Die{High: branches - 1}) }
	}
	if s.hopeless(paths) {
		return w.halt(TooMany)
	}
	return nil
}
