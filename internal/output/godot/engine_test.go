package godot_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/test/godottest"
	"github.com/unity2data/unity2data/internal/test/unitytest"
)

// game is a Godot project that holds several exports, so that one process serves them all.
type game struct {
	dir     string
	exports []*converted
}

func newGame(t *testing.T) *game {
	t.Helper()
	godottest.Require(t)
	g := &game{dir: t.TempDir()}
	g.write(t, "project.godot", "config_version=5\n")
	g.write(t, "dump.gd", readFile(t, "testdata/dump.gd"))
	g.write(t, "dump_scenes.gd", readFile(t, "testdata/dump_scenes.gd"))
	return g
}

func (g *game) write(t *testing.T, name, text string) {
	t.Helper()
	writeFile(t, filepath.Join(g.dir, name), text)
}

// expect runs the body of a function, and compares the lines that it prints behind "> ".
func (g *game) expect(t *testing.T, body string, want ...string) {
	t.Helper()
	g.write(t, "expect.gd", "extends SceneTree\nfunc _initialize() -> void:\n\tawait process_frame\n\tawait run()\n\tquit()\nfunc run() -> void:"+body+"\n")
	var got []string
	for line := range strings.Lines(godottest.Run(t, g.dir, "--fixed-fps", "60", "--script", "res://expect.gd")) {
		if printed, ok := strings.CutPrefix(strings.TrimRight(line, "\r\n"), "> "); ok {
			got = append(got, printed)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +printed:\n%s", diff)
	}
}

// add moves an export's Godot folder to a place in the game.
func (g *game) add(t *testing.T, place string, export *converted) {
	t.Helper()
	target := filepath.Join(g.dir, place)
	must(t, os.MkdirAll(filepath.Dir(target), 0o755))
	must(t, os.Rename(filepath.Join(export.dir, "godot"), target))
	export.place = "res://" + place + "/"
	g.exports = append(g.exports, export)
}

func (g *game) addProjects(t *testing.T, pattern string) {
	t.Helper()
	for _, project := range unitytest.Projects(t, pattern) {
		prefix := fmt.Sprintf("P%dx", len(g.exports))
		g.add(t, "exports/"+prefix, convertFolder(t, project, recipe.GodotOptions{ClassPrefix: prefix}))
	}
}

// compare loads every script and resource in the engine, and holds each against the JSON.
func (g *game) compare(t *testing.T, engineArguments []string, dumpArguments ...string) {
	t.Helper()
	var paths []string
	for _, export := range g.exports {
		for _, file := range export.godotFiles {
			if !strings.HasSuffix(file, ".md") {
				paths = append(paths, export.place+file)
			}
		}
	}
	job, out := filepath.Join(t.TempDir(), "job.json"), filepath.Join(t.TempDir(), "dump.jsonl")
	list, err := json.Marshal(paths)
	must(t, err)
	writeFile(t, job, string(list))
	godottest.Run(t, g.dir, append(append(engineArguments, "--script", "res://dump.gd", "--", job, out), dumpArguments...)...)
	loaded := readDump(t, out)
	for _, export := range g.exports {
		c := compareExport(t, export, loaded)
		t.Logf("%s: %d files, %d resources, %d values", export.name, len(export.godotFiles), c.resources, c.values)
	}
	g.compareScenes(t, engineArguments)
}

func TestFixturesInEngine(t *testing.T) {
	g := newGame(t)
	g.addProjects(t, "../../../fixtures/cases/*")
	g.addProjects(t, "../../../fixtures/*/project")
	g.addPortedGame(t)
	behave := func(t *testing.T, arguments ...string) {
		t.Helper()
		if output := godottest.Run(t, g.dir, append(arguments, "--script", "res://behaviour.gd")...); !strings.Contains(output, "checked 57\n") {
			t.Errorf("not every check ran:\n%s", output)
		}
	}
	t.Run("before any import", func(t *testing.T) { g.compare(t, nil) })
	godottest.Run(t, g.dir, "--import")
	t.Run("imported", func(t *testing.T) {
		g.compare(t, nil)
		behave(t)
	})
	t.Run("packed", func(t *testing.T) {
		pack := g.pack(t)
		g.dir = t.TempDir() // with no project files to fall back on
		g.compare(t, []string{"--main-pack", pack}, "--duplicate")
		behave(t, "--main-pack", pack)
	})
}

// addPortedGame adds what testdata/behaviour.gd plays with.
func (g *game) addPortedGame(t *testing.T) {
	t.Helper()
	g.write(t, "behaviour.gd", readFile(t, "testdata/behaviour.gd"))
	for _, block := range regexp.MustCompile("(?s)```gdscript\n(# res://(\\S+)\n.*?)```").FindAllStringSubmatch(readFile(t, "../../../docs/godot.md"), -1) {
		g.write(t, block[2], block[1])
	}
	g.add(t, "data", convertFolder(t, soldier, recipe.GodotOptions{Scripts: map[string]string{"weapons": "res://weapon_stats.gd"}}))

	g.write(t, "my_quest.gd", "extends \"exports/Names/godot/classes/quest.gd\"\n\nfunc doubled() -> int:\n\treturn reward * 2\n")
	var sheet bytes.Buffer
	must(t, png.Encode(&sheet, image.NewGray(image.Rect(0, 0, 32, 32))))
	g.write(t, "media/Assets/Art/Icons.png", sheet.String())
	g.add(t, "exports/Names/godot", convertFolder(t, awkward, recipe.GodotOptions{
		ClassPrefix: "Names", MediaRoot: "res://media", Scripts: map[string]string{"Quest": "my_quest.gd"},
	}))
	g.add(t, "exports/Chain/godot", convertFS(t, ring(3000), recipe.GodotOptions{ClassPrefix: "Chain"}))
}

// ring returns a project of assets that each refer to the next, and the last to the first.
func ring(length int) fstest.MapFS {
	files := fstest.MapFS{}
	addScript(files, "Ring", "public class Ring : UnityEngine.ScriptableObject { public int number; public Ring next; }")
	for i := range length {
		next := fmt.Sprintf("Assets/%d.asset", (i+1)%length)
		addAsset(files, fmt.Sprintf("Assets/%d.asset", i), "Ring", fmt.Sprintf("number: %d", i), "next: {fileID: 11400000, guid: "+guidOf(next)+", type: 2}")
	}
	return files
}

// pack exports only selected resources, the mode that leaves out whatever nothing depends on.
func (g *game) pack(t *testing.T) string {
	t.Helper()
	selected := []string{"res://dump.gd", "res://dump_scenes.gd", "res://behaviour.gd", "res://gun.gd", "res://look_up.gd", "res://media/Assets/Art/Icons.png"}
	for _, export := range g.exports {
		selected = append(selected, export.place+"everything.tres")
	}
	g.write(t, "export_presets.cfg", `[preset.0]
name="pack"
platform="Linux"
runnable=true
export_filter="resources"
export_files=PackedStringArray("`+strings.Join(selected, `", "`)+`")
include_filter=""
exclude_filter=""
export_path=""

[preset.0.options]
binary_format/embed_pck=false
`)
	pack := filepath.Join(t.TempDir(), "game.pck")
	godottest.Run(t, g.dir, "--export-pack", "pack", pack)
	return pack
}

// With no prefix, a project's classes meet the engine's own.
func TestAwkwardNamesInEngine(t *testing.T) {
	g := newGame(t)
	g.add(t, "some where/deep", convertFolder(t, awkward, recipe.GodotOptions{}))
	settings := "config_version=5\n[debug]\n"
	// Warnings that the editor shows by default are errors here.
	for warning := range strings.FieldsSeq(`unused_variable unused_private_class_variable unused_parameter shadowed_variable
		shadowed_variable_base_class shadowed_global_identifier incompatible_ternary int_as_enum_without_cast
		enum_variable_without_default narrowing_conversion static_called_on_instance`) {
		settings += "gdscript/warnings/" + warning + "=2\n"
	}
	g.write(t, "project.godot", settings)
	godottest.Run(t, g.dir, "--import")
	g.compare(t, nil)
}

// Godot reports what it could not free when it quits, which fails the run.
func TestRecursiveClassesAndEarlyLinksInEngine(t *testing.T) {
	project := ring(3)
	addScript(project, "Plan", `using System; using UnityEngine;
		public class Plan : ScriptableObject { [SerializeReference] public Task first; public Room[] rooms; }
		[Serializable] public class Task { [SerializeReference] public Task[] steps; [SerializeReference] public Loop[] loops; }
		[Serializable] public class Loop : Task { }
		[Serializable] public class Room { public Door[] doors; }
		[Serializable] public class Door { public Room[] beyond; }`)
	addAsset(project, "Assets/Plan.asset", "Plan", "rooms: [{doors: [{beyond: []}]}]")
	export := convertFS(t, project, recipe.GodotOptions{})
	if script := export.godotFile(t, "classes/plan.gd"); !strings.Contains(script, "var rooms: Array[Room]") {
		t.Errorf("an array outside the ring lost its type:\n%s", script)
	}
	g := newGame(t)
	g.add(t, "data", export)
	g.compare(t, nil)
	g.write(t, "early.gd", `extends SceneTree
var first: Resource = load("res://data/assets/Assets/0.asset.tres")
func _init() -> void:
	first.next.number = 41
	first.next.number += 1
	await process_frame
	await process_frame
	print("number ", first.next.number)
	quit()
`)
	if output := godottest.Run(t, g.dir, "--script", "res://early.gd"); !strings.Contains(output, "number 42\n") {
		t.Errorf("what a link loaded in _init was not kept:\n%s", output)
	}
}

func TestRealProjectsInEngine(t *testing.T) {
	for _, variable := range []string{"UNITY2DATA_CORPUS", "UNITY2DATA_GAMES"} {
		t.Run(variable, func(t *testing.T) {
			folder := os.Getenv(variable)
			if folder == "" {
				t.Skipf("set %s to a folder of Unity projects", variable)
			}
			g := newGame(t)
			g.addProjects(t, filepath.Join(folder, "*"))
			t.Run("before any import", func(t *testing.T) { g.compare(t, nil) })
			godottest.Run(t, g.dir, "--import")
			g.compare(t, nil)
		})
	}
}
