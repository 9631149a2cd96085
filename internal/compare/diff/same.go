package diff

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/value"
)

// Same reports whether two values are one stat, however each is spelled.
func Same(a, b value.Value) bool { return walker{}.same(a, b) }

// identity returns a key for a value. That of a reference stays when its target moves.
func identity(v value.Value) string {
	if v.Kind() == value.Ref {
		return fmt.Sprint(v.Target().GUID, ":", v.Target().ID)
	}
	return string(v.AppendJSON(nil, value.OneLine))
}

func sameLeaves(a, b value.Value) bool {
	switch {
	case a.Kind() == value.Enum && b.Kind() == value.Enum:
		return sameMembers(a, b)
	case value.Equal(a, b):
		return true
	case a.Kind() == value.Float && b.IsNumber(), b.Kind() == value.Float && a.IsNumber():
		return a.Rounded() == sevenDigits(b) || b.Rounded() == sevenDigits(a)
	case a.Kind() == b.Kind(), a.Kind() == value.Unknown, b.Kind() == value.Unknown:
		return false
	case isStoredAsInteger(a) && isStoredAsInteger(b): // the field's C# type changed, or became known
		return a.Float() == b.Float()
	default: // an export holds enums, Infinity and NaN as words
		return string(a.AppendJSON(nil, value.OneLine)) == string(b.AppendJSON(nil, value.OneLine))
	}
}

// sevenDigits returns a float as some versions of Unity write it.
func sevenDigits(v value.Value) float64 {
	if v.Kind() != value.Float || v.Float() == math.Trunc(v.Float()) {
		return v.Rounded()
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v.Float(), 'e', 6, 64), 64) // strconv reads all that it writes
	return value.Shortest32(rounded)
}

func isStoredAsInteger(v value.Value) bool {
	return v.Kind() == value.Bool || v.Kind() == value.Int || v.Kind() == value.Enum
}

// sameMembers lets a member be renamed or renumbered. But when a number comes to
// mean another member that exists on both sides, the stat has changed.
func sameMembers(a, b value.Value) bool {
	before, after := memberNames(a), memberNames(b)
	if a.Int() != b.Int() {
		return a.String() == b.String()
	}
	moved := func(names, others []string, enum *value.Enumeration) bool {
		return slices.ContainsFunc(names, func(name string) bool {
			number, exists := enum.NumberOf(name)
			return exists && number != a.Int() && !slices.Contains(others, name)
		})
	}
	return !moved(before, after, b.Type().Enum) && !moved(after, before, a.Type().Enum)
}

func memberNames(v value.Value) []string {
	if v.Type().Enum.Flags {
		names, _ := v.FlagNames()
		return names
	}
	return []string{v.String()}
}

// isBlank reports whether v is zero, empty or none throughout.
func isBlank(v value.Value) bool {
	switch v.Kind() {
	case value.Struct:
		return !slices.ContainsFunc(v.Members(), func(m value.Member) bool { return m.Name != versionKey && !isBlank(m.Value) })
	case value.List:
		return v.Len() == 0
	case value.String:
		return v.Text() == ""
	case value.Ref, value.Cycle, value.Unknown:
		return false
	default:
		return v.Float() == 0
	}
}

// isRoundingNoise reports whether two computed values differ by no more than
// what the extra digits of an old file's floats can cause.
func isRoundingNoise(a, b value.Value) bool {
	const relative, absolute = 1e-6, 1e-9
	switch {
	case a.Kind() == value.List && b.Kind() == value.List:
		return slices.EqualFunc(a.Members(), b.Members(), func(x, y value.Member) bool { return isRoundingNoise(x.Value, y.Value) })
	case Same(a, b):
		return true
	case !a.IsNumber() || !b.IsNumber() || a.Kind() <= value.Uint && b.Kind() <= value.Uint:
		return false
	default:
		return math.Abs(a.Float()-b.Float()) <= absolute+relative*math.Min(math.Abs(a.Float()), math.Abs(b.Float()))
	}
}
