package recipe

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/schema"
)

// game is a fixture's project in memory, for a test to edit.
type game struct {
	*testing.T
	files fstest.MapFS
}

func loadGame(t *testing.T, fixture string) game {
	t.Helper()
	return loadFolder(t, "../../../fixtures/"+fixture+"/project")
}

func loadFolder(t *testing.T, dir string) game {
	t.Helper()
	g := game{t, fstest.MapFS{}}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			g.put(name, readFile(t, dir+"/"+name))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func (g game) text(name string) string { return string(g.files[name].Data) }
func (g game) put(name, text string)   { g.files[name] = &fstest.MapFile{Data: []byte(text)} }

// edit replaces the first occurrence of each old text with the one after it.
func (g game) edit(name string, pairs ...string) {
	g.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(g.text(name), pair[0]) {
			g.Fatalf("%s does not contain %q", name, pair[0])
		}
		g.put(name, strings.Replace(g.text(name), pair[0], pair[1], 1))
	}
}

// add writes an asset whose GUID is one digit repeated, and returns that GUID.
func (g game) add(name, digit, text string) string {
	guid := strings.Repeat(digit, 32)
	g.put(name, text)
	g.put(name+".meta", "fileFormatVersion: 2\nguid: "+guid+"\n")
	return guid
}

// instance returns a file that holds one instance of a prefab, with id 1. Each
// override is a target's id, a property path and a value.
func instance(guid string, overrides ...string) string {
	text := "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!1001 &1\nPrefabInstance:\n  m_Modification:\n" +
		"    m_TransformParent: {fileID: 0}\n    m_Modifications:\n"
	for o := range slices.Chunk(overrides, 3) {
		text += fmt.Sprintf("    - target: {fileID: %s, guid: %s, type: 3}\n      propertyPath: %s\n      value: %s\n"+
			"      objectReference: {fileID: 0}\n", o[0], guid, o[1], o[2])
	}
	return text + "    m_RemovedComponents: []\n  m_SourcePrefab: {fileID: 100100000, guid: " + guid + ", type: 3}\n"
}

func (g game) open(r *Recipe) *project.Project {
	g.Helper()
	tree, err := source.FromFS(g.files, source.Options{})
	if err != nil {
		g.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{Types: r.Types})
	if err != nil {
		g.Fatal(err)
	}
	return p
}

// outcome is a Result with assertions.
type outcome struct {
	*testing.T
	*Result
}

func (g game) run(r *Recipe) outcome {
	g.Helper()
	result, err := r.Run(g.open(r), r.Options.Selection)
	if err != nil {
		g.Fatal(err)
	}
	return outcome{g.T, result}
}

// record returns the one record called "table/name".
func (o outcome) record(name string) (*table.Table, *table.Record) {
	o.Helper()
	tableName, recordName, _ := strings.Cut(name, "/")
	for _, t := range o.Tables {
		if found := t.Find(recordName); t.Name == tableName && len(found) == 1 {
			return t, found[0]
		}
	}
	o.Fatalf("no single record %s; diagnostics:\n%v", name, o.Diagnostics)
	return nil, nil
}

func (o outcome) cell(record, field string) *table.Cell {
	o.Helper()
	t, r := o.record(record)
	return &r.Cells[t.ColumnIndex(field)]
}

// wantValues takes fields, each followed by its value as Value.String writes it.
func (o outcome) wantValues(record string, pairs ...string) {
	o.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if cell := o.cell(record, pair[0]); cell.Value.String() != pair[1] {
			o.Errorf("%s.%s = %s, want %s %s", record, pair[0], cell.Value, pair[1], cell.Unresolved())
		}
	}
}

func (o outcome) wantNames(names ...string) {
	o.Helper()
	var got []string
	for _, r := range o.Tables[0].Records {
		got = append(got, r.Name)
	}
	if !slices.Equal(got, names) {
		o.Errorf("records are %q, want %q", got, names)
	}
}

// wantDiagnostics takes a part of each diagnostic, in order.
func (o outcome) wantDiagnostics(parts ...string) {
	o.Helper()
	ok := len(o.Diagnostics) == len(parts)
	for i := 0; ok && i < len(parts); i++ {
		ok = strings.Contains(o.Diagnostics[i].Error(), parts[i])
	}
	if !ok {
		o.Errorf("diagnostics are\n%v\nwant %q", o.Diagnostics, parts)
	}
}

// wantFixture compares the tables' JSON with a fixture's expect.json.
func (o outcome) wantFixture(fixture string) {
	o.Helper()
	var expect struct {
		Records []struct {
			Table, Name string
			Values      map[string]any
			Unresolved  []string
		}
	}
	o.decode([]byte(readFile(o, "../../../fixtures/"+fixture+"/expect.json")), &expect)
	for _, want := range expect.Records {
		t, r := o.record(want.Table + "/" + want.Name)
		alone := *t
		alone.Records = []table.Record{*r}
		var file struct {
			Records [1]struct{ Values, Unresolved map[string]any }
		}
		o.decode(alone.JSON(), &file)
		got := file.Records[0]
		if diff := cmp.Diff(want.Values, keysOf(want.Values, got.Values)); diff != "" {
			o.Errorf("%s (-want +got):\n%s", want.Name, diff)
		}
		if unresolved := slices.Sorted(maps.Keys(got.Unresolved)); !slices.Equal(unresolved, want.Unresolved) {
			o.Errorf("%s leaves %v unresolved, want %v", want.Name, got.Unresolved, want.Unresolved)
		}
	}
	o.wantValidTables()
}

// keysOf returns got without the keys that want does not ask about.
func keysOf(want, got map[string]any) map[string]any {
	maps.DeleteFunc(got, func(key string, _ any) bool { _, asked := want[key]; return !asked })
	for key, inner := range got {
		wantInner, _ := want[key].(map[string]any)
		if gotInner, ok := inner.(map[string]any); ok {
			keysOf(wantInner, gotInner)
		}
	}
	return got
}

func (o outcome) decode(data []byte, into any) {
	o.Helper()
	if err := json.Unmarshal(data, into); err != nil {
		o.Fatal(err)
	}
}

func (o outcome) wantValidTables() {
	o.Helper()
	for _, t := range o.Tables {
		text, err := t.Schema()
		if err != nil {
			o.Fatal(err)
		}
		compiled, err := schema.Compile(text)
		if err != nil {
			o.Fatal(err)
		}
		if problems := compiled.Validate(t.JSON()); len(problems) > 0 {
			o.Errorf("%s breaks its own schema: %v", t.Name, problems)
		}
	}
}
