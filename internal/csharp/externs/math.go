package externs

import (
	"math"

	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/libm"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func (t table) addMath() {
	for _, keyword := range numericTypes() {
		t.add("Math.Min", func(c *interp.Call) interp.Value { return extreme(c, -1) }, keyword+", "+keyword)
		t.add("Math.Max", func(c *interp.Call) interp.Value { return extreme(c, 1) }, keyword+", "+keyword)
		t.add("Math.Clamp", clamp, keyword+", "+keyword+", "+keyword)
	}
	t.add("Math.Abs", abs, "sbyte", "short", "int", "long", "float", "double")
	t.add("Math.Sign", sign, "int", "long", "float", "double")
	for class, keyword := range map[string]string{"Math.": "double", "MathF.": "float"} {
		for name, f := range map[string]func(float64) float64{
			"Floor": math.Floor, "Ceiling": math.Ceil, "Truncate": math.Trunc, "Sqrt": math.Sqrt, "Cbrt": libm.Cbrt,
			"Exp": libm.Exp, "Log": libm.Log, "Log10": libm.Log10, "Log2": libm.Log2,
			"Asin": libm.Asin, "Acos": libm.Acos, "Atan": libm.Atan, "Sinh": libm.Sinh, "Cosh": libm.Cosh, "Tanh": libm.Tanh,
		} {
			t.add(class+name, func(c *interp.Call) interp.Value { return c.Float(f(c.Args[0].Float())) }, keyword)
		}
		for name, f := range map[string]func(float64) float64{"Sin": libm.Sin, "Cos": libm.Cos, "Tan": libm.Tan} {
			t.add(class+name, ofAngle(f), keyword)
		}
		for name, f := range map[string]func(x, y float64) float64{"Atan2": libm.Atan2, "Pow": libm.Pow, "IEEERemainder": math.Remainder} {
			t.add(class+name, func(c *interp.Call) interp.Value { return c.Float(f(c.Args[0].Float(), c.Args[1].Float())) }, keyword+", "+keyword)
		}
		t.add(class+"Round", round, keyword+", int, MidpointRounding")
	}
}

func ofAngle(f func(float64) float64) interp.Extern {
	return func(c *interp.Call) interp.Value {
		if x := c.Args[0].Float(); math.Abs(x) > libm.MaxAngle && !math.IsInf(x, 0) {
			return c.Unknown("is given an angle so large that platforms disagree")
		}
		return c.Float(f(c.Args[0].Float()))
	}
}

// extreme gives NaN if either operand is, and takes -0 for less than 0.
func extreme(c *interp.Call, direction int) interp.Value {
	switch a, b := c.Args[0], c.Args[1]; {
	case isReal(a.Type) && direction < 0:
		return c.Float(min(a.Float(), b.Float()))
	case isReal(a.Type):
		return c.Float(max(a.Float(), b.Float()))
	case compare(a, b) == direction:
		return a
	default:
		return b
	}
}

func clamp(c *interp.Call) interp.Value {
	less := func(a, b interp.Value) bool { return compare(a, b) < 0 && !math.IsNaN(a.Float()) }
	switch v, low, high := c.Args[0], c.Args[1], c.Args[2]; {
	case less(high, low):
		return c.Throw(argumentException)
	case less(v, low):
		return low
	case less(high, v):
		return high
	default:
		return v
	}
}

func abs(c *interp.Call) interp.Value {
	v := c.Args[0]
	if isReal(v.Type) {
		return c.Float(math.Abs(v.Float()))
	}
	if v = c.Int(max(v.Int(), -v.Int())); v.Int() < 0 {
		return c.Throw(overflowException)
	}
	return v
}

func sign(c *interp.Call) interp.Value {
	if math.IsNaN(c.Args[0].Float()) {
		return c.Throw("System.ArithmeticException")
	}
	return c.Int(int64(compare(c.Args[0], c.Machine.Blank(c.Args[0].Type))))
}

// round scales, rounds and scales back in the operand's own precision, so 1.005 goes to 1.00 but 2.675 to 2.68.
func round(c *interp.Call) interp.Value {
	modes := [...]func(float64) float64{math.RoundToEven, math.Round, math.Trunc, math.Floor, math.Ceil}
	x, digits, mode := c.Args[0].Float(), c.Args[1].Uint(), c.Args[2].Uint()
	maxDigits, whole := uint64(15), 1e16
	if c.Method.Result.Kind == types.Float {
		maxDigits, whole = 6, 1e8
	}
	switch {
	case digits > maxDigits:
		return c.Throw(outOfRangeException)
	case mode >= uint64(len(modes)):
		return c.Throw(argumentException)
	case math.Abs(x) >= whole:
		return c.Args[0]
	}
	scale := math.Pow10(int(digits))
	return c.Float(modes[mode](c.Float(x*scale).Float()) / scale)
}
