package parallel_test

import (
	"errors"
	"sync/atomic"
	"testing"

	"github.com/unity2data/unity2data/internal/base/parallel"
)

func TestEachStopsAfterAnError(t *testing.T) {
	failure := errors.New("failed")
	var started atomic.Int64
	err := parallel.Each(make([]int, 10_000), func(int, int) error {
		started.Add(1)
		return failure
	})
	if !errors.Is(err, failure) || started.Load() > int64(parallel.Workers()) {
		t.Errorf("got %v after starting %d items", err, started.Load())
	}
}

func TestMemoComputesOnceAndMapKeepsOrder(t *testing.T) {
	keys := make([]int, 1000)
	for i := range keys {
		keys[i] = i % 10
	}
	var squares parallel.Memo[int, int]
	var computed atomic.Int64
	results := parallel.Map(keys, func(key int) int {
		return squares.Get(key, func() int {
			computed.Add(1)
			return key * key
		})
	})
	if computed.Load() != 10 || results[997] != 49 {
		t.Errorf("computed %d squares, and that of 7 is %d", computed.Load(), results[997])
	}
}
