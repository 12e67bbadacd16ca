package main

import (
	"os"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// heapBudget is how far garbage may fill the heap while little is live. Runs make much of it and keep little.
	heapBudget                 = 64 << 20
	minGCPercent, maxGCPercent = 50, 400
)

// paceCollector makes collections as rare as the budget allows, unless the user has set their pace.
// A memory limit would not do: a simulation that needs more would spend its time collecting.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := float64(max(sample[0].Value.Uint64(), 1))
	debug.SetGCPercent(int(min(max(100*(heapBudget-live)/live, minGCPercent), maxGCPercent)))
}
