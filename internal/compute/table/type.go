package table

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
)

// Type is the type of a column. Its Kind is None where no type is stated and no
// value shows one, and is never Unknown or Struct.
type Type struct {
	Kind kind.Kind
	Enum *value.Type // of an Enum
	Elem *Type       // of a List
}

// plainKinds are those whose type needs no more than a name.
func plainKinds() []kind.Kind {
	return []kind.Kind{kind.Bool, kind.Int, kind.Float, kind.String, kind.Vec2, kind.Vec3, kind.Quat, kind.Color, kind.Curve, kind.Ref}
}

// TypeNames returns the names that TypeNamed accepts.
func TypeNames() []string {
	var names []string
	for _, k := range plainKinds() {
		names = append(names, k.String())
	}
	return names
}

// TypeNamed returns the type with one of the TypeNames, or else an untyped one.
func TypeNamed(name string) (Type, bool) {
	i := slices.Index(TypeNames(), name)
	if i < 0 {
		return Type{}, false
	}
	return Type{Kind: plainKinds()[i]}, true
}

// ListOf returns the type of a list of elem.
func ListOf(elem Type) Type { return Type{Kind: kind.List, Elem: &elem} }

// String returns t as a recipe writes it: "float", "Rarity", "vec2[]".
func (t Type) String() string {
	switch t.Kind {
	case kind.Enum:
		return t.Enum.Enum.Name
	case kind.List:
		return t.Elem.String() + "[]"
	case kind.None:
		return "null"
	default:
		return t.Kind.String()
	}
}

// Axes names the components of a vector, quaternion or colour. It is nil for
// any other type.
func (t Type) Axes() []string {
	if axes := t.Kind.Axes(); axes != "" {
		return strings.Split(axes, "")
	}
	return nil
}

// Numeric reports whether t is made of numbers, so that bounds mean something.
func (t Type) Numeric() bool {
	if t.Kind == kind.List {
		return t.Elem.Numeric()
	}
	return t.Kind == kind.Int || t.Kind == kind.Float || t.Axes() != nil
}

// Unify returns the type that holds values of both a and b, if there is one.
func Unify(a, b Type) (Type, bool) {
	switch {
	case a.Kind == kind.None, a.Kind == kind.Int && b.Kind == kind.Float:
		return b, true
	case b.Kind == kind.None, a.Kind == kind.Float && b.Kind == kind.Int:
		return a, true
	case a.Kind != b.Kind:
		return a, false
	case a.Kind == kind.List:
		elem, ok := Unify(*a.Elem, *b.Elem)
		return ListOf(elem), ok
	default:
		return a, a.Kind != kind.Enum || a.Enum.Enum.FullName == b.Enum.Enum.FullName
	}
}
