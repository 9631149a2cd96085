package numfmt

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/test/dotnettest"
)

// outcome words a result as the .NET side of these tests does.
func outcome(text string, err error) string {
	switch {
	case errors.Is(err, ErrFormat):
		return "FormatException"
	case errors.Is(err, ErrOverflow):
		return "OverflowException"
	case err != nil:
		return "unsupported"
	}
	return text
}

func format(number any, format string) string {
	switch n := number.(type) {
	case float32:
		return outcome(Float(float64(n), 32, format))
	case float64:
		return outcome(Float(n, 64, format))
	case uint64:
		return outcome(Integer(int64(n), 64, false, format))
	}
	return outcome(Integer(int64(number.(int)), 32, true, format))
}

func TestFormats(t *testing.T) {
	for _, c := range []struct {
		number       any
		format, want string
	}{
		{float32(0.1), "", "0.1"}, {float32(0.1), "G9", "0.100000001"}, {1e21, "", "1E+21"}, {0.00001, "", "1E-05"},
		{1234.5678, "N1", "1,234.6"}, {0.256, "P0", "26 %"}, {-12345.678, "e2", "-1.23e+004"}, {float32(2.675), "0.00", "2.68"},
		{float32(2.675), "F2", "2.67"}, {0.5, "#.##", ".5"}, {-3.0, "+0;(0);none", "(3)"}, {0.2, "+0;(0);none", "none"},
		{1234567, "#,##0,'k'", "1,235k"}, {-7, "D3", "-007"}, {-1, "x", "ffffffff"}, {1.5, "D", "FormatException"}, {1, "C", "unsupported"},
	} {
		if got := format(c.number, c.format); got != c.want {
			t.Errorf("%v as %q: got %s, want %s", c.number, c.format, got, c.want)
		}
	}
}

const printer = `using System; using System.Globalization;
static class Program {
    static void Print(Func<object> f) { try { Console.WriteLine(f()); } catch (Exception e) { Console.WriteLine(e.GetType().Name); } }
    static void Main() { %s }
}`

func checkAgainstDotNet(t *testing.T, code string, labels, ours []string) {
	t.Helper()
	output := dotnettest.Require(t).Build(t, map[string]string{"main.cs": fmt.Sprintf(printer, code)}).Run(t)
	theirs, wrong, unsupported := strings.Split(strings.ReplaceAll(output, "\r", ""), "\n"), 0, 0
	for i, got := range ours {
		switch {
		case got == "unsupported":
			unsupported++
		case got != theirs[i]:
			if t.Errorf("%s: got %q, want %q", labels[i], got, theirs[i]); wrong > 20 {
				t.FailNow()
			}
			wrong++
		}
	}
	if unsupported*4 > len(ours) {
		t.Errorf("%d of %d are unsupported", unsupported, len(ours))
	}
}

func randomText(random *rand.Rand, pieces ...string) string {
	var text strings.Builder
	for range 1 + random.IntN(7) {
		text.WriteString(pieces[random.IntN(len(pieces))])
	}
	return text.String()
}

func TestFormatsAgainstDotNet(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	numbers := []any{0, 5, -5, 1250, -999999, math.MinInt32, uint64(math.MaxUint64), 1e14, 1e15, 1e16, 1e17, 123456789012345678.0, 5e-324}
	for _, x := range []float64{0, math.Copysign(0, -1), 0.5, 1.5, 2.5, 0.125, 0.375, -0.001, 0.0001, 0.00001, 9.995, 99.5, 1e6, 1e7, 1e8, 1e9, 12345678, 123456789, 1e30} {
		numbers = append(numbers, x, float32(x))
	}
	for range 30 {
		x := random.NormFloat64() * math.Pow10(random.IntN(24)-8)
		numbers = append(numbers, x, float32(x))
	}
	formats := strings.Split(",G,g3,G1,G0,G17,R,F,F0,F1,f2,F12,N,N0,n3,P,P0,P1,E,e0,E2,D,D5,X,x4,Z,0.#,0.00E+00,##0.0e0,0%", ",")
	for range 400 {
		formats = append(formats, randomText(random, "0", "0", "0", "#", "#", ".", ",", ",", ";", "%", "‰", " ", "x", "-", "'0;'", `\#`, "E+0", "e"))
	}
	var literals, quoted, labels, ours []string
	for _, f := range formats {
		quoted = append(quoted, `@"`+f+`"`)
	}
	for _, n := range numbers {
		literal := fmt.Sprint(n) + map[string]string{"float32": "f", "float64": "d"}[fmt.Sprintf("%T", n)]
		literals = append(literals, literal)
		for _, f := range formats {
			labels, ours = append(labels, literal+" as "+f), append(ours, format(n, f))
		}
	}
	checkAgainstDotNet(t, fmt.Sprintf("foreach (var n in new IFormattable[] {%s}) foreach (var f in new[] {%s}) Print(() => n.ToString(f, null));",
		strings.Join(literals, ","), strings.Join(quoted, ",")), labels, ours)
}

func TestParsingAgainstDotNet(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3))
	texts := []string{"", "NaN", "-Infinity", "inf", "0x10", "1_0", "1e999", "255", "256", "-0", "2147483648", "-2147483648", "16777217"}
	for range 1500 {
		texts = append(texts, randomText(random, "0", "1", "25", "9", "7", "300", "-", "+", ".", ",", "e", " "))
	}
	var labels, ours []string
	for _, text := range texts {
		for _, style := range []Style{IntegerStyle, FloatStyle, 511} {
			n, err := ParseInteger(text, 32, true, style)
			b, byteErr := ParseInteger(text, 8, false, style)
			x, floatErr := ParseFloat(text, 32, style)
			ours = append(ours, outcome(fmt.Sprint(n), err), outcome(fmt.Sprint(b), byteErr), outcome(format(float32(x), ""), floatErr))
			label := fmt.Sprintf("%q in style %d as ", text, style)
			labels = append(labels, label+"int", label+"byte", label+"float")
		}
	}
	checkAgainstDotNet(t, fmt.Sprintf(`foreach (var text in new[] {"%s"}) foreach (NumberStyles s in new[] {%d, %d, 511}) {
		Print(() => int.Parse(text, s)); Print(() => byte.Parse(text, s)); Print(() => float.Parse(text, s)); }`,
		strings.Join(texts, `","`), IntegerStyle, FloatStyle), labels, ours)
}
