package symbolic_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/symbolic"
)

// form is a constant and then a factor for each roll.
type form [5]int64

func (f form) number() symbolic.Number {
	n, _ := symbolic.OfFloat(float64(f[0]))
	for roll, factor := range f[1:] {
		n, _ = n.Plus(factor, symbolic.OfRoll(roll))
	}
	return n
}

func answer(q symbolic.Question, value int64) any {
	switch q {
	case symbolic.IsNegative:
		return value < 0
	case symbolic.IsZero:
		return value == 0
	}
	return math.Floor(float64(value) / float64(q))
}

func TestARegionCountsTheWaysThatGaveItsAnswers(t *testing.T) {
	faces := []int64{-1, 2, 2, 3}
	roll := symbolic.Roll{Totals: []int64{-1, 2, 3}, Ways: []*big.Int{big.NewInt(1), big.NewInt(2), big.NewInt(1)}}
	for seed := range uint64(300) {
		random, region := rand.New(rand.NewPCG(seed, 0)), symbolic.Everything()
		var left []form
		for way := range 256 {
			left = append(left, form{1, faces[way&3], faces[way>>2&3], faces[way>>4&3], faces[way>>6]})
		}
		for range 4 {
			region = region.With(roll, big.NewInt(4))
		}
		for range 6 {
			asked := form{random.Int64N(9) - 4}
			for range 1 + random.IntN(4) {
				asked[1+random.IntN(4)] = random.Int64N(5) - 2
			}
			n, q := asked.number(), symbolic.Question(random.IntN(5)-1)
			if !region.Settles(n, q) {
				parts := region.Split(n, q)
				region = parts[random.IntN(len(parts))]
			}
			left = slices.DeleteFunc(left, func(way form) bool {
				var value int64
				for i := range way {
					value += way[i] * asked[i]
				}
				return answer(q, value) != answer(q, region.Sample(n))
			})
			sample := form{1}
			for i := range 4 {
				sample[1+i] = region.Sample(symbolic.OfRoll(i))
			}
			if region.Ways.Int64() != int64(len(left)) || region.Cases.Int64() != 256 || !slices.Contains(left, sample) {
				t.Fatalf("seed %d: %v of %v ways with the sample %v, want one of these %d: %v", seed, region.Ways, region.Cases, sample, len(left), left)
			}
		}
	}
}

func TestANumberStaysExactAsAFloat(t *testing.T) {
	for _, f := range []float64{0.5, math.NaN(), math.Inf(1), 1 << 50} {
		if _, ok := symbolic.OfFloat(f); ok {
			t.Errorf("%v was taken for a whole number of a safe size", f)
		}
	}
	n, ok := symbolic.OfRoll(0), true
	for doublings := 0; ok; doublings++ {
		if n, ok = n.Plus(1, n); doublings > 20 {
			t.Fatal("a factor grows without bound")
		}
	}
}
