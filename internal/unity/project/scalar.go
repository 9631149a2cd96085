package project

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
)

// typedScalar reads text as the type t, or reports false if it is no such thing.
func typedScalar(text string, t *value.Type) (value.Value, bool) {
	switch t.Kind {
	case value.String:
		return value.OfString(text), true
	case value.Bool:
		// Other numbers than 0 and 1 survive when a field's type has changed.
		f, ok := parseFloat(text, 64)
		return value.OfBool(f != 0), ok
	case value.Int, value.Enum:
		return typedInteger(text, t)
	case value.Float:
		f, ok := parseFloat(text, 32)
		return value.OfFloat(f), ok
	case value.Double:
		f, ok := parseFloat(text, 64)
		return value.OfDouble(f), ok
	default:
		return value.Value{}, false
	}
}

// typedInteger accepts a number that fits t's width with either sign, since
// Unity writes "everything" in an unsigned mask as -1.
func typedInteger(text string, t *value.Type) (value.Value, bool) {
	width := 8 * t.Bytes
	if strings.HasPrefix(text, "-") {
		n, err := strconv.ParseInt(text, 10, width)
		return t.FromBits(uint64(n)), err == nil
	}
	n, err := strconv.ParseUint(text, 10, width)
	return t.FromBits(n), err == nil
}

// exactDigits is the length up to which a decimal is always its float's shortest form.
const exactDigits = 7

// parseFloat returns the 64-bit reading of a float's shortest decimal, so that
// the nine digits of old editors (.0199999996) compute exactly as 0.02 does.
func parseFloat(text string, bitSize int) (float64, bool) {
	if f, ok := shortDecimal(text); ok {
		return f, true
	}
	if hex, ok := strings.CutPrefix(text, "0x"); ok {
		return floatFromBits(hex)
	}
	if text != "Infinity" && text != "-Infinity" && text != "NaN" && strings.Trim(text, "0123456789+-.eE") != "" {
		return 0, false // strconv knows more spellings than Unity does
	}
	short := len(text) <= exactDigits
	if short {
		bitSize = 64
	}
	f, err := strconv.ParseFloat(text, bitSize)
	if bitSize == 32 {
		f = value.Shortest32(f)
	}
	return f, err == nil || errors.Is(err, strconv.ErrRange)
}

// shortDecimal reads the commonest numbers, such as -0.25, in one exact division.
func shortDecimal(text string) (float64, bool) {
	if len(text) > exactDigits {
		return 0, false
	}
	unsigned, negative := strings.CutPrefix(text, "-")
	whole, rest := leadingDigits(unsigned)
	fraction, rest := leadingDigits(strings.TrimPrefix(rest, "."))
	digits, scale := 0, 1
	for i := range len(whole) {
		digits = 10*digits + int(whole[i]-'0')
	}
	for i := range len(fraction) {
		digits, scale = 10*digits+int(fraction[i]-'0'), 10*scale
	}
	f := float64(digits) / float64(scale)
	if negative {
		f = -f
	}
	return f, len(whole)+len(fraction) > 0 && rest == ""
}

// floatFromBits reads IEEE bits, which may be followed by a decimal in brackets.
func floatFromBits(hex string) (float64, bool) {
	hex, _, _ = strings.Cut(hex, "(")
	bits, err := strconv.ParseUint(hex, 16, 64)
	if len(hex) == 16 {
		return math.Float64frombits(bits), err == nil
	}
	return value.Shortest32(float64(math.Float32frombits(uint32(bits)))), err == nil && len(hex) == 8
}

// isOversize reports whether text is a count above the limit for arrays.
func isOversize(text string) bool {
	size, err := strconv.ParseUint(text, 10, 64)
	return size > maxArraySize || errors.Is(err, strconv.ErrRange)
}

// isNameKey reports whether Unity itself keeps text under a key, whatever it looks like.
func isNameKey(key string) bool {
	switch key {
	case "m_Name", "name", "m_TagString", "m_MethodName", "m_StringArgument", "m_Text", "m_text":
		return true
	default:
		return false
	}
}

// readUntypedScalar is untypedScalar, with a short cut for the lone digits that fill engine components.
func readUntypedScalar(v *value.Value, text string) {
	if len(text) == 1 && isDigit(text[0]) {
		*v = value.OfInt(int64(text[0] - '0'))
	} else {
		*v = untypedScalar(text)
	}
}

// untypedScalar makes text a number only if Unity could have written that
// number this way. "007", "1.10" and "1e000000" must be text or packed arrays.
func untypedScalar(text string) value.Value {
	switch numberForm(text) {
	case value.Int:
		if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			return value.OfInt(n)
		}
		if n, err := strconv.ParseUint(text, 10, 64); err == nil {
			return value.OfUint(n)
		}
	case value.Float:
		return untypedFloat(text)
	default:
	}
	return value.OfString(text)
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func leadingDigits(text string) (digits, rest string) {
	i := 0
	for i < len(text) && isDigit(text[i]) {
		i++
	}
	return text[:i], text[i:]
}

// numberForm returns Int or Float for text in a form that Unity writes, else String.
func numberForm(text string) value.Kind {
	whole, rest := leadingDigits(strings.TrimPrefix(text, "-"))
	switch {
	case len(whole) > 1 && whole[0] == '0':
		return value.String
	case text == "-0":
		return value.Float
	case rest == "" && whole != "":
		return value.Int
	}
	var fraction string
	if after, ok := strings.CutPrefix(rest, "."); ok {
		if fraction, rest = leadingDigits(after); fraction == "" || strings.HasSuffix(fraction, "0") {
			return value.String
		}
	}
	if whole == "" && fraction == "" || rest != "" && (len(whole) != 1 || !isExponent(rest)) {
		return value.String
	}
	return value.Float
}

// isExponent matches "e", a sign, and two or three digits.
func isExponent(text string) bool {
	if len(text) < 4 || len(text) > 5 || text[0]|0x20 != 'e' || text[1] != '+' && text[1] != '-' {
		return false
	}
	_, rest := leadingDigits(text[2:])
	return rest == ""
}

// untypedFloat keeps 32 bits if text is how some editor prints a float, else 64.
func untypedFloat(text string) value.Value {
	if f, ok := shortDecimal(text); ok {
		return value.OfFloat(f)
	}
	f, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return value.OfString(text)
	}
	shortest := value.Shortest32(f)
	if shortest == f {
		return value.OfFloat(f)
	}
	const oldEditorDigits = 9
	if old, _ := strconv.ParseFloat(strconv.FormatFloat(float64(float32(f)), 'g', oldEditorDigits, 64), 64); old == f {
		return value.OfFloat(shortest)
	}
	return value.OfDouble(f)
}
