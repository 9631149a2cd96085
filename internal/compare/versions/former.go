package versions

import (
	"strings"

	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// formerRecipe returns the old side's version of the recipe in use, if it has another.
func (c *comparison) formerRecipe() *recipe.Recipe {
	if c.old.work == nil || c.new.work == nil || c.new.work.Recipe == nil {
		return nil
	}
	data, found := c.old.ownRecipe()
	if c.Flags.Recipe != "" {
		if found = c.old.repository != nil; found {
			data, found = c.old.repository.FileAt(c.old.revision, c.Flags.Recipe)
		}
	}
	if !found {
		return nil
	}
	current := c.new.work.Recipe
	former, err := recipe.Parse(current.File, data)
	switch {
	case err != nil:
		c.notef("the recipe of %s differs and has mistakes, so its gates are not applied", c.old.name)
		return nil
	case former.Text == current.Text:
		return nil
	}
	c.notef("the recipe of %s differs, and its gates apply too", c.old.name)
	for _, setting := range c.Flags.Set {
		name, text, _ := strings.Cut(setting, "=")
		_ = former.Set(name, text) // the assumption may be new
	}
	return former
}

// under returns the same comparison with another recipe on both sides.
func (c *comparison) under(r *recipe.Recipe) (*comparison, error) {
	other := &comparison{Request: c.Request, old: new(*c.old), new: new(*c.new)}
	for _, s := range []*side{other.old, other.new} {
		flags := s.flags
		flags.Loaded, flags.Set, flags.PackageCache = r, nil, new(s.tree.PackageCache)
		if err := s.openWorkspace(flags); err != nil {
			return nil, err
		}
	}
	other.options = other.new.work.Options
	return other, other.suppose()
}

// gateByFormerRecipe adds what the old side's recipe would have stopped, so
// that an edit cannot come with the loosening that lets it pass.
func (c *comparison) gateByFormerRecipe(report *diff.Report) {
	former, err := c.under(c.former)
	var stopped *diff.Report
	if err == nil {
		stopped, err = former.compareAgain(c)
	}
	if err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		c.notef("the recipe of %s cannot be computed, so its gates are not applied: %s", c.old.name, first)
		return
	}
	gates := former.gates()
	gates.Accept = append(c.gates().Accept, gates.Accept...)
	stopped.Judge(gates)
	report.Merge(stopped)
}

// compareAgain compares what the main comparison did, or the tables that it has lost.
func (c *comparison) compareAgain(main *comparison) (*diff.Report, error) {
	if c.Assets || !c.new.hasTables() {
		if main.new.computed != nil {
			return &diff.Report{}, nil
		}
		return c.compareAssets(), nil
	}
	if err := c.computeTables(); err != nil {
		return nil, err
	}
	if lost := diff.Complete(c.old.computed, c.new.computed, main.new.computed); len(lost) > 0 {
		const shown = 5
		main.notef("neither recipe gives %s in %s", describe.List(lost, shown), c.new.name)
	}
	return c.compareTables(), nil
}
