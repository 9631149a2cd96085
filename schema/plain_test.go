package schema

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

var (
	someKeys    = []string{"a", "b", "7", "", "é/~1%41 #"}
	someScalars = []any{nil, true, 0, 7, -1, 1.5, json.Number("7.0"), "", "a", "7", "M3", "M40", "[]"}
)

func drawValue(t *rapid.T, depth int) any {
	below := rapid.Custom(func(t *rapid.T) any { return drawValue(t, depth-1) })
	switch kind := rapid.IntRange(0, 2).Draw(t, "kind"); {
	case depth > 0 && kind == 0:
		return rapid.MapOfN(rapid.SampledFrom(someKeys), below, 0, 3).Draw(t, "object")
	case depth > 0 && kind == 1:
		return rapid.SliceOfN(below, 0, 2).Draw(t, "list")
	}
	return rapid.SampledFrom(someScalars).Draw(t, "scalar")
}

// drawRule returns a schema that is mostly plain, and now and then broken.
func drawRule(t *rapid.T, depth int) map[string]any {
	below := rapid.Custom(func(t *rapid.T) any {
		if n := rapid.IntRange(0, 9).Draw(t, "boolean"); n > 7 {
			return n == 8
		}
		return drawRule(t, depth-1)
	})
	longEnum := []any{7, nil}
	for i := range 20 {
		longEnum = append(longEnum, fmt.Sprint("M", i))
	}
	of := func(choices ...any) *rapid.Generator[any] { return rapid.SampledFrom(choices) }
	keys, count := rapid.SampledFrom(someKeys), of(1, 2, 1, 2, 0, -1)
	type keyword struct {
		name     string
		argument *rapid.Generator[any]
	}
	keywords := []keyword{
		{"type", of("object", "array", "integer", []string{"string", "null"}, []string{"object", "array", "number"})},
		{"enum", of(longEnum, []any{"a", []any{}})},
		{"$ref", of("#/$defs/one", "#/$defs/two", "#")},
		{"required", rapid.SliceOfN(keys, 1, 2).AsAny()},
		{nullKeyword, of("unresolved")}, {wantedKeyword, of("something")}, {"description", of("text")},
		{"pattern", of("^M")}, {"const", of(someScalars...)}, {"minimum", count}, {"maximum", count},
		{"minLength", count}, {"minItems", count}, {"maxItems", count}, {"uniqueItems", of(true)},
	}
	if depth > 0 {
		several := rapid.SliceOfN(below, 1, 2).AsAny()
		keywords = append([]keyword{
			{"properties", rapid.MapOfN(keys, below, 1, 3).AsAny()}, {"items", below}, {"additionalProperties", below},
			{"if", below}, {"then", below}, {"else", below}, {"allOf", several}, {"anyOf", several},
		}, append(keywords, keyword{"prefixItems", several}, keyword{"items", several})...)
	}
	rule := map[string]any{}
	for range rapid.IntRange(0, 3).Draw(t, "keywords") {
		k := rapid.SampledFrom(keywords).Draw(t, "keyword")
		rule[k.name] = k.argument.Draw(t, k.name)
	}
	return rule
}

func marshal(value any) []byte {
	text, _ := json.Marshal(value) // all that is drawn is JSON
	return text
}

// agreesWithLibrary compares every shortcut with the library as it comes.
func agreesWithLibrary(t *rapid.T) {
	rule := drawRule(t, 2)
	rule["$defs"] = map[string]any{"one": drawRule(t, 1), "two": drawRule(t, 1)}
	source := parseJSON(marshal(rule))
	fast, err := compile(source, generatedCompiler)
	compiled, wantErr := compileText(source.text, generatedCompiler())
	if (err == nil) != (wantErr == nil) {
		t.Fatalf("%s: got %v, want %v", source.text, err, wantErr)
	}
	if err != nil {
		return
	}
	library, known := &Schema{compiled: compiled, source: source.root}, newVerdicts()
	for range 30 {
		document := marshal(drawValue(t, 2))
		want := library.Validate(document)
		if diff := cmp.Diff(want, fast.Validate(document)); diff != "" {
			t.Fatalf("%s against %s: %s", document, source.text, diff)
		}
		s := newSkimmer(document, known)
		if s.value(fast.guide()); s.doubted != (len(want) > 0) {
			t.Fatalf("%s against %s: doubted is %v, but the problems are %v", document, source.text, s.doubted, want)
		}
	}
}

func TestShortcutsAgreeWithTheLibrary(t *testing.T) {
	for range 5 {
		rapid.Check(t, agreesWithLibrary)
	}
}

func FuzzShortcuts(f *testing.F) { f.Fuzz(rapid.MakeFuzz(agreesWithLibrary)) }

// In each list the first item is valid, and the second must not pass for it.
func TestGuidesDoubt(t *testing.T) {
	for name, test := range map[string]struct{ rule, valid, invalid string }{
		"a key like a scalar":    {`{"type": "number"}`, `7`, `{"7": 7}`},
		"a string like a list":   {`{"type": "array"}`, `[]`, `"[]"`},
		"a keyword beside a ref": {`{"$ref": "#/$defs/number", "minimum": 1}`, `1`, `0`},
		"a ref beside a keyword": {`{"$ref": "#/$defs/number", "minimum": 1}`, `1`, `"1"`},
		"values that swap keys":  {`{"properties": {"a": {"minimum": 1}, "b": {"maximum": 0}}}`, `{"a": 1, "b": 0}`, `{"a": 0, "b": 1}`},
		"the length of a list":   {`{"maxItems": 1, "items": {"type": "number"}}`, `[1]`, `[1, 1]`},
		"an undeclared member":   {`{"properties": {"a": {}}, "additionalProperties": {"minimum": 1}}`, `{"a": 0, "b": 1}`, `{"a": 0, "b": 0}`},
	} {
		compiled, err := Compile([]byte(`{"$defs": {"number": {"type": "number"}}, "items": ` + test.rule + `}`))
		if err != nil {
			t.Fatal(err)
		}
		for second, want := range map[string]bool{test.valid: false, test.invalid: true} {
			s := newSkimmer([]byte("["+test.valid+", "+second+"]"), newVerdicts())
			if s.value(compiled.guide()); s.doubted != want {
				t.Errorf("%s: doubted is %v for %s", name, s.doubted, second)
			}
		}
	}
}

func TestWhichSchemasArePlain(t *testing.T) {
	asset, _ := fs.ReadFile(Files(), "asset.schema.json")
	for source, want := range map[string]bool{
		string(asset): true,
		`{"$schema": "http://json-schema.org/draft-07/schema#"}`:    false,
		`{"properties": {"a": {"prefixItems": [false]}}}`:           false,
		`{"$defs": {"a": {"$id": "urn:a:b"}}}`:                      false,
		`{"$ref": "#/x-hidden", "x-hidden": {"prefixItems": [{}]}}`: false,
	} {
		if compiled, err := Compile([]byte(source)); err != nil || compiled.plain != want {
			t.Errorf("%.80s: got %v, want plain to be %v", source, err, want)
		}
	}
}

func TestLongEnum(t *testing.T) {
	var names []string
	for i := range 100 {
		names = append(names, fmt.Sprint("Member", i))
	}
	compiled, err := Compile(fmt.Appendf(nil, `{"items": {"type": ["string", "integer"], "if": {"type": "string"}, "then": {"enum": %s}}}`, marshal(names)))
	if err != nil {
		t.Fatal(err)
	}
	if _, indexed := items(compiled.compiled).Then.Extensions["enum"]; !indexed {
		t.Error("the enum is not indexed")
	}
	const want = `wanted an integer or one of "Member0", "Member1", "Member2", "Member3", "Member4", "Member5", "Member6", "Member7" and 92 more, ` +
		`found the string "member99"; did you mean Member99?`
	if got := compiled.Validate([]byte(`["Member99", 5, "member99"]`)); len(got) != 1 || got[0].Path != "$[2]" || got[0].Message != want {
		t.Errorf("got %v", got)
	}
}
