package formula_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/compute/formula"
)

func TestMistakes(t *testing.T) {
	scope := formula.Scope{Variables: []string{"self", "damage"}, Functions: functions(t)}
	for text, want := range map[string]string{
		"component(self, Game.Gun).x * pi + boosted(damage)": "[]",
		"let a = 1; map([a], # + #index)":                    "[]",
		" ":                                                  "[{0 the formula is empty}]",
		"(1 + 2":                                             "[{5 the formula ends before its ( is closed}]",
		"damage = 1":                                         `[{7 unexpected "="; write == to compare}]`,
		"damge + sqr(2)":                                     "[{0 unknown name damge; did you mean damage?} {8 unknown function sqr; did you mean sqrt?}]",
		"attackSpeed":                                        `[{0 unknown name attackSpeed; write self.attackSpeed for a field, or "attackSpeed" for text}]`,
		"position":                                           "[{0 unknown name position; it is a function, so write position(...)}]",
		"clamp(1)":                                           "[{0 clamp(x, low, high) cannot take 1 argument}]",
		"boosted(1, 2)":                                      "[{0 boosted(x) cannot take 2 arguments}]",
		"1; 2":                                               "[{0 a semicolon may only end a let, as in: let x = 1; x + 1}]",
		"range(3)":                                           "[{0 unknown function range; write a range as 1..5, which includes both ends}]",
		"map([1], x => x)":                                   `[{11 unexpected "="; write # for the item, as in map(list, #.damage)}]`,
		"if(true, 1, 2)":                                     `[{7 unexpected ","; write a choice as condition ? a : b}]`,
		"1.5f":                                               `[{3 bad number syntax: "1.5f"; leave out the f}]`,
		"Mathf.PI":                                           "[{0 unknown name Mathf; its members stand alone, as pi and round(x) do}]",
		"now()":                                              "[{0 unknown function now; did you mean new?}]",
	} {
		f, mistakes := formula.Parse(text)
		if f != nil {
			mistakes, _ = f.Check(scope)
		}
		if got := fmt.Sprint(mistakes); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestNestingLimit(t *testing.T) {
	nest := func(before, after string, depth int) string {
		return strings.Repeat(before, depth) + "1" + strings.Repeat(after, depth)
	}
	for _, parts := range [][2]string{{"(", ")"}, {"-", ""}, {"abs(", ")"}, {"", "+1"}} {
		parse(t, nest(parts[0], parts[1], 1000))
		for _, depth := range []int{1001, 50_000} {
			if f, mistakes := formula.Parse(nest(parts[0], parts[1], depth)); f != nil || !strings.Contains(mistakes[0].Message, "the formula") {
				t.Errorf("%v at depth %d: got %v", parts, depth, mistakes)
			}
		}
	}
	if f, _ := formula.Parse(nest("0 < (", ") < 2", 60)); f != nil {
		t.Error("accepted a chain of comparisons that doubles at each level")
	}
}

func TestNames(t *testing.T) {
	got := parse(t, "let a = b; a + max(c.d, b) + sum(e, .f) + (let c = 1; c)").Names()
	if want := []string{"b", "c", "e"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
