package value

import (
	"math"
	"strconv"
)

// Rounded returns a number as it is exported: a Float becomes the 64-bit
// reading of its shortest 32-bit decimal.
func (v Value) Rounded() float64 {
	if v.kind != Float {
		return v.Float()
	}
	return Shortest32(v.Float())
}

// Shortest32 rounds f to 32 bits and returns the 64-bit reading of that
// float's shortest decimal, so 0.0199999996 gives 0.02.
func Shortest32(f float64) float64 {
	var buf [32]byte
	text := strconv.AppendFloat(buf[:0], float64(float32(f)), 'g', -1, 32)
	shortest, _ := strconv.ParseFloat(string(text), 64) // strconv reads all that it writes
	return shortest
}

// AppendFloat appends the shortest decimal that reads back as f at the given
// width, or Infinity, -Infinity or NaN.
func AppendFloat(dst []byte, f float64, bitSize int) []byte {
	if bitSize == 32 {
		f = float64(float32(f))
	}
	size := math.Abs(f)
	switch {
	case size < 1<<24 && f == math.Trunc(f) && (f != 0 || !math.Signbit(f)):
		return strconv.AppendInt(dst, int64(f), 10)
	case math.IsNaN(f):
		return append(dst, "NaN"...)
	case math.IsInf(f, 1):
		return append(dst, "Infinity"...)
	case math.IsInf(f, -1):
		return append(dst, "-Infinity"...)
	case size != 0 && (size < 1e-6 || size >= 1e21):
		return strconv.AppendFloat(dst, f, 'e', -1, bitSize)
	default:
		return strconv.AppendFloat(dst, f, 'f', -1, bitSize)
	}
}
