package externs

import (
	"math"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/decimal"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func (t table) addConversions() {
	toResult := func(c *interp.Call) interp.Value { return convert(c, c.Args[0], c.Method.Result) }
	for name := range numericTypes() {
		t.add("Convert.To"+name, toResult, "object, IFormatProvider")
	}
	t.add("Convert.ToBoolean", toResult, "object, IFormatProvider")
	t.add("Convert.ToChar", toResult, "object, IFormatProvider")
	t.add("Convert.ChangeType", changeType, "object, Type")
	t.add("Convert.ToString", toBase, "int, int", "long, int")
	t.add("Convert.ToInt32", fromBase, "string, int")
	t.add("BitConverter.SingleToInt32Bits", func(c *interp.Call) interp.Value {
		return bitsOf(c, uint64(math.Float32bits(float32(c.Args[0].Float()))))
	}, "float")
	t.add("BitConverter.DoubleToInt64Bits", func(c *interp.Call) interp.Value { return bitsOf(c, math.Float64bits(c.Args[0].Float())) }, "double")
	t.add("BitConverter.Int32BitsToSingle", func(c *interp.Call) interp.Value {
		return c.Float(float64(math.Float32frombits(uint32(c.Args[0].Int()))))
	}, "int")
	t.add("BitConverter.Int64BitsToDouble", func(c *interp.Call) interp.Value { return c.Float(math.Float64frombits(c.Args[0].Uint())) }, "long")
}

func bitsOf(c *interp.Call, bits uint64) interp.Value {
	if math.IsNaN(c.Args[0].Float()) {
		return c.Unknown("is given a NaN, whose bits depend on the processor")
	}
	return c.Int(int64(bits))
}

func isPrimitive(t *types.Type) bool { return t.Kind == types.Bool || t.Kind.IsNumeric() }

func changeType(c *interp.Call) interp.Value {
	switch v, to := c.Args[0], c.Args[1].TypeValue(); {
	case v.IsNull() || to == nil:
	case v.Type == to:
		return v
	case to.Kind == types.String && isPrimitive(v.Type):
		return c.Text(v, "")
	case isPrimitive(to):
		return convert(c, v, to)
	}
	return c.Unknown("converts between types that are not followed")
}

// convert differs from a cast in that it rounds a half to even, and throws for what does not fit.
func convert(c *interp.Call, v interp.Value, to *types.Type) interp.Value {
	from := v.Type.Underlying()
	switch {
	case v.IsNull():
		return c.Machine.Blank(to)
	case from.Kind == types.String && to.Kind != types.Decimal:
		return convertText(c, v.Text(), to)
	case !isPrimitive(from):
		return c.Unknown("converts a " + v.Type.String())
	case from.Kind == types.Char && !to.Kind.IsInteger(), to.Kind == types.Char && !from.Kind.IsInteger():
		return c.Throw(castException)
	case to.Kind == types.Bool:
		return c.Bool(v.Float() != 0)
	case from.Kind == types.Bool:
		return c.Machine.Convert(interp.OfInt(c.Universe().Basic(types.Int), v.Int()), to)
	case !to.Kind.IsInteger():
		return c.Machine.Convert(v, to)
	case from.Kind == types.Decimal:
		return c.Machine.Convert(interp.OfDecimal(from, v.Decimal().Round(0, decimal.ToEven)), to)
	}
	return toInteger(c, v, to)
}

func toInteger(c *interp.Call, v interp.Value, to *types.Type) interp.Value {
	result := interp.OfInt(to, v.Int())
	fits := result.Int() == v.Int() && (result.Float() < 0) == (v.Float() < 0)
	if isReal(v.Type) {
		whole, low, high := math.RoundToEven(v.Float()), 0.0, math.Ldexp(1, to.Kind.Bits())
		if to.Kind.IsSigned() {
			low, high = -high/2, high/2
		}
		fits = whole >= low && whole < high
		if result = interp.OfInt(to, int64(whole)); whole > 0 {
			result = interp.OfInt(to, int64(uint64(whole)))
		}
	}
	if !fits {
		return c.Throw(overflowException)
	}
	return result
}

func convertText(c *interp.Call, text string, to *types.Type) interp.Value {
	switch word := strings.ToLower(strings.TrimSpace(text)); {
	case to.Kind == types.Bool && (word == "true" || word == "false"):
		return c.Bool(word == "true")
	case to.Kind == types.Char && length(text) == 1:
		return interp.OfInt(to, int64(units(text)[0]))
	case to.Kind == types.Bool || to.Kind == types.Char:
		return c.Throw(formatException)
	}
	v, err := parseNumber(c, to)
	if err != nil {
		return failure(c, err)
	}
	return v
}

func isBase(n int64) bool { return n == 2 || n == 8 || n == 10 || n == 16 }

func toBase(c *interp.Call) interp.Value {
	switch n, base := c.Args[0], c.Args[1].Int(); {
	case !isBase(base):
		return c.Throw(argumentException)
	case base == 10:
		return numberText(c, n, "")
	default:
		return c.String(strconv.FormatUint(n.Uint()&(1<<n.Type.Kind.Bits()-1), int(base)))
	}
}

func fromBase(c *interp.Call) interp.Value {
	text, base := c.Args[0].Text(), c.Args[1].Int()
	if base == 16 {
		text = strings.TrimPrefix(text, "0x")
	}
	n, err := strconv.ParseUint(text, int(base), 32)
	if err != nil || !isBase(base) || base == 10 && n > math.MaxInt32 {
		return c.Unknown("is given more than plain digits that fit")
	}
	return c.Int(int64(n))
}
