package formula

import (
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// place is a field path on an object, or in the settings or C# if object is nil.
type place struct {
	object *project.Object
	path   string
}

type inputKey struct {
	object objectKey
	file   string
	path   string
}

// use records v as an input if it is a stored leaf, and returns it ready to
// compute with. Containers keep their place, so that only the parts that are
// later read get recorded.
func (r *run) use(v Value) Value {
	if v.kind == KindStruct || v.kind == KindList {
		return v
	}
	if v.place != nil {
		r.record(*v.place, v.data)
		v.place = nil
	}
	if v.isVector() {
		for _, m := range v.data.Members() {
			if m.Value.Kind() == value.Unknown {
				return FromData(m.Value).expecting(v.kind)
			}
		}
	}
	return v
}

func (r *run) record(at place, data value.Value) {
	origin := effectiveOrigin(data)
	key := inputKey{file: origin.File, path: at.path}
	if at.object != nil {
		key.object = keyOf(at.object)
		if origin.File == "" {
			origin = at.object.Origin()
		}
	}
	if r.recorded[key] {
		return
	}
	r.recorded[key] = true
	r.inputs = append(r.inputs, Input{Origin: origin, Object: at.object, Field: at.path, Value: data})
}

// effectiveOrigin places a vector or curve at its first override, if it has
// one, since that line and not the base's decides the value.
func effectiveOrigin(data value.Value) value.Origin {
	origin := data.Origin()
	if data.IsPacked() {
		return origin
	}
	for _, m := range data.Members() {
		inner := effectiveOrigin(m.Value)
		if inner.Via == value.Overridden {
			return inner
		}
		if origin.File == "" {
			origin = inner
		}
	}
	return origin
}

// size returns the length of a list, which is an input if the list is stored.
func (r *run) size(list Value) int {
	if list.place != nil {
		at := place{list.place.object, value.FieldPath(list.place.path, "length")}
		r.record(at, value.OfInt(int64(list.Len())).From(list.data))
	}
	return list.Len()
}

// whole prepares to read all of a list. A packed one is a single line of its
// file, so it counts as one input rather than as thousands.
func (r *run) whole(list Value) Value {
	if list.place != nil && list.data.IsPacked() {
		r.record(*list.place, list.data)
		list.place = nil
	}
	r.size(list)
	return list
}

// each calls visit with each item of a list, until it returns false or the
// steps run out.
func (r *run) each(list Value, visit func(i int, item Value) bool) {
	list = r.whole(list)
	for i := range list.Len() {
		if !r.spend(1) || !visit(i, r.use(list.item(i))) {
			return
		}
	}
}

// items returns all of a list, as a slice of the caller's own.
func (r *run) items(list Value) []Value {
	if !r.spend(itemSteps * list.Len()) {
		return nil
	}
	items := make([]Value, 0, list.Len())
	r.each(list, func(_ int, item Value) bool {
		items = append(items, item)
		return true
	})
	return items
}

// recordResult records the items of a resulting list, which reach the output
// without being computed with.
func (r *run) recordResult(v Value) {
	if v.kind != KindList || v.built != nil && !r.spend(itemSteps*v.Len()) {
		return
	}
	if v.data.IsPacked() {
		r.whole(v)
		return
	}
	r.each(v, func(_ int, item Value) bool {
		r.recordResult(item)
		return true
	})
}
