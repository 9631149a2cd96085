package versions

import (
	"fmt"
	"io/fs"
	"path"
	"slices"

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
	owner, flags := projects[0], c.Flags
	if at := slices.IndexFunc(projects, (*side).hasRecipe); at >= 0 {
		owner = projects[at]
	} else if flags.Recipe == "" {
		flags.Recipe = c.uncommittedRecipe()
	}
	if err := owner.openWorkspace(flags); err != nil {
		return err
	}
	if last := projects[len(projects)-1]; owner.work.Recipe == nil && owner != last { // a built-in one may fit the old side only
		if err := last.openWorkspace(flags); err != nil {
			return err
		}
		owner = last
	}
	c.options = owner.work.Options
	c.narrowToExports()
	flags.Loaded, flags.Set = owner.work.Recipe, nil
	for _, s := range projects {
		if s != owner && flags.Loaded != nil {
			if err := s.openWorkspace(flags); err != nil {
				return err
			}
		}
		s.work.Options = c.options
	}
	c.noteRecipe(owner, flags.Recipe)
	c.former = c.formerRecipe()
	return nil
}

// narrowToExports leaves out what an export was made without, which would all look added or removed.
func (c *comparison) narrowToExports() {
	for _, s := range []*side{c.old, c.new} {
		if s.export == nil || s.export.OneTable {
			continue
		}
		made := s.export.Options
		if s == c.old && c.new.work != nil { // the new recipe's globs must not hide what the export has
			c.options.Selection = recipe.Selection{Include: ifTyped(c.Flags.Include, c.options.Include), Exclude: ifTyped(c.Flags.Exclude, c.options.Exclude)}
		}
		if s == c.new && c.old.export != nil && (!slices.Equal(made.Include, c.old.export.Options.Include) || !slices.Equal(made.Exclude, c.old.export.Options.Exclude)) {
			c.notef("the exports were made with different globs, and only what both have is compared")
		}
		c.options.Exclude = slices.Concat(c.options.Exclude, made.Exclude)
		if len(c.options.Include) == 0 {
			c.options.Include = made.Include
		}
		if c.Flags.Scenes == nil {
			c.options.Scenes = made.Scenes && (s == c.old || c.old.export == nil || c.options.Scenes)
		}
	}
}

// ifTyped returns the globs in force if they come from a flag.
func ifTyped(typed, inForce []string) []string {
	if len(typed) == 0 {
		return nil
	}
	return inForce
}

// uncommittedRecipe returns the file of a recipe that lies beside a revision's project, or "".
func (c *comparison) uncommittedRecipe() string {
	for _, s := range []*side{c.new, c.old} {
		if s.repository != nil {
			if file := s.repository.OnDisk(path.Join(s.tree.RepositoryPath, recipe.FileName)); exists(file) {
				return file
			}
		}
	}
	return ""
}

// noteRecipe says which recipe served. The file is the one that was named or found on disk, if any.
func (c *comparison) noteRecipe(owner *side, file string) {
	switch r := owner.work.Recipe; {
	case r == nil:
		c.notef("there is no recipe, so resolved fields are compared")
	case owner.work.Guessed:
		c.notef("using the recipe %s, since the project has its classes and fields", r.File)
	case c.Flags.Recipe != "":
		c.notef("using the recipe %s", c.Flags.Recipe)
	case file != "":
		c.notef("using the uncommitted recipe %s, since neither side has one", r.File)
	case owner == c.old && c.new.work != nil:
		c.notef("using the recipe %s of %s, since %s has none", r.File, c.old.name, c.new.name)
	default:
		c.notef("using the recipe %s of %s", r.File, owner.name)
	}
}

func (c *comparison) notef(format string, args ...any) {
	c.notes = append(c.notes, fmt.Sprintf(format, args...))
}

// ownRecipe returns the recipe in a project's root, unparsed.
func (s *side) ownRecipe() ([]byte, bool) {
	data, err := fs.ReadFile(s.tree.FS, recipe.FileName)
	return data, err == nil
}

func (s *side) hasRecipe() bool { return slices.Contains(s.tree.Files, recipe.FileName) }
