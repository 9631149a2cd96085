// Package export converts a Unity project to an export folder. It is the
// library form of `unity2data convert`.
package export

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/convert"
)

// Options match the flags of `unity2data convert`. Those left empty take the
// recipe's options, or the defaults.
type Options struct {
	Recipe   string            // a file, or the name of a built-in recipe
	Set      map[string]string // new values for the recipe's assumptions
	Emit     []string          // such as "tables" and "godot"
	Include  []string          // globs of project paths
	Exclude  []string
	Scenes   bool   // export scenes too
	Revision string // read this git revision in place of the files on disk
	Check    bool   // write nothing, and only fill in Result.Changed
}

// Result says what a conversion found and wrote.
type Result struct {
	Diagnostics []Diagnostic // sorted by file and line
	// Changed holds the sorted paths, within the export, of the files that were
	// added, replaced or deleted, or with Check would be.
	Changed []string
}

// Diagnostic is an entry of the export's diagnostics.json.
type Diagnostic struct {
	Severity string // "error" or "warning"
	Code     string
	File     string
	Line     int // 0 for the file as a whole
	Message  string
}

// Convert exports a project folder or archive into dir. A broken asset is a
// diagnostic and does not stop the others; an error means that it could not run.
func Convert(ctx context.Context, project, dir string, options Options) (_ *Result, err error) {
	flags := workspace.Flags{Recipe: options.Recipe, Emit: options.Emit, Include: options.Include, Exclude: options.Exclude}
	for _, name := range slices.Sorted(maps.Keys(options.Set)) {
		flags.Set = append(flags.Set, name+"="+options.Set[name])
	}
	if options.Scenes {
		flags.Scenes = &options.Scenes
	}
	w, err := workspace.OpenPath(project, options.Revision, flags)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, w.Close()) }()
	done, err := convert.Run(ctx, w, convert.Options{Dir: dir, Check: options.Check})
	if err != nil {
		return nil, err
	}
	result := &Result{Changed: slices.Concat(done.Files.Added, done.Files.Changed, done.Files.Removed)}
	slices.Sort(result.Changed)
	for _, d := range done.Diagnostics {
		result.Diagnostics = append(result.Diagnostics, Diagnostic{
			Severity: string(d.Severity), Code: string(d.Code), File: d.File, Line: d.Line, Message: d.Message,
		})
	}
	return result, nil
}
