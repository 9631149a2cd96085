package decimal

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/test/dotnettest"
)

func TestLiteralsKeepTheirScale(t *testing.T) {
	for text, want := range map[string]string{"1.50": "1.50", "2e3": "2000", "1.5e-2": "0.015", ".5": "0.5", "1e29": "", "1e999999999": ""} {
		if got, err := Literal(text); (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
}

const dotNetSide = `using System;
void Print(Func<object> f) { try { Console.Write(f() + "\n"); } catch (ArithmeticException) { Console.Write("throws\n"); } }
decimal[] all = { %s };
foreach (decimal a in all) {
	foreach (decimal b in all) { Print(() => a + b); Print(() => a - b); Print(() => a * b); Print(() => a / b); Print(() => a %% b); }
	for (int mode = 0; mode < 5; mode++) Print(() => Math.Round(a, 1, (MidpointRounding)mode));
	Print(() => BitConverter.DoubleToInt64Bits((double)a)); Print(() => (decimal)((double)a / 3)); Print(() => (decimal)(float)a);
}`

func TestAgainstDotNet(t *testing.T) {
	sdk, random := dotnettest.Require(t), rand.New(rand.NewPCG(1, 4))
	texts := []string{"0", "0.00", "1", "3", "-0.25", "0.35", "2.50", "100", "79228162514264337593543950335", "0.3333333333333333333333333333"}
	for range 40 {
		texts = append(texts, strconv.FormatFloat(random.NormFloat64()*math.Pow10(random.IntN(14)-2), 'f', random.IntN(12), 64))
	}
	var all []Decimal
	for _, text := range texts {
		d, _ := Literal(text)
		all = append(all, d)
	}
	lines := strings.Split(sdk.Build(t, map[string]string{"main.cs": fmt.Sprintf(dotNetSide, strings.Join(texts, "m, ")+"m")}).Run(t), "\n")
	check := func(label string, result any, err error) {
		got, want := fmt.Sprint(result), lines[0]
		if lines = lines[1:]; err != nil {
			got = "throws"
		}
		bothZero := strings.Trim(got+want, "0.") == "" // the scale of a zero follows no rule
		if got != want && !bothZero && !errors.Is(err, ErrUncertain) {
			t.Errorf("%s: got %s, want %s", label, got, want)
		}
	}
	for _, a := range all {
		for _, b := range all {
			for i, operate := range []func(Decimal) (Decimal, error){a.Add, a.Sub, a.Mul, a.Div, a.Rem} {
				result, err := operate(b)
				check(fmt.Sprintf("%v %c %v", a, "+-*/%"[i], b), result, err)
			}
		}
		for mode := ToEven; mode <= Up; mode++ {
			check(fmt.Sprint(a, " rounded in mode ", mode), a.Round(1, mode), nil)
		}
		check(fmt.Sprint("the double of ", a), int64(math.Float64bits(a.Float())), nil)
		third, err := OfFloat(a.Float()/3, 64)
		check(fmt.Sprint("a third of ", a), third, err)
		single, err := OfFloat(float64(float32(a.Float())), 32)
		check(fmt.Sprint("the float of ", a), single, err)
	}
}
