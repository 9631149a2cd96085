// Package value holds typed data, the types that describe it, and where each
// piece came from. What cannot be known is a value too, and carries its reason.
package value

import "math"

// Kind says what a Value holds or a Type describes.
type Kind uint8

// The kinds of value.
const (
	None    Kind = iota // a stored null
	Unknown             // cannot be known; for a Type, one whose source is absent
	Bool
	Int
	Uint   // only for integers above math.MaxInt64
	Float  // held in 64 bits, rounded to 32 on output
	Double // held and written in 64 bits
	String
	Enum
	List
	Struct
	Ref   // a reference to a Unity object
	Cycle // stands for a SerializeReference object that encloses it or, in a large graph, is written elsewhere
	// Link is a SerializeReference id that has not been inlined yet. It never
	// leaves the project package.
	Link
	// Rendered is a value of which only its JSON is left. It is only on its way to an export.
	Rendered
)

var kindNames = [...]string{
	None: "none", Unknown: "unknown", Bool: "bool", Int: "int", Uint: "int", Float: "float", Double: "float",
	String: "string", Enum: "enum", List: "list", Struct: "struct", Ref: "ref", Cycle: "cycle", Link: "link", Rendered: "rendered",
}

func (k Kind) String() string { return kindNames[k] }

// Value is one datum with its origin. The zero Value is none.
type Value struct {
	kind    Kind
	via     Via
	line    int32
	file    *string
	typ     *Type
	bits    uint64
	text    string
	members []Member
	target  *Target
	lazy    *lazyList
}

// Member is a field of a struct.
type Member struct {
	Name  string
	Value Value
}

// Target is the object that a reference points at.
type Target struct {
	Path string // empty when the reference dangles or is built in
	GUID string
	ID   int64
	Node string // the GameObject's path, where known
	Name string // the name of an object with no GameObject, where known
	// Missing is set for a prefab or .asset whose .meta is there without it, and says so.
	Missing string
}

// OfBool returns a bool.
func OfBool(b bool) Value {
	if b {
		return Value{kind: Bool, bits: 1}
	}
	return Value{kind: Bool}
}

// OfInt returns an integer.
func OfInt(n int64) Value { return Value{kind: Int, bits: uint64(n)} }

// OfUint returns an integer, of kind Uint only when Int cannot hold it.
func OfUint(n uint64) Value {
	if n > math.MaxInt64 {
		return Value{kind: Uint, bits: n}
	}
	return Value{kind: Int, bits: n}
}

// OfFloat returns a C# float. Pass the 64-bit reading of its decimal text, so
// that formulas round only once.
func OfFloat(f float64) Value { return Value{kind: Float, bits: math.Float64bits(f)} }

// OfDouble returns a C# double.
func OfDouble(f float64) Value { return Value{kind: Double, bits: math.Float64bits(f)} }

// OfString returns text.
func OfString(s string) Value { return Value{kind: String, text: s} }

// OfEnum returns the number n of the enum type t.
func OfEnum(t *Type, n int64) Value { return Value{kind: Enum, typ: t, bits: uint64(n)} }

// OfRef returns a reference to target.
func OfRef(target *Target) Value { return Value{kind: Ref, target: target} }

// OfCycle returns the marker for a SerializeReference object, found
// at the given field path.
func OfCycle(path string) Value { return Value{kind: Cycle, text: path} }

// OfLink returns a SerializeReference id that is yet to be inlined.
func OfLink(id int64) Value { return Value{kind: Link, bits: uint64(id)} }

// OfRendered returns what stands for the JSON of a struct that holds no reference or unknown.
func OfRendered(json string) Value { return Value{kind: Rendered, text: json} }

// Kind says what v holds.
func (v Value) Kind() Kind { return v.kind }

// Type returns the C# type of an enum, list, struct or reference, or nil where
// none is known. For a SerializeReference object it is the real class.
func (v Value) Type() *Type { return v.typ }

// WithType returns v marked as being of type t.
func (v Value) WithType(t *Type) Value {
	v.typ = t
	return v
}

// Bool returns the truth of a Bool.
func (v Value) Bool() bool { return v.bits != 0 }

// Int returns the number of an Int, Enum or Link, or the bits of a Uint.
func (v Value) Int() int64 { return int64(v.bits) }

// Uint returns the number of a Uint.
func (v Value) Uint() uint64 { return v.bits }

// IsNumber reports whether v is an integer or a floating-point number.
func (v Value) IsNumber() bool { return v.kind >= Int && v.kind <= Double }

// Float returns any number, or an enum's number, in 64 bits.
func (v Value) Float() float64 {
	switch v.kind {
	case Float, Double:
		return math.Float64frombits(v.bits)
	case Uint:
		return float64(v.bits)
	default:
		return float64(int64(v.bits))
	}
}

// Text returns the text of a String, or the field path that a Cycle stands for.
func (v Value) Text() string { return v.text }

// Target returns what a Ref points at.
func (v Value) Target() *Target { return v.target }
