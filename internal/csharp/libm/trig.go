package libm

import "math"

// MaxAngle is the largest angle for which Sin, Cos and Tan are correctly rounded.
const MaxAngle = 1 << 40

// sinCos takes away whole quarter turns, with pi/2 in three doubles, and sums the series.
func sinCos(x float64) (sin, cos wide) {
	const terms = 14
	quarters := math.Round(x / (math.Pi / 2))
	r := exact(x)
	for _, part := range [...]float64{math.Pi / 2, 6.123233995736766e-17, -1.4973849048591698e-33} {
		r = r.sub(product(quarters, part))
	}
	sin = exact(1)
	for n, square := terms, r.mul(r); n > 0; n-- {
		sin = exact(1).sub(sin.mul(square).div(exact(float64(2 * n * (2*n + 1)))))
	}
	sin = sin.mul(r)
	cos = exact(1).sub(sin.mul(sin)).sqrt()
	for range int64(quarters) & 3 {
		sin, cos = cos, sin.neg()
	}
	return sin, cos
}

func reducible(x float64) bool { return math.Abs(x) >= tiny && math.Abs(x) <= MaxAngle }

// Sin is the sine.
func Sin(x float64) float64 {
	if !reducible(x) {
		return math.Sin(x)
	}
	sin, _ := sinCos(x)
	return sin.hi
}

// Cos is the cosine.
func Cos(x float64) float64 {
	if !reducible(x) {
		return math.Cos(x)
	}
	_, cos := sinCos(x)
	return cos.hi
}

// Tan is the tangent.
func Tan(x float64) float64 {
	if !reducible(x) {
		return math.Tan(x)
	}
	sin, cos := sinCos(x)
	return sin.div(cos).hi
}

// angle corrects Go's estimate by the tangent of what is left after turning back by it.
func angle(y, x wide) float64 {
	estimate := math.Atan2(y.hi, x.hi)
	if !ordinary(y.hi) || !ordinary(x.hi) || math.Abs(estimate) < 0x1p-500 {
		return estimate
	}
	_, twos := math.Frexp(max(math.Abs(x.hi), math.Abs(y.hi)))
	x, y = x.scale(-twos), y.scale(-twos)
	sin, cos := sinCos(estimate)
	return estimate + y.mul(cos).sub(x.mul(sin)).hi/x.mul(cos).add(y.mul(sin)).hi
}

// Atan2 is the angle of the point (x, y).
func Atan2(y, x float64) float64 { return angle(exact(y), exact(x)) }

// Atan is the inverse tangent.
func Atan(x float64) float64 { return Atan2(x, 1) }

// Asin is the inverse sine.
func Asin(x float64) float64 { return angle(exact(x), otherLeg(x)) }

// Acos is the inverse cosine.
func Acos(x float64) float64 { return angle(otherLeg(x), exact(x)) }

func otherLeg(x float64) wide { return exact(1).sub(product(x, x)).sqrt() }
