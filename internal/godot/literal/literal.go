// Package literal writes values as Godot reads them in .tres and .gd files,
// and turns Unity's engine structs into Godot's own types.
package literal

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/unity2data/unity2data/internal/value"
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

// AppendNumber appends any number as a float, at the width that it is held in.
func AppendNumber(dst []byte, v value.Value) []byte {
	if v.Kind() == value.Float {
		return AppendFloat(dst, v.Float(), 32)
	}
	return AppendFloat(dst, v.Float(), 64)
}

const byteOrderMark = "\ufeff"

// AppendString appends text for a .tres file. Anything past ASCII stays raw,
// since Godot garbles its escapes there. Godot's strings cannot hold NUL.
func AppendString(dst []byte, text string) []byte {
	dst = append(dst, '"')
	if strings.HasPrefix(text, byteOrderMark) {
		dst = append(dst, byteOrderMark...) // Godot drops the first
	}
	for _, r := range text {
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
