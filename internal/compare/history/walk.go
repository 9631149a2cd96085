package history

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compare/blame"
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
	source     string           // where the record was last seen
	skipped    int              // how many commits are left out
	newer      *project.Project // the one that was opened last
}

// version is the record as a run of commits has it.
type version struct {
	commit     Commit           // the oldest of the run
	computedAt string           // the newest
	project    *project.Project // nil where the repository had none
	table      *table.Table     // with at most the one record
	footprint  *footprint
	failure    string // why there is no table
}

func (v *version) hasRecord() bool { return v != nil && v.table != nil && len(v.table.Records) > 0 }

// doubt says why it is not known whether the version has the record, or returns
// "". A gap that a neighbour has beside the record is some other record's.
func (v *version) doubt(neighbours ...*version) string {
	if v.table == nil || v.hasRecord() {
		return v.failure
	}
	for _, gap := range v.table.Gaps {
		if !slices.ContainsFunc(neighbours, func(n *version) bool { return n.hasRecord() && slices.Contains(n.table.Gaps, gap) }) {
			return gap.Reason
		}
	}
	return ""
}

func (w *walk) visit(commits []source.Commit) {
	var later *version
	var doubtful []*version // between later and the commit at hand, newest first
	settle := func(v *version) {
		var skipped []Commit
		for _, d := range doubtful {
			if reason := d.doubt(later, v); reason != "" {
				w.warnOfSkipped(d.commit, reason)
				skipped = append(skipped, d.commit)
				continue
			}
			w.addEntry(d, later, skipped)
			later, skipped = d, nil
		}
		w.addEntry(v, later, skipped)
		later, doubtful = v, nil
	}
	for i := 0; i < len(commits); i++ {
		v := w.compute(commits[i].ID)
		for i+1 < len(commits) && !v.touchedBy(&commits[i], w.repository) {
			i++
		}
		if v.commit = commitOf(&commits[i]); v.doubt(later) == "" {
			settle(v)
		} else {
			v.project, doubtful = nil, append(doubtful, v) // a long run of them must not fill memory
		}
		w.Flags.Shared.Age()
		w.report("commits", i+1, len(commits))
	}
	settle(&version{table: &table.Table{Name: w.Table}})
}

func (v *version) touchedBy(commit *source.Commit, repository *source.Repository) bool {
	if v.footprint == nil {
		return len(commit.Files) > 0
	}
	return v.footprint.touchedBy(commit, repository)
}

func (w *walk) warnOfSkipped(commit Commit, reason string) {
	w.Diagnostics = append(w.Diagnostics, diag.Warnf(diag.UnknownVersion, w.source, 0,
		"commit %s is left out, and what it changed shows in a later one: %s", commit.Short(), reason))
	w.skipped++
}

// open opens a commit, whose fields also answer to the names that the newer ones have.
func (w *walk) open(commit string, observe func(stored string)) (*workspace.Workspace, error) {
	at, err := workspace.Open(func(options source.Options) (*source.Tree, error) {
		tree, err := w.repository.Tree(commit, options)
		if err == nil {
			tree.Observe(observe)
		}
		return tree, err
	}, w.Flags)
	if err != nil {
		return nil, err
	}
	scripts.Link(at.Project, w.newer, w.Flags.Loaded.ReadsMember)
	w.newer = at.Project
	return at, nil
}

func (w *walk) compute(commit string) *version {
	v := &version{computedAt: commit}
	log := &readLog{files: map[string]bool{}}
	at, err := w.open(commit, log.note)
	if errors.Is(err, source.ErrNoProject) {
		v.table = &table.Table{Name: w.Table}
		return v
	}
	if err != nil {
		v.failure = err.Error()
		return v
	}
	v.project = at.Project
	guid, _, _ := strings.Cut(w.ID, ":")
	if path, found := v.project.PathOf(guid); found {
		w.source = path
	} else if v.project.Digest(w.source) == "" && guid != w.source {
		v.table, v.footprint = &table.Table{Name: w.Table}, &footprint{absent: guid}
		return v
	}
	if v.table, err = w.recordIn(v.project); err != nil {
		v.failure = err.Error()
		return v
	}
	v.footprint = footprintOf(v.project, v.table, maps.Clone(log.files))
	return v
}

// recordIn computes the record, cut down to the wanted field.
func (w *walk) recordIn(p *project.Project) (*table.Table, error) {
	t, err := w.Flags.Loaded.Alone(p, w.source, w.ID)
	if err != nil {
		return nil, err
	}
	scripts.Relabel([]*table.Table{t}, p)
	if at := t.ColumnIndex(w.Field); at >= 0 {
		t.Columns = t.Columns[at : at+1]
		for i := range t.Records {
			t.Records[i].Cells = t.Records[i].Cells[at : at+1]
		}
	}
	return t, nil
}

// addEntry records a version if its stats differ from those before it.
func (w *walk) addEntry(before, after *version, skipped []Commit) {
	if after == nil || len(changesBetween(before, after, false)) == 0 {
		return
	}
	// Edits that left the record alone may have moved the lines of its causes.
	if after.project != nil && after.computedAt != after.commit.ID {
		newer, path := w.newer, w.source
		w.newer = after.project
		if exact := w.compute(after.commit.ID); exact.table != nil {
			after.project, after.table = exact.project, exact.table
		}
		w.newer, w.source = newer, path
	}
	changes := changesBetween(before, after, before.project != nil && after.project != nil)
	if len(changes) == 0 {
		return
	}
	entry := Entry{Commit: after.commit, Kind: changes[0].Kind, Record: changes[0].Record, Source: changes[0].Source, Skipped: slices.Clone(skipped)}
	slices.Reverse(entry.Skipped)
	if entry.Kind == diff.Changed {
		entry.Changes = changes
	} else {
		entry.Causes = changes[0].Causes
	}
	for i := range after.table.Records {
		for _, cell := range after.table.Records[i].Cells {
			entry.Values = append(entry.Values, cell.Value)
		}
	}
	w.Entries = append(w.Entries, entry)
}

func changesBetween(before, after *version, withWitness bool) []diff.Change {
	var witness diff.Witness
	if withWitness {
		witness = &blame.Witness{Old: before.project, New: after.project}
	}
	withoutGaps := func(v *version) []*table.Table {
		t := *v.table
		t.Gaps = nil // they are other records'
		return []*table.Table{&t}
	}
	changes := diff.Tables(withoutGaps(before), withoutGaps(after), witness).Changes
	return slices.DeleteFunc(changes, func(c diff.Change) bool { return c.Kind == diff.Renamed })
}

func (w *walk) report(stage string, done, total int) {
	if w.Progress != nil {
		w.Progress(stage, done, total)
	}
}
