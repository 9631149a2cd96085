package interp

import (
	"math"

	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Value is a C# value, or an unknown of a C# type. It is immutable. The zero
// Value is what an unassigned variable holds, and what a void method returns.
type Value struct {
	Type *types.Type // the actual type of a known value, else the static one

	bits  uint64 // a bool, an integer extended to 64 bits, or a float64's bits
	ref   payload
	trace *trace
}

// payload is what a value holds besides a number.
type payload interface{ payload() }

type (
	null      struct{}
	text      string
	structure struct{ fields []Value }
	typeValue struct{ *types.Type }
)

func (null) payload()       {}
func (text) payload()       {}
func (*structure) payload() {}
func (typeValue) payload()  {}

// OfBool returns a bool.
func OfBool(t *types.Type, b bool) Value {
	if b {
		return Value{Type: t, bits: 1}
	}
	return Value{Type: t}
}

// OfInt returns n, cut to the width of the integer, char or enum type t.
func OfInt(t *types.Type, n int64) Value { return Value{Type: t, bits: wrap(kindOf(t), uint64(n))} }

// OfFloat returns a double, or f rounded to a float.
func OfFloat(t *types.Type, f float64) Value {
	if t.Kind == types.Float {
		f = float64(float32(f))
	}
	return Value{Type: t, bits: math.Float64bits(f)}
}

// OfString returns a string.
func OfString(t *types.Type, s string) Value { return Value{Type: t, ref: text(s)} }

// Null returns the null of type t.
func Null(t *types.Type) Value { return Value{Type: t, ref: null{}} }

// OfStruct returns a struct that keeps the given fields, which are by slot.
func OfStruct(t *types.Type, fields []Value) Value { return Value{Type: t, ref: &structure{fields}} }

// OfObject returns a reference to o.
func OfObject(o *Object) Value { return Value{Type: o.Type, ref: o} }

// OfType returns t as a value of systemType, which is System.Type.
func OfType(systemType, t *types.Type) Value { return Value{Type: systemType, ref: typeValue{t}} }

// OfUnknown returns an unknown of type t.
func OfUnknown(t *types.Type, why *Unknown) Value { return Value{Type: t, ref: why} }

// Unknown says why v is unknown, or returns nil. A known struct may have unknown fields.
func (v Value) Unknown() *Unknown {
	why, _ := v.ref.(*Unknown)
	return why
}

// AnyUnknown is Unknown for v or, failing that, for any field of a struct.
func (v Value) AnyUnknown() *Unknown {
	switch ref := v.ref.(type) {
	case *Unknown:
		return ref
	case *structure:
		for _, field := range ref.fields {
			if why := field.AnyUnknown(); why != nil {
				return why
			}
		}
	}
	return nil
}

// IsNull reports whether v is known to be null.
func (v Value) IsNull() bool {
	_, is := v.ref.(null)
	return is
}

// Bool returns the truth of a bool.
func (v Value) Bool() bool { return v.bits != 0 }

// Int returns an integer, char or enum.
func (v Value) Int() int64 { return int64(v.bits) }

// Uint returns a ulong.
func (v Value) Uint() uint64 { return v.bits }

// Float returns any number in 64 bits.
func (v Value) Float() float64 {
	switch kindOf(v.Type) {
	case types.Float, types.Double, types.Decimal:
		return math.Float64frombits(v.bits)
	case types.ULong:
		return float64(v.bits)
	default:
		return float64(int64(v.bits))
	}
}

// Text returns a string's text, or "" for any other value.
func (v Value) Text() string {
	s, _ := v.ref.(text)
	return string(s)
}

// Field returns the field of a struct in the given slot. Of an unknown it is unknown.
func (v Value) Field(slot int) Value {
	if s, ok := v.ref.(*structure); ok {
		return s.fields[slot].with(v.trace)
	}
	if v.Unknown() != nil && slot < len(v.Type.InstanceFields()) {
		v.Type = v.Type.InstanceFields()[slot].Type
	}
	return v
}

// Object returns what a reference points at, or nil.
func (v Value) Object() *Object {
	o, _ := v.ref.(*Object)
	return o
}

// TypeValue returns the type that a System.Type stands for, or nil.
func (v Value) TypeValue() *types.Type {
	t, _ := v.ref.(typeValue)
	return t.Type
}

func (v Value) assigned() bool { return v.Type != nil }

func (v Value) isString() bool {
	_, is := v.ref.(text)
	return is
}

// withField returns a struct with one field replaced.
func (v Value) withField(slot int, field Value) Value {
	fields := make([]Value, len(v.Type.InstanceFields()))
	for i := range fields {
		fields[i] = v.Field(i)
	}
	fields[slot] = field
	return OfStruct(v.Type, fields)
}

// kindOf returns the kind that t's values compute as: an enum's is its underlying type's.
func kindOf(t *types.Type) types.Kind {
	switch {
	case t == nil:
		return types.Void
	case t.Kind == types.Enum:
		return t.Underlying().Kind
	default:
		return t.Kind
	}
}

// wrap cuts bits to an integer kind's width, and extends them to 64 again.
func wrap(kind types.Kind, bits uint64) uint64 {
	switch kind {
	case types.SByte:
		return uint64(int8(bits))
	case types.Byte:
		return uint64(uint8(bits))
	case types.Short:
		return uint64(int16(bits))
	case types.UShort, types.Char:
		return uint64(uint16(bits))
	case types.Int:
		return uint64(int32(bits))
	case types.UInt:
		return uint64(uint32(bits))
	default:
		return bits
	}
}
