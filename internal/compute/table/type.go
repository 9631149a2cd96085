package table

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
)

// Kind is the outermost shape of a Type.
type Kind uint8

// The kinds of column.
const (
	Untyped Kind = iota // no type is stated and no value shows one: all are null
	Bool
	Int
	Float
	String
	Vec2
	Vec3
	Quat  // x, y, z, w
	Color // r, g, b, a
	Curve // an AnimationCurve in its stored shape
	Ref
	Enum
	List
)

var kindNames = [...]string{
	Untyped: "null", Bool: "bool", Int: "int", Float: "float", String: "string", Vec2: "vec2", Vec3: "vec3",
	Quat: "quat", Color: "color", Curve: "curve", Ref: "ref", Enum: "enum", List: "list",
}

// Type is the type of a column.
type Type struct {
	Kind Kind
	Enum *value.Type // of an Enum
	Elem *Type       // of a List
}

// TypeNames returns the names of the types that need no more than a name.
func TypeNames() []string { return slices.Clone(kindNames[Bool:Enum]) }

// TypeNamed returns the type with one of the TypeNames, or else an Untyped one.
func TypeNamed(name string) (Type, bool) {
	i := slices.Index(kindNames[Bool:Enum], name)
	if i < 0 {
		return Type{}, false
	}
	return Type{Kind: Bool + Kind(i)}, true
}

// ListOf returns the type of a list of elem.
func ListOf(elem Type) Type { return Type{Kind: List, Elem: &elem} }

// String returns t as a recipe writes it: "float", "Rarity", "vec2[]".
func (t Type) String() string {
	switch t.Kind {
	case Enum:
		return t.Enum.Enum.Name
	case List:
		return t.Elem.String() + "[]"
	default:
		return kindNames[t.Kind]
	}
}

// Axes names the components of a vector, quaternion or colour. It is nil for
// any other type.
func (t Type) Axes() []string {
	switch t.Kind {
	case Vec2:
		return strings.Fields("x y")
	case Vec3:
		return strings.Fields("x y z")
	case Quat:
		return strings.Fields("x y z w")
	case Color:
		return strings.Fields("r g b a")
	default:
		return nil
	}
}

// Numeric reports whether t is made of numbers, so that bounds mean something.
func (t Type) Numeric() bool {
	if t.Kind == List {
		return t.Elem.Numeric()
	}
	return t.Kind == Int || t.Kind == Float || t.Axes() != nil
}

// Unify returns the type that holds values of both a and b, if there is one.
func Unify(a, b Type) (Type, bool) {
	switch {
	case a.Kind == Untyped, a.Kind == Int && b.Kind == Float:
		return b, true
	case b.Kind == Untyped, a.Kind == Float && b.Kind == Int:
		return a, true
	case a.Kind != b.Kind:
		return a, false
	case a.Kind == List:
		elem, ok := Unify(*a.Elem, *b.Elem)
		return ListOf(elem), ok
	default:
		return a, a.Kind != Enum || a.Enum.Enum.FullName == b.Enum.Enum.FullName
	}
}
