package maths

import "math"

// Quaternion is a rotation: x, y, z, w.
type Quaternion[F Float] [4]F

// Quat is a Quaternion in 64 bits.
type Quat = Quaternion[float64]

// Identity returns the rotation that turns nothing.
func Identity() Quat { return Quat{3: 1} }

// AngleAxis returns the turn about an axis, as Quaternion.AngleAxis does.
func AngleAxis(degrees float64, axis Vec3) Quat {
	length := axis.Length()
	if length == 0 {
		return Identity()
	}
	sin, cos := SinCos(Radians(degrees) / 2)
	axis = axis.Times(sin / length)
	return Quat{axis[0], axis[1], axis[2], cos}
}

// Euler returns the turn about z, then x, then y, as Quaternion.Euler does.
func Euler(degrees Vec3) Quat {
	return AngleAxis(degrees[1], Vec3{1: 1}).Mul(AngleAxis(degrees[0], Vec3{0: 1})).Mul(AngleAxis(degrees[2], Vec3{2: 1}))
}

// Normalized returns q at unit length. All zeros, which is what a script's
// unset quaternion holds, become the identity.
func (q Quaternion[F]) Normalized() Quaternion[F] {
	length := F(math.Sqrt(float64(q.Dot(q))))
	if length == 0 {
		return Quaternion[F]{3: 1}
	}
	return Quaternion[F]{q[0] / length, q[1] / length, q[2] / length, q[3] / length}
}

// Dot returns the dot product of q and p.
func (q Quaternion[F]) Dot(p Quaternion[F]) F { return Sum(q[0]*p[0], q[1]*p[1], q[2]*p[2], q[3]*p[3]) }

// Inverse returns the opposite of the unit rotation q.
func (q Quaternion[F]) Inverse() Quaternion[F] { return Quaternion[F]{-q[0], -q[1], -q[2], q[3]} }

// Mul returns the rotation p followed by q.
func (q Quaternion[F]) Mul(p Quaternion[F]) Quaternion[F] {
	return Quaternion[F]{
		Sum(q[3]*p[0], q[0]*p[3], q[1]*p[2], -q[2]*p[1]),
		Sum(q[3]*p[1], q[1]*p[3], q[2]*p[0], -q[0]*p[2]),
		Sum(q[3]*p[2], q[2]*p[3], q[0]*p[1], -q[1]*p[0]),
		Sum(q[3]*p[3], -q[0]*p[0], -q[1]*p[1], -q[2]*p[2]),
	}
}

// Rotate returns v turned by q, which need not be of unit length.
func (q Quaternion[F]) Rotate(v Vector[F]) Vector[F] { return q.Normalized().Apply(v) }

// Apply is Rotate as C# has it, which takes q to be of unit length.
func (q Quaternion[F]) Apply(v Vector[F]) Vector[F] {
	rows := q.matrix()
	return Vector[F]{rows[0].Dot(v), rows[1].Dot(v), rows[2].Dot(v)}
}

func (q Quaternion[F]) matrix() [3]Vector[F] {
	x, y, z, w := q[0], q[1], q[2], q[3]
	return [3]Vector[F]{
		{Sum(1, -2*Sum(y*y, z*z)), 2 * Sum(x*y, -z*w), 2 * Sum(x*z, y*w)},
		{2 * Sum(x*y, z*w), Sum(1, -2*Sum(x*x, z*z)), 2 * Sum(y*z, -x*w)},
		{2 * Sum(x*z, -y*w), 2 * Sum(y*z, x*w), Sum(1, -2*Sum(x*x, y*y))},
	}
}

// EulerAngles returns the degrees, from -180 to 180, that Euler turns into q.
func (q Quaternion[F]) EulerAngles() Vec3 {
	m := Quat{float64(q[0]), float64(q[1]), float64(q[2]), float64(q[3])}.Normalized().matrix()
	level := math.Hypot(m[1][0], m[1][1])
	x := Degrees(math.Atan2(-m[1][2], level))
	if level < 1e-9 { // looking straight up or down, where y and z turn alike
		return Vec3{x, Degrees(math.Atan2(-m[2][0], m[0][0])), 0}
	}
	return Vec3{x, Degrees(math.Atan2(m[0][2], m[2][2])), Degrees(math.Atan2(m[1][0], m[1][1]))}
}

// Mirrored returns q as it looks through a parent whose scale has these signs.
func (q Quaternion[F]) Mirrored(scale Vector[F]) Quaternion[F] {
	x, y, z := sign(scale[0]), sign(scale[1]), sign(scale[2])
	return Quaternion[F]{q[0] * y * z, q[1] * x * z, q[2] * x * y, q[3]}
}

func sign[F Float](f F) F {
	if f < 0 {
		return -1
	}
	return 1
}
