package workspace

import (
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Flags are what a user can say on top of the recipe. Whatever is nil or empty
// is left to the recipe's options.
type Flags struct {
	Recipe string   // a file, or the name of a built-in recipe
	Set    []string // NAME=VALUE
	With   []string // for Workspace.Suppose
	// Loaded is a recipe to use as it is, in place of Recipe and Set.
	Loaded *recipe.Recipe
	// Shared, if not nil, holds what other versions of the project have parsed.
	Shared *project.Shared

	Emit, Include, Exclude          []string
	Scenes, Reachable, PackageCache *bool
}

// over returns the options of r, which may be nil, with the flags applied.
func (f Flags) over(r *recipe.Recipe) (recipe.Options, error) {
	var options recipe.Options
	if r != nil {
		options = r.Options
	}
	var err error
	if len(f.Emit) > 0 {
		options.Emit = f.Emit
	}
	if options.Emit, err = outputsIn(options.Emit); err != nil {
		return options, err
	}
	if options.Include, err = globsOver(options.Include, "--include", f.Include); err != nil {
		return options, err
	}
	if options.Exclude, err = globsOver(options.Exclude, "--exclude", f.Exclude); err != nil {
		return options, err
	}
	if f.Scenes != nil {
		options.Scenes = *f.Scenes
	}
	if f.Reachable != nil {
		options.Reachable = *f.Reachable
	}
	if f.PackageCache != nil {
		options.NoPackageCache = !*f.PackageCache
	}
	return options, nil
}

// outputsIn checks the names, and returns the outputs that they stand for.
func outputsIn(names []string) ([]string, error) {
	all := recipe.Outputs()
	for _, name := range names {
		if !slices.Contains(all, name) {
			return nil, fmt.Errorf("--emit takes %s, not %q%s", strings.Join(all, ", "), name, wording.Hint(name, all))
		}
	}
	return recipe.Emitted(names), nil
}

func globsOver(defaults []string, flag string, typed []string) ([]string, error) {
	if len(typed) == 0 {
		return defaults, nil
	}
	globs := make([]string, len(typed))
	for i, glob := range typed {
		var err error
		if globs[i], err = recipe.CleanGlob(glob); err != nil {
			return nil, fmt.Errorf("%s: %w", flag, err)
		}
	}
	return globs, nil
}
