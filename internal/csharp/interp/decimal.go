package interp

import (
	"errors"
	"math"

	"github.com/unity2data/unity2data/internal/csharp/decimal"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// decimalSteps prices arithmetic on big numbers.
const decimalSteps = 100

type decimalValue struct{ decimal.Decimal }

func (decimalValue) payload() {}

// OfDecimal returns a decimal, whose Float is what a cast to double gives.
func OfDecimal(t *types.Type, d decimal.Decimal) Value {
	return Value{Type: t, bits: math.Float64bits(d.Float()), ref: decimalValue{d}}
}

// Decimal returns the value of a decimal.
func (v Value) Decimal() decimal.Decimal {
	d, _ := v.ref.(decimalValue)
	return d.Decimal
}

func (v Value) isDecimal() bool {
	_, is := v.ref.(decimalValue)
	return is
}

// decimalResult takes what a function of package decimal returns.
func (m *Machine) decimalResult(d decimal.Decimal, err error) Value {
	t := m.universe.Basic(types.Decimal)
	switch {
	case !m.spend(decimalSteps):
		return Value{}
	case errors.Is(err, decimal.ErrOverflow):
		return m.throwNew("System.OverflowException")
	case errors.Is(err, decimal.ErrDivideByZero):
		return m.throwNew("System.DivideByZeroException")
	case err != nil:
		return OfUnknown(t, m.unknownHere(Outside, "a decimal", "%s, %s, has a last digit that runtimes round differently"))
	}
	return OfDecimal(t, d)
}

func (m *Machine) decimals(op ir.Op, a, b decimal.Decimal) Value {
	switch op {
	case ir.Add:
		return m.decimalResult(a.Add(b))
	case ir.Subtract:
		return m.decimalResult(a.Sub(b))
	case ir.Multiply:
		return m.decimalResult(a.Mul(b))
	case ir.Divide:
		return m.decimalResult(a.Div(b))
	case ir.Remainder:
		return m.decimalResult(a.Rem(b))
	}
	m.steps += decimalSteps
	return m.integers(op, m.ofInt(a.Compare(b)), m.ofInt(0), false)
}

// convertDecimal converts a number to or from decimal, which always checks for overflow.
func (m *Machine) convertDecimal(v Value, to *types.Type) Value {
	switch from := kindOf(v.Type); {
	case v.isDecimal() && to.Kind == types.Decimal:
		return v
	case v.isDecimal() && isReal(to.Kind):
		return OfFloat(to, v.Float())
	case v.isDecimal() && kindOf(to).IsInteger():
		whole := v.Decimal().Int()
		bits := whole.Int64()
		if whole.IsUint64() {
			bits = int64(whole.Uint64())
		}
		if result := OfInt(to, bits); m.spend(decimalSteps) && result.big().Cmp(whole) == 0 {
			return result
		}
		return m.throwNew("System.OverflowException")
	case isReal(from):
		return m.decimalResult(decimal.OfFloat(v.Float(), from.Bits()))
	case from.IsInteger():
		return m.decimalResult(decimal.OfInt(v.big()), nil)
	}
	return OfUnknown(to, m.unsupported("a conversion of "+v.Type.String()))
}
