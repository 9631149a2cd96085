package history

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compare/scripts"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// walk goes back through the commits, so that the record is known by its
// latest name and fields keep the names that the recipe uses.
type walk struct {
	Request
	History
	repository *source.Repository
	wanted     string
	names      []string // of the records seen while looking for it
	source     string   // where the record was last seen
	newer      *project.Project
}

// version is the table at one commit, with at most the one record.
type version struct {
	commit Commit
	table  *table.Table
}

// start reads the recipe, and looks for the record in the working tree.
func (w *walk) start() error {
	current, err := workspace.Open(w.repository.WorkingTree, w.Flags)
	if err != nil {
		return err
	}
	if current.Recipe == nil {
		return errors.New("there is no recipe, so there are no tables; `unity2data init` drafts one")
	}
	if current.Guessed {
		w.Notes = append(w.Notes, "using the recipe "+current.Recipe.File+", since the project has its classes and fields")
	}
	if w.Flags.Loaded, w.Flags.Set = current.Recipe.Only(w.Table), nil; w.Flags.Loaded == nil {
		names := current.Recipe.TableNames()
		return fmt.Errorf("the recipe has no table %q, only %s%s", w.Table, strings.Join(names, ", "), wording.Hint(w.Table, names))
	}
	t, err := w.compute(current)
	if err != nil {
		return err
	}
	if w.Field != "" && t.ColumnIndex(w.Field) < 0 {
		var names []string
		for _, column := range t.Columns {
			names = append(names, column.Name)
		}
		return fmt.Errorf("the table %s has no field %q%s", w.Table, w.Field, wording.Hint(w.Field, names))
	}
	t, err = w.narrow(t)
	w.Columns = t.Columns
	return err
}

// compute runs the table over the record's own file, once that is known.
func (w *walk) compute(at *workspace.Workspace) (*table.Table, error) {
	if w.newer != nil {
		scripts.Link(at.Project, w.newer, w.Flags.Loaded.ReadsMember)
	}
	w.newer = at.Project
	if w.ID != "" {
		guid, _, _ := strings.Cut(w.ID, ":")
		if path, ok := at.Project.PathOf(guid); ok {
			w.source = path
		}
		at.Options.Include = []string{w.source}
	}
	result, err := at.RunRecipe(w.Flags.Loaded)
	if err != nil {
		return nil, err
	}
	scripts.Relabel(result.Tables, at.Project)
	return result.Tables[0], nil
}

// narrow cuts a table down to the wanted record and field, and learns the record's id.
func (w *walk) narrow(t *table.Table) (*table.Table, error) {
	if w.ID == "" {
		if err := w.identify(t); err != nil {
			return t, err
		}
	}
	t.Records = slices.DeleteFunc(t.Records, func(r table.Record) bool { return r.ID != w.ID })
	for i := range t.Records {
		t.Records[i].Overrides = nil // a scene's values are not the record's
	}
	if at := t.ColumnIndex(w.Field); at >= 0 {
		t.Columns = t.Columns[at : at+1]
		for i := range t.Records {
			t.Records[i].Cells = t.Records[i].Cells[at : at+1]
		}
	}
	return t, nil
}

func (w *walk) identify(t *table.Table) error {
	switch found := t.Find(w.wanted); len(found) {
	case 0:
		for i := range t.Records {
			if name := t.Records[i].Name; !slices.Contains(w.names, name) {
				w.names = append(w.names, name)
			}
		}
	case 1:
		w.ID, w.History.Record, w.source = found[0].ID, found[0].Name, found[0].Source
	default:
		choices := make([]string, len(found))
		for i, r := range found {
			choices[i] = fmt.Sprintf("\t%s/%s (%s)", w.Table, r.ID, r.Source)
		}
		return fmt.Errorf("%d records are named %q; give the id of one:\n%s", len(found), w.wanted, strings.Join(choices, "\n"))
	}
	return nil
}

// search looks back for a record that the working tree lacks, or calls something else.
func (w *walk) search(commits []Commit) error {
	current := w.newer
	for i := 0; i < len(commits) && w.ID == ""; i++ {
		if _, err := w.tableAt(commits[i]); err != nil {
			return err
		}
		w.Flags.Shared.Age()
		w.report("searching", i+1, len(commits))
	}
	if w.ID == "" {
		return fmt.Errorf("the table %s has no record %q, now or in any commit%s", w.Table, w.wanted, wording.Hint(w.wanted, w.names))
	}
	w.newer, w.Diagnostics = current, nil // visit goes over the same commits
	return nil
}

func (w *walk) report(stage string, done, total int) {
	if w.Progress != nil {
		w.Progress(stage, done, total)
	}
}

func (w *walk) visit(commits []Commit) error {
	var later *version
	for i, commit := range commits {
		t, err := w.tableAt(commit)
		if err != nil {
			return err
		}
		if t != nil {
			if later != nil {
				w.addEntry(t, later)
			}
			later = &version{commit, t}
		}
		w.Flags.Shared.Age()
		w.report("commits", i+1, len(commits))
	}
	if later != nil {
		w.addEntry(&table.Table{Name: w.Table}, later)
	}
	return nil
}

// tableAt returns nil, with a warning, for a commit at which the record is unknown.
func (w *walk) tableAt(commit Commit) (*table.Table, error) {
	at, err := workspace.Open(func(options source.Options) (*source.Tree, error) { return w.repository.Tree(commit.ID, options) }, w.Flags)
	if errors.Is(err, source.ErrNoProject) {
		return &table.Table{Name: w.Table}, nil
	}
	var t *table.Table
	if err == nil {
		t, err = w.compute(at)
	}
	if err != nil {
		w.skip(commit, err.Error())
		return nil, nil
	}
	if t, err = w.narrow(t); err != nil {
		return nil, err
	}
	if len(t.Records) == 0 && len(t.Gaps) > 0 && w.ID != "" {
		w.skip(commit, t.Gaps[0].Reason)
		return nil, nil
	}
	t.Gaps = nil
	return t, nil
}

func (w *walk) skip(commit Commit, reason string) {
	w.Diagnostics = append(w.Diagnostics, diag.Warnf(diag.UnknownVersion, w.source, 0,
		"commit %s is left out, and what it changed shows in a later one: %s", commit.Short(), reason))
}

// addEntry records a version if its stats differ from those before it.
func (w *walk) addEntry(before *table.Table, after *version) {
	changes := diff.Tables([]*table.Table{before}, []*table.Table{after.table}, nil).Changes
	changes = slices.DeleteFunc(changes, func(c diff.Change) bool { return c.Kind == diff.Renamed })
	if len(changes) == 0 {
		return
	}
	entry := Entry{Commit: after.commit, Kind: changes[0].Kind, Record: changes[0].Record, Source: changes[0].Source}
	if entry.Kind == diff.Changed {
		entry.Changes = changes
	}
	for i := range after.table.Records {
		for _, cell := range after.table.Records[i].Cells {
			entry.Values = append(entry.Values, cell.Value)
		}
	}
	w.Entries = append(w.Entries, entry)
}
