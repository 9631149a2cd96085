package trace

import (
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/ir"
)

func stored(name string, n float64, flags Flags) *Value {
	return &Value{Kind: Number, Number: n, Formula: "self." + name, Name: name, Names: []string{name}, Flags: flags}
}

func TestArithmetic(t *testing.T) {
	a, b := stored("a", 6, Own), stored("b", 2, Own)
	bonus := &Value{Why: "a save", Flags: Outer, Names: []string{"bonus"}}
	for want, v := range map[string]*Value{
		"(self.a + self.b) * self.b": Combine(ir.Multiply, Combine(ir.Add, a, b), b),
		"self.a / (self.b * self.b)": Combine(ir.Divide, a, Combine(ir.Multiply, b, b)),
		"self.a - (self.b - 1)":      Combine(ir.Subtract, a, Combine(ir.Subtract, b, Literal(1))),
		"self.a":                     Combine(ir.Multiply, bonus, a),
		"self.b":                     Either(Combine(ir.Multiply, b, a), b),
		"self.a * self.scale2":       Combine(ir.Multiply, a, &Value{Kind: Number, Number: 3, Formula: "self.scale2", Flags: Outer}),
	} {
		if v.Formula != want || v.Kind != Number {
			t.Errorf("got %q (%s), want %q", v.Formula, v.Why, want)
		}
	}
	for name, v := range map[string]*Value{
		"two values":                     Either(a, b),
		"a division by zero":             Combine(ir.Divide, a, Literal(0)),
		"a multiplier of something else": Combine(ir.Multiply, stored("rateMultiplier", 2, Own), Unresolved("a save", Outer)),
		"a wait from outside":            Sum(a, bonus),
	} {
		if v.Kind != Unknown {
			t.Errorf("%s: got %v, want an unknown", name, v)
		}
	}
}

func TestLevelsInAFormula(t *testing.T) {
	formula := "self.tiers[" + levelFromZero + "] + " + levelFromZero + " * f(" + levelFromOne + ")"
	if got, want := AtFirstLevel(formula), "self.tiers[0] + 0 * f(1)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := ByLevel(formula), "self.tiers[level - 1] + (level - 1) * f(level)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
