package maths

import (
	"math"
	"sort"
)

// Wrap says what a curve does outside its keys. The numbers are those that
// files hold, which differ from the scripting API's WrapMode.
type Wrap int

// The ways to wrap. Any other number clamps.
const (
	PingPong Wrap = iota
	Loop
	Clamp
)

// Unweighted is the weight of a tangent that has none, and gives a Hermite spline.
const Unweighted = 1.0 / 3

// Key is a point on a curve, with its tangents. An infinite slope makes a step.
type Key struct {
	Time, Value         float64
	InSlope, OutSlope   float64
	InWeight, OutWeight float64
}

// Weighted returns k with those of the two weights that a weightedMode turns on.
func (k Key) Weighted(mode int, in, out float64) Key {
	const weightedIn, weightedOut = 1, 2
	k.InWeight, k.OutWeight = Unweighted, Unweighted
	if mode&weightedIn != 0 {
		k.InWeight = in
	}
	if mode&weightedOut != 0 {
		k.OutWeight = out
	}
	return k
}

// Curve is a list of keys in order of time.
type Curve struct {
	Keys          []Key
	Before, After Wrap
}

// Evaluate returns the curve's value at time t, or 0 if it has no keys.
func (c Curve) Evaluate(t float64) float64 {
	if len(c.Keys) == 0 {
		return 0
	}
	t = c.wrap(t)
	next := sort.Search(len(c.Keys), func(i int) bool { return c.Keys[i].Time > t })
	switch next {
	case 0:
		return c.Keys[0].Value
	case len(c.Keys):
		return c.Keys[next-1].Value
	default:
		return between(c.Keys[next-1], c.Keys[next], t)
	}
}

func (c Curve) wrap(t float64) float64 {
	start, end := c.Keys[0].Time, c.Keys[len(c.Keys)-1].Time
	length := end - start
	mode := Clamp
	if t < start {
		mode = c.Before
	} else if t >= end {
		mode = c.After
	}
	switch {
	case length > 0 && mode == Loop:
		return start + Repeat(t-start, length)
	case length > 0 && mode == PingPong:
		return start + Bounce(t-start, length)
	default:
		return t
	}
}

func between(from, to Key, t float64) float64 {
	if math.IsInf(from.OutSlope, 0) || math.IsInf(to.InSlope, 0) {
		return from.Value
	}
	length := to.Time - from.Time
	u := (t - from.Time) / length
	if u > 0 && (from.OutWeight != Unweighted || to.InWeight != Unweighted) {
		u = solve(from.OutWeight, 1-to.InWeight, u)
	}
	leaving := from.Value + float64(from.OutSlope*from.OutWeight*length)
	arriving := to.Value - float64(to.InSlope*to.InWeight*length)
	return bezier(from.Value, leaving, arriving, to.Value, u)
}

// solve finds where the Bézier curve from 0 to 1 with inner points a and b
// reaches x. Weights lie between 0 and 1, so it never falls and bisection works.
func solve(a, b, x float64) float64 {
	low, high := 0.0, 1.0
	for range 60 {
		middle := (low + high) / 2
		switch reached := bezier(0, a, b, 1, middle); {
		case reached == x:
			return middle
		case reached < x:
			low = middle
		default:
			high = middle
		}
	}
	return high
}

func bezier(a, b, c, d, u float64) float64 {
	a, b, c = Lerp(a, b, u), Lerp(b, c, u), Lerp(c, d, u)
	return Lerp(Lerp(a, b, u), Lerp(b, c, u), u)
}
