package formula

import (
	"math"
	"math/big"

	"github.com/unity2data/unity2data/internal/base/value"
)

func (r *run) unary(operator string, v Value) Value {
	switch {
	case operator == "not" || operator == "!":
		if v = r.truth(v); v.kind == KindUnknown {
			return v
		}
		return ofBool(!v.data.Bool())
	case v.kind == KindUnknown:
		return v
	case !v.isNumber() && (!v.isVector() || v.kind == KindQuat):
		return r.fail("%s needs a number or a vector, not %s", operator, v.describe())
	case operator == "-":
		return r.binary("*", v, ofInt(-1))
	default:
		return v
	}
}

// binary applies any operator that needs both of its operands.
func (r *run) binary(operator string, a, b Value) Value {
	if a.kind == KindUnknown {
		return a.expecting(resultKind(operator, a, b))
	}
	if b.kind == KindUnknown {
		return b.expecting(resultKind(operator, a, b))
	}
	switch operator {
	case "==":
		return r.equal(a, b)
	case "!=":
		return r.unary("not", r.equal(a, b))
	case "<", "<=", ">", ">=":
		return r.order(operator, a, b)
	case "in":
		return r.contains(b, a)
	case "contains":
		return r.contains(a, b)
	case "startsWith", "endsWith", "matches":
		return r.matchText(operator, a, b)
	case "..":
		return r.numbersFrom(a, b)
	default:
		return r.arithmetic(operator, a, b).expecting(resultKind(operator, a, b))
	}
}

// resultKind says what an operator gives, as far as its operands tell.
func resultKind(operator string, a, b Value) Kind {
	switch operator {
	case "+", "-", "*", "/", "%", "**", "^":
	case "..":
		return KindList
	default:
		return KindBool
	}
	x, y := a.Expected(), b.Expected()
	switch {
	case y.Axes() != "":
		return y
	case x.Axes() != "" && x != KindQuat:
		return x
	case x == KindFloat && y == KindFloat, (x == KindFloat || x == KindInt) && (y == KindFloat || y == KindInt) && (x != y || operator == "/"):
		return KindFloat
	default:
		return KindNone
	}
}

func (r *run) arithmetic(operator string, a, b Value) Value {
	switch {
	case a.isNumber() && b.isNumber():
		return r.numeric(operator, a, b)
	case a.kind == KindNone || b.kind == KindNone:
		return r.fail("cannot compute %s %s %s; write (x ?? 0) to give none a value", shorten(a.String()), operator, shorten(b.String()))
	case operator == "+" && (a.kind == KindString && b.isText() || b.kind == KindString && a.isText()):
		return r.text(a.Text(), b.Text())
	case operator == "+" && a.kind == KindList && b.kind == KindList:
		return r.list(append(r.items(a), r.items(b)...))
	}
	if v, ok := r.vectorArithmetic(operator, a, b); ok {
		return v
	}
	return r.fail("cannot apply %s to %s and %s", operator, a.describe(), b.describe())
}

func (r *run) numeric(operator string, a, b Value) Value {
	power := operator == "**" || operator == "^"
	x, y := a.float(), b.float()
	switch {
	case y == 0 && (operator == "/" || operator == "%"), power && x == 0 && y < 0:
		return r.fail("division by zero in %s %s %s", a, operator, b)
	case a.kind != KindFloat && b.kind != KindFloat && operator != "/" && (!power || y >= 0):
		return r.integer(operator, a, b)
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
		return r.fail("%s %s %s %s", a, operator, b, problem)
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
func (r *run) integer(operator string, a, b Value) Value {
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
		return r.fail("%s %s %s overflows a 64-bit integer; use float() for an approximate result", a, operator, b)
	}
}

func (v Value) bigInt() *big.Int {
	if v.data.Kind() == value.Uint {
		return new(big.Int).SetUint64(v.data.Uint())
	}
	return big.NewInt(v.data.Int())
}

// numbersFrom returns the range a..b, which includes both ends.
func (r *run) numbersFrom(a, b Value) Value {
	for _, end := range []Value{a, b} {
		if end.kind != KindInt && end.kind != KindEnum || end.data.Kind() == value.Uint {
			return r.fail("a range needs whole numbers, not %s", end.describe()).expecting(KindList)
		}
	}
	from, to := a.data.Int(), b.data.Int()
	count := 0
	if to >= from {
		count = int(min(uint64(to-from), maxSteps)) + 1
	}
	if !r.spend(count) {
		return r.stopped()
	}
	return Value{kind: KindList, built: &built{from: from, count: count, weight: count}}
}
