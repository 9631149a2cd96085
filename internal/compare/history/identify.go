package history

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// openCurrent opens the working tree, and takes the table's part of its recipe.
func (w *walk) openCurrent() (*workspace.Workspace, error) {
	current, err := workspace.Open(w.repository.WorkingTree, w.Flags)
	switch {
	case err != nil:
		return nil, err
	case current.Recipe == nil:
		return nil, errors.New("there is no recipe, so there are no tables; `unity2data init` drafts one")
	case current.Guessed:
		w.Notes = append(w.Notes, "using the recipe "+current.Recipe.File+", since the project has its classes and fields")
	case w.Flags.Recipe != "":
		w.Notes = append(w.Notes, "using the recipe "+w.Flags.Recipe)
	default:
		w.Notes = append(w.Notes, "using the recipe "+current.Recipe.File+" of the working tree")
	}
	if w.Flags.Loaded, w.Flags.Set = current.Recipe.Only(w.Table), nil; w.Flags.Loaded == nil {
		names := current.Recipe.TableNames()
		return nil, fmt.Errorf("the recipe has no table %q, only %s%s", w.Table, strings.Join(names, ", "), wording.Hint(w.Table, names))
	}
	w.newer = current.Project
	return current, nil
}

// identify learns the record's id, from the working tree or else from the latest commit that has its name.
func (w *walk) identify(current *workspace.Workspace, wanted string, commits []source.Commit) error {
	rows, err := w.Flags.Loaded.Rows(current.Project, current.Options.Selection)
	if err != nil {
		return err
	}
	if err := w.chooseColumns(rows.Columns); err != nil {
		return err
	}
	names := map[string]bool{}
	err = w.choose(rows, wanted, names)
	for i := 0; i < len(commits) && w.ID == "" && err == nil; i++ {
		// Records and their names come and go with assets.
		if i > 0 && !slices.ContainsFunc(commits[i-1].Files, func(f source.FileChange) bool { return f.Indirect || project.IsResolvable(f.Path) }) {
			continue
		}
		if at, openErr := w.open(commits[i].ID, nil); openErr == nil { // visit warns of those that fail
			if rows, rowsErr := w.Flags.Loaded.Rows(at.Project, at.Options.Selection); rowsErr == nil {
				err = w.choose(rows, wanted, names)
			}
		}
		w.Flags.Shared.Age()
		w.report("searching", i+1, len(commits))
	}
	if w.newer = current.Project; err == nil && w.ID == "" {
		return fmt.Errorf("the table %s has no record %q, now or in any commit%s", w.Table, wanted, wording.Hint(wanted, slices.Sorted(maps.Keys(names))))
	}
	return err
}

func (w *walk) chooseColumns(columns []table.Column) error {
	var names []string
	for _, column := range columns {
		if names = append(names, column.Name); w.Field == "" || column.Name == w.Field {
			w.Columns = append(w.Columns, column)
		}
	}
	if len(w.Columns) == 0 {
		return fmt.Errorf("the table %s has no field %q%s", w.Table, w.Field, wording.Hint(w.Field, names))
	}
	return nil
}

// choose takes the wanted record if the rows have it, and notes the names that they have.
func (w *walk) choose(rows *recipe.Rows, wanted string, names map[string]bool) error {
	var listed table.Table
	for _, row := range rows.Rows {
		listed.Records, names[row.Name] = append(listed.Records, row.Record), true
	}
	found := slices.CompactFunc(listed.Find(wanted), func(a, b *table.Record) bool { return a.ID == b.ID })
	if len(found) == 1 {
		w.ID, w.History.Record, w.source = found[0].ID, found[0].Name, found[0].Source
	}
	if len(found) <= 1 {
		return nil
	}
	choices := make([]string, len(found))
	for i, r := range found {
		choices[i] = fmt.Sprintf("\t%s/%s (%s)", w.Table, r.ID, r.Source)
	}
	return fmt.Errorf("%d records are named %q; give the id of one:\n%s", len(found), wanted, strings.Join(choices, "\n"))
}
