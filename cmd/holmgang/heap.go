package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// heapBudget is how far garbage may fill the heap while little is live. Runs and odds make much of it and keep little.
	heapBudget                 = 48 << 20
	minGCPercent, maxGCPercent = 50, 300
	// firstGCPercent lets a short run end before the first collection, at 96 MB.
	firstGCPercent = 2400
)

// paceCollector makes collections as rare as the budget allows, unless the user has set their pace.
// A memory limit would not do: a simulation that needs more would spend its time collecting.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(firstGCPercent)
	adviseHugePages()
	followHeap()
}

// followHeap sets the pace after each collection, by what has stayed alive.
func followHeap() {
	runtime.AddCleanup(new(*byte), func(struct{}) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		debug.SetGCPercent(gcPercent(sample[0].Value.Uint64()))
		followHeap()
	}, struct{}{})
}

func gcPercent(liveBytes uint64) int {
	if liveBytes == 0 {
		return firstGCPercent
	}
	live := float64(liveBytes)
	return int(min(max(100*(heapBudget-live)/live, minGCPercent), maxGCPercent))
}
