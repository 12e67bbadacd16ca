package main

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// adviseHugePages asks for huge pages where the heap will grow, which many systems give only on request.
// Loading the rules would otherwise spend a quarter of its time on page faults.
// Go takes no such advice, so it is given for a block that is never touched, and is then freed for the heap to use.
func adviseHugePages() {
	const firstHeap = 88 << 20                                    // a little less than sets off the first collection
	_ = unix.Madvise(make([]byte, firstHeap), unix.MADV_HUGEPAGE) // it is only advice
	runtime.GC()
}
