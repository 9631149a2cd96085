package externs

import (
	"github.com/unity2data/unity2data/internal/csharp/decimal"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/numfmt"
)

func (t table) addDecimals() {
	t.add("Decimal.CompareTo", compareTo, "decimal", "object")
	t.add("Decimal.ToString", toString, "string", "IFormatProvider", "string, IFormatProvider")
	t.add("Convert.ToDecimal", func(c *interp.Call) interp.Value { return convert(c, c.Args[0], c.Method.Result) }, "object, IFormatProvider")
	t.add("Math.Round", func(c *interp.Call) interp.Value {
		const maxDigits = 28
		digits, mode := c.Args[1].Uint(), c.Args[2].Uint()
		if digits > maxDigits || mode > uint64(decimal.Up) {
			return c.Throw(outOfRangeException)
		}
		return interp.OfDecimal(c.Method.Result, c.Args[0].Decimal().Round(int(digits), decimal.Rounding(mode)))
	}, "decimal, int, MidpointRounding")
}

func decimalText(c *interp.Call, v interp.Value, format string) interp.Value {
	text, err := numfmt.Decimal(v.Decimal().String(), format)
	if err != nil {
		return failure(c, err)
	}
	return c.String(text)
}
