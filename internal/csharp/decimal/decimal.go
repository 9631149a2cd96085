// Package decimal is C#'s decimal: an integer of 96 bits, and a scale of 0 to 28 digits after the point.
// The scale is part of the value, so 1.0 and 1.00 are equal but print differently.
package decimal

import (
	"errors"
	"math"
	"math/big"
	"strconv"
	"strings"
)

const (
	maxBits  = 96
	maxScale = 28
)

// The ways to fail.
var (
	ErrOverflow     = errors.New("the number is too large for a decimal")
	ErrDivideByZero = errors.New("division by zero")
	ErrUncertain    = errors.New("runtimes may round the number differently")
)

// Decimal is comparable, and its zero value is 0.
type Decimal struct {
	negative  bool
	magnitude [maxBits / 8]byte
	scale     int
}

func power(n int) *big.Int { return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil) }

func (d Decimal) coefficient() *big.Int {
	n := new(big.Int).SetBytes(d.magnitude[:])
	if d.negative {
		n.Neg(n)
	}
	return n
}

func (d Decimal) exact() *big.Rat { return new(big.Rat).SetFrac(d.coefficient(), power(d.scale)) }

func shifted(x *big.Rat, digits int) *big.Rat {
	return new(big.Rat).Mul(x, new(big.Rat).SetInt(power(digits)))
}

// Rounding is .NET's MidpointRounding.
type Rounding uint8

// The ways to round.
const (
	ToEven Rounding = iota
	AwayFromZero
	ToZero
	Down
	Up
)

func (mode Rounding) whole(x *big.Rat) *big.Int {
	n, rest := new(big.Int).QuoRem(x.Num(), x.Denom(), new(big.Int))
	sign := rest.Sign()
	half := rest.Lsh(rest, 1).CmpAbs(x.Denom())
	if mode == ToEven && (half > 0 || half == 0 && n.Bit(0) == 1) || mode == AwayFromZero && half >= 0 || mode == Down && sign < 0 || mode == Up && sign > 0 {
		n.Add(n, big.NewInt(int64(sign)))
	}
	return n
}

// fit rounds x to that scale, or to the largest below it at which it fits.
func fit(x *big.Rat, scale int, mode Rounding) (Decimal, error) {
	for scale = min(scale, maxScale); scale >= 0; scale-- {
		if n := mode.whole(shifted(x, scale)); n.BitLen() <= maxBits {
			d := Decimal{negative: n.Sign() < 0, scale: scale}
			n.FillBytes(d.magnitude[:])
			return d, nil
		}
	}
	return Decimal{}, ErrOverflow
}

// trimmed is fit at the largest scale, less the zeros that end up beyond leastScale.
func trimmed(x *big.Rat, leastScale int) (Decimal, error) {
	d, err := fit(x, maxScale, ToEven)
	if x.Cmp(d.exact()) != 0 {
		leastScale = 0
	}
	_, fraction, _ := strings.Cut(d.String(), ".")
	return d.Round(max(len(strings.TrimRight(fraction, "0")), leastScale), ToEven), err
}

// Literal reads the digits of a literal, such as 1.50 or 2e3.
func Literal(text string) (Decimal, error) {
	mantissa, written, _ := strings.Cut(text, "e")
	_, fraction, _ := strings.Cut(mantissa, ".")
	exponent, _ := strconv.Atoi(written)
	if len(text) > 100 || exponent > 100 || exponent < -100 {
		return Decimal{}, ErrUncertain
	}
	x, ok := new(big.Rat).SetString(text)
	if !ok {
		return Decimal{}, ErrUncertain
	}
	return fit(x, max(len(fraction)-exponent, 0), ToEven)
}

// OfInt takes an integer of up to 96 bits.
func OfInt(n *big.Int) Decimal {
	d, _ := fit(new(big.Rat).SetInt(n), 0, ToEven)
	return d
}

// OfFloat keeps the 7 significant digits of a number of 32 bits, or the 15 of one of 64.
func OfFloat(f float64, bits int) (Decimal, error) {
	if math.IsNaN(f) || math.Abs(f) >= 1<<maxBits {
		return Decimal{}, ErrOverflow
	}
	digits := 7
	if bits == 64 {
		digits = 15
		// Runtimes scale in 64 bits before they round, which may tip a digit that is near a half.
		if rest := strconv.FormatFloat(math.Abs(f), 'e', 16, 64)[16:18]; rest > "35" && rest < "65" {
			return Decimal{}, ErrUncertain
		}
	}
	x, _ := new(big.Rat).SetString(strconv.FormatFloat(f, 'e', digits-1, 64))
	return trimmed(x, 0)
}

// Float converts as .NET does, which for many digits is not quite the nearest.
func (d Decimal) Float() float64 {
	n := new(big.Int).SetBytes(d.magnitude[:])
	low := new(big.Int).SetBytes(d.magnitude[4:]).Uint64()
	f := (float64(low) + math.Ldexp(float64(n.Rsh(n, 64).Uint64()), 64)) / math.Pow10(d.scale)
	if d.negative {
		return -f
	}
	return f
}

// Int drops the fraction.
func (d Decimal) Int() *big.Int { return ToZero.whole(d.exact()) }

func (d Decimal) String() string { return d.exact().FloatString(d.scale) }

// Compare orders by value, whatever the scales.
func (d Decimal) Compare(e Decimal) int { return d.exact().Cmp(e.exact()) }

// Round keeps at most that many digits after the point.
func (d Decimal) Round(digits int, mode Rounding) Decimal {
	rounded, _ := fit(d.exact(), min(digits, d.scale), mode) // with fewer digits it fits
	return rounded
}

// Neg is -d.
func (d Decimal) Neg() Decimal {
	d.negative = d.coefficient().Sign() > 0
	return d
}

// Add is d + e.
func (d Decimal) Add(e Decimal) (Decimal, error) {
	return fit(new(big.Rat).Add(d.exact(), e.exact()), max(d.scale, e.scale), ToEven)
}

// Sub is d - e.
func (d Decimal) Sub(e Decimal) (Decimal, error) { return d.Add(e.Neg()) }

// Mul is d * e.
func (d Decimal) Mul(e Decimal) (Decimal, error) {
	return fit(new(big.Rat).Mul(d.exact(), e.exact()), d.scale+e.scale, ToEven)
}

// Div is d / e.
func (d Decimal) Div(e Decimal) (Decimal, error) {
	if e.coefficient().Sign() == 0 {
		return Decimal{}, ErrDivideByZero
	}
	return trimmed(new(big.Rat).Quo(d.exact(), e.exact()), d.scale-e.scale)
}

// Rem is d % e.
func (d Decimal) Rem(e Decimal) (Decimal, error) {
	if e.coefficient().Sign() == 0 {
		return Decimal{}, ErrDivideByZero
	}
	times := new(big.Rat).SetInt(ToZero.whole(new(big.Rat).Quo(d.exact(), e.exact())))
	if times.Sign() == 0 {
		return d, nil
	}
	return fit(times.Sub(d.exact(), times.Mul(times, e.exact())), max(d.scale, e.scale), ToEven)
}
