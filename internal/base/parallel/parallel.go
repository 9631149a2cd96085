// Package parallel spreads independent work over every core.
package parallel

import (
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Workers returns how many items are worked on at once. There are spare
// workers, so that a core is not idle while one waits for a result that another computes.
func Workers() int { return runtime.GOMAXPROCS(0) + 2 }

// Each calls work for every item, and starts no more after the first error.
func Each[T any](items []T, work func(index int, item T) error) error {
	var next atomic.Int64
	var group errgroup.Group
	count := int64(len(items))
	for range min(Workers(), len(items)) {
		group.Go(func() error {
			for i := next.Add(1) - 1; i < count; i = next.Add(1) - 1 {
				if err := work(int(i), items[i]); err != nil {
					next.Store(count)
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// Map returns the result of convert for every item, in the items' order.
func Map[T, R any](items []T, convert func(item T) R) []R {
	results := make([]R, len(items))
	_ = Each(items, func(i int, item T) error { // convert cannot fail
		results[i] = convert(item)
		return nil
	})
	return results
}
