package search

import (
	"math"
	"math/big"
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

func sampleOf(answers [2]value.Value, usual, rare int) Odds {
	sample := Odds{Samples: usual + rare}
	for i, count := range []int{usual, rare} {
		if count > 0 {
			sample.Outcomes = append(sample.Outcomes, Outcome{Value: answers[i], Chance: big.NewRat(int64(count), int64(sample.Samples))})
		}
	}
	return sample
}

func TestMarginsHoldTheTruth(t *testing.T) {
	number := func(n int64) value.Value { return value.OfRat(big.NewRat(n, 1)) }
	for _, answers := range [][2]value.Value{{value.OfTruth(false), value.OfTruth(true)}, {number(20), number(35)}} {
		usual, _ := answers[0].Rat().Float64()
		rare, _ := answers[1].Rat().Float64()
		for _, n := range []int{minSamples, 200} {
			var means, margins []float64
			for k := range n + 1 {
				sample := sampleOf(answers, n-k, k)
				mean, _ := sample.Mean().Float64()
				margin, _ := sample.Margin().Float64()
				means, margins = append(means, mean), append(margins, margin)
			}
			for p := 0.001; p < 0.5; p *= 1.1 {
				coverage, chance := 0.0, math.Pow(1-p, float64(n))
				for k := range n + 1 {
					if math.Abs(means[k]-usual-p*(rare-usual)) <= margins[k] {
						coverage += chance
					}
					chance *= float64(n-k) / float64(k+1) * p / (1 - p)
				}
				if coverage < 0.94 {
					t.Errorf("%v at a rate of %.4f, in %d samples: coverage %.3f", rare, p, n, coverage)
				}
			}
		}
	}
}

func TestMarginsAreRoundedUp(t *testing.T) {
	for margin, want := range map[float64]string{0.01049: "0.011", 0.25: "0.25", 0.996: "1", 991: "1e+03"} {
		if got := roundedUp(big.NewRat(1, 1), margin).Text('g', 2); got != want {
			t.Errorf("%v is %s, want %s", margin, got, want)
		}
	}
}
