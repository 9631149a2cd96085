package externs

import (
	"cmp"
	"errors"

	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/numfmt"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// numericTypes gives the keyword of each type that the interpreter computes with, by its name in System.
func numericTypes() map[string]string {
	return map[string]string{
		"SByte": "sbyte", "Byte": "byte", "Int16": "short", "UInt16": "ushort", "Int32": "int", "UInt32": "uint",
		"Int64": "long", "UInt64": "ulong", "Single": "float", "Double": "double",
	}
}

func (t table) addNumbers() {
	for name, keyword := range numericTypes() {
		t.add(name+".CompareTo", compareTo, keyword, "object")
		t.add(name+".ToString", toString, "string", "IFormatProvider", "string, IFormatProvider")
		t.add(name+".Parse", parse, "string", "string, IFormatProvider", "string, NumberStyles, IFormatProvider")
		t.add(name+".TryParse", tryParse, "string, out "+keyword, "string, NumberStyles, IFormatProvider, out "+keyword)
	}
	t.add("Boolean.CompareTo", compareTo, "bool", "object")
	t.add("Char.CompareTo", compareTo, "char", "object")
	t.add("Enum.CompareTo", compareTo, "object")
	t.add("Enum.ToString", toString, "string", "string, IFormatProvider")
}

func isReal(t *types.Type) bool { return t.Kind == types.Float || t.Kind == types.Double }

// compare orders two values of one type, with NaN first.
func compare(a, b interp.Value) int {
	switch {
	case a.Type.Kind == types.Decimal:
		return a.Decimal().Compare(b.Decimal())
	case isReal(a.Type):
		return cmp.Compare(a.Float(), b.Float())
	case a.Type.Underlying().Kind == types.ULong:
		return cmp.Compare(a.Uint(), b.Uint())
	}
	return cmp.Compare(a.Int(), b.Int())
}

func compareTo(c *interp.Call) interp.Value {
	other := c.Args[0]
	switch kind := c.This.Type.Underlying().Kind; {
	case other.IsNull():
		return c.Int(1)
	case other.Type != c.This.Type:
		return c.Throw(argumentException)
	case kind.IsInteger() && kind.Bits() < 32: // these give their difference
		return c.Int(c.This.Int() - other.Int())
	}
	return c.Int(int64(compare(c.This, other)))
}

// toString serves every overload, as a provider that is known is the invariant one.
func toString(c *interp.Call) interp.Value {
	v, format := c.This, c.Args[0].Text()
	switch v.Type.Kind {
	case types.Bool:
		if v.Bool() {
			return c.String("True")
		}
		return c.String("False")
	case types.Char:
		return fromUnits(c, []uint16{uint16(v.Int())})
	case types.Decimal:
		return decimalText(c, v, format)
	case types.Enum:
		return enumText(c, v, format)
	}
	return numberText(c, v, format)
}

func numberText(c *interp.Call, v interp.Value, format string) interp.Value {
	var (
		text string
		err  error
	)
	if kind := v.Type.Underlying().Kind; isReal(v.Type) {
		text, err = numfmt.Float(v.Float(), kind.Bits(), format)
	} else {
		text, err = numfmt.Integer(v.Int(), kind.Bits(), kind.IsSigned(), format)
	}
	if err != nil {
		return failure(c, err)
	}
	return c.String(text)
}

// parseNumber reads the call's first argument, in the style of its second if that is one.
func parseNumber(c *interp.Call, to *types.Type) (interp.Value, error) {
	style := numfmt.IntegerStyle
	if len(c.Args) > 2 {
		style = numfmt.Style(c.Args[1].Int())
	} else if isReal(to) {
		style = numfmt.FloatStyle
	}
	c.Spend(len(c.Args[0].Text()))
	if isReal(to) {
		x, err := numfmt.ParseFloat(c.Args[0].Text(), to.Kind.Bits(), style)
		return interp.OfFloat(to, x), err
	}
	n, err := numfmt.ParseInteger(c.Args[0].Text(), to.Kind.Bits(), to.Kind.IsSigned(), style)
	return interp.OfInt(to, n), err
}

func parse(c *interp.Call) interp.Value {
	if c.Args[0].IsNull() {
		return c.Throw(nullException)
	}
	v, err := parseNumber(c, c.Method.Result)
	if err != nil {
		return failure(c, err)
	}
	return v
}

func tryParse(c *interp.Call) interp.Value {
	v, err := parseNumber(c, c.Method.Owner)
	if errors.Is(err, numfmt.ErrUnsupported) {
		return failure(c, err)
	}
	c.SetArg(len(c.Args)-1, v)
	return c.Bool(err == nil)
}
