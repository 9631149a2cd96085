package table_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/schema"
)

func named(name string) table.Type {
	if elem, ok := strings.CutSuffix(name, "[]"); ok {
		return table.ListOf(named(elem))
	}
	if t, ok := table.TypeNamed(name); ok || name == "null" {
		return t
	}
	enum := &value.Enumeration{
		Name: name, FullName: name, Flags: name == "Flags",
		Members: []value.EnumMember{{Name: "Fire", Number: 1}, {Name: "Ice", Number: 2}},
	}
	return table.Type{Kind: kind.Enum, Enum: &value.Type{Kind: value.Enum, Bytes: 4, Enum: enum}}
}

func TestUnify(t *testing.T) {
	for _, c := range [][3]string{
		{"int", "float", "float"}, {"null", "vec2", "vec2"}, {"int[]", "float[]", "float[]"}, {"null[]", "ref[]", "ref[]"},
		{"Element", "Element", "Element"}, {"Element", "Other", ""}, {"int", "bool", ""}, {"vec2", "vec3", ""}, {"int[]", "int", ""},
	} {
		for _, pair := range [][2]string{{c[0], c[1]}, {c[1], c[0]}} {
			got := ""
			if unified, ok := table.Unify(named(pair[0]), named(pair[1])); ok {
				got = unified.String()
			}
			if got != c[2] {
				t.Errorf("Unify(%s, %s) = %q, want %q", pair[0], pair[1], got, c[2])
			}
		}
	}
}

func TestFit(t *testing.T) {
	one, half := value.OfInt(1), value.OfFloat(0.5)
	for _, c := range []struct {
		typ  string
		in   value.Value
		want string // empty if it does not fit
	}{
		{"bool", one, "true"},
		{"bool", value.OfInt(2), ""},
		{"int", value.OfFloat(3.0000000000000004), "3"},
		{"int", half, ""},
		{"int", value.OfFloat(math.Inf(1)), ""},
		{"int", value.OfUint(math.MaxUint64), "18446744073709551615"},
		{"float", value.OfString("1"), ""},
		{"string", one, `"1"`},
		{"Element", value.OfInt(2), "Ice"},
		{"Element", value.OfString("Fire"), "Fire"},
		{"Element", value.OfString("Mud"), ""},
		{"vec2", value.OfList(one, half), "[1, 0.5]"},
		{"vec3", value.OfList(one, half), ""},
		{"bool[]", value.OfList(one, value.Value{}), "[true, null]"},
		{"ref", value.Value{}, "null"},
		{"ref", one, ""},
	} {
		got := ""
		if fitted, ok := named(c.typ).Fit(c.in); ok {
			got = fitted.String()
		}
		if got != c.want {
			t.Errorf("%s as %s = %q, want %q", c.in, c.typ, got, c.want)
		}
	}
}

func single(column table.Column, v value.Value) *table.Table {
	column.Name = "x"
	return &table.Table{
		Name: "t", Columns: []table.Column{column},
		Records: []table.Record{{ID: "g:1", Name: "Gun", Source: "Assets/Gun.prefab", Cells: []table.Cell{{Value: v}}}},
	}
}

func TestUnknownsAreNullOrAVectorOfNulls(t *testing.T) {
	partly := value.OfList(value.OfInt(1), value.OfUnknown(value.RunTime, "", "gone"))
	for typ, want := range map[string][2]string{"vec2": {"[null, null]", "gone"}, "int[]": {"null", "[1] is unknown: gone"}} {
		fitted, _ := named(typ).Fit(partly)
		got := string(single(table.Column{Type: named(typ)}, fitted).JSON())
		if diff := cmp.Diff(`{
  "format_version": 1,
  "table": "t",
  "records": [
    {
      "id": "g:1",
      "name": "Gun",
      "source": "Assets/Gun.prefab",
      "values": {
        "x": `+want[0]+`
      },
      "unresolved": {
        "x": "`+want[1]+`"
      },
      "unresolved_codes": {
        "x": "run-time"
      }
    }
  ]
}
`, got); diff != "" {
			t.Errorf("%s: %s", typ, diff)
		}
	}
}

func TestSchemaJudgesValues(t *testing.T) {
	zero, ten := new(0.0), new(10.0)
	for _, c := range []struct {
		typ       string
		min, max  *float64
		good, bad []string
	}{
		{"int", zero, ten, []string{"0", "10", "null"}, []string{"-1", "11", "0.5", `"1"`}},
		{"float", nil, nil, []string{`"NaN"`, `"-Infinity"`, "1"}, []string{`"fast"`, "true"}},
		{"float", zero, nil, []string{`"Infinity"`}, []string{`"-Infinity"`, `"NaN"`, "-0.1"}},
		{"float", zero, ten, []string{"0.5"}, []string{`"Infinity"`}},
		{"vec2", nil, ten, []string{"[1, 2]", "[null, null]", "null"}, []string{"[1]", "[1, 2, 3]", "[1, 11]"}},
		{"Element", nil, nil, []string{`"Ice"`, "7"}, []string{`"Mud"`, `["Ice"]`}},
		{"Flags", nil, nil, []string{`["Fire", 8]`, "[]"}, []string{`"Fire"`, `["Mud"]`}},
		{"ref", nil, nil, []string{`{"path": null, "guid": "g", "id": "1"}`}, []string{`{"path": null, "guid": "g", "id": 1}`}},
		{"string[]", nil, nil, []string{`["a", null]`}, []string{"[1]", `"a"`}},
		{"null", nil, nil, []string{"null"}, []string{"0"}},
	} {
		subject := single(table.Column{Type: named(c.typ), Min: c.min, Max: c.max}, value.OfString("VALUE"))
		text, err := subject.Schema()
		if err != nil {
			t.Fatal(err)
		}
		compiled, err := schema.Compile(text)
		if err != nil {
			t.Fatalf("%s: %v", c.typ, err)
		}
		for want, samples := range map[bool][]string{true: c.good, false: c.bad} {
			for _, sample := range samples {
				problems := compiled.Validate([]byte(strings.Replace(string(subject.JSON()), `"VALUE"`, sample, 1)))
				if valid := len(problems) == 0; valid != want {
					t.Errorf("%s as %s: valid is %v: %v", sample, c.typ, valid, problems)
				}
			}
		}
	}
}

func TestBoundsJudgeTheExportedNumber(t *testing.T) {
	column := table.Column{Max: new(0.3)}
	if !column.InBounds(value.OfFloat(0.30000000000000004)) {
		t.Error("a value that is exported as 0.3 is past a max of 0.3")
	}
	if column.InBounds(value.OfList(value.OfInt(0), value.OfFloat(math.NaN()))) {
		t.Error("a list that holds NaN is within bounds")
	}
}

func TestProvenanceNamesInputsOrTheRecipe(t *testing.T) {
	subject := single(table.Column{Type: named("int")}, value.OfInt(2))
	type trace struct {
		Evidence string
		Inputs   []struct {
			File string
			Line int
		}
	}
	read := func() trace {
		var file struct {
			Records []struct{ Fields map[string]trace }
		}
		text, err := subject.Provenance()
		if err != nil || json.Unmarshal(text, &file) != nil {
			t.Fatalf("%v: %s", err, text)
		}
		return file.Records[0].Fields["x"]
	}
	if got := read(); got.Evidence != table.StatedByRecipe {
		t.Errorf("with no inputs: %+v", got)
	}
	subject.Records[0].Cells[0].Inputs = []table.Input{{Origin: value.Origin{File: "Assets/Base.prefab", Line: 7}}}
	if got := read(); got.Evidence != "" || len(got.Inputs) != 1 || got.Inputs[0].File != "Assets/Base.prefab" || got.Inputs[0].Line != 7 {
		t.Errorf("with an input: %+v", got)
	}
}

func TestFindPrefersAnID(t *testing.T) {
	subject := table.Table{Records: []table.Record{{ID: "1", Name: "2"}, {ID: "2", Name: "Gun"}, {ID: "3", Name: "Gun"}}}
	if got := subject.Find("2"); len(got) != 1 || got[0].ID != "2" {
		t.Errorf("by id: %v", got)
	}
	if got := subject.Find("Gun"); len(got) != 2 {
		t.Errorf("by name: %v", got)
	}
}
