package source

import (
	"io/fs"
	"strings"
)

// catalog is the folder structure of a flat list of paths, as archives and git
// give them. T is what the store needs to read one file.
type catalog[T any] struct {
	items   map[string]item[T]
	folders map[string][]entry
	// nameBytes estimates the memory that the names take.
	nameBytes int64
}

type item[T any] struct {
	kind    kind
	content T
}

func newCatalog[T any]() catalog[T] {
	return catalog[T]{items: map[string]item[T]{".": {kind: kindFolder}}, folders: map[string][]entry{}}
}

// add records a clean path and the folders above it. It reports false if the
// path is taken, or lies below something that is not a folder.
func (c *catalog[T]) add(name string, found kind, content T) bool {
	const overhead = 128
	if existing, taken := c.items[name]; taken {
		return existing.kind == kindFolder && found == kindFolder
	}
	dir, base := ".", name
	if slash := strings.LastIndexByte(name, '/'); slash >= 0 {
		dir, base = name[:slash], name[slash+1:]
	}
	var none T
	if !c.add(dir, kindFolder, none) {
		return false
	}
	c.items[name] = item[T]{found, content}
	c.folders[dir] = append(c.folders[dir], entry{base, found})
	c.nameBytes += int64(len(name)) + overhead
	return true
}

func (c *catalog[T]) list(dir string) ([]entry, error) {
	if c.items[dir].kind != kindFolder {
		return nil, fs.ErrNotExist
	}
	return c.folders[dir], nil
}

func (c *catalog[T]) kindAt(name string) (kind, error) {
	found, ok := c.items[name]
	if !ok {
		return 0, fs.ErrNotExist
	}
	return found.kind, nil
}

// content returns what was recorded for a file or link.
func (c *catalog[T]) content(name string) (T, error) {
	found, ok := c.items[name]
	if !ok || found.kind == kindFolder {
		return found.content, fs.ErrNotExist
	}
	return found.content, nil
}
