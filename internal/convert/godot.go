package convert

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/unity2data/unity2data/internal/diag"
	"github.com/unity2data/unity2data/internal/godot"
	"github.com/unity2data/unity2data/internal/outdir"
	"github.com/unity2data/unity2data/internal/parallel"
	"github.com/unity2data/unity2data/internal/texttable"
	"github.com/unity2data/unity2data/internal/value"
)

const (
	godotFolder = "godot/"
	// godotManifest lists our files in the folder that options.godot.out names.
	godotManifest = "unity2data-manifest.json"
)

func writeGodot(r *run) error {
	// Classes, tables and the index depend on each other, so none is written alone.
	if len(r.invalid) > 0 {
		r.kept = append(r.kept, godotFolder)
		return nil
	}
	dir, err := r.godotOut()
	if err != nil {
		return err
	}
	if dir != "" {
		return r.writeGodotInto(dir)
	}
	return r.renderGodot(func(path string, data []byte) error { return r.folder.Put(godotFolder+path, data) })
}

func (r *run) renderGodot(store godot.Put) error {
	put := func(path string, data []byte) error {
		err := store(path, data)
		if errors.Is(err, outdir.ErrNameTooLong) {
			r.found.Add(diag.Errorf(diag.LimitExceeded, godotFolder+path, 0, "the path is too long for the file system; shorten that of its source"))
			return nil
		}
		return err
	}
	export := godot.New(r.workspace.Project, r.workspace.Options.Godot)
	defer export.Close()
	if err := r.planGodot(export); err != nil {
		return err
	}
	var done atomic.Int64
	paths := export.AssetPaths()
	err := parallel.Each(paths, func(_ int, path string) error {
		r.progress("godot", int(done.Add(1)), len(paths))
		return errors.Join(export.WriteAsset(path, put), r.ctx.Err())
	})
	if err != nil {
		return err
	}
	return export.WriteShared(put)
}

func (r *run) planGodot(export *godot.Export) error {
	w := r.workspace
	// A ScriptableObject with no assets yet is still data that a porter may make.
	for _, class := range w.Project.Code().Classes() {
		if class.Role == value.Scriptable && !w.Options.Reachable && w.Selected(class.File) && !strings.Contains(class.File, "/Editor/") {
			export.AddClass(class)
		}
	}
	if err := r.eachAsset("godot types", export.Survey); err != nil {
		return err
	}
	r.found.Add(export.Plan(r.result.Tables, r.recipeFile())...)
	return nil
}

func (r *run) recipeFile() string {
	if r.workspace.Recipe == nil {
		return ""
	}
	return r.workspace.Recipe.File
}

// godotOut returns the folder that options.godot.out names, or "" to write into the export.
func (r *run) godotOut() (string, error) {
	out, root := r.workspace.Options.Godot.Out, r.workspace.Project.Tree().Dir
	if out == "" {
		return "", nil
	}
	if root == "" {
		r.found.Add(diag.Warnf(diag.GodotOption, r.recipeFile(), 0,
			"options.godot.out is not used for an archive or a git revision; the Godot files are in the export's %s", godotFolder))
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

func (r *run) writeGodotInto(dir string) error {
	folder, err := outdir.Open(dir, outdir.Options{Manifest: godotManifest, Check: r.options.Check})
	if err != nil {
		return err
	}
	defer folder.Discard()
	if err := r.renderGodot(folder.Put); err != nil {
		return err
	}
	summary, err := folder.Commit(nil, func(files []string) []byte {
		return document([]value.Member{
			{Name: "generated", Value: value.OfString("by unity2data; edits to this folder's listed files are lost on the next export")},
			{Name: "files", Value: texts(files)},
		})
	})
	if err == nil && r.options.Check && !summary.UpToDate() {
		stale := slices.Concat(summary.Changed, summary.Added, summary.Removed)
		r.found.Add(diag.Errorf(diag.GodotStale, r.recipeFile(), 0, "%s is out of date in %s, such as %s; run the same command without --check",
			r.workspace.Options.Godot.Out, texttable.Count(len(stale), "file"), stale[0]))
	}
	return err
}
