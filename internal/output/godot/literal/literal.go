// Package literal writes values as Godot reads them in .tres and .gd files,
// and turns Unity's engine structs into Godot's own types.
package literal

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/unity2data/unity2data/internal/base/value"
)

// AppendFloat appends a float for a .tres file. It always has a decimal point,
// without which a Variant would hold an int.
func AppendFloat(dst []byte, f float64, bitSize int) []byte {
	if bitSize == 32 {
		f = float64(float32(f))
	}
	switch {
	case math.IsNaN(f):
		return append(dst, "nan"...)
	case math.IsInf(f, 1):
		return append(dst, "inf"...)
	case math.IsInf(f, -1):
		return append(dst, "-inf"...)
	}
	start := len(dst)
	dst = value.AppendFloat(dst, f, bitSize)
	if bytes.IndexByte(dst[start:], '.') >= 0 {
		return dst
	}
	digits, exponent, scientific := strings.Cut(string(dst[start:]), "e")
	if dst = append(dst[:start+len(digits)], ".0"...); scientific {
		dst = append(append(dst, 'e'), exponent...)
	}
	return dst
}

// AppendScalar appends a bool, a number, an enum or text for a .tres file, and
// null for anything else. A ulong past Godot's range keeps its bits.
func AppendScalar(dst []byte, v *value.Value) []byte {
	switch v.Kind() {
	case value.Bool:
		return strconv.AppendBool(dst, v.Bool())
	case value.Int, value.Uint, value.Enum:
		return strconv.AppendInt(dst, v.Int(), 10)
	case value.Float:
		return AppendFloat(dst, v.Float(), 32)
	case value.Double:
		return AppendFloat(dst, v.Float(), 64)
	case value.String:
		return AppendString(dst, v.Text())
	default:
		return append(dst, "null"...)
	}
}

// AppendString appends text for a .tres file. Anything past ASCII stays raw,
// since Godot garbles its escapes there. Godot's strings cannot hold NUL.
func AppendString(dst []byte, text string) []byte {
	dst = append(dst, '"')
	plain := 0
	for plain < len(text) && text[plain] >= ' ' && text[plain] < utf8.RuneSelf && text[plain] != '"' && text[plain] != '\\' {
		plain++
	}
	dst = append(dst, text[:plain]...)
	for _, r := range text[plain:] {
		switch {
		case r == '"' || r == '\\':
			dst = append(dst, '\\', byte(r))
		case r == '\n':
			dst = append(dst, `\n`...)
		case r == 0:
			dst = utf8.AppendRune(dst, utf8.RuneError)
		case r < ' ':
			dst = fmt.Appendf(dst, `\u%04x`, r)
		default:
			dst = utf8.AppendRune(dst, r)
		}
	}
	return append(dst, '"')
}

// Quote returns text as a GDScript string.
func Quote(text string) string {
	out := []byte{'"'}
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n':
			out = append(out, `\n`...)
		case r == 0:
			out = utf8.AppendRune(out, utf8.RuneError)
		case IsInvisible(r):
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return string(append(out, '"'))
}

// IsInvisible reports whether r may not stand as it is in a script: it could
// end a line, or make the code read differently from how it runs.
func IsInvisible(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) || r == '\ufeff'
}
