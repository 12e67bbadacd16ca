package main

import "testing"

func TestTheCollectorsPaceFollowsTheLiveHeap(t *testing.T) {
	for live, want := range map[uint64]int{0: firstGCPercent, heapBudget / 3: 200, heapBudget / 2: 100, 10 * heapBudget: minGCPercent} {
		if got := gcPercent(live); got != want {
			t.Errorf("with %d bytes live the pace is %d%%, want %d%%", live, got, want)
		}
	}
}
