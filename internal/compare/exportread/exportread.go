// Package exportread reads an export folder or a table file back, so that it
// can be compared with another version.
package exportread

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Export is an export folder, or a single table.
type Export struct {
	Tables []*table.Table
	// OneTable is set for a table file, which says nothing of other tables.
	OneTable bool
	// Options are those that the export was made with.
	Options recipe.Options

	dir        string
	assets     []string                   // project paths, sorted
	unreadable map[string]diag.Diagnostic // why some of those have no file
}

// Is reports whether a path is for Open, rather than being a project.
func Is(name string) bool {
	if info, err := os.Stat(name); err == nil && !info.IsDir() {
		return strings.EqualFold(filepath.Ext(name), ".json")
	}
	// Unity's Packages folder has a manifest too.
	manifest, _ := os.ReadFile(filepath.Join(name, layout.Manifest))
	return bytes.Contains(manifest, []byte(`"format_version"`)) || checkFinished(name) != nil
}

// checkFinished refuses a folder that convert was still writing, whose files are a mix of two runs.
func checkFinished(dir string) error {
	if _, err := os.Lstat(filepath.Join(dir, layout.Plan)); err != nil {
		return nil //nolint:nilerr // no plan is left
	}
	return fmt.Errorf("%s is an export that convert was still writing; run convert again [%s]", dir, diag.InterruptedExport)
}

// Open reads an export's manifest and tables, or a table file. A table file
// that lies in an export is read with that export's schema and provenance.
func Open(name string) (*Export, error) {
	if info, err := os.Stat(name); err == nil && !info.IsDir() {
		e := &Export{OneTable: true, dir: filepath.Join(filepath.Dir(name), "..")}
		if !Is(e.dir) || filepath.Base(filepath.Dir(name))+"/" != layout.TableFolder {
			e.dir = ""
		} else if err := checkFinished(e.dir); err != nil {
			return nil, err
		}
		return e, e.readTable(name)
	}
	if err := checkFinished(name); err != nil {
		return nil, err
	}
	manifest, err := readJSON(filepath.Join(name, layout.Manifest))
	if err != nil {
		return nil, err
	}
	e := &Export{dir: name, Options: optionsOf(at(manifest, "options"))}
	for _, file := range texts(at(manifest, "files")) {
		if !filepath.IsLocal(file) {
			return nil, fmt.Errorf("%s lists %q, which is outside the export; export it again", filepath.Join(name, layout.Manifest), file)
		}
		if asset, ok := layout.ProjectPath(file); ok {
			e.assets = append(e.assets, asset)
		} else if layout.DirectlyIn(layout.TableFolder, file) {
			if err := e.readTable(e.file(file)); err != nil {
				return nil, err
			}
		}
	}
	e.readDiagnostics()
	return e, nil
}

func optionsOf(options value.Value) recipe.Options {
	return recipe.Options{
		Emit:           texts(at(options, "emit")),
		Selection:      recipe.Selection{Include: texts(at(options, "include")), Exclude: texts(at(options, "exclude"))},
		Scenes:         at(options, "scenes").Bool(),
		Reachable:      at(options, "reachable").Bool(),
		NoPackageCache: !at(options, "package_cache").Bool(),
	}
}

func (e *Export) file(name string) string { return filepath.Join(e.dir, filepath.FromSlash(name)) }

// optional reads a file that an export need not have. What it would add is then left out.
func (e *Export) optional(name string) value.Value {
	if e.dir == "" || !filepath.IsLocal(name) {
		return value.Value{}
	}
	root, _ := readJSON(e.file(name))
	return root
}

// readDiagnostics finds the assets that are absent because they could not be read.
func (e *Export) readDiagnostics() {
	e.unreadable = map[string]diag.Diagnostic{}
	slices.Sort(e.assets)
	var absent []string
	for _, d := range at(e.optional(layout.Diagnostics), "diagnostics").Items() {
		file := text(d, "file")
		if _, written := slices.BinarySearch(e.assets, file); written || !diag.Code(text(d, "code")).IsUnreadable() {
			continue
		}
		if e.unreadable[file].Code == "" && e.HasAssets() && project.IsResolvable(file) {
			absent = append(absent, file)
		}
		e.unreadable[file] = diag.Diagnostic{Code: diag.Code(text(d, "code")), Message: text(d, "message")}
	}
	e.assets = slices.Sorted(slices.Values(append(e.assets, absent...)))
}

// HasAssets reports whether resolved assets were exported.
func (e *Export) HasAssets() bool {
	return len(e.assets) > 0 || slices.Contains(e.Options.Emit, "assets")
}
