// Package interval computes 95% confidence intervals: of a share, of the difference of paired shares, and of a mean.
// It is pure arithmetic on counts and sums. Start at [Share].
//
// Results are the same on every platform. The conversions to float64 see to that: they forbid fused multiplication.
package interval

import "math"

// z is the normal quantile of a 95% interval.
const z = 1.959963984540054

// Share returns Wilson's score interval. Within three of either end that is too short on the outer side, and
// takes a Poisson bound there, as Brown, Cai and DasGupta propose.
func Share(successes, trials int64) (low, high float64) {
	if trials == 0 {
		return 0, 1
	}
	return lowestShare(successes, trials), 1 - lowestShare(trials-successes, trials)
}

// rareMeans are the Poisson means at which a count of at least the index has a chance of 5%.
var rareMeans = [...]float64{0, 0.05129, 0.35536, 0.81769}

func lowestShare(successes, trials int64) float64 {
	k, n := float64(successes), float64(trials)
	if successes == 0 {
		return 0
	}
	spread := float64(z * math.Sqrt(float64(k*(n-k))/n+z*z/4))
	low := (k + z*z/2 - spread) / (n + z*z)
	if successes < int64(len(rareMeans)) {
		return min(low, rareMeans[successes]/n)
	}
	return low
}

// AnyShareMargin returns a margin that serves every share of so many trials: that of one half, corrected for continuity.
func AnyShareMargin(trials int64) float64 {
	n := float64(trials)
	return z/2/math.Sqrt(n) + 0.5/n
}

// PairedShares returns Tango's score interval for a second share less a first, taken on the same pairs.
// In gained pairs only the second was a success, and in lost ones only the first.
func PairedShares(gained, lost, pairs int64) (low, high float64) {
	if pairs == 0 {
		return -1, 1
	}
	b, c, n := float64(gained), float64(lost), float64(pairs)
	return -highestDifference(c, b, n), highestDifference(b, c, n)
}

// highestDifference bisects for the highest difference that the score test accepts.
func highestDifference(gained, lost, n float64) float64 {
	accepted, rejected := (gained-lost)/n, 1.0
	for range 64 {
		d := (accepted + rejected) / 2
		// loss is the likeliest chance of a lost pair, given d.
		linear, spread := float64((2*n-gained+lost)*d)-gained-lost, float64(d*(1-d))
		loss := (math.Sqrt(max(0, float64(linear*linear)+float64(8*n*lost*spread))) - linear) / (4 * n)
		if gap := float64(n*d) - (gained - lost); gap*gap <= z*z*n*(2*loss+spread) {
			accepted = d
		} else {
			rejected = d
		}
	}
	return rejected
}

// MeanMargin returns the half-width of the interval around the mean of n numbers, given its squared standard error.
//
// Student's interval alone fails where the numbers are few, or mostly alike with rare exceptions: such a sample
// tends to show too little spread, or none. So the margin also allows for numbers that lie reach away, at the
// highest rate at which a sample may miss them all. That part fades as 1/n, and Student's as 1/√n.
func MeanMargin(n int64, squaredError, reach float64) float64 {
	if n < 2 {
		return 19 * reach // what one number x says of any symmetric law with one peak, for a reach of |x|
	}
	const few = 10 // so few numbers are taken to show half of their true reach
	t := student(n - 1)
	square := float64(t * t)
	unseen := reach * (1 + few/float64(n)) * square / (float64(n) + square)
	return math.Sqrt(float64(square*squaredError) + float64(unseen*unseen))
}

// student returns the quantile of Student's t for a 95% interval, to four digits.
func student(freedom int64) float64 {
	if table := [...]float64{12.7062, 4.3027, 3.1825, 2.7765, 2.5706}; freedom <= int64(len(table)) {
		return table[freedom-1]
	}
	// The Cornish-Fisher expansion about z.
	f := float64(freedom)
	return z + (2.372272+(2.822499+(2.555850+1.589534/f)/f)/f)/f
}
