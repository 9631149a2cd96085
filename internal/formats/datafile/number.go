package datafile

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/unity2data/unity2data/internal/base/value"
)

// likelyPoint is the decimal mark of a file that shows none but has no semicolons: 1.234
// is then a fraction, while 1,234 could still be either.
const likelyPoint = '?'

// A number's whole part has no leading zero, as "007" is a name, and may be in groups of three.
var (
	withPoint = regexp.MustCompile(`^[-+]?(0|[1-9]\d*|[1-9]\d{0,2}([, '’\x{a0}\x{202f}]\d{3})+)?(\.\d+)?([eE][-+]?\d+)?$`)
	withComma = regexp.MustCompile(`^[-+]?(0|[1-9]\d*|[1-9]\d{0,2}([. '’\x{a0}\x{202f}]\d{3})+)(,\d+)?([eE][-+]?\d+)?$`)
)

// readings returns a cell as a number by each decimal mark, or none where it is no number.
func readings(cell string) (byPoint, byComma value.Value) {
	if cell = strings.Replace(width.Narrow.String(cell), "−", "-", 1); cell == "" || !strings.ContainsAny(cell[:1], "+-.0123456789") {
		return byPoint, byComma
	}
	if strings.Trim(cell, "0123456789") == "" && (cell[0] != '0' || cell == "0") { // the usual case, without the patterns
		byPoint = parseNumber(cell, '.')
		return byPoint, byPoint
	}
	if withPoint.MatchString(cell) {
		byPoint = parseNumber(cell, '.')
	}
	if withComma.MatchString(cell) {
		byComma = parseNumber(cell, ',')
	}
	return byPoint, byComma
}

func parseNumber(cell string, decimal rune) value.Value {
	plain := strings.Map(func(c rune) rune {
		switch {
		case c == decimal:
			return '.'
		case strings.ContainsRune("0123456789+-eE", c):
			return c
		default:
			return -1
		}
	}, cell)
	if n, err := strconv.ParseInt(plain, 10, 64); err == nil {
		return value.OfInt(n)
	}
	f, err := strconv.ParseFloat(plain, 64)
	switch {
	case err != nil || !strings.ContainsAny(plain, ".eE"): // digits too many for an integer are an id
		return value.Value{}
	case value.Shortest32(f) == f:
		return value.OfFloat(f)
	default:
		return value.OfDouble(f)
	}
}

func looksNumeric(cell string) bool {
	byPoint, byComma := readings(cell)
	return byPoint.IsNumber() || byComma.IsNumber()
}

// marks holds the decimal marks that some cell can only be read with.
type marks struct{ point, comma bool }

func (m *marks) note(cell string) {
	byPoint, byComma := readings(cell)
	m.point = m.point || byPoint.IsNumber() && !byComma.IsNumber()
	m.comma = m.comma || byComma.IsNumber() && !byPoint.IsNumber()
}

func (m marks) only() byte {
	switch m {
	case marks{point: true}:
		return '.'
	case marks{comma: true}:
		return ','
	default:
		return 0
	}
}

// numberOf returns a cell's number, or else its text.
func numberOf(cell string, decimal byte) (v value.Value, isAmbiguous bool) {
	byPoint, byComma := readings(cell)
	switch {
	case decimal == '.' || decimal == likelyPoint && !strings.Contains(cell, ","):
		v = byPoint
	case decimal == ',':
		v = byComma
	case byPoint.IsNumber() && byComma.IsNumber():
		v, isAmbiguous = byPoint, byPoint.Float() != byComma.Float()
	case byPoint.IsNumber():
		v = byPoint
	default:
		v = byComma
	}
	if !v.IsNumber() {
		v = value.OfString(cell)
	}
	return v, isAmbiguous
}
