package host

import (
	"fmt"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/internal/csharp/flow"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// maxItems bounds a stored list that is turned into a C# one.
const maxItems = 1_000_000

// inline is what lies behind an instance of a plain class.
type inline struct {
	converter
	datum provenance.Datum
	// snapshot stands in for datum in a copy of an object that code may have changed.
	snapshot map[*types.Field]interp.Value
}

// converter turns the stored values of one object into C# values. Those with a place become inputs.
type converter struct {
	*Host
	owner  *interp.Object // the Unity object that holds them, if any
	copies *instance
}

// Convert returns data as a C# value of type t. A part of a stored object is the very one that code finds there.
func (h *Host) Convert(d provenance.Datum, t *types.Type) interp.Value {
	c := converter{Host: h}
	if d.Place.Object != nil {
		c.owner = h.Object(h.reader.Object(d.Place.Object))
	}
	return c.convert(d, t)
}

func (c converter) convert(d provenance.Datum, t *types.Type) interp.Value {
	switch v := d.Value; {
	case v.Kind() == value.Unknown:
		return from(Unknown(t, v.Why()), d)
	case t.Kind == types.Nullable && v.Kind() != value.None:
		return c.convert(d, t.Elem)
	case ItemType(t) != nil && (v.Kind() == value.List || v.Kind() == value.None):
		return c.list(d, t)
	case v.Kind() == value.List && keyedBase(t) != nil:
		return c.keyed(d, t)
	case v.Kind() == value.Ref:
		return from(c.follow(v.Target(), t, c.copies), d)
	case v.Kind() == value.Cycle:
		return c.enclosing(v.Text(), t)
	case v.Kind() == value.Struct && t.Library && (t.Kind == types.Struct || engine.IsCurve(v)) && d.Place != (provenance.Place{}):
		return from(c.convert(provenance.Datum{Value: v}, t), d) // a vector or a curve is one input
	case v.Kind() == value.Struct && t.Kind == types.Struct:
		return c.structure(d, t)
	case v.Kind() == value.Struct:
		return c.instance(d, t)
	default:
		return from(scalar(d, t), d)
	}
}

func from(v interp.Value, d provenance.Datum) interp.Value {
	if d.Place == (provenance.Place{}) {
		return v
	}
	return v.From(input(d))
}

// below returns a part of d, which has no place if d has none.
func below(d, part provenance.Datum) provenance.Datum {
	if d.Place == (provenance.Place{}) {
		part.Place = d.Place
	}
	return part
}

func scalar(d provenance.Datum, t *types.Type) interp.Value {
	v := d.Value
	whole := v.Kind() == value.Int || v.Kind() == value.Uint || v.Kind() == value.Enum || v.Kind() == value.Bool
	switch {
	case t.Kind == types.String && (v.Kind() == value.String || v.Kind() == value.None):
		return interp.OfString(t, v.Text())
	case t.Kind == types.String && v.IsNumber(): // the engine's own fields are read with no type
		return interp.OfString(t, v.String())
	case v.Kind() == value.None && !t.IsValueType():
		return interp.Null(t)
	case t.Kind == types.Bool && whole:
		return interp.OfBool(t, v.Int() != 0)
	case (t.Kind == types.Enum || t.Kind.IsInteger()) && whole:
		return interp.OfInt(t, v.Int())
	case (t.Kind == types.Float || t.Kind == types.Double) && v.IsNumber():
		return interp.OfFloat(t, v.Float())
	default:
		return mismatch(d, t)
	}
}

func mismatch(d provenance.Datum, t *types.Type) interp.Value {
	if t.Kind == types.Missing {
		return Unknown(t, value.Why{Code: value.UnknownType, Subject: t.Name, Text: "the type " + t.Name + " has no source in the project"})
	}
	text := fmt.Sprintf("the stored %s %s is not a %s", d.Place.Path, wording.Excerpt(d.Value.String()), t)
	return Unknown(t, value.Why{Code: value.TypeMismatch, Subject: d.Place.Path, Text: text})
}

// ItemType returns what an array or a List holds, or nil for any other type.
func ItemType(t *types.Type) *types.Type {
	switch {
	case t.Kind == types.Array && t.Rank == 1:
		return t.Elem
	case t.Is("System.Collections.Generic.List"):
		return t.Args[0]
	default:
		return nil
	}
}

// List returns an array or a List of type t.
func (h *Host) List(t *types.Type, items []interp.Value) interp.Value {
	if t.Kind == types.Array {
		return h.Machine.StoredArray(t, items)
	}
	return h.Machine.StoredList(t, items)
}

func (c converter) list(d provenance.Datum, t *types.Type) interp.Value {
	if d.Value.Len() > maxItems {
		return Unknown(t, value.Why{Code: value.LimitExceeded, Subject: d.Place.Path, Text: d.Place.Path + " has more than 1,000,000 items"})
	}
	whole := below(d, d.Length())
	if d.Value.IsPacked() { // it is one line of its file
		whole, d = d, provenance.Datum{Value: d.Value}
	}
	items := make([]interp.Value, d.Value.Len())
	for i := range items {
		items[i] = c.convert(below(d, d.Item(i)), ItemType(t))
	}
	return from(c.List(t, items), whole)
}

func (c converter) structure(d provenance.Datum, t *types.Type) interp.Value {
	fields := make([]interp.Value, len(t.InstanceFields()))
	for i, f := range t.InstanceFields() {
		var stored bool
		if fields[i], stored = c.member(d, f); !stored {
			fields[i] = c.Machine.Blank(f.Type)
		}
	}
	return interp.OfStruct(t, fields)
}

func (c converter) member(d provenance.Datum, f *types.Field) (interp.Value, bool) {
	if f.Owner.Kind == types.Class && flow.IsSystem(f.Owner) { // the workings of a collection that the class extends
		return interp.Value{}, false
	}
	member, ok := d.Field(f.Name)
	var class *value.Class
	if t := d.Value.Type(); t != nil {
		class = t.Class
	}
	if !ok || class != nil && !f.Owner.Library && !c.isStoredAs(nil, class, f) && (class.Field(f.Name) != nil || !csharp.AsksOdin(f)) {
		return interp.Value{}, false
	}
	return c.convert(below(d, member), f.Type), true
}

// inlineKey identifies an inline object by its path or, if several fields may share it by SerializeReference, by where it is written.
type inlineKey struct {
	owner  *interp.Object
	origin value.Origin
	name   string
}

// managedOrigin returns a line of a SerializeReference object's own data, which is the same whatever field leads to it.
func managedOrigin(v value.Value) (value.Origin, bool) {
	if v.ManagedClass() != "" {
		for _, m := range v.Members() {
			if origin := m.Value.Origin(); origin.Via == value.Stored || origin.Via == value.Overridden {
				return origin, true
			}
		}
	}
	return value.Origin{}, false
}

func (c converter) inlineObject(d provenance.Datum, t *types.Type) interp.Value {
	key := inlineKey{owner: c.owner, name: d.Place.Path}
	if origin, ok := managedOrigin(d.Value); ok {
		key.origin, key.name = origin, t.Name
	}
	o := c.inlines[key]
	if o == nil || c.owner == nil || d.Place.Object == nil {
		o = c.Machine.Stored(t, &inline{converter: c, datum: d})
		c.inlines[key] = o
	}
	return interp.OfObject(o)
}

func (c converter) instance(d provenance.Datum, t *types.Type) interp.Value {
	if d.Value.ManagedClass() == "" {
		if t.Kind != types.Class || t.AssignableTo(c.object) {
			return from(mismatch(d, t), d)
		}
		return c.inlineObject(d, t)
	}
	var actual *types.Type
	if stored := d.Value.Type(); stored != nil && stored.Class != nil {
		actual = c.code.TypeOf(stored.Class)
	}
	if actual == nil {
		return mismatch(d, c.Universe.Missing(d.Value.ManagedClass()))
	}
	class := provenance.Datum{Place: d.Place.Field("$type"), Value: value.OfString(d.Value.ManagedClass()).From(d.Value)}
	if actual.Kind == types.Struct {
		return from(c.structure(d, actual), below(d, class))
	}
	return from(c.inlineObject(d, actual), below(d, class))
}

// enclosing returns the SerializeReference object at a path of the owner, which a part of it points back to.
func (c converter) enclosing(path string, t *types.Type) interp.Value {
	if c.owner != nil {
		if data := c.owner.Data().(*unityObject); data.stored != nil {
			if found, ok := data.stored.Stored().Value.Lookup(path); ok && found.Kind() == value.Struct {
				return c.instance(provenance.Datum{Place: provenance.Place{Object: data.stored.Object, Path: path}, Value: found}, t)
			}
		}
	}
	return Unknown(t, value.Why{Code: value.Circular, Subject: path, Text: "the value is an object that contains itself"})
}

func (h *Host) inlineField(data *inline, f *types.Field) (interp.Value, bool) {
	if data.snapshot != nil {
		v, ok := data.snapshot[f]
		return v, ok
	}
	return data.member(data.datum, f)
}
