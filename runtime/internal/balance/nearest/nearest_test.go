package nearest

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/holmgang/holmgang/runtime/internal/interval"
)

// trial is a search of a curve of chances, with a count of what it spends.
type trial struct {
	Search
	probes int
	runs   int64
}

// newTrial draws each run from a stream that all values share, or with apart from one for each.
func newTrial(values int, target float64, seed uint64, apart bool, chance func(index int) float64) *trial {
	t := &trial{}
	t.Search = Search{Values: values, Target: target, MostRuns: 4000, Probe: func(index int, runs int64) (Estimate, error) {
		t.probes, t.runs = t.probes+1, t.runs+runs
		stream, wins, p := uint64(0), int64(0), chance(index)
		if apart {
			stream = uint64(index)
		}
		random := rand.New(rand.NewPCG(seed, stream))
		for range runs {
			if random.Float64() < p {
				wins++
			}
		}
		low, high := interval.Share(wins, runs)
		return Estimate{float64(wins) / float64(runs), low, high}, nil
	}}
	return t
}

func listed(chances ...float64) func(int) float64 {
	return func(index int) float64 { return chances[index] }
}

func TestKnownCurves(t *testing.T) {
	falling := []float64{1, 1, 1, 0.95, 0.78, 0.5, 0.2, 0.05, 0, 0, 0, 0}
	for name, each := range map[string]struct {
		chances             []float64
		target              float64
		best                int
		outOfRange, turning bool
	}{
		"a hit":                       {chances: falling, target: 0.8, best: 4},
		"between two":                 {chances: falling, target: 0.6, best: 5},
		"the last that is certain":    {chances: falling, target: 1, best: 2},
		"the first that is hopeless":  {chances: falling, target: 0, best: 8},
		"a cliff":                     {chances: []float64{1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0}, target: 0.8, best: 8},
		"too high":                    {chances: []float64{0.1, 0.2, 0.3, 0.4}, target: 0.8, best: 3, outOfRange: true},
		"too low":                     {chances: []float64{0.3, 0.4, 0.5, 0.6}, target: 0.1, best: 0, outOfRange: true},
		"one value":                   {chances: []float64{0.3}, target: 0.3},
		"a peak short of the target":  {chances: []float64{0, 0.1, 0.2, 0.3, 0.4, 0.6, 0.45, 0.3, 0.2, 0.1, 0, 0, 0}, target: 0.9, best: 5, outOfRange: true, turning: true},
		"a peak that the survey lost": {chances: []float64{0, 0.1, 0.2, 0.3, 0.4, 0.8, 0.45, 0.3, 0.2, 0.1, 0, 0, 0}, target: 0.8, best: 5, turning: true},
		"the better of two crossings": {chances: []float64{0, 0, 0, 1, 1, 1, 1, 1, 0.9, 0.5, 0, 0, 0}, target: 0.5, best: 9, turning: true},
	} {
		found, err := newTrial(len(each.chances), each.target, 1, true, listed(each.chances...)).Run()
		turning := found.Rise != nil && found.Fall != nil
		if err != nil || found.Points[found.Best].Index != each.best || found.OutOfRange != each.outOfRange || turning != each.turning {
			t.Errorf("%s: got %+v, %v", name, found, err)
		}
	}
}

func TestAMonotoneCurveIsSolvedWithFewRuns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.IntRange(1, 2000).Draw(t, "values")
		middle, slope := rapid.Float64Range(-0.2, 1.2).Draw(t, "middle"), rapid.Float64Range(-40, 40).Draw(t, "slope")
		chance := func(index int) float64 { return 1 / (1 + math.Exp(slope*(float64(index)/float64(values)-middle))) }
		target := float64(rapid.IntRange(0, 20).Draw(t, "target")) / 20
		search := newTrial(values, target, rapid.Uint64().Draw(t, "seed"), rapid.Bool().Draw(t, "apart"), chance)
		found, _ := search.Run()

		best, least := found.Points[found.Best], 1.0
		for index := range values {
			least = min(least, math.Abs(chance(index)-target))
		}
		// That is five standard errors of the most runs.
		if miss := math.Abs(chance(best.Index)-target) - least; miss > 0.04 {
			t.Fatalf("%+v is %.3f farther than the nearest", best, miss)
		}
		for index := max(best.Index-1, 0); index <= min(best.Index+1, values-1); index++ {
			if !slices.ContainsFunc(found.Points, func(p Point) bool { return p.Index == index && p.Runs >= fairRuns }) {
				t.Fatalf("no fair estimate of %d, beside %+v", index, best)
			}
		}
		if search.probes > 60 {
			t.Fatalf("%d probes, %d runs", search.probes, search.runs)
		}
	})
}

// Independent dice are the hardest case: a real simulation shares most of them between the values.
func TestFalseWarningsAreRare(t *testing.T) {
	const searches = 200
	for name, chance := range map[string]func(int) float64{
		"flat":    func(int) float64 { return 0.5 },
		"shallow": func(index int) float64 { return 0.45 + float64(index)/1000 },
		"steep":   func(index int) float64 { return float64(index) / 100 },
	} {
		turning, outOfRange := 0, 0
		for seed := range uint64(searches) {
			found, _ := newTrial(100, 0.5, seed, true, chance).Run()
			if found.Rise != nil && found.Fall != nil {
				turning++
			}
			if found.OutOfRange {
				outOfRange++
			}
		}
		if turning+outOfRange > searches/50 {
			t.Errorf("%s: of %d searches, %d are called not monotone and %d out of range", name, searches, turning, outOfRange)
		}
	}
}

// Such a row looks higher or lower by the runs alone, which must not pass for a slope to follow.
func TestASettingWithoutEffectIsGivenUp(t *testing.T) {
	const searches = 300
	exhausted := 0
	for seed := range uint64(searches) {
		search := newTrial(2000, 0.5+float64(seed%3)/50, seed, false, func(int) float64 { return 0.5 })
		found, _ := search.Run()
		if len(found.Points) > mostTried {
			t.Errorf("seed %d: %d values tried", seed, len(found.Points))
		} else if len(found.Points) == mostTried {
			exhausted++
		}
	}
	if exhausted > searches/50 {
		t.Errorf("%d of %d searches ran into the limit", exhausted, searches)
	}
}

func TestRunsAreSpentNearTheAnswer(t *testing.T) {
	search := newTrial(500, 0.8, 1, false, func(index int) float64 { return 1 / (1 + math.Exp(float64(index-300)/30)) })
	found, _ := search.Run()
	const answer = 258
	for _, p := range found.Points {
		if distance := max(p.Index-answer, answer-p.Index); distance > 25 && p.Runs > firstRuns {
			t.Errorf("%d runs at %d", p.Runs, p.Index)
		}
	}
	if best := found.Points[found.Best]; best.Runs != search.MostRuns || len(found.Rivals) == 0 || search.runs > 50_000 {
		t.Errorf("%+v with the rivals %v, after %d runs", best, found.Rivals, search.runs)
	}
}

func TestAFailureComesWithTheBestSoFar(t *testing.T) {
	stop := errors.New("stop")
	for allowed := range 4 {
		search := newTrial(7, 0.9, 1, false, listed(0.9, 0.8, 0.7, 0.5, 0.3, 0.2, 0.1))
		probe := search.Probe
		search.Probe = func(index int, runs int64) (Estimate, error) {
			if search.probes == allowed {
				return Estimate{}, stop
			}
			return probe(index, runs)
		}
		found, err := search.Run()
		if !errors.Is(err, stop) || len(found.Points) != allowed || found.OutOfRange || found.Best != 0 {
			t.Errorf("after %d probes: %+v, %v", allowed, found, err)
		}
	}
}
