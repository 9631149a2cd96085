package godot_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/test/godottest"
)

// loadAndQuit loads its arguments in order, goes once round any ring of links, and prints nothing.
const loadAndQuit = `extends SceneTree
func _init() -> void:
	for path in OS.get_cmdline_user_args():
		var loaded := load("res://" + path)
		if &"next" in loaded and loaded.next.next != loaded:
			push_error(path + " is in no ring")
	quit()
`

// gunParts has a ring of two assets, and subclasses with and without a link to their own kind.
func gunParts() fstest.MapFS {
	files := fstest.MapFS{}
	addScript(files, "Part", "public class Part : UnityEngine.ScriptableObject { public UnityEngine.Sprite icon; public Stats stats; }\n"+
		"[System.Serializable] public class Stats { public int weight; }")
	addScript(files, "Stock", "public class Stock : Part { }")
	addScript(files, "Barrel", "public class Barrel : Part { public Barrel next; }")
	icon := "icon: {fileID: 2800000, guid: " + guidOf("Assets/Icon.png") + ", type: 3}"
	addFile(files, "Assets/Icon.png", "")
	addAsset(files, "Assets/Stock.asset", "Stock", icon, "stats: {weight: 1}")
	for name, next := range map[string]string{"Long": "Short", "Short": "Long"} {
		addAsset(files, "Assets/"+name+".asset", "Barrel", icon, "stats: {weight: 2}",
			"next: {fileID: 11400000, guid: "+guidOf("Assets/"+next+".asset")+", type: 2}")
	}
	return files
}

// What Godot fails to free depends on the order in which scripts were loaded, and on which is last.
func TestQuittingIsSilentInEngine(t *testing.T) {
	g := newGame(t)
	g.add(t, "a", convertFS(t, gunParts(), recipe.GodotOptions{}))
	g.add(t, "b", convertFS(t, gunParts(), recipe.GodotOptions{ClassPrefix: "B", Scripts: map[string]string{"Part": "my_part.gd"}}))
	g.write(t, "my_part.gd", "extends \"b/classes/part.gd\"\n")
	g.write(t, "load.gd", loadAndQuit)
	orders := map[string]string{
		"one script":          "a/classes/stock.gd",
		"one resource":        "a/assets/Assets/Stock.asset.tres",
		"a ring":              "a/assets/Assets/Long.asset.tres",
		"base first":          "a/classes/unity_reference.gd a/classes/stats.gd a/classes/part.gd a/classes/barrel.gd",
		"two exports":         "a/assets/Assets/Long.asset.tres b/everything.tres a/classes/stock.gd",
		"own script first":    "my_part.gd b/assets/Assets/Long.asset.tres",
		"own script last":     "b/classes/barrel.gd my_part.gd",
		"own script, between": "a/index.tres b/classes/part.gd my_part.gd b/classes/barrel.gd",
	}
	loadEach := func(t *testing.T) {
		for name, order := range orders {
			t.Run(name, func(t *testing.T) {
				output := godottest.Run(t, g.dir, append([]string{"--no-header", "--script", "res://load.gd", "--"}, strings.Fields(order)...)...)
				if output != "" {
					t.Errorf("Godot printed:\n%s", output)
				}
			})
		}
	}
	t.Run("before any import", loadEach)
	godottest.Run(t, g.dir, "--import")
	t.Run("imported", loadEach)
}
