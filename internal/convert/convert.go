// Package convert turns an open project into an export folder.
package convert

import (
	"context"
	"path"
	"slices"
	"sync/atomic"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/convert/outdir"
	"github.com/unity2data/unity2data/internal/layout"
)

// Options says where and how to write.
type Options struct {
	Dir   string
	Check bool // write nothing, and only compare
	// Progress, if set, is told of work done. It is called from several goroutines.
	Progress func(stage string, done, total int)
}

// Result says what a conversion found and wrote.
type Result struct {
	Tables      []*table.Table
	Assets      int // how many were read for the outputs
	Diagnostics diag.List
	// Files has paths within the export. Those in the folder that the recipe's
	// options.godot.out names start with that option's text.
	Files outdir.Summary
	Age   Age // with Check
}

// run is one conversion under way.
type run struct {
	ctx       context.Context
	workspace *workspace.Workspace
	options   Options
	folder    *outdir.Folder
	godotOut  *outdir.Folder // nil unless the Godot files go elsewhere
	cleanups  []func()
	result    Result

	assetPaths []string
	found      diag.Collector // besides the project's own diagnostics
	// invalid holds the names of tables that break their own schemas.
	invalid    map[string]bool
	tableFiles []file // the other tables, and their schemas
	// kept holds the paths and folders whose earlier files stay as they are.
	kept        []string
	dataDiffers atomic.Bool // from that of an older release's export
}

// Run writes the export. Problems in the project are diagnostics in the result;
// an error means that it could not run.
func Run(ctx context.Context, w *workspace.Workspace, options Options) (*Result, error) {
	r := &run{ctx: ctx, workspace: w, options: options, assetPaths: w.AssetPaths()}
	defer r.cleanUp()
	var err error
	if r.folder, err = r.openFolder(options.Dir, layout.Manifest); err != nil {
		return nil, err
	}
	if r.checksOlderRelease() {
		r.folder.OnChange(r.noteChange)
	}
	emitted := r.chooseOutputs()
	if w.Options.Reachable || slices.ContainsFunc(emitted, func(o output) bool { return o.name != assetsOutput }) {
		if err := r.computeTables(); err != nil {
			return nil, err
		}
	}
	if err := r.write(emitted); err != nil {
		return nil, err
	}
	if err := r.commit(); err != nil {
		return nil, err
	}
	r.result.Age = r.age()
	return &r.result, nil
}

func (r *run) openFolder(dir, manifest string) (*outdir.Folder, error) {
	folder, err := outdir.Open(dir, outdir.Options{Manifest: manifest, Check: r.options.Check})
	if err == nil {
		r.cleanups = append(r.cleanups, folder.Discard)
	}
	return folder, err
}

func (r *run) cleanUp() {
	for _, cleanup := range slices.Backward(r.cleanups) {
		cleanup()
	}
}

// diagnostics returns all that has been found so far.
func (r *run) diagnostics() diag.List { return r.workspace.Diagnostics(r.found.List()...) }

func (r *run) commit() error {
	r.result.Diagnostics = r.diagnostics()
	if err := r.writeFormatSchemas(); err != nil {
		return err
	}
	if r.options.Check {
		r.kept = append(r.kept, layout.Diagnostics)
	} else if err := r.folder.Put(layout.Diagnostics, diagnosticsJSON(r.result.Diagnostics)); err != nil {
		return err
	}
	if err := r.ctx.Err(); err != nil {
		return err
	}
	if r.godotOut != nil { // a clash in either folder must leave both as they were
		if err := r.godotOut.Vet(r.keepsInGodotOut); err != nil {
			return err
		}
	}
	files, err := r.folder.Commit(r.keeps, r.manifestJSON)
	if err != nil {
		return err
	}
	if r.options.Check {
		// The manifest says how the data was asked for; only the data can be out of date.
		files.Changed = slices.DeleteFunc(files.Changed, func(name string) bool { return name == layout.Manifest })
	}
	r.result.Files = files
	return r.commitGodotOut()
}

func (r *run) commitGodotOut() error {
	if r.godotOut == nil {
		return nil
	}
	more, err := r.godotOut.Commit(r.keepsInGodotOut, fileListJSON)
	add := func(list *[]string, names []string) {
		for _, name := range names {
			*list = append(*list, path.Join(r.workspace.Options.Godot.Out, name))
		}
	}
	files := &r.result.Files
	add(&files.Added, more.Added)
	add(&files.Changed, more.Changed)
	add(&files.Removed, more.Removed)
	files.Unchanged += more.Unchanged
	return err
}
