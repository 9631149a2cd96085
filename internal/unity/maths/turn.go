package maths

import "math"

// parallel is the sine below which two directions count as being in line.
const parallel = 1e-7

// FromTo returns the least turn from one direction to another. It reports false
// for opposite directions, where any axis would do and Unity's choice is not published.
func FromTo(from, to Vec3) (Quat, bool) {
	from, to = from.Normalized(), to.Normalized()
	axis := from.Cross(to)
	if axis.Length() < parallel && from.Dot(to) < 0 {
		return Identity(), false
	}
	return AngleAxis(from.Angle(to), axis), true
}

// Look returns the turn that points z along forward, with y as near to up as it
// can be. It reports false where FromTo does.
func Look(forward, up Vec3) (Quat, bool) {
	forward = forward.Normalized()
	right := up.Normalized().Cross(forward)
	if right.Length() < parallel {
		return FromTo(Vec3{2: 1}, forward)
	}
	yaw, pitch := math.Atan2(forward[0], forward[2]), math.Atan2(-forward[1], math.Hypot(forward[0], forward[2]))
	level := Euler(Vec3{Degrees(pitch), Degrees(yaw), 0})
	rolled := level.Inverse().Rotate(right)
	return level.Mul(AngleAxis(Degrees(math.Atan2(rolled[1], rolled[0])), Vec3{2: 1})), true
}

// Slerp returns the rotation t of the way from one to another, by the shorter way round.
func Slerp(from, to Quat, t float64) Quat {
	turn := from.Normalized().Inverse().Mul(to.Normalized())
	axis := Vec3(turn[:3]).Times(sign(turn[3]))
	return from.Normalized().Mul(AngleAxis(t*Degrees(2*math.Atan2(axis.Length(), math.Abs(turn[3]))), axis))
}
