package formula

import (
	"math"
	"math/big"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/kind"
)

func unary(e *env, operator string, v Value) Value {
	switch {
	case operator == "not" || operator == "!":
		if v = truth(e, v); v.kind == kind.Unknown {
			return v
		}
		return ofBool(!v.data.Bool())
	case v.kind == kind.Unknown:
		return v
	case !v.isNumber() && (!v.isVector() || v.kind == kind.Quat):
		return e.fail("%s needs a number or a vector, not %s", operator, v.describe())
	case operator == "-":
		return binary(e, "*", v, ofInt(-1))
	default:
		return v
	}
}

// binary applies any operator that needs both of its operands.
func binary(e *env, operator string, a, b Value) Value {
	if a.kind == kind.Unknown {
		return a.expecting(resultKind(operator, a, b))
	}
	if b.kind == kind.Unknown {
		return b.expecting(resultKind(operator, a, b))
	}
	switch operator {
	case "==":
		return equal(e, a, b)
	case "!=":
		return unary(e, "not", equal(e, a, b))
	case "<", "<=", ">", ">=":
		return ordered(e, operator, a, b)
	case "in":
		return contains(e, b, a)
	case "contains":
		return contains(e, a, b)
	case "startsWith", "endsWith", "matches":
		return matchText(e, operator, a, b)
	case "..":
		return numbersFrom(e, a, b)
	default:
		return arithmetic(e, operator, a, b).expecting(resultKind(operator, a, b))
	}
}

// resultKind says what an operator gives, as far as its operands tell.
func resultKind(operator string, a, b Value) kind.Kind {
	switch operator {
	case "+", "-", "*", "/", "%", "**", "^":
	case "..":
		return kind.List
	default:
		return kind.Bool
	}
	x, y := a.Expected(), b.Expected()
	switch {
	case y.Axes() != "":
		return y
	case x.Axes() != "" && x != kind.Quat:
		return x
	case x == kind.Float && y == kind.Float, (x == kind.Float || x == kind.Int) && (y == kind.Float || y == kind.Int) && (x != y || operator == "/"):
		return kind.Float
	default:
		return kind.None
	}
}

func arithmetic(e *env, operator string, a, b Value) Value {
	switch {
	case a.isNumber() && b.isNumber():
		return numeric(e, operator, a, b)
	case a.kind == kind.None || b.kind == kind.None:
		return e.fail("cannot compute %s %s %s; write (x ?? 0) to give none a value", wording.Excerpt(a.String()), operator, wording.Excerpt(b.String()))
	case operator == "+" && (a.kind == kind.String && b.isText() || b.kind == kind.String && a.isText()):
		return joinText(e, a.Text(), b.Text())
	case operator == "+" && a.kind == kind.List && b.kind == kind.List:
		return e.list(append(e.items(a), e.items(b)...))
	}
	if v, ok := vectorArithmetic(e, operator, a, b); ok {
		return v
	}
	return e.fail("cannot apply %s to %s and %s", operator, a.describe(), b.describe())
}

func numeric(e *env, operator string, a, b Value) Value {
	power := operator == "**" || operator == "^"
	x, y := a.float(), b.float()
	switch {
	case y == 0 && (operator == "/" || operator == "%"), power && x == 0 && y < 0:
		return e.fail("division by zero in %s %s %s", a, operator, b)
	case a.kind != kind.Float && b.kind != kind.Float && operator != "/" && (!power || y >= 0):
		return integer(e, operator, a, b)
	}
	var result float64
	switch operator {
	case "+":
		result = x + y
	case "-":
		result = x - y
	case "*":
		result = x * y
	case "/":
		result = x / y
	case "%":
		result = math.Mod(x, y)
	default:
		result = math.Pow(x, y)
	}
	if problem := floatProblem(result, x, y); problem != "" {
		return e.fail("%s %s %s %s", a, operator, b, problem)
	}
	return ofFloat(result)
}

// floatProblem says what is wrong with a result. An infinity is fine when one
// went in, since games store it to mean "no limit".
func floatProblem(result float64, operands ...float64) string {
	if math.IsNaN(result) {
		return "is not a number"
	}
	for _, operand := range operands {
		if math.IsInf(operand, 0) {
			return ""
		}
	}
	if math.IsInf(result, 0) {
		return "is not finite"
	}
	return ""
}

// integer computes exactly, over the range from the least long to the greatest ulong.
func integer(e *env, operator string, a, b Value) Value {
	x, y := a.bigInt(), b.bigInt()
	switch operator {
	case "+":
		x.Add(x, y)
	case "-":
		x.Sub(x, y)
	case "*":
		x.Mul(x, y)
	case "%":
		x.Rem(x, y)
	default:
		// Any base beyond ±1 has overflowed by the 66th power, and for the rest only parity counts.
		if y.BitLen() > 6 {
			y.SetInt64(66 + int64(y.Bit(0)))
		}
		x.Exp(x, y, nil)
	}
	switch {
	case x.IsInt64():
		return ofInt(x.Int64())
	case x.IsUint64():
		return FromData(value.OfUint(x.Uint64()))
	default:
		return e.fail("%s %s %s overflows a 64-bit integer; use float() for an approximate result", a, operator, b)
	}
}

func (v Value) bigInt() *big.Int {
	if v.data.Kind() == value.Uint {
		return new(big.Int).SetUint64(v.data.Uint())
	}
	return big.NewInt(v.data.Int())
}

// numbersFrom returns the range a..b, which includes both ends.
func numbersFrom(e *env, a, b Value) Value {
	for _, end := range []Value{a, b} {
		if end.kind != kind.Int && end.kind != kind.Enum || end.data.Kind() == value.Uint {
			return e.fail("a range needs whole numbers, not %s", end.describe()).expecting(kind.List)
		}
	}
	from, to := a.data.Int(), b.data.Int()
	count := 0
	if to >= from {
		count = int(min(uint64(to-from), maxSteps)) + 1
	}
	if !e.Spend(count) {
		return e.stopped()
	}
	return Value{kind: kind.List, built: &built{from: from, count: count, weight: count}}
}

// truth returns v as a bool, or an unknown. Engine components store their
// switches as 0 and 1, so those two numbers pass.
func truth(e *env, v Value) Value {
	switch {
	case v.kind == kind.Bool || v.kind == kind.Unknown:
		return v.expecting(kind.Bool)
	case v.isSwitch():
		return ofBool(v.data.Int() == 1)
	default:
		return e.fail("a condition must be true or false, not %s; compare it, or use bool()", v.describe()).expecting(kind.Bool)
	}
}

func (v Value) isSwitch() bool { return v.kind == kind.Int && v.data.Uint() <= 1 }
