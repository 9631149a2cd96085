package schema_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/convert/outdir"
	"github.com/unity2data/unity2data/schema"
)

const (
	manifest    = "manifest.json"
	diagnostics = "diagnostics.json"
	table       = "tables/guns.json"
	tableSchema = "schema/tables/guns.schema.json"
	asset       = "assets/Gun.prefab.json"
	classSchema = "schema/classes/Arms.Gun.schema.json"
)

func validExport() map[string]string {
	return map[string]string{
		manifest: `{"format_version": 1, "unity_version": null, "options": {}, "assumptions": {}, "files": [
			"assets/Gun.prefab.json",
			"diagnostics.json",
			"schema/classes/Arms.Gun.schema.json",
			"schema/tables/guns.schema.json",
			"tables/guns.json"]}`,
		diagnostics: `{"format_version": 1, "diagnostics": [
			{"severity": "warning", "code": "odin-data", "file": "A.asset", "line": 3, "message": "kept as it is"}]}`,
		table: `{"format_version": 1, "table": "guns", "records": [
			{"id": "a:1", "name": "Pistol", "source": "A", "values": {"damage": 10, "push": [1, 2]}},
			{"id": "a:2", "name": "Rifle", "source": "A", "values": {"damage": null, "push": [null, null]},
				"unresolved": {"push": "set at run time"}}]}`,
		tableSchema: `{"properties": {"records": {"items": {"required": ["name"], "properties": {"values": {"properties": {
			"damage": {"type": ["integer", "null"], "minimum": 0}, "push": {"x-type": "vec2"}}}}}}}}`,
		asset: `{"format_version": 1, "path": "Gun.prefab", "guid": null, "variant_of": null, "objects": [
			{"id": "1", "type": "GameObject", "node": "Gun", "fields": {"m_Layer": 0}},
			{"id": "2", "type": "Gun", "class": "Arms.Gun", "node": "Gun",
				"fields": {"ammo": 6, "a.b": [{"c": null}]}, "unresolved": {"a.b[0].c": "no source"}}]}`,
		classSchema: `{"properties": {"ammo": {"type": ["integer", "null"], "x-wanted": "an integer", "x-null": "unresolved"},
			"a.b": {"items": {"properties": {"c": {"x-wanted": "a number", "x-null": "unresolved"}}}}}}`,
	}
}

// enter writes files to the folder "out" of a new working directory.
func enter(t testing.TB, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		name = filepath.Join("out", name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func expect(t *testing.T, path string, options schema.Options, want string) schema.Report {
	t.Helper()
	report, err := schema.ValidatePath(path, options)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, lines(report.Problems)); diff != "" {
		t.Errorf("%s: %s", path, diff)
	}
	return report
}

func TestValidExport(t *testing.T) {
	files := validExport()
	files["tables/mine.json"] = "the user's own"
	enter(t, files)
	if report := expect(t, "out", schema.Options{}, ""); report.Files != 6 || report.Unresolved != 2 {
		t.Errorf("counted %+v, want 6 files and 2 unresolved values", report)
	}
}

func TestEachFaultIsToldOnce(t *testing.T) {
	for name, test := range map[string]struct{ file, old, new, want string }{
		"bound":          {table, `10`, `-1`, `:2: $.records[0].values.damage (Pistol): wanted at least 0, found -1`},
		"in two schemas": {table, `"name": "Pistol",`, ``, `:2: $.records[0].name: wanted the key "name", found it missing`},
		"record id":      {table, `a:2`, `a:1`, `:3: $.records[1].id (Rifle): wanted a unique id, found "a:1", a duplicate of the id of records[0]`},
		"object id":      {asset, `"2"`, `"1"`, `:3: $.objects[1].id (Gun on Gun): wanted a unique id, found "1", a duplicate of the id of objects[0]`},
		"id as a number": {asset, `"2"`, `2`, `:3: $.objects[1].id (Gun on Gun): wanted an object id, as a string of digits, found 2`},
		"half a vector": {table, `[null, null]`, `[0, null]`,
			`:3: $.records[1].values.push (Rifle): wanted null or a vector of nulls, as it is listed in unresolved, found [0,null]`},
		"vector without reason": {table, `"push": "set at run time"`, ``,
			`:3: $.records[1].values.push (Rifle): wanted a vector of numbers, found [null,null] with no reason in unresolved`},
		"blank reason": {table, `set at run time`, ` `, `:4: $.records[1].unresolved.push (Rifle): wanted a reason, found the string " "`},
		"not a code": {table, `"set at run time"}`, `"set at run time"}, "unresolved_codes": {"push": "Run time"}`,
			`:4: $.records[1].unresolved_codes.push (Rifle): wanted a code such as missing-field, found the string "Run time"`},
		"reason for nothing": {asset, `"no source"`, `"no source", "a.b[1]": "x"`,
			`:4: $.objects[1].unresolved["a.b[1]"] (Gun on Gun): wanted the name of one of the fields, found "a.b[1]"`},
		"class field": {asset, `6`, `"six"`, `:4: $.objects[1].fields.ammo (Gun on Gun): wanted an integer, found the string "six"`},
		"null without reason": {asset, `6`, `null`,
			`:4: $.objects[1].fields.ammo (Gun on Gun): wanted an integer, found null with no reason in unresolved`},
		"absent parent": {asset, `"type": "Gun",`, `"type": "Gun", "parent": "7",`, `:3: $.objects[1].parent (Gun on Gun): wanted the id of an earlier object, found "7"`},
		"repeated field": {asset, `"m_Layer": 0`, `"m_Layer": 0, "m_Layer": 1`,
			`:2: $.objects[0].fields.m_Layer (GameObject on Gun): wanted each key once, found "m_Layer" again; readers differ on which one counts`},
		"bad UTF-8":      {asset, `no source`, "no s\xf8urce", `:4: wanted UTF-8, found bytes that are not; save the file as UTF-8, or run convert again`},
		"recorded error": {diagnostics, `warning`, `error`, `:2: $.diagnostics[0]: the export records an error: A.asset:3: kept as it is [odin-data]`},
		"newer table": {table, `1, "table": "guns"`, `2`,
			`:1: $.format_version: wanted format 1, found 2, which a newer unity2data wrote; upgrade to check it`},
		"broken schema": {tableSchema, `"minimum": 0`, `"$ref": "#/x"`, `:1: wanted a JSON Schema, found a broken one (#/x not found); run convert again`},
	} {
		t.Run(name, func(t *testing.T) {
			files := validExport()
			files[test.file] = strings.Replace(files[test.file], test.old, test.new, 1)
			enter(t, files)
			want := "out/" + test.file + test.want
			expect(t, "out", schema.Options{}, want)
			if test.file != tableSchema {
				expect(t, "out/"+test.file, schema.Options{}, want)
			}
		})
	}
}

func TestMissingFiles(t *testing.T) {
	const advice = "found it missing; run convert again"
	for i, name := range []string{asset, diagnostics, classSchema, tableSchema, table} {
		files := validExport()
		delete(files, name)
		enter(t, files)
		expect(t, "out", schema.Options{}, fmt.Sprintf("out/manifest.json:%d: $.files[%d]: wanted the file %s, %s", i+2, i, name, advice))
	}
	for _, name := range []string{diagnostics, classSchema, tableSchema, manifest} {
		files := validExport()
		files[manifest] = strings.Replace(files[manifest], `"`+name+`",`, "", 1)
		delete(files, name)
		enter(t, files)
		expect(t, "out", schema.Options{}, "out/"+name+": wanted this file, "+advice)
	}
}

func TestManifestStaysInside(t *testing.T) {
	for _, name := range []string{`"../x.json"`, `"/x.json"`, `"..\\x.json"`, `"C:/x.json"`} {
		files := validExport()
		files["../x.json"] = "{}"
		files[manifest] = strings.Replace(files[manifest], "[", "["+name+",", 1)
		enter(t, files)
		expect(t, "out", schema.Options{}, "out/manifest.json:1: $.files[0]: wanted a path inside the export, found "+name)
	}
}

func TestNewerExportGetsOneMessage(t *testing.T) {
	files := validExport()
	for name, text := range files {
		files[name] = strings.Replace(text, `"format_version": 1`, `"format_version": 7`, 1)
	}
	enter(t, files)
	expect(t, "out", schema.Options{},
		"out/manifest.json:1: $.format_version: wanted format 1, found 7, which a newer unity2data wrote; upgrade to check it")
}

func TestOptions(t *testing.T) {
	enter(t, validExport())
	expect(t, "out", schema.Options{FailOnUnresolved: true},
		`out/assets/Gun.prefab.json:4: $.objects[1].fields["a.b"][0].c (Gun on Gun): wanted a known value, found it unresolved: no source
out/tables/guns.json:3: $.records[1].values.push (Rifle): wanted a known value, found it unresolved: set at run time`)

	extra := schema.Options{Extra: mustCompile(t, `{"required": ["mine"]}`)}
	const lacks = `:1: $.mine: wanted the key "mine", found it missing`
	expect(t, "out", extra, "out/"+table+lacks)
	expect(t, "out/"+asset, extra, "out/"+asset+lacks)
}

func TestFilesOutsideAnExport(t *testing.T) {
	enter(t, map[string]string{
		manifest:     `{"dependencies": {}}`,
		"table.json": strings.Replace(validExport()[table], `10`, `-1`, 1), // only its own schema has the bound
		"other.json": `{"a": 1}`,
		"r.yaml":     "a: .nan\nb:\n  - 1\n  - {2: x}\n",
	})
	expect(t, "out/table.json", schema.Options{}, "")
	expect(t, "out/other.json", schema.Options{},
		"out/other.json:1: wanted a file that unity2data reads or writes, found other JSON; to check that, give a schema for it")
	expect(t, "out/other.json", schema.Options{Extra: mustCompile(t, `{"required": ["a"]}`)}, "")

	numbers := mustCompile(t, `{"properties": {"a": {"minimum": 0}, "b": {"items": {"properties": {"2": {"type": "number"}}}}}}`)
	report, err := schema.ValidatePath("out/r.yaml", schema.Options{Extra: numbers})
	const want = `out/r.yaml:4: $.b[1]["2"]: wanted a number, found the string "x"`
	if got := lines(report.Problems); err != nil || !strings.Contains(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	for _, path := range []string{"absent", "."} {
		if _, err := schema.ValidatePath(path, schema.Options{}); err == nil {
			t.Errorf("%s: no error", path)
		}
	}
}

func BenchmarkValidateExport(b *testing.B) {
	const assets, objects = 7000, 20
	files := validExport()
	var body, names strings.Builder
	for id := range objects {
		fmt.Fprintf(&body, `{"id": "1%d", "type": "Gun", "class": "Arms.Gun", "node": "Gun", "fields": {"ammo": 6, "a.b": [{"c": 1.5}]}},`, id)
	}
	for i := range assets {
		name := fmt.Sprintf("assets/%d.prefab.json", i)
		files[name] = strings.Replace(files[asset], "[", "["+body.String(), 1)
		fmt.Fprintf(&names, "%q,", name)
	}
	files[manifest] = strings.Replace(files[manifest], "[", "["+names.String(), 1)
	enter(b, files)
	for b.Loop() {
		if report, err := schema.ValidatePath("out", schema.Options{}); err != nil || len(report.Problems) > 0 {
			b.Fatal(report, err)
		}
	}
}

func TestInterruptedExport(t *testing.T) {
	dir := t.TempDir()
	folder, err := outdir.Open(dir, outdir.Options{Manifest: manifest})
	if err != nil {
		t.Fatal(err)
	}
	if err := folder.Put(diagnostics, []byte("{}")); err != nil {
		t.Fatal(err)
	}
	// A folder that appears in the file's place stops the commit part way.
	if _, err := folder.Commit(nil, func([]string) []byte {
		if err := os.MkdirAll(filepath.Join(dir, diagnostics, "in-the-way"), 0o777); err != nil {
			t.Fatal(err)
		}
		return []byte("{}")
	}); err == nil {
		t.Fatal("the commit was not stopped")
	}
	report, err := schema.ValidatePath(dir, schema.Options{})
	if err != nil || len(report.Problems) != 1 || report.Problems[0].Code != "interrupted-export" {
		t.Errorf("got %v, %v", report.Problems, err)
	}
}
