package csharp

import (
	"cmp"
	"math"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/value"
)

// The code is taken to compile, so these rules give C#'s result for what C#
// allows and do not try to refuse all that it forbids.

func boolean(b bool) operand { return operand{value.OfBool(b), boolType} }

// integer wraps bits to the width of t.
func integer(bits uint64, t *instance) operand { return operand{t.typ.FromBits(bits), t} }

func floating(f float64, t *instance) operand {
	if t == floatType {
		return operand{value.OfFloat(value.Shortest32(f)), t}
	}
	return operand{value.OfDouble(f), t}
}

// exact returns the number that a running game holds, where a Float value holds its decimal.
func exact(o operand) float64 {
	if o.Kind() == value.Float {
		return float64(float32(o.Float()))
	}
	return o.Float()
}

// promoted returns the type in which C# combines two numbers.
func promoted(a, b operand) *instance {
	for _, t := range []*instance{doubleType, floatType, ulongType, longType} {
		if a.typ == t || b.typ == t {
			return t
		}
	}
	switch {
	case a.typ != uintType && b.typ != uintType:
		return intType
	case a.Int() < 0 || b.Int() < 0:
		return longType
	default:
		return uintType
	}
}

// number returns an enum as its underlying integer, and anything else as it is.
func (e *evaluation) number(o operand) operand {
	if o.Kind() == value.Enum {
		return integer(o.Uint(), e.index.underlying(o.typ))
	}
	return o
}

func (e *evaluation) applyUnary(op string, o operand) operand {
	switch {
	case op == "!" && o.Kind() == value.Bool:
		return boolean(!o.Bool())
	case o.Kind() == value.Enum:
		return e.convert(e.applyUnary(op, e.number(o)), o.typ)
	case op == "-" && o.Kind() == value.Struct:
		return e.vectorArithmetic("*", o, integer(math.MaxUint64, intType))
	case op == "!" || !o.IsNumber():
		return failed()
	case op == "+":
		return o
	case op == "-" && o.typ == floatType:
		return operand{value.OfFloat(-o.Float()), floatType}
	case op == "-" && o.typ == doubleType:
		return floating(-o.Float(), doubleType)
	case op == "-" && (o.typ == uintType || o.typ == ulongType):
		return integer(-o.Uint(), longType)
	case op == "-":
		return integer(-o.Uint(), promoted(o, o))
	case o.typ.typ.Kind == value.Int:
		return integer(^o.Uint(), promoted(o, o))
	default:
		return failed()
	}
}

func (e *evaluation) apply(op string, a, b operand) operand {
	switch {
	case !a.known() || !b.known():
		return failed()
	case op == "??" && a.Kind() == value.None:
		return b
	case op == "??":
		return a
	case op == "+" && (a.Kind() == value.String || b.Kind() == value.String):
		return e.concatenate(a, b)
	case a.Kind() == value.Struct || b.Kind() == value.Struct:
		return e.vectorArithmetic(op, a, b)
	case a.Kind() == value.Enum || b.Kind() == value.Enum:
		return e.enumArithmetic(op, a, b)
	case a.IsNumber() && b.IsNumber():
		return e.arithmetic(op, a, b)
	case a.Kind() == value.Bool && b.Kind() == value.Bool:
		return logic(op, a.Bool(), b.Bool())
	case a.Kind() == value.String && b.Kind() == value.String:
		return comparison(op, cmp.Compare(a.Text(), b.Text()))
	default:
		return failed()
	}
}

// enumArithmetic keeps the enum type for the operators that C# defines on enums.
// Among an enum's own members, which count as integers, the others occur too.
func (e *evaluation) enumArithmetic(op string, a, b operand) operand {
	result := e.apply(op, e.number(a), e.number(b))
	enum := a.typ
	if a.Kind() != value.Enum {
		enum = b.typ
	}
	if op == "|" || op == "&" || op == "^" || op == "+" || op == "-" && b.Kind() != value.Enum {
		return e.convert(result, enum)
	}
	return result
}

func logic(op string, a, b bool) operand {
	switch op {
	case "&&", "&":
		return boolean(a && b)
	case "||", "|":
		return boolean(a || b)
	case "==":
		return boolean(a == b)
	case "!=", "^":
		return boolean(a != b)
	}
	return failed()
}

func comparison(op string, order int) operand {
	switch op {
	case "==":
		return boolean(order == 0)
	case "!=":
		return boolean(order != 0)
	case "<":
		return boolean(order < 0)
	case "<=":
		return boolean(order <= 0)
	case ">":
		return boolean(order > 0)
	case ">=":
		return boolean(order >= 0)
	}
	return failed()
}

func (e *evaluation) arithmetic(op string, a, b operand) operand {
	t := promoted(a, b)
	switch {
	case t.typ.Kind != value.Int:
		return realArithmetic(op, exact(e.convert(a, t)), exact(e.convert(b, t)), t)
	case op == "<<" || op == ">>" || op == ">>>":
		return shift(op, a, b.Uint())
	}
	x, y := a.Uint(), b.Uint()
	switch op {
	case "+":
		return integer(x+y, t)
	case "-":
		return integer(x-y, t)
	case "*":
		return integer(x*y, t)
	case "&":
		return integer(x&y, t)
	case "|":
		return integer(x|y, t)
	case "^":
		return integer(x^y, t)
	}
	if t == ulongType {
		return divideOrCompare(op, x, y, t)
	}
	return divideOrCompare(op, a.Int(), b.Int(), t)
}

// divideOrCompare applies the integer operators that depend on the sign.
func divideOrCompare[N int64 | uint64](op string, x, y N, t *instance) operand {
	switch {
	case op == "/" && y != 0:
		return integer(uint64(x/y), t)
	case op == "%" && y != 0:
		return integer(uint64(x%y), t)
	default:
		return comparison(op, cmp.Compare(x, y))
	}
}

func shift(op string, o operand, count uint64) operand {
	t := promoted(o, o)
	width := uint64(8 * t.typ.Bytes)
	count %= width
	switch {
	case op == "<<":
		return integer(o.Uint()<<count, t)
	case op == ">>" && !t.typ.Unsigned:
		return integer(uint64(o.Int()>>count), t)
	default:
		return integer(o.Uint()<<(64-width)>>(64-width)>>count, t)
	}
}

func realArithmetic(op string, x, y float64, t *instance) operand {
	switch op {
	case "+":
		return floating(x+y, t)
	case "-":
		return floating(x-y, t)
	case "*":
		return floating(x*y, t)
	case "/":
		return floating(x/y, t)
	case "%":
		return floating(math.Mod(x, y), t)
	}
	if math.IsNaN(x) || math.IsNaN(y) {
		return boolean(op == "!=")
	}
	return comparison(op, cmp.Compare(x, y))
}

// concatenate refuses floats, whose text depends on the player's culture.
func (e *evaluation) concatenate(a, b operand) operand {
	var text string
	for _, o := range []operand{a, b} {
		switch kind := o.Kind(); {
		case kind == value.String || kind == value.None:
			text += o.Text()
		case o.typ == charType:
			text += string(rune(o.Int()))
		case kind == value.Int:
			text += strconv.FormatInt(o.Int(), 10)
		case kind == value.Bool && o.Bool():
			text += "True"
		case kind == value.Bool:
			text += "False"
		default:
			return failed()
		}
	}
	if !e.spend(len(text) / 64) {
		return failed()
	}
	return operand{value.OfString(text), stringType}
}
