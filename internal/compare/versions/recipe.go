package versions

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/textfile"
	"github.com/unity2data/unity2data/internal/compute/recipe"
)

// openProjects opens the sides that are projects, under one recipe and one set of options.
func (c *comparison) openProjects() error {
	projects := slices.DeleteFunc([]*side{c.new, c.old}, func(s *side) bool { return s.export != nil })
	var err error
	if len(projects) == 0 {
		if c.options, err = c.Flags.Options(); err == nil {
			c.narrowToExports()
		}
		return err
	}
	if !c.old.hasPackageCache() || !c.new.hasPackageCache() {
		c.Flags.PackageCache = new(false)
	}
	// The old side's recipe stands in for a missing one, so that deleting it switches off no gate.
	var owner *side
	for _, owner = range projects {
		if err := owner.openWorkspace(c.Flags); err != nil {
			return err
		}
		if owner.work.Recipe != nil {
			break
		}
	}
	c.options = owner.work.Options
	c.narrowToExports()
	flags := c.Flags
	flags.Loaded, flags.Set = owner.work.Recipe, nil
	for _, s := range projects {
		if s != owner && flags.Loaded != nil {
			if err := s.openWorkspace(flags); err != nil {
				return err
			}
		}
		s.work.Options = c.options
	}
	c.noteRecipe(owner)
	return nil
}

// narrowToExports leaves out what an export was made without, which would all look added or removed.
func (c *comparison) narrowToExports() {
	for _, s := range []*side{c.old, c.new} {
		if s.export == nil || s.export.OneTable {
			continue
		}
		made := s.export.Options
		c.options.Exclude = slices.Concat(c.options.Exclude, made.Exclude)
		if len(c.options.Include) == 0 {
			c.options.Include = made.Include
		}
		if c.Flags.Scenes == nil {
			c.options.Scenes = made.Scenes && (s == c.old || c.old.export == nil || c.options.Scenes)
		}
	}
}

func (c *comparison) noteRecipe(owner *side) {
	r := owner.work.Recipe
	if r == nil {
		return
	}
	own, hasOwn := c.old.recipeText()
	switch {
	case owner == c.old && c.new.work != nil:
		c.notef("%s has no recipe, so both sides use that of %s (%s)", c.new.name, c.old.name, r.File)
	case hasOwn && own != r.Text && c.Flags.Recipe != "":
		c.notef("the recipe of %s differs; both sides use %s", c.old.name, r.File)
	case hasOwn && own != r.Text:
		c.notef("the recipe of %s differs; both sides use that of %s (%s)", c.old.name, c.new.name, r.File)
	case owner.work.Guessed && !c.Assets:
		c.notef("using the recipe %s, since the project has its classes and fields", r.File)
	case !hasOwn && c.old.work != nil && c.Flags.Recipe == "" && !owner.work.Guessed:
		c.notef("%s has no recipe; both sides use that of %s (%s)", c.old.name, c.new.name, r.File)
	}
}

func (c *comparison) notef(format string, args ...any) {
	c.notes = append(c.notes, fmt.Sprintf(format, args...))
}

// recipeText returns a project's own recipe in the form of Recipe.Text. It is not parsed, since it may be out of date.
func (s *side) recipeText() (string, bool) {
	if s.tree == nil {
		return "", false
	}
	data, err := fs.ReadFile(s.tree.FS, recipe.FileName)
	return strings.ReplaceAll(string(textfile.Decode(data)), "\r\n", "\n"), err == nil
}
