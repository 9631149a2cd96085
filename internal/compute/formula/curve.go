package formula

import (
	"math"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/maths"
)

func curveFunctions() map[string]builtin {
	bound := func(name string, direction int) builtin {
		return define("curve t?", KindFloat, func(r *run, args []Value) Value {
			low, high := r.curveRange(name, args)
			return r.extreme(name, direction, []Value{low, high})
		})
	}
	return reading(map[string]builtin{
		"evaluate": define("curve t? blend?", KindFloat, (*run).evaluate),
		"least":    bound("least", -1),
		"greatest": bound("greatest", 1),
	})
}

func (r *run) evaluate(args []Value) Value {
	low, high := r.curveRange("evaluate", args)
	switch {
	case low.kind == KindUnknown:
		return low
	case high.kind == KindUnknown || low.float() == high.float():
		return high
	case len(args) == 3:
		return r.lerp(low, high, clamp01(args[2].float()))
	default:
		return Unknown(value.Random, "", "it is drawn at random between "+low.String()+" and "+high.String()+"; use least or greatest")
	}
}

// The modes of a MinMaxCurve.
const (
	oneConstant = iota
	oneCurve
	twoCurves
	twoConstants
)

// minMaxKeys are the names under which a MinMaxCurve is stored.
type minMaxKeys struct{ mode, multiplier, lowCurve, highCurve, low, high string }

// keysOf tells a particle system's MinMaxCurve from one in a script's field.
func keysOf(v Value) (minMaxKeys, bool) {
	if _, ok := v.field("minMaxState"); ok {
		return minMaxKeys{"minMaxState", "scalar", "minCurve", "maxCurve", "minScalar", "scalar"}, true
	}
	_, ok := v.field("m_ConstantMax")
	return minMaxKeys{"m_Mode", "m_CurveMultiplier", "m_CurveMin", "m_CurveMax", "m_ConstantMin", "m_ConstantMax"}, ok
}

// curveRange returns the two values between which a curve lies at a time. They
// are the same unless it is random. Only the fields of its own mode are read.
func (r *run) curveRange(function string, args []Value) (low, high Value) {
	v, time := args[0], args[1:]
	keys, ok := keysOf(v)
	if !ok {
		high = r.sample(function, v, time)
		return high, high
	}
	number := func(key string) Value { return r.binary("*", r.read(v, key), ofFloat(1)) }
	scaled := func(key string, time []Value) Value {
		return r.binary("*", number(keys.multiplier), r.sample(function, r.read(v, key), time))
	}
	mode := r.argument(function, "index", r.read(v, keys.mode))
	switch _, hasLow := v.field(keys.low); {
	case mode.kind == KindUnknown:
		high = mode
	case mode.data.Int() == oneConstant:
		high = number(keys.high)
	case mode.data.Int() == oneCurve:
		high = scaled(keys.highCurve, time)
	case mode.data.Int() == twoCurves:
		return scaled(keys.lowCurve, time), scaled(keys.highCurve, time)
	case mode.data.Int() == twoConstants && hasLow:
		return number(keys.low), number(keys.high)
	case mode.data.Int() == twoConstants: // older files keep the constants as flat curves
		start := []Value{ofFloat(0)}
		return scaled(keys.lowCurve, start), scaled(keys.highCurve, start)
	default:
		high = r.fail("%s is not a mode of a MinMaxCurve", mode)
	}
	return high, high
}

func (r *run) sample(function string, v Value, time []Value) Value {
	switch {
	case v.kind == KindUnknown:
		return v
	case v.kind != KindCurve:
		return r.fail("%s needs an AnimationCurve or a MinMaxCurve, not %s", function, v.describe())
	case len(time) == 0:
		return r.fail("this curve changes with time, so write %s(curve, t)", function)
	}
	var reader curveReader
	c := reader.curve(v.data)
	if !r.spend(len(c.Keys)) {
		return r.stopped()
	}
	if reader.problem != nil {
		return unknownFor(reader.problem)
	}
	result := c.Evaluate(time[0].float())
	if math.IsNaN(result) {
		return r.fail("the curve is not a number at %s", time[0])
	}
	return ofFloat(result)
}

// curveReader decodes a stored AnimationCurve, and keeps the last problem it met.
type curveReader struct{ problem *value.Why }

// The bits of a key's weightedMode.
const (
	weightedIn  = 1
	weightedOut = 2
)

func (c *curveReader) curve(data value.Value) maths.Curve {
	result := maths.Curve{Before: maths.Wrap(c.number(data, "m_PreInfinity")), After: maths.Wrap(c.number(data, "m_PostInfinity"))}
	keys, _ := data.Field("m_Curve")
	if keys.Kind() != value.List {
		c.reject(keys, "m_Curve")
		return result
	}
	for _, key := range keys.Items() {
		result.Keys = append(result.Keys, c.key(key))
	}
	return result
}

func (c *curveReader) key(data value.Value) maths.Key {
	key := maths.Key{
		Time: c.number(data, "time"), Value: c.number(data, "value"),
		InSlope: c.number(data, "inSlope"), OutSlope: c.number(data, "outSlope"),
		InWeight: maths.Unweighted, OutWeight: maths.Unweighted,
	}
	if _, ok := data.Field("weightedMode"); !ok {
		return key
	}
	mode := int(c.number(data, "weightedMode"))
	if mode&weightedIn != 0 {
		key.InWeight = c.number(data, "inWeight")
	}
	if mode&weightedOut != 0 {
		key.OutWeight = c.number(data, "outWeight")
	}
	return key
}

func (c *curveReader) number(data value.Value, name string) float64 {
	field, _ := data.Field(name)
	if field.IsNumber() || field.Kind() == value.Enum {
		return field.Float()
	}
	// Where no C# type says so, Infinity is read as text.
	if number, ok := parseNumber(field.Text()); ok && field.Kind() == value.String {
		return number.float()
	}
	c.reject(field, name)
	return 0
}

func (c *curveReader) reject(field value.Value, name string) {
	c.problem = &value.Why{Code: value.TypeMismatch, Subject: name, Text: "the curve has no readable " + name}
	if field.Kind() == value.Unknown {
		c.problem = new(field.Why())
	}
}
