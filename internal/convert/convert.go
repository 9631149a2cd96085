// Package convert turns an open project into an export folder.
package convert

import (
	"context"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/diag"
	"github.com/unity2data/unity2data/internal/outdir"
	"github.com/unity2data/unity2data/internal/table"
	"github.com/unity2data/unity2data/internal/workspace"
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
	Assets      int // how many were exported as JSON
	Diagnostics diag.List
	Files       outdir.Summary
}

// output is one of the things that --emit can name.
type output struct {
	name  string
	write func(*run) error
	// paths are the files, and the folders with a final slash, that belong to it.
	paths []string
	// hasLines marks an output that holds line numbers, which --check leaves out:
	// they move when nothing that matters has changed.
	hasLines bool
	// usesTables is false only where the recipe need not run.
	usesTables bool
}

// outputs lists them in the order of writing. Those that show diagnostics come last.
func outputs() []output {
	return []output{
		{name: "tables", write: writeTables, paths: []string{"tables/", "schema/tables/"}, usesTables: true},
		{name: "provenance", write: writeProvenance, paths: []string{"provenance/"}, usesTables: true, hasLines: true},
		{name: "assets", write: writeAssets, paths: []string{"assets/", "schema/classes/"}},
		{name: "godot", write: writeGodot, paths: []string{"godot/"}, usesTables: true},
		{name: "csv", write: writeCSV, paths: []string{"csv/"}, usesTables: true},
		{name: "notes", write: writeNotes, paths: []string{"NOTES.md"}, usesTables: true, hasLines: true},
		{name: "report", write: writeReport, paths: []string{"report.html"}, usesTables: true, hasLines: true},
	}
}

// run is one conversion under way.
type run struct {
	ctx       context.Context
	workspace *workspace.Workspace
	options   Options
	folder    *outdir.Folder
	result    Result

	assetPaths []string
	found      diag.Collector // besides the project's own diagnostics
	// invalid holds the names of tables that break their own schemas.
	invalid map[string]bool
	// kept holds the paths and folders whose earlier files stay as they are.
	kept []string
}

// Run writes the export. Problems in the project are diagnostics in the result;
// an error means that the folder was left as it was.
func Run(ctx context.Context, w *workspace.Workspace, options Options) (*Result, error) {
	folder, err := outdir.Open(options.Dir, outdir.Options{Manifest: manifestFile, Check: options.Check})
	if err != nil {
		return nil, err
	}
	defer folder.Discard()
	r := &run{ctx: ctx, workspace: w, options: options, folder: folder, assetPaths: w.AssetPaths()}
	emitted := r.chooseOutputs()
	if w.Options.Reachable || slices.ContainsFunc(emitted, func(o output) bool { return o.usesTables }) {
		if err := r.computeTables(); err != nil {
			return nil, err
		}
	}
	for _, o := range emitted {
		if err := o.write(r); err != nil {
			return nil, err
		}
	}
	if err := r.finish(); err != nil {
		return nil, err
	}
	return &r.result, nil
}

func (r *run) chooseOutputs() []output {
	var emitted []output
	for _, o := range outputs() {
		if slices.Contains(r.workspace.Options.Emit, o.name) && (!r.options.Check || !o.hasLines) {
			emitted = append(emitted, o)
		} else {
			r.kept = append(r.kept, o.paths...)
		}
	}
	return emitted
}

func (r *run) keeps(path string) bool {
	return slices.ContainsFunc(r.kept, func(kept string) bool {
		return path == kept || strings.HasSuffix(kept, "/") && strings.HasPrefix(path, kept)
	})
}

// diagnostics returns all that has been found so far.
func (r *run) diagnostics() diag.List { return r.workspace.Diagnostics(r.found.List()...) }

func (r *run) progress(stage string, done, total int) {
	if r.options.Progress != nil {
		r.options.Progress(stage, done, total)
	}
}

func (r *run) finish() error {
	r.result.Diagnostics = r.diagnostics()
	if err := r.writeFormatSchemas(); err != nil {
		return err
	}
	if r.options.Check {
		r.kept = append(r.kept, diagnosticsFile)
	} else if err := r.folder.Put(diagnosticsFile, diagnosticsJSON(r.result.Diagnostics)); err != nil {
		return err
	}
	if err := r.ctx.Err(); err != nil {
		return err
	}
	var err error
	r.result.Files, err = r.folder.Commit(r.keeps, r.manifestJSON)
	if r.options.Check {
		// The manifest says how the data was asked for; only the data can be out of date.
		r.result.Files.Changed = slices.DeleteFunc(r.result.Files.Changed, func(path string) bool { return path == manifestFile })
	}
	return err
}
