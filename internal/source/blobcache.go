package source

import (
	"strings"
	"sync"
)

const cacheGenerationBytes = 128 << 20

// blobCache keeps recently used blobs by id, for all revisions. It holds two
// generations: when the young one is full, the old one is dropped whole.
type blobCache struct {
	generationBytes int

	mu         sync.Mutex
	young, old map[string][]byte
	youngBytes int
	failures   map[string]error // never dropped
}

func (c *blobCache) get(id string) (blob, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if data, ok := c.young[id]; ok {
		return blob{data: data}, true
	}
	if data, ok := c.old[id]; ok {
		c.add(id, data)
		return blob{data: data}, true
	}
	err := c.failures[id]
	return blob{err: err}, err != nil
}

// put reports whether it kept the blob. One that would crowd out many others is not kept.
func (c *blobCache) put(id string, answer blob) bool {
	const minBlobsPerGeneration = 16
	if answer.err != nil {
		c.noteFailure(id, answer.err)
		return true
	}
	if len(answer.data) > c.generationBytes/minBlobsPerGeneration {
		return false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.add(id, answer.data)
	return true
}

func (c *blobCache) add(id string, data []byte) {
	const overhead = 128
	if c.young == nil || c.youngBytes >= c.generationBytes {
		c.old, c.young, c.youngBytes = c.young, map[string][]byte{}, 0
	}
	// The id is a slice of a revision's whole listing, which it must not keep alive.
	c.young[strings.Clone(id)] = data
	c.youngBytes += len(data) + overhead
}

func (c *blobCache) noteFailure(id string, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.failures == nil {
		c.failures = map[string]error{}
	}
	c.failures[strings.Clone(id)] = err
}
