package versions

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compare/exportread"
	"github.com/unity2data/unity2data/internal/compare/scripts"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/source"
)

// side is one version: a project, or else an export.
type side struct {
	name           string
	path, revision string // one is set

	open       workspace.Opener   // nil for an export
	repository *source.Repository // of a revision
	tree       *source.Tree
	flags      workspace.Flags // that work was opened with
	work       *workspace.Workspace

	export *exportread.Export

	computed []*table.Table
	found    diag.List // by the recipe
}

func (s *side) load() (err error) {
	if s.open == nil {
		s.export, err = exportread.Open(s.path)
	} else {
		s.tree, err = s.open(source.Options{})
	}
	return err
}

func (s *side) close() {
	if s.tree != nil {
		_ = s.tree.Close() // nothing was written
	}
}

// openWorkspace may be called again with other flags, and lists the files anew only if it must.
func (s *side) openWorkspace(flags workspace.Flags) (err error) {
	s.flags = flags
	s.work, err = workspace.Open(func(options source.Options) (*source.Tree, error) {
		if options.NoPackageCache && s.tree.PackageCache {
			narrower, err := s.open(options)
			if err != nil {
				return nil, err
			}
			s.close()
			s.tree = narrower
		}
		return s.tree, nil
	}, flags)
	return err
}

func (s *side) hasPackageCache() bool {
	if s.export != nil {
		return !s.export.Options.NoPackageCache
	}
	return s.tree.PackageCache
}

func (s *side) hasTables() bool {
	if s.export != nil {
		return len(s.export.Tables) > 0
	}
	return s.work.Recipe != nil && len(s.work.Recipe.TableNames()) > 0
}

func (s *side) tables(selection recipe.Selection) ([]*table.Table, error) {
	if s.export == nil {
		result, err := s.work.Run()
		if err != nil {
			return nil, err
		}
		s.found = result.Diagnostics
		scripts.Relabel(result.Tables, s.work.Project)
		return result.Tables, nil
	}
	for _, t := range s.export.Tables {
		t.Records = slices.DeleteFunc(t.Records, func(r table.Record) bool { return !selection.Has(r.Source) })
		t.Gaps = slices.DeleteFunc(t.Gaps, func(gap table.Gap) bool { return !selection.Has(gap.Path) })
	}
	return slices.Clone(s.export.Tables), nil
}

// diagnostics leaves out the warnings that any working project has, which `convert` lists.
func (s *side) diagnostics() diag.List {
	if s.work == nil {
		return nil
	}
	// The overrides that changed are in the report.
	found := slices.DeleteFunc(slices.Clone(s.found), func(d diag.Diagnostic) bool { return d.Code == diag.SceneOverride && d.Severity == diag.Warning })
	fromRecipe := map[diag.Diagnostic]bool{}
	for _, d := range found {
		fromRecipe[d] = true
	}
	return slices.DeleteFunc(s.work.Diagnostics(found...), func(d diag.Diagnostic) bool {
		bears := d.Code.IsUnreadable() || d.Code == diag.BadMeta || d.Code == diag.UncheckedScene || fromRecipe[d]
		return d.Severity == diag.Warning && !bears
	})
}

// root returns where the project lies in its repository, or else below the current folder; or "".
func (s *side) root() string {
	if s.tree == nil {
		return ""
	}
	if s.tree.Dir == "" {
		return s.tree.RepositoryPath
	}
	here, _ := os.Getwd()
	here, _ = filepath.EvalSymlinks(here)
	if below, err := filepath.Rel(here, s.tree.Dir); err == nil && filepath.IsLocal(below) {
		return filepath.ToSlash(below)
	}
	return ""
}
