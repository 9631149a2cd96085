package formula_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/kind"
)

func fieldsOf(result formula.Result) string {
	var fields []string
	for _, input := range result.Inputs {
		fields = append(fields, input.Place.Path)
	}
	return strings.Join(fields, " ")
}

func TestOnlyWhatIsReadIsAnInput(t *testing.T) {
	b := open(t, files())
	b.variables["burst"] = b.eval(t, "self.burst").Value
	b.variables["cost"] = b.eval(t, "self.costs").Value.Items()[1]
	for text, want := range map[string]string{
		"self.damage + self.damage / self.rate": "damage rate",
		"true ? self.damage : self.rate":        "damage",
		"self.burst":                            "",
		"burst.count":                           "burst.count",
		"cost":                                  "costs[1]",
		"self.offset.x":                         "offset.x",
		"length(self.offset)":                   "offset",
		"sum(self.costs)":                       "costs",
		"sum(self.levels, .gap)":                "levels.length levels[0].gap levels[1].gap",
		"self.spare?.damage":                    "spare",
		"world_radius(self.bullet)":             "bullet m_Radius m_LocalScale",
		`position(find(self, "Muzzle"))`:        "m_LocalPosition m_LocalPosition m_LocalRotation m_LocalScale",
		"referrer(self, Hero).power":            "weapon power",
		"evaluate(sparks.fixed)":                "fixed.minMaxState fixed.scalar",
		"layer_name(self)":                      "m_Layer layers[8]",
	} {
		if got := fieldsOf(b.eval(t, text)); got != want {
			t.Errorf("%s read %q, want %q", text, got, want)
		}
	}
}

func TestInputsPointAtTheirLines(t *testing.T) {
	fsys := files()
	b := open(t, fsys)
	for _, test := range []struct {
		text, line string
		via        value.Via
	}{
		{"self.rate", "rate: 1.5", value.Stored},
		{"self.spread", "spread = 4", value.Defaulted},
		{`constant("Gun.Gravity")`, "Gravity = 9.5f", value.Constant},
		{"fixed_timestep", "Fixed Timestep: 0.02", value.Stored},
		{`component(asset("Assets/Variant.prefab"), Gun).offset`, "value: 9", value.Overridden},
	} {
		inputs := b.eval(t, test.text).Inputs
		if len(inputs) != 1 {
			t.Fatalf("%s has %d inputs, want 1", test.text, len(inputs))
		}
		at := inputs[0].Origin
		line := strings.Split(string(fsys[at.File].Data), "\n")[at.Line-1]
		if !strings.Contains(line, test.line) || at.Via != test.via {
			t.Errorf("%s comes from %q (%s), want %q (%s)", test.text, line, at.Via, test.line, test.via)
		}
	}
}

func TestUses(t *testing.T) {
	got := open(t, files()).eval(t, "let sparks = 1; true ? boosted(self.damage + self.rate + sparks) : lost").Uses
	if want := []string{"self", "bonus"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFilled(t *testing.T) {
	b := open(t, files())
	for text, want := range map[string]string{
		"(self.damage + bonus) / self.rate":         "(10 + (-2)) / 1.5",
		`xy(position(find(self, "Muzzle")))`:        "xy(vec3(1, 1.5, 0))",
		"self.levels[1].gap * fixed_timestep":       "0.25 * 0.02",
		`"é" + self.mode + self["damage"]`:          `"é" + Burst + 10`,
		"self.rate > 1 ?\n  bonus :\n  self.damage": "1.5 > 1 ? -2 : …",
		"sum(self.costs, # * bonus)":                "sum([5, 7], # * bonus)",
		"boosted(self.damage) + (self.burst).count": "boosted(10) + (self.burst).count",
		"self.spare?.x ?? lost":                     "none ?? unknown",
	} {
		if got := b.eval(t, text).Filled; got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestFilledLeavesOutTheBranchesNotTaken(t *testing.T) {
	b := open(t, files())
	for text, want := range map[string]string{
		"is(self, Hero) ? self.a : is(self, Gun) ? self.damage : self.b":     "false ? … : true ? 10 : …",
		"true ? false ? 1 : 2 : 3":                                           "true ? false ? … : 2 : …",
		"false ? true ? 1 : 2 : 3":                                           "false ? … : 3",
		"(true ? false : true) ? 1 : 2":                                      "(true ? false : …) ? … : 2",
		"max(true ? 1 : (2 + 3) * min(4, 5), 6) + 7":                         "max(true ? 1 : …, 6) + 7",
		`{a: false ? "é?:" : 1, b: true ? 2 : {c: 3}.c}`:                     "{a: false ? … : 1, b: true ? 2 : …}",
		"let x = true ? 1 : self.spare?.x ?? 2; x":                           "let x = true ? 1 : …; 1",
		"true ? 1 : let x = 2; x":                                            "true ? 1 : …",
		"0 < (true ? 1 : 2) < 3 ? 4 : 5":                                     "0 < (true ? 1 : …) < 3 ? 4 : …",
		"(false ?: true) ? 1 : 2":                                            "(false ?: true) ? 1 : …",
		"sum(self.costs, # > 5 ? 1 : 2) > 0 ? 3 : 4":                         "sum([5, 7], # > 5 ? 1 : 2) > 0 ? 3 : …",
		"if true { 1 } else if false { 2 } else { 3 }":                       "if true { 1 } else …",
		"1 + (if false { [1][0] } else if true { true ? 2 : 3 } else { 4 })": "1 + (if false … else if true { true ? 2 : … } else …)",
		"lost ? 1 : 2": "unknown ? 1 : 2",
	} {
		if got := b.eval(t, text).Filled; got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestUnknownKeepsItsKind(t *testing.T) {
	b := open(t, files())
	for text, want := range map[string]kind.Kind{
		"xy(position(lost))":           kind.Vec2,
		"rotate(xy(lost) * 2, 90)":     kind.Vec2,
		"godot_3d(rotation(lost))":     kind.Quat,
		"position(lost).x":             kind.Unknown,
		"lost > 1":                     kind.Bool,
		"xy(lost).x > 0 ? 1 : \"two\"": kind.Unknown,
	} {
		if got := b.eval(t, text).Value.Expected(); got != want {
			t.Errorf("%s is expected to be %s, want %s", text, got, want)
		}
	}
}

func TestWarningsPointAtTheMistake(t *testing.T) {
	b := open(t, files())
	for text, want := range map[string]string{
		"1 + self.burst.nope": "15",
		"2 * (1 / 0)":         "7",
		"1 + ratio(1, 0)":     "4",
		"map(1..50, # % 0)":   "13",
	} {
		warnings := b.eval(t, text).Warnings
		if len(warnings) == 0 || len(warnings) > 10 || fmt.Sprint(warnings[0].Offset) != want {
			t.Errorf("%s warns %v, want offset %s", text, warnings, want)
		}
	}
}
