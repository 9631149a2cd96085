package godot_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/unity/maths"
)

func sameScalar(got node, want any) bool {
	switch want := want.(type) {
	case bool:
		return got.Type == "bool" && got.Text == strconv.FormatBool(want)
	case json.Number:
		if unsigned, err := strconv.ParseUint(want.String(), 10, 64); err == nil && got.Type == "int" {
			return got.Text == strconv.FormatInt(int64(unsigned), 10)
		}
		// Godot's reading of a decimal may be off in the last bit or two.
		return got.Type == "int" && got.Text == want.String() || got.Type == "float" && near(got.number(), numberOf(want), 1e-15)
	case string:
		if got.Type == "float" {
			return slices.Contains([]string{"Infinity", "-Infinity", "NaN"}, want) && near(got.number(), numberOf(want), 0)
		}
		return got.Type == "String" && got.text() == strings.ReplaceAll(strings.TrimPrefix(want, "\ufeff"), "\x00", "\ufffd")
	default:
		return false
	}
}

func numberOf(v any) float64 {
	f, _ := strconv.ParseFloat(fmt.Sprint(v), 64)
	return f
}

func near(got, want, tolerance float64) bool {
	return got == want || math.IsNaN(got) && math.IsNaN(want) || !math.IsInf(want, 0) && math.Abs(got-want) <= tolerance*math.Abs(want)
}

func pick(v any, keys string) (numbers []float64) {
	fields, _ := v.(object)
	for key := range strings.FieldsSeq(keys) {
		if field, ok := fields[key]; ok {
			numbers = append(numbers, numberOf(field))
		}
	}
	return numbers
}

func channels(color any) []float64 {
	if packed := pick(color, "rgba"); packed != nil {
		bits := uint32(packed[0])
		return []float64{float64(bits&255) / 255, float64(bits>>8&255) / 255, float64(bits>>16&255) / 255, float64(bits>>24) / 255}
	}
	return pick(color, "r g b a")
}

// sameNative compares one of Godot's own types with the struct or the table's list that it came from.
func sameNative(got node, want any) bool {
	fields, _ := want.(object)
	numbers := pick(want, "x y z w width height e00 e10 e20 e30 e01 e11 e21 e31 e02 e12 e22 e32 e03 e13 e23 e33")
	switch list, isList := want.([]any); {
	case isList:
		for _, item := range list {
			numbers = append(numbers, numberOf(item))
		}
	case got.Type == "int":
		return sameScalar(got, fields["m_Bits"])
	case got.Type == "Curve":
		return sameCurve(got.Items, fields)
	case got.Type == "Gradient":
		return sameGradient(got.Items, fields)
	case got.Type == "Color":
		numbers = channels(want)
	case fields["m_Extent"] != nil:
		c, e := pick(fields["m_Center"], "x y z"), pick(fields["m_Extent"], "x y z")
		numbers = []float64{c[0] - e[0], c[1] - e[1], c[2] - e[2], 2 * e[0], 2 * e[1], 2 * e[2]}
	case got.Type == "AABB":
		numbers = append(pick(fields["m_Position"], "x y z"), pick(fields["m_Size"], "x y z")...)
	}
	return len(numbers) > 0 && slices.EqualFunc(got.Items, numbers, func(item node, f float64) bool {
		return item.number() == f || near(item.number(), float64(float32(f)), 0)
	})
}

// sameCurve holds the engine's samples, each a time and a value, against Unity's rule.
func sameCurve(samples []node, stored object) bool {
	unity := maths.Curve{Before: maths.Clamp, After: maths.Clamp}
	size, tolerance := 1.0, 1e-4
	keys, isCurve := stored["m_Curve"].([]any)
	for _, item := range keys {
		n := append(pick(item, "time value inSlope outSlope weightedMode inWeight outWeight"), 0)
		key := maths.Key{Time: n[0], Value: n[1], InSlope: n[2], OutSlope: n[3], InWeight: maths.Unweighted, OutWeight: maths.Unweighted}
		if int(n[4])&1 != 0 {
			key.InWeight, tolerance = n[5], 0.01
		}
		if int(n[4])&2 != 0 {
			key.OutWeight, tolerance = n[6], 0.01
		}
		unity.Keys, size = append(unity.Keys, key), max(size, math.Abs(key.Value))
	}
	for sample := range slices.Chunk(samples, 2) {
		if !(math.Abs(sample[1].number()-unity.Evaluate(sample[0].number())) <= tolerance*size) {
			return false
		}
	}
	return isCurve
}

func sameGradient(samples []node, stored object) bool {
	mode := numberOf(stored["m_Mode"])
	for sample := range slices.Chunk(samples, 2) {
		for channel, got := range sample[1].Items {
			times, count := "ctime", "m_NumColorKeys"
			if channel == 3 {
				times, count = "atime", "m_NumAlphaKeys"
			} else if mode == 2 {
				continue // each engine has its own perceptual blend
			}
			var want, previousTime float64
			for i := range int(numberOf(stored[count])) {
				time, level := numberOf(stored[times+strconv.Itoa(i)])/65535, channels(stored["key"+strconv.Itoa(i)])[channel]
				if at := sample[0].number(); at <= time {
					if i > 0 && mode != 1 {
						level = want + (level-want)*(at-previousTime)/(time-previousTime)
					}
					want = level
					break
				}
				want, previousTime = level, time
			}
			if math.Abs(got.number()-want) > 1e-4 {
				return false
			}
		}
	}
	return true
}
