package convert

import (
	"errors"
	"io"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/convert/outdir"
	"github.com/unity2data/unity2data/internal/layout"
	"github.com/unity2data/unity2data/internal/output/godot"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// output is one of the things that --emit can name.
type output struct {
	name  string
	start func(*run) (writer, error) // nil if another output writes its files
	// paths are the files, and the folders with a final slash, that belong to it.
	paths []string
	// hasLines marks an output that holds line numbers, which --check leaves out:
	// they move when nothing that matters has changed.
	hasLines bool
}

// writer is an output under way. All of them share one pass over the assets.
type writer struct {
	visit  func(*project.Asset) error // called from several goroutines; may be nil
	finish func() error
}

const (
	assetsOutput = "assets"
	scenesOutput = "tscn"
)

// outputs lists them in the order of finishing. Those that show diagnostics come last.
func outputs() []output {
	return []output{
		{name: "tables", start: atEnd(writeTables), paths: []string{layout.TableFolder, layout.TableSchemaFolder}},
		{name: "provenance", start: atEnd(writeProvenance), paths: []string{layout.ProvenanceFolder}, hasLines: true},
		{name: assetsOutput, start: startAssets, paths: []string{layout.AssetFolder, layout.ClassSchemaFolder}},
		{name: "godot", start: startGodot, paths: []string{layout.GodotFolder}},
		{name: scenesOutput, paths: []string{layout.GodotFolder + godot.SceneFolder}},
		{name: "csharp", start: startCSharp, paths: []string{layout.CSharpFolder}},
		{name: "csv", start: startCSV, paths: []string{layout.SheetFolder}},
		{name: "xlsx", start: startWorkbook, paths: []string{layout.Workbook}},
		{name: "notes", start: atEnd(writeNotes), paths: []string{layout.Notes}, hasLines: true},
		{name: "report", start: atEnd(writeReport), paths: []string{layout.Report}, hasLines: true},
	}
}

// atEnd starts an output that does not look at each asset.
func atEnd(write func(*run) error) func(*run) (writer, error) {
	return func(r *run) (writer, error) { return writer{finish: func() error { return write(r) }}, nil }
}

// chooseOutputs returns those to write, and keeps the earlier files of the rest.
func (r *run) chooseOutputs() []output {
	var emitted []output
	for _, o := range outputs() {
		if !slices.Contains(r.workspace.Options.Emit, o.name) || r.options.Check && o.hasLines {
			r.kept = append(r.kept, o.paths...)
		} else if o.start != nil {
			emitted = append(emitted, o)
		}
	}
	return emitted
}

func (r *run) keeps(path string) bool {
	return slices.ContainsFunc(r.kept, func(kept string) bool {
		return path == kept || strings.HasSuffix(kept, "/") && strings.HasPrefix(path, kept)
	})
}

func (r *run) write(emitted []output) error {
	writers := make([]writer, len(emitted))
	var visitors []func(*project.Asset) error
	for i, o := range emitted {
		var err error
		if writers[i], err = o.start(r); err != nil {
			return err
		}
		if writers[i].visit != nil {
			visitors = append(visitors, writers[i].visit)
		}
	}
	if err := r.visitAssets(visitors); err != nil {
		return err
	}
	r.workspace.Project.ReleaseAssets()
	for i := range writers {
		if err := writers[i].finish(); err != nil {
			return err
		}
		writers[i] = writer{} // frees what only this output held, such as the rows of sheets
	}
	return nil
}

// visitAssets shows each selected asset to every visitor while it is in memory.
func (r *run) visitAssets(visitors []func(*project.Asset) error) error {
	if len(visitors) == 0 {
		return nil
	}
	var read atomic.Int64
	r.workspace.Project.BeginPass()
	err := r.eachPath("reading assets", r.assetPaths, func(path string) error {
		asset, _ := r.workspace.Project.Asset(path)
		if asset == nil { // it has its diagnostic, and must not stop the others
			return nil
		}
		read.Add(1)
		for _, visit := range visitors {
			if err := visit(asset); err != nil {
				return err
			}
		}
		return nil
	})
	r.result.Assets = int(read.Load())
	return err
}

// eachPath works through paths on every core, with progress, until the run is cancelled.
func (r *run) eachPath(stage string, paths []string, work func(path string) error) error {
	var done atomic.Int64
	return parallel.Each(paths, func(_ int, path string) error {
		if r.options.Progress != nil {
			r.options.Progress(stage, int(done.Add(1)), len(paths))
		}
		return errors.Join(work(path), r.ctx.Err())
	})
}

// stream adds a file to the export without holding it in memory.
func (r *run) stream(path string, write func(io.Writer) error) error {
	file, err := r.folder.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}

// reportLongName turns a name that the disk cannot hold into a diagnostic, so that the other files are still written.
func (r *run) reportLongName(file string, err error) error {
	if errors.Is(err, outdir.ErrNameTooLong) {
		r.found.Add(diag.Errorf(diag.LimitExceeded, file, 0, "the exported name is too long for the file system; shorten the asset's path"))
		return nil
	}
	return err
}
