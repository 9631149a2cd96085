package curve_test

import (
	"math"
	"testing"

	"github.com/unity2data/unity2data/internal/curve"
)

func key(time, value, slope float64) curve.Key {
	return curve.Key{Time: time, Value: value, InSlope: slope, OutSlope: slope, InWeight: curve.Unweighted, OutWeight: curve.Unweighted}
}

func TestEvaluate(t *testing.T) {
	line := []curve.Key{key(1, 0, 5), key(3, 10, 5)}
	ease := []curve.Key{key(0, 0, 0), key(1, 1, 0)}
	step := []curve.Key{key(0, 2, math.Inf(1)), key(1, 7, 0)}
	// With these weights x is u³, and y is 3u² - 2u³.
	weighted := []curve.Key{{Time: 0, Value: 0, OutWeight: 0}, {Time: 1, Value: 1, InWeight: 1}}
	for _, test := range []struct {
		name     string
		keys     []curve.Key
		wrap     curve.Wrap
		at, want float64
	}{
		{"no keys", nil, curve.Clamp, 1, 0},
		{"one key", line[1:], curve.Loop, -4, 10},
		{"line", line, curve.Clamp, 1.5, 2.5},
		{"hermite", ease, curve.Clamp, 0.25, 0.15625},
		{"clamped before", line, curve.Clamp, 0, 0},
		{"clamped after", line, curve.Clamp, 9, 10},
		{"looped after", line, curve.Loop, 3.5, 2.5},
		{"looped before", line, curve.Loop, 0.5, 7.5},
		{"ping-pong after", line, curve.PingPong, 3.5, 7.5},
		{"ping-pong before", line, curve.PingPong, 0.5, 2.5},
		{"step holds", step, curve.Clamp, 0.99, 2},
		{"step lands", step, curve.Clamp, 1, 7},
		{"weighted", weighted, curve.Clamp, 0.125, 0.5},
	} {
		got := curve.Curve{Keys: test.keys, Before: test.wrap, After: test.wrap}.Evaluate(test.at)
		if !(math.Abs(got-test.want) < 1e-12) {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}
