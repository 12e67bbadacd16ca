package interval

import (
	"math"
	"testing"
)

func TestKnownValues(t *testing.T) {
	pair := func(low, high float64) [2]float64 { return [2]float64{low, high} }
	for name, test := range map[string]struct{ got, want [2]float64 }{
		"81 of 263":  {pair(Share(81, 263)), pair(0.2553, 0.3662)},
		"0 of 20":    {pair(Share(0, 20)), pair(0, 0.1611)},
		"20 of 20":   {pair(Share(20, 20)), pair(0.8389, 1)},
		"1 of 29":    {pair(Share(1, 29)), pair(-math.Log(0.95)/29, 0.1718)},
		"no change":  {pair(PairedShares(0, 0, 200)), pair(-z*z/(200+z*z), z*z/(200+z*z))},
		"all gained": {pair(PairedShares(10, 0, 10)), pair((10-z*z)/(10+z*z), 1)},
		"Student":    {pair(student(10), student(30)), pair(2.2281, 2.0423)},
	} {
		if !(max(math.Abs(test.got[0]-test.want[0]), math.Abs(test.got[1]-test.want[1])) < 1e-4) {
			t.Errorf("%s: %v, want %v", name, test.got, test.want)
		}
	}
}

// likelihood returns the multinomial chance of counts.
func likelihood(counts []int64, chances ...float64) float64 {
	var sum float64
	var n int64
	for i, count := range counts {
		if count > 0 {
			ways, _ := math.Lgamma(float64(count + 1))
			sum, n = sum+float64(count)*math.Log(chances[i])-ways, n+count
		}
	}
	ways, _ := math.Lgamma(float64(n + 1))
	return math.Exp(sum + ways)
}

// coverages gathers exact chances that an interval holds the truth. Counts are whole, so these swing about 95%.
type coverages []float64

func (all coverages) check(t *testing.T, n int64, floor float64) {
	t.Helper()
	least, mean := 1.0, 0.0
	for _, each := range all {
		least, mean = min(least, each), mean+each/float64(len(all))
	}
	t.Logf("n = %d: at least %.4f, on average %.4f", n, least, mean)
	if !(least >= floor && mean >= 0.9495) {
		t.Fail()
	}
}

func TestCoverageOfShares(t *testing.T) {
	for _, n := range []int64{1, 5, 20, 50, 200, 1000} {
		var shares, margins coverages
		for p := 0.00005; p < 0.5; p = min(p*1.05, p+0.002) {
			var share, margin float64
			for k := range n + 1 {
				chance := likelihood([]int64{k, n - k}, p, 1-p)
				if low, high := Share(k, n); low <= p && p <= high {
					share += chance
				}
				if math.Abs(float64(k)/float64(n)-p) <= AnyShareMargin(n) {
					margin += chance
				}
			}
			shares, margins = append(shares, share), append(margins, margin)
		}
		shares.check(t, n, 0.92)
		margins.check(t, n, 0.95)
	}
}

func TestCoverageOfPairedShares(t *testing.T) {
	rates := []float64{0, 0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.35, 0.45}
	for _, n := range []int64{1, 5, 20, 50, 200} {
		all := make(coverages, len(rates)*len(rates))
		for gained := range n + 1 {
			for lost := range n - gained + 1 {
				low, high := PairedShares(gained, lost, n)
				for i := range all {
					if gain, loss := rates[i/len(rates)], rates[i%len(rates)]; low <= gain-loss && gain-loss <= high {
						all[i] += likelihood([]int64{gained, lost, n - gained - lost}, gain, loss, 1-gain-loss)
					}
				}
			}
		}
		all.check(t, n, 0.92)
	}
}
