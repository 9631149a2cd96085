package numfmt

import (
	"strconv"
	"strings"
)

// digits is a decimal number: 0.text times 10 to the point. text has no zero at either end.
type digits struct {
	negative bool
	text     string
	point    int
}

func digitsOf(negative bool, text string, point int) digits {
	trimmed := strings.TrimLeft(text, "0")
	if trimmed == "" {
		return digits{negative: negative}
	}
	return digits{negative, strings.TrimRight(trimmed, "0"), point - len(text) + len(trimmed)}
}

// floatDigits gives that many significant digits of a finite x, or for 0 the fewest that tell it apart.
func floatDigits(x float64, count, bits int) digits {
	text, negative := strings.CutPrefix(strconv.FormatFloat(x, 'e', count-1, bits), "-")
	mantissa, exponent, _ := strings.Cut(text, "e")
	point, _ := strconv.Atoi(exponent)
	return digitsOf(negative, strings.Replace(mantissa, ".", "", 1), point+1)
}

func (d digits) isZero() bool { return d.text == "" }

// shift multiplies by 10 to the n.
func (d digits) shift(n int) digits { return digitsOf(d.negative, d.text, d.point+n) }

// round keeps that many significant digits, and rounds a half away from zero.
func (d digits) round(count int) digits {
	switch {
	case count >= len(d.text):
		return d
	case count < 0:
		return digits{negative: d.negative}
	case d.text[count] < '5':
		return digitsOf(d.negative, d.text[:count], d.point)
	}
	kept := []byte(strings.TrimRight("0"+d.text[:count], "9"))
	kept[len(kept)-1]++
	return digitsOf(d.negative, string(kept), d.point+1)
}

// whole returns the digits before the point, with zeros in front up to width.
func (d digits) whole(width int) string {
	size := max(d.point, 0)
	return padLeft(padRight(d.text[:min(size, len(d.text))], size), width)
}

// fraction returns the digits after the point, with zeros behind up to width.
func (d digits) fraction(width int) string {
	return padRight(strings.Repeat("0", max(-d.point, 0))+d.text[min(max(d.point, 0), len(d.text)):], width)
}

func (d digits) sign() string {
	if d.negative {
		return "-"
	}
	return ""
}

func padLeft(text string, width int) string {
	return strings.Repeat("0", max(width-len(text), 0)) + text
}

func padRight(text string, width int) string {
	return text + strings.Repeat("0", max(width-len(text), 0))
}
