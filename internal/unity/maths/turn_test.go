package maths_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/unity2data/unity2data/internal/unity/maths"
)

func apart(a, b maths.Vec3) bool { return a.Add(b.Times(-1)).Length() > 1e-6 }

func TestLookAndFromToPointTheRightWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := vector(t, "a", 9).Normalized(), vector(t, "b", 9).Normalized()
		if a.Cross(b).Length() < 1e-3 {
			return
		}
		if turn, ok := maths.FromTo(a, b); !ok || apart(turn.Rotate(a), b) {
			t.Errorf("FromTo(%v, %v) turns it to %v", a, b, turn.Rotate(a))
		}
		look, ok := maths.Look(a, b)
		if !ok || apart(look.Rotate(maths.Vec3{2: 1}), a) || apart(look.Rotate(maths.Vec3{0: 1}), b.Cross(a).Normalized()) {
			t.Errorf("Look(%v, %v) = %v", a, b, look)
		}
	})
	if _, ok := maths.FromTo(maths.Vec3{1}, maths.Vec3{-2}); ok {
		t.Error("a half turn has no one axis")
	}
}

func TestSlerpTakesTheShorterWay(t *testing.T) {
	got := maths.Slerp(maths.Euler(maths.Vec3{2: 10}), maths.Euler(maths.Vec3{2: 330}), 0.75).EulerAngles()
	if apart(got, maths.Vec3{2: -20}) {
		t.Errorf("got %v", got)
	}
}

func TestEachWidthRoundsAtEveryStep(t *testing.T) {
	if got := maths.Lerp[float32](1e8, 1, 1); got != 0 {
		t.Errorf("in 32 bits 1 - 1e8 loses the 1, but got %v", got)
	}
	if got := maths.Lerp[float64](1e8, 1, 1); got != 1 {
		t.Errorf("in 64 bits got %v", got)
	}
	if got := maths.Sum[float32](1, -1, 1e-20); got != 1e-20 {
		t.Errorf("C# keeps a residue, but got %v", got)
	}
	for _, c := range [][3]float64{{-1, 3, 2}, {7, 3, 1}, {3, 3, 0}} {
		if got := maths.Repeat(c[0], c[1]); got != c[2] {
			t.Errorf("Repeat(%v, %v) = %v", c[0], c[1], got)
		}
	}
	if inf := math.Inf(1); maths.Approximately(inf, inf) || !maths.Approximately[float32](0, 0) {
		t.Error("Mathf.Approximately holds for zeros and not for infinities")
	}
}
