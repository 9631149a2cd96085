package sheet

import (
	"math"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// plain returns v as a workbook's cell holds it: none, unknown, a bool, a number that Excel keeps exactly, or text.
func plain(v value.Value) value.Value {
	switch v.Kind() {
	case value.None, value.Unknown, value.Bool, value.String:
		return v
	case value.Int, value.Uint:
		if math.Abs(v.Float()) < inexactInteger {
			return v
		}
	case value.Float, value.Double:
		if f := v.Rounded(); !math.IsNaN(f) && !math.IsInf(f, 0) {
			return v
		}
	case value.Enum:
		if names, unnamed := v.FlagNames(); v.Type().Enum.Flags && unnamed == 0 {
			return value.OfString(strings.Join(names, ", "))
		}
		if !isName(v.String()) {
			return plain(value.OfInt(v.Int()))
		}
	case value.List:
		return plainList(v)
	case value.Struct:
		return value.OfString(string(appendNested(nil, v)))
	default:
	}
	return value.OfString(describe.Value(v))
}

// plainList joins items with commas, unless only JSON would keep them apart.
func plainList(list value.Value) value.Value {
	var text []byte
	for i := 0; i < list.Len() && !overflows(text); i++ {
		item := list.Index(i)
		word := describe.Value(item)
		if item.Kind() == value.String {
			word = item.Text()
		}
		if item.Kind() == value.List || item.Kind() == value.Struct || word == "" || strings.Contains(word, ",") {
			return value.OfString(string(appendNested(nil, list)))
		}
		text = append(appendComma(text, i > 0), word...)
	}
	return value.OfString(string(text))
}
