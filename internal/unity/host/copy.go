package host

// Instantiate copies an object's fields by serializing them, so a copy has only what would be stored.

import (
	"maps"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/internal/csharp/flow"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// storage is how a value is serialized.
type storage uint8

const (
	inPlace     storage = iota // each field that holds a plain object gets its own copy
	byReference                // SerializeReference
	byOdin                     // by reference at every depth, and whatever the type
)

const (
	deepestCopy  = 10   // where Unity stops copying classes that hold their own kind in place
	longestChain = 3000 // of references, which bounds the stack
)

func (d *duplicator) fill(original *interp.Object, copied *unityObject) {
	all := original.Type.InstanceFields()
	class := d.classOf(original.Type)
	used, usesOdin, sharedBefore := all, class != nil && class.UsesOdin(), len(d.shared)
	copied.copies, copied.snapshot = &instance{copies: d.copies}, map[*types.Field]interp.Value{}
	if data, ok := original.Data().(*unityObject); ok {
		if !usesOdin && slices.ContainsFunc(data.asked, func(f *types.Field) bool { return !f.Owner.Library }) {
			tellReceiver(d.call, interp.OfObject(original), "OnBeforeSerialize")
		}
		copied.stored, copied.imported, copied.copies.outer = data.stored, data.imported, data.copies
		snapshot := slices.SortedFunc(maps.Keys(data.snapshot), func(a, b *types.Field) int { return a.Slot - b.Slot })
		used = slices.Concat(data.asked, snapshot)
	}
	d.copyFields(interp.OfObject(original), used, copied.snapshot, usesOdin, 0)
	if len(d.shared) > sharedBefore { // a field that code has not used may lead to the same objects
		d.copyFields(interp.OfObject(original), all, copied.snapshot, usesOdin, 0)
	}
}

// storageOf says how a field of a type is serialized, if it is.
func (d *duplicator) storageOf(t *types.Type, f *types.Field, withOdin bool) (storage, bool) {
	switch serialized := d.IsSerialized(t, f); {
	case withOdin && (flow.IsSystem(f.Owner) || csharp.AsksOdin(f) && !d.isKeptFromOdin(t, f)):
		return byOdin, true
	case flow.IsSystem(f.Owner): // the workings of a collection, which a class that extends it must store by itself
		return byReference, t.Library
	case f.Attributes.Find("SerializeReference") != nil:
		return byReference, serialized
	default:
		return inPlace, serialized
	}
}

// isKeptFromOdin holds for a field of a script that Unity stores by itself.
func (d *duplicator) isKeptFromOdin(t *types.Type, f *types.Field) bool {
	class := d.classOf(t)
	return t.AssignableTo(d.object) && class != nil && class.Field(f.Name) != nil
}

func (d *duplicator) copyFields(original interp.Value, fields []*types.Field, into map[*types.Field]interp.Value, withOdin bool, depth int) {
	for _, f := range fields {
		if _, done := into[f]; done {
			continue
		}
		if how, stored := d.storageOf(original.Type, f, withOdin); stored {
			v, _ := d.call.Peek(original, f)
			into[f] = d.copyValue(v, how, depth)
		}
	}
}

func (d *duplicator) copyValue(v interp.Value, how storage, depth int) interp.Value {
	d.nesting++
	defer func() { d.nesting-- }()
	o := v.Object()
	switch {
	case !d.call.Spend(1) || v.Unknown() != nil || v.Type == nil:
		return v
	case d.nesting > longestChain:
		return d.uncopied(v)
	case o == nil && v.Type.Kind == types.Struct && (!v.Type.Library || flow.IsSystem(v.Type)):
		return d.copyStruct(v, how, depth)
	case o == nil || o.Type.AssignableTo(d.object) && d.copies[o] == nil:
		return v
	case d.copies[o] != nil:
		return interp.OfObject(d.copies[o])
	case ItemType(o.Type) != nil:
		return d.copyList(v, how, depth)
	case how != inPlace && d.shared[o] != nil:
		return interp.OfObject(d.shared[o])
	case how == inPlace && depth > deepestCopy || o.Type.Kind != types.Class || isKeyedByObjects(o.Type):
		return d.uncopied(v)
	}
	tellReceiver(d.call, v, "OnBeforeSerialize")
	contents := &inline{snapshot: map[*types.Field]interp.Value{}}
	copied := d.Machine.Stored(o.Type, contents)
	if depth++; how != inPlace {
		d.shared[o], depth = copied, 0
	}
	d.copyFields(v, o.Type.InstanceFields(), contents.snapshot, how == byOdin, depth)
	return interp.OfObject(copied)
}

func (d *duplicator) uncopied(v interp.Value) interp.Value {
	return interp.OfUnknown(v.Type, d.call.Unknown("copies a "+v.Type.Name+" in a way that is not followed").Unknown())
}

// isKeyedByObjects holds for a dictionary or set whose keys would hash differently once copied.
func isKeyedByObjects(t *types.Type) bool {
	base := keyedBase(t)
	return base != nil && base.Args[0].IsReference() && base.Args[0].Kind != types.String
}

func (d *duplicator) copyStruct(v interp.Value, how storage, depth int) interp.Value {
	fields := make([]interp.Value, len(v.Type.InstanceFields()))
	for i, f := range v.Type.InstanceFields() {
		if inner, stored := d.storageOf(v.Type, f, how == byOdin); stored {
			fields[i] = d.copyValue(v.Field(i), inner, depth)
		} else {
			fields[i] = d.Machine.Blank(f.Type)
		}
	}
	return interp.OfStruct(v.Type, fields)
}

func (d *duplicator) copyList(list interp.Value, how storage, depth int) interp.Value {
	array, size := list, interp.Value{}
	if list.Type.Kind != types.Array {
		array, _ = d.call.Peek(list, list.Type.Field("items"))
		size, _ = d.call.Peek(list, list.Type.Field("size"))
	}
	for _, part := range []interp.Value{array, size} {
		if why := part.Unknown(); why != nil {
			return interp.OfUnknown(list.Type, why)
		}
	}
	items := d.items(array)
	if size.Type != nil {
		items = items[:size.Int()]
	}
	copies := make([]interp.Value, len(items))
	for i, item := range items {
		copies[i] = d.copyValue(item, how, depth)
	}
	return d.List(list.Type, copies)
}
