package project

import (
	"math"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

func TestShortDecimalsReadAsStrconvHasThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`-?[0-9]{0,3}\.?[0-9]{0,3}|[-.0-9]{0,7}`).Filter(func(s string) bool { return len(s) <= exactDigits }).Draw(t, "text")
		want, err := strconv.ParseFloat(text, 64)
		if got, ok := shortDecimal(text); ok != (err == nil) || ok && math.Float64bits(got) != math.Float64bits(want) {
			t.Fatalf("got %v, %v; want %v, %v", got, ok, want, err)
		}
	})
}
