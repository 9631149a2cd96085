package formula

// Kind says what a Value holds.
type Kind uint8

// The kinds of value.
const (
	KindNone Kind = iota
	KindUnknown
	KindBool
	KindInt
	KindFloat
	KindString
	KindEnum
	KindVec2
	KindVec3
	KindQuat // also a Vector4, which is stored alike
	KindColor
	KindCurve // an AnimationCurve
	KindRef   // an object, or a reference to one
	KindList
	KindStruct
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
	case KindVec2:
		return "xy"
	case KindVec3:
		return "xyz"
	case KindQuat:
		return "xyzw"
	case KindColor:
		return "rgba"
	default:
		return ""
	}
}
