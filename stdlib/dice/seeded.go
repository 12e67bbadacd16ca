package dice

import (
	"hash/fnv"
	"math/bits"
)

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
