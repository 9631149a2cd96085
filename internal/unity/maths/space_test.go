package maths_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/unity2data/unity2data/internal/unity/maths"
)

// matrix is a plain 4x4 matrix, built without the package's own arithmetic.
type matrix [4][4]float64

func (a matrix) times(b matrix) (c matrix) {
	for i := range 4 {
		for j := range 4 {
			for k := range 4 {
				c[i][j] += a[i][k] * b[k][j]
			}
		}
	}
	return c
}

func diagonal(v maths.Vec3) matrix { return matrix{{0: v[0]}, {1: v[1]}, {2: v[2]}, {3: 1}} }

func turn(axis int, degrees float64) matrix {
	m := diagonal(maths.Vec3{1, 1, 1})
	i, j := (axis+1)%3, (axis+2)%3
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	m[i][i], m[i][j], m[j][i], m[j][j] = cos, -sin, sin, cos
	return m
}

func vector(t *rapid.T, label string, limit float64) (v maths.Vec3) {
	for i := range v {
		v[i] = rapid.Float64Range(-limit, limit).Draw(t, label)
	}
	return v
}

// drawChain returns a chain, its matrix, and the matrix of its rotations alone.
func drawChain(t *rapid.T, mirrors bool) (chain maths.Chain, full, turns matrix) {
	full = diagonal(maths.Vec3{1, 1, 1})
	turns = full
	for range rapid.IntRange(0, 5).Draw(t, "depth") {
		position, angles, scale := vector(t, "position", 10), vector(t, "angle", 360), vector(t, "scale", 3)
		if !mirrors {
			scale = maths.Vec3{math.Abs(scale[0]), math.Abs(scale[1]), math.Abs(scale[2])}
		}
		rotation := turn(1, angles[1]).times(turn(0, angles[0])).times(turn(2, angles[2]))
		local := rotation.times(diagonal(scale))
		local[0][3], local[1][3], local[2][3] = position[0], position[1], position[2]
		full, turns = local.times(full), rotation.times(turns)

		q, stretch := maths.Euler(angles), rapid.Float64Range(0.5, 2).Draw(t, "quaternion length")
		q = maths.Quat{q[0] * stretch, q[1] * stretch, q[2] * stretch, q[3] * stretch}
		chain = append(chain, maths.Transform{Position: position, Rotation: q, Scale: scale})
	}
	return chain, full, turns
}

func column(m matrix, j int) maths.Vec3 { return maths.Vec3{m[0][j], m[1][j], m[2][j]} }

func near(t *rapid.T, what string, got, want maths.Vec3) {
	for i := range got {
		if !(math.Abs(got[i]-want[i]) < 1e-7) {
			t.Fatalf("%s is %v, want %v", what, got, want)
		}
	}
}

func TestPositionMatchesMatrices(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		chain, full, _ := drawChain(t, true)
		near(t, "position", chain.Position(), column(full, 3))
	})
}

func TestRotationAndScaleMatchMatrices(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		chain, full, turns := drawChain(t, false)
		var scale maths.Vec3
		for i := range 3 {
			var axis maths.Vec3
			axis[i] = 1
			near(t, "turned axis", chain.Rotation().Rotate(axis), column(turns, i))
			for k := range 3 {
				scale[i] += turns[k][i] * full[k][i]
			}
		}
		near(t, "scale", chain.Scale(), scale)
	})
}

func TestMirroredParentKeepsScaleWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		chain := maths.Chain{
			{Rotation: maths.Euler(vector(t, "angle", 360)), Scale: maths.Vec3{1, 2, 3}},
			{Rotation: maths.Euler(vector(t, "angle", 360)), Scale: maths.Vec3{-2, 2, 2}},
		}
		near(t, "scale", chain.Scale(), maths.Vec3{-2, 4, 6})
	})
}

func TestConvertingEachTransformConvertsTheResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		chain, _, _ := drawChain(t, true)
		for _, mirror := range []maths.Mirror{maths.KeepForward(), maths.MatchModels()} {
			var converted maths.Chain
			for _, link := range chain {
				converted = append(converted, maths.Transform{Position: mirror.Vector(link.Position), Rotation: mirror.Rotation(link.Rotation), Scale: link.Scale})
			}
			near(t, "position", converted.Position(), mirror.Vector(chain.Position()))
		}
	})
}

func TestEulerAnglesRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		angles, v := vector(t, "angle", 360), vector(t, "point", 1)
		if rapid.Bool().Draw(t, "upright") {
			angles[0] = math.Copysign(90, angles[0])
		}
		q := maths.Euler(angles)
		near(t, "point", maths.Euler(q.EulerAngles()).Rotate(v), q.Rotate(v))
	})
}

func TestQuarterTurnLeavesNoResidue(t *testing.T) {
	got := maths.Quat{0, 0, 0.7071068, 0.7071068}.Rotate(maths.Vec3{2, 0, 0})
	if got[0] != 0 || float32(got[1]) != 2 || got[2] != 0 {
		t.Errorf("got %v, want [0 2 0]", got)
	}
}
