// Package maths is Unity's vector, quaternion and transform arithmetic in 64
// bits, and the conversion of its axes to Godot's.
package maths

import "math"

// residue is the share of a computation's magnitude below which a result is
// rounding error. It is far finer than a 32-bit float can store.
const residue = 1e-13

// Vec3 is a point or direction: x, y, z.
type Vec3 [3]float64

// Add returns v + w.
func (v Vec3) Add(w Vec3) Vec3 { return Vec3{Sum(v[0], w[0]), Sum(v[1], w[1]), Sum(v[2], w[2])} }

// Times returns v multiplied by k.
func (v Vec3) Times(k float64) Vec3 { return v.Scaled(Vec3{k, k, k}) }

// Scaled returns the product of v and w, component by component.
func (v Vec3) Scaled(w Vec3) Vec3 { return Vec3{v[0] * w[0], v[1] * w[1], v[2] * w[2]} }

// Dot returns the dot product of v and w.
func (v Vec3) Dot(w Vec3) float64 { return Sum(v[0]*w[0], v[1]*w[1], v[2]*w[2]) }

// Cross returns the cross product of v and w.
func (v Vec3) Cross(w Vec3) Vec3 {
	return Vec3{Sum(v[1]*w[2], -v[2]*w[1]), Sum(v[2]*w[0], -v[0]*w[2]), Sum(v[0]*w[1], -v[1]*w[0])}
}

// Length returns the magnitude of v.
func (v Vec3) Length() float64 { return math.Hypot(math.Hypot(v[0], v[1]), v[2]) }

// Sum adds terms, and gives exactly 0 where they cancel but for rounding error.
// Passing products through it also keeps compilers from fusing a multiplication
// with an addition, which would change results from one processor to another.
func Sum(terms ...float64) float64 {
	var sum, largest float64
	for _, term := range terms {
		sum += float64(term)
		largest = max(largest, math.Abs(term))
	}
	if math.Abs(sum) < residue*largest {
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
func (v Vec3) Normalized() Vec3 {
	if length := v.Length(); length > 0 {
		return Vec3{v[0] / length, v[1] / length, v[2] / length}
	}
	return v
}

// Angle returns the degrees between v and w.
func (v Vec3) Angle(w Vec3) float64 {
	return Degrees(math.Atan2(v.Cross(w).Length(), v.Dot(w)))
}
