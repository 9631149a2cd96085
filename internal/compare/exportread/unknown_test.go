package exportread

import (
	"path/filepath"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
)

func TestWordingCountsOnlyWhereThereIsNoCode(t *testing.T) {
	const binary = `"unresolved": {"n": "A.prefab cannot be read: it is binary"}`
	for keys, want := range map[string]value.Code{
		binary: value.UnreadableFile,
		binary + `, "unresolved_codes": {"n": "left-unresolved"}`:                       value.LeftUnresolved,
		`"unresolved": {"n": "reworded"}, "unresolved_codes": {"n": "unreadable-file"}`: value.UnreadableFile,
		`"unresolved": {"n": "minds cannot be read: sadly"}`:                            value.Unspecified,
	} {
		dir := write(t, map[string]string{"t.json": `{"table": "t", "records": [{"id": "a", "values": {"n": null}, ` + keys + `}]}`})
		e, err := Open(filepath.Join(dir, "t.json"))
		if err != nil {
			t.Fatal(err)
		}
		if got := e.Tables[0].Records[0].Cells[0].Value.Why().Code; got != want {
			t.Errorf("%s: got %s, want %s", keys, got, want)
		}
	}
}

func TestAnIncompleteAssetKeepsItsCodes(t *testing.T) {
	e, err := Open(write(t, map[string]string{
		"manifest.json":        `{"format_version": 1, "files": ["assets/A.prefab.json"]}`,
		"assets/A.prefab.json": `{"incomplete": ["a", "B cannot be read: it is truncated"], "incomplete_codes": ["model-source"]}`,
	}))
	if err != nil {
		t.Fatal(err)
	}
	if got := e.Asset("A.prefab").Incomplete; len(got) != 2 || got[0].Code != value.ModelSource || got[1].Code != value.UnreadableFile {
		t.Errorf("got %+v", got)
	}
}
