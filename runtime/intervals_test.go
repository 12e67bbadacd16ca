package runtime

import (
	"math"
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/interval"
)

const smallDifference = `rules d20
	param tough = 30
	weapon Sword { attack +5, damage 1d8+4 }
	combatant Anna { side red, hp tough, ac 15, weapons Sword }
	combatant Bert { side blue, hp 8, ac 15, weapons Sword }`

// annaWins returns Anna's exact chance in smallDifference: whoever first has no hit points loses.
func annaWins(tough int) float64 {
	const hit, critical, miss = 0.55, 0.05 * 0.55, 0.45
	var blows [25]float64
	for first := 5; first <= 12; first++ {
		blows[first] += (hit - critical) / 8
		for second := 5; second <= 12; second++ {
			blows[first+second] += critical / 64
		}
	}
	// Her chance by the hit points of both, on her turn and on his.
	hers, his := make([][9]float64, tough+1), make([][9]float64, tough+1)
	for anna := 1; anna <= tough; anna++ {
		his[anna][0] = 1
		for bert := 1; bert <= 8; bert++ {
			var sheHits, heHits float64
			for damage, chance := range blows {
				sheHits += chance * his[anna][max(bert-damage, 0)]
				heHits += chance * hers[max(anna-damage, 0)][bert]
			}
			hers[anna][bert] = (sheHits + miss*heHits) / (1 - miss*miss)
			his[anna][bert] = heHits + miss*hers[anna][bert]
		}
	}
	return (hers[tough][8] + his[tough][8]) / 2
}

func TestIntervalsHoldASmallDifference(t *testing.T) {
	const runs, seeds = 200, 40
	truth := annaWins(31) - annaWins(30)

	// One more hit point loses no fight on the same dice, so the fights that it wins are binomial.
	exact, chance := 0.0, math.Pow(1-truth, runs)
	for gained := range int64(runs) {
		if low, high := interval.PairedShares(gained, 0, runs); low <= truth && truth <= high {
			exact += chance
		}
		chance *= float64(runs-gained) / float64(gained+1) * truth / (1 - truth)
	}
	held, mean := 0, 0.0
	for seed := range uint64(seeds) {
		reports := simulated(t, smallDifference, Options{Seed: &seed}, SimOptions{Runs: runs}, SimCases{Settings: []string{"tough=31"}})
		red := reports[1].Difference.Sides[0]
		if mean += red.Mean / seeds; red.Low <= truth && truth <= red.High {
			held++
		}
	}
	t.Logf("the truth is %.5f, and was met as %.5f; coverage is %.3f, and was %d of %d", truth, mean, exact, held, seeds)
	if exact < 0.95 || held < 36 || math.Abs(mean-truth) > 3*math.Sqrt(truth/runs/seeds) {
		t.Fail()
	}
}
