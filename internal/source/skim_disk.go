package source

import (
	"sync"

	"github.com/unity2data/unity2data/internal/base/parallel"
)

// skimDisk is Skim for a folder, whose files it reads into a few buffers in turn. It reports false for any other tree.
func (l *listing) skimDisk(names []string, visit func(index int, data []byte)) bool {
	if _, onDisk := l.store.(disk); !onDisk {
		return false
	}
	buffers := sync.Pool{New: func() any { return new([]byte) }}
	_ = parallel.Each(names, func(i int, name string) error { // nothing fails
		buffer := buffers.Get().(*[]byte)
		defer buffers.Put(buffer)
		var data []byte
		if n, err := l.find("read", name); err == nil && !n.folder {
			l.noteUse(n)
			if read, err := readInto(*buffer, n.at); err == nil {
				data = read
			}
		}
		if cap(data) > cap(*buffer) {
			*buffer = data
		}
		visit(i, data)
		return nil
	})
	return true
}
