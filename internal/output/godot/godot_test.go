package godot_test

import (
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/recipe"
)

func (c *converted) contents(t *testing.T) map[string]string {
	t.Helper()
	files := map[string]string{}
	for _, name := range c.godotFiles {
		files[name] = c.godotFile(t, name)
	}
	return files
}

func (c *converted) messages(code diag.Code) (messages []string) {
	for _, d := range c.diagnostics {
		if d.Code == code {
			messages = append(messages, d.Message)
		}
	}
	return messages
}

func TestGeneratedText(t *testing.T) {
	files := convertFolder(t, awkward, recipe.GodotOptions{}).contents(t)
	for file, lines := range map[string][]string{
		"classes/timer_data.gd": {
			"class_name TimerData", "## Two lines var injected = 1", "@export_range(0, 10, 1e-8) var func_: float = 2.5",
			"@export var max_hp: int", "@export var max_hp_: int", "@export var max_hp_2: int",
			"@export var tiers: Array[UnityEnums.Tier]", `@export_flags("Fire:1", "Ice:2") var damage: int = 2`,
		},
		"classes/boss_quest.gd": {`extends "quest.gd"`, "@export var phases: int = 3"},
		"classes/quest.gd":      {"var unlocks: Array[Quest]:", "var prefab: UnityPrefab:", "@export var icon: UnitySprite"},
		"classes/extremes.gd": {
			"@export var rolled: Variant", "@export var pair: PairOfInt", "@export var bytes: PackedByteArray",
			"@export var spot: Vector3 = Vector3(1.0, INF, 0.0)", "@export var stepped: Curve",
		},
		"classes/farm_item.gd":    {"class_name FarmItem"},
		"classes/goods_record.gd": {"@export var name: String", "@export var stock: Variant", "## Unit: coins, gold."},
		"assets/Assets/Data/Extremes.asset.tres": {
			"floats = [15.0, -0.0, 1.0e-10, 3.4028235e+38, inf, -inf, nan]", "most = -1", "rolled = null",
			"box = AABB(0.5, 1.0, 1.0, 1.0, 2.0, 4.0)",
		},
		"assets/Assets/Data/Sourceless A.asset.tres": {"speed = 1.0", "label = 12"},
		"assets/Assets/Data/Sourceless B.asset.tres": {"_2_nd_key = null"},
		"tables/goods/_con.tres":                     {"stock = null", `"stock": "it is counted at run time",`, "shelf = null"},
	} {
		for _, line := range lines {
			if !slices.Contains(strings.Split(files[file], "\n"), line) {
				t.Errorf("%s lacks the line %s:\n%s", file, line, files[file])
			}
		}
	}
}

func TestSameBytesAtAnyCoreCount(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := convertFolder(t, awkward, recipe.GodotOptions{})
	runtime.GOMAXPROCS(8)
	for range 5 {
		got := convertFolder(t, awkward, recipe.GodotOptions{})
		if diff := cmp.Diff(want.contents(t), got.contents(t)) + cmp.Diff(want.diagnostics, got.diagnostics); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestNamesChangeOnlyOnAClash(t *testing.T) {
	project := fstest.MapFS{}
	addScript(project, "Item", "namespace Farm { public class Item : UnityEngine.ScriptableObject { public int price; } }")
	addAsset(project, "Assets/Turnip.asset", "Item", "price: 3")
	before := convertFS(t, project, recipe.GodotOptions{}).contents(t)

	addScript(project, "Animal", "public class Animal : UnityEngine.ScriptableObject { public float price; }")
	addAsset(project, "Assets/Cow.asset", "Animal", "price: 1.5")
	grown := convertFS(t, project, recipe.GodotOptions{})
	after := grown.contents(t)
	for name, text := range before {
		if after[name] != text && name != "index.tres" && name != "everything.tres" {
			t.Errorf("an unrelated asset changed %s", name)
		}
	}
	if warnings := grown.messages(diag.GodotName); warnings != nil {
		t.Errorf("warnings with no clash: %v", warnings)
	}

	addScript(project, "Shop/Item", "namespace Shop { public class Item : UnityEngine.ScriptableObject { } }")
	want := []string{
		"the class Farm.Item is FarmItem in Godot, where Item is taken or not allowed",
		"the class Shop.Item is ShopItem in Godot, where Item is taken or not allowed",
	}
	if diff := cmp.Diff(want, convertFS(t, project, recipe.GodotOptions{}).messages(diag.GodotName)); diff != "" {
		t.Error(diff)
	}
}

func TestTableYieldsItsNameToAClass(t *testing.T) {
	project := fstest.MapFS{"unity2data.yaml": {Data: []byte("version: 1\ntables:\n  loot: {each: LootTable, fields: {rolls: self.rolls}}\n")}}
	addScript(project, "LootTable", "public class LootTable : UnityEngine.ScriptableObject { public int rolls; }")
	addAsset(project, "Assets/Chest.asset", "LootTable", "rolls: 3")
	want := []string{"the class of the table loot is LootRecipeTable in Godot, where LootTable is taken or not allowed"}
	if diff := cmp.Diff(want, convertFS(t, project, recipe.GodotOptions{}).messages(diag.GodotName)); diff != "" {
		t.Error(diff)
	}
}

func TestRangesShowStoredNumbersAsTheyAre(t *testing.T) {
	for _, c := range []struct{ declaration, stored, want string }{
		{"[Range(0.1f, 1)] public float", "0.1", `@export_range(0.1, 1, 1e-8)`},
		{"[Range(0, 1)] public float", "5.5", `@export_range(0, 1, 1e-8, "or_greater")`},
		{"[Range(0, 1)] public float[]", "[0.5, -2]", `@export_range(0, 1, 1e-8, "or_less")`},
		{"[Range(10, 1)] public float", "2", `@export_range(1, 10, 1e-8)`},
		{"[Min(0)] public float", "500", `@export_range(0, 0, 1e-8, "or_greater", "hide_slider")`},
		{"[Min(1)] public int", "0", `@export_range(1, 1, 1, "or_less", "or_greater")`},
		{"[Range(0.5f, 2.5f)] public int", "2", `@export_range(1, 2, 1)`},
		{"[Range(0.2f, 0.8f)] public int", "0", `@export`},
		{"[Range(0, 1)] public string", "a", `@export`},
	} {
		project := fstest.MapFS{}
		addScript(project, "Dial", "using UnityEngine; public class Dial : ScriptableObject { "+c.declaration+" level; }")
		addAsset(project, "Assets/Dial.asset", "Dial", "level: "+c.stored)
		if got := convertFS(t, project, recipe.GodotOptions{}).godotFile(t, "classes/dial.gd"); !strings.Contains(got, "\n"+c.want+" var level") {
			t.Errorf("%s with %s lacks %s:\n%s", c.declaration, c.stored, c.want, got)
		}
	}
}

func TestPrefixAvoidsEngineNames(t *testing.T) {
	export := convertFolder(t, awkward, recipe.GodotOptions{ClassPrefix: "Old"})
	for name, text := range export.contents(t) {
		if strings.HasSuffix(name, ".gd") && !strings.Contains(text, "\nclass_name Old") {
			t.Errorf("%s has no prefix", name)
		}
	}
	if !slices.Contains(export.godotFiles, "classes/timer.gd") {
		t.Errorf("OldTimer clashes with nothing, yet the files are %v", export.godotFiles)
	}
}

func TestScriptOutsideTheGodotProjectWarns(t *testing.T) {
	for _, path := range []string{"../quest.gd", "C:/game/quest.gd"} {
		export := convertFolder(t, awkward, recipe.GodotOptions{Scripts: map[string]string{"Quest": path}})
		if messages := export.messages(diag.GodotOption); len(messages) != 1 || !strings.Contains(messages[0], "outside the Godot project") {
			t.Errorf("%s: got the warnings %q", path, messages)
		}
	}
}

func TestScriptsOption(t *testing.T) {
	export := convertFolder(t, awkward, recipe.GodotOptions{Scripts: map[string]string{
		"Shop.Item": "res://shop.gd", "Item": "res://item.gd", "Qest": "res://quest.gd",
	}})
	messages := export.messages(diag.GodotOption)
	if len(messages) != 2 || !strings.Contains(messages[0], "may be Farm.Item or Shop.Item") || !strings.Contains(messages[1], "Quest") {
		t.Errorf("got the warnings %q", messages)
	}
	files := export.contents(t)
	maps.DeleteFunc(files, func(_, text string) bool { return !strings.Contains(text, `path="res://`) })
	want := []string{"assets/Assets/Data/Cap 2.asset.tres", "assets/Assets/Data/Cap.asset.tres", "assets/Assets/Data/Hat.asset.tres"}
	if diff := cmp.Diff(want, slices.Sorted(maps.Keys(files))); diff != "" {
		t.Errorf("files that use a porter's script:\n%s", diff)
	}
}
