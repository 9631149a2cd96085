// Package maths is Unity's vector, quaternion and transform arithmetic, and the
// conversion of its axes to Godot's. What Unity does in C# is generic, so that the
// game's code rounds to 32 bits at each step while formulas keep 64. What it does
// in native code, whose steps are not published, is in 64 bits for both.
package maths

import "math"

// residue is the share of a computation's magnitude below which a result is
// rounding error. It is far finer than a 32-bit float can store.
const residue = 1e-13

// Vector is a point or direction: x, y, z.
type Vector[F Float] [3]F

// Vec3 is a Vector in 64 bits.
type Vec3 = Vector[float64]

// Add returns v + w.
func (v Vector[F]) Add(w Vector[F]) Vector[F] {
	return Vector[F]{Sum(v[0], w[0]), Sum(v[1], w[1]), Sum(v[2], w[2])}
}

// Times returns v multiplied by k.
func (v Vector[F]) Times(k F) Vector[F] { return v.Scaled(Vector[F]{k, k, k}) }

// Scaled returns the product of v and w, component by component.
func (v Vector[F]) Scaled(w Vector[F]) Vector[F] {
	return Vector[F]{v[0] * w[0], v[1] * w[1], v[2] * w[2]}
}

// Dot returns the dot product of v and w.
func (v Vector[F]) Dot(w Vector[F]) F { return Sum(v[0]*w[0], v[1]*w[1], v[2]*w[2]) }

// Cross returns the cross product of v and w.
func (v Vector[F]) Cross(w Vector[F]) Vector[F] {
	return Vector[F]{Sum(v[1]*w[2], -v[2]*w[1]), Sum(v[2]*w[0], -v[0]*w[2]), Sum(v[0]*w[1], -v[1]*w[0])}
}

// Length returns the magnitude of v.
func (v Vector[F]) Length() F { return F(math.Sqrt(float64(v.Dot(v)))) }

// Sum adds terms, and in 64 bits gives exactly 0 where they cancel but for rounding error.
// Passing products through it also keeps compilers from fusing a multiplication
// with an addition, which would change results from one processor to another.
func Sum[F Float](terms ...F) F {
	var sum, largest F
	for _, term := range terms {
		sum += F(term) //nolint:unconvert // the conversion rounds, and so forbids a fused multiply-add
		largest = max(largest, abs(term))
	}
	if _, wide := any(sum).(float64); wide && abs(sum) < residue*largest {
		return 0
	}
	return sum
}

// SinCos returns the sine and cosine of an angle in radians, with exact zeros
// at the quarter turns.
func SinCos(radians float64) (sin, cos float64) {
	sin, cos = math.Sincos(radians)
	tolerance := min(1e-15*math.Abs(radians), 1e-9)
	switch {
	case math.Abs(sin) < tolerance:
		sin = 0
	case math.Abs(cos) < tolerance:
		cos = 0
	}
	return sin, cos
}

// Radians converts degrees.
func Radians(degrees float64) float64 { return degrees / 180 * math.Pi }

// Degrees converts radians.
func Degrees(radians float64) float64 { return radians / math.Pi * 180 }

// Normalized returns v at unit length. A zero vector stays zero, as in Unity.
func (v Vector[F]) Normalized() Vector[F] {
	if length := v.Length(); length > 0 {
		return Vector[F]{v[0] / length, v[1] / length, v[2] / length}
	}
	return v
}

// Angle returns the degrees between v and w.
func (v Vector[F]) Angle(w Vector[F]) F {
	return F(Degrees(math.Atan2(float64(v.Cross(w).Length()), float64(v.Dot(w)))))
}
