package godot_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/convert"
	"github.com/unity2data/unity2data/internal/source"
)

const (
	awkward = "../../../fixtures/godot-names/project"
	soldier = "../../../fixtures/soldier/project"
)

// converted is an export on disk.
type converted struct {
	name, dir   string
	godotFiles  []string // within godot/
	diagnostics diag.List
	open        workspace.Opener
	scenes      map[string]string // each prefab's file within godot/
	place       string            // of the Godot folder, once it is in a game
}

func convertFolder(t testing.TB, project string, options recipe.GodotOptions) *converted {
	t.Helper()
	return convertTree(t, project, options, func(o source.Options) (*source.Tree, error) { return source.Open(project, o) })
}

func convertFS(t testing.TB, files fs.FS, options recipe.GodotOptions) *converted {
	t.Helper()
	return convertTree(t, "generated", options, func(o source.Options) (*source.Tree, error) { return source.FromFS(files, o) })
}

func convertTree(t testing.TB, name string, options recipe.GodotOptions, open workspace.Opener) *converted {
	t.Helper()
	w, err := workspace.Open(open, workspace.Flags{Emit: []string{"tables", "assets", "godot", "tscn"}})
	must(t, err)
	defer w.Close()
	w.Options.Godot, w.Options.Ignore = options, nil
	export := &converted{name: name, open: open, dir: t.TempDir()}
	result, err := convert.Run(t.Context(), w, convert.Options{Dir: export.dir})
	must(t, err)
	export.diagnostics = result.Diagnostics
	for _, path := range result.Files.Added {
		if file, ok := strings.CutPrefix(path, "godot/"); ok {
			export.godotFiles = append(export.godotFiles, file)
		}
	}
	_, entries, _ := strings.Cut(export.godotFile(t, "scenes/index.tres"), "metadata/scenes = ")
	must(t, json.Unmarshal([]byte(entries), &export.scenes))
	return export
}

func (c *converted) godotFile(t testing.TB, name string) string {
	t.Helper()
	return readFile(t, filepath.Join(c.dir, "godot", name))
}

func guidOf(path string) string { return fmt.Sprintf("%.16x", sha256.Sum256([]byte(path))) }

func addFile(files fstest.MapFS, path, text string) {
	files[path] = &fstest.MapFile{Data: []byte(text)}
	files[path+".meta"] = &fstest.MapFile{Data: []byte("fileFormatVersion: 2\nguid: " + guidOf(path) + "\n")}
}

func addScript(files fstest.MapFS, name, code string) { addFile(files, "Assets/"+name+".cs", code) }

func addAsset(files fstest.MapFS, path, script string, fields ...string) {
	addFile(files, path, "%YAML 1.1\n--- !u!114 &11400000\nMonoBehaviour:\n  m_Script: {fileID: 11500000, guid: "+
		guidOf("Assets/"+script+".cs")+", type: 3}\n  m_Name: Data\n  "+strings.Join(fields, "\n  ")+"\n")
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func writeFile(t testing.TB, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o644))
}
