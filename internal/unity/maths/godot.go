package maths

import "math"

// Mirror turns Unity's left-handed space into Godot's right-handed one by
// negating one axis.
type Mirror Vec3

// KeepForward negates z, so that Unity's forward is Godot's.
func KeepForward() Mirror { return Mirror{1, 1, -1} }

// MatchModels negates x, so that things face +z as imported models do.
func MatchModels() Mirror { return Mirror{-1, 1, 1} }

// Vector converts a position or direction.
func (m Mirror) Vector(v Vec3) Vec3 { return v.Scaled(Vec3(m)) }

// Rotation converts a rotation.
func (m Mirror) Rotation(q Quat) Quat { return q.Normalized().Mirrored(Vec3(m)) }

// Angle2D returns q's turn about z as a Node2D's rotation: clockwise radians,
// above -π and up to π.
func Angle2D(q Quat) float64 {
	angle := math.Remainder(-2*math.Atan2(q[2], q[3]), 2*math.Pi)
	if angle == -math.Pi {
		return math.Pi
	}
	return angle
}
