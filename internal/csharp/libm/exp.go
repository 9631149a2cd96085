// Package libm gives the functions of System.Math, correctly rounded.
//
// .NET leaves them to the platform's C library, and good ones give the nearest double
// almost always. Go's do not: they are often a bit or more off, and differ by processor.
// These work with twice a double's digits, and round once.
package libm

import "math"

func ln2() wide { return wide{math.Ln2, 2.3190468138462996e-17} }

func ln10() wide { return wide{math.Ln10, -2.1707562233822494e-16} }

// ordinary reports whether x is neither zero, infinite nor NaN. Go's answers for those are exact.
func ordinary(x float64) bool { return x != 0 && math.Abs(x) <= math.MaxFloat64 }

// expParts splits e to the x into (1 + fraction) times 2 to the twos.
func expParts(x wide) (fraction wide, twos int) {
	const terms = 21
	k := math.Round(x.hi / math.Ln2)
	r := x.sub(ln2().mul(exact(k)))
	for n := terms; n > 0; n-- {
		fraction = fraction.add(exact(1)).mul(r).div(exact(float64(n)))
	}
	return fraction, int(k)
}

func exp(x wide) float64 {
	if math.Abs(x.hi) > 750 {
		return math.Exp(x.hi)
	}
	fraction, twos := expParts(x)
	return math.Ldexp(fraction.add(exact(1)).hi, twos)
}

// expm1 is e to the x, less 1, for an x that is not large.
func expm1(x float64) wide {
	fraction, twos := expParts(exact(x))
	return fraction.scale(twos).add(sum(math.Ldexp(1, twos), -1))
}

// log takes a positive, finite x.
func log(x float64) wide {
	const terms = 20
	m, twos := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, twos = m*2, twos-1
	}
	s := exact(m - 1).div(sum(m, 1))
	var series wide
	for n, square := terms, s.mul(s); n >= 0; n-- {
		series = series.mul(square).add(exact(2).div(exact(float64(2*n + 1))))
	}
	return series.mul(s).add(ln2().mul(exact(float64(twos))))
}

func logIn(x float64, base wide) float64 {
	if x < 0 || !ordinary(x) {
		return math.Log(x)
	}
	return log(x).div(base).hi
}

// Exp is e to the x.
func Exp(x float64) float64 {
	if !ordinary(x) {
		return math.Exp(x)
	}
	return exp(exact(x))
}

// Log is the natural logarithm.
func Log(x float64) float64 { return logIn(x, exact(1)) }

// Log2 is the binary logarithm.
func Log2(x float64) float64 { return logIn(x, ln2()) }

// Log10 is the decimal logarithm.
func Log10(x float64) float64 { return logIn(x, ln10()) }

// Pow is x to the y.
func Pow(x, y float64) float64 {
	switch {
	case y == 2:
		return x * x
	case !ordinary(x) || !ordinary(y) || math.Abs(y) > 0x1p64 || x < 0 && y != math.Trunc(y):
		return math.Pow(x, y)
	case x < 0 && math.Mod(y, 2) != 0:
		return -Pow(-x, y)
	}
	return exp(log(math.Abs(x)).mul(exact(y)))
}

// Cbrt is the cube root.
func Cbrt(x float64) float64 {
	if !ordinary(x) {
		return x
	}
	return math.Copysign(exp(log(math.Abs(x)).div(exact(3))), x)
}

const (
	// tiny is below where an odd function such as sin or tanh first differs from its argument.
	tiny = 0x1p-30
	// steep is above where e to the -x matters beside e to the x.
	steep = 40
)

// Sinh is the hyperbolic sine.
func Sinh(x float64) float64 {
	switch size := math.Abs(x); {
	case size < tiny || !ordinary(x):
		return x
	case size > steep:
		return math.Copysign(Cosh(x), x)
	}
	return expm1(x).sub(expm1(-x)).hi / 2
}

// Cosh is the hyperbolic cosine.
func Cosh(x float64) float64 {
	switch size := math.Abs(x); {
	case !ordinary(x):
		return math.Cosh(x)
	case size > steep:
		return exp(exact(size).sub(ln2()))
	}
	return expm1(x).add(expm1(-x)).add(exact(2)).hi / 2
}

// Tanh is the hyperbolic tangent.
func Tanh(x float64) float64 {
	switch size := math.Abs(x); {
	case size < tiny || math.IsNaN(x):
		return x
	case size > steep:
		return math.Copysign(1, x)
	}
	e := expm1(2 * x)
	return e.div(e.add(exact(2))).hi
}
