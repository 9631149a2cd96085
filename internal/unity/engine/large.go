package engine

import (
	"slices"
	"sync/atomic"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const (
	leastLargeItems = 64
	mostLargeKept   = 8
)

// largeObjects keeps the last few objects with long lists that were read. Every record may read one
// database, whose fields would otherwise be decoded again for each. The zero value is ready.
type largeObjects struct{ kept atomic.Pointer[[]*Object] }

func (l *largeObjects) find(o *project.Object) *Object {
	if kept := l.kept.Load(); kept != nil {
		if i := slices.IndexFunc(*kept, func(large *Object) bool { return large.Object == o }); i >= 0 {
			return (*kept)[i]
		}
	}
	return nil
}

// offer keeps o if its fields are large. Of two offers at once one may be lost, which only costs time.
func (l *largeObjects) offer(o *Object) {
	if !holdsLongList(o.fields) {
		return
	}
	kept := []*Object{o}
	if earlier := l.kept.Load(); earlier != nil {
		kept = append(kept, (*earlier)[:min(len(*earlier), mostLargeKept-1)]...)
	}
	l.kept.Store(&kept)
}

func holdsLongList(v value.Value) bool {
	if v.Kind() == value.List {
		return v.Len() >= leastLargeItems
	}
	return v.Kind() == value.Struct && slices.ContainsFunc(v.Members(), func(m value.Member) bool { return holdsLongList(m.Value) })
}
