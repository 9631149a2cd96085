package recipe

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
)

// withFields starts a recipe whose next line, the sixth, is a field.
const withFields = "version: 1\ntables:\n  t:\n    each: Gun\n    fields:\n"

func mustParse(t *testing.T, text string) *Recipe {
	t.Helper()
	r, err := Parse("r.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestMistakes(t *testing.T) {
	// Each wanted mistake is its position and a part of its message.
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"empty":         {"# nothing\n", []string{"1 is empty"}},
		"not a mapping": {"- a\n", []string{"1:1 this is a list"}},
		"no version":    {"tabels: {}\n", []string{"1:1 did you mean tables?", "1:1 has no version"}},
		"newer":         {"version: 2\nfuture: 1\n", []string{"1:10 install a newer release"}},
		"two documents": {"version: 1\n---\nversion: 1\n", []string{"2:1 one YAML document"}},
		"tab":           {"version: 1\noptions:\n\tscenes: true\n", []string{"3 not tabs"}},
		"repeated key":  {withFields + "      a: 1\n      a: 2\n", []string{"7:7 already given on line 6"}},
		"far key":       {"version: 1\noptions: {zzz: 1}\n", []string{"2:11 choose from emit, include"}},
		"table keys":    {"version: 1\ntables:\n  t: {doc: x}\n", []string{"3:6 needs `each`", "3:6 needs `fields`"}},
		"options": {
			"version: 1\noptions:\n  emit: [tabels]\n  scenes: maybe\n  max_change: lots\n  include: /home/**\n  accept: [{file: a, field: b, old: 1, new: 2}]\n",
			[]string{"3:10 did you mean tables?", "4:11 true or false", "5:15 such as 15%", "6:12 relative", "7:12 needs `reason`"},
		},
		"plain formula":   {withFields + "      damage: 1\n      b: 2 * damgae\n", []string{"7:14 did you mean damage?"}},
		"quoted formula":  {withFields + "      é: \"len(\\\"é\\\") + zzz\"\n", []string{"6:24 unknown name zzz"}},
		"folded formula":  {withFields + "      a: >- # z\n        1 +\n          zzz\n", []string{"8:11 unknown name zzz"}},
		"quoted text":     {withFields + "      a: \"laser\"\n", []string{`6:11 '"laser"'`}},
		"hash":            {withFields + "      a: map(self.x, #.y)\n      b: 1 # fine\n", []string{"6:22 cuts an unquoted value"}},
		"hash in text":    {withFields + "      a:\n        unresolved: see Gun #2\n", []string{"7:29 cuts an unquoted value"}},
		"colon in a flow": {withFields + "      a:\n        self.x ? 1 : 2\n", []string{"7:9 single quotes"}},
		"bang":            {withFields + "      a: !self.x\n", []string{"6:10 write `not`"}},
		"traps do not hide later mistakes": {
			withFields + "      a: self.x ? 1 : 2\n      b: \"x\" + a\n      c: a ? b : 2\n      d: zzz\n",
			[]string{"6:21 single quotes", "7:10 single quotes", "8:16 single quotes", "9:10 unknown name zzz"},
		},
		"cycle":         {withFields + "      a: b\n      b: c\n      c: a + 1\n", []string{"6:7 a -> b -> c -> a"}},
		"missing self":  {withFields + "      damage: damage\n", []string{"6:7 self.damage"}},
		"let cycle":     {withFields + "      a: x\n    let: {x: y, y: x}\n", []string{"7:11 x -> y -> x"}},
		"too early":     {withFields + "      a: 1\n    where: a > 0\n", []string{"7:12 not computed yet"}},
		"let over for":  {withFields + "      a: 1\n    for: {x: [1]}\n    let: {x_index: 1}\n", []string{"8:11 already defined by `for`"}},
		"reserved name": {"version: 1\nassume: {self: 1, not: 2}\n", []string{"2:10 already means", "2:19 already means"}},
		"field details": {
			withFields + "      a: {value: 1, type: flaot}\n      b: {value: 1, min: 2, max: 1}\n      c: {unit: s}\n" +
				"      d: {value: 1, type: string, min: 0}\n      e: {value: 1, better: more, unit: [s], max: .nan}\n",
			[]string{
				"6:27 did you mean float?", "7:7 above its max", "8:7 either `value`", "9:7 cannot have a min",
				"10:29 higher, lower", "10:41 unit must be text", "10:51 finite",
			},
		},
		"file names": {
			"version: 1\ntables:\n  ../x: &t {each: A, fields: {a: 1}}\n  nul: *t\n  Guns: *t\n  guns: *t\n",
			[]string{"3:3 cannot name a table", "4:3 Windows", "6:3 only in case"},
		},
		"functions": {
			"version: 1\nfunctions:\n  f(a, a): a\n  g(x): self.y + h(x)\n  h(): 1 +\n  map(x): x\n",
			[]string{"3:3 two parameters", "4:9 unknown name self", "4:18 cannot take 1 argument", "5:10 ", "6:3 already means"},
		},
		"accept entries": {
			"version: 1\noptions:\n  accept:\n    - {file: a, field: b, old: 1, reason: c}\n    - {file: \"a/**\"}\n    - {file: \"[a\", reason: c}\n",
			[]string{"4:7 new", "5:7 reason", "6:14 unmatched bracket"},
		},
		"alias ring": {"version: 1\nassume: &a {x: *a}\n", []string{"1:1 refer to itself"}},
		"alias bomb": {aliasBomb(), []string{"1:1 more than 200000 values"}},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Parse("r.yaml", []byte(c.text))
			got, _ := errors.AsType[diag.List](err)
			if !slices.EqualFunc(got, c.want, func(d diag.Diagnostic, want string) bool {
				at, message, _ := strings.Cut(want, " ")
				return d.Position() == "r.yaml:"+at && strings.Contains(d.Message, message)
			}) {
				t.Errorf("got\n%v\nwant\n%s", err, strings.Join(c.want, "\n"))
			}
		})
	}
}

func aliasBomb() string {
	text := "version: 1\nassume:\n  a0: &a0 [1, 1]\n"
	for i := range 100 {
		text += fmt.Sprintf("  a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	return text
}

func TestOptions(t *testing.T) {
	const text = `version: 1
options:
  emit: tables, csv
  include: Assets\Guns\**
  exclude: ["Assets\Plugins\**", "Assets\New\tank.prefab", ./Packages/]
  scenes: true
  reachable: true
  package_cache: false
  ignore: [missing-script, {code: odin-data, files: "**/Demo"}]
  max_change: 12.5%
  accept:
    - {file: Assets\Gun.prefab, node: Gun, field: rate, old: 1.5, new: 2, reason: faster}
  godot: {class_prefix: U, out: ..\game, media_root: "res://art", scripts: {Gun: gun.gd}}
`
	want := Options{
		Emit: []string{"tables", "csv"},
		Selection: Selection{
			Include: []string{"Assets/Guns/**"}, Exclude: []string{"Assets/Plugins/**", "Assets/New/tank.prefab", "Packages"},
		},
		Scenes: true, Reachable: true, NoPackageCache: true, MaxChange: new(12.5),
		Ignore: []Ignore{{Code: diag.MissingScript}, {Code: diag.OdinData, Files: []string{"**/Demo"}}},
		Accept: []Accept{{
			File: "Assets/Gun.prefab", Node: "Gun", Field: "rate", Old: value.OfFloat(1.5), New: value.OfInt(2), Reason: "faster", Line: 12,
		}},
		Godot: GodotOptions{ClassPrefix: "U", Out: "../game", MediaRoot: "res://art", Scripts: map[string]string{"Gun": "gun.gd"}},
	}
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(windows)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, saved := range []string{text, "\ufeff" + windows, string(wide)} {
		if diff := cmp.Diff(want, mustParse(t, saved).Options, cmp.Comparer(value.Equal)); diff != "" {
			t.Error(diff)
		}
	}
	for d, ignored := range map[diag.Diagnostic]bool{
		diag.Warnf(diag.MissingScript, "Assets/A.prefab", 1, ""):  true,
		diag.Errorf(diag.MissingScript, "Assets/A.prefab", 1, ""): false,
		diag.Warnf(diag.OdinData, "Assets/Demo/A.asset", 1, ""):   true,
		diag.Warnf(diag.OdinData, "Assets/Demos/A.asset", 1, ""):  false,
	} {
		if want.Ignores(d) != ignored {
			t.Errorf("Ignores(%v) is not %v", d, ignored)
		}
	}
}

func TestJSONIndentedWithTabs(t *testing.T) {
	r := mustParse(t, "{\n\t\"version\": 1,\n\t\"tables\": {\"t\": {\"each\": \"A\", \"in\": [\"Assets\\/a\"], \"fields\": {\"a\": \"\\\"\\ud83d\\ude00\\\"\"}}}\n}")
	if spec := r.tables[0]; spec.fields[0].column.Formula != `"😀"` || spec.in[0] != "Assets/a" {
		t.Errorf("got %q in %q", spec.fields[0].column.Formula, spec.in)
	}
}

func TestMergedKeysGiveWay(t *testing.T) {
	r := mustParse(t, withFields+"      a: &time {value: 1, unit: s, min: 0}\n      b: {value: 2, <<: *time}\n")
	if b := r.tables[0].fields[1].column; b.Formula != "2" || b.Unit != "s" || b.Min == nil {
		t.Errorf("got %+v", b)
	}
}

func TestAcceptEntryMatchesOnlyItsChange(t *testing.T) {
	enum := &value.Type{Kind: value.Enum, Bytes: 4, Enum: &value.Enumeration{Members: []value.EnumMember{{Name: "Ice", Number: 1}}}}
	values := []value.Value{
		{}, value.OfFloat(1 / 1.5), value.OfInt(2), value.OfString("2"), value.OfEnum(enum, 1), value.OfList(value.OfBool(true)),
		value.OfRef(&value.Target{Path: "Assets/A #1.prefab", GUID: "a", ID: 1}), value.OfRef(&value.Target{GUID: "a", ID: 2}),
	}
	for i, after := range values {
		entry := (&Accept{File: "Assets/G.prefab", Field: "x[0]", Old: values[2], New: after, Reason: "why: not"}).Entry()
		accept := mustParse(t, "version: 1\noptions:\n  accept:\n    "+entry).Options.Accept[0]
		for k, other := range values {
			if accept.Matches("Assets/G.prefab", "Gun", "x[0]", values[2], other) != (i == k) {
				t.Errorf("%s against %s", entry, other)
			}
		}
	}
}

func TestSelection(t *testing.T) {
	for glob, want := range map[string]bool{
		"Assets/**": true, "Assets": true, "Asset": false, "Assets/*.prefab": false, "**/*.{prefab,asset}": true,
		"Assets/[Guns]/**": true, "Assets/[Guns]/A.prefab": true, "*/*Guns*": true, "assets/**": false,
	} {
		if got := (Selection{Include: []string{glob}}).Has("Assets/[Guns]/A.prefab"); got != want {
			t.Errorf("%s: got %v", glob, got)
		}
	}
}

func TestSet(t *testing.T) {
	for _, c := range [][3]string{
		{"bonus", "2.5", "2.5"}, {"bonus", "010", "10"}, {"mode", "12", `"12"`}, {"levels", "[3, 4]", "[3, 4]"}, {"hard", "true", "true"},
		{"bonus", "1,5", `bonus must be a number, like the recipe's 0, not "1,5"`},
		{"bonus", "", `bonus must be a number, like the recipe's 0, not ""`},
		{"hard", "1", `hard must be true or false, like the recipe's false, not "1"`},
		{"bonsu", "1", `r.yaml has no assumption called "bonsu"; did you mean bonus?`},
	} {
		r := mustParse(t, "version: 1\nassume: {bonus: {value: 0, doc: d}, mode: easy, levels: [1], hard: false}")
		got := fmt.Sprint(r.Set(c[0], c[1]))
		for _, a := range r.Assumptions {
			if !value.Equal(a.Value, a.Default) {
				got = a.Value.String()
			}
		}
		if got != c[2] {
			t.Errorf("%s=%s: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestParsePercent(t *testing.T) {
	for text, want := range map[string]float64{"15%": 15, "2.5 %": 2.5, "0": 0, "-1%": -1, "NaN": -1, "inf%": -1, "%": -1} {
		if got, err := ParsePercent(text); (err != nil) != (want < 0) || err == nil && got != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range exampleRecipes(f) {
		f.Add(text)
	}
	f.Add(withFields + "      a: x ? \"\\q\" : [1] #2\n      b: &b [*b]\n")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := Parse("r.yaml", []byte(text))
		if mistakes, _ := errors.AsType[diag.List](err); (r == nil) == (len(mistakes) == 0) {
			t.Errorf("got %v and %v; want a recipe or mistakes", r, err)
		}
	})
}
