package formula

import (
	"math"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/maths"
)

func curveFunctions() map[string]builtin {
	bound := func(name string, direction int) builtin {
		return define("curve t?", kind.Float, func(e *env, args []Value) Value {
			low, high := curveRange(e, name, args)
			return extreme(e, name, direction, []Value{low, high})
		})
	}
	return reading(map[string]builtin{
		"evaluate": define("curve t? blend?", kind.Float, evaluate),
		"least":    bound("least", -1),
		"greatest": bound("greatest", 1),
	})
}

func evaluate(e *env, args []Value) Value {
	low, high := curveRange(e, "evaluate", args)
	switch {
	case low.kind == kind.Unknown:
		return low
	case high.kind == kind.Unknown || low.float() == high.float():
		return high
	case len(args) == 3:
		return lerp(e, low, high, maths.Clamp01(args[2].float()))
	default:
		return Unknown(value.Random, "", "it is drawn at random between "+low.String()+" and "+high.String()+"; use least or greatest")
	}
}

// curveRange returns the two values between which a curve lies at a time. They
// are the same unless it is random.
func curveRange(e *env, function string, args []Value) (low, high Value) {
	v, time := args[0], args[1:]
	layout, ok := engine.MinMaxLayoutOf(v.fieldNames())
	if !ok {
		high = sample(e, function, v, time)
		return high, high
	}
	mode := argument(e, function, "index", read(e, v, layout.Mode))
	if mode.kind == kind.Unknown {
		return mode, mode
	}
	var limits []Value
	for _, bound := range layout.Bounds(mode.data.Int()) {
		limit := binary(e, "*", read(e, v, bound.Factor), ofFloat(1))
		if bound.Flat {
			time = []Value{ofFloat(0)}
		}
		if bound.Curve != "" {
			limit = binary(e, "*", limit, sample(e, function, read(e, v, bound.Curve), time))
		}
		limits = append(limits, limit)
	}
	if limits == nil {
		limits = append(limits, e.fail("%s is not a mode of a MinMaxCurve", mode))
	}
	return limits[0], limits[len(limits)-1]
}

func sample(e *env, function string, v Value, time []Value) Value {
	switch {
	case v.kind == kind.Unknown:
		return v
	case v.kind != kind.Curve:
		return e.fail("%s needs an AnimationCurve or a MinMaxCurve, not %s", function, v.describe())
	case len(time) == 0:
		return e.fail("this curve changes with time, so write %s(curve, t)", function)
	}
	curve, failure := engine.DecodeCurve(v.data)
	if !e.Spend(len(curve.Keys)) {
		return e.stopped()
	}
	if failure != nil {
		return e.failed(failure)
	}
	result := curve.Evaluate(time[0].float())
	if math.IsNaN(result) {
		return e.fail("the curve is not a number at %s", time[0])
	}
	return ofFloat(result)
}
