// Package dice throws dice and works out their odds, for any game.
//
// Start at [Formula]: arithmetic over terms of dice notation, which can be rolled (Total, Roll) or solved
// (Distribution). The package has no randomness of its own: every face comes from the caller's [Source], and
// [Face] is the generator for sources that follow a seed.
// All errors that begin here are message.Text values.
package dice

import (
	"hash/fnv"
	"math/big"
	"math/bits"
	"strconv"

	"github.com/holmgang/holmgang/lang/notation"
)

// Die has one face for each whole number from Low to High.
type Die struct{ Low, High int }

func dieOf(term *notation.Term) Die {
	low, high := term.Faces()
	return Die{low, high}
}

// Faces returns how many faces the die has.
func (d Die) Faces() int { return d.High - d.Low + 1 }

// String names the die: d20, dF, or d0..9 for one that the notation lacks.
func (d Die) String() string {
	switch {
	case d.Low == 1:
		return "d" + strconv.Itoa(d.High)
	case d == Die{-1, 1}:
		return "dF"
	}
	return "d" + strconv.Itoa(d.Low) + ".." + strconv.Itoa(d.High)
}

// Source decides how dice fall.
type Source interface {
	// Throw fills faces, which is never empty and must not be kept, with faces of the die. If plain is set,
	// only their sum matters, so the source may choose a sum and Spread it. Nothing checks the faces afterwards.
	// An error ends the roll and is returned unchanged.
	Throw(die Die, faces []int, plain bool) error
}

// Summing is a Source that may decide a term with modifiers as a whole, so that none of its dice are thrown.
type Summing interface {
	// Sum returns a total that the term can come to, or false to have it thrown.
	Sum(term *Formula) (total int, decided bool, err error)
}

// Spread fills faces as evenly as it can so that they add up to sum. It reports false if they cannot.
func Spread(die Die, sum int, faces []int) bool {
	count := len(faces)
	if sum < count*die.Low || sum > count*die.High {
		return false
	}
	extra := sum - count*die.Low
	for i := range faces {
		faces[i] = die.Low + extra/count
		if i < extra%count {
			faces[i]++
		}
	}
	return true
}

// Ways returns in how many ways count dice make each sum, from count*die.Low to count*die.High.
func Ways(die Die, count int) []*big.Int {
	// These are the coefficients of p = ((1-x^s)/(1-x))^n. Comparing p with its derivative yields each from three
	// earlier ones, so a sum costs the same however many faces the die has.
	n, s := int64(count), int64(die.Faces())
	ways := make([]*big.Int, n*(s-1)+1)
	ways[0] = big.NewInt(1)
	var factor, product big.Int
	for m := int64(1); m < int64(len(ways)); m++ {
		sum := new(big.Int)
		for _, earlier := range [...]struct{ index, factor int64 }{
			{m - 1, m - 1 + n}, {m - s, m - s - n*s}, {m - s - 1, n*(s-1) - (m - s - 1)},
		} {
			if earlier.index >= 0 {
				sum.Add(sum, product.Mul(ways[earlier.index], factor.SetInt64(earlier.factor)))
			}
		}
		ways[m] = sum.Quo(sum, factor.SetInt64(m))
	}
	return ways
}

// Key turns the folded name of a roller or a purpose into a number for Face: the 64-bit FNV-1a hash of its
// UTF-8 bytes. It never changes.
func Key(name string) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(name)) // A hash never fails.
	return hash.Sum64()
}

// Face returns the face of a seeded die, where count is how many dice the roller has thrown for this purpose before.
// The function is the same on every platform and never changes.
//
// With all arithmetic modulo 2^64, step(h, w) is output number w, from 0, of SplitMix64 seeded with h:
//
//	z = h + (w+1) * 0x9e3779b97f4a7c15
//	z = (z xor z>>30) * 0xbf58476d1ce4e5b9
//	z = (z xor z>>27) * 0x94d049bb133111eb
//	step(h, w) = z xor z>>31
//
// Starting from h = 0, set h = step(h, w) for w = seed, run, roller, purpose and count in turn. For a die of n
// faces, take the 128-bit product h*n. While its low half is less than 2^64 mod n, set h = step(h, 0) and take
// the product again, which makes all faces equally likely. The face is die.Low plus the high half.
func Face(seed, run, roller, purpose, count uint64, die Die) int {
	hash := step(step(step(step(step(0, seed), run), roller), purpose), count)
	faces := uint64(die.Faces())
	for {
		high, low := bits.Mul64(hash, faces)
		if low >= faces || low >= -faces%faces { // the first test nearly always spares the division
			return die.Low + int(high)
		}
		hash = step(hash, 0)
	}
}

func step(hash, word uint64) uint64 {
	z := hash + (word+1)*0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// fixedSource is the Source of one fixed sequence of dice.
type fixedSource struct{ thrown uint64 }

func (s *fixedSource) Throw(die Die, faces []int, _ bool) error {
	for i := range faces {
		faces[i] = Face(0, 0, 0, 0, s.thrown, die)
		s.thrown++
	}
	return nil
}
