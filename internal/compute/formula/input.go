package formula

import (
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// use records v as an input if it is a stored leaf, and returns it ready to
// compute with. Containers keep their place, so that only the parts that are
// later read get recorded.
func (e *env) use(v Value) Value {
	if v.kind == kind.Unknown && v.place != nil && v.place.Object != nil {
		v = e.followMarker(v)
	}
	if v.kind == kind.Struct || v.kind == kind.List {
		return v
	}
	if v.live != nil && v.live.value.Type != nil {
		e.cite(v.live.session, v.live.value.Sources())
		if v.kind != kind.Ref && v.kind != kind.Curve {
			v.live = nil
		}
	}
	if v.place != nil {
		e.inputs.Read(v.datum())
		v.place, v.readFrom = nil, v.place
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

// followMarker returns the SerializeReference object that v stands for, if it is such a marker.
func (e *env) followMarker(v Value) Value {
	why := v.data.Why()
	if why.Code != value.Circular {
		return v
	}
	found, _ := e.unity.Object(v.place.Object).Stored().Value.Lookup(why.Subject)
	if why.Subject == "" || found.Kind() != value.Struct && found.Kind() != value.List {
		return v
	}
	return fromDatum(provenance.Datum{Place: provenance.Place{Object: v.place.Object, Path: why.Subject}, Value: found})
}

// useAll is use for a value that is handed to C# whole. The parts of a stored struct are recorded as the code reads them.
func (e *env) useAll(v Value) Value {
	if v.live == nil {
		e.recordResult(v)
	}
	return e.use(v)
}

// size returns the length of a list, which is an input if the list is stored.
func (e *env) size(list Value) int {
	if list.place != nil {
		e.inputs.Read(list.datum().Length())
	}
	return list.Len()
}

// whole prepares to read all of a list. A packed one is a single line of its
// file, so it counts as one input rather than as thousands.
func (e *env) whole(list Value) Value {
	if list.place != nil && list.data.IsPacked() {
		e.inputs.Read(list.datum())
		if e.index.Project.HasKeyRules() { // a place for each item is dear, and only links need it
			list.readFrom = list.place
		}
		list.place = nil
	}
	if list.place != nil {
		e.inputs.Pass(list.datum().Length())
	}
	return list
}

// each calls visit with each item of a list, until it returns false or the
// steps run out.
func (e *env) each(list Value, visit func(i int, item Value) bool) {
	list = e.whole(list)
	for i := range list.Len() {
		if !e.Spend(1) || !visit(i, e.use(list.item(i))) {
			return
		}
	}
}

// items returns all of a list, as a slice of the caller's own.
func (e *env) items(list Value) []Value {
	if !e.Spend(itemSteps * list.Len()) {
		return nil
	}
	items := make([]Value, 0, list.Len())
	e.each(list, func(_ int, item Value) bool {
		items = append(items, item)
		return true
	})
	return items
}

// recordResult records the items of a resulting list, which reach the output
// without being computed with.
func (e *env) recordResult(v Value) {
	if v.kind != kind.List || v.built != nil && !e.Spend(itemSteps*v.Len()) {
		return
	}
	if v.data.IsPacked() {
		e.whole(v)
		return
	}
	e.each(v, func(_ int, item Value) bool {
		e.recordResult(item)
		return true
	})
}
