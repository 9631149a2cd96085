package formula_test

import (
	"encoding/json"
	"testing"
	"unicode/utf8"

	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/kind"
)

// checkSound fails unless text is refused, or evaluates to something that can be exported.
func checkSound(t *testing.T, b *bench, text string) {
	t.Helper()
	f, mistakes := formula.Parse(text)
	if (f == nil) == (len(mistakes) == 0) {
		t.Fatalf("%s: got formula %v with mistakes %v", text, f, mistakes)
	}
	if f != nil {
		result := b.evaluator.Eval(f, b.lookup)
		if _, err := json.Marshal(result.Value.Data()); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if result.Value.Kind() == kind.Unknown && result.Value.Reason() == "" {
			t.Fatalf("%s is unknown for no reason", text)
		}
		mistakes, _ = f.Check(formula.Scope{Variables: f.Names()})
		mistakes = append(mistakes, result.Warnings...)
	}
	for _, mistake := range mistakes {
		if mistake.Message == "" || mistake.Offset < 0 || mistake.Offset > utf8.RuneCountInString(text) {
			t.Fatalf("%s: bad mistake %+v", text, mistake)
		}
	}
}

func FuzzFormula(f *testing.F) {
	for _, seed := range []string{
		"(self.damage + bonus) / self.rate ** 2 % 3",
		`xy(position(find(self, "Arm/Muzzle"))) * -2`,
		"let x = self.spare?.a ?? [1, 2][1:]; if 1 in x { {a: x}.a } else { lost }",
		`map(filter(self.levels, .gap > 0), #.count * #index) | reduce(#acc + #, 0)`,
		`self.mode == "Burst" and "Ice" in self.elements ? "a" + 1 : join(1..3, ",")`,
		`or_else(evaluate(sparks.curves, 0.5), godot_mask(colliding_layers(self.bullet)))`,
		`referrer(self, Hero).weapon["name"] matches "G.+" || factorial(5) > 1`,
	} {
		f.Add(seed)
	}
	b := open(f, files())
	f.Fuzz(func(t *testing.T, text string) { checkSound(t, b, text) })
}

func TestEveryFunctionAndOperatorTakesEveryKind(t *testing.T) {
	b := open(t, files())
	kinds := []string{
		"none", "lost", "true", "-1", "self.seed", "infinity", `""`, "self.elements", "self.offset", "quat(0, 0, 0, 0)", "self",
		"self.lost", "self.hits", "self.falloff", "sparks.curves", "self.effect", "self.costs", "[none, lost]", "{x: 1}",
	}
	for _, x := range kinds {
		for _, name := range formula.BuiltinNames() {
			checkSound(t, b, name+"("+x+")")
			checkSound(t, b, name+"("+x+", "+x+", "+x+")")
		}
		for _, y := range kinds {
			for _, name := range formula.BuiltinNames() {
				checkSound(t, b, name+"("+x+", "+y+")")
			}
			for _, operator := range []string{"+", "*", "/", "%", "**", "==", "<", "in", "..", "matches", "and"} {
				checkSound(t, b, x+" "+operator+" "+y)
			}
			checkSound(t, b, "("+x+")["+y+"]")
			checkSound(t, b, "("+x+")["+y+":]")
		}
	}
}
