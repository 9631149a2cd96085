// Package mathf gives C# the engine's arithmetic, by way of package maths. It
// needs no project, so initializers can use it as well as methods.
package mathf

import (
	"math"

	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/unity/maths"
)

// Externs returns the functions, by the signatures of their declarations.
func Externs() map[string]interp.Extern {
	all := map[string]interp.Extern{}
	for _, group := range []map[string]interp.Extern{scalars(), vectors(), rotations(), curves()} {
		for signature, f := range group {
			all["UnityEngine."+signature] = interp.Pure(f)
		}
	}
	return all
}

func scalars() map[string]interp.Extern {
	two := func(f func(a, b float32) float32) interp.Extern {
		return func(c *interp.Call) interp.Value { return c.Float(float64(f(single(c.Args[0]), single(c.Args[1])))) }
	}
	three := func(f func(a, b, c float32) float32) interp.Extern {
		return func(c *interp.Call) interp.Value {
			return c.Float(float64(f(single(c.Args[0]), single(c.Args[1]), single(c.Args[2]))))
		}
	}
	return map[string]interp.Extern{
		"Mathf.Clamp01(float)":                     func(c *interp.Call) interp.Value { return c.Float(maths.Clamp01(c.Args[0].Float())) },
		"Mathf.LerpUnclamped(float, float, float)": three(maths.Lerp[float32]),
		"Mathf.InverseLerp(float, float, float)":   three(maths.InverseLerp[float32]),
		"Mathf.Repeat(float, float)":               two(maths.Repeat[float32]),
		"Mathf.PingPong(float, float)":             two(maths.Bounce[float32]),
		"Mathf.Approximately(float, float)": func(c *interp.Call) interp.Value {
			return c.Bool(maths.Approximately(single(c.Args[0]), single(c.Args[1])))
		},
	}
}

func vectors() map[string]interp.Extern {
	narrow := Vector[float32]
	return map[string]interp.Extern{
		"Vector3.Dot(Vector3, Vector3)": func(c *interp.Call) interp.Value {
			return c.Float(float64(narrow(c.Args[0]).Dot(narrow(c.Args[1]))))
		},
		"Vector3.Cross(Vector3, Vector3)": func(c *interp.Call) interp.Value {
			return vectorResult(c, narrow(c.Args[0]).Cross(narrow(c.Args[1])))
		},
		"Vector3.Angle(Vector3, Vector3)": func(c *interp.Call) interp.Value {
			return c.Float(Vector[float64](c.Args[0]).Angle(Vector[float64](c.Args[1])))
		},
	}
}

func rotations() map[string]interp.Extern {
	narrow, wide, direction := Quaternion[float32], Quaternion[float64], Vector[float64]
	between := func(turn func(a, b maths.Vec3) (maths.Quat, bool)) interp.Extern {
		return func(c *interp.Call) interp.Value {
			q, ok := turn(direction(c.Args[0]), direction(c.Args[1]))
			if !ok {
				return c.Unknown("makes a half turn about an axis of Unity's choosing")
			}
			return turnResult(c, q)
		}
	}
	return map[string]interp.Extern{
		"Quaternion.op_Multiply(Quaternion, Quaternion)": func(c *interp.Call) interp.Value {
			return turnResult(c, narrow(c.Args[0]).Mul(narrow(c.Args[1])))
		},
		"Quaternion.op_Multiply(Quaternion, Vector3)": func(c *interp.Call) interp.Value {
			return vectorResult(c, narrow(c.Args[0]).Apply(Vector[float32](c.Args[1])))
		},
		"Quaternion.Normalize(Quaternion)": func(c *interp.Call) interp.Value { return turnResult(c, narrow(c.Args[0]).Normalized()) },
		"Quaternion.Inverse(Quaternion)":   func(c *interp.Call) interp.Value { return turnResult(c, narrow(c.Args[0]).Inverse()) },
		"Quaternion.Euler(Vector3)":        func(c *interp.Call) interp.Value { return turnResult(c, maths.Euler(direction(c.Args[0]))) },
		"Quaternion.AngleAxis(float, Vector3)": func(c *interp.Call) interp.Value {
			return turnResult(c, maths.AngleAxis(c.Args[0].Float(), direction(c.Args[1])))
		},
		"Quaternion.SlerpUnclamped(Quaternion, Quaternion, float)": func(c *interp.Call) interp.Value {
			return turnResult(c, maths.Slerp(wide(c.Args[0]), wide(c.Args[1]), c.Args[2].Float()))
		},
		"Quaternion.LookRotation(Vector3, Vector3)":   between(maths.Look),
		"Quaternion.FromToRotation(Vector3, Vector3)": between(maths.FromTo),
		"Quaternion.Degrees(Quaternion)":              positiveAngles,
		"Transform.Mirrored(Quaternion, Vector3)": func(c *interp.Call) interp.Value {
			return turnResult(c, narrow(c.Args[0]).Mirrored(Vector[float32](c.Args[1])))
		},
	}
}

// positiveAngles gives angles from 0 to 360, as C# has them. Like Unity it leaves
// one that is negative only by rounding error alone.
func positiveAngles(c *interp.Call) interp.Value {
	const roundingError = 1e-4
	angles := Quaternion[float64](c.Args[0]).EulerAngles()
	for i := range angles {
		if angles[i] < -maths.Degrees(roundingError) {
			angles[i] += 360
		}
	}
	return vectorResult(c, angles)
}

func curves() map[string]interp.Extern {
	return map[string]interp.Extern{"AnimationCurve.Sample(Keyframe[], int, int, float)": sample}
}

func sample(c *interp.Call) interp.Value {
	curve := maths.Curve{Before: maths.Wrap(c.Args[1].Int()), After: maths.Wrap(c.Args[2].Int())}
	for _, key := range c.Items(c.Args[0]) {
		if why := key.AnyUnknown(); why != nil {
			return interp.OfUnknown(c.Method.Result, why)
		}
		number := func(name string) float64 { return key.Field(key.Type.Field(name).Slot).Float() }
		curve.Keys = append(curve.Keys, maths.Key{
			Time: number("time"), Value: number("value"), InSlope: number("inSlope"), OutSlope: number("outSlope"),
		}.Weighted(int(number("weightedMode")), number("inWeight"), number("outWeight")))
	}
	if math.IsNaN(c.Args[3].Float()) {
		return c.Unknown("is asked for a time that is not a number")
	}
	return c.Float(curve.Evaluate(c.Args[3].Float()))
}
