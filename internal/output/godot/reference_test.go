package godot_test

import (
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	u "github.com/unity2data/unity2data/internal/test/unitytest"
)

const (
	gunScript  = "Assets/Gun.cs"
	lostReason = "Assets/Lost.prefab is absent, though its .meta is there"
)

// misleading has guns under an inactive GameObject and a lost prefab, and references to prefabs with no data.
func misleading() fstest.MapFS {
	inactive := strings.Replace(u.Node(10, "Holster", 2), "m_Name:", "m_IsActive: 0\n  m_Name:", 1)
	lost := u.Instance{ID: 50, Source: "Assets/Lost.prefab", Parent: 2}
	files := u.Files{
		gunScript: "class Gun : UnityEngine.MonoBehaviour { public int number; public UnityEngine.GameObject[] shots; }",
		"Assets/Hero.prefab": u.File(
			u.Node(1, "Hero", 0), inactive, u.Node(20, "Spare", 11), u.Script(22, 20, gunScript, "number: 1"),
			u.Node(30, "Hand", 2), u.Script(32, 30, gunScript, "number: 2", "shots:", "- "+u.Ref("Assets/Lost.prefab", 1),
				"- "+u.Ref("Assets/Bare.prefab", 1), "- "+u.Ref("Assets/Deleted.prefab", 1), "- "+u.Ref("Assets/Binary.prefab", 1)),
			lost.Document(), lost.Stub(51, "GameObject", 1), u.Script(52, 51, gunScript, "number: 3"),
		),
		"Assets/Lost.prefab": "", "Assets/Bare.prefab": u.File(u.Node(1, "Bare", 0)), "Assets/Binary.prefab": "\x00\x00\x00\x01",
	}.FS()
	delete(files, "Assets/Lost.prefab")
	return files
}

func TestAbsentPrefabIsReportedWhereItIsUsed(t *testing.T) {
	export := convertFS(t, misleading(), recipe.GodotOptions{})
	want := []string{lostReason + "; restore it, or delete the .meta and clear the references"}
	if diff := cmp.Diff(want, export.messages(diag.AbsentFile)); diff != "" {
		t.Error(diff)
	}
	if asset := readFile(t, filepath.Join(export.dir, "assets/Assets/Hero.prefab.json")); strings.Count(asset, `"missing": "`+lostReason+`"}`) != 1 {
		t.Errorf("the JSON does not give the reason once:\n%s", asset)
	}
}

func TestInactiveScriptsAndPrefabsWithNoDataInEngine(t *testing.T) {
	g := newGame(t)
	g.add(t, "data", convertFS(t, misleading(), recipe.GodotOptions{}))
	g.expect(t, `
	var hero: Resource = load("res://data/assets/Assets/Hero.prefab.tres")
	for gun: Resource in load("res://data/index.tres").by_class("Gun"):
		print("> ", [gun.number, gun.unity_active, gun.unresolved.has("unity_active")])
	print("> ", hero.find("Gun").number, " ", hero.find("Gun", "Hand").shots[1].find_all("Gun"))
	for shot: Resource in hero.find("Gun", "Hand").shots:
		print("> ", shot.unresolved.get("data"))
	Engine.print_error_messages = false
	print("> ", hero.find("Gun", "Hand").shots[0].find("Gun"))`,
		"[2, true, false]", "[3, <null>, true]", "[1, false, false]", "2 []",
		lostReason, "<null>", "the reference dangles: the project has no such object",
		"Assets/Binary.prefab is not in the export: it is left out, or cannot be read", "<null>")
}
