// Package numfmt writes and reads numbers as .NET 8 does in the invariant culture.
package numfmt

import (
	"cmp"
	"errors"
	"math"
	"strconv"
	"strings"
)

// The ways to fail. The first two are .NET's exceptions of those names.
var (
	ErrFormat      = errors.New("the format or text is malformed")
	ErrOverflow    = errors.New("the number is too large")
	ErrUnsupported = errors.New("the result depends on the culture or the runtime")
)

// standard is a format of one letter and a precision, which is -1 if left out.
type standard struct {
	letter    byte // in upper case
	lower     bool
	precision int
}

// parseStandard reports false for a custom format.
func parseStandard(format string) (standard, bool) {
	format = cmp.Or(format, "G")
	s := standard{letter: format[0] &^ 0x20, lower: format[0]&0x20 != 0, precision: -1}
	if s.letter-'A' >= 26 || strings.Trim(format[1:], "0123456789") != "" {
		return s, false
	}
	if len(format) > 1 {
		s.precision, _ = strconv.Atoi(format[1:]) // too large a one saturates
	}
	return s, true
}

func (s standard) precisionOr(usual int) int {
	if s.precision < 0 {
		return usual
	}
	return s.precision
}

// supported leaves out currencies, and precisions that older runtimes take for custom formats.
func (s standard) supported() bool { return s.letter != 'C' && s.precision < 100 }

// Integer formats an integer of that many bits. An unsigned one is given by its bits.
func Integer(n int64, bits int, signed bool, format string) (string, error) {
	text, negative := strconv.FormatUint(uint64(n), 10), signed && n < 0
	if negative {
		text = strconv.FormatUint(uint64(-n), 10)
	}
	d := digitsOf(negative, text, len(text))
	s, ok := parseStandard(format)
	switch {
	case !ok:
		return custom(d, format, false)
	case !s.supported() || s.letter == 'B' || s.letter == 'R':
		return "", ErrUnsupported
	case s.letter == 'D' || s.letter == 'G' && s.precision < 1:
		return d.sign() + padLeft(text, s.precision), nil
	case s.letter == 'X':
		return s.cased(padLeft(strconv.FormatUint(uint64(n)&(1<<bits-1), 16), s.precision)), nil
	}
	return s.format(d)
}

// Decimal formats a number that is given in full, such as -1.50.
func Decimal(text, format string) (string, error) {
	unsigned, negative := strings.CutPrefix(text, "-")
	whole, fraction, _ := strings.Cut(unsigned, ".")
	d := digitsOf(negative, whole+fraction, len(whole))
	s, ok := parseStandard(format)
	switch {
	case !ok:
		return custom(d, format, false)
	case s.letter == 'G' && s.precision < 0:
		return text, nil
	case !s.supported() || s.letter == 'G' || s.letter == 'R':
		return "", ErrUnsupported
	}
	text, err := s.format(d)
	if !strings.ContainsAny(text, "123456789") { // only a float can be a negative zero
		text = strings.TrimPrefix(text, "-")
	}
	return text, err
}

// Float formats a number of 32 or 64 bits.
func Float(x float64, bits int, format string) (string, error) {
	switch {
	case math.IsNaN(x):
		return "NaN", nil
	case math.IsInf(x, 1):
		return "Infinity", nil
	case math.IsInf(x, -1):
		return "-Infinity", nil
	}
	reliable, distinct := 15, 17
	if bits == 32 {
		reliable, distinct = 7, 9
	}
	s, ok := parseStandard(format)
	switch {
	case !ok:
		return custom(floatDigits(x, reliable, bits), format, true)
	case !s.supported():
		return "", ErrUnsupported
	case s.letter == 'R' || s.letter == 'G' && s.precision < 1:
		return s.general(floatDigits(x, 0, bits), distinct), nil
	}
	return s.format(s.floatDigits(x))
}

// floatDigits gives the digits that the format shows. Those of a float are exact, with a half rounded to even.
func (s standard) floatDigits(x float64) digits {
	decimals := s.precisionOr(2)
	switch s.letter {
	case 'G':
		return floatDigits(x, s.precision, 64)
	case 'E':
		return floatDigits(x, s.precisionOr(6)+1, 64)
	case 'P':
		decimals += 2
	}
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(math.Abs(x), 'f', decimals, 64), ".")
	return digitsOf(math.Signbit(x), whole+fraction, len(whole))
}

func (s standard) format(d digits) (string, error) {
	switch decimals := s.precisionOr(2); s.letter {
	case 'F':
		return fixed(d, decimals, false), nil
	case 'N':
		return fixed(d, decimals, true), nil
	case 'P':
		return fixed(d.shift(2), decimals, true) + " %", nil
	case 'E':
		decimals = s.precisionOr(6)
		return s.scientific(d.round(decimals+1), decimals, 3), nil
	case 'G':
		return s.general(d.round(s.precision), s.precision), nil
	}
	return "", ErrFormat
}

func (s standard) cased(text string) string {
	if s.lower {
		return text
	}
	return strings.ToUpper(text)
}

// general uses an exponent for small numbers, and for those with more than wholeDigits before the point.
func (s standard) general(d digits, wholeDigits int) string {
	if d.point > wholeDigits || d.point < -3 {
		return s.scientific(d, 0, 2)
	}
	return d.sign() + d.whole(1) + afterPoint(d.fraction(0))
}

func (s standard) scientific(d digits, decimals, exponentDigits int) string {
	exponent := 0
	if !d.isZero() {
		exponent = d.point - 1
	}
	d = d.shift(-exponent)
	return d.sign() + d.whole(1) + afterPoint(d.fraction(decimals)) + s.cased("e") + exponentText(exponent, exponentDigits, "+")
}

func exponentText(exponent, width int, plus string) string {
	if exponent < 0 {
		return "-" + padLeft(strconv.Itoa(-exponent), width)
	}
	return plus + padLeft(strconv.Itoa(exponent), width)
}

func fixed(d digits, decimals int, grouped bool) string {
	d = d.round(d.point + decimals)
	whole := d.whole(1)
	for at := len(whole) - 3; grouped && at > 0; at -= 3 {
		whole = whole[:at] + "," + whole[at:]
	}
	return d.sign() + whole + afterPoint(d.fraction(decimals))
}

func afterPoint(fraction string) string {
	if fraction == "" {
		return ""
	}
	return "." + fraction
}
