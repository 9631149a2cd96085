package literal

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/unity2data/unity2data/internal/base/value"
)

func TestScalars(t *testing.T) {
	for want, v := range map[string]value.Value{
		"15.0":                 value.OfFloat(15),
		"0.6666667":            value.OfFloat(2.0 / 3),
		"0.6666666666666666":   value.OfDouble(2.0 / 3),
		"-0.0":                 value.OfDouble(math.Copysign(0, -1)),
		"1.0e-10":              value.OfFloat(1e-10),
		"-inf":                 value.OfDouble(math.Inf(-1)),
		"nan":                  value.OfDouble(math.NaN()),
		"-9223372036854775808": value.OfInt(math.MinInt64),
		"-1":                   value.OfUint(math.MaxUint64),
		"true":                 value.OfBool(true),
		"null":                 {},
	} {
		if got := string(AppendScalar(nil, &v)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestFloatsHaveAPointAndReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := rapid.Float64().Draw(t, "f")
		text := strings.TrimPrefix(string(AppendFloat([]byte("a.b = "), f, 64)), "a.b = ")
		if back, err := strconv.ParseFloat(text, 64); err != nil || back != f || !strings.Contains(text, ".") {
			t.Fatalf("%v is written as %s", f, text)
		}
	})
}

func TestText(t *testing.T) {
	for _, c := range []struct{ text, inResource, inScript string }{
		{"", `""`, `""`},
		{`a"b\c`, `"a\"b\\c"`, `"a\"b\\c"`},
		{"a\r\n\t", `"a\u000d\n\u0009"`, `"a\u000d\n\u0009"`},
		{"é剣 #%[b]", `"é剣 #%[b]"`, `"é剣 #%[b]"`},
		{"\x00\xff", "\"\ufffd\ufffd\"", "\"\ufffd\ufffd\""},
		{"\u202e\u2028", "\"\u202e\u2028\"", `"\u202e\u2028"`},
	} {
		if got := string(AppendString(nil, c.text)); got != c.inResource {
			t.Errorf("AppendString(%q) = %q, want %q", c.text, got, c.inResource)
		}
		if got := Quote(c.text); got != c.inScript {
			t.Errorf("Quote(%q) = %q, want %q", c.text, got, c.inScript)
		}
	}
}
