// Package export reads a Unity project's resolved assets and tables in memory,
// or converts it to an export folder as `unity2data convert` does.
package export

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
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

	With         []string // changes to try in memory, such as "Rifle.prefab:damage=36"
	Reachable    bool     // export only the assets that the tables reach
	PackageCache *bool    // whether to resolve through Library/PackageCache
}

// Result says what a conversion found and wrote.
type Result struct {
	Diagnostics []Diagnostic // sorted by file and line
	// Changed holds the sorted paths, within the export, of the files that were
	// added, replaced or deleted, or with Check would be.
	Changed []string
	// Tables are the recipe's, unless Emit names only "assets".
	Tables []Table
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
	w, err := workspace.OpenPath(project, options.Revision, options.flags())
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
	result.Diagnostics = diagnosticsOf(done.Diagnostics)
	if result.Tables, err = tablesOf(done.Tables); err != nil {
		return nil, err
	}
	return result, nil
}

func (o Options) flags() workspace.Flags {
	flags := workspace.Flags{Recipe: o.Recipe, Emit: o.Emit, Include: o.Include, Exclude: o.Exclude, With: o.With, PackageCache: o.PackageCache}
	for _, name := range slices.Sorted(maps.Keys(o.Set)) {
		flags.Set = append(flags.Set, name+"="+o.Set[name])
	}
	if o.Scenes {
		flags.Scenes = &o.Scenes
	}
	if o.Reachable {
		flags.Reachable = &o.Reachable
	}
	return flags
}

func diagnosticsOf(list diag.List) []Diagnostic {
	var all []Diagnostic
	for _, d := range list {
		all = append(all, Diagnostic{Severity: string(d.Severity), Code: string(d.Code), File: d.File, Line: d.Line, Message: d.Message})
	}
	return all
}
