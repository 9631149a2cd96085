package trace

import (
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// everywhere returns what all stored objects of a class agree on for a field, or nil if Unity does not store it.
func (t *Tracer) everywhere(at Place) *Value {
	const maxCompared = 12
	instances := t.instancesOf(at.Object.Type)
	if near := t.near(at.Object.Type); near != nil {
		return t.initial(Place{near, at.Field})
	}
	var agreed *Value
	for _, stored := range instances[:min(len(instances), maxCompared)] {
		o := t.placedObject(stored)
		if _, ok := o.Fields().Field(at.Field.Name); !ok {
			return nil
		}
		v := t.initial(Place{o, at.Field})
		v.Flags = Outer
		if agreed == nil || agreed.Kind == Null {
			agreed = v
		} else if v.Kind != Null && !v.Equals(agreed) && !isSameNode(v, agreed) {
			return t.foreign(at.Field, "the objects of "+at.Object.Type.Name+" differ in "+at.Field.Name, 0)
		}
	}
	if len(instances) > maxCompared {
		return t.foreign(at.Field, "the objects of "+at.Object.Type.Name+" may differ in "+at.Field.Name, 0)
	}
	return agreed
}

// isSameNode reports whether two references lead to the same node of different copies of one hierarchy.
func isSameNode(a, b *Value) bool {
	return len(a.Objects) == 1 && len(b.Objects) == 1 && !a.Objects[0].Inline && a.Objects[0].Stored.GameObject() != nil &&
		a.Objects[0].Stored.Parent() != nil && a.Objects[0].Stored.Node() == b.Objects[0].Stored.Node()
}

// near returns the object of a class that stands above the record, or nil.
func (t *Tracer) near(class *types.Type) *Object {
	if above := t.above(t.Root, func(c *project.Object) bool { return derives(t.TypeOf(c.Class()), class) }); above != nil && !above.IsPart {
		return above
	}
	return nil
}

// above returns the nearest component on or over an object that matches, or nil.
func (t *Tracer) above(o *Object, matches func(*project.Object) bool) *Object {
	for node := o.Stored.GameObject(); node != nil && !o.Inline; node = node.Parent() {
		if i := slices.IndexFunc(node.Components(), matches); i >= 0 {
			c := node.Components()[i]
			return t.object(c, "first(components_in_parents("+o.Formula+", "+strconv.Quote(c.Type())+"))", o)
		}
	}
	return nil
}

// placedObject is what every record knows of an object that none needs to refer to.
type placedObject struct {
	formula string
	fields  value.Value
}

// placedObject returns one of the objects that Placed gives.
func (t *Tracer) placedObject(stored *project.Object) *Object {
	known := t.placed.Get(stored, func() placedObject { return placedObject{formulaFor(stored), stored.Fields()} })
	o := t.object(stored, known.formula, nil)
	o.fields, o.loaded = known.fields, true
	return o
}

// formulaFor names an object that the record does not refer to.
func formulaFor(stored *project.Object) string {
	path := strconv.Quote(stored.Asset().Path)
	if stored.GameObject() == nil && stored.Same(stored.Asset().Objects[0]) {
		return "asset(" + path + ")"
	}
	before := 0
	for _, other := range stored.Asset().Objects {
		if other.Same(stored) {
			break
		} else if other.Is(stored.Type()) {
			before++
		}
	}
	return "objects(" + strconv.Quote(stored.Type()) + ", " + path + ")[" + strconv.Itoa(before) + "]"
}

// isFed reports whether a field outside the record may get its value from the record.
func (t *Tracer) isFed(f *types.Field) bool {
	return t.users[f.Owner] || slices.ContainsFunc(t.Code.Writers(f), func(w *summary.Effect) bool {
		return t.concerns(w.Func) || len(w.Func.Method.Params) > 0 && slices.ContainsFunc(t.Code.Callers(w.Func), func(call *summary.Effect) bool { return t.concerns(call.Func) })
	})
}

// concerns reports whether a method is of one of the record's parts, or of a class that uses the record.
func (t *Tracer) concerns(f *summary.Func) bool { return t.classes[f.Method.Owner] || t.Wields(f) }

// foreign returns the unknown value of a field outside the record. A struct that it holds is not one of the record's.
func (t *Tracer) foreign(f *types.Field, why string, flags Flags) *Value {
	if kind := f.Type.Kind; (kind == types.Struct || kind == types.Class && flags == 0) && !f.Type.Library && !isUnityObject(f.Type) {
		return valueOf(t.anyOf(f.Type))
	}
	return Unresolved(why, Outer|flags)
}
