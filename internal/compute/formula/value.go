package formula

import (
	"math"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// Value is what a formula computes with. It is immutable, and the zero Value is none.
type Value struct {
	data     value.Value
	kind     kind.Kind
	expected kind.Kind // of an unknown
	ran      bool      // it is the very result of a call of C# that ran to its end
	// place is where stored data sits, until it has been recorded as an input.
	place    *provenance.Place
	readFrom *provenance.Place // the same afterwards, so that a link can still be followed
	object   *engine.Object    // set when a reference has been followed
	built    *built            // set for a list or struct that a formula made
	live     *live             // set for what came from the game's C#, or is seen after it has run
}

// built is a computed list or struct. Its items keep their places and objects.
type built struct {
	items []Value
	names []string // of a struct
	// A range holds no items, only count numbers starting at from.
	from  int64
	count int

	weight int // how many values it holds at any depth
	depth  int
}

// FromData returns stored data as a Value. Structs shaped like a vector,
// quaternion, colour or curve take that kind.
func FromData(data value.Value) Value {
	v := Value{data: data}
	switch data.Kind() {
	case value.None:
	case value.Unknown:
		v.kind = kind.Unknown
	case value.Bool:
		v.kind = kind.Bool
	case value.Int, value.Uint:
		v.kind = kind.Int
	case value.Float, value.Double:
		v.kind = kind.Float
	case value.String:
		v.kind = kind.String
	case value.Enum:
		v.kind = kind.Enum
	case value.Ref:
		v.kind = kind.Ref
	case value.List:
		v.kind = kind.List
	case value.Struct:
		v.kind = structKind(data)
	default:
		return Unknown(value.Circular, data.Text(), "the value is an object that contains itself")
	}
	return v
}

func structKind(data value.Value) kind.Kind {
	if engine.IsCurve(data) {
		return kind.Curve
	}
	if data.Len() > len("xyzw") || data.ManagedClass() != "" {
		return kind.Struct
	}
	axes := ""
	for _, m := range data.Members() {
		if len(m.Name) != 1 || !m.Value.IsNumber() && m.Value.Kind() != value.Unknown {
			return kind.Struct
		}
		axes += m.Name
	}
	for k := kind.Vec2; k <= kind.Color; k++ {
		if axes == k.Axes() {
			return k
		}
	}
	return kind.Struct
}

// OfObject returns an object as a Value. Keep the result for as long as the
// object is in use, since it caches the object's fields.
func OfObject(o *project.Object) Value {
	if o == nil {
		return Value{}
	}
	return ofObject(engine.NewObject(o))
}

func ofObject(o *engine.Object) Value { return Value{kind: kind.Ref, data: o.Ref, object: o} }

// fromDatum returns stored data that is yet to be recorded as an input.
func fromDatum(d provenance.Datum) Value {
	v := FromData(d.Value)
	if d.Place != (provenance.Place{}) {
		v.place = &d.Place
	}
	return v
}

func (v Value) datum() provenance.Datum { return provenance.Datum{Place: *v.place, Value: v.data} }

// Unknown returns a value that cannot be known, for the given reason.
func Unknown(code value.Code, subject, text string) Value {
	return Value{kind: kind.Unknown, data: value.OfUnknown(code, subject, text)}
}

func unknownFor(why *value.Why) Value { return Value{kind: kind.Unknown, data: why.Value()} }

func ofBool(b bool) Value     { return Value{kind: kind.Bool, data: value.OfBool(b)} }
func ofInt(n int64) Value     { return Value{kind: kind.Int, data: value.OfInt(n)} }
func ofFloat(f float64) Value { return Value{kind: kind.Float, data: value.OfFloat(f)} }
func ofString(s string) Value { return Value{kind: kind.String, data: value.OfString(s)} }

func ofVector(k kind.Kind, components ...float64) Value {
	axes := k.Axes()
	members := make([]value.Member, len(axes))
	for i := range members {
		members[i] = value.Member{Name: axes[i : i+1], Value: value.OfFloat(components[i])}
	}
	return Value{kind: k, data: value.OfStruct(members)}
}

// Kind says what v holds.
func (v Value) Kind() kind.Kind { return v.kind }

// Expected returns v's kind or, for an unknown, the kind that it would have had
// where the formula settles that: xy(...) is a vec2 whatever it is given.
func (v Value) Expected() kind.Kind {
	if v.kind == kind.Unknown && v.expected != kind.None {
		return v.expected
	}
	return v.kind
}

func (v Value) expecting(k kind.Kind) Value {
	if v.kind == kind.Unknown {
		v.expected, v.ran = k, false
	}
	return v
}

// Reason says why an unknown cannot be known.
func (v Value) Reason() string { return v.data.Reason() }

// Why returns the cause of an unknown.
func (v Value) Why() value.Why { return v.data.Why() }

// Len returns the number of items in a list.
func (v Value) Len() int {
	if v.built != nil {
		return len(v.built.items) + v.built.count
	}
	return v.data.Len()
}

// Items returns the items of a list, or nil for any other kind. Items remember
// where they are stored, so a formula that reads one records the right input.
func (v Value) Items() []Value {
	if v.kind != kind.List {
		return nil
	}
	items := make([]Value, v.Len())
	for i := range items {
		items[i] = v.item(i)
	}
	return items
}

func (v Value) item(i int) Value {
	if v.built != nil && v.built.count > 0 {
		return ofInt(v.built.from + int64(i))
	}
	if v.built != nil {
		return v.built.items[i]
	}
	item := FromData(v.data.Index(i))
	if v.place != nil {
		item.place = new(v.place.Item(i))
	} else if v.readFrom != nil {
		item.readFrom = new(v.readFrom.Item(i))
	}
	return item
}

// field returns a member of a struct, vector or curve.
func (v Value) field(name string) (Value, bool) {
	if v.built != nil {
		for i, have := range v.built.names {
			if have == name {
				return v.built.items[i], true
			}
		}
		return Value{}, false
	}
	data, ok := v.data.Field(name)
	member := FromData(data)
	if ok && v.place != nil {
		member.place = new(v.place.Field(name))
	}
	return member, ok
}

// Data returns v as tables hold it: vectors are lists of floats, objects are
// references, and floats are written at 32 bits. An enum, an empty stored list
// and a curve keep their C# type. A list may hold unknown items.
func (v Value) Data() value.Value {
	switch {
	case v.kind == kind.Float:
		return value.OfFloat(withoutNegativeZero(v.data.Float())).From(v.data)
	case v.isVector():
		items := make([]value.Value, v.data.Len())
		for i := range items {
			if items[i] = v.data.Index(i); items[i].IsNumber() {
				items[i] = value.OfFloat(withoutNegativeZero(items[i].Float()))
			}
		}
		return value.OfList(items...).From(v.data)
	case v.built != nil || v.kind == kind.List && !v.data.IsPacked():
		return v.containerData()
	default:
		return v.data
	}
}

func (v Value) containerData() value.Value {
	members := make([]value.Member, v.Len())
	v.place = nil
	for i := range members {
		members[i].Value = v.item(i).Data()
	}
	if v.kind == kind.List {
		return value.OfItems(members).WithType(v.data.Type()).From(v.data)
	}
	for i, name := range v.built.names {
		members[i].Name = name
	}
	return value.OfStruct(members)
}

func withoutNegativeZero(f float64) float64 {
	if f == 0 {
		return 0
	}
	return f
}

// Key returns text that identifies v among the items of a `for` list: an
// object's id, or a plain value. It reports false for an unknown, a struct or a
// curve, which have no identity.
func (v Value) Key() (string, bool) {
	switch v.kind {
	case kind.Unknown, kind.Struct, kind.Curve:
		return "", false
	case kind.Ref:
		return v.data.Target().GUID + ":" + strconv.FormatInt(v.data.Target().ID, 10), true
	case kind.List:
		keys := make([]string, v.Len())
		for i := range keys {
			var ok bool
			if keys[i], ok = v.item(i).Key(); !ok {
				return "", false
			}
		}
		return strings.Join(keys, ","), true
	default:
		return v.Text(), true
	}
}

func (v Value) isVector() bool { return v.kind >= kind.Vec2 && v.kind <= kind.Color }
func (v Value) isNumber() bool {
	return v.kind == kind.Int || v.kind == kind.Float || v.kind == kind.Enum
}
func (v Value) isFlags() bool  { return v.kind == kind.Enum && v.data.Type().Enum.Flags }
func (v Value) float() float64 { return v.data.Float() }

// components returns a vector's numbers, padded with zeros.
func (v Value) components() (c [4]float64) {
	for i, m := range v.data.Members() {
		c[i] = m.Value.Float()
	}
	return c
}

// ofWhole returns f as an integer, which it must be apart from its size.
func ofWhole(f float64) (Value, bool) {
	switch {
	case f >= math.MinInt64 && f < 1<<63:
		return ofInt(int64(f)), true
	case f >= 0 && f < 1<<64:
		return FromData(value.OfUint(uint64(f))), true
	default:
		return Value{}, false
	}
}
