package source

import (
	"crypto/sha1" //nolint:gosec // git's name for a blob, not a safeguard
	"encoding/hex"
	"fmt"
	"slices"
	"sync"

	"github.com/unity2data/unity2data/internal/base/parallel"
)

// BlobID returns the id that git gives to content, in a repository that uses SHA-1.
func BlobID(data []byte) string {
	hash := sha1.New() //nolint:gosec // as above
	fmt.Fprintf(hash, "blob %d\x00", len(data))
	hash.Write(data)
	return hex.EncodeToString(hash.Sum(nil))
}

// Skim shows visit the content of each file, several at a time and in any
// order, for a search that keeps little. The data is valid only during the
// call, and is empty for a file that cannot be read.
func (t *Tree) Skim(names []string, visit func(index int, data []byte)) {
	if t.listing.skimDisk(names, visit) {
		return
	}
	const batchSize = 1024 // small enough to stay in the blob cache until it is read
	for batch := range slices.Chunk(t.listing.skimCheckout(names, visit), batchSize) {
		t.Prefetch(parallel.Map(batch, func(i int) string { return names[i] }))
		_ = parallel.Each(batch, func(_, i int) error { // nothing fails
			data, _ := t.listing.ReadFile(names[i])
			visit(i, data)
			return nil
		})
	}
}

// skimCheckout visits the blobs that are also on disk, where reading and hashing
// them costs a fraction of having git unpack them. It returns the indexes of the other files.
func (l *listing) skimCheckout(names []string, visit func(index int, data []byte)) (missed []int) {
	const bufferBytes = 1 << 20 // holds nearly any prefab
	buffers := sync.Pool{New: func() any { return new([bufferBytes]byte) }}
	visited := make([]bool, len(names))
	_ = parallel.Each(names, func(i int, name string) error { // nothing fails
		if l.contentID(name) == "" {
			return nil
		}
		buffer := buffers.Get().(*[bufferBytes]byte)
		defer buffers.Put(buffer)
		if data, ok := l.store.(blobStore).checkedOut(buffer[:], l.nodes[name].at); ok {
			visit(i, data)
			visited[i] = true
		}
		return nil
	})
	for i := range names {
		if !visited[i] {
			missed = append(missed, i)
		}
	}
	return missed
}

// checkedOut reads a file from disk, and reports whether it is the revision's
// blob. Only the hash can tell, since the index hides filters and some edits.
func (s *revisionStore) checkedOut(buffer []byte, file string) ([]byte, bool) {
	id := s.contentID(file)
	if len(id) != hex.EncodedLen(sha1.Size) {
		return nil, false
	}
	data, err := readInto(buffer, join(s.top, file))
	return data, err == nil && BlobID(data) == id
}
