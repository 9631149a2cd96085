// Package versions opens two versions of a project, whatever form each is in,
// and compares them with no more reading than the change calls for.
package versions

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compare/blame"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compare/scripts"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Request says what to compare, and how.
type Request struct {
	// Old and New are each a path, or else a revision of Dir. With no New, Old
	// may be a range, and is otherwise compared with the working tree.
	Old, New string
	Dir      string
	Flags    workspace.Flags
	With     []string // changes to the new side alone, for Workspace.Suppose
	Assets   bool     // compare resolved fields even if there are tables
	GroupBy  string   // a column to sum up the changes by

	MaxChange       *float64 // in percent; replaces the recipe's
	AnyChange       bool
	FailOnUncovered *bool // nil leaves it to the recipes
}

// comparison is one Request at work.
type comparison struct {
	Request
	opener
	old, new *side
	witness  *blame.Witness // nil if a side is an export
	options  recipe.Options
	former   *recipe.Recipe // the old side's own, if it is another than the one in use
	notes    []string
}

// Compare returns the judged differences between two versions.
func Compare(request Request) (*diff.Report, error) {
	c := &comparison{Request: request, opener: opener{dir: request.Dir, shared: &project.Shared{}}}
	c.Flags.Shared = c.shared
	defer c.close()
	var err error
	if c.old, c.new, err = c.sides(c.Old, c.New); err != nil {
		return nil, err
	}
	if err := c.openProjects(); err != nil {
		return nil, err
	}
	if err := c.suppose(); err != nil {
		return nil, err
	}
	report, err := c.compare()
	if err != nil {
		return nil, err
	}
	report.Judge(c.gates())
	if c.former != nil {
		c.gateByFormerRecipe(report)
	}
	if c.GroupBy != "" {
		if report.Assets {
			return nil, errors.New("--group-by sums up tables, so it needs a recipe and no --assets")
		}
		if err := report.GroupBy(c.GroupBy, c.old.computed, c.new.computed); err != nil {
			return nil, err
		}
	}
	// What is read from here on is no part of the tables, so its faults are not the run's.
	report.Diagnostics = c.diagnostics()
	if err := c.addUnmeasured(report); err != nil {
		return nil, err
	}
	report.Old, report.New, report.Notes = c.old.name, c.new.name, c.notes
	report.Root = cmp.Or(c.new.root(), c.old.root())
	return report, nil
}

// suppose makes the changes of --with on the new side.
func (c *comparison) suppose() error {
	if len(c.With) == 0 {
		return nil
	}
	if c.new.work == nil {
		return fmt.Errorf("--with changes the new side, which must be a project and not the export %s", c.new.name)
	}
	c.new.name += " with " + strings.Join(c.With, ", ")
	return c.new.work.Suppose(c.With)
}

func (c *comparison) gates() diff.Gates {
	gates := diff.Gates{
		MaxChange: cmp.Or(c.MaxChange, c.options.MaxChange), AnyChange: c.AnyChange, Accept: slices.Clip(c.options.Accept),
		Uncovered: c.options.FailOnUncovered || c.former != nil && c.former.Options.FailOnUncovered,
	}
	if c.FailOnUncovered != nil {
		gates.Uncovered = *c.FailOnUncovered
	}
	return gates
}

func (c *comparison) compare() (*diff.Report, error) {
	hasTables := c.old.hasTables() && c.new.hasTables()
	if !c.Assets && hasTables {
		if err := c.computeTables(); err != nil {
			return nil, err
		}
		return c.compareTables(), nil
	}
	for _, s := range []*side{c.old, c.new} {
		switch {
		case s.export == nil || s.export.HasAssets():
		case c.Assets || !s.hasTables():
			return nil, fmt.Errorf("%s holds no resolved assets; give an export that was made with --emit assets", s.name)
		default:
			return nil, fmt.Errorf("%s holds only tables, and the other side has none; give it a --recipe, or export its tables", s.name)
		}
	}
	return c.compareAssets(), nil
}

func (c *comparison) computeTables() (err error) {
	if c.old.work != nil && c.new.work != nil {
		scripts.Link(c.old.work.Project, c.new.work.Project, c.new.work.Recipe.ReadsMember)
		c.witness = &blame.Witness{Old: c.old.work.Project, New: c.new.work.Project}
	}
	if c.new.computed, err = c.tables(c.new, c.old); err != nil {
		return err
	}
	c.old.computed, err = c.tables(c.old, c.new)
	if mistakes, ok := errors.AsType[diag.List](err); ok {
		return fmt.Errorf("the recipe does not fit %s; compare with --assets, or give a --recipe that fits both:\n%s", c.old.name, mistakes.Error())
	}
	return err
}

func (c *comparison) compareTables() *diff.Report {
	before, after := c.old.computed, c.new.computed
	if c.witness == nil {
		return diff.Tables(before, after, nil)
	}
	report := diff.Tables(before, after, c.witness)
	report.Gaps = slices.DeleteFunc(report.Gaps, c.isSettled)
	c.gapsForLostRecords(report)
	c.gapsForSubmodules(report)
	c.addFallbackGaps(report, after)
	if slices.ContainsFunc(after, hasPrefabRecords) {
		c.addSceneGaps(report)
	}
	return report
}

// tables returns those of a side that the other can be compared with.
func (c *comparison) tables(s, other *side) ([]*table.Table, error) {
	tables, err := s.tables(c.options.Selection)
	if err != nil || other.export == nil || !other.export.OneTable {
		return tables, err
	}
	name := other.export.Tables[0].Name
	if tables = slices.DeleteFunc(tables, func(t *table.Table) bool { return t.Name != name }); len(tables) == 0 {
		return nil, fmt.Errorf("%s holds the table %s, and %s has no table of that name", other.name, name, s.name)
	}
	return tables, nil
}

// diagnostics returns what bears on the comparison: files that could not be
// read, and what the recipe found on the new side. An error on the old side is
// past mending, and so only a warning.
func (c *comparison) diagnostics() diag.List {
	list := c.new.diagnostics()
	reported := map[diag.Diagnostic]bool{}
	for _, d := range list {
		reported[d] = true
	}
	for _, d := range c.old.diagnostics() {
		if !reported[d] && (d.Code.IsUnreadable() || d.Code == diag.BadMeta || d.Severity == diag.Error) {
			d.Severity, d.Message = diag.Warning, "in "+c.old.name+": "+d.Message
			list = append(list, d)
		}
	}
	return list.Sorted()
}
