package serialized

import (
	"fmt"
	"math"
	"strconv"
)

// isPlain reports whether text means itself as a key or value anywhere in YAML, with no quotes.
func isPlain[T string | []byte](text T) bool {
	for i := range len(text) {
		switch c := text[i]; {
		case c|0x20 >= 'a' && c|0x20 <= 'z', c >= '0' && c <= '9', c == '_':
		case i == 0, c == ' ' && i == len(text)-1:
			return false
		case c != ' ' && c != '.' && c != '-' && c != '/' && c != '(' && c != ')':
			return false
		}
	}
	return len(text) > 0
}

// appendString keeps text on one line, and passes on whatever is not ASCII as it is.
func appendString[T string | []byte](out []byte, text T) []byte {
	if isPlain(text) {
		return append(out, text...)
	}
	out = append(out, '"')
	for i := range len(text) {
		switch c := text[i]; {
		case c == '"' || c == '\\':
			out = append(out, '\\', c)
		case c == '\n':
			out = append(out, `\n`...)
		case c < ' ' || c == 0x7f:
			out = fmt.Appendf(out, `\x%02X`, c)
		default:
			out = append(out, c)
		}
	}
	return append(out, '"')
}

// appendFloat writes the shortest decimal that reads back as the same number.
func appendFloat(out []byte, f float64, bitSize int) []byte {
	switch size := math.Abs(f); {
	case math.IsInf(f, 1):
		return append(out, "Infinity"...)
	case math.IsInf(f, -1):
		return append(out, "-Infinity"...)
	case size != 0 && (size < 1e-9 || size >= 1e9):
		return strconv.AppendFloat(out, f, 'e', -1, bitSize)
	default:
		return strconv.AppendFloat(out, f, 'f', -1, bitSize)
	}
}
