package numfmt

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Style is .NET's NumberStyles: what a number's text may hold.
type Style int64

// The styles that Parse has by default.
const (
	IntegerStyle = allowWhite | allowSign
	FloatStyle   = IntegerStyle | allowPoint | allowThousands | allowExponent
)

const (
	allowWhite     Style = 3
	allowSign      Style = 4
	allowPoint     Style = 32
	allowThousands Style = 64
	allowExponent  Style = 128
	allowHex       Style = 512
)

var numberText = regexp.MustCompile(`^([+-]?)([0-9][0-9,]*)?(\.[0-9]*)?([eE][+-]?[0-9]+)?$`)

// plain checks text against a style, and returns it as strconv reads it.
func plain(text string, style Style) (string, error) {
	if style&allowWhite != allowWhite || style&allowHex != 0 || strings.Contains(text, "\x00") {
		return "", ErrUnsupported
	}
	text = strings.Trim(text, " \t\n\v\f\r")
	parts := numberText.FindStringSubmatch(text)
	switch {
	case !strings.ContainsAny(text, "0123456789"):
		return "", ErrFormat
	case parts == nil && style&^FloatStyle != 0: // it may have parentheses, a currency or a trailing sign
		return "", ErrUnsupported
	case parts == nil, parts[2] == "" && len(parts[3]) < 2,
		parts[1] != "" && style&allowSign == 0, strings.Contains(parts[2], ",") && style&allowThousands == 0,
		parts[3] != "" && style&allowPoint == 0, parts[4] != "" && style&allowExponent == 0:
		return "", ErrFormat
	}
	return strings.TrimPrefix(strings.ReplaceAll(text, ",", ""), "+"), nil
}

// ParseInteger reads an integer of that many bits. An unsigned one is returned as its bits.
func ParseInteger(text string, bits int, signed bool, style Style) (int64, error) {
	if style == allowHex|allowWhite {
		if n, err := strconv.ParseUint(strings.TrimSpace(text), 16, bits); err == nil {
			return int64(n), nil
		}
	}
	text, err := plain(text, style)
	switch {
	case err != nil:
		return 0, err
	case strings.ContainsAny(text, ".eE"):
		return 0, ErrUnsupported
	case strings.Trim(text, "-0") == "":
		return 0, nil
	case signed:
		if n, err := strconv.ParseInt(text, 10, bits); err == nil {
			return n, nil
		}
	default:
		if n, err := strconv.ParseUint(text, 10, bits); err == nil {
			return int64(n), nil
		}
	}
	return 0, ErrOverflow
}

// ParseFloat reads a number of 32 or 64 bits. One that is too large is infinite.
func ParseFloat(text string, bits int, style Style) (float64, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "nan", "+nan", "-nan":
		return math.NaN(), nil
	case "infinity", "+infinity":
		return math.Inf(1), nil
	case "-infinity":
		return math.Inf(-1), nil
	}
	text, err := plain(text, style)
	if err != nil {
		return 0, err
	}
	x, _ := strconv.ParseFloat(text, bits) // well formed, so at worst out of range
	return x, nil
}
