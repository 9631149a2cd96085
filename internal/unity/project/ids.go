package project

import (
	"maps"
	"slices"
)

// idIndex finds an asset's objects by id. Its map holds no pointers, since
// following a large scene's in the order of their hashes costs the collector dearly.
type idIndex struct {
	positions map[int64]int32
	objects   []*Object
}

func newIDIndex(size int) idIndex {
	return idIndex{positions: make(map[int64]int32, size), objects: make([]*Object, 0, size)}
}

func (x *idIndex) get(id int64) *Object {
	if at, ok := x.positions[id]; ok {
		return x.objects[at]
	}
	return nil
}

func (x *idIndex) set(id int64, o *Object) {
	x.positions[id], x.objects = int32(len(x.objects)), append(x.objects, o)
}

// reserve makes room for size objects in all.
func (x *idIndex) reserve(size int) {
	if size > cap(x.objects) {
		positions := make(map[int64]int32, size)
		maps.Copy(positions, x.positions)
		x.positions, x.objects = positions, slices.Grow(x.objects, size-len(x.objects))
	}
}
