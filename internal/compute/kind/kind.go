// Package kind names the sorts of value that formulas compute and columns hold.
package kind

// Kind says what a value is. Unlike value.Kind, which says how data is stored,
// it tells vectors and curves from other structs.
type Kind uint8

// The kinds of value.
const (
	None Kind = iota
	Unknown
	Bool
	Int
	Float
	String
	Enum
	Vec2
	Vec3
	Quat // also a Vector4, which is stored alike
	Color
	Curve // an AnimationCurve
	Ref   // an object, or a reference to one
	List
	Struct
)

// String returns the name that recipes use for k.
func (k Kind) String() string {
	return [...]string{
		"none", "unknown", "bool", "int", "float", "string", "enum",
		"vec2", "vec3", "quat", "color", "curve", "ref", "list", "struct",
	}[k]
}

// Axes returns a letter for each component of a vector kind, or "" for any other.
func (k Kind) Axes() string {
	switch k {
	case Vec2:
		return "xy"
	case Vec3:
		return "xyz"
	case Quat:
		return "xyzw"
	case Color:
		return "rgba"
	default:
		return ""
	}
}
