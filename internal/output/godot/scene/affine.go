package scene

import (
	"math"

	"github.com/unity2data/unity2data/internal/unity/maths"
)

// affine is a transform that may shear. A 2D one leaves z alone.
type affine struct {
	axes   [3]maths.Vec3
	origin maths.Vec3
}

func scaling(s maths.Vec3) affine { return affine{axes: [3]maths.Vec3{{s[0]}, {1: s[1]}, {2: s[2]}}} }

func identity() affine { return scaling(maths.Vec3{1, 1, 1}) }

func turning(rotation maths.Quat, origin maths.Vec3) affine {
	a, rotation := identity(), rotation.Normalized()
	for i, axis := range a.axes {
		a.axes[i] = rotation.Rotate(axis)
	}
	a.origin = origin
	return a
}

func (a affine) direction(v maths.Vec3) (out maths.Vec3) {
	for i := range out {
		out[i] = maths.Vec3{a.axes[0][i], a.axes[1][i], a.axes[2][i]}.Dot(v)
	}
	return out
}

func (a affine) point(v maths.Vec3) maths.Vec3 { return a.direction(v).Add(a.origin) }

// times returns b followed by a.
func (a affine) times(b affine) affine {
	return affine{[3]maths.Vec3{a.direction(b.axes[0]), a.direction(b.axes[1]), a.direction(b.axes[2])}, a.point(b.origin)}
}

func (a affine) inverse() affine {
	rows := [3]maths.Vec3{a.axes[1].Cross(a.axes[2]), a.axes[2].Cross(a.axes[0]), a.axes[0].Cross(a.axes[1])}
	determinant := rows[0].Dot(a.axes[0])
	var inverse affine
	for i := range rows {
		inverse.axes[i] = maths.Vec3{rows[0][i], rows[1][i], rows[2][i]}.Times(1 / determinant)
	}
	inverse.origin = inverse.direction(a.origin).Times(-1)
	return inverse
}

// flattened returns what a camera that looks along z sees of a.
func (a affine) flattened() affine {
	a.axes[0][2], a.axes[1][2], a.axes[2], a.origin[2] = 0, 0, maths.Vec3{2: 1}, 0
	return a
}

// isCollapsed reports whether a squeezes some direction to next to nothing.
func (a affine) isCollapsed() bool {
	const mostSqueeze = 2000
	longest := func(a affine) float64 { return max(a.axes[0].Length(), a.axes[1].Length(), a.axes[2].Length()) }
	return max(longest(a), 1)*longest(a.inverse()) > mostSqueeze
}

func (a affine) isFinite() bool {
	return isFinite(a.origin[:]...) && isFinite(a.axes[0][:]...) && isFinite(a.axes[1][:]...) && isFinite(a.axes[2][:]...)
}

// residue is the share of a vector's length that a 32-bit float cannot hold.
const residue = 1e-7

// cleaned zeroes the parts of v that are only left over from rounding.
func cleaned(v maths.Vec3) maths.Vec3 {
	const least = 1e-12
	limit := max(residue*v.Length(), least)
	for i, part := range v {
		if math.Abs(part) < limit {
			v[i] = 0
		}
	}
	return v
}
