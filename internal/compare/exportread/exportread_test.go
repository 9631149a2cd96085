package exportread

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
)

func write(t *testing.T, files map[string]string) string {
	t.Helper()
	dir, tree := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, tree); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestATableTellsNoneFromUnknown(t *testing.T) {
	dir := write(t, map[string]string{"t.json": `{"format_version": 1, "table": "t", "records": [
		{"id": "a", "values": {"none": null, "unknown": [null, null], "big": 18446744073709551615}, "unresolved": {"unknown": "why"}},
		{"id": "b", "values": {"none": 1}}]}`})
	e, err := Open(filepath.Join(dir, "t.json"))
	if err != nil {
		t.Fatal(err)
	}
	first, second := e.Tables[0].Records[0].Cells, e.Tables[0].Records[1].Cells
	if first[0].Value.Kind() != value.None || first[1].Unresolved() != "why" || first[2].Value.String() != "18446744073709551615" {
		t.Errorf("got %+v", first)
	}
	if second[2].Unresolved() == "" {
		t.Errorf("a field that a record lacks is %v", second[2].Value)
	}
}

func TestAssetsKeepTheirUnknownsAndRefusals(t *testing.T) {
	e, err := Open(write(t, map[string]string{
		"manifest.json":    `{"format_version": 1, "files": ["assets/Assets/A.asset.json"]}`,
		"diagnostics.json": `{"diagnostics": [{"code": "lfs-pointer", "file": "Assets/B.asset", "message": "a pointer"}]}`,
		"assets/Assets/A.asset.json": `{"format_version": 1, "path": "Assets/A.asset", "guid": "g", "objects": [
			{"id": "1", "fields": {"drops": [{"n": null}, {"n": null}]}, "unresolved": {"drops[1].n": "why"}}]}`,
	}))
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(e.Paths(), []string{"Assets/A.asset", "Assets/B.asset"}) || e.GUID("Assets/A.asset") != "g" {
		t.Errorf("got %q, the first with GUID %q", e.Paths(), e.GUID("Assets/A.asset"))
	}
	var unknowns []string
	e.Asset("Assets/A.asset").Objects[0].Fields().Find(value.Unknown, func(path string, _ value.Value) { unknowns = append(unknowns, path) })
	if !slices.Equal(unknowns, []string{"drops[1].n"}) {
		t.Errorf("unknown: %q", unknowns)
	}
	if b := e.Asset("Assets/B.asset"); b.Refusal != diag.LFSPointer || b.Unreadable != "a pointer" {
		t.Errorf("got %+v", b)
	}
}

func TestDamagedExportsAreRefused(t *testing.T) {
	const listsTable = `{"format_version": 1, "files": ["tables/t.json"]}`
	for want, files := range map[string]map[string]string{
		"outside the export": {"manifest.json": `{"format_version": 1, "files": ["../x"]}`},
		"newer unity2data":   {"manifest.json": `{"format_version": 99}`},
		"t.json:2":           {"manifest.json": listsTable, "tables/t.json": "{\n<<<<<<<"},
		"is not a table":     {"manifest.json": listsTable, "tables/t.json": "[]"},
		"records[1] needs": {
			"manifest.json": listsTable, "tables/t.json": `{"table": "t", "records": [{"id": "a", "values": {}}, {"id": "a", "values": {}}]}`,
		},
	} {
		if _, err := Open(write(t, files)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
