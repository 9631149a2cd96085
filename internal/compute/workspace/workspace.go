// Package workspace opens a project together with its recipe and the options
// in force, which is how every command starts.
package workspace

import (
	"errors"
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/whatif"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Workspace is an open project with its recipe.
type Workspace struct {
	Project *project.Project
	Recipe  *recipe.Recipe // nil if there is none
	// Guessed is set when a built-in recipe was chosen because the project fits it.
	Guessed bool
	// Options are the recipe's, with the flags applied over them.
	Options recipe.Options
	// Changes are the stored values that --with replaced.
	Changes []whatif.Change

	closers []func() error
}

// Opener opens a project's files.
type Opener func(source.Options) (*source.Tree, error)

// OpenPath opens a folder or archive, as it is in a git revision if one is given.
func OpenPath(path, revision string, flags Flags) (*Workspace, error) {
	path = pathname.OnDisk(path)
	if revision == "" {
		return Open(func(options source.Options) (*source.Tree, error) { return source.Open(path, options) }, flags)
	}
	repository, err := source.OpenRepository(path)
	if err != nil {
		return nil, err
	}
	w, err := Open(func(options source.Options) (*source.Tree, error) { return repository.Tree(revision, options) }, flags)
	if err != nil {
		return nil, errors.Join(err, repository.Close())
	}
	w.closers = append(w.closers, repository.Close)
	return w, nil
}

// Open reads the recipe and indexes the project. No asset is read yet, so a
// mistake in the recipe or the flags shows at once.
func Open(open Opener, flags Flags) (*Workspace, error) {
	w := &Workspace{}
	if err := w.open(open, flags); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return w, nil
}

func (w *Workspace) open(open Opener, flags Flags) error {
	asked := source.Options{NoPackageCache: flags.PackageCache != nil && !*flags.PackageCache}
	tree, err := w.openTree(open, asked)
	if err != nil {
		return err
	}
	if w.Recipe, err = findRecipe(tree, flags); err != nil {
		return err
	}
	if w.Options, err = flags.over(w.Recipe); err != nil {
		return err
	}
	if w.Options.NoPackageCache && tree.PackageCache { // only the recipe, now read, said so
		if tree, err = w.openTree(open, source.Options{NoPackageCache: true}); err != nil {
			return err
		}
	}
	options := project.Options{Shared: flags.Shared}
	if w.Recipe != nil {
		options.Types = w.Recipe.Types
	}
	if w.Project, err = project.Open(tree, options); err != nil {
		return err
	}
	if w.Recipe == nil {
		if w.Recipe, err = fittingBuiltin(w.Project); err != nil {
			return err
		}
		w.Guessed = w.Recipe != nil
	}
	if w.Recipe != nil {
		w.Project.SetKeyRules(w.Recipe.KeyRules(w.Project))
	}
	if err := assume(w.Recipe, "--set", flags.Set...); err != nil {
		return err
	}
	return w.Suppose(flags.With)
}

func (w *Workspace) openTree(open Opener, options source.Options) (*source.Tree, error) {
	tree, err := open(options)
	if err != nil {
		return nil, err
	}
	w.closers = append(w.closers, tree.Close)
	return tree, nil
}

// Close releases the archive or git process behind the project.
func (w *Workspace) Close() error {
	var errs []error
	for _, closer := range w.closers {
		errs = append(errs, closer())
	}
	return errors.Join(errs...)
}

// Selected reports whether a path is among those that the user asked about.
func (w *Workspace) Selected(path string) bool {
	return w.Project.Tree().Exported(path) && w.Options.Has(path)
}

// AssetPaths returns the selected prefabs and assets, and scenes if they are asked for.
func (w *Workspace) AssetPaths() []string {
	return slices.DeleteFunc(slices.Clone(w.Project.Paths()), func(path string) bool {
		return !w.Selected(path) || project.IsScene(path) && !w.Options.Scenes
	})
}

// Run computes the recipe's tables. With no recipe the result is empty.
func (w *Workspace) Run() (*recipe.Result, error) {
	if w.Recipe == nil {
		return &recipe.Result{}, nil
	}
	return w.RunRecipe(w.Recipe)
}

// RunRecipe computes the tables of r, such as a part of the workspace's own recipe.
func (w *Workspace) RunRecipe(r *recipe.Recipe) (*recipe.Result, error) {
	return r.Run(w.Project, w.Selection())
}

// Selection returns the assets that may give records.
func (w *Workspace) Selection() recipe.Selection {
	selection := w.Options.Selection
	if focus := w.Project.Tree().Focus; focus != "" && len(selection.Include) == 0 {
		selection.Include = []string{pathname.LiteralGlob(focus) + "**"}
	}
	return selection
}

// Diagnostics returns the project's diagnostics so far with any others, sorted,
// without the warnings that the recipe ignores or that concern excluded files.
func (w *Workspace) Diagnostics(others ...diag.Diagnostic) diag.List {
	found := slices.DeleteFunc(w.Project.Diagnostics(), func(d diag.Diagnostic) bool {
		return d.Severity == diag.Warning && !(recipe.Selection{Exclude: w.Options.Exclude}).Has(d.File)
	})
	return slices.DeleteFunc(append(found, others...), w.Options.Ignores).Sorted()
}
