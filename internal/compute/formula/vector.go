package formula

import (
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/maths"
)

func vectorFunctions() map[string]builtin {
	construct := func(k kind.Kind) func(*env, []Value) Value {
		// A colour's alpha defaults to 1.
		return func(_ *env, args []Value) Value { return ofVector(k, append(floats(args), 1)...) }
	}
	return map[string]builtin{
		"vec2":         define("value y?", kind.Vec2, vec2),
		"vec3":         define("value y? z?", kind.Vec3, vec3),
		"quat":         define("x y z w", kind.Quat, construct(kind.Quat)),
		"color":        define("r g b a?", kind.Color, construct(kind.Color)),
		"xy":           define("vector", kind.Vec2, func(_ *env, a []Value) Value { return ofVec(kind.Vec2, a[0].vec()) }),
		"xz":           define("vector", kind.Vec2, func(_ *env, a []Value) Value { return ofVector(kind.Vec2, a[0].vec()[0], a[0].vec()[2]) }),
		"length":       define("vector", kind.Float, func(_ *env, a []Value) Value { return ofFloat(a[0].vec().Length()) }),
		"distance":     define("vector vector", kind.Float, func(_ *env, a []Value) Value { return ofFloat(a[0].vec().Add(a[1].vec().Times(-1)).Length()) }),
		"dot":          define("vector vector", kind.Float, func(_ *env, a []Value) Value { return ofFloat(a[0].vec().Dot(a[1].vec())) }),
		"cross":        define("vector vector", kind.Vec3, func(_ *env, a []Value) Value { return ofVec(kind.Vec3, a[0].vec().Cross(a[1].vec())) }),
		"angle":        define("vector vector", kind.Float, func(_ *env, a []Value) Value { return ofFloat(a[0].vec().Angle(a[1].vec())) }),
		"normalize":    keeping(define("vector", kind.None, func(_ *env, a []Value) Value { return ofVec(a[0].kind, a[0].vec().Normalized()) })),
		"rotate":       keeping(define("vector value degrees?", kind.None, rotate)),
		"euler":        define("value y? z?", kind.Quat, euler),
		"euler_angles": define("quat", kind.Vec3, func(_ *env, a []Value) Value { return ofVec(kind.Vec3, a[0].quat().EulerAngles()) }),
		"inverse":      define("quat", kind.Quat, func(_ *env, a []Value) Value { return ofQuat(a[0].quat().Normalized().Inverse()) }),
	}
}

func (v Value) vec() maths.Vec3 {
	c := v.components()
	return maths.Vec3(c[:3])
}

func (v Value) quat() maths.Quat { return v.components() }

func ofVec(k kind.Kind, v maths.Vec3) Value { return ofVector(k, v[:]...) }
func ofQuat(q maths.Quat) Value             { return ofVector(kind.Quat, q[:]...) }

// vectorArithmetic reports false if the operator does not apply to a and b.
func vectorArithmetic(e *env, operator string, a, b Value) (Value, bool) {
	switch {
	case a.kind == kind.Quat && operator == "*" && b.kind == kind.Quat:
		return ofQuat(a.quat().Normalized().Mul(b.quat().Normalized())), true
	case a.kind == kind.Quat && operator == "*" && (b.kind == kind.Vec2 || b.kind == kind.Vec3):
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
		if v.kind == kind.Unknown {
			return v
		}
		result[i] = v.float()
	}
	return ofVector(a.kind, result[:]...)
}

// vec2 takes two numbers, a list of two, or a vector.
func vec2(e *env, args []Value) Value {
	if first := args[0]; len(args) == 2 && !first.isNumber() || len(args) == 1 && !first.isVector() && (first.kind != kind.List || first.Len() != 2) {
		return e.fail("expected two numbers or a vector, not %s", e.list(args))
	}
	v := vec3(e, args)
	if v.kind == kind.Unknown {
		return v
	}
	return ofVec(kind.Vec2, v.vec())
}

// vec3 takes two or three numbers, a list of them, or a vector and perhaps a new z.
func vec3(e *env, args []Value) Value {
	first := args[0]
	switch {
	case first.isNumber() && len(args) > 1:
		return ofVector(kind.Vec3, append(floats(args), 0)...)
	case first.kind == kind.List && len(args) == 1 && (first.Len() == 2 || first.Len() == 3):
		numbers := e.items(first)
		for _, item := range numbers {
			if item = argument(e, "a vector", "x", item); item.kind == kind.Unknown {
				return item
			}
		}
		return vec3(e, numbers)
	case (first.kind == kind.Vec2 || first.kind == kind.Vec3) && len(args) < 3:
		v := first.vec()
		if len(args) == 2 {
			v[2] = args[1].float()
		}
		return ofVec(kind.Vec3, v)
	default:
		return e.fail("expected three numbers or a vector, not %s", e.list(args))
	}
}

func euler(e *env, args []Value) Value {
	angles := vec3(e, args)
	if angles.kind == kind.Unknown {
		return angles
	}
	return ofQuat(maths.Euler(angles.vec()))
}

func rotate(e *env, args []Value) Value {
	v, by := args[0], args[1]
	if by.kind == kind.List {
		if by = vec3(e, []Value{by}); by.kind == kind.Unknown {
			return by
		}
	}
	switch {
	case len(args) == 2 && by.isNumber():
		return ofVec(v.kind, maths.AngleAxis(by.float(), maths.Vec3{2: 1}).Rotate(v.vec()))
	case len(args) == 2 && by.kind == kind.Quat:
		return ofVec(v.kind, by.quat().Rotate(v.vec()))
	case len(args) == 3 && by.kind == kind.Vec3:
		return ofVec(kind.Vec3, maths.AngleAxis(args[2].float(), by.vec()).Rotate(v.vec()))
	default:
		return e.fail("rotate takes a vector and then degrees, a quat, or a vec3 axis and degrees; not %s", e.list(args[1:]))
	}
}
