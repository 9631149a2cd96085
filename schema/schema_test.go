package schema_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/schema"
)

func lines(problems []schema.Problem) string {
	texts := make([]string, len(problems))
	for i, p := range problems {
		texts[i] = p.String()
	}
	return strings.Join(texts, "\n")
}

func mustCompile(t testing.TB, source string) *schema.Schema {
	t.Helper()
	compiled, err := schema.Compile([]byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return compiled
}

func TestFormatsCompile(t *testing.T) {
	entries, err := fs.ReadDir(schema.Files(), ".")
	if err != nil || len(entries) == 0 {
		t.Fatalf("no formats: %v", err)
	}
	for _, entry := range entries {
		source, _ := fs.ReadFile(schema.Files(), entry.Name())
		if _, err := schema.Compile(source); err != nil {
			t.Errorf("%s: %v", entry.Name(), err)
		}
	}
}

func TestMessages(t *testing.T) {
	const words = `{"type": ["number", "string"], "if": {"type": "string"}, "then": {"enum": ["Infinity"]}}`
	for name, test := range map[string]struct{ schema, document, want string }{
		"valid":   {`{"type": "object"}`, `{}`, ""},
		"type":    {`{"items": {"type": "integer"}}`, "[1,\n\"2\"]", `line 2: $[1]: wanted an integer, found the string "2"`},
		"odd key": {`{"additionalProperties": {"minimum": 1}}`, `{"a/é ~%": 0}`, `line 1: $["a/é ~%"]: wanted at least 1, found 0`},
		"every digit counts": {
			`{"maximum": 18446744073709551615}`, `18446744073709551616`,
			"line 1: wanted at most 18446744073709551615, found 18446744073709551616"},
		"missing keys": {
			`{"required": ["b", "a"]}`, "\n{}",
			"line 2: $.a: wanted the key \"a\", found it missing\nline 2: $.b: wanted the key \"b\", found it missing"},
		"extra key": {
			`{"properties": {"damage": {}}, "patternProperties": {"^x-": {}}, "additionalProperties": false}`, `{"damge": 1, "x-a": 2}`,
			`line 1: $.damge: wanted only declared keys, found "damge"; did you mean damage?`},
		"enum":           {`{"enum": ["Fire", "Ice"]}`, `"fire"`, `line 1: wanted one of "Fire", "Ice", found the string "fire"; did you mean Fire?`},
		"word for float": {words, `"ten"`, `line 1: wanted a number or "Infinity", found the string "ten"`},
		"bool for float": {words, `true`, `line 1: wanted a number or "Infinity", found true`},
		"no branch fits": {`{"anyOf": [{"type": "number"}, {"const": "x"}]}`, `[]`, `line 1: wanted a number or "x", found a list of 0`},
		"nearest branch": {`{"oneOf": [{"type": "null"}, {"type": "number", "minimum": 0}]}`, `-1`, "line 1: wanted at least 0, found -1"},
		"through a ref under an id": {
			`{"$id": "urn:a:b", "items": {"$ref": "#/$defs/a b"}, "$defs": {"a b": {"maxLength": 1}}}`, `["xy"]`,
			`line 1: $[0]: wanted a string of length 1 or less, found the string "xy"`},
		"contains":     {`{"contains": {"const": 1}}`, `[2, 3]`, "line 1: valid must be >= 1, but got 0 (found a list of 2)"},
		"false schema": {`{"properties": {"a": false}}`, `{"a": 1}`, "line 1: $.a: wanted nothing here, found 1"},
		"repeated key": {`{}`, "{\"a\": 1,\n\"\\u0061\": 2}", `line 2: $.a: wanted each key once, found "a" again; readers differ on which one counts`},
		"huge exponent": {
			`{"items": {"minimum": 0}}`, `[1e999999999, 1e-0005]`,
			"line 1: $[0]: wanted a number that fits 64 bits, found 1e999999999"},
		"NaN":      {`{"minimum": 0}`, `NaN`, "line 1: not valid JSON: invalid character 'N' looking for beginning of value"},
		"garbage":  {`{}`, "{}\nx", "line 2: not valid JSON: invalid character 'x' after top-level value"},
		"empty":    {`{}`, "", "wanted JSON, found an empty file"},
		"conflict": {`{}`, "{\n<<<<<<< HEAD\n}", "line 2: not valid JSON: it holds merge conflict markers; resolve them, or run convert again"},
		"BOM and CRLF": {
			"\xef\xbb\xbf{\"items\":\r\n{\"const\": 1}}", "\xef\xbb\xbf[1,\r\n2]\r\n", "line 2: $[1]: wanted 1, found 2"},
		"UTF-16": {`{"items": {"const": 1}}`, "\xff\xfe[\x002\x00]\x00", "line 1: $[0]: wanted 1, found 2"},
	} {
		t.Run(name, func(t *testing.T) {
			got := lines(mustCompile(t, test.schema).Validate([]byte(test.document)))
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestCompileRefuses(t *testing.T) {
	other := filepath.Join(t.TempDir(), "other.json")
	if err := os.WriteFile(other, []byte(`{}`), 0o644); err != nil {
		t.Fatal(err)
	}
	for source, want := range map[string]string{
		`{"$ref": "file://` + filepath.ToSlash(other) + `"}`: "other schemas are never loaded",
		`{"$ref": "other.json"}`:                             "it refers to other.json",
		`{"$ref": "#/$defs/gone"}`:                           "#/$defs/gone not found",
		`{"$ref": "#"}`:                                      "infinite loop",
		"{\n\"minimum\": \"0\"}":                             "line 2: $.minimum: expected number",
		`{"type": "float"}`:                                  "line 1: $.type: ",
		`{"pattern": "("}`:                                   "line 1: $.pattern: ",
		`{"minimum": 1e999999999}`:                           "fits 64 bits",
		`{`:                                                  "not valid JSON",
	} {
		if _, err := schema.Compile([]byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Compile(%s) = %v, want %q", source, err, want)
		}
	}
}

// FuzzValidate checks that no document panics, and that the order of problems is fixed.
func FuzzValidate(f *testing.F) {
	source, _ := fs.ReadFile(schema.Files(), "asset.schema.json")
	asset := mustCompile(f, string(source))
	f.Add([]byte(`{"objects": [{"id": 1, "unresolved": {"": 1e5, "\"": [null]}}, true], "guid": "\ud800"}`))
	f.Add([]byte(" -0.5E+3 "))
	f.Fuzz(func(t *testing.T, document []byte) {
		if diff := cmp.Diff(asset.Validate(document), asset.Validate(document)); diff != "" {
			t.Error(diff)
		}
	})
}
