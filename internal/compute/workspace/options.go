package workspace

import "github.com/unity2data/unity2data/internal/compute/recipe"

// Options returns the options in force where there is no project: those of the
// recipe that the flags name, if any, with the flags applied over them.
func (f Flags) Options() (recipe.Options, error) {
	if f.Recipe == "" {
		return f.over(f.Loaded)
	}
	r, err := namedRecipe(f.Recipe)
	if err != nil {
		return recipe.Options{}, err
	}
	return f.over(r)
}
