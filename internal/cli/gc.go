package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Go's collector lets the heap double. That collects needlessly often while the
// heap is small, and costs too much memory once it is large. AnyRPGCore with
// every output peaks at 370 to 400 MB with these settings and at 470 to 540 MB
// with GOGC=100, against a target of 500, for no clear change in CPU time.
const (
	leastHeadroom = 96 << 20
	leastPercent  = 25
	smallestHeap  = 4 << 20
)

// tuneCollector sets the room for garbage now and after every collection, unless the user has set GOGC.
func tuneCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(leastPercent, int(100*leastHeadroom/max(live[0].Value.Uint64(), smallestHeap))))
	// The cleanup runs when a collection finds the sentinel unused.
	type sentinel struct{ _ *byte }
	runtime.AddCleanup(new(sentinel), func(struct{}) { tuneCollector() }, struct{}{})
}
