package maths_test

import (
	"math"
	"testing"

	"github.com/unity2data/unity2data/internal/unity/maths"
)

func key(time, value, slope float64) maths.Key {
	return maths.Key{Time: time, Value: value, InSlope: slope, OutSlope: slope, InWeight: maths.Unweighted, OutWeight: maths.Unweighted}
}

func TestEvaluate(t *testing.T) {
	line := []maths.Key{key(1, 0, 5), key(3, 10, 5)}
	ease := []maths.Key{key(0, 0, 0), key(1, 1, 0)}
	step := []maths.Key{key(0, 2, math.Inf(1)), key(1, 7, 0)}
	// With these weights x is u³, and y is 3u² - 2u³.
	weighted := []maths.Key{{Time: 0, Value: 0, OutWeight: 0}, {Time: 1, Value: 1, InWeight: 1}}
	for _, test := range []struct {
		name     string
		keys     []maths.Key
		wrap     maths.Wrap
		at, want float64
	}{
		{"no keys", nil, maths.Clamp, 1, 0},
		{"one key", line[1:], maths.Loop, -4, 10},
		{"line", line, maths.Clamp, 1.5, 2.5},
		{"hermite", ease, maths.Clamp, 0.25, 0.15625},
		{"clamped before", line, maths.Clamp, 0, 0},
		{"clamped after", line, maths.Clamp, 9, 10},
		{"looped after", line, maths.Loop, 3.5, 2.5},
		{"looped before", line, maths.Loop, 0.5, 7.5},
		{"ping-pong after", line, maths.PingPong, 3.5, 7.5},
		{"ping-pong before", line, maths.PingPong, 0.5, 2.5},
		{"step holds", step, maths.Clamp, 0.99, 2},
		{"step lands", step, maths.Clamp, 1, 7},
		{"weighted", weighted, maths.Clamp, 0.125, 0.5},
	} {
		got := maths.Curve{Keys: test.keys, Before: test.wrap, After: test.wrap}.Evaluate(test.at)
		if !(math.Abs(got-test.want) < 1e-12) {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}
