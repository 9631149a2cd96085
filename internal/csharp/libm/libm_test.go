package libm

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/test/dotnettest"
)

func TestExactAndSpecialValues(t *testing.T) {
	inf, nan, minusZero := math.Inf(1), math.NaN(), math.Copysign(0, -1)
	for i, c := range [][2]float64{
		{Pow(10, 22), 1e22}, {Pow(10, -5), 1e-5}, {Pow(-2, 3), -8}, {Pow(-2, 4), 16}, {Pow(-8, 1.0/3), nan}, {Pow(nan, 0), 1},
		{Pow(2, 1024), inf}, {Pow(2, -1074), 5e-324}, {Pow(0.5, 1e300), 0}, {Pow(1.1, 10), 2.5937424601000023}, {Pow(81, 0.25), 3},
		{Log10(1000), 3}, {Log10(1e-5), -5}, {Log2(1 << 29), 29}, {Log(1), 0}, {Log(0), -inf}, {Log(-1), nan}, {Log(math.E), 1},
		{Exp(1), math.E}, {Exp(-inf), 0}, {Exp(710), inf}, {Cbrt(-27), -3}, {Sinh(minusZero), minusZero}, {Cosh(0), 1}, {Tanh(-inf), -1},
		{Sin(math.Pi), 1.2246467991473532e-16}, {Cos(math.Pi), -1}, {Sin(inf), nan}, {Tan(math.Pi / 4), 0.9999999999999999},
		{Atan(1), math.Pi / 4}, {Atan2(0, -1), math.Pi}, {Atan2(1e300, -1e300), 3 * math.Pi / 4}, {Asin(1), math.Pi / 2}, {Acos(-1), math.Pi}, {Acos(2), nan},
	} {
		if fmt.Sprint(c[0]) != fmt.Sprint(c[1]) {
			t.Errorf("case %d: got %v, want %v", i, c[0], c[1])
		}
	}
}

// The platform's library is itself a bit off now and then, more so for the rarer functions.
func TestAgainstDotNet(t *testing.T) {
	sdk := dotnettest.Require(t)
	const samples = 2000
	functions := []struct {
		call      string
		f         func(float64) float64
		low, high float64
		percent   int // of results that must have the same bits
	}{
		{"Exp(x)", Exp, -300, 300, 99}, {"Log(x)", Log, 0, 20, 99}, {"Log2(x)", Log2, 0, 1e6, 99},
		{"Pow(x, 3.7)", func(x float64) float64 { return Pow(x, 3.7) }, 0, 100, 99},
		{"Pow(1.07, x)", func(x float64) float64 { return Pow(1.07, x) }, -500, 500, 99},
		{"Sin(x)", Sin, -1000, 1000, 99}, {"Cos(x)", Cos, -7, 7, 99}, {"Tan(x)", Tan, -7, 7, 99},
		{"Asin(x)", Asin, -1, 1, 99}, {"Acos(x)", Acos, -1, 1, 99}, {"Atan2(0.3, x)", func(x float64) float64 { return Atan2(0.3, x) }, -5, 5, 99},
		{"Log10(x)", Log10, 0, 1e4, 90}, {"Cbrt(x)", Cbrt, -99, 99, 40}, {"Sinh(x)", Sinh, -50, 50, 60}, {"Cosh(x)", Cosh, -50, 50, 60}, {"Tanh(x)", Tanh, -3, 3, 60},
	}
	random := rand.New(rand.NewPCG(1, 1))
	source, inputs := "", []float64{}
	for _, f := range functions {
		var list strings.Builder
		for range samples {
			inputs = append(inputs, f.low+random.Float64()*(f.high-f.low))
			fmt.Fprint(&list, inputs[len(inputs)-1], ",")
		}
		source += fmt.Sprintf("foreach (var x in new double[] {%s}) System.Console.WriteLine(System.Math.%s);\n", &list, f.call)
	}
	results := strings.Fields(sdk.Build(t, map[string]string{"main.cs": source}).Run(t))
	for n, f := range functions {
		same := 0
		for i := n * samples; i < (n+1)*samples; i++ {
			want, _ := strconv.ParseFloat(results[i], 64)
			switch apart := int64(math.Float64bits(f.f(inputs[i])) - math.Float64bits(want)); {
			case apart == 0:
				same++
			case apart < -3 || apart > 3:
				t.Fatalf("%s at %v: got %v, want %v", f.call, inputs[i], f.f(inputs[i]), want)
			}
		}
		if t.Logf("%s: %d of %d", f.call, same, samples); same*100 < f.percent*samples {
			t.Errorf("%s: too few have the same bits", f.call)
		}
	}
}

func BenchmarkPow(b *testing.B) {
	for b.Loop() {
		Pow(1.07, 12.5)
	}
}
