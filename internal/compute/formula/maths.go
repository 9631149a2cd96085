package formula

import (
	"math"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/maths"
)

func mathFunctions() map[string]builtin {
	functions := map[string]builtin{
		"round":          define("x digits?", kind.None, round),
		"floor":          define("x", kind.Int, func(e *env, a []Value) Value { return toWhole(e, a[0], math.Floor) }),
		"ceil":           define("x", kind.Int, func(e *env, a []Value) Value { return toWhole(e, a[0], math.Ceil) }),
		"abs":            define("x", kind.None, abs),
		"sign":           define("x", kind.Int, sign),
		"min":            define("value...", kind.None, func(e *env, a []Value) Value { return extreme(e, "min", -1, a) }),
		"max":            define("value...", kind.None, func(e *env, a []Value) Value { return extreme(e, "max", 1, a) }),
		"clamp":          define("x low high", kind.None, clamp),
		"lerp":           define("value value t", kind.None, func(e *env, a []Value) Value { return lerp(e, a[0], a[1], maths.Clamp01(a[2].float())) }),
		"lerp_unclamped": define("value value t", kind.None, func(e *env, a []Value) Value { return lerp(e, a[0], a[1], a[2].float()) }),
		"approximately":  define("x y", kind.Bool, func(_ *env, a []Value) Value { return approximately(a[0].float(), a[1].float()) }),
	}
	for name, f := range map[string]func(float64) float64{
		"sqrt": math.Sqrt, "exp": math.Exp, "log10": math.Log10, "clamp01": maths.Clamp01[float64],
		"sin": maths.Sin, "cos": maths.Cos, "tan": func(x float64) float64 { return maths.Sin(x) / maths.Cos(x) },
		"asin": math.Asin, "acos": math.Acos, "atan": math.Atan,
		"degrees": maths.Degrees, "radians": maths.Radians,
	} {
		functions[name] = floating(name, "x", func(x []float64) float64 { return f(x[0]) })
	}
	functions["pow"] = floating("pow", "x power", func(x []float64) float64 { return math.Pow(x[0], x[1]) })
	functions["atan2"] = floating("atan2", "y x", func(x []float64) float64 { return math.Atan2(x[0], x[1]) })
	functions["repeat"] = floating("repeat", "t length", func(x []float64) float64 { return maths.Repeat(x[0], x[1]) })
	functions["log"] = floating("log", "x base?", logarithm)
	functions["inverse_lerp"] = floating("inverse_lerp", "from to x", func(x []float64) float64 { return maths.InverseLerp(x[0], x[1], x[2]) })
	return functions
}

// floating defines a function from numbers to a float.
func floating(name, params string, f func(x []float64) float64) builtin {
	return define(params, kind.Float, func(e *env, args []Value) Value {
		x := floats(args)
		result := f(x)
		if problem := floatProblem(result, x...); problem != "" {
			return e.fail("%s(%s) %s", name, strings.Trim(e.list(args).String(), "[]"), problem)
		}
		return ofFloat(result)
	})
}

func floats(values []Value) []float64 {
	x := make([]float64, len(values))
	for i, v := range values {
		x[i] = v.float()
	}
	return x
}

func approximately(x, y float64) Value { return ofBool(x == y || maths.Approximately(x, y)) }

func logarithm(x []float64) float64 {
	if len(x) == 1 {
		return math.Log(x[0])
	}
	return math.Log2(x[0]) / math.Log2(x[1])
}

// toWhole makes an integer of v, rounding by the given rule.
func toWhole(e *env, v Value, rule func(float64) float64) Value {
	if v.kind != kind.Float {
		return v.plain()
	}
	whole, ok := ofWhole(rule(withoutResidue(v.float())))
	if !ok {
		return e.fail("%s does not fit a 64-bit integer", v)
	}
	return whole
}

// withoutResidue snaps x to a whole or half number that it misses only by
// rounding error: 0.07 * 100 is 7.000000000000001, whose ceiling must be 7.
func withoutResidue(x float64) float64 {
	if near := math.Round(2*x) / 2; math.Abs(x-near) < min(1e-15*math.Abs(x), 1e-6) {
		return near
	}
	return x
}

// plain returns an enum's number, and any other value as it is.
func (v Value) plain() Value {
	if v.kind == kind.Enum {
		return ofInt(v.data.Int())
	}
	return v
}

// maxDigits is as many decimal places as a 64-bit float can hold.
const maxDigits = 15

func round(e *env, args []Value) Value {
	if len(args) == 1 {
		return toWhole(e, args[0], math.RoundToEven)
	}
	digits := args[1].float()
	if math.Abs(digits) > maxDigits {
		return e.fail("round takes from -15 to 15 digits, not %s", args[1])
	}
	shift := math.Pow10(int(digits))
	return ofFloat(math.RoundToEven(withoutResidue(args[0].float()*shift)) / shift)
}

func abs(e *env, args []Value) Value {
	if args[0].float() < 0 {
		return unary(e, "-", args[0])
	}
	return args[0].plain()
}

// sign gives 1 for zero, as Mathf.Sign does.
func sign(_ *env, args []Value) Value {
	if args[0].float() < 0 {
		return ofInt(-1)
	}
	return ofInt(1)
}

// extreme returns the least or greatest of several numbers, or of one list.
func extreme(e *env, name string, direction int, args []Value) Value {
	if len(args) == 1 && args[0].kind == kind.List {
		args = e.items(args[0])
	}
	if len(args) == 0 {
		return e.fail("%s of an empty list", name)
	}
	best := args[0]
	for _, v := range args {
		if v = argument(e, name, "x", v); v.kind == kind.Unknown {
			return v
		}
		if compareNumbers(v, best) == direction {
			best = v
		}
	}
	return widened(best, args)
}

// widened makes v a float if any of its rivals is one, so that a column's type
// does not depend on which of them wins.
func widened(v Value, rivals []Value) Value {
	for _, rival := range rivals {
		if rival.kind == kind.Float {
			return ofFloat(v.float())
		}
	}
	return v.plain()
}

func clamp(_ *env, args []Value) Value {
	v := args[0]
	if compareNumbers(v, args[1]) < 0 {
		v = args[1]
	} else if compareNumbers(v, args[2]) > 0 {
		v = args[2]
	}
	return widened(v, args)
}

func lerp(e *env, from, to Value, t float64) Value {
	return binary(e, "+", from, binary(e, "*", binary(e, "-", to, from), ofFloat(t)))
}

// parseNumber reads text as an integer if it is one, or else as a float.
func parseNumber(text string) (Value, bool) {
	text = strings.TrimSpace(text)
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return ofInt(n), true
	}
	f, err := strconv.ParseFloat(text, 64)
	return ofFloat(f), err == nil
}
