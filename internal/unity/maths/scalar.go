package maths

import "math"

// Clamp01 limits x to the range from 0 to 1.
func Clamp01(x float64) float64 { return min(max(x, 0), 1) }

// InverseLerp says how far x is from one number (0) to another (1).
func InverseLerp(from, to, x float64) float64 {
	if from == to {
		return 0
	}
	return Clamp01((x - from) / (to - from))
}

// Approximately reports whether x and y differ by less than one part in a million.
func Approximately(x, y float64) bool {
	return x == y || math.Abs(x-y) < 1e-6*max(math.Abs(x), math.Abs(y))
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
