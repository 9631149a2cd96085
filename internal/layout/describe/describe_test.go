package describe

import (
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
)

func TestValue(t *testing.T) {
	one := value.OfFloat(0.1)
	for want, v := range map[string]value.Value{
		"none":                  {},
		`""`:                    value.OfString(""),
		`["a", none]`:           value.OfList(value.OfString("a"), value.Value{}),
		"(0.1, 0.1)":            value.OfStruct([]value.Member{{Name: "x", Value: one}, {Name: "y", Value: one}}),
		"Burn{seconds: 0.1}":    value.OfStruct([]value.Member{{Name: "seconds", Value: one}}).AsManaged("Burn"),
		"Gun.prefab":            value.OfRef(&value.Target{Path: "Assets/Gun.prefab", Node: "Gun"}),
		"Gun.prefab (Gun/Tip)":  value.OfRef(&value.Target{Path: "Assets/Gun.prefab", Node: "Gun/Tip"}),
		"missing 0123abcd:-417": value.OfRef(&value.Target{GUID: "0123abcd", ID: -417}),
	} {
		if got := Value(v); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := Value(value.OfList(slices.Repeat([]value.Value{one}, 1000)...)); len(got) > longest+3 || !strings.HasSuffix(got, "…") {
		t.Errorf("a long list is not cut short: %s", got)
	}
}

func TestList(t *testing.T) {
	for n, want := range []string{"", "a", "a and b", "a, b and c", "a, b, c and 1 more"} {
		if got := List([]string{"a", "b", "c", "d"}[:n], 3); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
