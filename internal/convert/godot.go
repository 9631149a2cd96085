package convert

import (
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/layout"
	"github.com/unity2data/unity2data/internal/output/godot"
)

// godotManifest lists our files in the folder that options.godot.out names.
const godotManifest = "unity2data-manifest.json"

func startGodot(r *run) (writer, error) {
	// Classes, tables and the index depend on each other, so none is written alone.
	if len(r.invalid) > 0 {
		r.kept = append(r.kept, layout.GodotFolder)
		return writer{finish: func() error { return nil }}, nil
	}
	put, err := r.godotDestination()
	if err != nil {
		return writer{}, err
	}
	w := r.workspace
	export := godot.New(w.Project, w.Options.Godot)
	r.cleanups = append(r.cleanups, func() { _ = export.Close() }) // it only removes a temporary file
	if slices.Contains(w.Options.Emit, scenesOutput) {
		export.AddScenes()
	}
	for _, class := range r.scriptableClasses() {
		export.AddClass(class)
	}
	return writer{visit: export.Survey, finish: func() error { return r.finishGodot(export, put) }}, nil
}

// scriptableClasses returns the selected ScriptableObjects. One with no assets yet is still data that a porter may make.
func (r *run) scriptableClasses() []*value.Class {
	w := r.workspace
	return slices.DeleteFunc(slices.Clone(w.Project.Code().Classes()), func(class *value.Class) bool {
		return class.Role != value.Scriptable || w.Options.Reachable || !w.Selected(class.File) || strings.Contains(class.File, "/Editor/")
	})
}

func (r *run) finishGodot(export *godot.Export, put godot.Put) error {
	runtime.GC() // the assets have just been let go, and large files should take their place rather than add to the peak
	r.found.Add(export.Plan(r.result.Tables, r.recipeFile())...)
	if err := r.eachPath("writing for Godot", export.AssetPaths(), func(path string) error { return export.WriteAsset(path, put) }); err != nil {
		return err
	}
	if err := r.eachPath("writing scenes", export.ScenePaths(), func(path string) error { return export.WriteScene(path, put) }); err != nil {
		return err
	}
	return export.WriteShared(put)
}

// keepsInGodotOut is keeps for the folder that options.godot.out names.
func (r *run) keepsInGodotOut(path string) bool { return r.keeps(layout.GodotFolder + path) }

func (r *run) godotDestination() (godot.Put, error) {
	dir, err := r.godotOutDir()
	folder, prefix := r.folder, layout.GodotFolder
	if dir != "" {
		r.godotOut, err = r.openFolder(dir, godotManifest)
		folder, prefix = r.godotOut, ""
	}
	return func(path string, data []byte) error {
		return r.reportLongName(layout.GodotFolder+path, folder.Put(prefix+path, data))
	}, err
}

func (r *run) recipeFile() string {
	if r.workspace.Recipe == nil {
		return ""
	}
	return r.workspace.Recipe.File
}

// godotOutDir returns the folder that options.godot.out names, or "" to write into the export.
func (r *run) godotOutDir() (string, error) {
	out, root := r.workspace.Options.Godot.Out, r.workspace.Project.Tree().Dir
	if out == "" {
		return "", nil
	}
	if root == "" {
		r.found.Add(diag.Warnf(diag.GodotOption, r.recipeFile(), 0,
			"options.godot.out is not used for an archive or a git revision; the Godot files are in the export's %s", layout.GodotFolder))
		return "", nil
	}
	root, err := filepath.Abs(root)
	if err != nil {
		return "", err
	}
	dir := filepath.FromSlash(out)
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(root, dir)
	}
	if strings.Contains(out, "://") {
		return "", fmt.Errorf("%s: options.godot.out is %s; write a folder on disk, such as ../game/data", r.recipeFile(), out)
	}
	// The export has an assets folder, which is Unity's Assets on Windows and macOS.
	if inside, err := filepath.Rel(root, dir); err == nil {
		first, _, _ := strings.Cut(strings.ToLower(filepath.ToSlash(inside)), "/")
		if slices.Contains([]string{".", "assets", "packages", "projectsettings"}, first) {
			return "", fmt.Errorf("%s: options.godot.out is %s, among the Unity project's own files; choose a folder in the Godot project",
				r.recipeFile(), out)
		}
	}
	return dir, nil
}
