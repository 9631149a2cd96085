package literal

import (
	"math"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
)

// Native is one of Godot's own types, as the form of a Unity struct.
type Native struct {
	Type string // as GDScript names it
	// IsResource is set where Append writes the properties of a sub-resource, a
	// line each, and not a literal.
	IsResource bool

	unity  string   // the engine structs that it stands for
	keys   []string // that such a struct stores, apart from serializedVersion
	fits   func(value.Value) bool
	append func(n *Native, dst []byte, v value.Value) []byte
}

// natives is in the order in which a struct with no C# type is tried.
var natives = []*Native{
	numbers("Vector2 float2", "Vector2", "x y", appendFloats),
	numbers("Vector3 float3", "Vector3", "x y z", appendFloats),
	numbers("Vector4 float4", "Vector4", "x y z w", appendFloats),
	numbers("Color", "Color", "r g b a", appendFloats),
	numbers("Rect", "Rect2", "x y width height", appendFloats),
	numbers("Color32", "Color", "rgba", appendColor32),
	numbers("LayerMask", "int", "m_Bits", appendBits),
	numbers("Quaternion", "Quaternion", "x y z w", appendFloats),
	numbers("Vector2Int int2", "Vector2i", "x y", appendInts),
	numbers("Vector3Int int3", "Vector3i", "x y z", appendInts),
	numbers("RectInt", "Rect2i", "x y width height", appendInts),
	// Godot lists a matrix by columns.
	numbers("Matrix4x4", "Projection", "e00 e10 e20 e30 e01 e11 e21 e31 e02 e12 e22 e32 e03 e13 e23 e33", appendFloats),
	{unity: "Bounds", Type: "AABB", fits: pairOfVectors("m_Center", "m_Extent"), append: appendBounds},
	{unity: "BoundsInt", Type: "AABB", fits: pairOfVectors("m_Position", "m_Size"), append: appendBoundsInt},
	{unity: "AnimationCurve", Type: "Curve", IsResource: true, fits: isCurve, append: appendCurve},
	{unity: "Gradient", Type: "Gradient", IsResource: true, fits: isGradient, append: appendGradient},
}

var nativeByUnityName = func() map[string]*Native {
	byName := map[string]*Native{}
	for _, n := range natives {
		for name := range strings.FieldsSeq(n.unity) {
			byName[name] = n
		}
	}
	return byName
}()

func numbers(unity, godot, keys string, write func(*Native, []byte, value.Value) []byte) *Native {
	n := &Native{unity: unity, Type: godot, keys: strings.Fields(keys), append: write}
	n.fits = func(v value.Value) bool {
		// Of a struct with no C# type, only what 32 bits hold exactly may become a vector.
		narrow := v.Type() == nil && len(n.keys) > 1
		return hasOnly(v, len(n.keys)) && hasNumbers(v, narrow, n.keys...)
	}
	return n
}

// NativeOfClass returns the Godot type for an engine struct, or nil.
func NativeOfClass(class *value.Class) *Native {
	if class.Role != value.EngineStruct {
		return nil
	}
	return nativeByUnityName[class.Name]
}

// NativeOf returns the Godot type that holds a struct, or nil. One with no C#
// type is known by its keys. The struct may have unknown parts.
func NativeOf(v value.Value) *Native {
	if v.ManagedClass() != "" {
		return nil
	}
	if t := v.Type(); t != nil && t.Class != nil {
		if n := NativeOfClass(t.Class); n != nil && n.fits(v) {
			return n
		}
		return nil
	}
	for _, n := range natives {
		if n.fits(v) {
			return n
		}
	}
	return nil
}

// Append writes a struct that NativeOf gave n for, and that has no unknown part.
func (n *Native) Append(dst []byte, v value.Value) []byte { return n.append(n, dst, v) }

func hasOnly(v value.Value, keys int) bool {
	return v.Len() == keys || v.Len() == keys+1 && v.Members()[0].Name == "serializedVersion"
}

func hasNumbers(v value.Value, narrow bool, keys ...string) bool {
	for _, key := range keys {
		switch field, _ := v.Field(key); field.Kind() {
		case value.Float, value.Unknown:
		case value.Int, value.Double:
			if narrow && float64(float32(field.Float())) != field.Float() {
				return false
			}
		default:
			return false
		}
	}
	return true
}

func pairOfVectors(first, second string) func(value.Value) bool {
	return func(v value.Value) bool {
		a, _ := v.Field(first)
		b, _ := v.Field(second)
		return hasOnly(v, 2) && hasNumbers(a, false, "x", "y", "z") && hasNumbers(b, false, "x", "y", "z")
	}
}

func number(v value.Value, key string) float64 {
	field, _ := v.Field(key)
	return field.Float()
}

// AppendCall appends a constructor whose arguments are 32-bit floats, such as a Vector2.
func AppendCall(dst []byte, name string, arguments ...float64) []byte {
	dst = append(append(dst, name...), '(')
	for i, f := range arguments {
		if i > 0 {
			dst = append(dst, ", "...)
		}
		dst = AppendFloat(dst, f, 32)
	}
	return append(dst, ')')
}

func appendFloats(n *Native, dst []byte, v value.Value) []byte {
	arguments := make([]float64, 0, 16)
	for _, key := range n.keys {
		arguments = append(arguments, number(v, key))
	}
	return AppendCall(dst, n.Type, arguments...)
}

func appendInts(n *Native, dst []byte, v value.Value) []byte {
	dst = append(append(dst, n.Type...), '(')
	for i, key := range n.keys {
		if i > 0 {
			dst = append(dst, ", "...)
		}
		dst = strconv.AppendInt(dst, int64(number(v, key)), 10)
	}
	return append(dst, ')')
}

func appendBits(_ *Native, dst []byte, v value.Value) []byte {
	return strconv.AppendInt(dst, int64(number(v, "m_Bits")), 10)
}

// color reads a Color, or a Color32, whose low byte is red.
func color(v value.Value) [4]float64 {
	packed, is32 := v.Field("rgba")
	if !is32 {
		return [4]float64{number(v, "r"), number(v, "g"), number(v, "b"), number(v, "a")}
	}
	var channels [4]float64
	for i := range channels {
		channels[i] = float64(int64(packed.Float())>>(8*i)&math.MaxUint8) / math.MaxUint8
	}
	return channels
}

func appendColor32(n *Native, dst []byte, v value.Value) []byte {
	channels := color(v)
	return AppendCall(dst, n.Type, channels[:]...)
}

func vector(v value.Value, key string) (x, y, z float64) {
	field, _ := v.Field(key)
	return number(field, "x"), number(field, "y"), number(field, "z")
}

func appendBounds(n *Native, dst []byte, v value.Value) []byte {
	x, y, z := vector(v, "m_Center")
	dx, dy, dz := vector(v, "m_Extent")
	return AppendCall(dst, n.Type, x-dx, y-dy, z-dz, 2*dx, 2*dy, 2*dz)
}

func appendBoundsInt(n *Native, dst []byte, v value.Value) []byte {
	x, y, z := vector(v, "m_Position")
	dx, dy, dz := vector(v, "m_Size")
	return AppendCall(dst, n.Type, x, y, z, dx, dy, dz)
}
