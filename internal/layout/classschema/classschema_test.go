package classschema_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/layout/classschema"
	"github.com/unity2data/unity2data/schema"
)

func class(name string, fields ...*value.Field) *value.Class {
	return &value.Class{Name: name, FullName: "Game." + name, Complete: true, Fields: fields}
}

func field(name string, t *value.Type) *value.Field { return &value.Field{Name: name, Type: t} }

func inline(c *value.Class) *value.Type {
	return &value.Type{Kind: value.Struct, Name: c.Name, Class: c}
}

// problems validates an export of one object, and returns what is wrong with it.
func problems(t *testing.T, c *value.Class, declared []*value.Class, fields, unresolved string) []schema.Problem {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"manifest.json":                          `{"format_version": 1}`,
		classschema.NewCatalog(declared).Path(c): string(classschema.NewCatalog(declared).JSON(c)),
		"a.json": fmt.Sprintf(`{"format_version": 1, "path": "a", "guid": null, "variant_of": null,
			"objects": [{"id": "1", "type": "T", "class": %q, "fields": %s, "unresolved": {%s}}]}`, c.FullName, fields, unresolved),
	} {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	report, err := schema.ValidatePath(filepath.Join(dir, "a.json"), schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return report.Problems
}

func TestTypes(t *testing.T) {
	float := &value.Type{Kind: value.Float}
	members := []value.EnumMember{{Name: "Fire", Number: 1}, {Name: "Ice", Number: 2}}
	vector := class("Vector2", field("x", float), field("y", float))
	vector.Role = value.EngineStruct
	chain := class("Chain")
	chain.Fields = []*value.Field{field("next", inline(chain))}
	effect := &value.Type{Kind: value.Struct, Name: "IEffect", Managed: true}
	burn := class("Burn", field("time", float), field("then", effect))
	burn.Ancestors = []string{"IEffect"}

	for name, test := range map[string]struct {
		typ       *value.Type
		good, bad []string
	}{
		"bool":   {&value.Type{Kind: value.Bool}, []string{"true"}, []string{"1", "null"}},
		"string": {&value.Type{Kind: value.String}, []string{`""`}, []string{"7", "null"}},
		"sbyte":  {&value.Type{Kind: value.Int, Bytes: 1}, []string{"-128", "127"}, []string{"-129", "128", "0.5", "null"}},
		"ulong": {&value.Type{Kind: value.Int, Bytes: 8, Unsigned: true},
			[]string{"0", "18446744073709551615"}, []string{"-1", "18446744073709551616"}},
		"float": {float, []string{"1e-10", "500", `"NaN"`, `"-Infinity"`}, []string{`"1"`, "true", "null"}},
		"enum": {&value.Type{Kind: value.Enum, Enum: &value.Enumeration{Members: members}},
			[]string{`"Ice"`, "9"}, []string{`"ice"`, `["Ice"]`, "null"}},
		"flags": {&value.Type{Kind: value.Enum, Enum: &value.Enumeration{Members: members, Flags: true}},
			[]string{"[]", `["Fire", 8]`}, []string{`"Fire"`, `["Mud"]`, "null"}},
		"reference": {&value.Type{Kind: value.Ref},
			[]string{"null", `{"path": null, "guid": "a", "id": "-1"}`}, []string{"0", `{"path": null, "guid": "a", "id": 1}`}},
		"list":          {&value.Type{Kind: value.List, Elem: float}, []string{"[]", "[1]"}, []string{"1", "[null]", "null"}},
		"class":         {inline(class("Pair<é>", field("a", float))), []string{`{"a": 1}`}, []string{"{}", `{"a": 1, "b": 1}`, "null"}},
		"recursive":     {inline(chain), []string{`{"next": {"next": null}}`}, []string{`{"next": {"next": 1}}`}},
		"engine struct": {inline(vector), []string{`{"x": 1, "serializedVersion": 2}`}, []string{`{"x": "a"}`, "null"}},
		"no source":     {&value.Type{Kind: value.Unknown}, []string{"null", `{"a": [1]}`}, nil},
		"managed": {effect,
			[]string{"null", `{"$type": "FromADLL", "a": 1}`, `{"$type": "Burn", "time": 1, "then": {"$cycle": "f"}}`},
			[]string{"1", "{}", `{"$type": "Burn", "time": "long", "then": null}`, `{"$type": "Burn", "time": null, "then": null}`}},
	} {
		t.Run(name, func(t *testing.T) {
			f := field("f", test.typ)
			f.Min, f.Max = new(1.0), new(math.Inf(1)) // never enforced
			holder, declared := class("Holder", f), []*value.Class{burn}
			for _, text := range test.good {
				if found := problems(t, holder, declared, `{"f": `+text+`}`, ""); len(found) != 0 {
					t.Errorf("%s is refused: %v", text, found)
				}
			}
			for _, text := range test.bad {
				if found := problems(t, holder, declared, `{"f": `+text+`}`, ""); len(found) != 1 || !strings.Contains(found[0].Path, ".fields.f") {
					t.Errorf("%s: want one problem with f, got %v", text, found)
				}
			}
			if found := problems(t, holder, declared, `{"f": null}`, `"f": "why"`); len(found) != 0 {
				t.Errorf("an unknown is refused: %v", found)
			}
			plain, err := schema.Compile(classschema.NewCatalog(declared).JSON(holder))
			if err != nil {
				t.Fatal(err)
			}
			if found := plain.Validate([]byte(`{"f": null}`)); len(found) != 0 {
				t.Errorf("a validator that ignores x-null refuses an unknown: %v", found)
			}
		})
	}
}

func TestKeys(t *testing.T) {
	text := &value.Type{Kind: value.String}
	closed := class("Gun", field("label", text), &value.Field{Name: "debug", Type: text, Conditional: true, Tooltip: "Shown <here>"})
	open := class("Open", field("label", text))
	open.Complete = false
	twin := class("Gun", field("other", text))
	for _, test := range []struct {
		class    *value.Class
		declared []*value.Class
		fields   string
		want     int
	}{
		{closed, nil, `{"label": "", "m_Enabled": 1, "m_Name": "a"}`, 0},
		{closed, nil, `{"debug": ""}`, 1},
		{closed, nil, `{"label": "", "more": 1}`, 1},
		{open, nil, `{"label": "", "more": 1}`, 0},
		{closed, []*value.Class{closed, twin}, `{"other": ""}`, 0},
		{closed, []*value.Class{closed, twin}, `{"other": 1}`, 1},
		{closed, []*value.Class{closed, class("GUN")}, `{"label": 1}`, 1},
	} {
		if found := problems(t, test.class, test.declared, test.fields, ""); len(found) != test.want {
			t.Errorf("%s %s: want %d problems, got %v", test.class.Name, test.fields, test.want, found)
		}
	}
	if got := classschema.NewCatalog(nil).JSON(closed); !strings.Contains(string(got), `"description": "Shown <here>"`) {
		t.Errorf("the tooltip is missing from %s", got)
	}
}

func TestPathsDifferBeyondCase(t *testing.T) {
	declared := []*value.Class{class("HPBar"), class("HpBar")}
	if a, b := classschema.NewCatalog(declared).Path(declared[0]), classschema.NewCatalog(declared).Path(declared[1]); strings.EqualFold(a, b) {
		t.Errorf("%s and %s are one file on Windows", a, b)
	}
}
