package lookup

import (
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/source"
	ut "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// check wants the result, or else an error that holds the text.
func check(t *testing.T, typed, got string, err error, want string) {
	t.Helper()
	if err == nil && got != want || err != nil && (!strings.HasPrefix(want, "!") || !strings.Contains(err.Error(), want[1:])) {
		t.Errorf("%s: got %q and %v, want %q", typed, got, err, want)
	}
}

func TestAsset(t *testing.T) {
	files := ut.Files{"Assets/A/Gun.prefab": "", "Assets/B/Gun.prefab": "", "Assets/Shotgun.prefab": "", "Assets/Shotgun.cs": ""}
	tree, err := source.FromFS(files.FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{
		`a\gun`:                        "Assets/A/Gun.prefab",
		"Assets/A/Gun.prefab.meta":     "Assets/A/Gun.prefab",
		ut.GUID("Assets/B/Gun.prefab"): "Assets/B/Gun.prefab",
		"shotgun":                      "Assets/Shotgun.prefab",
		"Shotgun.cs":                   "Assets/Shotgun.cs",
		"gun":                          "!any of 2 assets",
		"Old/Shotgun.asset":            "!did you mean Assets/Shotgun.prefab?",
		ut.GUID("gone"):                "!no asset has the GUID",
	} {
		got, err := Asset(p, typed, project.IsPrefab)
		check(t, typed, got, err, want)
	}
}

func TestRecord(t *testing.T) {
	tables := []*table.Table{{Name: "guns", Records: []table.Record{
		{ID: "a:1", Name: "Rifle", Source: "Assets/Long.prefab"},
		{ID: "b:1", Name: "rifle", Source: "Assets/Toy.prefab"},
		{ID: "c:1", Name: "Twin", Source: "Assets/Left.prefab"},
		{ID: "d:1", Name: "Twin", Source: "Assets/Right.prefab"},
	}}}
	for typed, want := range map[string]string{
		"d:1": "d:1", "rifle": "b:1", "left": "c:1",
		"RIFLE": "!guns/rifle", "Twin": "!guns/d:1", "Twim": "!did you mean guns/Twin?",
	} {
		id := ""
		found, err := Record(tables, typed)
		if err == nil {
			id = found.Record.ID
		}
		check(t, typed, id, err, want)
	}
}

func TestANameMayHoldSlashes(t *testing.T) {
	for typed, want := range map[string][2]string{"GUNS/AK/47": {"guns", "AK/47"}, "AK/47": {"", "AK/47"}} {
		if name, record := SplitTable(typed, []string{"guns"}); [2]string{name, record} != want {
			t.Errorf("%s: got %q and %q", typed, name, record)
		}
	}
}
