package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// findRecipe returns the recipe that the flags name, else the project's own, else nil.
func findRecipe(tree *source.Tree, flags Flags) (*recipe.Recipe, error) {
	switch {
	case flags.Loaded != nil:
		return flags.Loaded, nil
	case flags.Recipe != "":
		return namedRecipe(flags.Recipe)
	}
	data, err := fs.ReadFile(tree.FS, recipe.FileName)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("reading the recipe of %s: %w", tree.Name, err)
	}
	return recipe.Parse(recipe.FileName, data)
}

func namedRecipe(name string) (*recipe.Recipe, error) {
	builtins := recipe.BuiltinNames()
	file := pathname.OnDisk(name)
	data, err := os.ReadFile(file)
	switch {
	case err != nil && slices.Contains(builtins, name):
		return recipe.Builtin(name)
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("the recipe %q is neither a file nor built in (%s)%s",
			name, strings.Join(builtins, ", "), wording.Hint(name, builtins))
	case err != nil:
		return nil, fmt.Errorf("reading the recipe: %w", err)
	}
	// An export names only the file, so that it is the same from any folder.
	r, err := recipe.Parse(filepath.Base(file), data)
	if mistakes, ok := errors.AsType[diag.List](err); ok {
		for i := range mistakes {
			mistakes[i].File = file
		}
	}
	return r, err
}

// fittingBuiltin returns the built-in recipe whose classes and fields the project has, or nil.
func fittingBuiltin(p *project.Project) (*recipe.Recipe, error) {
	for _, name := range recipe.BuiltinNames() {
		r, err := recipe.Builtin(name)
		if err != nil || r.Fits(p) {
			return r, err
		}
	}
	return nil, nil
}

func assume(r *recipe.Recipe, flag string, settings ...string) error {
	for _, setting := range settings {
		name, text, ok := strings.Cut(setting, "=")
		switch {
		case !ok:
			return fmt.Errorf("%s takes NAME=VALUE, not %q", flag, setting)
		case r == nil:
			return fmt.Errorf("%s %s: there is no recipe, so there is no assumption to set", flag, setting)
		}
		if err := r.Set(name, text); err != nil {
			return fmt.Errorf("%s %s: %w", flag, setting, err)
		}
	}
	return nil
}
