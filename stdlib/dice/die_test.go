package dice

import (
	"fmt"
	"slices"
	"testing"
)

func TestDieString(t *testing.T) {
	if got := fmt.Sprint(Die{1, 20}, Die{-1, 1}, Die{0, 9}); got != "d20 dF d0..9" {
		t.Errorf("got %s", got)
	}
}

func TestSpreadMakesEveryPossibleSum(t *testing.T) {
	for _, die := range []Die{{1, 6}, {-1, 1}} {
		for count := range 4 {
			for sum := -5; sum <= 20; sum++ {
				faces, total := make([]int, count), 0
				ok := Spread(die, sum, faces)
				for _, face := range faces {
					total += min(max(face, die.Low), die.High)
				}
				if ok != (count*die.Low <= sum && sum <= count*die.High) || ok && total != sum {
					t.Errorf("%d%s, sum %d: got %v, %v", count, die, sum, faces, ok)
				}
			}
		}
	}
}

func TestWays(t *testing.T) {
	got := fmt.Sprint(Ways(Die{1, 4}, 3), Ways(Die{-1, 1}, 2), Ways(Die{1, 1}, 5), Ways(Die{1, 6}, 0))
	if got != "[1 3 6 10 12 12 10 6 3 1] [1 2 3 2 1] [1] [1]" {
		t.Errorf("got %s", got)
	}
}

// Every seed that anyone has written down depends on these values.
func TestFaceNeverChanges(t *testing.T) {
	for die, want := range map[Die][]int{
		{1, 20}:        {11, 2, 15, 11, 12, 10, 9, 18, 14, 10, 9, 10},
		{1, 1_000_000}: {513425, 52639, 712098},
	} {
		var got []int
		for count := range uint64(len(want)) {
			got = append(got, Face(42, 1, Key("åsa"), Key("attack"), count, die))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", die, got, want)
		}
	}
}

// Two dice that differ by one in a single input must show all pairs of faces equally often.
func TestFacesAreUniformAndIndependent(t *testing.T) {
	const pairs, expected = 100_000, 1000
	const limit = 160 // chi-squared with 99 degrees of freedom passes it about once in 10,000 tries
	face := func(in [5]uint64) int { return Face(in[0], in[1], in[2], in[3], in[4], Die{0, 9}) }
	for walked := range 5 {
		for nudged := range 5 {
			var seen [100]int
			for i := range uint64(pairs) {
				var first [5]uint64
				first[walked] = 2 * i
				second := first
				second[nudged]++
				seen[10*face(first)+face(second)]++
			}
			squares := 0
			for _, count := range seen {
				squares += (count - expected) * (count - expected)
			}
			if squares/expected > limit {
				t.Errorf("inputs %d and %d: chi-squared is %d", walked, nudged, squares/expected)
			}
		}
	}
}

func BenchmarkFace(b *testing.B) {
	for count := uint64(0); b.Loop(); count++ {
		Face(42, 1, 2, 3, count, Die{1, 20})
	}
}
