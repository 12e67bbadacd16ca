package sim

import (
	"math"
	"testing"
)

// outcome is one way for a run to go: a measure in the baseline and in the variant.
type outcome struct {
	before, after int64
	chance        float64
}

// eachSample visits every way to share n runs among outcomes, with its chance, apart from the vanishingly unlikely.
func eachSample(n int, law []outcome, counts []int, chance, rest float64, visit func([]int, float64)) {
	if len(law) == 1 {
		visit(append(counts, n), chance)
		return
	}
	logFactorial := func(k int) float64 { log, _ := math.Lgamma(float64(k + 1)); return log }
	p := law[0].chance / rest
	for k := range n + 1 {
		binomial := math.Exp(logFactorial(n) - logFactorial(k) - logFactorial(n-k) + float64(k)*math.Log(p) + float64(n-k)*math.Log1p(-p))
		if chance*binomial > 1e-6 {
			eachSample(n-k, law[1:], append(counts, k), chance*binomial, rest-law[0].chance, visit)
		}
	}
}

// exactCoverage returns the exact chances that the intervals of the variant's mean and of the difference hold the truth.
func exactCoverage(n int, law []outcome) (ofMean, ofDifference float64) {
	var mean, difference float64
	for _, each := range law {
		mean += each.chance * float64(each.after)
		difference += each.chance * float64(each.after-each.before)
	}
	eachSample(n, law, nil, 1, 1, func(counts []int, chance float64) {
		var variant moments
		var paired changes
		for i, count := range counts {
			for range count {
				variant.add(Number{Whole: law[i].after})
				paired.add(Number{Whole: law[i].before}, Number{Whole: law[i].after})
			}
		}
		if e := variant.estimate(); e.Low <= mean && mean <= e.High {
			ofMean += chance
		}
		if e := paired.estimate(); e.Low <= difference && difference <= e.High {
			ofDifference += chance
		}
	})
	return ofMean, ofDifference
}

func TestCoverageOfMeans(t *testing.T) {
	for name, test := range map[string]struct {
		law  []outcome
		runs []int
	}{
		"a d4 against its reverse": {[]outcome{{4, 1, .25}, {3, 2, .25}, {2, 3, .25}, {1, 4, .25}}, []int{1, 2, 3, 5, 10, 30}},
		"skewed":                   {[]outcome{{1, 1, .6}, {2, 3, .3}, {4, 12, .1}}, []int{1, 2, 3, 5, 10, 30, 100}},
		"nearly constant":          {[]outcome{{30, 30, .99}, {30, 10, .01}}, []int{1, 2, 10, 100, 300, 1000}},
		"rarely one more":          {[]outcome{{0, 0, .995}, {0, 1, .005}}, []int{1, 10, 200, 1000, 3000}},
		"rare large differences":   {[]outcome{{0, 0, .49}, {100, 100, .5}, {0, 100, .01}}, []int{10, 50, 200, 400}},
		"rare among small ones":    {[]outcome{{0, 1, .49}, {100, 100, .5}, {0, 100, .01}}, []int{10, 50, 200}},
	} {
		for _, n := range test.runs {
			ofMean, ofDifference := exactCoverage(n, test.law)
			t.Logf("%s, %d runs: mean %.3f, difference %.3f", name, n, ofMean, ofDifference)
			if min(ofMean, ofDifference) < 0.94 {
				t.Errorf("%s, %d runs: too low", name, n)
			}
		}
	}
}

func TestManyRunsGiveTheNormalInterval(t *testing.T) {
	var die moments
	for i := range int64(6000) {
		die.add(Number{Whole: 1 + i%6})
	}
	normal := 1.96 * math.Sqrt(35.0/12/6000)
	if got := die.estimate(); got.High-3.5 < normal || got.High-3.5 > 1.01*normal {
		t.Errorf("%+v, want 3.5 ± %v", got, normal)
	}
}
