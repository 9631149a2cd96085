package export_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/export"
)

func TestOpenGivesWhatConvertWrites(t *testing.T) {
	const soldier = "../fixtures/soldier/project"
	dir, result := convert(t, soldier, export.Options{Emit: []string{"tables", "assets"}, Reachable: true, PackageCache: new(false)})
	game, err := export.Open(soldier, export.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer game.Close()
	tables, err := game.Tables()
	if diff := cmp.Diff(result.Tables, tables); diff != "" || err != nil || len(tables) == 0 {
		t.Fatalf("%v: %s", err, diff)
	}
	gun := tables[0].Records[0]
	if gun.Values["weapon_id"] != nil || gun.UnresolvedCodes["weapon_id"] != "left-unresolved" || len(tables[0].Columns) != len(gun.Values) {
		t.Errorf("got %+v with the columns %q", gun, tables[0].Columns)
	}
	if !slices.Contains(game.Paths(), gun.Source) {
		t.Errorf("the paths lack %s", gun.Source)
	}
	manifest, _ := os.ReadFile(dir + "/manifest.json")
	if !strings.Contains(string(manifest), `"reachable": true`) {
		t.Errorf("the manifest is %s", manifest)
	}
}

func TestAnAssetThatCannotBeReadIsAnError(t *testing.T) {
	game, err := export.Open("../fixtures/armory/project", export.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer game.Close()
	for name, want := range map[string]string{"Rifel.prefab": "did you mean", "Weapon.cs": "is no prefab"} {
		if _, err := game.Asset(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if found := game.Diagnostics(); len(found) > 0 {
		t.Errorf("got %v", found)
	}
}
