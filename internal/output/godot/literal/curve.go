package literal

import (
	"fmt"
	"math"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/maths"
)

// Godot's curves are Hermite splines, as Unity's are, but have neither steps
// nor weighted tangents. Extra points stand in for those.
const (
	stepWidth      = 1e-4 // as a part of the span between two keys
	weightedPieces = 32
)

// The bits of a key's weightedMode.
const (
	weightedIn = 1 << iota
	weightedOut
)

func isCurve(v value.Value) bool {
	keys, _ := v.Field("m_Curve")
	if _, wraps := v.Field("m_PreInfinity"); !wraps || keys.Kind() != value.List {
		return false
	}
	for _, key := range keys.Items() {
		if !hasNumbers(key, false, "time", "value", "inSlope", "outSlope") {
			return false
		}
	}
	return true
}

func curveKeys(v value.Value) []maths.Key {
	stored, _ := v.Field("m_Curve")
	keys := make([]maths.Key, stored.Len())
	for i, key := range stored.Items() {
		keys[i] = maths.Key{
			Time: number(key, "time"), Value: number(key, "value"),
			InSlope: number(key, "inSlope"), OutSlope: number(key, "outSlope"),
			InWeight: maths.Unweighted, OutWeight: maths.Unweighted,
		}
		mode := int(number(key, "weightedMode"))
		if mode&weightedIn != 0 {
			keys[i].InWeight = number(key, "inWeight")
		}
		if mode&weightedOut != 0 {
			keys[i].OutWeight = number(key, "outWeight")
		}
	}
	return keys
}

// hermitePoints returns points with finite, unweighted tangents that trace the keys.
func hermitePoints(keys []maths.Key) []maths.Key {
	var points []maths.Key
	for i, to := range keys {
		if i > 0 {
			from, last := keys[i-1], len(points)-1
			switch {
			case math.IsInf(from.OutSlope, 0) || math.IsInf(to.InSlope, 0):
				points[last].OutSlope, to.InSlope = 0, 0
				points = append(points, maths.Key{Time: to.Time - float64((to.Time-from.Time)*stepWidth), Value: from.Value})
			case to.Time > from.Time && (from.OutWeight != maths.Unweighted || to.InWeight != maths.Unweighted):
				points = appendSamples(points, from, &to)
			}
		}
		points = append(points, to)
	}
	return points
}

// appendSamples joins the last point, which is from, to the next key by straight pieces.
func appendSamples(points []maths.Key, from maths.Key, to *maths.Key) []maths.Key {
	span := maths.Curve{Keys: []maths.Key{from, *to}, Before: maths.Clamp, After: maths.Clamp}
	for n := 1; n <= weightedPieces; n++ {
		// Even steps along the Bézier curve, not in time, put more points where it bends.
		u := float64(n) / weightedPieces
		part := float64(3*(1-u)*u*(float64((1-u)*from.OutWeight)+float64(u*(1-to.InWeight)))) + float64(u*u*u)
		time := from.Time + float64(part*(to.Time-from.Time))
		previous, height := &points[len(points)-1], span.Evaluate(time)
		previous.OutSlope = (height - previous.Value) / (time - previous.Time)
		if n == weightedPieces {
			to.InSlope = previous.OutSlope
		} else {
			points = append(points, maths.Key{Time: time, Value: height, InSlope: previous.OutSlope})
		}
	}
	return points
}

func appendCurve(_ *Native, dst []byte, v value.Value) []byte {
	points := hermitePoints(curveKeys(v))
	limits := [4]float64{0, 1, 0, 1} // of the value, then of the time
	for _, p := range points {
		limits = [4]float64{min(limits[0], p.Value), max(limits[1], p.Value), min(limits[2], p.Time), max(limits[3], p.Time)}
	}
	dst = append(dst, "_limits = ["...)
	for i, limit := range limits {
		dst = AppendFloat(comma(dst, i), limit, 32)
	}
	dst = append(dst, "]\n_data = ["...)
	for i, p := range points {
		dst = AppendCall(comma(dst, i), "Vector2", p.Time, p.Value)
		for _, slope := range []float64{p.InSlope, p.OutSlope} {
			if math.IsInf(slope, 0) { // on the outer side of the first or last key
				slope = 0
			}
			dst = AppendFloat(append(dst, ", "...), slope, 32)
		}
		dst = append(dst, ", 0, 0"...) // both tangents are free
	}
	return fmt.Appendf(dst, "]\npoint_count = %d\nmetadata/pre_wrap = %q\nmetadata/post_wrap = %q\n",
		len(points), wrapName(number(v, "m_PreInfinity")), wrapName(number(v, "m_PostInfinity")))
}

func wrapName(stored float64) string {
	switch maths.Wrap(stored) {
	case maths.PingPong:
		return "ping_pong"
	case maths.Loop:
		return "loop"
	default:
		return "clamp"
	}
}

func comma(dst []byte, index int) []byte {
	if index > 0 {
		return append(dst, ", "...)
	}
	return dst
}
