package outdir

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/layout"
)

// plan is what a commit will do. Its lists are sorted.
type plan struct {
	produced []string // by this run
	kept     []string // from earlier runs, and still listed
	stale    []string // from earlier runs, and to be deleted
	// folders says, for each folder above those files, whether it exists.
	folders map[string]bool
}

// Commit makes the folder hold this run's files. Files of an earlier run that
// this one did not produce are deleted, unless keep, which may be nil, claims
// them. The manifest is rendered from the sorted list of the other files and
// written last. A clash with a file that is not ours is refused before anything
// changes.
func (f *Folder) Commit(keep func(path string) bool, manifest func(files []string) []byte) (Summary, error) {
	defer f.Discard()
	p, err := f.plan(keep)
	if err != nil {
		return Summary{}, err
	}
	files := append(append([]string{}, p.produced...), p.kept...)
	slices.Sort(files)
	name := f.options.Manifest
	f.outputs[name] = &output{}
	if err := f.newWriter(name, f.outputs[name]).put(manifest(files)); err != nil {
		return Summary{}, err
	}
	summary := f.summarize(p)
	if !f.options.Check {
		if err := f.apply(p, summary); err != nil {
			return Summary{}, err
		}
	}
	return summary, nil
}

// Vet returns the refusal that Commit would give, and changes nothing.
func (f *Folder) Vet(keep func(path string) bool) error {
	_, err := f.plan(keep)
	return err
}

func (f *Folder) plan(keep func(path string) bool) (*plan, error) {
	if f.failure != nil {
		return nil, f.failure
	}
	p := &plan{produced: slices.Sorted(maps.Keys(f.outputs)), folders: map[string]bool{".": true}}
	for _, path := range p.produced {
		if f.outputs[path].state == unfinished {
			return nil, fmt.Errorf("%s: was not written to its end", f.onDisk(path))
		}
	}
	for _, path := range slices.Sorted(maps.Keys(f.owned)) {
		if f.outputs[path] != nil || path == f.options.Manifest {
			continue
		}
		info, err := os.Lstat(f.onDisk(path))
		present := err == nil && isPlainFile(info)
		switch wanted := keep != nil && keep(path); {
		// A checkout may lack what is not compared, such as an ignored report.
		case wanted && (present || f.options.Check):
			p.kept = append(p.kept, path)
		case present:
			p.stale = append(p.stale, path)
		}
	}
	if f.options.Check {
		return p, nil
	}
	if err := f.checkClashes(p); err != nil {
		return nil, err
	}
	return p, f.checkUnused(p)
}

// checkUnused refuses to begin replacing files if one of them cannot be.
func (f *Folder) checkUnused(p *plan) error {
	replaced := slices.DeleteFunc(slices.Clone(p.produced), func(path string) bool { return f.outputs[path].state != changed })
	for _, path := range slices.Concat(replaced, p.stale, []string{f.options.Manifest}) {
		if f.inUse(f.onDisk(path)) {
			return fmt.Errorf("%s: is open in another program, so nothing was written; close it and run again", f.onDisk(path))
		}
	}
	return nil
}

func (f *Folder) summarize(p *plan) Summary {
	summary := Summary{Removed: p.stale}
	for _, path := range append(slices.Clip(p.produced), f.options.Manifest) {
		switch f.outputs[path].state {
		case added:
			summary.Added = append(summary.Added, path)
		case changed:
			summary.Changed = append(summary.Changed, path)
		default:
			summary.Unchanged++
		}
	}
	slices.Sort(summary.Added)
	slices.Sort(summary.Changed)
	return summary
}

// apply deletes before it moves, so that a new name can differ from an old one
// only in case, or a folder take the place of a file.
func (f *Folder) apply(p *plan, summary Summary) error {
	if !summary.UpToDate() {
		if err := f.recordPlan(p); err != nil {
			return f.failed(layout.Plan, err)
		}
	}
	if err := f.deleteStale(p); err != nil {
		return err
	}
	if err := f.moveAll(p); err != nil {
		return err
	}
	if err := f.move(f.options.Manifest); err != nil {
		return err
	}
	if err := os.Remove(f.onDisk(layout.Plan)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (f *Folder) recordPlan(p *plan) error {
	files := append([]string{}, slices.Concat(p.produced, p.kept, p.stale)...)
	data, err := json.Marshal(fileList{jsonfile.FormatVersion, files})
	if err != nil {
		return err
	}
	staged, err := f.staging.newPath()
	if err != nil {
		return err
	}
	if err := os.WriteFile(staged, data, 0o666); err != nil {
		return err
	}
	return rename(staged, f.onDisk(layout.Plan))
}

func (f *Folder) deleteStale(p *plan) error {
	emptied := map[string]bool{}
	for _, path := range p.stale {
		if err := os.Remove(f.onDisk(path)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%s: cannot be deleted: %w", f.onDisk(path), cause(err))
		}
		for dir := parentOf(path); dir != "." && !emptied[dir]; dir = parentOf(dir) {
			emptied[dir] = true
		}
	}
	// Backwards, inner folders come first. One that still holds anything stays.
	for _, dir := range slices.Backward(slices.Sorted(maps.Keys(emptied))) {
		if os.Remove(f.onDisk(dir)) == nil {
			clear(p.folders) // it may be known there under another case
		}
	}
	return nil
}

func (f *Folder) moveAll(p *plan) error {
	const batchSize = 256
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for batch := range slices.Chunk(p.produced, batchSize) {
		for _, path := range batch {
			if err := f.makeFolder(p, parentOf(path)); err != nil {
				_ = workers.Wait() // the first error is enough
				return f.failed(path, err)
			}
		}
		workers.Go(func() error {
			for _, path := range batch {
				if err := f.move(path); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return workers.Wait()
}

func (f *Folder) makeFolder(p *plan, dir string) error {
	if dir == "." || p.folders[dir] {
		return nil
	}
	if err := f.makeFolder(p, parentOf(dir)); err != nil {
		return err
	}
	p.folders[dir] = true
	if err := os.Mkdir(f.onDisk(dir), 0o777); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

func (f *Folder) move(path string) error {
	if staged := f.outputs[path].staged; staged != "" {
		if err := rename(staged, f.onDisk(path)); err != nil {
			return f.failed(path, err)
		}
	}
	return nil
}
