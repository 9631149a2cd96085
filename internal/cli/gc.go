package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Go's collector lets the heap double. That collects needlessly often while the heap is small,
// and costs an export too much memory once it is large. docs/performance.md has the peaks.
const (
	leastGoal     = 256 << 20
	leastHeadroom = 96 << 20
	leastPercent  = 25
	smallestHeap  = 4 << 20
	// A collection is mostly wasted on a heap that has kept this much of all that it got.
	growingPercent = 70
)

// collector sets the room for garbage.
type collector struct {
	// exporting is set for the command that passes a whole project through memory.
	exporting bool
}

// tune does so now and after every collection, unless the user has set GOGC.
func (c collector) tune() {
	if os.Getenv("GOGC") != "" {
		return
	}
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(samples)
	live, allocated := int64(samples[0].Value.Uint64()), int64(samples[1].Value.Uint64())
	debug.SetGCPercent(int(100 * c.headroom(live, allocated) / max(live, smallestHeap)))
	// The cleanup runs when a collection finds the sentinel unused.
	type sentinel struct{ _ *byte }
	runtime.AddCleanup(new(sentinel), collector.tune, c)
}

// headroom returns how many bytes may be allocated before the next collection.
func (c collector) headroom(live, allocated int64) int64 {
	if c.exporting && (live > leastGoal || live < allocated*growingPercent/100) {
		return max(leastHeadroom, leastGoal-live, live*leastPercent/100)
	}
	return max(live, leastGoal-live)
}
