package formula

import (
	"github.com/unity2data/unity2data/internal/unity/maths"
)

func vectorFunctions() map[string]builtin {
	construct := func(kind Kind) func(*env, []Value) Value {
		// A colour's alpha defaults to 1.
		return func(_ *env, args []Value) Value { return ofVector(kind, append(floats(args), 1)...) }
	}
	return map[string]builtin{
		"vec2":         define("value y?", KindVec2, vec2),
		"vec3":         define("value y? z?", KindVec3, vec3),
		"quat":         define("x y z w", KindQuat, construct(KindQuat)),
		"color":        define("r g b a?", KindColor, construct(KindColor)),
		"xy":           define("vector", KindVec2, func(_ *env, a []Value) Value { return ofVec(KindVec2, a[0].vec()) }),
		"xz":           define("vector", KindVec2, func(_ *env, a []Value) Value { return ofVector(KindVec2, a[0].vec()[0], a[0].vec()[2]) }),
		"length":       define("vector", KindFloat, func(_ *env, a []Value) Value { return ofFloat(a[0].vec().Length()) }),
		"distance":     define("vector vector", KindFloat, func(_ *env, a []Value) Value { return ofFloat(a[0].vec().Add(a[1].vec().Times(-1)).Length()) }),
		"dot":          define("vector vector", KindFloat, func(_ *env, a []Value) Value { return ofFloat(a[0].vec().Dot(a[1].vec())) }),
		"cross":        define("vector vector", KindVec3, func(_ *env, a []Value) Value { return ofVec(KindVec3, a[0].vec().Cross(a[1].vec())) }),
		"angle":        define("vector vector", KindFloat, func(_ *env, a []Value) Value { return ofFloat(a[0].vec().Angle(a[1].vec())) }),
		"normalize":    keeping(define("vector", KindNone, func(_ *env, a []Value) Value { return ofVec(a[0].kind, a[0].vec().Normalized()) })),
		"rotate":       keeping(define("vector value degrees?", KindNone, rotate)),
		"euler":        define("value y? z?", KindQuat, euler),
		"euler_angles": define("quat", KindVec3, func(_ *env, a []Value) Value { return ofVec(KindVec3, a[0].quat().EulerAngles()) }),
		"inverse":      define("quat", KindQuat, func(_ *env, a []Value) Value { return ofQuat(a[0].quat().Normalized().Inverse()) }),
	}
}

func (v Value) vec() maths.Vec3 {
	c := v.components()
	return maths.Vec3(c[:3])
}

func (v Value) quat() maths.Quat { return v.components() }

func ofVec(kind Kind, v maths.Vec3) Value { return ofVector(kind, v[:]...) }
func ofQuat(q maths.Quat) Value           { return ofVector(KindQuat, q[:]...) }

// vectorArithmetic reports false if the operator does not apply to a and b.
func vectorArithmetic(e *env, operator string, a, b Value) (Value, bool) {
	switch {
	case a.kind == KindQuat && operator == "*" && b.kind == KindQuat:
		return ofQuat(a.quat().Normalized().Mul(b.quat().Normalized())), true
	case a.kind == KindQuat && operator == "*" && (b.kind == KindVec2 || b.kind == KindVec3):
		return ofVec(b.kind, a.quat().Rotate(b.vec())), true
	case a.isVector() && a.kind == b.kind && (operator == "+" || operator == "-" || operator == "*" || operator == "/"):
		return componentwise(e, operator, a, b.components()), true
	case a.isVector() && b.isNumber() && (operator == "*" || operator == "/"):
		k := b.float()
		return componentwise(e, operator, a, [4]float64{k, k, k, k}), true
	case a.isNumber() && b.isVector() && operator == "*":
		return vectorArithmetic(e, operator, b, a)
	default:
		return Value{}, false
	}
}

func componentwise(e *env, operator string, a Value, b [4]float64) Value {
	result := a.components()
	for i := range a.Len() {
		v := numeric(e, operator, ofFloat(result[i]), ofFloat(b[i]))
		if v.kind == KindUnknown {
			return v
		}
		result[i] = v.float()
	}
	return ofVector(a.kind, result[:]...)
}

// vec2 takes two numbers, a list of two, or a vector.
func vec2(e *env, args []Value) Value {
	if first := args[0]; len(args) == 2 && !first.isNumber() || len(args) == 1 && !first.isVector() && (first.kind != KindList || first.Len() != 2) {
		return e.fail("expected two numbers or a vector, not %s", e.list(args))
	}
	v := vec3(e, args)
	if v.kind == KindUnknown {
		return v
	}
	return ofVec(KindVec2, v.vec())
}

// vec3 takes two or three numbers, a list of them, or a vector and perhaps a new z.
func vec3(e *env, args []Value) Value {
	first := args[0]
	switch {
	case first.isNumber() && len(args) > 1:
		return ofVector(KindVec3, append(floats(args), 0)...)
	case first.kind == KindList && len(args) == 1 && (first.Len() == 2 || first.Len() == 3):
		numbers := e.items(first)
		for _, item := range numbers {
			if item = argument(e, "a vector", "x", item); item.kind == KindUnknown {
				return item
			}
		}
		return vec3(e, numbers)
	case (first.kind == KindVec2 || first.kind == KindVec3) && len(args) < 3:
		v := first.vec()
		if len(args) == 2 {
			v[2] = args[1].float()
		}
		return ofVec(KindVec3, v)
	default:
		return e.fail("expected three numbers or a vector, not %s", e.list(args))
	}
}

func euler(e *env, args []Value) Value {
	angles := vec3(e, args)
	if angles.kind == KindUnknown {
		return angles
	}
	return ofQuat(maths.Euler(angles.vec()))
}

func rotate(e *env, args []Value) Value {
	v, by := args[0], args[1]
	if by.kind == KindList {
		if by = vec3(e, []Value{by}); by.kind == KindUnknown {
			return by
		}
	}
	switch {
	case len(args) == 2 && by.isNumber():
		return ofVec(v.kind, maths.AngleAxis(by.float(), maths.Vec3{2: 1}).Rotate(v.vec()))
	case len(args) == 2 && by.kind == KindQuat:
		return ofVec(v.kind, by.quat().Rotate(v.vec()))
	case len(args) == 3 && by.kind == KindVec3:
		return ofVec(KindVec3, maths.AngleAxis(args[2].float(), by.vec()).Rotate(v.vec()))
	default:
		return e.fail("rotate takes a vector and then degrees, a quat, or a vec3 axis and degrees; not %s", e.list(args[1:]))
	}
}
