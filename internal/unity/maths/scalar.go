package maths

import "math"

// Float is a width to compute in: 32 bits for C#, 64 for formulas. Every
// product is converted to it, which keeps processors from fusing it with a sum.
type Float interface{ float32 | float64 }

func abs[F Float](x F) F { return F(math.Abs(float64(x))) }

func clamp[F Float](x, low, high F) F {
	switch {
	case x < low:
		return low
	case x > high:
		return high
	default:
		return x
	}
}

// Clamp01 limits x to the range from 0 to 1.
func Clamp01[F Float](x F) F { return clamp(x, 0, 1) }

// Lerp returns the number that is t of the way from one to another, for any t.
func Lerp[F Float](from, to, t F) F { return from + F((to-from)*t) } //nolint:unconvert // the conversion rounds, and so forbids a fused multiply-add

// InverseLerp says how far x is from one number (0) to another (1).
func InverseLerp[F Float](from, to, x F) F {
	if from == to {
		return 0
	}
	return Clamp01((x - from) / (to - from))
}

// Repeat wraps t into the range from 0 up to length.
func Repeat[F Float](t, length F) F {
	return clamp(t-F(F(math.Floor(float64(t/length)))*length), 0, length) //nolint:unconvert // the conversion rounds, and so forbids a fused multiply-add
}

// Bounce is Mathf.PingPong: it runs from 0 up to length and back as t grows.
func Bounce[F Float](t, length F) F { return length - abs(Repeat(t, F(2*length))-length) } //nolint:unconvert // the conversion rounds, and so forbids a fused multiply-add

// Approximately reports whether two finite numbers differ by less than one part in a million.
func Approximately[F Float](x, y F) bool {
	return abs(y-x) < max(1e-6*max(abs(x), abs(y)), 8*math.SmallestNonzeroFloat32)
}

// Sin is exactly zero at the half turns.
func Sin(radians float64) float64 {
	sin, _ := SinCos(radians)
	return sin
}

// Cos is exactly zero at the odd quarter turns.
func Cos(radians float64) float64 {
	_, cos := SinCos(radians)
	return cos
}
