package literal

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/maths"
)

// numbered returns a struct with no C# type, with a number for each word of keys.
func numbered(keys string, numbers ...float64) value.Value {
	members := make([]value.Member, len(numbers))
	for i, key := range strings.Fields(keys) {
		members[i] = value.Member{Name: key, Value: value.OfDouble(numbers[i])}
	}
	return value.OfStruct(members)
}

func TestStructsAreKnownByTheirKeys(t *testing.T) {
	bounds := value.OfStruct([]value.Member{
		{Name: "m_Center", Value: numbered("x y z", 1, 2, 3)}, {Name: "m_Extent", Value: numbered("x y z", 0.5, 1, 2)},
	})
	for _, c := range []struct {
		stored value.Value
		want   string // or "" for no type of Godot's
	}{
		{numbered("x y", 1, -0.5), "Vector2(1.0, -0.5)"},
		{numbered("serializedVersion x y width height", 2, 1, 2, 3, 4), "Rect2(1.0, 2.0, 3.0, 4.0)"},
		{numbered("rgba", 0xff0033ff), "Color(1.0, 0.2, 0.0, 1.0)"},
		{numbered("m_Bits", math.MaxUint32), "4294967295"},
		{bounds, "AABB(0.5, 1.0, 1.0, 1.0, 2.0, 4.0)"},
		{numbered("x y weight", 1, 2, 3), ""},
		{numbered("x y", 1<<24+1, 0), ""}, // a vector would round it
	} {
		got := ""
		if native := NativeOf(c.stored); native != nil {
			got = string(native.Append(nil, c.stored))
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.stored, got, c.want)
		}
	}
}

func TestStepHoldsItsValueUntilTheNextKey(t *testing.T) {
	got := hermitePoints([]maths.Key{{Value: 2, OutSlope: math.Inf(1)}, {Time: 1, Value: 5, InSlope: 3}})
	want := []maths.Key{{Value: 2}, {Time: 1 - stepWidth, Value: 2}, {Time: 1, Value: 5}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestWeightedSpanIsTracedClosely(t *testing.T) {
	keys := []maths.Key{
		{OutSlope: 4, InWeight: maths.Unweighted, OutWeight: 0.8},
		{Time: 2, Value: 1, InWeight: 0.1, OutWeight: maths.Unweighted},
	}
	points := hermitePoints(keys)
	for i := range points {
		points[i].InWeight, points[i].OutWeight = maths.Unweighted, maths.Unweighted
	}
	exact, traced := maths.Curve{Keys: keys}, maths.Curve{Keys: points}
	for time := 0.01; time < 2; time += 0.01 {
		if got, want := traced.Evaluate(time), exact.Evaluate(time); math.Abs(got-want) > 0.02 {
			t.Fatalf("at %v: got %v, want %v", time, got, want)
		}
	}
}

// gradient goes from red to blue, and has a third alpha key at a fifth of the way.
func gradient(mode float64) value.Value {
	members := numbered("m_Mode m_NumColorKeys m_NumAlphaKeys", mode, 2, 3).Members()
	colors := [maxGradientKeys][]float64{{1, 0, 0, 1}, {0, 0, 1, 0.5}, {9, 9, 9, 0}}
	colorTimes, alphaTimes := [maxGradientKeys]float64{0, 65535}, [maxGradientKeys]float64{0, 13107, 65535}
	for i := range maxGradientKeys {
		members = append(members,
			value.Member{Name: fmt.Sprint("key", i), Value: numbered("r g b a", append(colors[i], 0, 0, 0, 0)[:4]...)},
			value.Member{Name: fmt.Sprint("ctime", i), Value: value.OfDouble(colorTimes[i])},
			value.Member{Name: fmt.Sprint("atime", i), Value: value.OfDouble(alphaTimes[i])})
	}
	return value.OfStruct(members)
}

func TestGradientMergesItsKeys(t *testing.T) {
	for mode, want := range map[float64]string{
		0: "offsets = PackedFloat32Array(0.0, 0.2, 1.0)\n" +
			"colors = PackedColorArray(1.0, 0.0, 0.0, 1.0, 0.8, 0.0, 0.2, 0.5, 0.0, 0.0, 1.0, 0.0)\n",
		fixedGradient: "interpolation_mode = 1\noffsets = PackedFloat32Array(0.0, 0.2)\n" +
			"colors = PackedColorArray(0.0, 0.0, 1.0, 0.5, 0.0, 0.0, 1.0, 0.0)\n",
	} {
		stored := gradient(mode)
		if diff := cmp.Diff(want, string(NativeOf(stored).Append(nil, stored))); diff != "" {
			t.Errorf("mode %v:\n%s", mode, diff)
		}
	}
}
