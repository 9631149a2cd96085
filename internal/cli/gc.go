package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Go's collector lets the heap double. That collects needlessly often while the
// heap is small, and costs too much memory once it is large. docs/performance.md
// has the peaks that these settings give.
const (
	leastGoal     = 256 << 20
	leastHeadroom = 96 << 20
	leastPercent  = 25
	// mostGrowing is the room for a heap that keeps most of what it gets, where a collection is wasted.
	mostGrowing  = 256 << 20
	smallestHeap = 4 << 20
)

// heapSizes are in bytes, after a collection.
type heapSizes struct{ live, allocated int64 }

// headroom returns how much may be allocated before the next collection.
func headroom(before, now heapSizes) int64 {
	room := max(leastHeadroom, leastGoal-now.live, now.live*leastPercent/100)
	if kept := now.live - before.live; kept > (now.allocated-before.allocated)*3/4 {
		return max(room, min(now.live, mostGrowing))
	}
	return room
}

// tuneCollector sets the room for garbage now and after every collection, unless the user has set GOGC.
func tuneCollector(drafting bool) {
	if os.Getenv("GOGC") == "" {
		retune(heapSizes{}, drafting)
	}
}

func retune(before heapSizes, drafting bool) {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(samples)
	now := heapSizes{live: int64(samples[0].Value.Uint64()), allocated: int64(samples[1].Value.Uint64())}
	room := headroom(before, now)
	if drafting {
		room = max(room, draftingRoom(now.live))
	}
	debug.SetGCPercent(int(100 * room / max(now.live, smallestHeap)))
	// The cleanup runs when a collection finds the sentinel unused.
	type sentinel struct{ _ *byte }
	runtime.AddCleanup(new(sentinel), func(now heapSizes) { retune(now, drafting) }, now)
}
